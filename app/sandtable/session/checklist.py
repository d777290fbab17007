"""What a bot's turn leaves to be done on a real board."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sandtable.core.decision import CHANCE
from sandtable.core.display import Display, Marker, Stack
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.session.preview import things_in
from sandtable.session.visibility import Visible


class ChecklistItem(NamedTuple):
    where: str
    changes: tuple[tuple[str, str], ...]
    """Each is a few words and their art."""
    space: str = ""
    done: bool = False

    def __str__(self) -> str:
        return f"{self.where}: {'. '.join(words for words, _ in self.changes)}"


def checklist_since(match: Match, visible: Visible, settled: int) -> list[ChecklistItem] | None:
    """What bots have changed since the cursor `settled`. None until one's turn has ended."""
    history, decision, game = match.history, match.decision, match.game
    played = [index for index in range(settled, match.cursor) if history[index].by == "bot"]
    if not played:
        return None
    going_on = decision is not None and decision.faction in (CHANCE, history[played[-1]].faction)
    if going_on and match.step_start < played[-1]:
        return None
    start = played[0]
    while start > settled and history[start].option is not None:
        if history[start - 1].by == "person" and history[start - 1].faction != CHANCE:
            break
        start -= 1
    old, new = visible.display(start), visible.display(match.cursor)
    items = _differences(game, old, new, {history[index].faction for index in played})
    return [item for item in items if item.changes]


def _differences(
    game: Game, old: Display, new: Display, acted: Collection[str]
) -> Iterator[ChecklistItem]:
    for space, now in new.spaces.items():
        was = old.spaces[space]
        facts = dict(was.facts)
        changes = list(_counted(list(things_in(was).values()), list(things_in(now).values())))
        changes += [
            (f"{label}: {value}", "")
            for label, value in now.facts
            if facts.get(label) != value
            and not any(map(str.isdigit, value))  # tallies are no markers
        ]
        yield ChecklistItem(now.name, tuple(changes), space)
    held = {box.id: box.stacks for box in old.boxes}
    for box in new.boxes:
        if box.id in held:  # one that comes and goes is only a way of showing a choice
            yield ChecklistItem(box.name, tuple(_counted(held[box.id], box.stacks)))
    values = {track.id: track.value for track in old.tracks}
    pairs = list(zip(old.factions, new.factions, strict=True))
    tracks = [
        (f"{track.name}: {values[track.id]} → {track.value}", track.art)
        for track in new.tracks
        if values.get(track.id, track.value) != track.value
    ]
    totals = dict(old.totals)
    tracks += [(f"{name}: {totals[name]} → {n}", "") for name, n in new.totals if totals[name] != n]
    for a, b in pairs:
        style = game.about.faction(b.id)
        if a.resources != b.resources:
            purse = f"{style.short} {game.about.currency}"
            tracks.append((f"{purse}: {a.resources} → {b.resources}", "resources"))
        if a.score != b.score and not new.totals:
            tracks.append((f"{style.short} score: {a.score} → {b.score}", style.emblem))
    yield ChecklistItem("Tracks", tuple(tracks))
    yield ChecklistItem(
        "Eligibility",
        tuple(
            (f"{game.about.faction(b.id).short}: {b.status}", game.about.faction(b.id).emblem)
            for a, b in pairs
            if b.id in acted and a.in_play != b.in_play
        ),
    )


def _counted(
    before: Sequence[Stack | Marker], after: Sequence[Stack | Marker]
) -> Iterator[tuple[str, str]]:
    had, has = ({thing.art: thing.n for thing in things} for things in (before, after))
    for art, thing in {thing.art: thing for thing in (*before, *after)}.items():
        was, now = had.get(art, 0), has.get(art, 0)
        if was != now:
            change = f"{now - was:+}".replace("-", "\N{MINUS SIGN}")
            yield f"{change} {thing.name}" + f" (now {now})" * bool(was and now), art
