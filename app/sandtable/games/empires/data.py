"""The nations, the 58 political options and the scripted war, read from resources/empires/."""

from typing import Any, Literal

from pydantic import Field

from sandtable.core.board import Board, Space
from sandtable.files import corrections
from sandtable.files.locations import RESOURCES
from sandtable.files.reading import parse_object, read_text
from sandtable.files.validation import Form, parse, resolve

FOLDER = RESOURCES / "empires"
FACTIONS = (
    "britain",
    "france",
    "free_france",
    "poland",
    "russia",
    "china_nationalist",
    "china_communist",
)
PARTISANS = "yugoslav_partisans"
Side = Literal["allies", "axis", "neutral"]
Expression = list[Any]
"""A word and its arguments, such as `["war", "russia", "germany"]`. `state.is_true` reads it."""


class Nation(Form):
    id: str
    name: str
    side: Side
    absent: bool = False


class Territory(Form):
    id: str
    name: str
    owner: str
    home: str = ""
    french_coast: bool = False
    vichy_zone: bool = False


class _World(Form):
    nations: list[Nation]
    territories: list[Territory]
    start_wars: list[tuple[str, str]]
    colonies: dict[str, int]
    """The highest roll on which each joins the Free French."""
    fleet: list[str] = Field(min_length=10, max_length=10)
    """A French ship's fate, by die roll."""
    pact: list[str]


class Condition(Form):
    test: Expression
    why_not: str


class Policy(Form):
    """One of the booklet's political options."""

    nation: str
    number: int
    name: str
    label: str
    kind: Literal["policy", "aid", "declaration", "attempt", "attack", "event"]
    uses: Literal["once", "once_a_turn", "per_turn_limit", "per_target", "unlimited"]
    text: str
    chance: int = 0
    """In 10, of moving US Entry by `shift`."""
    shift: int = 0
    when: Literal["first", "every", "success", "never"]
    cost: int = 0
    payer: Literal["", "host"] = ""
    conditions: list[str] = Field(default_factory=list)
    limits: dict[str, int] = Field(default_factory=dict)
    targets: list[str] = Field(default_factory=list)
    """A declaration that names none is against a neutral."""
    success: int = 0
    easier_if: Expression | None = None
    easier: int = 0
    effects: list[list[str]] = Field(default_factory=list)
    procedure: str = ""
    effort: int = 0
    effort_per_turn: int = 0
    earns_if: Expression | None = None
    readings: list[str] = Field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.nation}_{self.number}"


class _Booklet(Form):
    conditions: dict[str, Condition]
    options: list[Policy]


class News(Form):
    turn: int
    when: Literal["before", "after"]
    text: str
    reports: list[list[Any]]


class Wish(Form):
    """One line of a table bot's list."""

    option: str
    target: str = ""
    amount: int = 0
    when: Expression | None = None


class _History(Form):
    allowance: dict[str, int]
    french_ships: int
    par: int
    script: list[News]
    bots: dict[str, list[Wish]]


def _read_world(data: dict[str, Any]) -> _World:
    world = parse(_World, data)
    nations = [nation.id for nation in world.nations]
    for each in world.territories:
        each.owner = resolve(each.owner, nations, f"territories.{each.id}.owner", "nation")
    for name in (name for war in world.start_wars for name in war):
        resolve(name, nations, "start_wars", "nation")
    return world


WORLD = corrections.read_data(
    "empires", corrections.local_edition("empires", ["board.json"]), "board.json", _read_world
)
HISTORY = parse(_History, parse_object(read_text(FOLDER / "history.json")))
_BOOKLET = parse(_Booklet, parse_object(read_text(FOLDER / "options.json")))

NATIONS = {nation.id: nation for nation in WORLD.nations}
TERRITORIES = {territory.id: territory for territory in WORLD.territories}
CONDITIONS = _BOOKLET.conditions
POLICIES = {policy.id: policy for policy in _BOOKLET.options}
POLICIES_OF = {f: [each for each in POLICIES.values() if each.nation == f] for f in FACTIONS}
ROUTES = {(each.nation, to): each for each in POLICIES.values() for to in each.limits}
"""The aid option for each giver and recipient."""
BOARD = Board(
    [Space(each.id, each.name, "nation", ()) for each in WORLD.nations]
    + [Space(each.id, each.name, "territory", ()) for each in WORLD.territories]
)
NAMES = {space.id: space.name for space in BOARD.spaces} | {PARTISANS: "the Yugoslav partisans"}
