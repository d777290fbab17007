"""What a bot has before it as it makes one choice."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple, TypeVar

from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.deck import DECK
from sandtable.coin.game import CoinGame
from sandtable.coin.priorities import Column
from sandtable.coin.turn import ActionRun
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Decision
from sandtable.core.position import Position
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import random_spaces
from sandtable.games.liberty.bots.memory import StepMemory
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.state import control, royalist_lead
from sandtable.games.liberty.strokes import OWNERS, STROKE
from sandtable.games.liberty.turn import LibertyTurn

Item = TypeVar("Item")


class SpaceChoice(NamedTuple):
    space: Space
    why: str
    working: tuple[str, ...]
    grounds: tuple[str, ...]
    """The wording of the priorities that decided."""
    tied: bool


@cache
def _looking_at(source: str) -> ActionRun:
    """A bot that only looks changes nothing in its run, so one serves for all."""
    return ActionRun(source, "")


class BotContext(LibertyTurn):
    """The position, which a bot reads in the same words as the rules do."""

    def __init__(
        self, game: CoinGame, position: Position, decision: Decision, memory: StepMemory
    ) -> None:
        # It runs no rule, so it needs no table, notes or sheets, and one is made for every answer.
        self.game, self.board, self.position = game, game.board, position
        self.faction, self.run = decision.faction, _looking_at(decision.source)
        self.decision = decision
        self.memory = memory
        self.working: list[str] = []
        """The flowchart's questions so far, with their answers."""
        self.rolls = count()

    # The position

    def purse(self, faction: str = "") -> int:
        return self.position.tracks[resources_of(faction or self.faction)]

    def available(self, kind: str) -> int:
        return self.position.counts[AVAILABLE][kind]

    def total(self, kinds: tuple[str, ...]) -> int:
        """How many are on the map, which leaves out the West Indies."""
        counts = self.position.counts
        rows = [counts[space.id] for space in self.board.spaces if space.kind != "west_indies"]
        return sum([row[kind] for row in rows for kind in kinds])

    def lead(self, space: Space) -> int:
        return royalist_lead(self.position, space)

    def holder(self, space: Space, *changes: tuple[str, int]) -> str | None:
        """Who controls a space, or would with so many more or fewer of each kind."""
        if not changes:
            return control(self.position, space)
        row = self.position.counts[space.id]
        for kind, n in changes:
            row[kind] += n
        holder = control(self.position, space)
        for kind, n in changes:
            row[kind] -= n
        return holder

    @property
    def event(self) -> str:
        """The card whose Event is being carried out, if one is."""
        return self.position.zones[DECK][0] if self.memory.executor else ""

    @property
    def granted(self) -> bool:
        """Whether Commands are free, because an Event or a Brilliant Stroke gives them."""
        return self.position.flags[STROKE] in OWNERS or bool(self.event)

    # The Decision

    @property
    def here(self) -> Space:
        return self.board[self.decision.place]

    @property
    def offered(self) -> list[Space]:
        return [self.board.by_id[option.space] for option in self.decision.options if option.space]

    def offers(self, option_id: str) -> bool:
        return self.decision.option(option_id) is not None

    def first_of(self, *option_ids: str) -> str:
        """The first of these that is on offer. One must be."""
        for option_id in option_ids:
            if self.offers(option_id):
                return option_id
        raise KeyError(option_ids)

    # Choosing

    def die(self, purpose: str, sides: int = 6) -> int:
        """A fresh roll of the bot's own."""
        answered = len(self.memory.answers)
        return self.memory.luck.die(purpose, answered, next(self.rolls), sides=sides)

    def any_of(self, items: Sequence[Item]) -> Item:
        return self.memory.luck.pick(items, len(self.memory.answers), next(self.rolls))

    def asks(self, question: str, answer: object, figures: str = "") -> bool:
        """Note a question of the flowchart and its answer."""
        if self.decision.is_read:
            detail = f" ({figures})" if figures else ""
            self.working.append(f"{question}? {'Yes' if answer else 'No'}{detail}.")
        return bool(answer)

    def at_random(self, spaces: Sequence[Space]) -> Space:
        """One of some spaces, by the Random Spaces table (8.2)."""
        if len(spaces) == 1:
            return spaces[0]
        return random_spaces.look_up(spaces, self.die("column", 3), self.die("row"))

    def best(self, column: Column["BotContext"], spaces: Sequence[Space]) -> SpaceChoice | None:
        """The space that a column prefers, or None if none meets its requirements (8.1.3)."""
        if not spaces:
            return None
        if not self.decision.is_read:
            space = column.pick(self, spaces, self.at_random, may_decline=True)
            return SpaceChoice(space, "", (), (), False) if space else None
        rolled: list[str] = []

        def break_tie(tied: Sequence[Space]) -> Space:
            across, down = self.die("column", 3), self.die("row")
            rolled.append(f"It rolled column {across} and row {down} on the Random Spaces table.")
            return random_spaces.look_up(tied, across, down)

        space, why, working, grounds, tied = column.rank(self, spaces, break_tie, may_decline=True)
        if tied and grounds:
            why += "; a roll broke the tie"
        return SpaceChoice(space, why, (*working, *rolled), grounds, tied) if space else None

    def choose_space(
        self, heading: str, column: Column["BotContext"], spaces: Sequence[Space] | None = None
    ) -> Choice:
        """Answer with the best space. If none will do, decline, or failing that take any."""
        pick = self.best(column, self.offered if spaces is None else spaces)
        if pick is None and self.offers(DONE):
            return Choice(DONE)
        pick = pick or self.best(Column((), column.order), self.offered)
        assert pick is not None
        if not self.decision.is_read:
            return Choice(pick.space.id)
        return Choice(
            pick.space.id, because(f"{heading} {pick.space.name}", pick.why), pick.working
        )
