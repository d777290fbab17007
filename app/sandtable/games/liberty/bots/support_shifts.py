"""Where to shift Support and Opposition, whether bought (8.4.5, 8.5.9) or given (8.3.6)."""

from functools import cache

from sandtable.coin.game import UNLIMITED
from sandtable.coin.priorities import fewest, most
from sandtable.core.board import Space
from sandtable.core.view import Choice
from sandtable.games.liberty.actions.support_shifts import COMMITTEES, REWARD_LOYALTY, SupportShift
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.measures import (
    Line,
    Ranks,
    fact,
    lead_at,
    opposition_at,
    ranks,
    support_at,
)
from sandtable.games.liberty.components import BRITISH, ROYALISTS
from sandtable.games.liberty.turn import leads

_WINTER_LEVELS = 2
_LEVELS_BY_EVENT = {"21": 2, "41": 2}
"""The Events that shift a chosen space by more than one level."""


def _moved(level: int, toward: int, levels: int) -> int:
    return min(toward, level + levels) if toward > level else max(toward, level - levels)


def levels_bought(context: BotContext, sway: SupportShift, space: Space, funds: int) -> int:
    """How far some Resources would shift a space, once its markers have been paid off."""
    funds -= context.count(space, sway.markers)
    if funds < 0 or not context.meets(space, sway.where):
        return 0
    gift = sway is REWARD_LOYALTY and leads(context, "gage", space)
    return min(funds + gift, abs(sway.toward - context.level(space)))


@cache
def purchases(sway: SupportShift, funds: int, most_levels: int = UNLIMITED) -> Ranks:
    def levels(context: BotContext, space: Space) -> int:
        return min(most_levels, levels_bought(context, sway, space, funds))

    def change(context: BotContext, space: Space) -> int:
        old = context.level(space)
        new = _moved(old, sway.toward, levels(context, space))
        return abs(lead_at(context, space, new) - lead_at(context, space, old))

    return ranks(
        fewest(
            fact("it has {}markers to remove", lambda context, s: context.count(s, sway.markers))
        ),
        most(fact("it gives {}change in Support and Opposition", change), "largest"),
        only=(fact("the bot can pay to shift it", levels),),
    )


def support_phase(context: BotContext) -> Choice:
    sway = REWARD_LOYALTY if context.faction == BRITISH else COMMITTEES
    return context.choose_space(
        f"Pays for {sway.name} in", purchases(sway, context.purse(), _WINTER_LEVELS)
    )


def _after(context: BotContext, space: Space) -> int:
    decision = context.decision
    assert decision.toward is not None
    by_event = _LEVELS_BY_EVENT.get(context.event, 1) if decision.source.startswith("event:") else 1
    levels = UNLIMITED if decision.purpose == "set" else by_event
    return _moved(context.level(space), decision.toward, levels)


def _support_gained(context: BotContext, space: Space) -> int:
    old, new = context.level(space), _after(context, space)
    return support_at(context, space, new) - support_at(context, space, old)


def _opposition_gained(context: BotContext, space: Space) -> int:
    return opposition_at(space, _after(context, space)) - opposition_at(space, context.level(space))


def _harmless(context: BotContext, space: Space) -> bool:
    gain = _support_gained(context, space) - _opposition_gained(context, space)
    return gain >= 0 if context.faction in ROYALISTS else gain <= 0


_FOR_ROYALISTS = (
    most(fact("it gives {}gain in Support", _support_gained), "highest"),
    most(
        fact("it gives {}fall in Opposition", lambda context, s: -_opposition_gained(context, s)),
        "highest",
    ),
)
_FOR_REBELS = (
    most(fact("it gives {}gain in Opposition", _opposition_gained), "highest"),
    most(
        fact("it gives {}fall in Support", lambda context, s: -_support_gained(context, s)),
        "highest",
    ),
)
_HARMLESS = fact("the enemy gains nothing there", _harmless)


def for_free(faction: str, first: tuple[Line, ...]) -> Ranks:
    """Where a faction wants a shift that an Event or a victory gives it."""
    order = _FOR_ROYALISTS if faction in ROYALISTS else _FOR_REBELS
    return ranks(*first, *order, only=(_HARMLESS,))
