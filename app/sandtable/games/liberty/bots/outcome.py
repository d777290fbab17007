"""What an Event did when a bot tried it on a copy of the position."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE
from sandtable.coin.game import CoinGame
from sandtable.core.board import Space
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.position import Position
from sandtable.games.liberty import scoring
from sandtable.games.liberty.components import (
    BASE,
    BLOCKADE,
    BOXES,
    CBC,
    CRC,
    FACTIONS,
    PIECE,
    ROYALISTS,
    UNAVAILABLE,
    WEST_INDIES,
    enemies_of,
    friendly,
)

_OFF_MAP = (*BOXES, "markers")
_OPEN_AIM = ("29", "70", "73", "80", "87")
"""The Events that harm whichever side's pieces their player chooses."""
_OPEN_BATTLE = "52"
"""The Event whose Battle its player may give to either side."""


class Fight(NamedTuple):
    attacker: str
    promising: bool
    """Whether the attacker's flowchart would select it."""


@dataclass(slots=True)
class EventOutcome:
    game: CoinGame
    faction: str
    card: str
    side: str
    before: Position
    after: Position
    commands: list[Command]
    actions: set[str] = field(default_factory=set)
    """The free Commands and Special Activities that it gave."""
    battles: list[Fight] = field(default_factory=list)
    struck: bool = False
    """Whether the enemy took Casualties outside a Battle."""
    marches: bool = False
    """Whether the March priorities had a use for the moves that it allows."""
    _shifts: tuple[int, int] | None = None

    def moves(self, kinds: tuple[str, ...]) -> list[Move]:
        return [c for c in self.commands if isinstance(c, Move) and c.kind in kinds]

    def placed(self, kinds: tuple[str, ...]) -> list[Space]:
        """Where these came onto the map from a box."""
        spaces = self.game.board.by_id
        return [spaces[m.dst] for m in self.moves(kinds) if m.src in _OFF_MAP and m.dst in spaces]

    def removed(self, kinds: tuple[str, ...]) -> list[Space]:
        spaces = self.game.board.by_id
        return [spaces[m.src] for m in self.moves(kinds) if m.dst in _OFF_MAP and m.src in spaces]

    def released(self, kinds: tuple[str, ...]) -> bool:
        return any(move.src == UNAVAILABLE for move in self.moves(kinds))

    def deployed(self, kinds: tuple[str, ...]) -> bool:
        ashore = (m for m in self.moves(kinds) if m.dst not in (*_OFF_MAP, WEST_INDIES))
        return any(move.src == AVAILABLE for move in ashore)

    def gain(self, kinds: tuple[str, ...]) -> int:
        """How many of these its side places and the enemy loses, less the reverse."""
        enemies = enemies_of(self.faction)
        return sum(
            move.n
            * ((move.src in _OFF_MAP) - (move.dst in _OFF_MAP))
            * (-1 if move.kind in enemies else 1)
            for move in self.moves(kinds)
        )

    def material(self) -> tuple[int, int]:
        """Its gain in Forts and Villages, and in all pieces. A Battle's is up to the dice."""
        return (0, 0) if self.battles else (self.gain(BASE), self.gain(PIECE))

    def flipped(self, kinds: tuple[str, ...]) -> int:
        return sum(move.n for move in self.moves(kinds) if move.src == move.dst)

    def change(self, track: str) -> int:
        return self.after.tracks[track] - self.before.tracks[track]

    def lead(self, position: Position) -> int:
        """How far its side is ahead in Support or Opposition."""
        total = scoring.totals(self.game, position)
        return (total.support - total.opposition) * (1 if self.faction in ROYALISTS else -1)

    def swing(self) -> int:
        """How much further its side is ahead in Support or Opposition."""
        return sum(self.shifts())

    def shifts(self) -> tuple[int, int]:
        """How far its side's total rises, and how far the enemy's falls (8.3.6)."""
        if self._shifts is None:
            changed = self._reweighed()
            old = scoring.totals(self.game, self.before, changed)
            new = scoring.totals(self.game, self.after, changed)
            support, opposition = new.support - old.support, new.opposition - old.opposition
            royalist = self.faction in ROYALISTS
            self._shifts = (support, -opposition) if royalist else (opposition, -support)
        return self._shifts

    def _reweighed(self) -> set[Space]:
        """The spaces whose level or Blockade it has touched."""
        places = [c.name for c in self.commands if isinstance(c, SetTrack)]
        places += [place for move in self.moves(BLOCKADE) for place in (move.src, move.dst)]
        spaces = self.game.board.by_id
        return {spaces[place] for place in places if place in spaces}

    def _is_enemy(self, faction: str) -> bool:
        return (faction in ROYALISTS) != (self.faction in ROYALISTS)

    def fights_well(self) -> bool:
        """Whether it gives a Battle of its own that its flowchart would select."""
        return Fight(self.faction, promising=True) in self.battles

    def inflicts_casualties(self) -> bool:
        """A Battle counts if its side would select it, and the enemy loses a cube or Fort."""
        chosen = any(good and not self._is_enemy(attacker) for attacker, good in self.battles)
        fallen = self.change(CRC if self.faction in ROYALISTS else CBC)
        return self.struck or (chosen and fallen > 0)

    def sidelines_an_enemy(self) -> bool:
        return any(
            self._is_enemy(each)
            and self.before.flags[eligibility.status_of(each)] == eligibility.ELIGIBLE
            and self.after.flags[eligibility.next_status_of(each)] == eligibility.INELIGIBLE
            for each in FACTIONS
        )

    def _backfires(self) -> bool:
        """Whether harm that is meant for an enemy falls on its own side (8.3.5)."""
        if self.card == _OPEN_BATTLE:
            return any(self._is_enemy(fight.attacker) for fight in self.battles)
        return self.card in _OPEN_AIM and bool(self.moves(friendly(self.faction, PIECE)))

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
        if self._backfires():
            return "its harm would fall on its own side"
        return "it would shift Support or Opposition the enemy's way" * (self.swing() < 0)
