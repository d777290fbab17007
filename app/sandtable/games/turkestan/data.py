"""Reads the map, the units and the charts from resources/turkestan/board.json."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.core.board import Board, Space
from sandtable.files import corrections
from sandtable.files.locations import RESOURCES
from sandtable.files.validation import Form, parse

FOLDER = RESOURCES / "turkestan"
Number = Annotated[int, Field(ge=0, le=99)]


class Terrain(Form):
    sign: str
    cost: Number | None


class Place(Form):
    id: str
    name: str
    kind: Literal["fortress", "port", "base"]
    hex: str
    home: str
    vp: Number


class SubCommand(Form):
    id: str
    name: str
    group: Literal["russian", "khanate", "intervention"]
    units: dict[str, Number]
    min_index: Number = 0
    range: Number = 0


class UnitType(Form):
    name: str
    strength: Number
    move: Number
    regular: bool = False
    mounted: bool = False
    siege: bool = False


class Outfitting(Form):
    income: Number
    fortresses_per_op: Annotated[int, Field(ge=1)]
    costs: dict[str, Number]


class _Box(Form):
    rows: list[str]
    terrain: dict[str, Terrain]
    rivers: dict[str, list[str]]
    places: list[Place]
    route: list[str]
    sub_commands: list[SubCommand]
    unit_types: dict[str, UnitType]
    incidents: dict[str, Number]
    outfitting: dict[str, Outfitting]
    columns: list[str]
    results: list[list[Literal["AL", "AR", "NE", "EX", "DR", "DL", "DE"]]]


_box = corrections.read_data(
    "turkestan",
    corrections.local_edition("turkestan", ["board.json"]),
    "board.json",
    lambda data: parse(_Box, data),
)
PLACES = {place.hex: place for place in _box.places}
HEX_OF = {place.id: place.hex for place in _box.places}
FORTRESSES = tuple(at for at, place in PLACES.items() if place.kind == "fortress")
PRIZES = tuple(at for at, place in PLACES.items() if place.kind != "base")
"""The fortresses and ports: the places that can change hands."""
BASES = {place.home: at for at, place in PLACES.items() if place.kind == "base"}
ROUTE = tuple(_box.route)
SUBS = {sub.id: sub for sub in _box.sub_commands}
TYPES, INCIDENTS, OUTFITTING = _box.unit_types, _box.incidents, _box.outfitting
COLUMNS, RESULTS = _box.columns, _box.results
RIVER = {at: name for name, hexes in _box.rivers.items() for at in hexes}

_land = {terrain.sign: name for name, terrain in _box.terrain.items() if terrain.cost}
TERRAIN = {
    f"{column:02}{row:02}": _land[sign]
    for row, signs in enumerate(_box.rows, 1)
    for column, sign in enumerate(signs, 1)
    if sign in _land
}
COST = {at: 1 if at in RIVER else _box.terrain[kind].cost or 0 for at, kind in TERRAIN.items()}


def _around(at: str) -> tuple[str, ...]:
    """Hexes are flat-topped, and even columns lie half a hex further south."""
    column, row = int(at[:2]), int(at[2:])
    upper = row - column % 2
    near = [(column, row - 1), (column, row + 1)]
    near += [(column + side, upper + down) for side in (-1, 1) for down in (0, 1)]
    return tuple(sorted(name for c, r in near if (name := f"{c:02}{r:02}") in TERRAIN))


AROUND = {at: _around(at) for at in sorted(TERRAIN)}
NAME = {at: PLACES[at].name if at in PLACES else f"hex {at}" for at in AROUND}
BOARD = Board(Space(at, NAME[at], TERRAIN[at], near, COST[at]) for at, near in AROUND.items())
