"""A progress bar that is drawn only on a terminal."""

import time
from typing import TextIO

_WIDTH = 30


class Progress:
    def __init__(self, total: int, stream: TextIO | None) -> None:
        self._total = total
        self._terminal = stream if stream and stream.isatty() else None
        self._began = time.monotonic()
        self._drawn = 0

    def __enter__(self) -> None:
        self.show(0)

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, done: int) -> None:
        filled = _WIDTH * done // self._total
        text = f"{'█' * filled}{'░' * (_WIDTH - filled)} {done}/{self._total} games"
        if done:
            left = round((time.monotonic() - self._began) * (self._total - done) / done)
            text += f", {left // 60}:{left % 60:02} left"
        self._draw(text)

    def clear(self) -> None:
        self._draw("")

    def _draw(self, text: str) -> None:
        if self._terminal:
            print(f"\r{text:<{self._drawn}}\r", end="", file=self._terminal, flush=True)
            self._drawn = len(text)
