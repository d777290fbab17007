"""A suggested turn, ready to be drawn on the map and played."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.search.bot import is_reflex
from sandtable.bots.search.planning import Plan, stand_in_for, think, unseeded
from sandtable.core.commands import Move
from sandtable.core.decision import DONE
from sandtable.core.log import Line, merged, seen_by
from sandtable.core.view import View


class Hint(NamedTuple):
    """It goes as far as the end of the turn, or the first roll or reply."""

    title: str
    reason: str
    answers: tuple[str, ...]
    """What a person at the window would answer. They are left to confirm the end of the turn."""
    moves: tuple[Move, ...]
    spaces: tuple[str, ...]
    """Those that it selects or changes, in order."""
    lines: tuple[Line, ...]
    """What the log would say."""
    complete: bool
    """False if the turn goes on after chance or another seat has had a say."""


def suggest(view: View, effort: Effort, stop: Callable[[], bool] = lambda: False) -> Hint:
    decision = view.decision
    if len(decision.options) == 1:
        [only] = decision.options
        return _traced(view, only.label, "There is nothing else to choose.", (only.id,))
    if is_reflex(view):
        option, why, _ = stand_in_for(view).choose(unseeded(view))
        label = next(each.label for each in decision.options if each.id == option)
        return _traced(view, label, f"{why or 'The table bot would do the same'}.", (option,))
    return hint_for(view, think(view, effort, stop=stop))


def hint_for(view: View, plan: Plan) -> Hint:
    return _traced(view, plan.title, plan.grounds, plan.answers)


def _traced(view: View, title: str, reason: str, answers: tuple[str, ...]) -> Hint:
    step, given, spaces = view.trial(), list[str](), list[str]()
    step.take()
    for answer in answers:
        assert step.decision is not None
        options = step.decision.options
        if not given or len(options) > 1 or answer != DONE:
            given.append(answer)
        spaces += [option.space for option in options if option.id == answer and option.space]
        step.answer(answer)
    commands, logged = step.take()
    lines = merged(seen_by(logged, view.decision.faction))
    spaces += [space for line in lines for space in line.spaces]
    moves = tuple(command for command in commands if isinstance(command, Move))
    done = step.decision is None
    return Hint(
        title, reason, tuple(given), moves, tuple(dict.fromkeys(spaces)), tuple(lines), done
    )
