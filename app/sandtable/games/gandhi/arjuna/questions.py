"""The questions that a bot's cards may ask, each about the whole position."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin.components import AVAILABLE
from sandtable.coin.where import SUPPORT, Where, has
from sandtable.games.gandhi.arjuna.sight import Sight
from sandtable.games.gandhi.components import (
    ACTIVE_GUERRILLA,
    ACTIVIST,
    ACTIVIST_OF,
    CUBE,
    GUERRILLA,
    JAIL,
    PIECES_OF,
    PROTEST,
    RAJ,
    TROOP,
    UNDERGROUND,
    UNREST,
)
from sandtable.games.gandhi.state import (
    CITY,
    NO_RAJ_CONTROL,
    NOT_RAILWAY,
    PROVINCE,
    RAILWAY,
    RAJ_CONTROL,
    exposed,
    in_crisis,
    protests_available,
)


class Question(NamedTuple):
    yes: str
    no: str
    """Each answer as a statement."""
    count: Callable[[Sight], int]
    """The answer is yes if this is above 0 or, with `rolls`, at least a die roll."""
    rolls: bool = False


def _spaces(where: Where) -> Callable[[Sight], int]:
    return lambda sight: len(sight.find(where))


def _total(sight: Sight, kinds: tuple[str, ...], where: Where = NOT_RAILWAY | RAILWAY) -> int:
    return sum(sight.count(space, kinds) for space in sight.find(where))


def _reserves(sight: Sight) -> int:
    own = ACTIVIST_OF.get(sight.faction, UNDERGROUND)
    return sight.position.count(AVAILABLE, own) + sight.position.count(JAIL, own)


def _ripe(sight: Sight) -> int:
    where = NOT_RAILWAY & has(PROTEST) & has(ACTIVIST_OF[sight.faction])
    free = sight.faction == "congress" and in_crisis(sight.position)
    return sum(sight.level(s) > -2 for s in sight.find(where if free else where & NO_RAJ_CONTROL))


_TWO_POPULATION = Where("have 2 Population", lambda _, space: space.value == 2)
_TARGET = has(CUBE) & Where("have a target", lambda position, s: exposed(position, s, RAJ))
_CROWD = ~has(PROTEST) & Where(
    "have more Activists than cubes", lambda p, s: p.count(s.id, ACTIVIST) > p.count(s.id, CUBE)
)
_MATCH = (~has(PROTEST) & has(ACTIVIST)) & Where(
    "have as many Activists as cubes", lambda p, s: p.count(s.id, ACTIVIST) >= p.count(s.id, CUBE)
)
_BAND = has(CUBE) & Where("have 3 Guerrillas", lambda p, s: p.count(s.id, GUERRILLA) >= 3)

QUESTIONS = {
    "always": Question("", "", lambda sight: 1),
    "crisis": Question(
        "India is in Crisis", "there is no Crisis", lambda sight: in_crisis(sight.position)
    ),
    "rival_near_victory": Question(
        "a rival is close to victory",
        "no rival is close to victory",
        lambda sight: len(sight.judge.near_victory),
    ),
    "big_province_lost": Question(
        "a 2-Population Province lacks Raj Control",
        "the Raj holds every 2-Population Province",
        _spaces(PROVINCE & _TWO_POPULATION & NO_RAJ_CONTROL),
    ),
    "die_within_troops": Question(
        "it has Troops Available",
        "it has too few Troops Available",
        lambda sight: sight.position.count(AVAILABLE, TROOP),
        rolls=True,
    ),
    "cubes_in_reserve": Question(
        "10 or more cubes are Available",
        "fewer than 10 cubes are Available",
        lambda sight: sight.position.count(AVAILABLE, CUBE) >= 10,
    ),
    "guerrillas_in_support": Question(
        "Guerrillas hide in a space with Support",
        "no Guerrilla hides in a space with Support",
        _spaces(SUPPORT & has(UNDERGROUND)),
    ),
    "troops_in_cities": Question(
        "more Troops are in Cities than in Provinces",
        "its Troops are mostly in Provinces",
        lambda sight: _total(sight, TROOP, CITY) > _total(sight, TROOP, PROVINCE),
    ),
    "die_within_targets": Question(
        "its cubes have targets", "its cubes have too few targets", _spaces(_TARGET), rolls=True
    ),
    "two_targets": Question(
        "its cubes have targets in 2 spaces",
        "its cubes have targets in fewer than 2 spaces",
        lambda sight: len(sight.find(_TARGET)) >= 2,
    ),
    "railways_threatened": Question(
        "adversaries stand on 2 Railways",
        "adversaries stand on fewer than 2 Railways",
        lambda sight: len(sight.find(RAILWAY & has(ACTIVIST | GUERRILLA))) >= 2,
    ),
    "cubes_at_protest": Question(
        "it has cubes at a Protest",
        "it has no cubes at a Protest",
        _spaces(has(PROTEST) & has(CUBE)),
    ),
    "cubes_at_every_protest": Question(
        "no Protest space lacks cubes",
        "a Protest space lacks cubes",
        lambda sight: not sight.finds(has(PROTEST) & ~has(CUBE)),
    ),
    "protest": Question("there is a Protest", "there is no Protest", _spaces(has(PROTEST))),
    "protest_under_control": Question(
        "a Protest is under Raj Control",
        "no Protest is under Raj Control",
        _spaces(has(PROTEST) & RAJ_CONTROL),
    ),
    "protest_available": Question(
        "a Protest is Available",
        "no Protest is Available",
        lambda sight: protests_available(sight.game, sight.position),
    ),
    "two_protests_available": Question(
        "2 or more Protests are Available",
        "fewer than 2 Protests are Available",
        lambda sight: protests_available(sight.game, sight.position) >= 2,
    ),
    "non_cooperation": Question(
        "a Protest is ripe for Non-Cooperation", "no Protest is ripe for Non-Cooperation", _ripe
    ),
    "non_cooperation_twice": Question(
        "2 Protests are ripe for Non-Cooperation",
        "fewer than 2 Protests are ripe for Non-Cooperation",
        lambda sight: _ripe(sight) >= 2,
    ),
    "die_within_reserves": Question(
        "it has pieces in reserve", "it has too few pieces in reserve", _reserves, rolls=True
    ),
    "reserves": Question(
        "it has 3 or more pieces in reserve",
        "it has fewer than 3 pieces in reserve",
        lambda sight: _reserves(sight) >= 3,
    ),
    "activists_exceed_cubes": Question(
        "Activists outnumber cubes in a quiet space",
        "Activists outnumber cubes in no quiet space",
        _spaces(_CROWD),
    ),
    "activists_match_cubes": Question(
        "Activists at least equal cubes in a space without a Protest",
        "Activists equal cubes in no space without a Protest",
        _spaces(_MATCH),
    ),
    "few_on_map": Question(
        "it has fewer than 8 pieces on the map",
        "it has 8 or more pieces on the map",
        lambda sight: _total(sight, PIECES_OF[sight.faction]) < 8,
    ),
    "six_guerrillas": Question(
        "6 or more Guerrillas are on the map",
        "fewer than 6 Guerrillas are on the map",
        lambda sight: _total(sight, GUERRILLA) >= 6,
    ),
    "quiet_cell": Question(
        "a Guerrilla hides where there is no Unrest",
        "no Guerrilla hides where there is no Unrest",
        _spaces(NOT_RAILWAY & has(UNDERGROUND) & ~has(UNREST)),
    ),
    "die_within_quiet_cells": Question(
        "Guerrillas hide where there is no Unrest",
        "too few Guerrillas hide where there is no Unrest",
        lambda sight: 2 * len(sight.find(NOT_RAILWAY & has(UNDERGROUND) & ~has(UNREST))),
        rolls=True,
    ),
    "exposed_guerrillas": Question(
        "a Guerrilla is Active", "no Guerrilla is Active", _spaces(has(ACTIVE_GUERRILLA))
    ),
    "band_near_cubes": Question(
        "3 Guerrillas share a space with cubes",
        "no 3 Guerrillas share a space with cubes",
        _spaces(_BAND),
    ),
}
