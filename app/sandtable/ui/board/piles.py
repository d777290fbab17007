"""Counters in a space as small as a hex: piled up, or fanned out to be read and clicked."""

from collections import Counter
from math import ceil
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF

from sandtable.core.display import SpaceDisplay
from sandtable.ui.board.geometry import Site
from sandtable.ui.board.layout import TRAY_TITLE, Layout, Placed, Token, token_for

STEP, MOST_DEPTH = 2.6, 6.5
FAN_SCALE, FAN_GAP, FAN_ROW, FAN_WIDTH = 1.25, 7, 6, 170


def _counters(shown: SpaceDisplay, art: Path) -> list[Token]:
    return [token_for(stack, 1, art) for stack in shown.stacks for _ in range(stack.n)]


def _markers(site: Site, shown: SpaceDisplay, art: Path) -> list[Placed]:
    """Markers hang in a column from the shelf."""
    if (shelf := site.shelf) is None:
        return []
    return [
        Placed(token_for(marker, 1, art), shelf.translated(0, row * shelf.height()))
        for row, marker in enumerate(shown.markers)
    ]


def piled(site: Site, pile: QRectF, shown: SpaceDisplay, art: Path) -> Layout:
    """The first counter lies on top, and the edges of the others show under it."""
    counters = _counters(shown, art)[::-1]
    if len(counters) > 1:
        counters[-1] = counters[-1]._replace(label=shown.pile_label or counters[-1].label)
    depth = min(MOST_DEPTH, STEP * (len(counters) - 1))
    shifts = (depth * (0.4 - n / max(1, len(counters) - 1)) for n in range(len(counters)))
    placed = [Placed(c, pile.translated(d, d)) for c, d in zip(counters, shifts, strict=True)]
    return Layout(placed + _markers(site, shown, art))


def held_still(old: Layout, new: Layout, mouse: QPointF) -> Layout:
    """`new`, but with the pieces that remain where they were, and the last to go under the mouse.

    If any piece has come, or a marker needs a piece's place, all is laid out afresh.
    """
    left = Counter[str]()
    for token, _ in new.placed:
        left[token.id] += token.n * (not token.is_marker)
    pieces = [each for each in old.placed if not each.token.is_marker]
    kept = {}
    for number, (token, box) in sorted(
        enumerate(pieces), key=lambda each: not each[1].box.contains(mouse)
    ):
        if n := min(token.n, left[token.id]):
            left[token.id] -= n
            kept[number] = Placed(token._replace(n=n), box)
    markers = [each for each in new.placed if each.token.is_marker]
    moved = [each.box for each in markers if each not in old.placed]
    crossed = any(
        box.adjusted(2, 2, -2, -2).intersects(p.box) for box in moved for p in kept.values()
    )
    if +left or crossed or not kept or (moved and old.tray != new.tray):
        return new
    return Layout(markers + [kept[number] for number in sorted(kept)], old.tray)


def fanned(pile: QRectF, shown: SpaceDisplay, art: Path, frame: QRectF) -> Layout:
    """A tray with its title where the pile was, so that a click there still means all of it."""
    counters, side = _counters(shown, art), pile.width() * FAN_SCALE
    pitch, columns = side + FAN_GAP, min(FAN_ROW, len(counters))
    width, rows = max(FAN_WIDTH, columns * pitch + FAN_GAP), ceil(len(counters) / columns)
    title = TRAY_TITLE + FAN_GAP
    tray = QRectF(pile.center().x() - width / 2, pile.top(), width, title + rows * pitch)
    tray.moveLeft(max(frame.left(), min(tray.left(), frame.right() - width)))
    tray.moveBottom(min(tray.bottom(), frame.bottom()))
    left, top = tray.center().x() - (columns * pitch - FAN_GAP) / 2, tray.top() + title
    placed = [
        Placed(counter, QRectF(left + n % columns * pitch, top + n // columns * pitch, side, side))
        for n, counter in enumerate(counters)
    ]
    return Layout(placed, tray)
