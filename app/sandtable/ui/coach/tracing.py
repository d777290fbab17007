"""What a hint comes to on the map: its stops in order, what moves, and what comes and goes."""

from collections import Counter
from typing import NamedTuple

from sandtable.bots.coach.hints import Hint
from sandtable.core.display import Display
from sandtable.core.game import Game

_MOST_TAGS = 6
"""With changes in more spaces than this, their figures would hide the map."""


class Stop(NamedTuple):
    number: int
    space: str
    changes: tuple[tuple[str, int], ...]
    """The art of each kind that is placed or removed, if it is known, and how many."""


class Arrow(NamedTuple):
    origin: str
    target: str
    n: int


class Tracing(NamedTuple):
    stops: tuple[Stop, ...] = ()
    arrows: tuple[Arrow, ...] = ()

    def number_of(self, space: str) -> int | None:
        return next((stop.number for stop in self.stops if stop.space == space), None)

    def overview(self) -> "Tracing":
        """The whole turn. In a long one, what comes and goes is left for each space's own step."""
        if sum(bool(stop.changes) for stop in self.stops) <= _MOST_TAGS:
            return self
        return self._replace(stops=tuple(stop._replace(changes=()) for stop in self.stops))

    def only(self, space: str) -> "Tracing":
        """One space, and what moves into it."""
        stops = tuple(stop for stop in self.stops if stop.space == space)
        return Tracing(stops, tuple(arrow for arrow in self.arrows if arrow.target == space))


def trace(game: Game, hint: Hint, display: Display) -> Tracing:
    spaces, arts = display.spaces, _arts(display)
    if not game.secrets:  # the first marker of its kind is nowhere in view yet
        placed = {move.becomes for move in hint.moves if move.dst in spaces}
        arts |= {kind: game.piece(kind).art for kind in placed - arts.keys()}
    arrows, changes = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for src, dst, kind, becomes, n in hint.moves:
        if src in spaces and dst in spaces:
            arrows[src, dst] += n * (src != dst)
        elif dst in spaces:
            changes[dst, arts.get(becomes) or arts.get(kind, "")] += n
        elif src in spaces:
            changes[src, arts.get(kind) or arts.get(becomes, "")] -= n
    # In the order of the steps, which are read beside the map.
    touched = [steps.space for steps in hint.steps if steps.space in spaces]
    touched += [*(space for space, _ in changes), *(dst for _, dst in +arrows)]
    stops = (
        Stop(
            number, space, tuple((art, n) for (at, art), n in changes.items() if at == space and n)
        )
        for number, space in enumerate(dict.fromkeys(touched), 1)
    )
    return Tracing(tuple(stops), tuple(Arrow(*ends, n) for ends, n in (+arrows).items()))


def _arts(display: Display) -> dict[str, str]:
    """Only of what the viewer can see, so that a hidden piece is never given a face."""
    spaces = display.spaces.values()
    stacks = [stack for faction in display.factions for stack in faction.supply]
    stacks += [stack for box in display.boxes if not box.hand for stack in box.stacks]
    stacks += [stack for space in spaces for stack in space.stacks]
    markers = {marker.id: marker.art for space in spaces for marker in space.markers}
    return markers | {stack.kind: stack.art for stack in stacks}
