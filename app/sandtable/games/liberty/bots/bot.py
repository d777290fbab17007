"""The table bot of all four factions."""

from sandtable.coin.game import CoinGame
from sandtable.coin.table_bots import Luck, StepMemo
from sandtable.core.chance import ROLLS
from sandtable.core.decision import CHANCE, DONE, END_TURN, INTERRUPT, Decision
from sandtable.core.position import Position
from sandtable.core.step import Step
from sandtable.core.view import Choice, View
from sandtable.games.liberty.bots import answering, turns
from sandtable.games.liberty.bots.answering import Procedure
from sandtable.games.liberty.bots.memory import Memory
from sandtable.games.liberty.bots.sight import Sight

_WHOLE_TURN: dict[str, Procedure] = {
    "turn": turns.open_turn,
    "operation": turns.command_after_special,
    "special": turns.special_after_command,
    INTERRUPT: turns.interrupt,
    "trump": turns.interrupt,
    "stroke": turns.brilliant_stroke,
    END_TURN: lambda sight: Choice(DONE),
}


class NonPlayers:
    """Its memory follows from a step's start, luck and answers, and is rebuilt from them at need.

    So its plan survives Undo and Open, and it can take over a turn that someone else began.
    """

    def __init__(self, game: CoinGame) -> None:
        self._game = game
        self._memo = StepMemo[tuple[Memory, int]]()

    def luck(self, view: View) -> Luck:
        return Luck(view.luck)

    def choose(self, view: View) -> Choice:
        memory = self._recall(view) or self._replay(view)
        memory.start = lambda: view.start  # an earlier view no longer holds
        self._memo.forget()  # a fault while choosing must not leave half a memory behind
        choice = self._choose(view.position, view.decision, memory)
        memory.note(view.decision, choice.option)
        self._memo.keep(view, (memory, view.position.tracks[ROLLS]))
        return choice

    def _choose(self, position: Position, decision: Decision, memory: Memory) -> Choice:
        sight = Sight(self._game, position, decision, memory)
        return _WHOLE_TURN.get(decision.purpose, answering.answer)(sight)

    def _recall(self, view: View) -> Memory | None:
        """The memory as it was left, if its last answer was taken and only dice have followed."""
        if not view.answers or (kept := self._memo.get(view)) is None:
            return None
        memory, rolls = kept
        known, dice = len(memory.answers), view.position.tracks[ROLLS] - rolls
        if len(view.answers) != known + dice or list(view.answers[:known]) != memory.answers:
            return None
        memory.answers += view.answers[known:]
        return memory

    def _replay(self, view: View) -> Memory:
        memory = Memory(self.luck(view), lambda: view.start)
        if not view.answers:
            return memory
        step = Step(self._game, view.start.copy())
        for answer in view.answers:
            decision = step.decision
            assert decision is not None
            if decision.faction == CHANCE:
                memory.answers.append(answer)
            else:
                if self._choose(step.position, decision, memory).option != answer:
                    memory.overrule(decision)
                memory.note(decision, answer)
            step.answer(answer)
        return memory
