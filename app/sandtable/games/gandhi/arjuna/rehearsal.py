"""Trying an Event on a copy of the position, to see what it would gain."""

from collections.abc import Sequence

from sandtable.coin.table_bots import middling, rehearse
from sandtable.coin.turn import Run
from sandtable.core.decision import CHANCE, Decision
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.core.view import Choice
from sandtable.games.gandhi.arjuna import answering
from sandtable.games.gandhi.arjuna.sight import Sight
from sandtable.games.gandhi.arjuna.tables import tables
from sandtable.games.gandhi.arjuna.worth import points
from sandtable.games.gandhi.turn import GandhiTurn

FORKS = ("branch", "effect")
"""The purposes of an Event's choices between effects, which no column can rank."""


def gain(sight: Sight, card: str, side: str) -> float:
    """What the bot would gain by playing an Event now. At each fork it tries every way."""
    return _rehearse(sight, sight.position, card, side, (), explore=True)


def _rehearse(
    sight: Sight, start: Position, card: str, side: str, given: Sequence[str], *, explore: bool
) -> float:
    position, game = start.copy(), sight.game
    turn = GandhiTurn(game, Table(game, position), sight.faction, Run("turn", ""))
    answers = list[str]()

    def answer_to(decision: Decision) -> str:
        if len(answers) < len(given):
            answer = given[len(answers)]
        elif decision.faction == CHANCE:
            answer = middling(decision)
        elif decision.purpose not in FORKS:
            inner = Sight(game, position, decision, answers, sight.luck, sight.start)
            inner.judge = sight.judge
            answer = answer_in_event(inner).option
        elif explore:
            answer = max(_ways(sight, start, decision, answers).items(), key=lambda w: w[1])[0]
        else:
            # Later forks go as the one under trial, which keeps the search from multiplying.
            again = (option.id for option in decision.options if option.id in given)
            answer = next(again, decision.options[0].id)
        answers.append(answer)
        return answer

    rehearse(turn, card, side, answer_to)
    return sight.judge.gain(start, position)


def _ways(
    sight: Sight, start: Position, decision: Decision, given: Sequence[str]
) -> dict[str, float]:
    """The gain of the whole Event by each option at a fork."""
    _, card, side = decision.source.split(":")
    note = tables(sight.game)[sight.faction].events.get(card)
    noted = note.prefer.get(sight.faction, []) if note else []
    options = [option for option in decision.options if option.id in noted] or decision.options
    return {
        option.id: _rehearse(sight, start, card, side, (*given, option.id), explore=False)
        for option in options
    }


def answer_in_event(sight: Sight) -> Choice:
    decision = sight.decision
    if decision.purpose == "ineligible":
        return _bar_a_rival(sight)
    if decision.purpose not in FORKS:
        return answering.answer(sight)
    begun = next(i for i, answer in enumerate(sight.answers) if answer.startswith("event:"))
    ways = _ways(sight, sight.start(), decision, sight.answers[begun + 1 :])
    labels = {option.id: option.label for option in decision.options}
    best = max(ways, key=ways.__getitem__)
    working = tuple(f"{labels[way]}: {points(value)}." for way, value in ways.items())
    why = "gains the most" if len(ways) > 1 else "as the card's note says"
    return Choice(best, f"{labels[best]}: {why}", working)


def _bar_a_rival(sight: Sight) -> Choice:
    rivals = [option for option in sight.decision.options if option.id != sight.faction]
    people = [option for option in rivals if not sight.is_non_player(option.id)]
    option = sight.break_tie(people or rivals)
    return Choice(option.id, f"{option.label}: {'a person first, then ' * bool(people)}at random")
