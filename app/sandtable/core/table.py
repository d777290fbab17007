"""What a running rule may do: change the position, write the log, ask, roll, end the game."""

from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeVar

from sandtable.core.chance import PICKS, ROLLS
from sandtable.core.commands import Command, MoveCard, SetFlag, SetTrack
from sandtable.core.decision import CHANCE, Decision, Figures, Option, answers_itself
from sandtable.core.errors import RuleError
from sandtable.core.log import Line
from sandtable.core.position import Position

if TYPE_CHECKING:
    from sandtable.core.game import Game

WINNERS = "winners"
"""The flag that names the winning factions, with spaces between, once the game is over."""

DRAWN = "drawn"
"""What that flag holds when the game has ended and nobody has won."""

Value = TypeVar("Value")
_FACES = tuple(Option(str(face), str(face)) for face in range(1, 11))


class Result(NamedTuple):
    winners: tuple[str, ...]
    scores: dict[str, int]


class GameOver(Exception):
    """Closes the running rule, so that no Decision is left pending."""


class Table:
    """Collects the commands and log lines of a running step."""

    def __init__(self, game: "Game", position: Position) -> None:
        self.game = game
        self.position = position
        self.commands: list[Command] = []
        self.lines: list[Line] = []
        self.worked_out: list[Any] = []
        """All that `work_out` has given in this step, and perhaps some that it is yet to give."""
        self.results_given = 0
        self.answers: list[str] = []
        """Those that its Step has been given."""
        self.shared: dict[Hashable, Any] | None = None
        """What other steps from the same start have worked out, by the answers that led to it."""
        self.is_read = True
        """Whether anyone will read its log and its Decisions' explanations.

        If not, a rule may leave out what is costly to tell.
        """
        self.offers_one_space = False
        """Whether a rule that is only being tried out may offer just the first legal space."""
        self.net_changes: dict[Hashable, tuple[Any, Any, Line]] | None = None
        """If the log is to be brief: what each thing has changed from and to, and its line."""

    def work_out(self, work: Callable[[], Value]) -> Value:
        """Do costly work that changes nothing, such as finding the legal spaces. It may not nest.

        A search plays the start of one turn again and again, and brings the results along. So a
        result may hold no part of this step, and may depend neither on a card that is face down
        nor on whether the step is read.
        """
        if self.results_given == len(self.worked_out):
            if self.shared is None:
                result: Any = work()
            elif (result := self.shared.get(key := (self.results_given, *self.answers))) is None:
                result = self.shared[key] = work()
            self.worked_out.append(result)
        known: Value = self.worked_out[self.results_given]
        self.results_given += 1
        return known

    def do(self, command: Command) -> None:
        if (limit := self.game.forbids(self.position, command)) is not None:
            raise RuleError(f"{command}: {limit}")
        command.apply(self.position)
        self.commands.append(command)

    def set_track(self, name: str, value: int) -> None:
        if (old := self.position.tracks[name]) != value:
            self.do(SetTrack(name, old, value))

    def set_flag(self, name: str, value: str) -> None:
        if (old := self.position.flags[name]) != value:
            self.do(SetFlag(name, old, value))

    def move_card(self, card: str, src: str, dst: str, depth: int = 0) -> None:
        self.do(MoveCard(card, src, self.position.zones[src].index(card), dst, depth))

    def log(self, line: Line) -> None:
        self.lines.append(line)

    def log_change(
        self, thing: Hashable, old: Value, new: Value, tell: Callable[[Value, Value], Line]
    ) -> None:
        """A brief log has one line for a run of changes to a thing, and none if they cancel out."""
        if self.net_changes is None:
            self.log(tell(old, new))
            return
        if (earlier := self.net_changes.pop(thing, None)) and earlier[1] == old:
            old = earlier[0]
            self.lines[:] = [line for line in self.lines if line is not earlier[2]]
        if old != new:
            self.log(line := tell(old, new))
            self.net_changes[thing] = old, new, line

    async def ask(self, decision: Decision) -> Option:
        """Await a Decision. A sole option answers itself, unless it is `done`."""
        return decision.options[0] if answers_itself(decision.options) else await decision

    async def roll(
        self, prompt: str, sides: int = 6, sheet: Callable[[], Figures] | None = None
    ) -> int:
        """Roll one die of up to ten sides. `sheet` stays in view while a real one is rolled."""
        face = await Decision(CHANCE, "die", prompt, _FACES[:sides], title="Die roll", sheet=sheet)
        self.set_track(ROLLS, self.position.tracks[ROLLS] + 1)
        return int(face.id)

    async def pick(self, prompt: str, bag: Mapping[Option, int]) -> Option:
        """Draw one thing blind from a bag, which gives how many there are of each."""
        weights = tuple(bag.values())
        drawn = await Decision(CHANCE, "draw", prompt, tuple(bag), title="Draw", weights=weights)
        self.set_track(PICKS, self.position.tracks[PICKS] + 1)
        return drawn

    def end(self, winners: tuple[str, ...]) -> NoReturn:
        self.set_flag(WINNERS, " ".join(winners) or DRAWN)
        raise GameOver
