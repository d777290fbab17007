"""The rules reference, with each rule marked by where it comes from."""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from sandtable.core.game import Game
from sandtable.files.reference import Section, read_reference, section_for
from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.dialogs.finder import Finder, Item
from sandtable.ui.widgets.button import Button, Tone

_TAGS = {
    "[P]": ("stated", "#8fae9b", "#22332f"),
    "[S]": ("published", "#9dbbd6", "#22323f"),
    "[D]": ("reconstructed", theme.GILT, "#463d24"),
    "[H]": ("house rule", "#ffb59c", "#553028"),
}
"""Each tag's word, ink and ground."""
_KEY = (
    "\n\n---\n\nA mark covers the text back to the mark before it. [P] by the game's Playbook "
    "or player aid; [S] in its rulebook or another public source; [D] our reading or deduction; "
    "[H] our own choice."
)
_HEADING_KEY = (
    "\n\n---\n\nThe mark under a heading covers its section, except for words with a mark "
    "beside them. [P] by the game's source; [S] in another public source; [D] our reading "
    "or deduction; [H] our own choice."
)


class Reference(Finder):
    def __init__(self, parent: QWidget, game: Game) -> None:
        self.sections = read_reference(game)
        self.page = QTextBrowser()
        items = [Item(s.number, s.title, s.text, "." not in s.number) for s in self.sections]
        super().__init__(parent, f"{game.title}: rules", items, self.page)
        self.page.setFont(theme.sans(15))
        self.page.setOpenLinks(False)
        self.ours = Button("Only reconstructed and house rules", self.filter, Tone.QUIET, height=28)
        self.ours.setCheckable(True)
        self.side.insertWidget(1, self.ours)
        self._marked = any(tag in s.tag + s.text for s in self.sections for tag in _TAGS)
        self.ours.setVisible(self._marked)
        size_dialog(self, 960, 660)

    def open_rule(self, number: str) -> None:
        section = section_for(self.sections, number)
        if section and self.ours.isChecked():
            self.ours.click()
        self.open_at(self.sections.index(section) if section else None)

    def admits(self, place: int) -> bool:
        text = self.sections[place].tag + self.sections[place].text
        wanted = not self.ours.isChecked() or "[D]" in text or "[H]" in text
        return wanted and super().admits(place)

    def show_page(self, place: int) -> None:
        """A section, and those inside it."""
        first = self.sections[place]
        stem = first.number.removesuffix(".0") + "."
        inside = [s for s in self.sections if s is not first and s.number.startswith(stem)]
        markdown = "\n\n".join([_markdown(first, "#"), *(_markdown(s, "##") for s in inside)])
        key = _HEADING_KEY if any(section.tag for section in self.sections) else _KEY
        self.page.setMarkdown(markdown + key * self._marked)
        typeset(self.page.document(), self.words)


def typeset(document: QTextDocument, found: Iterable[str]) -> None:
    """Dress a page of Markdown in the window's type, and pick out the words that were found."""
    document.setDocumentMargin(20)
    _set_type(document)
    _rule_tables(document)
    _mark_tags(document)
    for word in found:
        if len(word) > 2 or not word.isalpha():  # "a" is in nearly every word
            _highlight(document, word)


def _markdown(section: Section, level: str) -> str:
    return f"{level} {section.number} {section.title}\n\n{section.tag}\n\n{section.text}"


def _matches(document: QTextDocument, text: str) -> Iterator[QTextCursor]:
    cursor = document.find(text)
    while not cursor.isNull():
        yield cursor
        cursor = document.find(text, cursor)


def _set_type(document: QTextDocument) -> None:
    block = document.begin()
    while block.isValid():
        cursor, shape = QTextCursor(block), block.blockFormat()
        level = shape.headingLevel()
        shape.setNonBreakableLines(False)  # a long command wraps
        shape.setTopMargin(14 if level > 1 else 0)
        shape.setBottomMargin(3 if cursor.currentTable() else 7)
        cursor.setBlockFormat(shape)
        if level:
            heading = QTextCharFormat()
            heading.setFont(theme.serif(28 if level == 1 else 21))
            heading.setForeground(theme.colour(theme.BRASS))
            cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(heading)
        block = block.next()


def _rule_tables(document: QTextDocument) -> None:
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            shape = frame.format().toTableFormat()
            shape.setBorderBrush(theme.colour(theme.TRAY))
            shape.setBorderStyle(shape.BorderStyle.BorderStyle_Solid)
            shape.setBottomMargin(10)
            frame.setFormat(shape)


def _mark_tags(document: QTextDocument) -> None:
    for tag, (word, ink, ground) in _TAGS.items():
        badge = QTextCharFormat()
        badge.setFont(theme.sans(11, 600))
        badge.setForeground(QColor(ink))
        badge.setBackground(QColor(ground))
        for cursor in _matches(document, tag):
            cursor.insertText(f" {word} ".replace(" ", "\u00a0"), badge)


def _highlight(document: QTextDocument, word: str) -> None:
    found = QTextCharFormat()
    found.setBackground(QColor(theme.BRASS))
    found.setForeground(QColor(theme.INK))
    for cursor in _matches(document, word):
        cursor.mergeCharFormat(found)
