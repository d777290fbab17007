"""Whether to play the Event: the bot tries it on a copy, and asks its flowchart's questions."""

from collections.abc import Callable

from sandtable.coin.components import SHADED, UNSHADED
from sandtable.coin.deck import DECK
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import look_ahead
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.bots.outcome import EventOutcome
from sandtable.games.liberty.bots.questions import QUESTIONS
from sandtable.games.liberty.bots.rehearsal import play_out
from sandtable.games.liberty.components import (
    BRITISH,
    FRENCH,
    INDIANS,
    PATRIOTS,
    PIECES_OF,
    ROYALISTS,
    VILLAGE,
)
from sandtable.games.liberty.state import allied

AT_EASE: dict[str, tuple[str, Callable[[BotContext], object]]] = {
    BRITISH: (
        "Does it Control 5 or more Cities",
        lambda context: sum(context.holder(city) == BRITISH for city in context.game.cities) >= 5,
    ),
    PATRIOTS: (
        "Does it have 25 or more pieces on the map",
        lambda context: context.total(PIECES_OF[PATRIOTS]) >= 25,
    ),
    FRENCH: ("Is France at war", lambda context: allied(context.position)),
    INDIANS: ("Does it have 4 or more Villages", lambda context: context.total(VILLAGE) >= 4),
}
"""When a faction plays any effective Event on a roll of 5 or 6."""


def _reason(context: BotContext, outcome: EventOutcome) -> str:
    """Why the flowchart plays an Event that has this outcome, if it does."""
    if context.asks("Would the Event be useless to it", flaw := outcome.flaw(), flaw):
        return ""
    for question in QUESTIONS[context.faction]:
        if context.asks(f"Is it an Event that {question.does}", question.matches(outcome)):
            return f"it {question.does}"
    wording, at_ease = AT_EASE[context.faction]
    if not context.asks(wording, at_ease(context)):
        return ""
    roll = context.die("event")
    lucky = context.asks("Does it roll 5 or more", roll >= 5, str(roll))
    return f"it helps, and the bot needed 5 or more to play it and rolled {roll}" if lucky else ""


def event(context: BotContext) -> Choice | None:
    card = context.position.zones[DECK][0]
    instruction, texts = instruction_for(context.faction, card), context.game.deck[card].texts
    usual = SHADED if context.faction not in ROYALISTS and SHADED in texts else UNSHADED  # 8.3.2
    sides = [side for side in instruction.sides or (usual,) if context.offers(f"event:{side}")]
    if not context.asks("Can it play the Event, and would that change anything", sides):
        return None
    if context.asks(
        "Does the card tell it to ignore the Event (a sword under its symbol)",
        context.game.deck[card].icons.get(context.faction) == "sword",
    ):
        return None
    for side in sides:
        trial = context.memory.branch(context.faction, side)
        trial.start = lambda: context.position  # nothing has happened yet in this step
        outcome = play_out(context.game, trial, look_ahead.answer)
        if instruction.wording and not context.asks(
            f"Can it follow its instruction for this card ({instruction.wording})",
            instruction.needs(outcome),
        ):
            continue
        if reason := _reason(context, outcome):
            return Choice(f"event:{side}", f"Plays the Event: {reason}.", tuple(context.working))
        break
    return None
