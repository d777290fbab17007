"""A board for a game with no painted map: a disc for each space, and lines between neighbours."""

from itertools import combinations
from math import cos, dist, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QRadialGradient

from sandtable.core.board import Board, Space
from sandtable.ui.board.geometry import MapGeometry, Room, Site
from sandtable.ui.board.stamps import BRASS, INK, PAPER, PLATE, SANS, SERIF, faded, lettering, pen

_RADIUS = 56
_PITCH = 184
"""The distance between the two spaces that are nearest to each other."""
_MARGIN = 104
_NAME_SIZE = 17
_DENSITY = 3.6
_MOST_PIXELS = 4096
"""Along a side of the picture, however far apart the spaces lie."""


def sketch(board: Board) -> tuple[MapGeometry, QImage]:
    centres = _centres(board)
    frame = QPolygonF(list(centres.values())).boundingRect()
    frame.adjust(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
    sites = {space.id: _site(space, centres[space.id]) for space in board.spaces}
    chart = MapGeometry(frame, frame, QPainterPath(), printed=(), berths=(), sites=sites)
    return chart, _picture(board, chart)


def _centres(board: Board) -> dict[str, QPointF]:
    """Where the game puts its spaces or, unless it gives each a place of its own, in a ring."""
    places = [space.at for space in board.spaces if space.at]
    if len(set(places)) < (count := len(board.spaces)):
        places = [(sin(2 * pi * n / count), -cos(2 * pi * n / count)) for n in range(count)]
    scale = _PITCH / min((dist(*pair) for pair in combinations(places, 2)), default=1)
    return {
        space.id: QPointF(*place) * scale for space, place in zip(board.spaces, places, strict=True)
    }


def _box(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _site(space: Space, centre: QPointF) -> Site:
    outline = QPainterPath()
    outline.addEllipse(centre, _RADIUS, _RADIUS)
    width = lettering(space.name, SERIF, _NAME_SIZE).boundingRect().width() + 22
    plate = _box(
        centre + QPointF(11 * bool(space.value), _RADIUS + 12), min(width, _PITCH - 52), 24
    )
    roundel = _box(QPointF(plate.left() - 9, plate.center().y()), 28, 28)
    levels = range(-40, 44, 2)
    reaches = (sqrt((_RADIUS - 3) ** 2 - (y + 1) ** 2) for y in levels)
    spans = [(centre.x() - reach, centre.x() + reach) for reach in reaches]
    return Site(
        id=space.id,
        name=space.name,
        shape="disc",
        outline=outline,
        line=QPainterPath(),
        plate=plate,
        handle=centre - QPointF(0, _RADIUS - 9),
        gather=centre,
        printed=(roundel,) if space.value else (),
        flag=_box(centre + QPointF(1, -1) * _RADIUS * 0.82, 24, 22),
        slots=(),
        shelf=None,
        stops=(),
        room=Room(centre.y() + levels.start, levels.step, spans),
    )


def _picture(board: Board, chart: MapGeometry) -> QImage:
    frame = chart.frame
    density = min(_DENSITY, _MOST_PIXELS / max(frame.width(), frame.height()))
    image = QImage((frame.size() * density).toSize(), QImage.Format.Format_RGB32)
    ground = QRadialGradient(frame.center(), max(frame.width(), frame.height()) * 0.7)
    ground.setStops([(0, QColor("#b4ccc2")), (1, QColor("#6f979a"))])
    lane = pen(INK, 2.2, 0.7)
    lane.setDashPattern([3, 3])
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        painter.translate(-frame.topLeft())
        painter.fillRect(frame.adjusted(-1, -1, 1, 1), ground)
        for inset, width in ((9, 1.8), (13, 0.6)):
            painter.setPen(pen(INK, width, 0.6))
            painter.drawRect(frame.adjusted(inset, inset, -inset, -inset))
        for one, other in combinations(board.spaces, 2):
            if other.id in one.adjacent:
                for stroke in (pen(PAPER, 7, 0.4), lane):
                    painter.setPen(stroke)
                    painter.drawLine(chart.sites[one.id].gather, chart.sites[other.id].gather)
        for space in board.spaces:
            _paint_space(painter, space, chart.sites[space.id])
    return image


def _paint_space(painter: QPainter, space: Space, site: Site) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for spread, opacity in ((5, 0.5), (11, 0.3), (18, 0.16)):
        painter.setPen(pen(PAPER, 1, opacity))
        painter.drawEllipse(site.gather, _RADIUS + spread, _RADIUS + spread)
    painter.fillPath(site.outline.translated(1.5, 2.5), faded(INK, 0.25))
    paper = QRadialGradient(site.gather, _RADIUS)
    paper.setStops([(0.6, QColor(PAPER)), (1, QColor("#e6cf9c"))])
    painter.fillPath(site.outline, paper)
    painter.strokePath(site.outline, pen(INK, 1.4))
    if plate := site.plate:
        painter.setPen(pen(BRASS, 1))
        painter.setBrush(QColor(PLATE))
        painter.drawRoundedRect(plate, 5, 5)
        name = lettering(space.name, SERIF, _NAME_SIZE)
        squeeze = min(1, (plate.width() - 12) / max(1, name.boundingRect().width()))
        painter.save()
        painter.translate(plate.center() - QPointF(0, 1))
        painter.scale(squeeze, squeeze**0.5)
        painter.fillPath(name, QColor("#f8ebc6"))
        painter.restore()
    for roundel in site.printed:
        painter.setPen(pen(INK, 1.2))
        painter.setBrush(QColor("#e9c877"))
        painter.drawEllipse(roundel)
        figure = lettering(str(space.value), SANS, 18)
        painter.fillPath(figure.translated(roundel.center()), QColor(INK))
