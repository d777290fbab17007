"""The manual for players, with a search."""

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser, QWidget

from sandtable.files.manual import anchor_of, read_manual
from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.dialogs.finder import Finder, Item
from sandtable.ui.dialogs.reference import typeset


class Manual(Finder):
    def __init__(self, parent: QWidget) -> None:
        self.pages = read_manual()
        self.page = QTextBrowser()
        items = [Item("", each.title, each.text) for each in self.pages]
        super().__init__(parent, "Sandtable: the manual", items, self.page)
        self.page.setFont(theme.sans(15))
        self.page.setOpenLinks(False)
        self.page.anchorClicked.connect(self.follow)
        size_dialog(self, 1060, 680)

    def open_page(self, file: str) -> None:
        """With no file's name, it opens where the reader was."""
        self.open_at([each.file for each in self.pages].index(file) if file else None)

    def show_page(self, place: int) -> None:
        self.page.setMarkdown(self.pages[place].text)
        typeset(self.page.document(), self.words)

    def follow(self, link: QUrl) -> None:
        self.open_page(link.path())
        document = self.page.document()
        block = document.begin()
        while block.isValid():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == link.fragment():
                top = document.documentLayout().blockBoundingRect(block).top()
                self.page.verticalScrollBar().setValue(int(top))
            block = block.next()
