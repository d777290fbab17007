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

from mapmaker import adjacency, atlas, cartouche, cityplan, rooms
from mapmaker.america import AMERICA
from mapmaker.atlas import Atlas, AtlasSurvey
from mapmaker.budapest import BUDAPEST
from mapmaker.canvas import painting
from mapmaker.cityplan import CityPlan, CitySurvey
from mapmaker.design import Design
from mapmaker.engraving import engrave
from mapmaker.furniture import furnish
from mapmaker.india import INDIA
from mapmaker.survey import Survey
from mapmaker.wash import wash
from mapmaker.world import WORLD

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
DESIGNS = {"gandhi": INDIA, "liberty": AMERICA, "budapest": BUDAPEST, "empires": WORLD}
PIXELS_PER_UNIT = 3.6


class Drawing(NamedTuple):
    survey: Survey
    faults: list[str]
    description: dict[str, Any]
    engrave: Callable[[QPainter], None]
    relief: bool = False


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
    return Drawing(survey, survey.faults(), rooms.describe(survey, placed), draw)


def _world(design: Atlas, board: dict[str, Any], art: Path) -> Drawing:
    survey = AtlasSurvey(design, board)
    draw = partial(atlas.engrave, survey=survey)
    return Drawing(survey, survey.faults(), atlas.describe(survey), draw)


_DRAUGHTSMEN = {Design: _country, CityPlan: _city, Atlas: _world}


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
    drawing = _DRAUGHTSMEN[type(design)](design, board, folder / "art")
    if drawing.faults:
        print(*drawing.faults, sep="\n", file=sys.stderr)
        if not arguments.force:
            return 1

    description = json.dumps(drawing.description, separators=(",", ":"))
    (folder / "map.json").write_text(description + "\n", encoding="utf-8")
    width, height = design.size[0] + 2 * design.bleed, design.size[1]
    size = round(width * PIXELS_PER_UNIT), round(height * PIXELS_PER_UNIT)
    pixels = wash(drawing.survey, size, relief=drawing.relief)
    with painting(pixels, drawing.survey.sheet) as painter:
        drawing.engrave(painter)
        cartouche.legend(painter, drawing.survey.design, folder / "art")
    Image.fromarray(pixels).convert("RGB").save(folder / "map.jpg", quality=86, optimize=True)
    return 1 if drawing.faults else 0


if __name__ == "__main__":
    sys.exit(main())
