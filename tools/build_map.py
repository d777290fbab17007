"""Draw a game's map.jpg and map.json: `python tools/build_map.py gandhi`. See docs/maps.md."""

import argparse
import json
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QFontDatabase, QGuiApplication

from mapmaker import adjacency, cartouche, cityplan, rooms
from mapmaker.america import AMERICA
from mapmaker.budapest import BUDAPEST
from mapmaker.canvas import painting
from mapmaker.cityplan import CityPlan, CitySurvey
from mapmaker.design import Design
from mapmaker.engraving import engrave
from mapmaker.furniture import furnish
from mapmaker.india import INDIA
from mapmaker.survey import Survey
from mapmaker.wash import wash

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
DESIGNS: dict[str, Design | CityPlan] = {"gandhi": INDIA, "liberty": AMERICA, "budapest": BUDAPEST}
PIXELS_PER_UNIT = 3.6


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
    city = CitySurvey(design, board) if isinstance(design, CityPlan) else None
    survey = city or Survey(design, {space["id"]: space for space in board["spaces"]})
    if faults := city.faults() if city else adjacency.faults(survey):
        print(*faults, sep="\n", file=sys.stderr)
        if not arguments.force:
            return 1

    placed = cityplan.furnish(city) if city else furnish(survey)
    description = json.dumps(rooms.describe(survey, placed), separators=(",", ":"))
    (folder / "map.json").write_text(description + "\n", encoding="utf-8")

    width, height = design.size[0] + 2 * design.bleed, design.size[1]
    size = round(width * PIXELS_PER_UNIT), round(height * PIXELS_PER_UNIT)
    pixels = wash(survey, size, relief=city is None)
    with painting(pixels, survey.sheet) as painter:
        if city:
            cityplan.engrave(painter, city, placed, folder / "art")
        else:
            engrave(painter, survey, placed)
            cartouche.compass(painter, survey)
        cartouche.legend(painter, survey.design, folder / "art")
    Image.fromarray(pixels).convert("RGB").save(folder / "map.jpg", quality=86, optimize=True)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
