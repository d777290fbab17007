"""What differs between two moments of a game, in sentences."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sandtable.core.display import Display, Stack
from sandtable.core.game import Game
from sandtable.core.log import Line, title_of
from sandtable.core.position import Position
from sandtable.core.wording import listed, signed

_MOST_PLACES = 2
_QUOTED = 2


class Scene(NamedTuple):
    """One moment, as a seat sees it."""

    view: Position
    display: Display


class ScoreCause(NamedTuple):
    """One of the things that scores are made of has changed."""

    words: str
    """What happened, with `{}` for the spaces."""
    spaces: tuple[str, ...]
    changes: tuple[tuple[str, int], ...]
    """What each faction's score has gained or lost by it."""


class _Part(NamedTuple):
    name: str
    faction: str


def score_causes(game: Game, old: Scene, new: Scene) -> tuple[ScoreCause, ...]:
    """For each faction, their changes add up to the change in its score."""
    before, after = _parts(old.display), _parts(new.display)
    rest = _difference(before, after)
    shares = dict(_shares(game, old, new)) if rest else {}
    for share in shares.values():
        rest.subtract(share)
    found: dict[tuple[str, tuple[str, ...]], Counter[str]] = {}
    for part in dict.fromkeys((*after, *before)):
        # Where a part grew is told apart from where it shrank.
        told: dict[str, dict[str, int]] = {}
        for space, share in (*shares.items(), ("", rest)):
            if change := share[part]:
                grew = abs(before[part] + change) > abs(before[part])
                told.setdefault(_words(game, part.name, space, grew=grew), {})[space] = change
        for words, changes in told.items():
            spaces = tuple(filter(None, changes))
            found.setdefault((words, spaces), Counter())[part.faction] += sum(changes.values())
    return tuple(ScoreCause(*key, tuple(changes.items())) for key, changes in found.items())


def _words(game: Game, name: str, space: str, *, grew: bool) -> str:
    if (own := game.story.causes.get(name)) and (space or "{}" not in own[0]):
        return own[not grew]
    return f"{name} changed{' in {}' if space else ''}"


def _parts(display: Display) -> Counter[_Part]:
    """Whatever a faction's named parts leave of its score goes by the name of its measure."""
    parts = Counter[_Part]()
    for faction in display.factions:
        parts.update({_Part(name, faction.id): n for name, n in faction.parts})
        parts[_Part(faction.measure, faction.id)] += faction.score - sum(
            n for _, n in faction.parts
        )
    return parts


def _difference(before: Counter[_Part], after: Counter[_Part]) -> Counter[_Part]:
    return Counter({key: n for key in (*after, *before) if (n := after[key] - before[key])})


def _shares(game: Game, old: Scene, new: Scene) -> Iterator[tuple[str, Counter[_Part]]]:
    """What each space has done to the scores, found by changing that space alone."""
    if not game.story.scores_by_space:
        return
    before, scores, parts = old.view, game.scores(old.view), _parts(old.display)
    for space, shown in new.display.spaces.items():
        if shown == old.display.spaces[space]:
            continue
        mixed = before.copy()
        mixed.counts[space] = new.view.counts[space]
        if space in mixed.tracks:
            mixed.tracks[space] = new.view.tracks[space]
        if game.scores(mixed) != scores:
            yield space, _difference(parts, _parts(game.display(mixed)))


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
            now, was = (listed(_counted(game, s) for s in each) for each in (more, fewer))
            turned.append(f"{now} {where} in place of {was}")
        else:
            left += [(stack, where) for stack in fewer]
            came += [(stack, where) for stack in more]
    for verb, stacks in (("You lost", left), ("You gained", came)):
        if stacks and not (left and came):
            yield f"{verb} {_at_places(game, stacks)}."
    if len(left) == len(came) == 1 and left[0][0] == came[0][0]:
        yield f"You have {_counted(game, came[0][0])} {came[0][1]} instead of {left[0][1]}."
    elif left and came:
        gone, added = _at_places(game, left), _at_places(game, came, "more ")
        yield f"You no longer have {gone}, and now have {added}."
    if len(turned) > _MOST_PLACES:
        yield f"Pieces of yours were turned over or replaced in {len(turned)} spaces."
    elif turned:
        yield f"You now have {listed(turned)}."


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


def _counted(game: Game, stack: Stack, word: str = "") -> str:
    return stack.name if stack.kind in game.story.people else f"{stack.n} {word}{stack.name}"


def _at_places(game: Game, stacks: list[tuple[Stack, str]], word: str = "") -> str:
    places: dict[str, list[str]] = {}
    for stack, where in stacks:
        places.setdefault(where, []).append(_counted(game, stack, word))
    return listed((f"{listed(pieces)} {where}" for where, pieces in places.items()), 3)


def phase_sentences(
    game: Game, old: Scene, new: Scene, lines: Sequence[Line], *, with_places: bool
) -> list[str]:
    """A phase in which everyone takes part: its few lines, or else what they come to."""
    details = [line for line in lines if line.style == "detail"]
    sentences = [line.text for line in details]
    if len(details) > _QUOTED and not (sentences := list(_table_changes(game, old, new))):
        spaces = dict.fromkeys(space for line in lines for space in line.spaces)
        places = listed((game.board[s].name for s in spaces if s in game.board.by_id), 4)
        sentences = [line.text for line in details if not line.spaces][:_QUOTED]
        sentences += [f"There were changes in {places}."] * bool(places and with_places)
    return [*_who_did_what(game, lines, game.story.phase(old.view)), *sentences]


def _who_did_what(game: Game, lines: Sequence[Line], phase: str) -> Iterator[str]:
    """The parts of a phase that factions carry out under names of their own."""
    parts = [line for line in lines if line.style == "action" and line.text != phase]
    for faction in game.factions if phase else ():
        if title := title_of(line for line in parts if line.faction == faction):
            yield f"{title} by {game.called(faction)}."


def _table_changes(game: Game, old: Scene, new: Scene) -> Iterator[str]:
    """What has changed for everyone: tracks, funds, and the pieces on the map."""
    values = {track.id: track.value for track in old.display.tracks}
    for track in new.display.tracks:
        if values.get(track.id, track.value) != track.value:
            yield f"{track.name} went from {values[track.id]} to {track.value}."
    pairs = zip(old.display.factions, new.display.factions, strict=True)
    funds = {now.id: (now.resources or 0) - (was.resources or 0) for was, now in pairs}
    pieces, own = Counter[str](), game.story.piece_changes(old.view, new.view, ())
    for display, sign in () if own else ((old.display, -1), (new.display, 1)):
        for stack in (stack for space in display.spaces.values() for stack in space.stacks):
            pieces[stack.faction] += sign * stack.n
    for name, changes in ((game.about.currency, funds), ("Pieces on the map", pieces)):
        each = [f"{game.about.faction(f).short} {signed(changes[f])}" for f in funds if changes[f]]
        if each:
            yield f"{name}: {', '.join(each)}."
    yield from own
