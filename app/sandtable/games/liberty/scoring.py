"""Totals, margins and who wins (section 7, and 8.8 for one player)."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from sandtable.coin.game import DIFFICULTY, NON_PLAYERS, SOLO, CoinGame
from sandtable.coin.sides import is_solo, sides_in
from sandtable.core.board import Space
from sandtable.core.display import Difficulty
from sandtable.core.position import Position
from sandtable.games.liberty.components import (
    BRITISH,
    CBC,
    CRC,
    FACTIONS,
    FRENCH,
    INDIANS,
    PATRIOTS,
)
from sandtable.games.liberty.house_rules import BLOCKADED_OPPOSITION
from sandtable.games.liberty.state import allied, blockaded

PART_NAMES = {
    "support": "Total Support",
    "opposition": "Total Opposition",
    CRC: "Rebellion Casualties",
    CBC: "British Casualties",
    "villages": "Villages",
    "forts": "Patriot Forts + 3",
}
LEAD_NEEDED: Final = 11
SOLO_VICTORY: Final = 6
"""How far ahead of every bot a lone player must end; less is a stalemate."""
_TIES = (PATRIOTS, BRITISH, FRENCH, INDIANS)
_TIES_AMONG_BOTS = (FRENCH, INDIANS, PATRIOTS, BRITISH)

STANDARD = Difficulty(
    "standard",
    "Standard",
    "You lose if a bot passes a victory check. At the end, lead every bot by 6 or more to win; "
    "a lead of 1 to 5 is a stalemate.",
)
HARD = Difficulty(
    "hard",
    "Hard",
    "As Standard, but from the second Winter Quarters you also lose if you trail a bot.",
)


class Totals(NamedTuple):
    support: int
    opposition: int
    forts: int
    """The Patriots' on the map."""
    villages: int


def totals(game: CoinGame, position: Position, spaces: Iterable[Space] | None = None) -> Totals:
    """Those of the whole board, or of some of its spaces."""
    support = opposition = forts = villages = 0
    tracks, counts = position.tracks, position.counts
    for space in game.board.spaces if spaces is None else spaces:
        weight, row = tracks[space.id] * space.value, counts[space.id]
        if row["blockade"] and blockaded(position, space):
            weight = min(0, weight) * game.house[BLOCKADED_OPPOSITION]
        if weight < 0:
            opposition -= weight
        else:
            support += weight
        forts += row["patriot_fort"]
        villages += row["village"]
    return Totals(support, opposition, forts, villages)


def terms(game: CoinGame, position: Position) -> dict[str, tuple[int, int]]:
    """Each faction's two victory conditions: its side's lead, and its own."""
    total = totals(game, position)
    lead, frontier = total.support - total.opposition, total.forts + 3 - total.villages
    blood = position.tracks[CRC] - position.tracks[CBC]
    return {
        BRITISH: (lead, blood),
        PATRIOTS: (-lead, frontier),
        FRENCH: (-lead, -blood),
        INDIANS: (lead, -frontier),
    }


def margins(game: CoinGame, position: Position) -> dict[str, int]:
    return {faction: sum(both) for faction, both in terms(game, position).items()}


def standings(game: CoinGame, position: Position) -> list[tuple[tuple[str, ...], int]]:
    """Each side that could win, with its margin, the leader first. A pair has its worse."""
    margin, sides, flags = margins(game, position), sides_in(position, FACTIONS), position.flags
    bots, ties = flags[NON_PLAYERS].split(), _TIES_AMONG_BOTS if flags[SOLO] else _TIES
    sides.sort(key=lambda side: (side[0] not in bots, min(ties.index(f) for f in side)))
    ranked = [
        (side, min(margin[faction] for faction in side))
        for side in sides
        if FRENCH not in side or allied(position)
    ]
    return sorted(ranked, key=lambda entry: -entry[1])


def winners_at_check(game: CoinGame, position: Position, rounds_played: int) -> tuple[str, ...]:
    """Who wins at a victory check (7.2), if anyone."""
    both, ranked = terms(game, position), standings(game, position)
    rivals = [(side, margin) for side, margin in ranked if not is_solo(position, side)]
    passing = [
        side
        for side, _ in rivals
        if all(both[f][0] >= LEAD_NEEDED and both[f][1] > 0 for f in side)
    ]
    if passing:
        bots = position.flags[NON_PLAYERS].split()
        return next((side for side in passing if side[0] in bots), passing[0])
    if position.flags[DIFFICULTY] == HARD.id and rounds_played and position.flags[SOLO] and rivals:
        own = min(margins(game, position)[faction] for faction in position.flags[SOLO].split())
        return rivals[0][0] if own < rivals[0][1] else ()
    return ()


def winners_at_end(game: CoinGame, position: Position) -> tuple[str, ...]:
    """The highest margin (7.3). Nobody, if a lone player leads by too little (8.8)."""
    (leader, best), *others = standings(game, position)
    rivals = [(side, margin) for side, margin in others if not is_solo(position, side)]
    if not is_solo(position, leader) or not rivals or best - rivals[0][1] >= SOLO_VICTORY:
        return leader
    return rivals[0][0] if best == rivals[0][1] else ()
