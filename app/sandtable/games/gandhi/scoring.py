"""Scores, margins and who wins (section 7)."""

from sandtable.coin.game import DIFFICULTY, CoinGame
from sandtable.coin.sides import is_solo, sides_in
from sandtable.core.display import Difficulty
from sandtable.core.position import Position
from sandtable.games.gandhi.components import CONGRESS, FACTIONS, LEAGUE, RAJ, REVOLUTIONARIES
from sandtable.games.gandhi.house_rules import TIES
from sandtable.games.gandhi.state import raj_controls

THRESHOLDS = {RAJ: 38, CONGRESS: 20, LEAGUE: 14, REVOLUTIONARIES: 14}

EASY = Difficulty(
    "easy", "Easy", "You win as in a game among people: at any victory check, or at the end."
)
STANDARD = Difficulty(
    "standard",
    "Standard",
    "You cannot win before the last Campaign Round, and you lose if a bot wins sooner. "
    "At the end, your score less your victory threshold must beat every bot's.",
)
HARD = Difficulty(
    "hard", "Hard", "As Standard, but at the end your score must also be above its threshold."
)

PART_NAMES = {
    RAJ: ("Total Support", "Population under Raj Control"),
    CONGRESS: ("Total Opposition",),
    LEAGUE: ("Opposition in Muslim spaces", "Twice the Population of Muslim States"),
    REVOLUTIONARIES: ("Population with Unrest", "Bases on the map"),
}


def parts(game: CoinGame, position: Position) -> dict[str, tuple[int, ...]]:
    """What each faction's score is made of, in the order of `PART_NAMES`."""
    support = control = opposition = muslim_opposition = states = unrest = bases = 0
    for space in game.board.spaces:
        if space.kind == "railway":
            continue
        row, population = position.counts[space.id], space.value
        weight = position.tracks[space.id] * population
        if weight > 0:
            support += weight
        elif weight:
            opposition -= weight
            muslim_opposition -= weight if "muslim" in space.traits else 0
        control += population if raj_controls(position, space) else 0
        states += 2 * population * row["muslim_state"]
        unrest += population if row["unrest"] else 0
        bases += row["revolutionaries_base"]
    return {
        RAJ: (support, control),
        CONGRESS: (opposition,),
        LEAGUE: (muslim_opposition, states),
        REVOLUTIONARIES: (unrest, bases),
    }


def scores(game: CoinGame, position: Position) -> dict[str, int]:
    return {faction: sum(values) for faction, values in parts(game, position).items()}


def margins(game: CoinGame, position: Position) -> dict[str, int]:
    return {
        faction: score - THRESHOLDS[faction] for faction, score in scores(game, position).items()
    }


def standings(game: CoinGame, position: Position) -> list[tuple[tuple[str, ...], int]]:
    """Each side with its margin, the leader first. A pair has the lower of its two (7.4)."""
    margin, sides = margins(game, position), sides_in(position, FACTIONS)
    sides.sort(key=lambda side: min(game.house[TIES].index(faction) for faction in side))
    ranked = [(side, min(margin[faction] for faction in side)) for side in sides]
    return sorted(ranked, key=lambda entry: -entry[1])


def winners_at_check(game: CoinGame, position: Position, *, last_round: bool) -> tuple[str, ...]:
    """Who wins at a victory check (6.1), if anyone."""
    held_back = not last_round and position.flags[DIFFICULTY] != EASY.id
    for side, margin in standings(game, position):
        if margin > 0 and not (held_back and is_solo(position, side)):
            return side
    return ()


def winners_at_end(game: CoinGame, position: Position) -> tuple[str, ...]:
    ranked, hard = standings(game, position), position.flags[DIFFICULTY] == HARD.id
    able = (s for s, margin in ranked if margin > 0 or not (hard and is_solo(position, s)))
    return next(able, ranked[0][0])
