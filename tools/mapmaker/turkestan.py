"""The map of Turkestan, from the Caspian to Khokand, with its legend and combat table."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtGui import QFont, QPainter, QTransform

from mapmaker import hexsheet
from mapmaker.canvas import BRASS, INK, PAPER, colour, painting, pen, trace
from mapmaker.hexsheet import GROUND, WATER, HexDesign, centre, hexagon, letter, point
from mapmaker.lettering import SANS, SERIF, Face
from sandtable.games.turkestan.odds import MEANING

TURKESTAN = HexDesign(
    "TURKESTAN",
    "The Great Game, 1864–1887",
    regions=(
        ("UST URT", 7, 3.3),
        ("KARA KUM", 9.6, 8.3),
        ("KIZIL KUM", 15.3, 5.3),
        ("PERSIA", 6, 13.3),
        ("AFGHANISTAN", 16.4, 13.3),
        ("HINDU KUSH", 20.8, 11.7),
        ("PAMIRS", 22.8, 9.7),
    ),
    waters=(
        ("Caspian\nSea", 2.95, 8.7),
        ("Aral\nSea", 11, 1.9),
        ("Amu Darya", 13.5, 6.35),
        ("Syr Darya", 15, 1.75),
        ("Zeravshan", 16.9, 7.2),
        ("Murghab", 15, 11.9),
    ),
    halts={"0709": "Kizil Arvat", "1010": "Askabad", "1509": "Charjui"},
)
_REGION = Face(SERIF, 17, spacing=0.3)
_WATER = Face(SERIF, 12.5, QFont.Weight.DemiBold, italic=True)
_SEA = Face(SERIF, 18, QFont.Weight.DemiBold, italic=True)
_SMALL = Face(SANS, 10.5, QFont.Weight.DemiBold)
_KEY = Face(SANS, 9.8, QFont.Weight.DemiBold)
_MARGIN, _LEGEND_TOP = "#1b2326", 710


def paint(design: HexDesign, board: dict[str, Any], size: tuple[int, int]) -> NDArray[np.uint8]:
    width, height = design.size
    sheet = shapely.box(-design.bleed, 0, width + design.bleed, height)
    terrain, random = hexsheet.terrain_of(board), Random(1864)
    land = {at: kind for at, kind in terrain.items() if kind != "sea"}
    field, places = hexsheet.union(terrain), {place["hex"]: place for place in board["places"]}
    pixels = hexsheet.wash(terrain, sheet, size)
    with painting(pixels, sheet) as painter:
        for at, kind in land.items():
            if at not in places:
                hexsheet.signs(painter, kind, *centre(at), random)
        for hexes in board["rivers"].values():
            course = [centre(at) for at in hexes]
            mouths = (centre(at) for at in terrain if at not in land)
            mouth = min(mouths, key=lambda sea: np.hypot(*np.subtract(sea, course[-1])))
            if np.hypot(*np.subtract(mouth, course[-1])) < hexsheet.HEIGHT + 1:
                course.append(mouth)
            hexsheet.river(painter, course, random)
        hexsheet.seas(painter, [at for at in terrain if at not in land], field, random)
        painter.fillPath(trace(sheet.difference(field)), colour(_MARGIN))
        painter.strokePath(trace(field), pen(BRASS, 1.4))
        hexsheet.grid(painter, land)
        hexsheet.survey_line(painter, [centre(at) for at in board["route"]])
        for text, *where in design.regions:
            letter(painter, _REGION.set(text, *point(*where)), "#6b4a26", 0.75)
        for text, *where in design.waters:
            if "Sea" in text:
                painter.fillPath(_SEA.set(text, *point(*where)), colour("#e4f1ee"))
            else:
                letter(painter, _WATER.set(text, *point(*where)), "#245a78", 0.9)
        for at, name in design.halts.items():
            x, y = centre(at)
            painter.fillPath(trace(shapely.Point(x, y).buffer(2.6)), colour(INK))
            letter(painter, Face(SANS, 10).set(name, x, y + 11))
        for at, place in places.items():
            hexsheet.place(painter, place["kind"], *centre(at))
        for at, place in places.items():
            letter(painter, hexsheet.place_name(place["name"], at))
            if place["vp"]:
                _value(painter, str(place["vp"]), centre(at)[0] - 27, centre(at)[1] + 5)
        _legend(painter, design, board, random)
    return pixels


def _value(painter: QPainter, text: str, x: float, y: float) -> None:
    disc = trace(shapely.Point(x, y).buffer(8))
    painter.fillPath(disc, colour(INK))
    painter.strokePath(disc, pen(BRASS, 0.8))
    painter.fillPath(Face(SANS, 13.5).set(text, x, y), colour("#ffd978"))


def _legend(painter: QPainter, design: HexDesign, board: dict[str, Any], random: Random) -> None:
    panel = trace(shapely.box(9, _LEGEND_TOP, design.size[0] - 9, design.size[1] - 4))
    painter.fillPath(panel, colour("#f3e9cf"))
    painter.strokePath(panel, pen(BRASS, 1.4))
    ink, y = colour(INK), _LEGEND_TOP + 29
    painter.fillPath(Face(SERIF, 19, spacing=0.05).set(design.title, 85, y + 4), ink)
    painter.fillPath(Face(SERIF, 11.5, italic=True).set(design.subtitle, 85, y + 26), ink)
    costs = {kind: terrain["cost"] for kind, terrain in board["terrain"].items() if terrain["cost"]}
    notes = {kind: f"{cost} MP" for kind, cost in costs.items()} | {
        "river": "1 MP",
        "railway": "route",
        "fortress": "doubles",
        "port": "supply",
        "base": "no attack",
    }
    for number, (kind, note) in enumerate(notes.items()):
        x = 190 + 53 * number
        painter.fillPath(trace(hexagon(x, y, 24)), colour(GROUND.get(kind, GROUND["steppe"])))
        if kind in costs:
            hexsheet.signs(painter, kind, x, y, random)
        elif kind == "river":
            hexsheet.river(painter, [(x - 19, y + 9), (x + 19, y - 9)], random)
        elif kind == "railway":
            hexsheet.survey_line(painter, [(x - 20, y + 10), (x + 20, y - 10)])
        else:
            painter.save()
            painter.setTransform(QTransform(0.8, 0, 0, 0.8, x, y + 3), combine=True)
            hexsheet.place(painter, kind, 0, 0)
            painter.restore()
        painter.fillPath(_SMALL.set(kind.title(), x, y + 33), ink)
        painter.fillPath(_SMALL.set(note, x, y + 46), ink)
    table = [["Die", *board["columns"]]]
    table += [[str(die), *row] for die, row in enumerate(board["results"], 1)]
    for row, cells in enumerate(table):
        for column, cell in enumerate(cells):
            tint = {"A": "#9c2f22", "D": "#2c6234", "N": WATER}.get(cell[0], INK) if row else INK
            text = _SMALL.set(cell, 660 + 24 * column, _LEGEND_TOP + 9 + 11.4 * row)
            painter.fillPath(text, colour(tint))
    for row, (code, meaning) in enumerate(MEANING.items()):
        for text, x in ((code, 826), (meaning, 843)):
            line = _KEY.set(text, x, _LEGEND_TOP + 9 + 11.4 * row, centred=False)
            painter.fillPath(line, ink)


def tracks(board: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """For each hex of the railway, the name and text of an SVG of its track once built."""
    route = board["route"]
    for before, at in zip([route[0], *route], route, strict=False):
        x, y = np.subtract(centre(before), centre(at)).round(1)
        # A track runs back to the hex before, and stops at the walls of a place.
        places = {place["hex"] for place in board["places"]}
        start, end = (0.45 * (at in places), 1 - 0.45 * (before in places))
        d = f"M{x * start:.1f} {y * start:.1f}L{x * end:.1f} {y * end:.1f}"
        yield (
            f"track_{at}",
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -52 104 104">\n'
            f'<path d="{d}" stroke="{INK}" stroke-width="5" stroke-linecap="round"/>'
            f'<path d="{d}" stroke="{PAPER}" stroke-width="2.4" stroke-dasharray="5 5"/></svg>\n',
        )
