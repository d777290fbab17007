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
    wording: str
    """Without its question mark."""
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
_BAND = has(CUBE) & Where("have 3 Guerrillas", lambda p, s: p.count(s.id, GUERRILLA) >= 3)

QUESTIONS = {
    "always": Question("", lambda sight: 1),
    "crisis": Question("Is India in Crisis", lambda sight: in_crisis(sight.position)),
    "rival_near_victory": Question(
        "Is a rival close to victory", lambda sight: len(sight.judge.near_victory)
    ),
    "big_province_lost": Question(
        "Is a 2-Population Province without Raj Control",
        _spaces(PROVINCE & _TWO_POPULATION & NO_RAJ_CONTROL),
    ),
    "die_within_troops": Question(
        "Is a die roll at most the Available Troops",
        lambda sight: sight.position.count(AVAILABLE, TROOP),
        rolls=True,
    ),
    "cubes_in_reserve": Question(
        "Are 10 or more cubes Available", lambda sight: sight.position.count(AVAILABLE, CUBE) >= 10
    ),
    "guerrillas_in_support": Question(
        "Is an Underground Guerrilla in a space with Support", _spaces(SUPPORT & has(UNDERGROUND))
    ),
    "troops_in_cities": Question(
        "Are more Troops in Cities than in Provinces",
        lambda sight: _total(sight, TROOP, CITY) > _total(sight, TROOP, PROVINCE),
    ),
    "die_within_targets": Question(
        "Is a die roll at most the spaces where cubes could Assault", _spaces(_TARGET), rolls=True
    ),
    "two_targets": Question(
        "Could cubes Assault in 2 spaces", lambda sight: len(sight.find(_TARGET)) >= 2
    ),
    "railways_threatened": Question(
        "Do adversaries stand on 2 Railways",
        lambda sight: len(sight.find(RAILWAY & has(ACTIVIST | GUERRILLA))) >= 2,
    ),
    "cubes_at_protest": Question(
        "Does a Protest space have cubes", _spaces(has(PROTEST) & has(CUBE))
    ),
    "protest": Question("Is there a Protest", _spaces(has(PROTEST))),
    "protest_under_control": Question(
        "Is a Protest under Raj Control", _spaces(has(PROTEST) & RAJ_CONTROL)
    ),
    "protest_available": Question(
        "Is a Protest Available", lambda sight: protests_available(sight.position)
    ),
    "non_cooperation": Question("Could Non-Cooperation shift a space", _ripe),
    "non_cooperation_twice": Question(
        "Could Non-Cooperation shift 2 spaces", lambda sight: _ripe(sight) >= 2
    ),
    "die_within_reserves": Question(
        "Is a die roll at most its pieces Available and in Jail", _reserves, rolls=True
    ),
    "reserves": Question(
        "Are 3 of its pieces Available or in Jail", lambda sight: _reserves(sight) >= 3
    ),
    "activists_exceed_cubes": Question(
        "Do Activists exceed cubes in a space without a Protest", _spaces(_CROWD)
    ),
    "few_on_map": Question(
        "Has it fewer than 8 pieces on the map",
        lambda sight: _total(sight, PIECES_OF[sight.faction]) < 8,
    ),
    "six_guerrillas": Question(
        "Are 6 Guerrillas on the map", lambda sight: _total(sight, GUERRILLA) >= 6
    ),
    "quiet_cell": Question(
        "Is an Underground Guerrilla in a space without Unrest",
        _spaces(NOT_RAILWAY & has(UNDERGROUND) & ~has(UNREST)),
    ),
    "die_within_quiet_cells": Question(
        "Is a die roll at most twice the spaces with an Underground Guerrilla and no Unrest",
        lambda sight: 2 * len(sight.find(NOT_RAILWAY & has(UNDERGROUND) & ~has(UNREST))),
        rolls=True,
    ),
    "exposed_guerrillas": Question("Is a Guerrilla Active", _spaces(has(ACTIVE_GUERRILLA))),
    "band_near_cubes": Question("Do 3 Guerrillas share a space with cubes", _spaces(_BAND)),
}
