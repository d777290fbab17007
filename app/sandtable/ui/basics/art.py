"""A game's pictures and faction styles, by name."""

import re
from functools import cache
from pathlib import Path

from sandtable.core.game import Game

_OUTWARD = re.compile(r"^/|\.\.|[\\:\0]")


def art_file(folder: Path, name: str) -> Path:
    """A name may have come over the network, so it cannot lead out of the folder."""
    return folder / f"{_OUTWARD.sub('_', name)}.svg"


@cache
def art(game: Game, name: str) -> Path | None:
    """The drawing that a game calls `name`, if it has one."""
    path = art_file(game.resources / "art", name)
    return path if name and path.is_file() else None


@cache
def emblem(game: Game, faction: str) -> Path | None:
    """A faction's emblem. Chance and the game itself have none."""
    return art(game, game.about.faction(faction).emblem) if faction in game.factions else None
