"""A planned turn in a player's words. Every statement is read off the positions that it led to."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtable.bots.judge import judge_of
from sandtable.bots.search.world import Fork, Rollout, World
from sandtable.core.decision import CHANCE
from sandtable.core.game import Game, side_of
from sandtable.core.position import Position
from sandtable.core.story import Aims
from sandtable.core.wording import MINUS, listed, signed

_MOST_AIMS = 2
_MOST_GAINS = 3


def title(game: Game, forks: Sequence[Fork]) -> str:
    return game.turn_title([fork.answered for fork in forks])


def percent(chance: float) -> str:
    return f"{min(0.99, max(0.01, chance)):.0%}"


class Outcome(NamedTuple):
    """The two ends of a turn in one world, with all that is guessed there."""

    before: Position
    after: Position
    title: str = ""
    """The turn's title. The dice may have made it another turn than was planned."""


def outcome_of(world: World, turn: Rollout) -> Outcome:
    """It stops where another faction begins an action, or is asked in a scoring round."""
    step, last = world.trial(), turn.forks[-1].after if turn.forks else 0
    game = world.judge.game
    scoring = game.story.in_scoring_round(step.position)
    for index, answer in enumerate(turn.answers):
        step.answer(answer)
        acting = {line.faction for line in step.take()[1] if line.style == "action"}
        if scoring and step.decision:
            acting.add(step.decision.faction)
        if index >= last and acting - {"", CHANCE, world.seat}:
            break
    return Outcome(world.guess, step.position, title(game, turn.forks) if turn.forks else "")


def aims_of(game: Game, outcome: Outcome, faction: str, reader: str) -> Aims:
    """What a faction has achieved, as far as the reader could see it."""
    before, after = game.view(outcome.before, reader), game.view(outcome.after, reader)
    found = {key: text for key, text in game.story.aims(before, after, faction).items() if text}
    if game.names_features:
        gains = judge_of(game, before).gains(outcome.before, outcome.after, faction)
        named = [f"{f} {signed(round(n))}" for f, n in gains if not f.startswith("_") and round(n)]
        if named:
            found["features"] = f"gain {listed(named[:_MOST_GAINS])}"
    return found or _aim_at_a_score(game, before, after, faction)


def _aim_at_a_score(game: Game, before: Position, after: Position, faction: str) -> Aims:
    old, new, word = game.scores(before), game.scores(after), game.story.score_name
    if new[faction] > old[faction]:
        return {"score": f"add to the {word}"}
    side = side_of(game, before, faction)
    losses = {rival: old[rival] - new[rival] for rival in old if rival not in side}
    if new[faction] == old[faction] and max(losses.values(), default=0) > 0:
        return {"harm": f"lower the {word} of {game.called(max(losses, key=losses.__getitem__))}"}
    return {}


def in_words(aims: Aims, link: str) -> str:
    return f", and {link} ".join(list(aims.values())[:_MOST_AIMS])


class Account:
    """One faction's turn as it came out in one or more worlds, told to one reader."""

    def __init__(
        self, game: Game, faction: str, reader: str, outcomes: Sequence[Outcome], title: str = ""
    ) -> None:
        """With a `title`, its aims are read only where the turn came out as one of that name."""
        self._game, self._faction = game, faction
        judge = judge_of(game, outcomes[0].before)
        self._outcomes = sorted(
            outcomes, key=lambda o: judge.worth(o.before, faction) - judge.worth(o.after, faction)
        )
        self._before = game.view(outcomes[0].before, reader)
        self._ends = [game.view(each.after, reader) for each in outcomes]
        self._achieved = [aims_of(game, each, faction, reader) for each in self._outcomes]
        both = zip(self._outcomes, self._achieved, strict=True)
        planned = [aims for outcome, aims in both if outcome.title == title] or self._achieved
        # What it hopes for is what comes of good luck, though not of the very best.
        good = len(planned) // 4
        self.aims = next(filter(None, planned[good:] + planned[:good]), {})

    @property
    def failures(self) -> int:
        """The worlds in which nothing came of its first aim."""
        return sum(next(iter(self.aims)) not in each for each in self._achieved if self.aims)

    def aim(self) -> str:
        if not self.aims:
            return "It gains nothing at once."
        return f"The aim is to {in_words(self.aims, 'to')}."

    def price(self, *, yours: bool) -> str:
        """Empty for a faction that has nothing to spend."""
        game, faction = self._game, self._faction
        if (purse := game.purse(self._before, faction)) is None:
            return ""
        left = [each.n for end in self._ends if (each := game.purse(end, faction))] or [purse.n]
        whose = f"Your {purse.name}" if yours else f"The {purse.name} of {game.called(faction)}"
        return _change(whose, purse.n, left, "")

    def losses(self) -> str:
        """Told to the faction itself. Empty if it never ends with fewer pieces on the map."""
        forces, faction = self._game.story.forces, self._faction
        old, left = forces(self._before, faction), [forces(end, faction) for end in self._ends]
        return _change("Your pieces on the map", old, left, "") * (min(left) < old)

    def score(self, you: str = "") -> str:
        """The faction's own, that of the rival who loses most, and any gain that matters.

        That is a gain for `you` or, in a turn of yours, one for a rival that is more than yours.
        """
        game, faction = self._game, self._faction
        old, new = game.scores(self._before), [game.scores(end) for end in self._ends]
        if game.cooperative:
            totals = [sum(each.values()) for each in new]
            return _change("The total score", sum(old.values()), totals, "s")

        def of(each: str) -> str:
            word = game.story.score_name
            whose = f"Your {word}" if each == you else f"The {word} of {game.called(each)}"
            return _change(whose, old[each], [scores[each] for scores in new], "s")

        side = side_of(game, self._before, faction)
        losses = {f: sum(old[f] - each[f] for each in new) for f in old if f not in side}
        hurt = [f for f in sorted(losses, key=lambda f: (f != you, -losses[f])) if losses[f] > 0]
        helped = [you] * (losses.get(you, 0) < 0)
        if you == faction and losses:
            own = sum(each[you] - old[you] for each in new)
            most = min(losses, key=losses.__getitem__)
            helped = [most] * (-losses[most] > max(0, own))
        return " ".join(map(of, [faction, *helped, *hurt[:1]]))

    def for_the_log(self) -> str:
        return " ".join(filter(None, (self.aim(), self.score(), self.price(yours=False))))


def _change(subject: str, old: int, ends: Sequence[int], ending: str) -> str:
    """`ending` is that of a verb which follows the subject."""
    low, high = min(ends), max(ends)
    if low != high:
        span = f"{low} or {high}" if high - low == 1 else f"between {low} and {high}"
        text = f"{'is' if ending else 'are'} {old} now, and will be {span}"
    elif low == old:
        text = f"stay{ending} at {old}"
    else:
        text = f"{'rise' if low > old else 'fall'}{ending} by {abs(low - old)}, from {old} to {low}"
    return f"{subject} {text.replace('-', MINUS)}."
