"""The limited strikes: Skirmish, Partisans and War Path."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin import pieces
from sandtable.coin.activity import Activity, Part
from sandtable.coin.components import PieceGroup
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, has
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.liberty.components import (
    ACTIVE_MILITIA,
    BRITISH_CUBE,
    BRITISH_FORT,
    CASUALTIES,
    CONTINENTAL,
    FRENCH_REGULAR,
    HIDDEN_MILITIA,
    HIDDEN_WAR_PARTY,
    MILITIA,
    OTHER_SIDE_OF,
    PATRIOT_FORT,
    REBEL_UNIT,
    REGULAR,
    ROYALIST_UNIT,
    VILLAGE,
    WAR_PARTY,
)
from sandtable.games.liberty.house_rules import CLINTON_UNDERGROUND
from sandtable.games.liberty.turn import activate, leads


class SkirmishRule(NamedTuple):
    """Remove one target; or lose one's own piece to remove two, or an unguarded `base`."""

    id: str
    name: str
    own: PieceGroup
    targets: PieceGroup
    base: PieceGroup
    guards: PieceGroup
    leader: str = ""
    """Where he stands, a Militia goes too."""

    @property
    def from_hiding(self) -> bool:
        """Whether it is made by Underground units: one to remove one, two for anything more."""
        return self.own[0] in OTHER_SIDE_OF


_EXPOSED_REBEL = PieceGroup(
    "Rebellion cube or Active Militia",
    *CONTINENTAL,
    *FRENCH_REGULAR,
    *ACTIVE_MILITIA,
    plural="Rebellion cubes or Active Militia",
)
BRITISH_SKIRMISH = SkirmishRule(
    "sa:skirmish", "Skirmish", REGULAR, _EXPOSED_REBEL, PATRIOT_FORT, _EXPOSED_REBEL, "clinton"
)
PATRIOT_SKIRMISH = SkirmishRule(
    "sa:skirmish", "Skirmish", CONTINENTAL, BRITISH_CUBE, BRITISH_FORT, BRITISH_CUBE
)
FRENCH_SKIRMISH = PATRIOT_SKIRMISH._replace(own=FRENCH_REGULAR)
PARTISANS = SkirmishRule(
    "sa:partisans", "Partisans", HIDDEN_MILITIA, ROYALIST_UNIT, VILLAGE, WAR_PARTY
)
WAR_PATH = SkirmishRule(
    "sa:war_path", "War Path", HIDDEN_WAR_PARTY, REBEL_UNIT, PATRIOT_FORT, REBEL_UNIT, "brant"
)
_ONE = Option("one", "Remove one enemy")
_TWO = Option("two", "Remove two, lose one of yours")


def _extra_victims(turn: Turn, strike: SkirmishRule) -> PieceGroup:
    hidden_too = strike.leader != "clinton" or turn.game.house[CLINTON_UNDERGROUND]
    return MILITIA if hidden_too else ACTIVE_MILITIA


def _leader_strikes(turn: Turn, strike: SkirmishRule, space: Space) -> bool:
    if not (strike.leader and leads(turn, strike.leader, space)):
        return False
    return turn.count(space, _extra_victims(turn, strike)) > 0


def ways(turn: Turn, strike: SkirmishRule, space: Space) -> list[Option]:
    own, targets = turn.count(space, strike.own), turn.count(space, strike.targets)
    options = []
    if own and (targets or _leader_strikes(turn, strike, space)):
        options.append(_ONE)
    if own > strike.from_hiding:
        if targets > 1:
            options.append(_TWO)
        if turn.count(space, strike.base) and not turn.count(space, strike.guards):
            options.append(
                Option("base", f"Remove {strike.base.some(1)}, lose one", piece=strike.base[0])
            )
    return options


async def strike_in(turn: Turn, strike: SkirmishRule, space: Space) -> None:
    prompt = f"Choose what your {strike.name} removes {turn.game.at(space)}."
    way = (await turn.choose(prompt, ways(turn, strike, space), "strike", space)).id
    with_leader = _leader_strikes(turn, strike, space)
    if strike.from_hiding:
        activate(turn, space, strike.own, 1 if way == "one" else 2)
    if way == "base":
        turn.take(space, strike.base, 1, CASUALTIES)
    else:
        await pieces.remove(turn, strike.targets, 1 if way == "one" else 2, space, to=CASUALTIES)
    if with_leader and turn.count(space, _extra_victims(turn, strike)):
        turn.say(
            f"Because {turn.game.kinds[strike.leader].name} is there, a Militia is removed too.",
            space,
            "1.10",
        )
        await pieces.remove(turn, _extra_victims(turn, strike), 1, space)
    if way != "one":
        turn.take(space, (OTHER_SIDE_OF.get(strike.own[0], strike.own[0]),), 1, CASUALTIES)


def activity(
    strike: SkirmishRule,
    rule: str,
    summary: str,
    apart_from: tuple[str, ...],
    opening: Part | None = None,
    refused: Callable[[Turn], str] = lambda turn: "",
) -> Activity:
    must = f"have {strike.targets.some(1)} to remove, or {strike.base.some(1)} that you can remove"
    present = has(strike.own)
    return Activity(
        strike.id,
        strike.name,
        rule,
        summary,
        f"Choose a space for {strike.name}.",
        where=lambda turn: present & Where(must, lambda _, space: ways(turn, strike, space)),
        each=lambda turn, space: strike_in(turn, strike, space),
        terms=lambda turn: "Choose 1 space. It costs nothing.",
        most=lambda turn: 1,
        opening=opening,
        apart_from=apart_from,
        refused=refused,
    )
