"""Each faction's player aid, on the screen, on paper or as a PDF."""

from collections.abc import Iterable
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QTextBrowser, QVBoxLayout, QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.writing import write_atomically
from sandtable.lessons.aids import Aid, Group, read_aids
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.widgets.banner import Banner
from sandtable.ui.widgets.button import Button, Tone

_PAGE_WIDTH = 760
"""The width in pixels at which a page is laid out, whatever the paper."""
_RULED = "border-bottom: 1px solid #cdbf9f; padding: 4px 8px 4px 0"


class AidDialog(QDialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        self._pages = {key: _page(game, key, aid) for key, aid in read_aids(game).items()}
        super().__init__(parent)
        self._title = f"{game.title} player aids"
        self.setWindowTitle(self._title)
        self.page = QTextBrowser()
        self.page.setStyleSheet("QTextBrowser { background: #fbf2da; }")
        self.page.document().setDocumentMargin(20)
        self.tabs = {
            key: Button(
                game.about.faction(key).short,
                partial(self.open_at, key),
                Tone.QUIET,
                picture=emblem(game, key),
            )
            for key in self._pages
        }
        row = QHBoxLayout()
        for tab in self.tabs.values():
            tab.setCheckable(True)
            row.addWidget(tab)
        row.addStretch()
        row.addWidget(Button("Print all…", self._ask_to_print))
        row.addWidget(Button("Save as PDF…", self._ask_to_save))
        column = QVBoxLayout(self)
        column.addLayout(row)
        column.addWidget(self.page)
        self.banner = Banner(self, at_foot=True)
        size_dialog(self, 940, 700)

    def open_at(self, faction: str) -> None:
        faction = faction if faction in self._pages else next(iter(self._pages))
        for key, tab in self.tabs.items():
            tab.setChecked(key == faction)
        self.page.setHtml(self._pages[faction])
        self.show()
        self.raise_()

    def save_pdf(self, path: Path) -> None:
        """A page for each faction."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title)
        try:
            _print(self._pages.values(), writer)
            write_atomically(path, bytes(buffer.data().data()))
        except InputError as error:
            self.banner.say(str(error), ("Close", None), edge=theme.WARNING)
        else:
            self.banner.say(f"Saved as {path.name}.", edge=theme.GOOD)

    def _ask_to_save(self) -> None:
        offered = str(Path.home() / f"{self._title}.pdf")
        dialog = QFileDialog(self, "Save the player aids", offered, "PDF files (*.pdf)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        if dialog.exec():
            self.save_pdf(Path(dialog.selectedFiles()[0]))
        dialog.deleteLater()

    def _ask_to_print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self._title)
        try:
            if QPrintDialog(printer, self).exec():
                _print(self._pages.values(), printer)
        except InputError as error:
            self.banner.say(str(error), ("Close", None), edge=theme.WARNING)


def _print(pages: Iterable[str], paper: QPagedPaintDevice) -> None:
    """Each page is scaled to one drawing."""
    paper.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(paper):
        raise InputError("Printing could not be started.")
    with painter:
        for number, html in enumerate(pages):
            if number:
                paper.newPage()
            document = QTextDocument()
            document.setHtml(html)
            document.setTextWidth(_PAGE_WIDTH)
            size = document.size()
            scale = min(paper.width() / size.width(), paper.height() / size.height())
            painter.resetTransform()
            painter.scale(scale, scale)
            document.drawContents(painter, QRectF(0, 0, size.width(), size.height()))


def _page(game: Game, faction: str, aid: Aid) -> str:
    style = game.about.faction(faction)
    notes = "".join(
        f"<p style='margin: 4px 0 0 0'><b>{escape(name)}.</b> {escape(text)}</p>"
        for name, text in aid.notes.items()
    )
    return (
        f"<body style=\"font-family: '{theme.SANS}'; font-size: 14px; color: {theme.INK}\">"
        f"<table width='100%' cellspacing='0'><tr><td width='10' bgcolor='{style.colour}'></td>"
        f"<td style='padding-left: 12px'>{_serif(style.name, 30)}<br>"
        f"<b>{escape(style.goal)}</b><br>{escape(aid.plan)}</td></tr></table>"
        f"{''.join(map(_group, aid.groups))}<p style='font-size: 4px; margin: 0'>&nbsp;</p>{notes}"
        "</body>"
    )


def _group(group: Group) -> str:
    heads = (("", 15), ("Cost", 13), (escape(group.where_heading), 22), ("Effect", 50))
    head = "".join(
        f"<td width='{share}%' style='{_RULED}; font-size: 12px; color: {theme.FADED_INK}'>"
        f"{name}</td>"
        for name, share in heads
    )
    rows = "".join(
        f"<tr><td style='{_RULED}'><b>{escape(action.name)}</b></td>"
        + "".join(
            f"<td style='{_RULED}'>{escape(text)}</td>"
            for text in (action.cost, action.where, action.effect)
        )
        + "</tr>"
        for action in group.actions
    )
    return (
        f"<p style='margin: 12px 0 0 0'>{_serif(group.heading, 21)} &nbsp; {escape(group.note)}</p>"
        f"<table width='100%' style='border-collapse: collapse'><tr>{head}</tr>{rows}</table>"
    )


def _serif(text: str, size: int) -> str:
    font = f"font-family: '{theme.SERIF}'; font-size: {size}px; font-weight: 600"
    return f'<span style="{font}">{escape(text)}</span>'
