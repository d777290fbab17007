"""A view of a map that can be zoomed, panned and fitted."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from sandtable.ui.board.backdrop import Backdrop
from sandtable.ui.board.zoom_buttons import ZoomButtons

STEP = 1.3
MOST_ZOOM = 3.5  # times the fitted size
SETTLE_MS = 120
WORTH_CROPPING = 1.08  # how much larger the focus must make the map


class MapCamera(QGraphicsView):
    """Stays fitted to its window until the player zooms in."""

    moved = Signal()
    """The map has been zoomed, panned or fitted."""

    def __init__(self, backdrop: Backdrop, frame: QRectF, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._backdrop, self._frame = backdrop, frame
        self._focus: QRectF | None = None
        self._fitted = True
        self._density = 0.0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        # While a zoom goes on, the old pictures are stretched; when it rests they are redrawn.
        self._settler = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settler.timeout.connect(self.sharpen)
        self._buttons = ZoomButtons(self)
        self._buttons.zoom_in.clicked.connect(self.zoom_in)
        self._buttons.zoom_out.clicked.connect(self.zoom_out)
        self._buttons.fit.clicked.connect(self.fit)

    @property
    def fitted(self) -> bool:
        return self._fitted

    def set_backdrop(self, backdrop: Backdrop) -> None:
        self._backdrop, self._density = backdrop, 0.0
        self.sharpen()

    def zoom_in(self) -> None:
        self._zoom(STEP, QRectF(self.viewport().rect()).center())

    def zoom_out(self) -> None:
        self._zoom(1 / STEP, QRectF(self.viewport().rect()).center())

    def fit(self) -> None:
        self._fitted = True
        self._show_all_of(self._fitted_area())

    def set_focus(self, focus: QRectF | None) -> None:
        """Fit this part of the frame, where that makes it larger. Zooming out shows the rest."""
        if focus != self._focus:
            self._focus = focus
            if self._fitted:
                self.fit()

    def reveal(self, point: QPointF) -> None:
        """Show the whole frame, if the focus leaves out this point of the map."""
        if self._fitted and not self.viewport().rect().contains(self.mapFromScene(point)):
            self._fitted = False
            self._show_all_of(self._frame)

    def pan(self, by: QPoint) -> None:
        """Move the map by this many pixels."""
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - by.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - by.y())

    def to_map(self, point: QPointF) -> QPointF:
        """`mapToScene` without rounding to whole pixels."""
        return self.viewportTransform().inverted()[0].map(point)

    def sharpen(self) -> None:
        """Redraw the pictures for the present zoom and screen, if either has changed."""
        self._settler.stop()
        density = self.transform().m11() * self.devicePixelRatioF()
        if density != self._density:
            self._density = density
            self._backdrop.sharpen(density)
            self.resetCachedContent()
            self.redraw(density)
            self.viewport().update()

    def redraw(self, density: float) -> None:
        """For a subclass to redraw its items at `density` device pixels per map unit."""

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._backdrop.paint(painter, QRectF(rect))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.moved.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta()
        if abs(turned.x()) > abs(turned.y()):
            self.pan(QPoint(event.pixelDelta().x() or turned.x() // 2, 0))
        else:
            self._zoom(STEP ** (turned.y() / 180), event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        corner = self.rect().bottomRight() - self._buttons.rect().bottomRight()
        self._buttons.move(corner - QPoint(12, 12))
        if self._fitted or self.transform().m11() < self._scale_for(self._frame):
            self.fit()
        else:
            self.moved.emit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._fitted:
            self.fit()
        self.sharpen()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._settler.start()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self._zoom(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def _scale_for(self, area: QRectF) -> float:
        size = self.viewport().size()
        return max(0.05, min(size.width() / area.width(), size.height() / area.height()))

    def _fitted_area(self) -> QRectF:
        focus, whole = self._focus, self._scale_for(self._frame)
        return focus if focus and self._scale_for(focus) > whole * WORTH_CROPPING else self._frame

    def _show_all_of(self, area: QRectF) -> None:
        self._set_scale(self._scale_for(area))
        self.centerOn(area.center())
        self.moved.emit()

    def _zoom(self, factor: float, about: QPointF) -> None:
        least = self._scale_for(self._frame)
        scale = min(self.transform().m11() * factor, least * MOST_ZOOM)
        if scale <= least * 1.001:
            self._fitted = self._fitted_area() == self._frame
            self._show_all_of(self._frame)
            return
        self._fitted = False
        anchor = self.to_map(about)
        self._set_scale(scale)
        self.pan((about - self.viewportTransform().map(anchor)).toPoint())
        self.moved.emit()

    def _set_scale(self, scale: float) -> None:
        self.setTransform(QTransform.fromScale(scale, scale))
        least = self._scale_for(self._frame)
        self._buttons.zoom_in.setEnabled(scale < least * MOST_ZOOM)
        self._buttons.zoom_out.setEnabled(scale > least * 1.001)
        self._settler.start()
