"""Short texts that open beside the window: the controls, the credits, a traceback."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from sandtable import __version__
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.widgets.button import Button

CONTROLS = """\
## At the table

Whatever glows cyan can be clicked. The sentence under the map says what for.

- **Click** a lit space or piece to choose it, or an unlit space to learn why it is not offered.
- **Shift-click** a piece to choose every piece like it there.
- **Click the next space** to finish the present one and go on.
- **Drag** a piece to move its whole group. To move fewer, turn the wheel or type a number as you
  drag, or click a number under the map afterwards. Hold Ctrl (Command on a Mac) to move one.
- **Rest the mouse** on anything to learn what it is, and on a choice to see what it would do.
- **Click a score** to see its parts.
- **Scroll** to zoom the map, and drag it to pan.
- **Click a turn in the log** to open it, and double-click to see the table as it was then.
- **Hint** (H) draws a good turn on the map, and **Review** (R) finds your costliest turns.

## By keyboard

- **The arrows**, or **N** and **Shift+N**, go round the answers, on the map and under it.
- **Space** gives the answer, and **Shift+Space** takes every piece like it.
- **Digits** go to a number, and **Esc** cancels.
- **Enter** presses the gold button. A button that would give something up is never gold.
- **Tab** goes to the side panels, where the arrows and Space work too.

Every choice is saved as you make it, and one Undo takes back one click or drag.
"""


def about(game: Game) -> str:
    return (
        f"## Sandtable {__version__}\n\nA table for historical board games.\n\n"
        f"## {game.title}\n\n{game.about.credit}\n\n{game.about.fidelity}"
    )


class Reading(QDialog):
    """Shows Markdown or, if `verbatim`, text exactly as it is."""

    def __init__(self, parent: QWidget, title: str, text: str, *, verbatim: bool = False) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.page = QTextBrowser()
        if verbatim:
            self.page.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
            self.page.setPlainText(text)
        else:
            self.page.setFont(theme.sans(15))
            self.page.setMarkdown(text)
        self.page.document().setDocumentMargin(16)
        column = QVBoxLayout(self)
        column.addWidget(self.page)
        column.addWidget(Button("Close", self.close), alignment=Qt.AlignmentFlag.AlignRight)
        size_dialog(self, 860 if verbatim else 620, 440)
