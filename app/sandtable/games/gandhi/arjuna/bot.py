"""The table bot: a plan for the turn, then a table or a trial for each Decision in it."""

from sandtable.coin.game import CoinGame
from sandtable.coin.table_bots import BotDice, StepMemo
from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.decision import DONE
from sandtable.core.step import Step
from sandtable.core.view import Choice, View
from sandtable.games.gandhi.arjuna import answering, planning, rehearsal
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.planning import TurnPlan


class Arjuna:
    """It remembers nothing that it could not work out again from a step's start and its luck,
    so its plan survives Undo and Open, and it can take over a turn that someone else began.
    """

    def __init__(self, game: CoinGame) -> None:
        self._game = game
        self._planned = StepMemo[TurnPlan]()
        self._replanned = BoundedCache[TurnPlan](size=32)

    def luck(self, view: View) -> BotDice:
        return BotDice(view.luck)

    def choose(self, view: View) -> Choice:
        decision = view.decision
        if len(decision.options) == 1 and decision.options[0].id == DONE:
            return Choice(DONE)
        context = ArjunaContext(
            self._game, view.position, decision, view.answers, self.luck(view), lambda: view.start
        )
        if decision.source.startswith("event:"):
            return rehearsal.answer_in_event(context)
        if decision.purpose == "turn":
            plan = planning.make_plan(context)
            if not view.answers:
                self._planned.keep(view, plan)
            return plan.opening
        if decision.purpose == "operation":
            return self._operation(context, self._plan(view))
        if decision.purpose == "special":
            return self._special(context, self._plan(view))
        return answering.answer(context)

    def _plan(self, view: View) -> TurnPlan:
        if plan := self._planned.get(view):
            return plan
        key = (view.luck, view.start.key())
        plan = self._replanned.get(key) or self._replanned.keep(key, self._replan(view))
        return self._planned.keep(view, plan)

    def _replan(self, view: View) -> TurnPlan:
        start = view.start
        decision = Step(self._game, start.copy()).decision
        assert decision is not None
        context = ArjunaContext(self._game, start, decision, (), self.luck(view), lambda: start)
        return planning.make_plan(context)

    def _operation(self, context: ArjunaContext, plan: TurnPlan) -> Choice:
        """The Operation after a Special Activity: the planned one, if it is still of use."""
        offered = [option.id for option in context.decision.options]
        planned = [plan.side.operation] if plan.side else []
        operation = planning.first_wanted(context, planned + offered)
        if operation is None:
            return Choice(
                offered[0], "Takes an Operation only because one must follow: none would help it."
            )
        if operation.id in planned:
            return Choice(operation.id)
        return Choice(
            operation.id,
            f"Chooses {operation.name}: it is the first Operation on its list that still helps.",
        )

    def _special(self, context: ArjunaContext, plan: TurnPlan) -> Choice:
        # Negotiate is only ever taken first, before the Operation can use up its space.
        offered = [o.id for o in context.decision.options if o.id not in (DONE, "sa:negotiate")]
        wishes = plan.side.then if plan.side else offered
        special = planning.first_wanted(context, [each for each in wishes if each in offered])
        if special is None:
            return Choice(DONE, "Uses no Special Activity: none on its list would help.")
        return Choice(
            special.id,
            f"Adds {special.name}: it is the first Special Activity on its list that helps.",
        )
