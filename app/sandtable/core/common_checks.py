"""Checks that several games ask for in the same way: borders, set-ups and house rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from sandtable.core.board import Space
from sandtable.core.edition import SETUPS
from sandtable.core.facts import Check, Fact, HouseRule
from sandtable.core.game import Game
from sandtable.core.tracks import TrackLimits

HOUSE_TOPIC = "House rules"
SETUP_TOPIC = "Set-ups"
_MOST_ROWS = 11
_LOOK_AT_BORDERS = (
    "Compare the spaces outlined in blue with its neighbours on your board. "
    "Click a space on the map to add it or to take it away."
)


def in_steps(check: Check, most: int = _MOST_ROWS) -> list[Check]:
    """A check with too many facts for one view, as several. Stated facts are not counted."""
    asked = [fact for fact in check.facts if not fact.stated] or list(check.facts)
    count = -(-len(asked) // most)
    size = -(-len(asked) // count)
    parts = [asked[start : start + size] for start in range(0, len(asked), size)]
    parts[-1] += [fact for fact in check.facts if fact.stated and not check.stated]
    if len(parts) == 1:
        return [check]
    return [
        Check(
            f"{check.id}.{n}",
            check.topic,
            f"{check.title} ({n} of {len(parts)})",
            check.note,
            facts,
        )
        for n, facts in enumerate(parts, 1)
    ]


def border_check(
    space: Space,
    others: Iterable[Space],
    within: str,
    topic: str,
    note: str = "",
    stated: Callable[[str, str], bool] = lambda one, other: False,
) -> Check:
    """`within` is the place of the list that holds the spaces."""
    facts = []
    for other in others:
        if other is not space:
            one, two = (space, other) if space.id < other.id else (other, space)
            place, name = f"{within}.{one.id}.adjacent.{two.id}", f"{one.name} and {two.name}"
            sides, known = (space.id, other.id), stated(one.id, two.id)
            facts.append(Fact(place, other.name, "border", name, spaces=sides, stated=known))
    words = f"{_LOOK_AT_BORDERS} {note}".strip()
    return Check(f"borders.{space.id}", topic, space.name, words, facts, (space.id,))


def house_check(key: str, title: str, note: str, rules: Sequence[HouseRule[Any]]) -> Check:
    return Check(f"rules.{key}", HOUSE_TOPIC, title, note, [rule.fact() for rule in rules])


def piece_fact(game: Game, place: str, kind: str, name: str, space: str = "", **more: Any) -> Fact:
    """How many of a kind a set-up has somewhere. `name` says which set-up, and where."""
    stack = game.piece(kind)
    label = more.pop("label", stack.name)
    spaces = (space,) if space else ()
    return Fact(
        place, label, name=f"{name}, {label}", absent=0, art=stack.art, spaces=spaces, **more
    )


def track_facts(
    scenario: str, title: str, tracks: Mapping[str, TrackLimits], *, stated: bool = False
) -> list[Fact]:
    return [
        Fact(
            f"{SETUPS}.{scenario}.tracks.{key}",
            track.name,
            name=f"{title}, {track.name}",
            low=track.low,
            high=track.high,
            absent=track.start,
            stated=stated,
        )
        for key, track in tracks.items()
    ]


def setup_check(scenario: str, title: str, facts: Sequence[Fact]) -> Check:
    note = "Compare the map with your set-up, and click any space that differs."
    return Check(
        f"setup.{scenario}", SETUP_TOPIC, f"{title}: on the map", note, facts, (), scenario, True
    )
