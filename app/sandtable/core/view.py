"""What one seat may know, and how a bot answers from it."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from sandtable.core.chance import digest
from sandtable.core.decision import Decision
from sandtable.core.position import Position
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

    def trial(self) -> Step:
        """A private copy of the running step, to try answers on. Chance waits to be answered."""
        step = self._replay()
        # The past is played as it was; all that is still unknown is then swapped for a guess.
        step.position.become(self.game.sample(self.position, self.random("sample")))
        return step


class Choice(NamedTuple):
    """A bot's answer, its reason in one line, and the working behind that."""

    option: str
    reason: str = ""
    working: tuple[str, ...] = ()


class Bot(Protocol):
    def choose(self, view: View) -> Choice:
        """Answer `view.decision`. The same view must get the same answer."""
