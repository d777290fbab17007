"""The questions that a bot's cards may ask, each about the whole position."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin.components import AVAILABLE
from sandtable.coin.where import SUPPORT, Where, has
from sandtable.games.gandhi.arjuna.context import ArjunaContext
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


class CardQuestion(NamedTuple):
    yes: str
    no: str
    """Each answer as a statement."""
    count: Callable[[ArjunaContext], int]
    """The answer is yes if this is above 0 or, with `rolls`, at least a die roll."""
    rolls: str = ""
    """What is counted, in words, if a die is rolled against it."""


def _spaces(where: Where) -> Callable[[ArjunaContext], int]:
    return lambda context: len(context.find(where))


def _total(
    context: ArjunaContext, kinds: tuple[str, ...], where: Where = NOT_RAILWAY | RAILWAY
) -> int:
    return sum(context.count(space, kinds) for space in context.find(where))


def _reserves(context: ArjunaContext) -> int:
    own = ACTIVIST_OF.get(context.faction, CUBE if context.faction == RAJ else UNDERGROUND)
    return context.position.count(AVAILABLE, own) + context.position.count(JAIL, own)


def _ripe(context: ArjunaContext) -> int:
    where = NOT_RAILWAY & has(PROTEST) & has(ACTIVIST_OF.get(context.faction, ACTIVIST))
    free = context.faction == "congress" and in_crisis(context.position)
    return sum(
        context.level(s) > -2 for s in context.find(where if free else where & NO_RAJ_CONTROL)
    )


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
    "always": CardQuestion("", "", lambda context: 1),
    "crisis": CardQuestion(
        "India is in Crisis", "there is no Crisis", lambda context: in_crisis(context.position)
    ),
    "rival_near_victory": CardQuestion(
        "a rival is close to victory",
        "no rival is close to victory",
        lambda context: len(context.appraiser.near_victory),
    ),
    "big_province_lost": CardQuestion(
        "a Province with 2 Population has no Raj Control",
        "the Raj Controls every Province with 2 Population",
        _spaces(PROVINCE & _TWO_POPULATION & NO_RAJ_CONTROL),
    ),
    "die_within_troops": CardQuestion(
        "it has Troops Available",
        "it has too few Troops Available",
        lambda context: context.position.count(AVAILABLE, TROOP),
        rolls="its Available Troops",
    ),
    "cubes_in_reserve": CardQuestion(
        "10 or more cubes are Available",
        "fewer than 10 cubes are Available",
        lambda context: context.position.count(AVAILABLE, CUBE) >= 10,
    ),
    "guerrillas_in_support": CardQuestion(
        "Guerrillas hide in a space with Support",
        "no Guerrilla hides in a space with Support",
        _spaces(SUPPORT & has(UNDERGROUND)),
    ),
    "troops_in_cities": CardQuestion(
        "more Troops are in Cities than in Provinces",
        "its Troops are mostly in Provinces",
        lambda context: _total(context, TROOP, CITY) > _total(context, TROOP, PROVINCE),
    ),
    "die_within_targets": CardQuestion(
        "its cubes have adversaries to Assault",
        "its cubes have too few adversaries to Assault",
        _spaces(_TARGET),
        rolls="the number of spaces that it can Assault",
    ),
    "two_targets": CardQuestion(
        "its cubes can Assault in 2 or more spaces",
        "its cubes can Assault in fewer than 2 spaces",
        lambda context: len(context.find(_TARGET)) >= 2,
    ),
    "railways_threatened": CardQuestion(
        "adversaries stand on 2 Railways",
        "adversaries stand on fewer than 2 Railways",
        lambda context: len(context.find(RAILWAY & has(ACTIVIST | GUERRILLA))) >= 2,
    ),
    "cubes_at_protest": CardQuestion(
        "it has cubes at a Protest",
        "it has no cubes at a Protest",
        _spaces(has(PROTEST) & has(CUBE)),
    ),
    "cubes_at_every_protest": CardQuestion(
        "every space with a Protest has cubes",
        "a space with a Protest has no cubes",
        lambda context: not context.finds(has(PROTEST) & ~has(CUBE)),
    ),
    "protest": CardQuestion("there is a Protest", "there is no Protest", _spaces(has(PROTEST))),
    "protest_under_control": CardQuestion(
        "a Protest is under Raj Control",
        "no Protest is under Raj Control",
        _spaces(has(PROTEST) & RAJ_CONTROL),
    ),
    "protest_available": CardQuestion(
        "a Protest is Available",
        "no Protest is Available",
        lambda context: protests_available(context.game, context.position),
    ),
    "two_protests_available": CardQuestion(
        "2 or more Protests are Available",
        "fewer than 2 Protests are Available",
        lambda context: protests_available(context.game, context.position) >= 2,
    ),
    "non_cooperation": CardQuestion(
        "Non-Cooperation could shift a space", "Non-Cooperation could shift no space", _ripe
    ),
    "non_cooperation_twice": CardQuestion(
        "Non-Cooperation could shift 2 or more spaces",
        "Non-Cooperation could shift fewer than 2 spaces",
        lambda context: _ripe(context) >= 2,
    ),
    "die_within_reserves": CardQuestion(
        "it has pieces Available or in Jail",
        "it has too few pieces Available or in Jail",
        _reserves,
        rolls="its pieces Available or in Jail",
    ),
    "reserves": CardQuestion(
        "it has 3 or more pieces Available or in Jail",
        "it has fewer than 3 pieces Available or in Jail",
        lambda context: _reserves(context) >= 3,
    ),
    "activists_exceed_cubes": CardQuestion(
        "Activists outnumber cubes in a space without a Protest",
        "Activists outnumber cubes in no space without a Protest",
        _spaces(_CROWD),
    ),
    "activists_match_cubes": CardQuestion(
        "Activists at least equal cubes in a space without a Protest",
        "Activists equal cubes in no space without a Protest",
        _spaces(_MATCH),
    ),
    "few_on_map": CardQuestion(
        "it has fewer than 8 pieces on the map",
        "it has 8 or more pieces on the map",
        lambda context: _total(context, PIECES_OF[context.faction]) < 8,
    ),
    "six_guerrillas": CardQuestion(
        "6 or more Guerrillas are on the map",
        "fewer than 6 Guerrillas are on the map",
        lambda context: _total(context, GUERRILLA) >= 6,
    ),
    "quiet_cell": CardQuestion(
        "a Guerrilla hides where there is no Unrest",
        "no Guerrilla hides where there is no Unrest",
        _spaces(NOT_RAILWAY & has(UNDERGROUND) & ~has(UNREST)),
    ),
    "die_within_quiet_cells": CardQuestion(
        "Guerrillas hide where there is no Unrest",
        "too few Guerrillas hide where there is no Unrest",
        lambda context: 2 * len(context.find(NOT_RAILWAY & has(UNDERGROUND) & ~has(UNREST))),
        rolls="twice the number of spaces with hidden Guerrillas and no Unrest",
    ),
    "exposed_guerrillas": CardQuestion(
        "a Guerrilla is Active", "no Guerrilla is Active", _spaces(has(ACTIVE_GUERRILLA))
    ),
    "band_near_cubes": CardQuestion(
        "3 Guerrillas share a space with cubes",
        "no space with cubes has 3 Guerrillas",
        _spaces(_BAND),
    ),
}
