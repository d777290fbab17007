"""What the other sides could do in their next turns, if the seat that asks did nothing."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.coach.hints import Fact, Hint, traced
from sandtable.bots.coach.risks import on_a_known_card
from sandtable.bots.effort import Effort
from sandtable.bots.search import reasons
from sandtable.bots.search.finding import search, stand_in_for, unseeded
from sandtable.bots.search.world import DOING_NOTHING, World
from sandtable.core.commands import Move
from sandtable.core.game import side_of
from sandtable.core.position import Position
from sandtable.core.step import Step
from sandtable.core.view import View
from sandtable.core.wording import capital

_MOST_THREATS = 3
_ROLLS = 4
"""How many times a threat is tried, if it depends on the dice."""
_A_GUESS = "Whatever they are hiding from you is only a guess here."


class _Threat(NamedTuple):
    hint: Hint
    worth: float
    """What it is worth to the seat that asks."""


class _Waiting(World):
    """A world that keeps the whole position, as `next_turn_of` plays it on."""

    reached: Position

    def trial(self) -> Step:
        step = super().trial()
        self.reached = step.position
        return step


def find_threats(
    view: View, effort: Effort, stop: Callable[[], bool] = lambda: False
) -> list[Hint]:
    """One for each rival or, if there are fewer than three, for each of several guesses.

    The most harmful comes first.
    """
    game, seat, view = view.game, view.decision.faction, unseeded(view)
    side = side_of(game, view.position, seat)
    rivals = [faction for faction in game.seated(view.position) if faction not in side]
    if not rivals:
        return _battles(view)
    tries = [(rivals[n % len(rivals)], n // len(rivals)) for n in range(_MOST_THREATS)]
    found: dict[tuple[str, str], _Threat] = {}
    for faction, number in tries:
        world = _Waiting(view, number, stand_in_for(view))
        theirs = world.next_turn_of(faction)
        if theirs and on_a_known_card(game, view, theirs.position) and not stop():
            # A faction that the game's own bot runs will do as that bot does.
            by_rote = faction in game.non_players(view.position)
            share = Effort(1) if by_rote else effort.part(1 / len(tries))
            if threat := _threat(theirs, world.reached, seat, share, stop):
                found.setdefault((faction, threat.hint.title), threat)
    danger = game.story.danger(view.position, seat)
    warnings = [Hint(seat, "A rival can win", danger)] if danger else []
    worst_first = sorted(found.values(), key=lambda threat: threat.worth)
    return [*warnings, *(threat.hint for threat in worst_first)][:_MOST_THREATS]


def _threat(
    theirs: View, position: Position, seat: str, effort: Effort, stop: Callable[[], bool]
) -> _Threat | None:
    """The rival plans from its own view. The plan is played on the seat's real hidden pieces."""
    game, faction = theirs.game, theirs.decision.faction
    best = search(theirs, effort, stop=stop).finalists[0]
    numbers = range(_ROLLS if best.turn.chancy else 1)
    worlds = [World(unseeded(theirs), number, stand_in_for(theirs)) for number in numbers]
    for world in worlds:
        world.guess = position
    turns = [world.play(best.script) for world in worlds]
    outcomes = list(map(reasons.outcome_of, worlds, turns))
    title = outcomes[0].title
    account = reasons.Account(game, faction, seat, outcomes, title)
    if not account.aims or best.turn.answers[0] in DOING_NOTHING:
        return None
    facts = [
        Fact(capital(game.story.score_name), account.score(seat)),
        Fact("Price", account.price(yours=False)),
        Fact("Danger", game.story.danger(game.view(outcomes[0].after, seat), seat)),
        Fact("Doubt", _A_GUESS * game.secrets),
    ]
    aim = f"{capital(game.called(faction))} could {reasons.in_words(account.aims, 'could')}."
    told = tuple(fact for fact in facts if fact.text)
    hint = Hint(faction, title, aim, told)
    hint = traced(worlds[0].trial(), hint, turns[0].answers, seat)
    # The kind of a hidden piece is only guessed, and must not be drawn as if it were known.
    moves = [Move(m.src, m.dst, "", "", m.n) if game.secrets else m for m in hint.moves]
    judge = worlds[0].judge
    change = fmean(
        judge.worth(each.after, seat) - judge.worth(each.before, seat) for each in outcomes
    )
    return _Threat(hint._replace(answers=(), moves=tuple(moves)), change)


def _battles(view: View) -> list[Hint]:
    """Where all win together, the threats are the rolls that are still to come."""
    prospects = sorted(view.game.display(view.position).prospects, key=lambda each: each.chance)
    return [
        Hint(
            view.decision.faction,
            each.title,
            f"As things stand, the chance of losing it is {10 - each.chance}0%.",
            (Fact("Stake", f"{capital(each.stake)}."), Fact("Odds", f"{each.advice}.")),
        )
        for each in prospects[:_MOST_THREATS]
    ]
