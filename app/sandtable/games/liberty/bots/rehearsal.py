"""Playing an Event out on a copy of the position, to see what comes of it."""

from sandtable.coin.deck import DECK
from sandtable.coin.game import CoinGame
from sandtable.coin.table_bots import middling, rehearse
from sandtable.coin.turn import ActionRun
from sandtable.core.board import Space
from sandtable.core.decision import CHANCE, DONE, Decision
from sandtable.core.table import Table
from sandtable.games.liberty.bots import battles
from sandtable.games.liberty.bots.answering import Procedure
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.memory import StepMemory
from sandtable.games.liberty.bots.outcome import EventOutcome, Fight
from sandtable.games.liberty.components import CASUALTIES, CUBE, FORT, enemies_of
from sandtable.games.liberty.turn import LibertyTurn

_STRUCK = "struck "
"""Starts the note of a kind that became a Casualty outside a Battle."""


class _Rehearsal(LibertyTurn):
    """What comes of Winning the Day does not count as the Event's doing (8.4 to 8.7)."""

    def announce(self, title: str = "") -> None:
        self.notes.add(self.run.source)

    def move(self, src: str, dst: str, kind: str, n: int = 1, becomes: str = "") -> None:
        super().move(src, dst, kind, n, becomes)
        if dst == CASUALTIES and self.run.source != "op:battle" and kind in (*CUBE, *FORT):
            self.notes.add(_STRUCK + kind)

    def shift(self, space: Space, toward: int, levels: int = 1) -> None:
        if self.run.source != "win_the_day":
            super().shift(space, toward, levels)


def play_out(game: CoinGame, memory: StepMemory, procedure: Procedure) -> EventOutcome:
    """Play the Event that `memory` has begun: its answers so far, and then the procedure's.

    The answers so far must not include a Battle. The dice are middling.
    """
    before = memory.start()
    position, card = before.copy(), before.zones[DECK][0]
    opening = next(n for n, answer in enumerate(memory.answers) if answer.startswith("event:"))
    side, given = memory.answers[opening].removeprefix("event:"), memory.answers[:opening:-1]
    turn = _Rehearsal(game, Table(game, position), memory.executor, ActionRun("turn", ""))
    turn.table.worked_out += memory.worked_out
    memory.worked_out = turn.table.worked_out
    outcome = EventOutcome(
        turn.game, turn.faction, card, side, before, position, turn.table.commands, turn.notes
    )

    def answer_to(decision: Decision) -> str:
        if given:
            return given.pop()
        context = BotContext(game, position, decision, memory)
        if decision.faction == CHANCE:
            answer = middling(decision)
        elif decision.source == "win_the_day":
            answer = DONE if context.offers(DONE) else decision.options[0].id
        else:
            answer = procedure(context).option
        if answer == "fight":
            outcome.battles.append(Fight(context.faction, battles.promising(context, context.here)))
        memory.note(decision, answer)
        return answer

    rehearse(turn, card, side, answer_to)
    outcome.marches = bool(memory.plan and memory.plan.orders)
    outcome.struck = any(_STRUCK + kind in turn.notes for kind in enemies_of(turn.faction))
    return outcome
