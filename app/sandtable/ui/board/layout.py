"""Decides where each piece and marker of a space stands, so that nothing overlaps.

As a space fills up, its larger stacks become one piece and a count, then all of them do, then they
shrink a little. What still does not fit goes to a tray beside the playing area.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from sandtable.core.display import Marker, SpaceDisplay, Stack
from sandtable.ui.basics.art import art_file
from sandtable.ui.basics.sprites import natural_size
from sandtable.ui.board.geometry import Room, Site

LOOSE = (4, 2, 1)  # the largest stack that is still shown piece by piece, in order of preference
MOST_LOOSE = 10  # more pieces than this are quicker to read as counts
READABLE = (1.0, 0.92, 0.85, 0.79)
LAST_RESORT = (0.72, 0.66, 0.6, 0.5, 0.4, 0.3)
JOINING = 4  # large pieces shrink by so many tenths before like ones become a count
ROW_WIDTH = 104
MARKER_PITCH = 17
TRAY_TITLE, TRAY_MARGIN = 19, 4


class Token(NamedTuple):
    """One thing to draw: a marker, a piece, or a piece that stands for `n` and says so."""

    id: str
    art: Path
    n: int
    is_marker: bool
    width: float
    height: float
    label: str = ""
    """What is written across its foot, on the top of a pile or on a corrected piece."""


class Placed(NamedTuple):
    token: Token
    box: QRectF

    @property
    def scale(self) -> float:
        return round(self.box.height() / self.token.height, 3)


class Layout(NamedTuple):
    placed: list[Placed]
    tray: QRectF | None = None


def token_for(thing: Stack | Marker, n: int, art_folder: Path) -> Token:
    art = art_file(art_folder, thing.art)
    size = natural_size(art)
    is_marker = isinstance(thing, Marker)
    name = thing.id if isinstance(thing, Marker) else thing.kind
    count_width = 0 if n == 1 else 2 + 5 * len(str(n))
    label = thing.label if isinstance(thing, Stack) else ""
    return Token(name, art, n, is_marker, size.width() + count_width, size.height(), label)


def arrange(
    site: Site, shown: SpaceDisplay, art_folder: Path, find_berth: Callable[[], QRectF | None]
) -> Layout:
    """Place all that is in a space. `find_berth` is called only if a tray is needed."""
    fixed, markers = _shelve(site, _tokens(shown.markers, 2, art_folder))
    on_slots, stacks = _fill_slots(site, shown.stacks, art_folder)
    fixed += on_slots
    if (placed := _enlarged(site, markers, stacks, art_folder)) is not None:
        return Layout(fixed + placed)
    for loose in LOOSE:
        pieces = _tokens(stacks, loose, art_folder)
        if loose > 1 and len(pieces) > MOST_LOOSE:
            continue
        if (
            placed := _at_home(site, markers + pieces, READABLE[: 1 if loose > 1 else None])
        ) is not None:
            return Layout(fixed + placed)

    if (berth := find_berth()) is None:
        placed = _at_home(site, markers + pieces, LAST_RESORT)
        return Layout(
            fixed + (placed if placed is not None else _share_stops(site, markers + pieces))
        )
    # Markers stay at home if they can: they are what a glance at the map should tell.
    if (placed := _at_home(site, markers, READABLE)) is not None:
        fixed, markers = fixed + placed, []
    placed, tray = _in_tray(berth, markers + pieces)
    return Layout(fixed + placed, tray)


def _enlarged(
    site: Site, markers: list[Token], stacks: Sequence[Stack], art_folder: Path
) -> list[Placed] | None:
    """On a map with large pieces, the largest size that fits, joining like pieces if need be."""
    tenths = range(round(10 * site.piece_scale), 10, -1)
    ways = [(n, n, LOOSE[0]) for n in tenths] + [(n - JOINING, n, 1) for n in tenths]
    for _, size, loose in sorted(ways, reverse=True):
        tokens = markers + _tokens(stacks, loose, art_folder)
        if (placed := _at_home(site, tokens, [size / 10])) is not None:
            return placed
    return None


def _tokens(things: Sequence[Stack | Marker], loose: int, art_folder: Path) -> list[Token]:
    tokens = []
    for thing in things:
        if thing.n <= loose:
            tokens += [token_for(thing, 1, art_folder)] * thing.n
        else:
            tokens.append(token_for(thing, thing.n, art_folder))
    return tokens


def _within(token: Token, cell: QRectF) -> Placed:
    scale = min(1, cell.width() / token.width, cell.height() / token.height)
    box = QRectF(0, 0, token.width * scale, token.height * scale)
    box.moveCenter(cell.center())
    return Placed(token, box)


def _shelve(site: Site, markers: list[Token]) -> tuple[list[Placed], list[Token]]:
    """Put markers on the space's shelf, and return those for which it is too short as well."""
    if site.shelf is None:
        return [], markers
    widths = [max(MARKER_PITCH, marker.width + 1) for marker in markers]
    count = sum(end < site.shelf.width() + 0.5 for end in accumulate(widths))
    spare = site.shelf.width() - sum(widths[:count])
    left = site.shelf.left() + (spare / 2 if site.shape == "disc" else 0)
    placed = []
    for marker, width in zip(markers[:count], widths, strict=False):
        placed.append(_within(marker, QRectF(left, site.shelf.top(), width, site.shelf.height())))
        left += width
    return placed, markers[count:]


def _fill_slots(
    site: Site, stacks: Sequence[Stack], art_folder: Path
) -> tuple[list[Placed], list[Stack]]:
    """Stand slotted pieces on the printed slots, and return the other stacks as well."""
    placed: list[Placed] = []
    others = []
    for stack in stacks:
        free = site.slots[len(placed) :]
        if stack.slotted and stack.n <= len(free):
            placed += [_within(token_for(stack, 1, art_folder), slot) for slot in free[: stack.n]]
        else:
            others.append(stack)
    return placed, others


def _at_home(site: Site, tokens: list[Token], scales: Sequence[float]) -> list[Placed] | None:
    if not tokens:
        return []
    if site.shape != "line":
        return _flow(site.room, site.gather, tokens, scales)
    if len(tokens) > len(site.stops):
        return None
    return list(map(_within, tokens, _in_reading_order(site.stops[: len(tokens)])))


def _in_reading_order(stops: Sequence[QRectF]) -> list[QRectF]:
    """Stops along their line, so that pieces of a kind stand together."""
    xs, ys = [stop.x() for stop in stops], [stop.y() for stop in stops]
    return sorted(stops, key=QRectF.x if max(xs) - min(xs) > max(ys) - min(ys) else QRectF.y)


def _share_stops(site: Site, tokens: list[Token]) -> list[Placed]:
    """With every berth taken, split the space's cells as finely as it takes to show everything."""
    cells = site.stops or (QRectF(site.gather - QPointF(12, 12), site.gather + QPointF(12, 12)),)
    split = ceil((len(tokens) / len(cells)) ** 0.5)
    side = cells[0].width() / split
    parts = [
        QRectF(cell.x() + column * side, cell.y() + row * side, side, side)
        for cell in cells
        for row in range(split)
        for column in range(split)
    ]
    return list(map(_within, tokens, parts))


def _in_tray(berth: QRectF, tokens: list[Token]) -> tuple[list[Placed], QRectF]:
    inside = berth.adjusted(TRAY_MARGIN, TRAY_TITLE, -TRAY_MARGIN, -TRAY_MARGIN / 2)
    top = QPointF(inside.center().x(), inside.top())
    placed = _flow(Room.filling(inside), top, tokens, READABLE + LAST_RESORT) or []
    tray = QRectF(berth)
    bottom = max((each.box.bottom() for each in placed), default=inside.top())
    tray.setBottom(min(berth.bottom(), bottom + TRAY_MARGIN))
    return placed, tray


def _flow(
    room: Room, gather: QPointF, tokens: list[Token], scales: Sequence[float]
) -> list[Placed] | None:
    """Set tokens in rows as close to `gather` as the room allows, at the first scale that fits."""
    tops = [room.top + index * room.step for index in range(len(room.spans))]
    ground = sum(right - left for left, right in room.spans) * room.step
    covered = sum(token.width * token.height for token in tokens)
    total = sum(token.width for token in tokens if not token.is_marker)
    rows = max(1, ceil(total / ROW_WIDTH))
    fewest = (rows if total else 0) + tokens[0].is_marker
    ideal = gather.y() - 10.5 * fewest
    even = (total / rows + 14) * max(1, scales[0])
    tops.sort(key=lambda top: abs(top - ideal))
    # A few even rows look best, but a tight room needs every row filled.
    for scale in scales:
        if covered * scale * scale > ground:
            continue
        for widest, most_rows in ((even, fewest), (even, fewest + 1), (None, len(tokens))):
            for top in tops:
                found = list(islice(_rows(room, top, tokens, scale, widest), most_rows))
                if sum(len(row) for row, _, _ in found) == len(tokens):
                    return [p for row in found for p in _set_row(room, gather.x(), scale, *row)]
    return None


def _rows(
    room: Room, y: float, tokens: list[Token], scale: float, widest: float | None
) -> Iterator[tuple[list[Token], float, float]]:
    """Rows from `y` down with their tops and heights, until the tokens or the room run out."""
    row: list[Token] = []
    width = height = 0.0
    for token in tokens:
        across, down = (
            (token.width + token.is_marker) * scale,
            (token.height + token.is_marker) * scale,
        )
        left, right = room.span(y, max(height, down))
        tidy = widest is None or not row or token.is_marker
        tidy = tidy or (not row[-1].is_marker and width + across <= (widest or 0))
        if row and (width + across > right - left or not tidy):
            yield row, y, height
            row, y, width, height = [], y + height, 0, 0
            left, right = room.span(y, down)
        if across > right - left:
            return
        row.append(token)
        width, height = width + across, max(height, down)
    yield row, y, height


def _set_row(
    room: Room, middle: float, scale: float, row: list[Token], y: float, height: float
) -> Iterator[Placed]:
    left, right = room.span(y, height)
    width = sum(token.width + token.is_marker for token in row) * scale
    x = max(left, min(middle - width / 2, right - width))
    for token in row:
        across, down = token.width * scale, token.height * scale
        # Pieces stand on the row's floor; markers lie in its middle.
        top = y + (height - down) / (2 if token.is_marker else 1)
        yield Placed(token, QRectF(x, top, across, down))
        x += across + token.is_marker * scale
