"""Whether to play the Event: the bot tries it on a copy, and asks its flowchart's questions."""

from collections.abc import Callable

from sandtable.coin.components import SHADED, UNSHADED
from sandtable.coin.deck import DECK
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import foresight
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.bots.outcome import Outcome
from sandtable.games.liberty.bots.questions import QUESTIONS
from sandtable.games.liberty.bots.rehearsal import play_out
from sandtable.games.liberty.bots.sight import Sight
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

_AT_EASE: dict[str, tuple[str, Callable[[Sight], object]]] = {
    BRITISH: (
        "Does it control 5 Cities",
        lambda sight: sum(sight.holder(city) == BRITISH for city in sight.game.cities) >= 5,
    ),
    PATRIOTS: ("Has it 25 pieces on the map", lambda sight: sight.total(PIECES_OF[PATRIOTS]) >= 25),
    FRENCH: ("Is France at war", lambda sight: allied(sight.position)),
    INDIANS: ("Has it 4 Villages", lambda sight: sight.total(VILLAGE) >= 4),
}
"""When a faction plays any effective Event on a roll of 5 or 6."""


def _reason(sight: Sight, outcome: Outcome) -> str:
    """Why the flowchart plays an Event that has this outcome, if it does."""
    if sight.asks("Is the Event Ineffective", flaw := outcome.flaw(), flaw):
        return ""
    for question in QUESTIONS[sight.faction]:
        if sight.asks(f"Is it one that {question.does}", question.matches(outcome)):
            return f"it {question.does}"
    wording, at_ease = _AT_EASE[sight.faction]
    if not sight.asks(wording, at_ease(sight)):
        return ""
    roll = sight.die("event")
    lucky = sight.asks("Is a die roll 5 or more", roll >= 5, str(roll))
    return f"it is effective, and a die rolled {roll}" if lucky else ""


def event(sight: Sight) -> Choice | None:
    card = sight.position.zones[DECK][0]
    instruction, texts = instruction_for(sight.faction, card), sight.game.deck[card].texts
    usual = SHADED if sight.faction not in ROYALISTS and SHADED in texts else UNSHADED  # 8.3.2
    sides = [side for side in instruction.sides or (usual,) if sight.offers(f"event:{side}")]
    if not sight.asks("Is the Event open to it, with something to change", sides):
        return None
    if sight.asks(
        "Has its symbol a sword", sight.game.deck[card].icons.get(sight.faction) == "sword"
    ):
        return None
    for side in sides:
        outcome = play_out(sight.game, sight.memory.branch(sight.faction, side), foresight.answer)
        if instruction.wording and not sight.asks(
            f"Can it follow its Event instruction ({instruction.wording})",
            instruction.needs(outcome),
        ):
            continue
        if reason := _reason(sight, outcome):
            return Choice(f"event:{side}", f"Event: {reason}", tuple(sight.working))
        break
    return None
