"""Suggested turns, ready to be read, drawn on the map and played."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sandtable.bots.coach.appraisal import Appraisal, Appraiser
from sandtable.bots.coach.risks import main_risk
from sandtable.bots.effort import Effort
from sandtable.bots.judge import judge_of
from sandtable.bots.search import reasons
from sandtable.bots.search.drafting import Draft
from sandtable.bots.search.finding import search
from sandtable.bots.search.interrupts import answer_interrupt, is_reflex
from sandtable.bots.search.world import Rollout
from sandtable.core.commands import Move, SetTrack
from sandtable.core.decision import DONE, Option
from sandtable.core.log import Line, action_name, gathered, seen_by
from sandtable.core.step import Step
from sandtable.core.view import View
from sandtable.core.wording import capital, places

_MOST_PLANS = 3
_ALIKE = 0.5
"""Turns that share this much of what they change are one plan."""


class Fact(NamedTuple):
    label: str
    text: str


class Steps(NamedTuple):
    """All that a turn does in one space or, with no space, off the map."""

    space: str
    actions: tuple[str, ...]
    lines: tuple[str, ...]
    """What the log would say, without what the turn itself undoes or says again."""


class Hint(NamedTuple):
    """One plan. Its answers and steps go as far as the first roll or reply, if there is one."""

    faction: str
    title: str
    aim: str
    facts: tuple[Fact, ...] = ()
    answers: tuple[str, ...] = ()
    """What a person at the window would answer. They are left to confirm the end of the turn."""
    moves: tuple[Move, ...] = ()
    steps: tuple[Steps, ...] = ()
    complete: bool = True
    """False if the turn goes on after chance or another seat has had a say."""
    later: str = ""
    """Where it means to go on after that."""
    chance: float | None = None


def suggest(view: View, effort: Effort, stop: Callable[[], bool] = lambda: False) -> list[Hint]:
    """Up to three plans that really differ, the best first. Only the first may have no aim."""
    decision, seat = view.decision, view.decision.faction
    if len(decision.options) == 1:
        [only] = decision.options
        return [
            traced(
                view.trial(), Hint(seat, only.label, "There is nothing else to choose."), [only.id]
            )
        ]
    if is_reflex(view):
        option, why, _ = answer_interrupt(view, effort, stop)
        label = next(each.label for each in decision.options if each.id == option)
        aim = f"{why.removesuffix('.') or 'Breaking in now does not look better than waiting'}."
        return [traced(view.trial(), Hint(seat, label, aim), [option])]
    appraiser, found = Appraiser(view), search(view, effort, stop=stop)
    drafts = _unlike(view, [*found.finalists, *found.others])[: 1 if stop() else None]
    first, *others = plans = [(draft, appraiser.appraise(draft.script)) for draft in drafts]
    # The search's own choice stays first, unless these fresh trials show that it was wrong.
    upsets = [each for each in others if _clearly_better(each, first)]
    best = max(upsets, key=lambda each: each[1].chance, default=first)
    plans.sort(key=lambda each: (each is not best, -each[1].chance))
    hints = []
    for draft, appraisal in plans:
        account, leads = account_of(view, draft.turn, appraisal), appraisal is best[1]
        if leads or account.aims:
            hints.append(
                explained(view, draft.turn, appraisal, account, None if leads else best[1])
            )
    return hints


def _clearly_better(one: tuple[Draft, Appraisal], other: tuple[Draft, Appraisal]) -> bool:
    return one[1].chance - one[0].doubt - other[1].chance > one[1].noise_against(other[1])


def _unlike(view: View, drafts: Sequence[Draft]) -> list[Draft]:
    """Each that differs from all before it in its kind, in its aims and in what it changes."""
    game, seat = view.game, view.decision.faction
    kept: list[tuple[Draft, set[str], str, set[object]]] = []
    for draft in drafts:
        # `Rally with Persuade` is no other kind of turn than `Persuade with Rally`.
        words, changes = set(reasons.title(game, draft.turn.forks).split()), _changes(draft.turn)
        aims = game.story.aims(view.position, game.view(draft.turn.end, seat), seat)
        aim = reasons.in_words({key: text for key, text in aims.items() if text}, "")
        if len(kept) < _MOST_PLANS and all(
            w != words and not (aim and a == aim) and len(c & changes) < _ALIKE * len(c | changes)
            for _, w, a, c in kept
        ):
            kept.append((draft, words, aim, changes))
    return [draft for draft, *_ in kept]


def _changes(turn: Rollout) -> set[object]:
    moves = {(c.src, c.dst, c.becomes) for c in turn.commands if isinstance(c, Move)}
    tracks = {(c.name, c.new > c.old) for c in turn.commands if isinstance(c, SetTrack)}
    return {*moves, *tracks, turn.answers[0]}


def account_of(view: View, turn: Rollout, appraisal: Appraisal) -> reasons.Account:
    game, seat = view.game, view.decision.faction
    return reasons.Account(game, seat, seat, appraisal.outcomes(), reasons.title(game, turn.forks))


def explained(
    view: View,
    turn: Rollout,
    own: Appraisal,
    account: reasons.Account,
    best: Appraisal | None = None,
) -> Hint:
    """`best` is that of the first plan, if this is another."""
    game, seat = view.game, view.decision.faction
    price = f"{account.price(yours=True)} {account.losses()}".strip()
    facts = [
        Fact("Price", price or "You have nothing to pay."),
        Fact(capital(game.story.score_name), account.score(seat)),
        Fact("Risk", main_risk(view, own, account)),
    ]
    if judge_of(game, view.position).fitted:
        facts.append(Fact("Chance", _chance(own, best)))
    title = reasons.title(game, turn.forks)
    aim = account.aim() + " No other turn that was tried looked better." * (
        not account.aims and best is None
    )
    chosen = (fork.answered[1].space for fork in turn.forks if fork.after >= turn.certain)
    later = places(game.board[space].name for space in dict.fromkeys(chosen) if space)
    hint = Hint(seat, title, aim, tuple(facts), later=later, chance=own.chance)
    return traced(view.trial(), hint, turn.answers[: turn.certain])


def _chance(own: Appraisal, best: Appraisal | None) -> str:
    if best is None:
        low, chance, high = (reasons.percent(own.chance + n * own.noise) for n in (-1, 0, 1))
        return f"About {chance} to win with good play. It could be {low} to {high}."
    if best.chance - own.chance < own.noise_against(best):
        return "Too close to the first plan to tell them apart."
    return f"About {reasons.percent(own.chance)} to win, against {reasons.percent(best.chance)}."


def traced(step: Step, hint: Hint, answers: Sequence[str], reader: str = "") -> Hint:
    """With the answers played on a copy of a step, and told as the reader's log would tell them."""
    given = list[Option]()
    step.take()
    step.go_brief()
    for answer in answers:
        assert step.decision is not None
        options = step.decision.options
        if not given or len(options) > 1 or answer != DONE:
            given += [option for option in options if option.id == answer]
        step.answer(answer)
    commands, logged = step.take()
    moves = tuple(command for command in commands if isinstance(command, Move))
    steps = _by_space(seen_by(logged, reader or hint.faction), given, hint.faction)
    played, done = tuple(option.id for option in given), step.decision is None
    return hint._replace(answers=played, moves=moves, steps=steps, complete=done)


def _by_space(lines: Iterable[Line], given: Sequence[Option], faction: str) -> tuple[Steps, ...]:
    """A move belongs to the space where it ends. What happens off the map comes last."""
    groups: dict[str, list[tuple[str, Line]]] = {}
    action, begun = "", list[str]()
    for line in lines:
        if line.style == "detail":
            groups.setdefault("".join(line.spaces[-1:]), []).append((action, line))
        elif line.style == "action" and line.faction == faction:
            begun.append(action := action_name(line.text, begun))
        elif line.style == "action":
            action = ""
    for option in () if groups else given:  # the log has nothing to tell before the first roll
        groups.setdefault(option.space, []).append((action, Line(f"Choose “{option.label}”.")))
    return tuple(_steps(*group) for group in sorted(groups.items(), key=lambda group: not group[0]))


def _steps(space: str, told: Sequence[tuple[str, Line]]) -> Steps:
    """`told` has each line with its action. Twins are joined only within one go at an action."""
    runs = (gathered(line for _, line in run) for _, run in groupby(told, itemgetter(0)))
    actions = dict.fromkeys(action for action, _ in told if action)
    return Steps(space, tuple(actions), tuple(line.text for run in runs for line in run))
