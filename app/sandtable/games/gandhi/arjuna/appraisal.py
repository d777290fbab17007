"""How good a position is for a faction, in victory points. Bots judge Events and targets by it."""

from collections.abc import Iterable
from functools import lru_cache

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.game import NON_PLAYERS, CoinGame
from sandtable.core.board import Board, Space
from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.position import Position
from sandtable.games.gandhi import scoring
from sandtable.games.gandhi.components import FACTIONS, JAIL, KINDS, RAJ, REVOLUTIONARIES
from sandtable.games.gandhi.state import raj_controls

_RAJ_POINT = 0.7
"""The Raj's threshold is far higher than the others', so each of its points counts for less."""
_RIVAL, _RIVAL_NEAR_VICTORY, _NEAR = 0.2, 0.8, -2
_RESOURCE = 0.1
_ANOTHER_TURN = 1.5
_IN_BOX = {AVAILABLE: 0.15, JAIL: 0.05}


@lru_cache(maxsize=128)
def _memo(*circumstances: object) -> BoundedCache[float]:
    """An Event is tried on every space for each piece, and most spaces seldom change."""
    return BoundedCache(size=256)


@lru_cache(maxsize=16)
def _changes_seen(board: Board, weights: tuple[float, ...]) -> BoundedCache[float]:
    return BoundedCache(size=1024)


def _standing(position: Position, space: Space) -> tuple[float, float, float, float]:
    """What a space is worth to each faction: its points, and its pieces as promise of more."""
    row = position.counts[space.id]
    cubes = 0.5 * row["troop"] + 0.35 * row["sepoy"]
    congress = 0.35 * row["congress_activist"] + 1.2 * row["gandhi"]
    league = 0.35 * row["league_activist"] + 1.2 * row["league_base"]
    guerrillas = 0.45 * row["guerrilla_underground"] + 0.3 * row["guerrilla_active"]
    if space.kind == "railway":
        return 0.6 * cubes - 0.15 * row["strike"], 0.6 * congress, 0.6 * league, 0.6 * guerrillas
    population, level = space.value, position.tracks[space.id]
    muslim, site = "muslim" in space.traits, 0.8 + 0.2 * space.value
    controlled = raj_controls(position, space)
    opposition = max(-level, 0) * population
    # A Protest with one's Activist and no Raj Control is a shift waiting to be made.
    ripe = row["protest"] * (level > -2) * population * (0.15 if controlled else 0.5)
    return (
        _RAJ_POINT * population * (max(level, 0) + controlled) + site * cubes,
        opposition + site * congress + ripe * (1 if row["congress_activist"] else 0.3),
        2 * population * row["muslim_state"]
        + muslim * (opposition + ripe * (1 if row["league_activist"] else 0.3))
        + league * (site if muslim else 0.7),
        population * (row["unrest"] > 0)
        + 0.1 * row["unrest"]
        + 1.6 * row["revolutionaries_base"]
        + site * guerrillas,
    )


class Appraiser:
    """One faction's eye: its own standing, less a share of each rival's."""

    def __init__(self, game: CoinGame, position: Position, faction: str) -> None:
        self._board = game.board
        margins = scoring.margins(game, position)
        self.near_victory = [f for f in FACTIONS if f != faction and margins[f] >= _NEAR]
        self.weights = dict.fromkeys(FACTIONS, -_RIVAL) | {faction: 1.0}
        self.weights |= dict.fromkeys(self.near_victory, -_RIVAL_NEAR_VICTORY)
        self._in_order = tuple(self.weights.values())
        self._changes = _changes_seen(self._board, self._in_order)

    def memo(self, *effect: object) -> BoundedCache[float]:
        """Where to keep what one effect is worth to this eye, by the contents of a space."""
        return _memo(self._in_order, effect)

    def place(self, position: Position, place: str) -> float:
        """The worth of one space or box."""
        if space := self._board.by_id.get(place):
            a, b, c, d = _standing(position, space)
            w, x, y, z = self._in_order
            return a * w + b * x + c * y + d * z
        row, each = position.counts[place], _IN_BOX.get(place, 0)
        return each and each * sum(
            [self.weights[KINDS[k].faction] * n for k, n in row.items() if n]
        )

    def gain(self, before: Position, after: Position, commands: Iterable[Command]) -> float:
        """What the commands that led from one position to another have gained."""
        touched = set[str]()
        for command in commands:
            if isinstance(command, Move):
                touched.update((command.src, command.dst))
            elif isinstance(command, SetTrack):
                touched.add(command.name)
        changed = filter(touched.__contains__, after.counts)
        on_map = sum([self.place(after, place) - self.place(before, place) for place in changed])
        return on_map + self._off_map(after) - self._off_map(before)

    def _off_map(self, position: Position) -> float:
        total = 0.0
        for faction, weight in self.weights.items():
            settled = position.flags[eligibility.next_status_of(faction)]
            if settled:
                total += weight * _ANOTHER_TURN * (1 if settled == eligibility.ELIGIBLE else -1)
            if faction in (RAJ, REVOLUTIONARIES) and faction not in position.flags[NON_PLAYERS]:
                total += weight * _RESOURCE * position.tracks[resources_of(faction)]
        return total

    def change(self, position: Position, place: str, *changes: tuple[str, int]) -> float:
        """What adding or taking pieces in one place would gain. The position ends as it was."""
        row = position.counts[place]
        level = position.tracks.get(place)
        key = (place, level, changes, *row.values())
        if (known := self._changes.get(key)) is not None:
            return known
        before = self.place(position, place)
        for kind, n in changes:
            row[kind] += n
        after = self.place(position, place)
        for kind, n in changes:
            row[kind] -= n
        return self._changes.keep(key, after - before)

    def level(self, position: Position, space: Space, level: int) -> float:
        """What a new level would gain. The position ends as it was."""
        old, before = position.tracks[space.id], self.place(position, space.id)
        position.tracks[space.id] = level
        after = self.place(position, space.id)
        position.tracks[space.id] = old
        return after - before


def points(worth: float) -> str:
    """A worth as the log puts it."""
    return f"about {worth:.1f} points" if worth > 0 else "nothing"
