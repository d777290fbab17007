"""The form of the files in resources/empires/: the nations, the options and the scripted war."""

from typing import Any, Literal

from pydantic import Field

from sandtable.files.validation import Form, parse, resolve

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


class WorldFile(Form):
    nations: list[Nation]
    territories: list[Territory]
    start_wars: list[tuple[str, str]]
    colonies: dict[str, int]
    """The highest roll on which each joins the Free French."""
    fleet: list[str] = Field(min_length=10, max_length=10)
    """A French ship's fate, by die roll."""
    pact: list[str]


class PolicyCondition(Form):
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
    outcome: str = ""
    """What the log says when it takes effect, where that is not `text`."""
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


class OptionsFile(Form):
    conditions: dict[str, PolicyCondition]
    options: list[Policy]


class News(Form):
    turn: int
    when: Literal["before", "after"]
    text: str
    reports: list[list[Any]]


class BotPriority(Form):
    """One line of a table bot's list."""

    option: str
    target: str = ""
    amount: int = 0
    when: Expression | None = None


class HistoryFile(Form):
    allowance: dict[str, int]
    french_ships: int
    par: int
    script: list[News]
    bots: dict[str, list[BotPriority]]


def read_world(data: dict[str, Any]) -> WorldFile:
    world = parse(WorldFile, data)
    nations = [nation.id for nation in world.nations]
    for each in world.territories:
        each.owner = resolve(each.owner, nations, f"territories.{each.id}.owner", "nation")
    for name in (name for war in world.start_wars for name in war):
        resolve(name, nations, "start_wars", "nation")
    return world
