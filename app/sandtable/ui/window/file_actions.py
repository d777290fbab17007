"""The menu items that ask for a file other than a save."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from sandtable.core.errors import InputError
from sandtable.ui.basics import own_map, theme
from sandtable.ui.dialogs.files import ask_to_read, ask_to_write
from sandtable.ui.play.controller import Controller

if TYPE_CHECKING:
    from sandtable.ui.window.main_window import MainWindow

_PICTURES = "Pictures (*.jpg *.jpeg *.png)"


def export(
    window: "MainWindow", write: Callable[[Controller, Path], None], what: str, suffix: str
) -> None:
    """Ask where, and have the log or the board written there."""
    if (controller := window.controller) is None:
        return
    offered = Path(f"{controller.game.title} {what}{suffix}")
    with controller.held():
        path = ask_to_write(window, f"Export the {what}", offered, suffix)
    if path is None:
        return
    try:
        write(controller, path)
    except InputError as error:
        window.warn(str(error))
    else:
        window.banner.say(f"Exported as {path.name}.", edge=theme.GOOD)


def choose_map(window: "MainWindow", *, own: bool) -> None:
    """Ask for the user's own scan of the board, or go back to the shipped map."""
    if (table := window.table) is None:
        return
    game = table.controller.game
    try:
        with table.controller.held():
            if not own:
                own_map.retire_scan(game)
            elif path := ask_to_read(window, "Choose a scan of the board", _PICTURES):
                own_map.adopt_scan(game, path)
    except InputError as error:
        window.warn(str(error))
    table.board.show_image(own_map.map_image(game))
