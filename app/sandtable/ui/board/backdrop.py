"""The map picture, kept at the resolution that the screen needs now."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from sandtable.files.locations import RESOURCES
from sandtable.ui.basics import theme
from sandtable.ui.board.stamps import BRASS, GROUND, pen


class Backdrop:
    """Shrinking as it paints would make fine lines shimmer, so the picture is resampled first."""

    def __init__(self, picture: Path | QImage, area: QRectF) -> None:
        self._picture, self._area = picture, area
        source = picture if isinstance(picture, QImage) else QImageReader(str(picture))
        self._full_size = source.size()
        # A JPEG decodes much faster at half size, which is enough until the player zooms in.
        half = self._full_size / 2
        shipped = isinstance(picture, Path) and picture.is_relative_to(RESOURCES)
        self._half = _read_shipped(picture, half) if shipped else _read_ahead(picture, half)
        self._shown: QImage | None = None

    def sharpen(self, density: float) -> None:
        """Prepare for `density` device pixels per map unit."""
        wanted = (self._area.size() * density).toSize()
        if wanted.width() <= (self._full_size / 2).width():
            self._shown = _resampled(self._half.result(), wanted)
        elif self._shown is None or self._shown.size() != self._full_size:
            self._shown = _read(self._picture, self._full_size)

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        painter.fillRect(exposed, theme.colour(GROUND))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self._area, self._half.result() if self._shown is None else self._shown)
        painter.setPen(pen(BRASS, 1.2, 0.7))
        painter.drawRect(self._area.adjusted(-2, -2, 2, 2))


def _read_ahead(picture: Path | QImage, size: QSize) -> Future[QImage]:
    """The picture is decoded in another thread, while the rest of the table is being built."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(_read, picture, size)
    pool.shutdown(wait=False)
    return future


_read_shipped = lru_cache(maxsize=1)(_read_ahead)
"""The next table is most often for the same game. A user's own picture may change meanwhile."""


def _read(picture: Path | QImage, size: QSize) -> QImage:
    if isinstance(picture, QImage):
        return _resampled(picture, size)
    reader = QImageReader(str(picture))
    reader.setScaledSize(size)
    return reader.read()


def _resampled(image: QImage, size: QSize) -> QImage:
    stretch = Qt.AspectRatioMode.IgnoreAspectRatio
    return image.scaled(size, stretch, Qt.TransformationMode.SmoothTransformation)
