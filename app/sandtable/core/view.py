"""What one seat may know, and how a bot answers from it."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from sandtable.core.chance import digest
from sandtable.core.decision import Decision
from sandtable.core.errors import InputError
from sandtable.core.position import HIDDEN, Position
from sandtable.core.step import Step

if TYPE_CHECKING:
    from sandtable.core.game import Game


class View:
    """The pending Decision as its seat sees it. It holds until the match moves on."""

    def __init__(
        self,
        game: "Game",
        decision: Decision,
        answers: tuple[str, ...],
        luck: int,
        now: Callable[[], Position],
        start: Callable[[], Position],
        replay: Callable[[], Step],
        token: object = None,
    ) -> None:
        self.game = game
        self.decision = decision
        self.answers = answers
        """The answers given so far in this step, chance's among them.

        In a game with secrets, those of other seats and of chance are hidden.
        """
        self.luck = luck
        """The same all through a step, and no clue to the dice or the deck."""
        self.token = token or object()
        """One object for as long as the step runs on without an Undo: a key for a bot's cache."""
        self._now = now
        self._start = start
        self._replay = replay
        # Not `cached_property`, which takes a lock before Python 3.12.
        self._position: Position | None = None
        self._opening: Position | None = None
        self._trials: _Trials | None = None

    @property
    def position(self) -> Position:
        if self._position is None:
            self._position = self._now()
        return self._position

    @property
    def start(self) -> Position:
        """The position in which this step began."""
        if self._opening is None:
            self._opening = self._start()
        return self._opening

    def random(self, *salt: object) -> Random:
        """A bot's own dice. One salt gives one stream all through a step, Undo and Open."""
        return Random(digest(self.luck, *salt))

    def trial(self, guess: Position | None = None) -> Step:
        """A private copy of the running step, to try answers on. Chance waits to be answered.

        `guess` is a sample of `position`, for one who tries many. It must never change. The step
        is then read only from its next answer on.
        """
        # The past is played as it was; all that is still unknown is then swapped for a guess.
        if guess is None:
            step = self._replay()
            step.position.become(self.game.sample(self.position, self.random("sample")))
            return step
        if self._trials is None:
            self._trials = _Trials(self._replay())
        return self._trials.make(guess)


class _Trials:
    """What the many trials from one view have in common."""

    def __init__(self, first: Step) -> None:
        self._reached = first.position
        self._repeat = first.repeater()
        self._guesses: dict[int, tuple[Position, Position]] = {}
        """By its identity, each guess and what it changes."""

    def make(self, guess: Position) -> Step:
        if id(guess) not in self._guesses:
            self._guesses[id(guess)] = guess, guess.unlike(self._reached)
        step = self._repeat()
        step.position.become(self._guesses[id(guess)][1])
        return step


class PointInPlay(NamedTuple):
    """A point in play, in a form that can be sent to another process. It holds every secret."""

    start: Position
    answers: tuple[str, ...]
    luck: int

    def view(self, game: "Game") -> View:
        """What the seat that is asked there may know."""
        step, seats = Step(game, self.start.copy()), []
        for answer in self.answers:
            seats.append(step.decision.faction if step.decision else "")
            step.answer(answer)
        if step.decision is None:
            raise InputError("Nothing is being asked at that point.")
        known = known_to(game, step.decision.faction, zip(seats, self.answers, strict=True))
        return view_of(
            game,
            step,
            self.start,
            known,
            self.luck,
            lambda: Step(game, self.start.copy(), self.answers),
        )


def view_of(
    game: "Game",
    step: Step,
    start: Position,
    answers: tuple[str, ...],
    luck: int,
    replay: Callable[[], Step],
) -> View:
    """What the seat that is asked may know of a step which runs outside a match."""
    decision = step.decision
    assert decision is not None
    return View(
        game,
        decision,
        answers,
        luck,
        lambda: game.view(step.position, decision.faction),
        lambda: game.view(start, decision.faction),
        replay,
        step.token,
    )


def known_to(game: "Game", faction: str, answers: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """A step's answers, each given with its seat, as one faction may know them."""
    return tuple(HIDDEN if game.secrets and seat != faction else each for seat, each in answers)


class Choice(NamedTuple):
    """A bot's answer, its reason in one line, and the working behind that."""

    option: str
    reason: str = ""
    working: tuple[str, ...] = ()


class Bot(Protocol):
    def choose(self, view: View) -> Choice:
        """Answer `view.decision`. The same view must get the same answer."""


@runtime_checkable
class Follower(Protocol):
    """A bot with a memory, which is spared working out again what others have answered."""

    def follow(self, view: View, option: str) -> None:
        """Take in an answer that a search gives for it, and drop any plan which that spoils."""
