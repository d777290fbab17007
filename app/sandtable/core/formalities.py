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
    at_a_window = match.interactive and decision.faction not in match.programs
    if decision.purpose == PAYMENT:
        by_a_bot = match.history[match.cursor - 1].by == "bot"
        return not (by_a_bot and at_a_window and match.seats[decision.faction].who == HUMAN)
    if decision.purpose == INTERRUPT and at_a_window:
        return match.seats[decision.faction].who == HUMAN and decision.faction not in match.armed
    only_done = len(decision.options) == 1 and decision.options[0].id == DONE
    return only_done and at_a_window != (decision.purpose == END_TURN)
