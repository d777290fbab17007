"""What a hint comes to on the map: its stops in order, what moves, and what comes and goes."""

from collections import Counter
from typing import NamedTuple

from sandtable.bots.coach.hints import Hint
from sandtable.core.display import Display


class Stop(NamedTuple):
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
        return next((n for n, stop in enumerate(self.stops, 1) if stop.space == space), None)


def trace(hint: Hint, display: Display) -> Tracing:
    spaces, arts = display.spaces, _arts(display)
    arrows, changes = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for src, dst, kind, becomes, n in hint.moves:
        if src in spaces and dst in spaces:
            arrows[src, dst] += n * (src != dst)
        elif dst in spaces:
            changes[dst, arts.get(becomes) or arts.get(kind, "")] += n
        elif src in spaces:
            changes[src, arts.get(kind) or arts.get(becomes, "")] -= n
    # In the order of the log, which is read beside the map.
    touched = [*(space for line in hint.lines for space in line.spaces), *hint.spaces]
    touched += [*(space for space, _ in changes), *(dst for _, dst in +arrows)]
    stops = (
        Stop(space, tuple((art, n) for (at, art), n in changes.items() if at == space and n))
        for space in dict.fromkeys(touched)
        if space in spaces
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
