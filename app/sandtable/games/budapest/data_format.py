"""The form of resources/budapest/board.json: the city, the units and the cards."""

from typing import Annotated, Any, Literal

from pydantic import Field

from sandtable.core.board import Board, Space
from sandtable.files.validation import Form, parse, resolve

Number = Annotated[int, Field(ge=0, le=99)]
Icon = Literal["ambush", "barricade", "counterattack", "medic", "radio", "reinforce"]
Order = Literal["move", "recon", "probe", "assault", "clear", "garrison", "rally", "arrest"]


class Round(Form):
    round: int
    date: str
    time: str
    night: bool
    headline_stack: int


class Sector(Form):
    id: str
    name: str
    division: str


class _Place(Form):
    id: str
    name: str
    sector: str
    lon: float
    lat: float


class District(_Place):
    number: str
    objective: str | None = None
    flee_cost: Number
    adjacent: list[str]


class Staging(_Place):
    enters: list[str]


class Insurgent(Form):
    id: str
    name: str
    armed: bool
    mobile: bool
    icon: Icon
    count: Number


class Civilian(Form):
    id: str
    value: Number
    count: Number


class RebelCard(Form):
    id: str
    icon: Icon
    ops: Annotated[int, Field(ge=1, le=9)]
    count: Number


class TacticsCard(Form):
    id: str
    name: str
    options: list[Order]
    probe_day: Number
    probe_night: Number
    assault: Number


class HeadlineCondition(Form):
    count: Literal["active_regiments", "active_garrisons", "pacified", "killed", "arrested"]
    at_least: Number
    among: list[str] = Field(default_factory=list)


class Headline(Form):
    id: str
    title: str
    stack: int
    condition: HeadlineCondition
    penalty: dict[Literal["morale", "prestige", "readiness", "momentum"], int]
    civilian: str
    history: str = ""


class Values(Form):
    regiment_steps: Number
    insurgent_steps: Number
    attack_base_cost: Number
    attack_max_attackers: Number
    ambush_cost: Number
    barricade_cost: Number
    broadcast_cost: Number
    broadcast_momentum: Number
    defy_cost: Number
    heal_cost: Number
    flee_limit_day: Number
    flee_limit_night: Number
    momentum_per_regiment: Number


class BotValues(Form):
    tactics_day: list[str]
    tactics_night: list[str]
    option_weights: dict[Order, int]
    second_card_score: int
    attack_readiness: int


class _SovietUnit(Form):
    id: Literal["regiment", "garrison"]
    name: str
    count: Number
    per_sector: int = 0


class BudapestFile(Form):
    game: str
    title: str
    note: str
    rounds: Annotated[list[Round], Field(min_length=1)]
    sectors: list[Sector]
    districts: list[District]
    bridges: Any
    staging_areas: list[Staging]
    insurgents: list[Insurgent]
    civilians: list[Civilian]
    soviet_units: list[_SovietUnit]
    markers: Any
    revolutionary_deck: list[RebelCard]
    tactics_cards: list[TacticsCard]
    headlines: list[Headline]
    values: Values
    table_bot: BotValues


def read_board(data: dict[str, Any]) -> tuple[BudapestFile, Board]:
    form = parse(BudapestFile, data)
    districts, sectors = [d.id for d in form.districts], [sector.id for sector in form.sectors]
    places: list[District | Staging] = [*form.districts, *form.staging_areas]
    for place in places:
        place.sector = resolve(place.sector, sectors, f"{place.id}.sector", "sector")
        near = place.adjacent if isinstance(place, District) else place.enters
        near[:] = [resolve(other, districts, place.id, "district") for other in near]
    for headline in form.headlines:
        among, where = headline.condition.among, f"headlines.{headline.id}"
        among[:] = [resolve(other, districts, where, "district") for other in among]
        headline.civilian = resolve(headline.civilian, districts, where, "district")
    spaces = [
        Space(
            d.id,
            d.name,
            "district",
            (*d.adjacent, *(area.id for area in form.staging_areas if d.id in area.enters)),
            d.flee_cost,
            traits=frozenset([d.sector, *["objective"] * bool(d.objective)]),
        )
        for d in form.districts
    ]
    spaces += [
        Space(a.id, a.name, "staging", tuple(a.enters), traits=frozenset([a.sector]))
        for a in form.staging_areas
    ]
    return form, Board(spaces)
