"""The log as text and the board as a picture, with no more than the viewer may see."""

from pathlib import Path

from PySide6.QtCore import QBuffer, Qt

from sandtable.core.log import merged
from sandtable.files.writing import write_atomically
from sandtable.ui.basics.own_map import map_image
from sandtable.ui.basics.screens import picture_of
from sandtable.ui.board.view import BoardView
from sandtable.ui.play.controller import Controller

_PICTURE_WIDTH = 2400
_LAYOUT = {"card": "\n{}", "action": "  {}", "detail": "    {}", "reason": "    ({})"}


def export_log(controller: Controller, path: Path) -> None:
    game, status = controller.game, controller.status
    rows = [" · ".join(filter(None, (game.title, status.scenario)))]
    for line in merged(entry.line for entry in controller.session.log(controller.viewer)):
        named = line.style == "action" and line.faction in game.factions
        text = f"{game.about.faction(line.faction).name}: {line.text}" if named else line.text
        rows.append(_LAYOUT[line.style].format(text))
    write_atomically(path, "\n".join([*rows, ""]).encode(errors="backslashreplace"))


def export_board(controller: Controller, path: Path) -> None:
    """The whole map at the moment shown, whatever the zoom, and with nothing lit."""
    board = BoardView(controller.game, image=map_image(controller.game))
    frame = board.board.chart.frame
    board.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    board.resize(_PICTURE_WIDTH, round(_PICTURE_WIDTH * frame.height() / frame.width()))
    board.show_spaces(controller.display.spaces)
    board.board.overlay.show_links(controller.display.links)
    board.show()
    buffer = QBuffer()
    picture_of(board.viewport()).save(buffer, "PNG")
    board.close()
    board.deleteLater()
    write_atomically(path, bytes(buffer.data().data()))
