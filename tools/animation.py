"""Remake the README's animation of a turn: `.venv/bin/python tools/animation.py [FILE]`.

It clicks through a real window, and draws the mouse pointer on each picture. It needs Pillow.
"""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from sandtable.session.local import LocalSession
from sandtable.ui.play.controller import Controller
from sandtable.ui.window.main_window import MainWindow
from screenshots import IMAGES, LAPTOP, lit_spaces, mid_game, new_window

_POINTER = ((0, 0), (0, 24), (6, 19), (10, 28), (14, 26), (10, 17), (18, 17))
_GLIDE_PICTURES = 6


class Film:
    def __init__(self, window: MainWindow) -> None:
        self.pictures: list[Image.Image] = []
        self.milliseconds: list[int] = []
        self._window, self._pointer = window, window.rect().center()

    def hold(self, milliseconds: int) -> None:
        shot = self._window.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        picture = Image.frombytes("RGBA", LAPTOP, bytes(shot.constBits())).convert("RGB")
        corners = [(self._pointer.x() + x, self._pointer.y() + y) for x, y in _POINTER]
        ImageDraw.Draw(picture).polygon(corners, fill="white", outline="black")
        self.pictures.append(picture)
        self.milliseconds.append(milliseconds)

    def click(self, widget: QWidget, at: QPoint | None = None, *, rest: int = 400) -> None:
        at = at or widget.rect().center()
        start, end = self._pointer, widget.mapTo(self._window, at)
        for step in range(1, _GLIDE_PICTURES + 1):
            self._pointer = start + (end - start) * (step / _GLIDE_PICTURES)
            self.hold(50)
        if rest > 1000:  # long enough to read the preview
            QTest.mouseMove(self._window.windowHandle(), end)
            QTest.qWait(500)
        self.hold(rest)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)
        QTest.qWait(700)
        self.hold(700)

    def save(self, path: Path) -> None:
        """With one palette and no dithering, each picture holds only what has changed."""
        samples = self.pictures[:: len(self.pictures) // 4]
        strip = Image.new("RGB", (LAPTOP[0], LAPTOP[1] * len(samples)))
        for number, picture in enumerate(samples):
            strip.paste(picture, (0, LAPTOP[1] * number))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        first, *rest = (
            p.quantize(palette=palette, dither=Image.Dither.NONE) for p in self.pictures
        )
        first.save(path, save_all=True, append_images=rest, duration=self.milliseconds, loop=0)


def main(path: Path) -> None:
    window, match = new_window(), mid_game()
    window.resize(*LAPTOP)
    window.show()
    window.show_table(controller := Controller(LocalSession(match)))
    table, film = window.table, Film(window)
    QTest.qWait(800)
    film.hold(1200)
    film.click(table.prompt.button("op:unrest"))
    for rest in (2200, 400):
        space = lit_spaces(match.decision)[-1]
        film.click(table.board.viewport(), table.board.space_point(space), rest=rest)
    while controller.asking:
        film.click(table.prompt.button("done"))
    controller.stops.kinds = ()
    while not controller.asking:
        QTest.qWait(550)
        film.hold(400)
    QTest.qWait(6000)  # the card of the last Event has gone
    film.hold(5000)
    film.save(path)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["SANDTABLE_DATA"] = data
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else IMAGES / "turn.gif")
