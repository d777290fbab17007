"""The installed games, found through the `sandtable.games` entry points."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.locations import RESOURCES
from sandtable.files.reading import parse_object, read_text


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="sandtable.games")}


def game_ids() -> list[str]:
    return sorted(_entries())


def game_titles() -> dict[str, str]:
    """By id, in the order of titles.json. Importing is slow, so only an unlisted game is loaded."""
    listed = parse_object(read_text(RESOURCES / "titles.json"))
    order = sorted(game_ids(), key=lambda key: [*listed, key].index(key))
    return {key: listed.get(key) or load_game(key).title for key in order}


@cache
def load_game(game_id: str) -> Game:
    if game_id not in _entries():
        raise InputError(f"There is no game {game_id!r}; the games are {', '.join(game_ids())}.")
    game: Game = _entries()[game_id].load()()
    return game
