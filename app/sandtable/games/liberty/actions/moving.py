"""What the Commands that move units share: each moves once, and some need an escort."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from sandtable.coin.turn import Turn
from sandtable.coin.where import Where
from sandtable.core.board import Board, Space
from sandtable.core.decision import Option
from sandtable.games.liberty.components import OTHER_SIDE_OF

ANCHOR = "anchor"
"""The key in a run's tally for the board index of a space that the Command must involve."""
ORIGIN = "origin"
"""With a space's id, the key in a run's tally that says a unit left that space."""

_TURNED = OTHER_SIDE_OF | {active: hidden for hidden, active in OTHER_SIDE_OF.items()}

Moved = Counter[tuple[str, str]]
"""The units brought to one destination, by origin and kind."""
Reach = Callable[[Space], Iterable[Space]]
"""The spaces from which a unit could move into a space."""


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
    free = row[kind] - arrived.get((space.id, kind), 0)
    if free > 0 and (other := _TURNED.get(kind)) and (newcomers := arrived.get((space.id, other))):
        # Newcomers may have been turned over since, so the total binds as well as each side.
        free += min(0, row[other] - newcomers)
    return free if free > 0 else 0


def ready(turn: Turn, origins: Iterable[Space], kinds: Iterable[str]) -> list[Mover]:
    counts = turn.position.counts
    return [
        Mover(space, kind)
        for space in origins
        for kind in kinds
        if counts[space.id][kind] and unmoved(turn, space, kind)
    ]


def holding(turn: Turn, kinds: Iterable[str]) -> set[Space]:
    """The spaces that have a unit of these kinds which has not moved."""
    counts, begun = turn.position.counts, bool(turn.run.tally)
    return {
        space
        for kind in kinds
        for space in turn.board.spaces
        if counts[space.id][kind] and (not begun or unmoved(turn, space, kind))
    }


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


def by_land_or_sea(turn: Turn, port: Where) -> Reach:
    """Adjacent spaces, and those in or by one `port` City for a space that is in or by another."""
    return partial(_origins, turn.board, tuple(port.filter(turn.position, turn.game.cities)))


@lru_cache(maxsize=1024)
def _origins(board: Board, ports: tuple[Space, ...], space: Space) -> tuple[Space, ...]:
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


def can_come(turn: Turn, must: str, origins: Callable[[Space], set[Space]]) -> Where:
    """`origins` gives the spaces from which a first unit could come now."""
    if needed := anchor(turn):
        camp = turn.board[needed]
        return Where(must, lambda _, s: origins(s) if s is camp else camp in origins(s))
    return Where(must, lambda _, space: origins(space))


def in_reach(turn: Turn, must: str, kinds: Iterable[str], reach: Reach) -> Where:
    """The spaces into which a unit of these kinds could move."""
    units = holding(turn, kinds)
    return can_come(turn, must, lambda space: units.intersection(reach(space)))


def in_place(turn: Turn, must: str, test: Callable[[Turn, Space], object]) -> Where:
    """A reason to select a space with no move into it, which an anchor elsewhere rules out."""
    needed = anchor(turn)
    return Where(must, lambda _, space: needed in ("", space.id) and test(turn, space))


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
    prompt = f"Move {what} into {space.name}."

    def next_unit() -> tuple[list[Option], str]:
        """The units that could come, and the label for stopping if that is allowed."""
        needed, free = anchor(turn), turn.run.free
        owing = needed not in ("", space.id)
        offers = [
            turn.offer(origin.id, kind, space.id, 0 if free else cost)
            for origin, kind, cost in movers(moved)
            if not owing or origin.id == needed
        ]
        may_end = offers and not owing and may_stop(moved)
        return offers, ("Move no more" if moved else "Move none") if may_end else ""

    tally = turn.run.tally
    while True:
        offers, done = turn.table.work_out(next_unit)
        option = await turn.piece(prompt, offers, "move", done=done, place=space)
        if option is None:
            return moved
        if option.cost:
            pay(turn, option.cost)
        turn.move(option.origin, space.id, option.piece)
        moved[option.origin, option.piece] += 1
        tally[space.id, option.piece] += 1
        tally[ORIGIN, option.origin] = 1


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
