"""The form of resources/turkestan/board.json: the map, the units and the charts."""

from typing import Annotated, Literal

from pydantic import Field

from sandtable.files.validation import Form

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


class TurkestanFile(Form):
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
