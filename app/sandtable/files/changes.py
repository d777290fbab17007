"""How an edition differs from another, in a player's words, and what follows for texts and maps."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sandtable.core.edition import SETUPS, SHIPPED, Edition
from sandtable.core.facts import Check, Fact, Reader, Sentence
from sandtable.core.game import Game
from sandtable.core.wording import capital
from sandtable.files import differences
from sandtable.files.corrections import Draft, build_game, read_data, setup_data

_LONGEST_VALUE = 60


class Change(NamedTuple):
    place: str
    """What to undo in order to take it back."""
    name: str
    old: str
    new: str
    check: Check | None = None
    fact: Fact | None = None

    def __str__(self) -> str:
        return f"{self.name}: {self.new}" + (f", in place of {self.old}" if self.old else "")


@lru_cache(maxsize=8)
def checks_of(game: Game) -> tuple[Check, ...]:
    return tuple(game.checks())


@lru_cache(maxsize=8)
def values_of(game: Game) -> Reader:
    """Reads the game's data, as its edition has it."""
    shipped = Draft(game).shipped

    @lru_cache
    def document(part: str, scenario: str) -> Any:
        if scenario:
            return setup_data(game, scenario)
        if f"{part}.json" in game.correctable:
            return read_data(game.id, game.edition, f"{part}.json", dict)
        return shipped(part) | game.house.changed

    def value_at(place: str) -> Any:
        part, *keys = place.split(".")
        return differences.value_at(document(part, keys.pop(0) if part == SETUPS else ""), keys)

    return value_at


@lru_cache(maxsize=16)
def changes(game: Game, before: Edition | None = None) -> tuple[Change, ...]:
    """What differs from the shipped game or, if given, from an earlier edition."""
    before = before or SHIPPED._replace(data_version=game.edition.data_version)
    if game.edition == before:
        return ()
    earlier = build_game(type(game), before)
    places = {place for place, _ in {*before.corrections} ^ {*game.edition.corrections}}
    within = {*places, *(above for place in places for above in _above(place))}
    old, new = values_of(earlier), values_of(game)
    found: dict[str, Change] = {}
    for check in (*checks_of(game), *checks_of(earlier)):
        if check.sentences and check.place in within and old(check.place) != new(check.place):
            how = _as_text(check.sentences(new(check.place))) if new(check.place) else "removed"
            found.setdefault(check.place, Change(check.place, check.title, "", how, check))
        for fact in check.facts:
            if fact.place in within or not places.isdisjoint(_above(fact.place)):
                was, now = fact.words(fact.read(old)), fact.words(fact.read(new))
                name = fact.name or f"{check.title}, {fact.label}"
                if was != now:
                    was = "" if fact.kind in ("yes_no", "border") else was
                    found.setdefault(fact.place, Change(fact.place, name, was, now, check, fact))
    told = {*found, *(above for place in found for above in _above(place))}
    others = (p for p in sorted(places - told) if found.keys().isdisjoint(_above(p)))
    return (*found.values(), *(_unlisted(place, old(place), new(place)) for place in others))


def _as_text(sentences: Sequence[Sentence]) -> str:
    """Without the parts that only offer to add something, or a heading that has nothing below."""
    lines: list[str] = []
    for depth, parts in sentences:
        said = [p for p in parts if isinstance(p, str) or not p.quiet]
        is_heading = all(isinstance(p, str) for p in said)
        if not said or (depth and is_heading):
            continue
        if is_heading and lines and lines[-1].endswith(":"):
            lines.pop()
        line = " ".join(p if isinstance(p, str) else p.words for p in said).replace(" )", ")")
        lines.append(line if is_heading else f"{line}.")
    if lines and lines[-1].endswith(":"):
        lines.pop()
    return " ".join(lines).removesuffix(".") or "nothing"


def _above(place: str) -> list[str]:
    return [place[:at] for at, letter in enumerate(place) if letter == "."]


def _unlisted(place: str, old: Any, new: Any) -> Change:
    """A correction that was made by hand, to something that the guided pass does not ask about."""
    name = capital(", ".join(place.replace("_", " ").split(".")))
    was, now = ("none" if v is None else json.dumps(v, ensure_ascii=False) for v in (old, new))
    if max(len(was), len(now)) > _LONGEST_VALUE or was == now:
        was, now = "", "changed"
    return Change(place, name, was, now)


@lru_cache(maxsize=8)
def _rewordings(game: Game) -> dict[str, str]:
    """Our phrases, the longest first, each with what it has become."""
    ours = build_game(type(game), game.edition._replace(corrections=()))
    shipped, passages = (
        Draft(ours, ours.edition).shipped,
        zip(ours.passages(), game.passages(), strict=True),
    )
    found = {old: new for old, new in passages if old != new}
    for fact in filter(None, (change.fact for change in changes(game))):
        old, new = fact.read(shipped), fact.read(values_of(game))
        found.update(zip(fact.says(old), fact.says(new), strict=True))
    return {phrase: found[phrase] for phrase in sorted(found, key=len, reverse=True)}


def phrase_pattern(phrase: str) -> str:
    """It finds the phrase as whole words, however its lines are broken."""
    return r"(?<!\w)" + r"\s+".join(map(re.escape, phrase.split())) + r"(?!\w)"


def reworded(game: Game, text: str) -> str:
    """One of our texts, with the corrected figures in place of ours."""
    if not (game.edition.corrections and (phrases := _rewordings(game))):
        return text
    pattern = "|".join(map(phrase_pattern, phrases))
    return re.sub(pattern, lambda found: phrases[" ".join(found[0].split())], text)


class MapChanges(NamedTuple):
    """What the painted map has wrong for an edition."""

    figures: dict[str, str]
    slots: dict[str, int]
    notes: dict[str, list[str]]
    joined: list[tuple[str, ...]]
    parted: list[tuple[str, ...]]
    outdated_key: bool


def map_changes(game: Game) -> MapChanges:
    facts = [change.fact for change in changes(game) if change.fact]
    found = MapChanges({}, {}, {}, [], [], any(fact.on_map == "key" for fact in facts))
    for fact in facts:
        value = fact.read(values_of(game))
        if fact.kind == "border":
            (found.joined if value else found.parted).append(fact.spaces)
        elif fact.on_map == "figure":
            found.figures[fact.spaces[0]] = str(int(value))
        elif fact.on_map == "slots":
            found.slots[fact.spaces[0]] = int(value)
        elif fact.on_map == "note":
            found.notes.setdefault(fact.spaces[0], []).append(fact.note(value))
    return found
