"""A game's map.json: where everything is, in map units. docs/maps.md describes the file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import ceil, floor
from pathlib import Path
from typing import Any, Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPixmap, QPolygonF

Span = tuple[float, float]


@dataclass(frozen=True)
class Room:
    """Free ground, as one span from left to right for each horizontal strip."""

    top: float = 0
    step: float = 2
    spans: Sequence[Span] = ()
    _known: dict[tuple[int, int], Span] = field(default_factory=dict)

    @classmethod
    def filling(cls, box: QRectF) -> "Room":
        return cls(box.top(), 2, [(box.left(), box.right())] * int(box.height() / 2))

    def span(self, y: float, height: float) -> Span:
        """What is free all the way from `y` down by `height`; empty if that leaves the room."""
        first, last = floor((y - self.top) / self.step), ceil((y + height - self.top) / self.step)
        if first < 0 or last > len(self.spans):
            return 0, 0
        if (first, last) not in self._known:
            lefts, rights = zip(*self.spans[first:last], strict=True)
            self._known[first, last] = max(lefts), min(rights)
        return self._known[first, last]


@dataclass(frozen=True, eq=False)
class Site:
    """One space's place on the map."""

    id: str
    name: str
    shape: Literal["region", "disc", "line"]
    outline: QPainterPath
    line: QPainterPath
    """The track, for a space that is a line."""
    plate: QRectF | None
    """A name plate, which counts as part of the space."""
    handle: QPointF
    """A point in the space that no piece ever covers."""
    gather: QPointF
    printed: tuple[QRectF, ...]
    flag: QRectF
    slots: tuple[QRectF, ...]
    shelf: QRectF | None
    stops: tuple[QRectF, ...]
    room: Room
    pile: QRectF | None = None
    """Where counters lie one on another, in a space as small as a hex."""
    piece_scale: float = 1
    """How many times their own size pieces are drawn, while there is room."""


@dataclass(frozen=True)
class MapGeometry:
    frame: QRectF
    """What must be in view when the map is fitted."""
    picture: QRectF
    """What map.jpg covers."""
    overprint: QPainterPath
    """Tracks and towns, which a region's glow leaves clear."""
    printed: tuple[QRectF, ...]
    berths: tuple[QRectF, ...]
    """Places beside the playing area where the tray of a space that overflows may lie."""
    sites: dict[str, Site]
    focus: QRectF | None = None
    """The part of the frame where the game is played, to fill a window that is too low for all."""
    shared: dict[tuple[object, ...], tuple[QPixmap, QPointF]] = field(default_factory=dict)
    """Glows that serve many spaces of one shape."""

    @cached_property
    def lettering(self) -> list[QRectF]:
        """Names and values that are printed on the ground, where a glow could dull them."""
        regions = (site for site in self.sites.values() if site.shape == "region")
        return [*self.printed, *(box for site in regions for box in site.printed)]


def load_chart(path: Path) -> MapGeometry:
    return replace(_read_chart(path), shared={})


@lru_cache(maxsize=1)
def _read_chart(path: Path) -> MapGeometry:
    """The next table is most often for the same game."""
    data = json.loads(path.read_text(encoding="utf-8"))
    return MapGeometry(
        frame=QRectF(*data["frame"]),
        picture=QRectF(*data["picture"]),
        overprint=_path(data["overprint"]),
        printed=_boxes(data["printed"]),
        berths=_boxes(data["berths"]),
        sites={space: _site(space, entry) for space, entry in data["spaces"].items()},
        focus=QRectF(*data["focus"]) if "focus" in data else None,
    )


def _site(space: str, entry: dict[str, Any]) -> Site:
    return Site(
        id=space,
        name=entry["name"],
        shape=entry["shape"],
        outline=_path(entry["outline"]),
        line=_path([entry.get("line", [])]),
        plate=QRectF(*entry["plate"]) if entry.get("plate") else None,
        handle=QPointF(*entry["handle"]),
        gather=QPointF(*entry["gather"]),
        printed=_boxes(entry["printed"]),
        flag=QRectF(*entry["flag"]),
        slots=_boxes(entry["slots"]),
        shelf=QRectF(*entry["shelf"]) if entry.get("shelf") else None,
        stops=_boxes(entry.get("stops", [])),
        room=Room(**entry.get("room", {})),
        piece_scale=entry.get("piece_scale", 1),
        pile=QRectF(*entry["pile"]) if entry.get("pile") else None,
    )


def _boxes(boxes: list[list[float]]) -> tuple[QRectF, ...]:
    return tuple(QRectF(x, y, width, height) for x, y, width, height in boxes)


def _path(lines: list[list[float]]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF(list(map(QPointF, line[::2], line[1::2]))))
    return path
