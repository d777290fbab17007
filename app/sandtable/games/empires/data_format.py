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
    """A headline. It comes once, on the first turn from `turn` to `until` that allows it."""

    id: str = ""
    """Data version 1 has none: each of its items always comes on its own turn."""
    turn: int
    until: int = 0
    when: Literal["before", "after"]
    needs: Expression | None = None
    chance: int = 10
    """In 10, of coming on any turn before the last."""
    american: bool = False
    """Whether it is news from America, of which one item is drawn each turn."""
    major: bool = False
    art: str = "guns"
    headline: str = ""
    text: str
    history: str = ""
    reports: list[list[Any]]


class Factor(Form):
    """Something that changes the odds in the battles that name it."""

    name: str
    test: Expression
    bonus: int
    option: str = ""
    """The option that brings it about, if one does."""


class Battle(Form):
    id: str
    turn: int
    name: str
    army: str
    """The nation that fights it, or the partisans."""
    scorer: str = ""
    """Who gets the points, if the army is not one of the seven."""
    place: str
    needs: Expression | None = None
    chance: int = 10
    """In 10, of being fought at all."""
    base: int
    step: int
    """The resources that add 1 to the roll that wins."""
    points: int
    factors: list[str]
    prize: str = ""
    """What else a win brings about."""
    reports: list[list[Any]] = Field(default_factory=list)


class BotPriority(Form):
    """One line of a table bot's list."""

    option: str
    target: str = ""
    amount: int = 0
    when: Expression | None = None
    why: str = "It is next on the bot's list."


class HistoryFile(Form):
    allowance: dict[str, int]
    french_ships: int
    par: int
    pace: list[int] = Field(default_factory=list)
    """The total at the start of each turn, and at the end, in a game that just reaches par."""
    us_pace: list[int] = Field(default_factory=list)
    """The same for US Entry, as long as the United States can be neutral."""
    points: dict[str, int] = Field(default_factory=dict)
    """What an option scores, in place of all the points that options.json gives it."""
    script: list[News]
    factors: dict[str, Factor] = Field(default_factory=dict)
    battles: list[Battle] = Field(default_factory=list)
    """Data version 1 has none, and scores for aid instead."""
    bots: dict[str, list[BotPriority]]


def read_world(data: dict[str, Any]) -> WorldFile:
    world = parse(WorldFile, data)
    nations = [nation.id for nation in world.nations]
    for each in world.territories:
        each.owner = resolve(each.owner, nations, f"territories.{each.id}.owner", "nation")
    for name in (name for war in world.start_wars for name in war):
        resolve(name, nations, "start_wars", "nation")
    return world
