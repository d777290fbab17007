"""What moves on the board: pieces in flight, and a lesson's pointers."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsScene

from sandtable.ui.board import stamps
from sandtable.ui.board.items import Layer, StampItem, TokenItem
from sandtable.ui.board.stamps import Stamp

DROP = QPointF(0, -26)


class Flight(NamedTuple):
    """One picture's trip. With no start it drops in from off the map; with no end it lifts off."""

    stamp: Stamp
    start: QPointF | None
    end: QPointF | None
    lands_as: TokenItem | None = None


class Flights(QVariantAnimation):
    """Plays flights over a board that already shows where they end."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._flights: Sequence[Flight] = ()
        self._items: list[StampItem] = []
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self.valueChanged.connect(self._advance)
        self.finished.connect(self.land)

    def play(self, flights: Sequence[Flight], ms: int) -> None:
        self.land()
        self.setDuration(ms)
        self._flights = flights
        self._items += [StampItem(self._scene, Layer.FLYING) for _ in flights[len(self._items) :]]
        for item, flight in zip(self._items, flights, strict=False):
            item.show_stamp(flight.stamp)
            if flight.lands_as is not None:
                flight.lands_as.set_arrived(False)
        self._advance(0.0)
        self.start()

    def land(self) -> None:
        """End all flights at once."""
        self.stop()
        for item, flight in zip(self._items, self._flights, strict=False):
            item.hide()
            if flight.lands_as is not None:
                flight.lands_as.set_arrived(True)
        self._flights = ()

    def _advance(self, done: float) -> None:
        for item, (_, start, end, _) in zip(self._items, self._flights, strict=False):
            if start is not None and end is not None:
                arc = min(18, QLineF(start, end).length() / 6) * sin(pi * done)
                item.setPos(start + (end - start) * done - QPointF(0, arc))
                item.setOpacity(1)
            elif end is not None:
                item.setPos(end + DROP * (1 - done))
                item.setOpacity(min(1, 2 * done))
            elif start is not None:
                item.setPos(start + DROP * done)
                item.setOpacity(1 - done)


class Pointers(QVariantAnimation):
    """Rings that breathe around the places that a lesson speaks of."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._rings: list[StampItem] = []
        self._sizes: list[float] = []
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(1400)
        self.setLoopCount(-1)
        self.valueChanged.connect(self._advance)

    def show(self, places: Sequence[tuple[QPointF, float]], density: float, moving: bool) -> None:
        """Ring each (centre, relative size), and nothing else."""
        self._sizes = [size for _, size in places]
        self._rings += [StampItem(self._scene, Layer.POINTER) for _ in places[len(self._rings) :]]
        for ring, (centre, _) in zip(self._rings, places, strict=False):
            ring.show_stamp(stamps.ring(density))
            ring.setPos(centre)
        for ring in self._rings[len(places) :]:
            ring.hide()
        if places and moving:
            self.start()
        else:
            self.stop()
        self._advance(self.currentValue())

    def _advance(self, done: float) -> None:
        for ring, size in zip(self._rings, self._sizes, strict=False):
            ring.setScale(size * (1 + 0.14 * sin(pi * done) ** 2))
