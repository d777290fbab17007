"""The map picture, kept at the resolution that the screen needs now."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from sandtable.ui.basics import theme
from sandtable.ui.board.stamps import BRASS, GROUND, pen


class Backdrop:
    """Shrinking as it paints would make fine lines shimmer, so the picture is resampled first."""

    def __init__(self, picture: Path | QImage, area: QRectF) -> None:
        self._picture, self._area = picture, area
        source = picture if isinstance(picture, QImage) else QImageReader(str(picture))
        self._full_size = source.size()
        # A JPEG decodes much faster at half size, which is enough until the player zooms in.
        self._half = self._read(self._full_size / 2)
        self._shown = self._half

    def sharpen(self, density: float) -> None:
        """Prepare for `density` device pixels per map unit."""
        wanted = (self._area.size() * density).toSize()
        if wanted.width() <= self._half.width():
            self._shown = _resampled(self._half, wanted)
        elif self._shown.size() != self._full_size:
            self._shown = self._read(self._full_size)

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        painter.fillRect(exposed, theme.colour(GROUND))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self._area, self._shown)
        painter.setPen(pen(BRASS, 1.2, 0.7))
        painter.drawRect(self._area.adjusted(-2, -2, 2, 2))

    def _read(self, size: QSize) -> QImage:
        if isinstance(self._picture, QImage):
            return _resampled(self._picture, size)
        reader = QImageReader(str(self._picture))
        reader.setScaledSize(size)
        return reader.read()


def _resampled(image: QImage, size: QSize) -> QImage:
    stretch = Qt.AspectRatioMode.IgnoreAspectRatio
    return image.scaled(size, stretch, Qt.TransformationMode.SmoothTransformation)
