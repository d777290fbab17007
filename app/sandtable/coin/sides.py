"""Who wins together in a COIN game, and who plays alone against the bots."""

from collections.abc import Iterable

from sandtable.coin.game import SOLO, TEAMS
from sandtable.core.position import Position


def teams_in(position: Position) -> list[list[str]]:
    return [team.split("+") for team in position.flags[TEAMS].split()]


def sides_in(position: Position, factions: Iterable[str]) -> list[tuple[str, ...]]:
    """The teams, and then each faction that is in none."""
    teams = teams_in(position)
    paired = {faction for team in teams for faction in team}
    return [tuple(team) for team in teams] + [(f,) for f in factions if f not in paired]


def is_solo(position: Position, side: tuple[str, ...]) -> bool:
    return side[0] in position.flags[SOLO].split()
