"""Short texts that open beside the window: the credits, or a traceback."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from sandtable import __version__
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.widgets.button import Button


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
