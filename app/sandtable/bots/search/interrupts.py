"""A chance to break in, such as a Brilliant Stroke, which takes effect only in a later step."""

from collections.abc import Callable
from statistics import fmean

from sandtable.bots.effort import Effort
from sandtable.bots.judge import judge_of, slope_at
from sandtable.bots.search.comparing import look_ahead_for
from sandtable.bots.search.finding import DRAFT_WORLDS, search, stand_in_for, unseeded
from sandtable.bots.search.script import Script, ScriptEntry, question_of
from sandtable.bots.search.world import World
from sandtable.core.decision import DONE
from sandtable.core.step import Step
from sandtable.core.view import Choice, PointInPlay, View

_MOST_DRAFTS, _MOST_WORLDS = 36, 4


def is_reflex(view: View) -> bool:
    """Such a chance comes on every card, so it is mostly left to the table bot."""
    return (
        view.decision.kind == "interrupt" and not view.game.secrets and bool(view.game.table_bot())
    )


def margin_at(view: View) -> float | None:
    """What breaking in must gain, in log-odds, if it is worth thinking about at all."""
    return view.game.interrupt_margin(view.position, view.decision.faction)


def answer_interrupt(
    view: View, effort: Effort, stop: Callable[[], bool] = lambda: False
) -> Choice:
    """It breaks in when the table bot would, and also when a short search shows a clear gain."""
    view, decision = unseeded(view), view.decision
    usual, margin = stand_in_for(view).choose(view), margin_at(view)
    if usual.option != DONE or margin is None:
        return usual
    offer = next(option for option in decision.options if option.id != DONE)
    question = question_of(decision)
    taken = World(view, 0, stand_in_for(view)).play((ScriptEntry(question, offer.id),)).end
    then = Step(view.game, taken.copy(), is_read=False).decision
    if then is None or then.faction != decision.faction or len(then.options) < 2:
        return usual  # it would be trumped, or there is nothing to plan
    budget = min(effort.positions or _MOST_DRAFTS, _MOST_DRAFTS)
    worlds = max(1, _MOST_WORLDS * budget // _MOST_DRAFTS)
    later = PointInPlay(taken, (), view.luck).view(view.game)
    best = search(later, Effort(budget, effort.seconds), stop=stop).finalists[0]
    without = _worth(view, (ScriptEntry(question, DONE),), worlds)
    if _worth(later, best.script, worlds) - without > margin * slope_at(without):
        return Choice(offer.id, "Breaks in now: that looks better than waiting for a later card.")
    return Choice(DONE)


def _worth(view: View, script: Script, worlds: int) -> float:
    """On average, once the others have replied."""
    judge, stand_in, found = judge_of(view.game, view.position), stand_in_for(view), []
    for number in range(DRAFT_WORLDS, DRAFT_WORLDS + worlds):
        world = World(view, number, stand_in)
        end = world.play(script).end
        for _ in world.replies(end, look_ahead_for(judge).replies):
            pass
        found.append(judge.worth(end, world.seat))
    return fmean(found)
