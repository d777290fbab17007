"""Turkestan's counters, command markers and the pictures of its legend, as SVG."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtGui import QPainterPath

from mapmaker.canvas import INK, PAPER
from mapmaker.hexsheet import GROUND, WATER
from mapmaker.lettering import SANS, Face
from sandtable.games.turkestan.odds import MEANING

_WHITE = "#fffaf0"
COMMANDS = {
    "caucasus": ("Ca", "#1d6b3a", _WHITE),
    "orenburg": ("Or", "#2350b5", _WHITE),
    "siberia": ("Si", "#f8f8f4", "#16301f"),
    "khiva": ("Kh", "#f2c21f", INK),
    "bokhara": ("Bo", "#ec7d1c", INK),
    "khokand": ("Ko", "#ee8fae", INK),
    "turkmen": ("Tu", "#77451f", _WHITE),
    "persia": ("Pe", "#8446b0", _WHITE),
    "afghanistan": ("Af", "#33363b", _WHITE),
    "british": ("Br", "#d0261f", _WHITE),
}
"""Each one's initials, colour and ink."""
_SQUARE = "M2 .5H32Q33.5 .5 33.5 2V32Q33.5 33.5 32 33.5H2Q.5 33.5 .5 32V2Q.5 .5 2 .5z"
_SHAPES = {
    "russian": _SQUARE,
    "khanate": "M9 .5H25Q33.5 .5 33.5 9V25Q33.5 33.5 25 33.5H9Q.5 33.5 .5 25V9Q.5 .5 9 .5z",
    "intervention": "M6 .5H28L33.5 6V28L28 33.5H6L.5 28V6z",
}
_SOLDIER = "M4 0h4v4H4zM3 4.6h6l.6 4.4H8.2L8 13H6.5L6 9.5 5.5 13H4L3.8 9H2.4zM10.2 0h1.3v10h-1.3z"
_HORSE = "M3 13C3 9 6 8 6.5 5.5L3 8 .5 6.2 4.5 1.8 5 0l1.5 1.2C11 1.5 12.5 6 12 13z"
_CANNON = "M0 5.5L12 .8l1 2.6L1.2 9zM5.5 6a3.5 3.5 0 1 1-.01 0zM4 9l1 1.8L0 13v-1.6z"
_TOWER = "M1 1h2.6v2h1.6V1h2.6v2h1.6V1H12v4.5h-1.2V13H8V9H5v4H2.2V5.5H1z"
_PICK = "M0 4Q6.5-2.5 13 4 9.5 2.5 7.4 2.6V13H5.6V2.6Q3.5 2.5 0 4z"
_STAR = "M6.5 0l2 4.2 4.5.5-3.4 3.1.9 4.6-4-2.3-4 2.3.9-4.6L0 4.7l4.5-.5z"
_HEX = "M33 17L25 31H9L1 17 9 3H25z"


def _text(words: str, size: float, x: float, y: float, ink: str) -> str:
    path, steps = Face(SANS, size).set(words, x, y), []
    kinds = QPainterPath.ElementType
    letters = {kinds.MoveToElement: "M", kinds.LineToElement: "L", kinds.CurveToElement: "C"}
    for point in map(path.elementAt, range(path.elementCount())):
        steps.append(f"{letters.get(point.type, ' ')}{point.x:.1f} {point.y:.1f}")
    return _fill("".join(steps), ink)


def _fill(path: str, colour: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{colour}"{more}/>'


def _edged(path: str, colour: str, edge: str = INK, width: float = 1) -> str:
    return _fill(path, colour, f' stroke="{edge}" stroke-width="{width}"')


def _disc(colour: str, edge: str = PAPER) -> str:
    return (
        f'<circle cx="17.5" cy="17.5" r="16.3" fill="{colour}" stroke="{edge}" stroke-width="1.6"/>'
    )


def _svg(*parts: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 35 35">\n{"".join(parts)}</svg>\n'


def _tile(shape: str, colour: str) -> str:
    shadow = _fill(shape, "#140d07", ' fill-opacity=".55" transform="translate(1.4 1.4)"')
    return shadow + _edged(shape, colour)


def _placed(path: str, ink: str, x: float, y: float, scale: float = 1) -> str:
    return _fill(path, ink, f' transform="translate({x} {y}) scale({scale})"')


def _counter(sub: dict[str, Any], kind: str, unit: dict[str, Any]) -> str:
    initials, colour, ink = COMMANDS[sub["id"]]
    figure = _HORSE if unit.get("mounted") else _CANNON if unit.get("siege") else _SOLDIER
    figure = {"garrison": _TOWER, "engineer": _PICK}.get(kind, figure)
    return (
        _tile(_SHAPES[sub["group"]], colour)
        + _text(initials, 11.5, 10.2, 9.6, ink)
        + _placed(figure, ink, 18, 2.8)
        + _text(str(unit["strength"]), 21, 13 if unit["move"] else 17, 24.6, ink)
        + (_text(str(unit["move"]), 11.5, 25, 27, ink) if unit["move"] else "")
    )


def _keys(board: dict[str, Any]) -> Iterator[tuple[str, str]]:
    orenburg = next(sub for sub in board["sub_commands"] if sub["id"] == "orenburg")
    top, steppe = _counter(orenburg, "", board["unit_types"]["infantry"]), GROUND["steppe"]
    yield "stack", top + _edged("M1 16H33V33H1z", "#11191c", PAPER) + _text("9", 20, 17, 25, _WHITE)
    yield "fortress", _edged("M3 3H32V32H3z", PAPER, "#b5563a", 5)
    yield (
        "port",
        '<circle cx="17" cy="17" r="14" fill="#f6edd5" stroke="#4f8bab" stroke-width="5"/>',
    )
    yield "base", _edged(_HEX, PAPER, "#6f6a5e", 3) + _fill("M9 23L17 9 25 23z", "#6f6a5e")
    yield "value", _disc(INK, "#d2ad63") + _text("3", 26, 17.5, 17.5, "#ffd978")
    dashes = ' stroke="#7a2f22" stroke-width="2.4" stroke-dasharray="5 3"'
    yield "route", _fill(_HEX, steppe) + _fill("M5 24L29 10", "none", dashes)
    yield "river", _fill(_HEX, steppe) + _edged("M5 24Q15 24 17 17T29 10", "none", WATER, 4)
    for kind in ("steppe", "oasis", "desert", "mountain"):
        yield kind, _fill(_HEX, GROUND[kind])
    for code in MEANING:
        yield code.lower(), _fill(_SQUARE, PAPER) + _text(code, 21, 17, 17, INK)


def drawings(board: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The name and text of each file."""
    for sub in board["sub_commands"]:
        for kind in sub["units"]:
            yield f"{sub['id']}_{kind}", _svg(_counter(sub, kind, board["unit_types"][kind]))
        initials, colour, ink = COMMANDS[sub["id"]]
        yield f"marker_{sub['id']}", _svg(_disc(colour), _text(initials, 19, 17.5, 17.5, ink))
    gold = "#f0cd6a"
    star = _placed(_STAR, gold, 9.2, 2, 1.2)
    yield "von_kaufmann", _svg(_tile(_SQUARE, "#173d28"), star, _text("vK", 16, 17, 25, _WHITE))
    for side, colour in (("russia", "#2f7546"), ("khanates", "#dd9136")):
        flag = _fill("M16.5 1H18V13H16.5z", PAPER) + _edged(
            "M18 2H31L27 6 31 10H18z", colour, PAPER, 0.7
        )
        yield f"taken_{side}", _svg(flag, _placed(_TOWER, "#c9694a", 5.5, 10.5, 1.85))
    for name, drawing in _keys(board):
        yield f"key_{name}", _svg(drawing)
