"""What the Commands that move units share: each moves once, and some need an escort."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from sandtable.coin.turn import Turn
from sandtable.coin.where import Where
from sandtable.core.board import Board, Space
from sandtable.core.decision import Option
from sandtable.games.liberty.components import KINDS, OTHER_SIDE_OF

ANCHOR = "anchor"
"""The key in a run's tally for the board index of a space that the Command must involve."""
ORIGIN = "origin"
"""With a space's id, the key in a run's tally that says a unit left that space."""

Moved = Counter[tuple[str, str]]
"""The units brought to one destination, by origin and kind."""
_NOBODY: Moved = Counter()


class Mover(NamedTuple):
    origin: Space
    kind: str
    cost: int = 0


Movers = Callable[[Moved], Iterable[Mover]]
"""Who could come next, given who has come."""


def unmoved(turn: Turn, space: Space, kind: str) -> int:
    """How many of a kind in a space have not moved in this Command."""
    row, arrived = turn.position.counts[space.id], turn.run.tally
    if not (row[kind] and arrived):
        return row[kind]
    stock = KINDS[kind].stock
    free = row[kind] - arrived[space.id, kind]
    if active := OTHER_SIDE_OF.get(stock):
        # Newcomers may have been turned over since, so the total binds as well as each side.
        total = row[stock] + row[active] - arrived[space.id, stock] - arrived[space.id, active]
        free = min(free, total)
    return max(0, free)


def ready(turn: Turn, origins: Iterable[Space], kinds: Iterable[str]) -> Iterator[Mover]:
    """Found lazily, since to offer a Command it is enough to find one."""
    counts = turn.position.counts
    for space in origins:
        row = counts[space.id]
        for kind in kinds:
            if row[kind] and unmoved(turn, space, kind):
                yield Mover(space, kind)


def any_ready(turn: Turn, kinds: Iterable[str]) -> bool:
    return any(ready(turn, turn.board.spaces, kinds))


def nobody(turn: Turn, space: Space) -> Movers:
    """It saves looking for a way into every space, when no unit could take one."""
    return lambda moved: ()


def escorted(
    turn: Turn, moved: Moved, escort: str, kinds: tuple[str, ...], cost: int = 0
) -> list[Mover]:
    """Units that may come one for one with the escorts that have come from their space."""
    return [
        Mover(turn.board[origin], kind, cost)
        for (origin, leader), escorts in moved.items()
        if leader == escort and escorts > sum(moved[origin, kind] for kind in kinds)
        for kind in kinds
        if unmoved(turn, turn.board[origin], kind)
    ]


def by_land_or_sea(turn: Turn, space: Space, port: Where) -> tuple[Space, ...]:
    """Adjacent spaces, and those in or by one `port` City if `space` is in or by another."""
    return _origins(turn.board, space, tuple(port.filter(turn.position, turn.game.cities)))


@lru_cache(maxsize=1024)
def _origins(board: Board, space: Space, ports: tuple[Space, ...]) -> tuple[Space, ...]:
    landings = [city for city in ports if city is space or city.id in space.adjacent]
    origins = dict.fromkeys(board.neighbours(space))
    for city in ports:
        if any(landing is not city for landing in landings):
            origins.update(dict.fromkeys((city, *board.neighbours(city))))
    origins.pop(space, None)
    return tuple(origins)


def anchor(turn: Turn) -> str:
    """The Leader's space, while a Brilliant Stroke's Command has yet to involve it."""
    tally = turn.run.tally
    if ANCHOR not in tally:
        return ""
    space = turn.board.spaces[tally[ANCHOR]].id
    return "" if (ORIGIN, space) in tally else space


def _anchored(turn: Turn, space: Space, movers: Iterable[Mover]) -> Iterable[Mover]:
    needed = anchor(turn)
    return (m for m in movers if m.origin.id == needed) if needed not in ("", space.id) else movers


def can_come(turn: Turn, movers: Callable[[Turn, Space], Movers], must: str) -> Where:
    return Where(must, lambda _, space: any(_anchored(turn, space, movers(turn, space)(_NOBODY))))


def in_place(turn: Turn, must: str, test: Callable[[Space], object]) -> Where:
    """A reason to select a space with no move into it, which an anchor elsewhere rules out."""
    return Where(must, lambda _, space: anchor(turn) in ("", space.id) and test(space))


async def bring(
    turn: Turn,
    space: Space,
    movers: Movers,
    what: str,
    *,
    may_stop: Callable[[Moved], object] = bool,
    pay: Callable[[Turn, int], None] = Turn.pay,
) -> Moved:
    """Move units into a space one at a time, until the faction stops or none is left."""
    moved: Moved = Counter()
    while candidates := list(_anchored(turn, space, movers(moved))):
        offers = [
            turn.offer(m.origin.id, m.kind, space.id, 0 if turn.run.free else m.cost)
            for m in candidates
        ]
        owing = anchor(turn) not in ("", space.id)
        done = ("Move no more" if moved else "Move none") if may_stop(moved) and not owing else ""
        prompt = f"Move {what} into {space.name}."
        option: Option | None = await turn.piece(prompt, offers, "move", done=done, place=space)
        if option is None:
            break
        if option.cost:
            pay(turn, option.cost)
        turn.move(option.origin, space.id, option.piece)
        moved[option.origin, option.piece] += 1
        turn.run.tally.update([(space.id, option.piece), (ORIGIN, option.origin)])
    return moved


def expose_groups(turn: Turn, space: Space, moved: Moved, hidden: str, watchers: int) -> None:
    """Activate the Underground movers of each group that, with the watchers, numbers over 3."""
    for origin in dict.fromkeys(origin for origin, _ in moved):
        size = sum(n for (source, _), n in moved.items() if source == origin)
        if (n := moved[origin, hidden]) and size + watchers > 3:
            turn.say(
                f"The group that entered {space.name} turns Active, "
                "because it and the enemies who can see it number more than 3.",
                space,
                turn.run.rule,
            )
            expose(turn, space, hidden, n)


def expose(turn: Turn, space: Space, hidden: str, n: int) -> None:
    """Activate units that have just arrived."""
    turn.flip(space, hidden, OTHER_SIDE_OF[hidden], n)
    turn.run.tally[space.id, hidden] -= n
    turn.run.tally[space.id, OTHER_SIDE_OF[hidden]] += n
