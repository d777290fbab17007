"""The table bot of all four factions."""

from sandtable.coin.game import CoinGame
from sandtable.coin.table_bots import BotDice, StepMemo
from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.chance import ROLLS
from sandtable.core.decision import CHANCE, DONE, END_TURN, INTERRUPT, Decision
from sandtable.core.position import Position
from sandtable.core.step import Step
from sandtable.core.view import Choice, View
from sandtable.games.liberty.bots import look_ahead, turns
from sandtable.games.liberty.bots.answering import Procedure
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.memory import StepMemory

_WHOLE_TURN: dict[str, Procedure] = {
    "turn": turns.open_turn,
    "operation": turns.command_after_special,
    "special": turns.special_after_command,
    INTERRUPT: turns.interrupt,
    "trump": turns.interrupt,
    "stroke": turns.brilliant_stroke,
    END_TURN: lambda context: Choice(DONE),
}
_PLANS_AT = ("turn", "operation", "select", "stroke")
"""The purposes at which it may draw up a whole Command, which is worth not doing twice."""


class NonPlayers:
    """Its memory follows from a step's start, luck and answers, and is rebuilt from them at need.

    So its plan survives Undo and Open, and it can take over a turn that someone else began.
    """

    def __init__(self, game: CoinGame) -> None:
        self._game = game
        self._memo = StepMemo[StepMemory]()
        self._rechosen = BoundedCache[tuple[str, StepMemory]](size=256)

    def luck(self, view: View) -> BotDice:
        return BotDice(view.luck)

    def choose(self, view: View) -> Choice:
        memory = self._recall(view)
        memory.start = lambda: view.start  # an earlier view no longer holds
        choice = self._choose(view.position, view.decision, memory)
        memory.note(view.decision, choice.option)
        self._memo.keep(view, memory)
        option, reason, working = choice
        return Choice(option, str(reason), working) if reason else choice

    def follow(self, view: View, option: str) -> None:
        memory = self._recall(view)
        memory.overrule(view.decision)
        memory.note(view.decision, option)
        self._memo.keep(view, memory)

    def _choose(self, position: Position, decision: Decision, memory: StepMemory) -> Choice:
        context = BotContext(self._game, position, decision, memory)
        return _WHOLE_TURN.get(decision.purpose, look_ahead.answer)(context)

    def _recall(self, view: View) -> StepMemory:
        """The memory as it was left, if its last answer was taken, brought up to date."""
        memory, answers = self._memo.get(view), list(view.answers)
        self._memo.forget()  # a fault from here on must not leave half a memory behind
        if memory and memory.answers == answers:
            return memory
        if not memory or memory.answers != answers[: len(memory.answers)]:
            memory = StepMemory(self.luck(view), lambda: view.start)
        if missed := answers[len(memory.answers) :]:
            dice = view.position.tracks[ROLLS] - view.start.tracks[ROLLS]
            if len(missed) > dice - memory.dice:
                memory = self._catch_up(view, memory)
            memory.answers, memory.dice = answers, dice
        return memory

    def _catch_up(self, view: View, memory: StepMemory) -> StepMemory:
        """Go through the answers that it has missed, choosing as it would have at each."""
        start = view.start
        step, opening = Step(self._game, start.copy(), memory.answers), (view.luck, start.key())
        for answer in view.answers[len(memory.answers) :]:
            decision = step.decision
            assert decision is not None
            if decision.faction == CHANCE:
                memory.answers.append(answer)
            else:
                key = (opening, *memory.answers) if decision.purpose in _PLANS_AT else None
                if key and (page := self._rechosen.get(key)):
                    own, memory = page[0], page[1].copy()
                else:
                    memory.start = lambda: start
                    own = self._choose(step.position, decision, memory).option
                    if key:
                        self._rechosen.keep(key, (own, memory.copy()))
                if own != answer:
                    memory.overrule(decision)
                memory.note(decision, answer)
            if len(memory.answers) < len(view.answers):
                step.answer(answer)
        return memory
