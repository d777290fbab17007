"""What a bot has before it as it makes one choice."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from sandtable.coin.game import CoinGame
from sandtable.coin.table_bots import BotDice
from sandtable.coin.turn import ActionRun
from sandtable.core.board import Space
from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.decision import Decision
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.games.gandhi.arjuna.appraisal import Appraiser
from sandtable.games.gandhi.turn import GandhiTurn

Item = TypeVar("Item")


class ArjunaContext(GandhiTurn):
    """A private copy of the position, which a bot reads in the same words as the rules do."""

    def __init__(
        self,
        game: CoinGame,
        position: Position,
        decision: Decision,
        answers: Sequence[str],
        luck: BotDice,
        start: Callable[[], Position],
        appraiser: Appraiser | None = None,
    ) -> None:
        run = ActionRun(decision.source, decision.title)
        run.selected += decision.chosen
        super().__init__(game, Table(game, position), decision.faction, run)
        self.decision = decision
        self.answers = answers
        self.luck = luck
        self.start = start
        """Gives the position in which this step began."""
        self.gains: dict[Space, float] = {}
        """What an Event has in store for each space, which a column asks more than once."""
        self.gains_seen: BoundedCache[float] | None = None
        """The same from earlier Decisions like this one, by the contents of the space."""
        self._appraiser = appraiser

    @property
    def appraiser(self) -> Appraiser:
        if self._appraiser is None:
            self._appraiser = Appraiser(self.game, self.position, self.faction)
        return self._appraiser

    def as_turn(self) -> GandhiTurn:
        return GandhiTurn(self.game, self.table, self.faction, self.run)

    def facing(self, decision: Decision) -> "ArjunaContext":
        """The same position, before a Decision that the bot imagines."""
        return ArjunaContext(
            self.game, self.position, decision, self.answers, self.luck, self.start, self._appraiser
        )

    def break_tie(self, items: Sequence[Item]) -> Item:
        return items[0] if len(items) == 1 else self.luck.pick(items, len(self.answers))

    @property
    def just_selected(self) -> bool:
        """Whether nothing has been chosen yet in the space being resolved, except to Sweep."""
        last = next((each for each in reversed(self.answers) if each != "sweep"), None)
        return last == self.decision.place
