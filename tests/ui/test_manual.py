"""The manual in the Help menu."""

import re

from PySide6.QtCore import QUrl

from sandtable.files.locations import MANUAL
from sandtable.files.manual import read_manual


def test_every_page_for_players_is_listed_and_links_only_to_the_others():
    pages = read_manual()
    files = {page.file for page in pages}
    assert files == {path.name for path in MANUAL.glob("*.md")}
    targets = {target for page in pages for target in re.findall(r"\]\(([^)#]*)", page.text)}
    assert targets <= {"", *files}


def test_a_link_opens_its_page_at_its_heading(player):
    player.window.menus.manual.trigger()
    manual = player.window.help.manual
    assert manual.page.toPlainText().startswith("How to use Sandtable")
    manual.page.anchorClicked.emit(QUrl("playing.md#undo"))
    assert manual.page.toPlainText().startswith("Playing")
    top = manual.page.cursorForPosition(manual.page.rect().topLeft())
    assert top.block().text() == "Undo"


def test_the_search_finds_a_page(player):
    player.window.menus.controls.trigger()
    manual = player.window.help.manual
    assert manual.page.toPlainText().startswith("Mouse and keys")
    manual.search.setText("systemd")
    assert manual.page.toPlainText().startswith("Over a network")
