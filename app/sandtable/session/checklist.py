"""What a bot's turn leaves to be done on a real board."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from sandtable.core.commands import Move
from sandtable.core.decision import CHANCE
from sandtable.core.display import Display, Marker, Stack
from sandtable.core.game import Game
from sandtable.core.log import Line
from sandtable.core.match import Match
from sandtable.session.preview import things_in
from sandtable.session.visibility import Visible

PLAYED = "What was played"
"""The heading of the entry that names the actions, and has nothing to tick off."""


class ChecklistItem(NamedTuple):
    where: str
    changes: tuple[tuple[str, str], ...]
    """Each is a few words and their art."""
    space: str = ""
    done: bool = False

    def __str__(self) -> str:
        return f"{self.where}: {'. '.join(words for words, _ in self.changes)}"


class ChecklistProgress(NamedTuple):
    since: int
    """The cursor up to which the real board is known to be right."""
    ticked: tuple[str, ...] = ()
    """The places that have been ticked off since then."""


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
    entries, acted = history[start : match.cursor], {history[index].faction for index in played}
    flips = [
        move
        for entry in entries
        for move in visible.moves(entry)
        if move.src == move.dst and move.kind != move.becomes
    ]
    items = [item for item in _differences(game, old, new, acted, flips) if item.changes]
    lines = (line for entry in entries for line in visible.lines(entry) if line.faction in acted)
    actions = _actions(game, lines)
    return [ChecklistItem(PLAYED, actions)] * bool(items and actions) + items


def _actions(game: Game, lines: Iterable[Line]) -> tuple[tuple[str, str], ...]:
    """Each action once: one that was interrupted has a second heading, which begins the same."""
    named: list[tuple[str, str]] = []
    for line in lines:
        if line.style == "action":
            style = game.about.faction(line.faction)
            words = f"{style.short}: {line.text}"
            if not any(words.startswith(earlier) for earlier, _ in named):
                named.append((words, style.emblem))
    return tuple(named)


def _differences(
    game: Game, old: Display, new: Display, acted: Collection[str], flips: Sequence[Move]
) -> Iterator[ChecklistItem]:
    for space, now in new.spaces.items():
        was = old.spaces[space]
        facts = dict(was.facts)
        turned = [move for move in flips if move.src == space]
        before, after = (list(things_in(each).values()) for each in (was, now))
        changes = list(_counted(before, after, turned))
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
    before: Sequence[Stack | Marker], after: Sequence[Stack | Marker], flips: Sequence[Move] = ()
) -> Iterator[tuple[str, str]]:
    """The pieces to turn over, and then those to add or remove."""
    had, has = (Counter({thing.art: thing.n for thing in things}) for things in (before, after))
    old, new = ({s.kind: s for s in things if isinstance(s, Stack)} for things in (before, after))
    turned: Counter[tuple[Stack, Stack]] = Counter()
    for move in flips:
        if (face := old.get(move.kind)) and (back := new.get(move.becomes)):
            n = min(move.n, had[face.art] - has[face.art], has[back.art] - had[back.art])
            if n > 0:
                turned[face, back] += n
                had.update({face.art: -n, back.art: n})
    for (face, back), n in turned.items():
        which = f"{n} of the {face.n}" if n < face.n else str(n)
        yield f"Flip {which} {face.name}, to show {back.name}", back.art
    for art, thing in {thing.art: thing for thing in (*before, *after)}.items():
        was, now = had[art], has[art]
        if was and now and was != now:
            verb = "Add" if now > was else "Remove"
            yield f"{verb} {abs(now - was)}, to make {now} {thing.name}", art
        elif was != now:
            yield f"{'Add' if now else 'Remove'} {was or now} {thing.name}", art
