"""What differs between two moments of a game, in sentences."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sandtable.core.display import Display, Stack
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.wording import listed, signed


class Scene(NamedTuple):
    """One moment, as a seat sees it."""

    view: Position
    display: Display


class ScoreCause(NamedTuple):
    """One of the things that scores are made of has changed."""

    name: str
    spaces: tuple[str, ...]
    changes: tuple[tuple[str, int], ...]
    """What each faction's score has gained or lost by it."""


def score_causes(game: Game, old: Scene, new: Scene) -> tuple[ScoreCause, ...]:
    """For each faction, their changes add up to the change in its score."""
    found: dict[str, dict[str, int]] = {}
    for was, now in zip(old.display.factions, new.display.factions, strict=True):
        parts = Counter(dict(now.parts))
        parts.subtract(dict(was.parts))
        parts[now.measure] += now.score - was.score - sum(parts.values())
        for name, change in parts.items():
            if change:
                found.setdefault(name, {})[now.id] = change
    where = _scoring_spaces(game, old, new) if found else {}
    return tuple(
        ScoreCause(name, tuple(s for s in where if name in where[s]), tuple(changes.items()))
        for name, changes in found.items()
    )


def _scoring_spaces(game: Game, old: Scene, new: Scene) -> dict[str, Collection[str]]:
    """The parts of scores that each space has changed, found by changing that space alone."""
    if not game.story.scores_by_space:
        return {}
    found: dict[str, Collection[str]] = {}
    before, scores = old.view, game.scores(old.view)
    for space, shown in new.display.spaces.items():
        if shown == old.display.spaces[space]:
            continue
        mixed = before.copy()
        mixed.counts[space] = new.view.counts[space]
        if space in mixed.tracks:
            mixed.tracks[space] = new.view.tracks[space]
        if game.scores(mixed) != scores:
            pairs = zip(old.display.factions, game.display(mixed).factions, strict=True)
            found[space] = {name for a, b in pairs for name, _ in set(a.parts) ^ set(b.parts)}
    return found


def effects_on(game: Game, factions: Collection[str], old: Display, new: Display) -> list[str]:
    """What has become of one person's pieces and funds."""
    sentences = list(_piece_changes(game, factions, old, new))
    for was, now in zip(old.factions, new.factions, strict=True):
        if now.id in factions and was.resources != now.resources:
            whose = "Your" if len(factions) == 1 else f"Your {game.about.faction(now.id).short}"
            funds = f"{whose} {game.about.currency}"
            sentences.append(f"{funds} went from {was.resources} to {now.resources}.")
    return sentences


def _piece_changes(
    game: Game, factions: Collection[str], old: Display, new: Display
) -> Iterator[str]:
    left, came, turned = list[tuple[Stack, str]](), list[tuple[Stack, str]](), list[str]()
    for space, shown in new.spaces.items():
        if shown.stacks == (earlier := old.spaces[space].stacks):
            continue
        where = game.at(game.board[space])
        had, has = (
            {s.kind: s for s in each if s.faction in factions} for each in (earlier, shown.stacks)
        )
        fewer, more = _beyond(game, had, has), _beyond(game, has, had)
        if more and sum(s.n for s in fewer) == sum(s.n for s in more):
            turned.append(
                f"{listed(map(_counted, more))} {where} in place of {listed(map(_counted, fewer))}"
            )
        else:
            left += [(stack, where) for stack in fewer]
            came += [(stack, where) for stack in more]
    for verb, stacks in (("You lost", left), ("You gained", came)):
        if stacks and not (left and came):
            yield f"{verb} {_at_places(stacks)}."
    if left and came:
        yield f"You no longer have {_at_places(left)}, and now have {_at_places(came, 'more ')}."
    if turned:
        yield f"You now have {listed(turned, 2)}."


def _beyond(game: Game, these: dict[str, Stack], those: dict[str, Stack]) -> list[Stack]:
    """The pieces that are among these and not among those."""
    extra = ((s, s.n - (those[kind].n if kind in those else 0)) for kind, s in these.items())
    return [
        stack._replace(
            n=n, name=stack.name if n > 1 or stack.n == 1 else game.piece(stack.kind).name
        )
        for stack, n in extra
        if n > 0
    ]


def _counted(stack: Stack, word: str = "") -> str:
    return f"{stack.n} {word}{stack.name}"


def _at_places(stacks: list[tuple[Stack, str]], word: str = "") -> str:
    places: dict[str, list[str]] = {}
    for stack, where in stacks:
        places.setdefault(where, []).append(_counted(stack, word))
    return listed((f"{listed(pieces)} {where}" for where, pieces in places.items()), 3)


def table_changes(game: Game, old: Display, new: Display) -> Iterator[str]:
    """What has changed for everyone: tracks, funds, and the pieces on the map."""
    values = {track.id: track.value for track in old.tracks}
    for track in new.tracks:
        if values.get(track.id, track.value) != track.value:
            yield f"{track.name} went from {values[track.id]} to {track.value}."
    pairs = zip(old.factions, new.factions, strict=True)
    funds = {now.id: (now.resources or 0) - (was.resources or 0) for was, now in pairs}
    pieces = Counter[str]()
    for display, sign in ((old, -1), (new, 1)):
        for stack in (stack for space in display.spaces.values() for stack in space.stacks):
            pieces[stack.faction] += sign * stack.n
    for name, changes in ((game.about.currency, funds), ("Pieces on the map", pieces)):
        each = [f"{game.about.faction(f).short} {signed(changes[f])}" for f in funds if changes[f]]
        if each:
            yield f"{name}: {', '.join(each)}."
