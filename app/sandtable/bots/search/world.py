"""One guess at all that a seat cannot know, and play within it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from sandtable.bots.habits import Habits
from sandtable.bots.judge import judge_of
from sandtable.bots.random_bot import RandomBot
from sandtable.bots.search.script import ScriptEntry, ScriptFollower, question_of
from sandtable.core.chance import PICKS, ROLLS, digest
from sandtable.core.commands import Command, MoveCard
from sandtable.core.decision import CHANCE, DONE, END_TURN, Answered, Decision
from sandtable.core.position import Position
from sandtable.core.step import Step
from sandtable.core.table import WINNERS
from sandtable.core.view import Bot, Follower, PointInPlay, View

_GOLDEN = 0.6180339887
"""Stepping by this spreads any number of worlds evenly over a die's faces."""
DOING_NOTHING = ("pass", DONE)
_LONGEST_WAIT = 30
"""The steps within which a faction's next turn must come, to be worth looking at."""
_OPENINGS, _UNLIKELY = 3, 0.05
"""How many first answers a player's reply tries at most, and the odds below which it skips one."""
_LONGEST_TURN = 300
"""Habits could go round in a circle, so after this many answers chance takes over."""


class Fork(NamedTuple):
    """A real choice that the seat had in a turn."""

    after: int
    """How many answers came before it."""
    decision: Decision
    entry: ScriptEntry
    worked_out: tuple[object, ...] = ()
    """What the rule had worked out by then."""

    @property
    def answered(self) -> Answered:
        option = self.decision.option(self.entry.option)
        assert option is not None
        return self.decision, option


class Rollout(NamedTuple):
    """The rest of the running step, as it went in one world."""

    answers: tuple[str, ...]
    forks: tuple[Fork, ...]
    certain: int
    """How many of the answers came before chance or another seat had a say."""
    commands: tuple[Command, ...]
    end: Position

    @property
    def script(self) -> tuple[ScriptEntry, ...]:
        return tuple(fork.entry for fork in self.forks)

    @property
    def chancy(self) -> bool:
        return self.certain < len(self.answers)


class Reply(NamedTuple):
    """Another seat's turn, as a search expects it."""

    faction: str
    choices: list[Answered]
    start: Position
    end: Position
    """The position that is being played on, so it holds only until the next reply."""
    tries: int = 1
    """How many turns were tried, of which this was the best."""
    after_scoring: bool = False
    """Whether a scoring round had begun by then, among the replies."""


class _Spread(Random):
    """Its first fraction is given, so that a few worlds can cover a guess's main doubt evenly."""

    first: float | None = None
    getrandbits = Random.getrandbits  # or Random would draw its whole numbers from `random`

    def random(self) -> float:
        first, self.first = self.first, None
        return super().random() if first is None else first


class World:
    """Every turn that is tried in a world meets the same cards and dice.

    The dice of world 0 are middling, so that no plan is made on the strength of a lucky roll.
    """

    def __init__(self, view: View, number: int, stand_in: Bot) -> None:
        self._view = view
        self._game = view.game
        self._number = number
        self._stand_in = stand_in
        self._follower = stand_in if isinstance(stand_in, Follower) else None
        self.judge = judge_of(view.game, view.position)
        self._habits = self.judge.habits
        self._luck = digest(view.luck, "world", number)
        self.seat = view.decision.faction
        random = _Spread(self._luck)
        random.first = self._fraction("guess", 0)
        self.guess = view.game.sample(view.position, random)

    def trial(self) -> Step:
        """The running step in this world, with nothing yet to `take`."""
        step = self._view.trial(self.guess)
        step.take()
        return step

    def play(
        self, script: Sequence[ScriptEntry], begun: Rollout | None = None, forks: int = 0
    ) -> Rollout:
        """Follow a script, and let habits or the stand-in answer where it is silent.

        It starts from the view or else from a turn `begun` in this world, after so many forks.
        """
        view, follower = self._view, ScriptFollower(script)
        step, seat = self.trial(), self.seat
        step.go_unread()
        made = list(begun.forks[:forks]) if begun else []
        given = begun.answers[: begun.forks[forks].after] if begun else ()
        if begun:
            step.spare(begun.forks[forks].worked_out)
        answers, before = list(view.answers), len(view.answers)
        for option in given:
            self._give(step, option, answers, view.start)
        certain = begun.certain if begun and begun.certain < len(given) else None
        while (decision := step.decision) is not None:
            index, own = len(answers) - before, decision.faction == seat
            scripted = follower.answer(decision) if own and len(decision.options) > 1 else None
            option = scripted or self._by_habit(step, decision, answers, view.start)
            if not own:
                certain = index if certain is None else certain
            elif len(decision.options) > 1:
                entry = ScriptEntry(question_of(decision), option)
                made.append(Fork(index, decision, entry, step.worked_out))
            if scripted:
                self._give(step, option, answers, view.start)
            else:
                answers.append(option)
                step.answer(option)
        played = tuple(answers[before:])
        certain = len(played) if certain is None else certain
        return Rollout(played, tuple(made), certain, step.take()[0], step.position)

    def end_of(self, turn: Rollout) -> Position:
        """Where a turn that was played in another world leads in this one."""
        if turn.chancy or self._game.secrets or MoveCard in map(type, turn.commands):
            return self.play(turn.script).end
        position = self.guess.copy()
        for command in turn.commands:
            command.apply(position)
        return position

    def replies(self, position: Position, most: int, *, own_turn: bool = False) -> Iterator[Reply]:
        """Play on in a position until the seat's next turn, or for so many turns.

        With `own_turn`, the seat's next turn is played too, and it stops at the one after.
        """
        bots, story, scored = self._game.non_players(position), self._game.story, False
        while most and not position.flags[WINNERS]:
            if not own_turn and self._game.to_act(position) == self.seat:
                return
            scored = scored or story.in_scoring_round(position)
            start, step = position.copy(), Step(self._game, position, is_read=False)
            if (first := step.decision) is None:
                continue
            if first.faction == self.seat and first.kind != "interrupt":
                if not own_turn:
                    position.become(start)
                    return
                own_turn = False
            if self._habits and first.kind == "turn" and first.faction not in bots:
                reply = self._best_reply(step, start, self._habits)
            else:
                reply = self._reply(step, start)
            if reply.faction:
                most -= 1
                yield reply._replace(after_scoring=True) if scored else reply

    def _reply(self, step: Step, start: Position, opening: str = "") -> Reply:
        """Play a step out. It goes by habit if the first to choose in it is a player."""
        mover, choices, answers = "", list[Answered](), list[str]()
        bots, answer = self._game.non_players(start), self._answer
        while (decision := step.decision) is not None:
            if not mover and decision.faction != CHANCE and decision.kind != "interrupt":
                mover = decision.faction
                answer = self._answer if mover in bots else self._by_habit
            option = opening if opening and not answers else answer(step, decision, answers, start)
            answers.append(option)
            if decision.faction == mover and len(decision.options) > 1:
                choices.append((decision, decision.option(option) or decision.options[0]))
            step.answer(option)
        return Reply(mover, choices, start, step.position)

    def _best_reply(self, step: Step, start: Position, habits: Habits) -> Reply:
        """A player tries a few likely ways to begin, and takes the one that serves them best."""
        first, known, judge = step.decision, step.worked_out, self.judge
        assert first is not None
        odds = zip(habits.odds(first, start, ()), (each.id for each in first.options), strict=True)
        (_, likeliest), *others = sorted(odds, reverse=True)[:_OPENINGS]
        tried = [self._reply(step, start, likeliest)]
        for chance, opening in others:
            if chance > _UNLIKELY:
                again = Step(self._game, start.copy(), (), known, is_read=False)
                tried.append(self._reply(again, start, opening))
        if len(tried) == 1:
            return tried[0]
        best = max(tried, key=lambda reply: judge.worth(reply.end, first.faction))
        step.position.become(best.end)
        return best._replace(end=step.position, tries=len(tried))

    def next_turn_of(self, faction: str) -> View | None:
        """Where a faction next has a choice, if until then everyone does as little as they may."""
        step, start, answers = self.trial(), self._view.start, list(self._view.answers)
        story = self._game.story
        for later in range(_LONGEST_WAIT):
            a_turn = later and not story.in_scoring_round(start)
            while (decision := step.decision) is not None:
                real = len(decision.options) > 1 and decision.kind != "interrupt"
                if a_turn and real and decision.faction == faction:
                    return PointInPlay(start, tuple(answers), self._luck).view(self._game)
                idle = next(filter(decision.option, DOING_NOTHING), None)
                answers.append(idle or self._answer(step, decision, answers, start))
                step.answer(answers[-1])
            if step.position.flags[WINNERS]:
                break
            start, answers = step.position.copy(), []
            step = Step(self._game, step.position)
        return None

    def odds(self, turn: Rollout) -> list[list[float]]:
        """At each fork of a turn in this world, how likely the habits make each option."""
        assert self._habits is not None
        step, answers, found = self.trial(), list(self._view.answers), []
        step.go_unread()
        step.spare(turn.forks[-1].worked_out)
        played = 0
        for fork in turn.forks:
            for option in turn.answers[played : fork.after]:
                answers.append(option)
                step.answer(option)
            played = fork.after
            found.append(self._habits.odds(fork.decision, step.position, answers))
        return found

    def _by_habit(self, step: Step, decision: Decision, answers: list[str], start: Position) -> str:
        """As the search bot would answer without thinking, in a game where it has habits."""
        if not self._habits or decision.faction == CHANCE or decision.kind == "interrupt":
            return self._answer(step, decision, answers, start)
        if len(decision.options) == 1:
            return decision.options[0].id
        if len(answers) > _LONGEST_TURN:
            return RandomBot().choose(self._view_of(step, answers, start)).option
        return self._habits.favourite(decision, step.position, answers)

    def _answer(self, step: Step, decision: Decision, answers: list[str], start: Position) -> str:
        if decision.faction == CHANCE:
            return self._chance(decision, step.position)
        if len(decision.options) > 1 or (self._follower and decision.purpose != END_TURN):
            return self._stand_in.choose(self._view_of(step, answers, start)).option
        return decision.options[0].id

    def _give(self, step: Step, option: str, answers: list[str], start: Position) -> None:
        """Play an answer that the stand-in was not asked for."""
        assert step.decision is not None
        if self._follower and not self._habits and step.decision.faction != CHANCE:
            self._follower.follow(self._view_of(step, answers, start), option)
        answers.append(option)
        step.answer(option)

    def _view_of(self, step: Step, answers: list[str], start: Position) -> View:
        game, decision = self._game, step.decision
        assert decision is not None
        return View(
            game,
            decision,
            tuple(answers),
            self._luck,
            lambda: game.glance(step.position, decision.faction),
            lambda: game.glance(start, decision.faction),
            lambda: Step(game, game.sample(start, self._view.random("replay")), answers),
            step.token,
        )

    def _chance(self, decision: Decision, position: Position) -> str:
        options = decision.options
        if decision.weights:
            ends = list(accumulate(decision.weights))
            drawn = self._fraction("pick", position.tracks[PICKS]) * ends[-1]
            return next(o.id for o, end in zip(options, ends, strict=True) if drawn < end)
        if decision.kind == "draw":
            return options[0].id  # the guess has shuffled the deck
        rolls = position.tracks[ROLLS]
        if not self._number:
            return options[(len(options) - rolls % 2) // 2].id
        return options[int(self._fraction("die", rolls) * len(options))].id

    def _fraction(self, what: str, count: int) -> float:
        return (digest(self._view.luck, what, count) / 2**64 + self._number * _GOLDEN) % 1
