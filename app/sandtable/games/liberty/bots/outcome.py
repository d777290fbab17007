"""What an Event did when a bot tried it on a copy of the position."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE
from sandtable.core.board import Space
from sandtable.core.commands import Command, Move
from sandtable.core.position import Position
from sandtable.games.liberty import scoring
from sandtable.games.liberty.components import (
    BOXES,
    CBC,
    CRC,
    FACTIONS,
    PIECE,
    ROYALISTS,
    UNAVAILABLE,
    enemies_of,
)
from sandtable.games.liberty.data import BOARD

_OFF_MAP = (*BOXES, "markers")


@dataclass(slots=True)
class Outcome:
    faction: str
    side: str
    before: Position
    after: Position
    commands: list[Command]
    actions: set[str] = field(default_factory=set)
    """The free Commands and Special Activities that it gave."""
    battles: list[bool] = field(default_factory=list)
    """For each Battle, whether it was its side's, and one that the flowchart would select."""
    marches: bool = False
    """Whether the March priorities had a use for the moves that it allows."""

    def moves(self, kinds: tuple[str, ...]) -> Iterator[Move]:
        return (c for c in self.commands if isinstance(c, Move) and c.kind in kinds)

    def placed(self, kinds: tuple[str, ...]) -> list[Space]:
        """Where these came onto the map from a box."""
        moves = (move for move in self.moves(kinds) if move.src in _OFF_MAP)
        return [BOARD[move.dst] for move in moves if move.dst not in _OFF_MAP]

    def removed(self, kinds: tuple[str, ...]) -> list[Space]:
        moves = (move for move in self.moves(kinds) if move.dst in _OFF_MAP)
        return [BOARD[move.src] for move in moves if move.src not in _OFF_MAP]

    def released(self, kinds: tuple[str, ...]) -> bool:
        return any(move.src == UNAVAILABLE for move in self.moves(kinds))

    def deployed(self, kinds: tuple[str, ...]) -> bool:
        return any(m.src == AVAILABLE and m.dst not in _OFF_MAP for m in self.moves(kinds))

    def flipped(self, kinds: tuple[str, ...]) -> int:
        return sum(move.n for move in self.moves(kinds) if move.src == move.dst)

    def change(self, track: str) -> int:
        return self.after.tracks[track] - self.before.tracks[track]

    def lead(self, position: Position) -> int:
        """How far its side is ahead in Support or Opposition."""
        total = scoring.totals(position)
        return (total.support - total.opposition) * (1 if self.faction in ROYALISTS else -1)

    def swing(self) -> int:
        return self.lead(self.after) - self.lead(self.before)

    def inflicts_casualties(self) -> bool:
        if self.battles:
            return any(self.battles)
        return self.change(CRC if self.faction in ROYALISTS else CBC) > 0

    def sidelines_an_enemy(self) -> bool:
        return any(
            (each in ROYALISTS) != (self.faction in ROYALISTS)
            and self.before.flags[eligibility.status_of(each)] == eligibility.ELIGIBLE
            and self.after.flags[eligibility.next_status_of(each)] == eligibility.INELIGIBLE
            for each in FACTIONS
        )

    def flaw(self) -> str:
        """Why it is Ineffective (8.3.3), if it is."""
        enemies = enemies_of(self.faction)
        if not self.commands:
            return "it would do nothing"
        if all(
            isinstance(c, Move)
            and c.kind in PIECE
            and c.kind not in enemies
            and c.dst in _OFF_MAP
            and c.src not in _OFF_MAP
            for c in self.commands
        ):
            return "it would only remove friendly pieces"
        return "it would shift Support or Opposition the enemy's way" * (self.swing() < 0)
