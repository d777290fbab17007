"""The installed games, found through the `sandtable.games` entry points."""

import logging
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points

from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.corrections import local_edition
from sandtable.files.locations import RESOURCES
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
    return {key: listed.get(key) or load_game(key).title for key in order}


@cache
def _game_class(game_id: str) -> type[Game]:
    found: type[Game] = _ours()[game_id].load()
    return found


@lru_cache(maxsize=32)
def _build(game_id: str, edition: Edition) -> Game:
    return _game_class(game_id)(edition)


def load_game(game_id: str, edition: Edition | None = None) -> Game:
    """With no edition, the data folder's corrections apply. An outside game takes none."""
    if game_id in _ours():
        if edition is None:
            edition = local_edition(game_id, _game_class(game_id).correctable)
        return _build(game_id, edition)
    if game_id not in game_ids():
        raise InputError(f"There is no game {game_id!r}; the games are {', '.join(game_ids())}.")
    return _plug_ins()[0][game_id]
