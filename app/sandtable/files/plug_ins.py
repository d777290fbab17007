"""Loads a game from someone else's package, and says what is wrong with one that is broken."""

import os
import traceback
from collections.abc import Collection
from importlib.metadata import EntryPoint

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.validation import plain

_NEEDED = ("id", "title", "about", "factions", "board", "resources", "scenarios")


def load_plug_in(entry: EntryPoint, taken: Collection[str]) -> Game:
    """With SANDTABLE_DEBUG set, the traceback of a failure goes to standard error as well."""
    try:
        if entry.name in taken:
            raise InputError("another game has that id.")
        return _tried(entry.name, entry.load()())
    except (Exception, SystemExit) as error:  # its code may do anything, and must stop no other
        if os.environ.get("SANDTABLE_DEBUG"):
            traceback.print_exception(error)
        cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        cause = " ".join(cause.split()).rstrip(".")
        raise InputError(f"The game {entry.name} ({entry.value}) is left out: {cause}.") from error


def _tried(name: str, game: object) -> Game:
    """Go as far as the start screen and the first sight of the table will."""
    if not isinstance(game, Game):
        raise InputError("it is not a subclass of sandtable.kit.SimpleGame.")
    if missing := [each for each in _NEEDED if not hasattr(game, each)]:
        raise InputError(f"it has no {missing[0]}.")
    if game.id != name:
        raise InputError(f"its id is {game.id!r}, which is not the name of its entry point.")
    if not game.factions or not game.board.spaces:
        raise InputError("it needs at least one faction and one space.")
    if odd := [each for each in (name, *game.factions, *game.board.by_id) if each != plain(each)]:
        raise InputError(f"the id {odd[0]!r} should be spelt {plain(odd[0])!r}.")
    path = game.scenarios / f"{game.default_scenario}.json"
    with located(path.name):
        position = game.read(parse_object(read_text(path)))
    game.display(game.view(game.set_up(position, 0), None))
    return game
