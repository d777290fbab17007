"""History and strategy in the window, and terms that explain themselves."""

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.ui.panels.tips import space_tip
from tests.ui.player import Player, gandhi, turn_with


def test_one_search_covers_guides_history_terms_rules_and_cards(player: Player) -> None:
    player.sit(gandhi())
    player.window.menus.library.trigger()
    library = player.window.help.libraries[player.match.game]
    QTest.keyClicks(library.search, "strategy")
    assert "Strategy for Congress" in [library.articles[place].title for place in library.found]
    library.search.setText("protest")
    assert {library.marks[place] for place in library.found} == {"", "Term", "Rule", "Card"}


def test_the_timeline_links_to_a_card_and_to_the_map_and_says_how_to_say_names(player) -> None:
    player.window.show_start()
    player.window.menus.library.trigger()
    library = player.window.help.libraries[player.window.game]
    library.open_article("Timeline")
    assert "Punjab: PUN-jahb" in library.page.toPlainText()
    library.page.anchorClicked.emit(QUrl("space:punjab"))
    assert library.map.viewport().rect().contains(library.map.space_point("punjab"))
    library.page.anchorClicked.emit(QUrl("card:55"))
    browser = player.window.help.browsers[player.window.game]
    assert "240 miles" in browser.cards[browser.current].history


def test_a_term_in_the_prompt_or_on_a_card_explains_itself(player: Player, qtbot) -> None:
    player.sit(turn_with("op:sweep"))
    table = player.table
    for widget, signal, rows in (
        (table.prompt, table.prompt.term_pointed, [34]),
        (table.right.cards, table.right.cards.pointed, range(60, 200, 12)),
    ):
        spots = []
        signal.connect(spots.append)
        for point in (QPoint(x, y) for y in rows for x in range(20, 420, 14)):
            if widget.rect().contains(point):
                player.hover(widget, point)
        terms = {
            spot.tip.title for spot in spots if spot and spot.tip and "term" in spot.tip.subtitle
        }
        shown = table.prompt.sentence + str(table.right.cards.rows.rows)
        assert terms
        assert all(term in shown for term in terms)


def test_the_card_browser_and_the_map_say_how_to_say_a_name(player: Player) -> None:
    player.sit(gandhi())
    assert "Punjab is pronounced PUN-jahb." in space_tip(player.controller, "punjab").text
    player.window.help.show_card("31")
    page, spots = player.window.help.browsers[player.window.game].page, []
    QApplication.processEvents()
    page.pointed.connect(spots.append)
    for y in range(0, page.height(), 12):
        for x in range(10, page.width(), 40):
            player.hover(page, QPoint(x, y))
    assert {"Champaran", "Protest"} <= {spot.tip.title for spot in spots if spot}


def test_a_position_in_a_guide_opens_on_the_table(player: Player) -> None:
    player.window.show_start()
    player.window.help.show_library("Strategy for the Raj")
    library = player.window.help.libraries[player.window.game]
    library.page.anchorClicked.emit(QUrl("position:free_assault"))
    assert player.controller.asking.option("op:assault")
    assert not library.isVisible()
