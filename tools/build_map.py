"""Draw a game's map.jpg and map.json: `python tools/build_map.py gandhi`. See docs/maps.md."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from PySide6.QtGui import QFontDatabase, QGuiApplication, QPainter

from mapmaker import adjacency, atlas, cartouche, cityplan, counters, hexsheet, rooms, turkestan
from mapmaker.america import AMERICA
from mapmaker.atlas import Atlas, AtlasSurvey
from mapmaker.budapest import BUDAPEST
from mapmaker.canvas import painting
from mapmaker.cityplan import CityPlan, CitySurvey
from mapmaker.design import Design
from mapmaker.engraving import engrave
from mapmaker.furniture import furnish
from mapmaker.hexsheet import HexDesign
from mapmaker.india import INDIA
from mapmaker.survey import Survey
from mapmaker.wash import wash
from mapmaker.world import WORLD

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
DESIGNS = {
    "gandhi": INDIA,
    "liberty": AMERICA,
    "budapest": BUDAPEST,
    "empires": WORLD,
    "turkestan": turkestan.TURKESTAN,
}
PIXELS_PER_UNIT = 3.6
HEX_SHARPNESS = 0.85  # the hex map has no fine lines, and fewer pixels save memory


class Drawing(NamedTuple):
    survey: Survey
    faults: list[str]
    description: dict[str, Any]
    engrave: Callable[[QPainter], None]
    relief: bool = False
    engrave_night: Callable[[QPainter], None] | None = None


def _country(design: Design, board: dict[str, Any], art: Path) -> Drawing:
    survey = Survey(design, {space["id"]: space for space in board["spaces"]})
    placed = furnish(survey)

    def draw(painter: QPainter) -> None:
        engrave(painter, survey, placed)
        cartouche.compass(painter, survey)

    return Drawing(survey, adjacency.faults(survey), rooms.describe(survey, placed), draw, True)


def _city(plan: CityPlan, board: dict[str, Any], art: Path) -> Drawing:
    survey = CitySurvey(plan, board)
    placed = cityplan.furnish(survey)
    draw = partial(cityplan.engrave, survey=survey, placed=placed, art=art)
    description = cityplan.describe(survey, placed)
    return Drawing(survey, survey.faults(), description, draw, False, partial(draw, night=True))


def _world(design: Atlas, board: dict[str, Any], art: Path) -> Drawing:
    survey = AtlasSurvey(design, board)
    draw = partial(atlas.engrave, survey=survey)
    return Drawing(survey, survey.faults(), atlas.describe(survey), draw)


_DRAUGHTSMEN = {Design: _country, CityPlan: _city, Atlas: _world}


def _picture_size(design: Design | CityPlan | Atlas | HexDesign) -> tuple[int, int]:
    width, height = design.size[0] + 2 * design.bleed, design.size[1]
    return round(width * PIXELS_PER_UNIT), round(height * PIXELS_PER_UNIT)


def _save(
    folder: Path, description: dict[str, Any], picture: Image.Image, name: str = "map"
) -> None:
    text = json.dumps(description, separators=(",", ":"))
    (folder / "map.json").write_text(text + "\n", encoding="utf-8")
    picture.convert("RGB").save(folder / f"{name}.jpg", quality=86, optimize=True)


def _hexes(design: HexDesign, board: dict[str, Any], folder: Path) -> None:
    """Hexes are drawn from the grid that gives their adjacency, so that needs no check."""
    width, height = (round(side * HEX_SHARPNESS) for side in _picture_size(design))
    pixels = turkestan.paint(design, board, (width, height))
    _save(folder, hexsheet.describe(design, board), Image.fromarray(pixels))
    for name, svg in (*turkestan.tracks(board), *counters.drawings(board)):
        (folder / "art" / f"{name}.svg").write_text(svg, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=DESIGNS)
    parser.add_argument("--force", action="store_true", help="draw even if adjacency is wrong")
    arguments = parser.parse_args()
    folder, design = RESOURCES / arguments.game, DESIGNS[arguments.game]
    board = json.loads((folder / "board.json").read_text(encoding="utf-8"))

    QGuiApplication(["build_map", "-platform", "offscreen"])
    for font in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(font))
    if isinstance(design, HexDesign):
        _hexes(design, board, folder)
        return 0
    drawing = _DRAUGHTSMEN[type(design)](design, board, folder / "art")
    if drawing.faults:
        print(*drawing.faults, sep="\n", file=sys.stderr)
        if not arguments.force:
            return 1

    ground = wash(drawing.survey, _picture_size(design), relief=drawing.relief)
    for name, draw in (("map", drawing.engrave), ("map_night", drawing.engrave_night)):
        if draw:
            with painting(pixels := ground.copy(), drawing.survey.sheet) as painter:
                draw(painter)
                cartouche.legend(painter, drawing.survey.design, folder / "art")
            _save(folder, drawing.description, Image.fromarray(pixels), name)
    return 1 if drawing.faults else 0


if __name__ == "__main__":
    sys.exit(main())
