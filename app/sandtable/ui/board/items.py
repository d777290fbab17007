"""The graphics items of one space: its shape, highlights, pieces, markers and tray."""

from collections.abc import Collection
from enum import IntEnum
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from sandtable.ui.board import stamps
from sandtable.ui.board.geometry import MapGeometry, Site
from sandtable.ui.board.glows import MOST_DENSITY, Glow, draw_glow, shared_glow
from sandtable.ui.board.layout import Layout, Placed
from sandtable.ui.board.stamps import Stamp

_LIT_EDGE = stamps.pen(stamps.ACT, 1.6)


class Layer(IntEnum):
    TINT = 0
    REGION = 1
    LINE = 2
    DISC = 3
    LEADER = 4
    MAT = 5
    TRAY = 6
    HALO = 7
    TOKEN = 8
    FLAG = 9
    POINTER = 10
    FAN = 11
    FAN_HALO = 12
    FAN_TOKEN = 13
    FLYING = 14


class StampItem(QGraphicsPixmapItem):
    """Shows a pre-drawn picture. No Python runs when it is painted."""

    def __init__(self, scene: QGraphicsScene, layer: Layer) -> None:
        super().__init__()
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        # Pictures that are drawn pixel for pixel would only be blurred by smoothing.
        if layer in (Layer.POINTER, Layer.FLYING):
            self.set_smooth(True)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self._stamp: Stamp | None = None
        self.hide()
        scene.addItem(self)

    def set_smooth(self, smooth: bool) -> None:
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.SmoothTransformation if smooth else modes.FastTransformation
        )

    def show_stamp(self, stamp: Stamp | None) -> None:
        """Show `stamp`, or nothing. Showing the same one again costs no repaint."""
        if stamp is not None and stamp is not self._stamp:
            self._stamp = stamp
            self.setPixmap(stamp.pixmap)
            self.setOffset(stamp.offset)
        self.setVisible(stamp is not None)


class TokenItem(StampItem):
    """A piece, a counted stack or a marker."""

    def __init__(self, scene: QGraphicsScene, placed: Placed) -> None:
        super().__init__(scene, Layer.TOKEN)
        self.placed = placed
        self._drawn: object = None
        # Not a child: a halo lies under its neighbours' pieces too.
        self._halo = StampItem(scene, Layer.HALO)

    def draw(self, lit: bool, density: float) -> None:
        if (self.placed, lit, density) == self._drawn:
            return
        self._drawn = self.placed, lit, density
        (token, box), scale = self.placed, self.placed.scale
        self.show_stamp(stamps.token(token, scale, density))
        self._halo.show_stamp(stamps.halo(token, scale, density) if lit else None)
        self.setPos(box.topLeft())
        self._halo.setPos(box.topLeft())

    def lift(self, lifted: bool) -> None:
        """A fanned counter lies over all else on the map."""
        self.setZValue(Layer.FAN_TOKEN if lifted else Layer.TOKEN)
        self._halo.setZValue(Layer.FAN_HALO if lifted else Layer.HALO)

    def put_away(self) -> None:
        self._drawn = None
        self.hide()
        self._halo.hide()

    def set_arrived(self, arrived: bool) -> None:
        """A piece that is still on its way is not seen, but can already be clicked."""
        self.setOpacity(arrived)
        self._halo.setOpacity(arrived)


class SpaceItem(QGraphicsPathItem):
    """A space. Set its attributes, then call `draw`."""

    def __init__(self, scene: QGraphicsScene, site: Site, chart: MapGeometry) -> None:
        super().__init__(site.outline)
        self.site = site
        self.layout = Layout([])
        self.lit = self.chosen = self.changed = self.hovered = False
        self.lit_kinds: Collection[str] = ()
        self.many_lit = False
        self.price = ""
        self.ground: Path | None = None
        self.layer = Layer[site.shape.upper()]
        self.setZValue(self.layer)
        self.setFlag(QGraphicsPathItem.GraphicsItemFlag.ItemHasNoContents)
        scene.addItem(self)

        self._chart = chart
        self._hover, self._glow = StampItem(scene, self.layer), StampItem(scene, self.layer)
        self._flag, self._tray = StampItem(scene, Layer.FLAG), StampItem(scene, Layer.TRAY)
        self._ground = StampItem(scene, Layer.LINE)
        self._ground.setPos(site.gather)
        if site.pile:
            self._tray.setZValue(Layer.FAN)
        self._flag.setPos(site.flag.center())
        self._leaders = [QGraphicsPathItem(), QGraphicsPathItem()]
        pens = stamps.pen(stamps.PAPER, 3.6, 0.8), stamps.pen(stamps.INK, 1.3)
        for leader, pen in zip(self._leaders, pens, strict=True):
            leader.setPen(pen)
            leader.setZValue(Layer.LEADER)
            leader.hide()
            scene.addItem(leader)
        self._mat = QGraphicsPathItem()
        on_track = site.shape == "line"
        self._mat.setBrush(QColor(stamps.PAPER if on_track else stamps.PLATE))
        self._mat_edge = stamps.pen(stamps.INK if on_track else stamps.BRASS, 0.8)
        self._mat.setZValue(Layer.MAT)
        scene.addItem(self._mat)
        self._pool: list[TokenItem] = []  # items are reused, never removed from the scene
        self._glows: dict[Glow, Stamp] = {}
        self._drawn: tuple[object, object] = None, None
        self._tray_drawn: object = None

    @property
    def tokens(self) -> list[TokenItem]:
        return self._pool[: len(self.layout.placed)]

    @property
    def _pile_is_lit(self) -> bool:
        """A closed pile hides its space's glow, so it glows too."""
        return bool(self.lit and self.site.pile and self.layout.placed and not self.layout.tray)

    def pieces(self, kind: str) -> list[TokenItem]:
        shown = ((item, item.placed.token) for item in self.tokens)
        return [item for item, token in shown if token.id == kind and not token.is_marker]

    def dim(self, kind: str | None) -> None:
        """Fade just the pieces of one kind, while they are being dragged."""
        for item in self._pool:
            item.setOpacity(0.35 if item.placed.token.id == kind else 1)

    def extent(self) -> QRectF:
        """The part of the map with the space's name and all that is in it."""
        site = self.site
        area = QRectF(site.handle, site.gather).normalized().adjusted(-9, -9, 9, 9)
        plate = [site.plate] if site.plate else []
        for box in (*plate, *site.printed, *(box for _, box in self.layout.placed)):
            area = area.united(box)
        return area

    def covers(self, point: QPointF) -> bool:
        plate = self.site.plate
        return (plate is not None and plate.contains(point)) or self.site.outline.contains(point)

    def glow(self, glow: Glow, density: float) -> Stamp:
        """One of the space's highlights, drawn when it is first asked for."""
        if glow not in self._glows:
            draw = shared_glow if self.site.pile else draw_glow
            self._glows[glow] = draw(self.site, glow, self._chart, density)
        return self._glows[glow]

    def forget_glows(self, density: float) -> None:
        self._glows.clear()
        for item in (self._glow, self._hover):
            item.set_smooth(density > MOST_DENSITY)

    def draw(self, density: float) -> None:
        """Bring the items up to date, touching only those that differ."""
        if not density:
            self._place_tokens()
            return
        contents = density, self.layout, self.lit_kinds, self.ground, self._pile_is_lit
        marks = (
            density,
            self.lit,
            self.many_lit,
            self.chosen,
            self.changed,
            self.hovered,
            self.price,
        )
        if (contents, marks) == self._drawn:
            return
        if contents != self._drawn[0]:
            self._draw_tokens(density)
            _show_path(self._mat, self._mat_shape())
            self._ground.show_stamp(stamps.ground(self.ground, density) if self.ground else None)
        self._drawn = contents, marks
        self._draw_tray(density)
        self._mat.setPen(_LIT_EDGE if self.lit else self._mat_edge)
        glow, flag = self._highlight(density)
        self._glow.show_stamp(self.glow(glow, density) if glow else None)
        self._hover.show_stamp(self.glow(Glow.HOVERED, density) if self.hovered else None)
        self._flag.show_stamp(flag)

    def _highlight(self, density: float) -> tuple[Glow | None, Stamp | None]:
        seal = stamps.seal(density) if self.changed else None
        lit = Glow.LIT_AMONG_MANY if self.many_lit else Glow.LIT
        if self.chosen:
            # A chosen space that can be clicked again keeps its cyan; the pawn says the rest.
            return lit if self.lit else Glow.CHOSEN, stamps.pawn(density)
        if self.lit:
            return lit, stamps.price_tag(self.price, density) if self.price else seal
        if self.many_lit and not self.lit_kinds and self.site.shape != "line":
            return Glow.LEFT_OUT, seal  # or the edges of its lit neighbours would seem its own
        return Glow.CHANGED if self.changed else None, seal

    def _place_tokens(self) -> None:
        placed = self.layout.placed
        self._pool += [TokenItem(self.scene(), each) for each in placed[len(self._pool) :]]
        for item, each in zip(self._pool, placed, strict=False):
            item.placed = each

    def _draw_tokens(self, density: float) -> None:
        self._place_tokens()
        placed = self.layout.placed
        for item, each in zip(self._pool, placed, strict=False):
            item.lift(bool(self.site.pile and self.layout.tray))
            lit = self._pile_is_lit or each.token.id in self.lit_kinds
            item.draw(lit and not each.token.is_marker, density)
        for item in self._pool[len(placed) :]:
            item.put_away()

    def _mat_shape(self) -> QPainterPath:
        """What ties tokens to a line or a disc where they lie over another space's ground."""
        boxes, path = [box for _, box in self.layout.placed], QPainterPath()
        for stop in self.site.stops:
            if any(map(stop.intersects, boxes)):
                path.addRoundedRect(stop, 6, 6)
        shelf = self.site.shelf if self.site.shape == "disc" else None
        if shelf is not None and (shelved := list(filter(shelf.intersects, boxes))):
            path.addRoundedRect(shelved[0].united(shelved[-1]).adjusted(-2.5, -1.7, 2.5, 1.7), 4, 4)
        return path

    def _draw_tray(self, density: float) -> None:
        box = self.layout.tray
        state = box and (box, self.lit, density)
        if state == self._tray_drawn:
            return
        self._tray_drawn = state
        self._tray.show_stamp(stamps.tray(box, self.site.name, self.lit, density) if box else None)
        for leader in self._leaders:
            _show_path(leader, self._leader(box) if box and not self.site.pile else QPainterPath())

    def _leader(self, tray: QRectF) -> QPainterPath:
        """A line from the tray to a ring: around a line's badge, or just inside an outline."""
        end, radius = self.site.gather, 11.0
        if self.site.shape != "line":
            way = QLineF(tray.center(), end)
            steps = (way.pointAt(step / way.length()) for step in range(0, int(way.length()), 4))
            end, radius = next(islice(filter(self.site.outline.contains, steps), 2, None), end), 2.6
        spoke = QLineF(end, tray.center())
        spoke.setLength(radius)
        path = QPainterPath(tray.center())
        path.lineTo(spoke.p2())
        path.addEllipse(end, radius, radius)
        return path


def _show_path(item: QGraphicsPathItem, path: QPainterPath) -> None:
    """An empty item is hidden, since a repaint goes through all that are not."""
    item.setPath(path)
    item.setVisible(not path.isEmpty())
