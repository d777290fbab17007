"""Which Decisions a match answers by itself, without stopping to ask."""

from typing import TYPE_CHECKING

from sandtable.core.decision import CHANCE, DONE, END_TURN, INTERRUPT, PAYMENT, Decision
from sandtable.core.seats import HUMAN

if TYPE_CHECKING:
    from sandtable.core.match import Match


def left_to_the_seed(match: "Match", decision: Decision) -> bool:
    """A roll or a draw, unless people are using real dice and cards."""
    return decision.faction == CHANCE and not match.manual_chance


def is_formality(match: "Match", decision: Decision) -> bool:
    """Whether `done` is given without asking.

    People at a window confirm the end of each turn, and are spared other Decisions that offer
    only `done`. For a program it is the other way round. People are also spared each chance to
    interrupt, unless they have armed their card. A person at a window is asked to pay only for
    what a bot has chosen.
    """
    if decision.purpose == PAYMENT:
        by_a_bot = match.history[match.cursor - 1].by == "bot"
        return not (by_a_bot and match.interactive and match.seats[decision.faction].who == HUMAN)
    if decision.purpose == INTERRUPT and match.interactive:
        return match.seats[decision.faction].who == HUMAN and decision.faction not in match.armed
    only_done = len(decision.options) == 1 and decision.options[0].id == DONE
    return only_done and match.interactive != (decision.purpose == END_TURN)
