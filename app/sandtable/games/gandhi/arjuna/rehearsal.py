"""Trying an Event on a copy of the position, to see what it would gain."""

from collections.abc import Sequence

from sandtable.coin.table_bots import middling, rehearse
from sandtable.coin.turn import ActionRun
from sandtable.core.decision import CHANCE, Decision
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.core.view import Choice
from sandtable.games.gandhi.arjuna import answering
from sandtable.games.gandhi.arjuna.appraisal import points
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.tables import tables
from sandtable.games.gandhi.turn import GandhiTurn

FORKS = ("branch", "effect")
"""The purposes of an Event's choices between effects, which no column can rank."""


def gain(context: ArjunaContext, card: str, side: str) -> float:
    """What the bot would gain by playing an Event now. At each fork it tries every way."""
    return _rehearse(context, context.position, card, side, (), explore=True)


def _rehearse(
    context: ArjunaContext,
    start: Position,
    card: str,
    side: str,
    given: Sequence[str],
    *,
    explore: bool,
) -> float:
    position, game = start.copy(), context.game
    turn = GandhiTurn(game, Table(game, position), context.faction, ActionRun("turn", ""))
    answers = list[str]()

    def answer_to(decision: Decision) -> str:
        if len(answers) < len(given):
            answer = given[len(answers)]
        elif decision.faction == CHANCE:
            answer = middling(decision)
        elif decision.purpose not in FORKS:
            inner = ArjunaContext(
                game, position, decision, answers, context.luck, context.start, context.appraiser
            )
            answer = answer_in_event(inner).option
        elif explore:
            answer = max(_ways(context, start, decision, answers).items(), key=lambda w: w[1])[0]
        else:
            # Later forks go as the one under trial, which keeps the search from multiplying.
            again = (option.id for option in decision.options if option.id in given)
            answer = next(again, decision.options[0].id)
        answers.append(answer)
        return answer

    rehearse(turn, card, side, answer_to)
    return context.appraiser.gain(start, position, turn.table.commands)


def _ways(
    context: ArjunaContext, start: Position, decision: Decision, given: Sequence[str]
) -> dict[str, float]:
    """The gain of the whole Event by each option at a fork."""
    _, card, side = decision.source.split(":")
    note = tables(context.game)[context.faction].events.get(card)
    noted = note.prefer.get(context.faction, []) if note else []
    options = [option for option in decision.options if option.id in noted] or decision.options
    return {
        option.id: _rehearse(context, start, card, side, (*given, option.id), explore=False)
        for option in options
    }


def answer_in_event(context: ArjunaContext) -> Choice:
    decision = context.decision
    if decision.purpose == "ineligible":
        return _bar_a_rival(context)
    if decision.purpose not in FORKS:
        return answering.answer(context)
    begun = next(i for i, answer in enumerate(context.answers) if answer.startswith("event:"))
    ways = _ways(context, context.start(), decision, context.answers[begun + 1 :])
    labels = {option.id: option.label for option in decision.options}
    best = max(ways, key=ways.__getitem__)
    working = tuple(
        f"“{labels[way]}” is worth {points(value)} to it." for way, value in ways.items()
    )
    why = "that helps it most" if len(ways) > 1 else "its instructions for this card say so"
    return Choice(best, f"Chooses “{labels[best]}”: {why}.", working)


def _bar_a_rival(context: ArjunaContext) -> Choice:
    rivals = [option for option in context.decision.options if option.id != context.faction]
    people = [option for option in rivals if not context.is_non_player(option.id)]
    option = context.break_tie(people or rivals)
    return Choice(
        option.id,
        f"Makes {context.game.names[option.id]} Ineligible: "
        f"it picks a rival at random{', people before bots' * bool(people)}.",
    )
