"""A game's pictures and faction styles, by name."""

from functools import cache
from pathlib import Path

from sandtable.core.game import Game


@cache
def art(game: Game, name: str) -> Path | None:
    """The drawing that a game calls `name`, if it has one."""
    path = game.resources / "art" / f"{name}.svg"
    return path if name and path.is_file() else None


@cache
def emblem(game: Game, faction: str) -> Path | None:
    """A faction's emblem. Chance and the game itself have none."""
    return art(game, game.about.faction(faction).emblem) if faction in game.factions else None
