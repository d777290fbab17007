"""Where to shift Support and Opposition, whether bought (8.4.5, 8.5.9) or given (8.3.6)."""

from sandtable.coin.game import UNLIMITED
from sandtable.coin.priorities import fewest, most
from sandtable.core.board import Space
from sandtable.core.view import Choice
from sandtable.games.liberty.actions.swaying import COMMITTEES, REWARD_LOYALTY, Sway
from sandtable.games.liberty.bots.measures import (
    Line,
    Ranks,
    fact,
    lead_at,
    opposition_at,
    ranks,
    support_at,
)
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.components import BRITISH, ROYALISTS
from sandtable.games.liberty.turn import leads

_WINTER_LEVELS = 2
_LEVELS_BY_EVENT = {"21": 2, "41": 2}
"""The Events that shift a chosen space by more than one level."""


def _moved(level: int, toward: int, levels: int) -> int:
    return min(toward, level + levels) if toward > level else max(toward, level - levels)


def levels_bought(sight: Sight, sway: Sway, space: Space, funds: int) -> int:
    """How far some Resources would shift a space, once its markers have been paid off."""
    funds -= sight.count(space, sway.markers)
    if funds < 0 or not sight.meets(space, sway.where):
        return 0
    gift = sway is REWARD_LOYALTY and leads(sight, "gage", space)
    return min(funds + gift, abs(sway.toward - sight.level(space)))


def purchases(sway: Sway, funds: int, most_levels: int = UNLIMITED) -> Ranks:
    def levels(sight: Sight, space: Space) -> int:
        return min(most_levels, levels_bought(sight, sway, space, funds))

    def change(sight: Sight, space: Space) -> int:
        old = sight.level(space)
        new = _moved(old, sway.toward, levels(sight, space))
        return abs(lead_at(sight, space, new) - lead_at(sight, space, old))

    return ranks(
        fewest(fact("markers to remove", lambda sight, s: sight.count(s, sway.markers))),
        most(fact("change in Support and Opposition", change), "largest"),
        only=(fact("a shift that it can pay for", levels),),
    )


def support_phase(sight: Sight) -> Choice:
    sway = REWARD_LOYALTY if sight.faction == BRITISH else COMMITTEES
    return sight.choose_space(f"{sway.name} in", purchases(sway, sight.purse(), _WINTER_LEVELS))


def _after(sight: Sight, space: Space) -> int:
    decision = sight.decision
    assert decision.toward is not None
    by_event = _LEVELS_BY_EVENT.get(sight.event, 1) if decision.source.startswith("event:") else 1
    levels = UNLIMITED if decision.purpose == "set" else by_event
    return _moved(sight.level(space), decision.toward, levels)


def _support_gained(sight: Sight, space: Space) -> int:
    old, new = sight.level(space), _after(sight, space)
    return support_at(sight, space, new) - support_at(sight, space, old)


def _opposition_gained(sight: Sight, space: Space) -> int:
    return opposition_at(space, _after(sight, space)) - opposition_at(space, sight.level(space))


def _harmless(sight: Sight, space: Space) -> bool:
    gain = _support_gained(sight, space) - _opposition_gained(sight, space)
    return gain >= 0 if sight.faction in ROYALISTS else gain <= 0


_FOR_ROYALISTS = (
    most(fact("gain in Support", _support_gained), "highest"),
    most(fact("loss in Opposition", lambda sight, s: -_opposition_gained(sight, s)), "highest"),
)
_FOR_REBELS = (
    most(fact("gain in Opposition", _opposition_gained), "highest"),
    most(fact("loss in Support", lambda sight, s: -_support_gained(sight, s)), "highest"),
)
_HARMLESS = fact("no gain for the enemy", _harmless)


def shift(sight: Sight, first: tuple[Line, ...] = ()) -> Choice:
    order = _FOR_ROYALISTS if sight.faction in ROYALISTS else _FOR_REBELS
    return sight.choose_space("Shift", ranks(*first, *order, only=(_HARMLESS,)))
