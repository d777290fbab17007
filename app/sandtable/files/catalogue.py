"""The installed games, found through the `sandtable.games` entry points."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.corrections import build_game
from sandtable.files.locations import RESOURCES
from sandtable.files.own_corrections import own_game
from sandtable.files.plug_ins import load_plug_in
from sandtable.files.reading import parse_object, read_text

_log = logging.getLogger(__name__)


def _is_ours(entry: EntryPoint) -> bool:
    return entry.module.startswith("sandtable.games.")


@cache
def _entries() -> tuple[EntryPoint, ...]:
    return tuple(entry_points(group="sandtable.games"))


@cache
def _ours() -> dict[str, EntryPoint]:
    """Importing is slow, so these are taken on trust until one is wanted."""
    return {entry.name: entry for entry in _entries() if _is_ours(entry)}


@cache
def _plug_ins() -> tuple[dict[str, Game], tuple[str, ...]]:
    """The games from other packages that load, and a sentence on each that does not."""
    games: dict[str, Game] = {}
    faults = []
    for entry in _entries():
        if not _is_ours(entry):
            try:
                games[entry.name] = load_plug_in(entry, taken=[*_ours(), *games])
            except InputError as error:
                faults.append(str(error))
                _log.warning("%s", error)
    return games, tuple(faults)


def game_ids() -> list[str]:
    return sorted([*_ours(), *_plug_ins()[0]])


def left_out() -> tuple[str, ...]:
    """Why each installed game that is not in `game_ids` cannot be played."""
    return _plug_ins()[1]


def game_titles() -> dict[str, str]:
    """By id, in the order of titles.json. Importing is slow, so only an unlisted game is loaded."""
    listed = parse_object(read_text(RESOURCES / "titles.json"))
    order = sorted(game_ids(), key=lambda key: [*listed, key].index(key))
    return {key: listed.get(key) or load_game(key, SHIPPED).title for key in order}


@cache
def _game_class(game_id: str) -> type[Game]:
    found: type[Game] = _ours()[game_id].load()
    return found


def correctable_class(game_id: str) -> type[Game] | None:
    """None for an outside game, which takes no corrections."""
    return _game_class(game_id) if game_id in _ours() else None


def load_game(game_id: str, edition: Edition | None = None) -> Game:
    """With no edition, the data folder's corrections apply. A faulty one raises InputError."""
    if kind := correctable_class(game_id):
        return own_game(kind) if edition is None else build_game(kind, edition)
    if game_id not in game_ids():
        raise InputError(f"There is no game {game_id!r}; the games are {', '.join(game_ids())}.")
    if edition is not None and edition.corrections:
        raise InputError(f"The game {game_id!r} takes no corrections.")
    return _plug_ins()[0][game_id]


def as_shipped(game: Game) -> Game:
    """The same game without corrections."""
    return load_game(game.id, SHIPPED) if game.edition.corrections else game
