"""Help where the question arises."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from sandtable.files.catalogue import load_game
from sandtable.files.reference import split_sections
from sandtable.session.preview import preview
from sandtable.ui.dialogs.reference import Reference
from sandtable.ui.panels.cards import CardKey, TextKey
from sandtable.ui.panels.factions import ScoreOf
from sandtable.ui.panels.log import RuleKey
from sandtable.ui.panels.tips import space_tip
from tests.ui.player import Player, gandhi, reach, shortest, turn_with

RULES = """# 3 Operations
Select, pay, resolve. [P]
## 3.2.2 Garrison
Railways. [D] At most six cubes. [H]
## 3.2.3 Sweep
Unlike Garrison, it moves cubes next door. [P]
# 4 Special Activities
One to an Operation. [P]
"""


@pytest.fixture
def short_rules(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(
        "sandtable.ui.dialogs.reference.read_reference", lambda game: split_sections(RULES)
    )


def test_an_unlit_space_says_why_not(player: Player) -> None:
    player.sit(turn_with("op:deploy"))
    player.press("op:deploy")
    player.click_space("bihar")
    assert player.table.banner.text == player.decision.why_not("bihar")
    assert "City" in player.table.banner.text


def test_a_barred_action_says_why(player: Player) -> None:
    player.sit(reach(gandhi(), lambda decision: decision.kind == "turn" and decision.barred()))
    barred, cursor = player.decision.barred()[0], player.match.cursor
    player.press(barred.id)
    assert barred.note in player.table.banner.text
    assert player.match.cursor == cursor


def test_a_text_on_the_card_plays_the_event(player: Player) -> None:
    player.sit(turn_with("event:shaded"))
    cursor = player.match.cursor
    player.click_key(player.table.right.cards, TextKey("event:shaded"))
    assert player.match.history[cursor].option == "event:shaded"


def test_hovering_previews_the_cost_and_the_scores(player: Player, qtbot) -> None:
    player.sit(turn_with("op:unrest"))
    player.press("op:unrest")
    table, position = player.table, player.match.position.copy()
    player.hover(table.board.viewport(), table.board.space_point("united_provinces"))
    qtbot.waitUntil(table.hover.isVisible)
    promised = {entry.label: entry.value for entry in table.hover.tip.outcome}
    assert promised["Cost"] == str(player.decision.option("united_provinces").cost)
    assert player.match.position == position
    game = player.match.game
    player.click_space("united_provinces")
    old, new = (game.scores(each)["raj"] for each in (position, player.match.position))
    assert promised["Raj score"] == f"{old} → {new}"


def test_a_preview_writes_a_loss_with_a_minus_sign(player: Player) -> None:
    player.sit(shortest("empires"))
    while player.decision.faction != "britain":
        player.press("done")
    controller = player.controller
    told = [
        change.how
        for option in player.decision.options
        for change in preview(
            player.match.view(), controller.display, (option.id,), skipping=True
        ).changes
    ]
    assert any(how.startswith("0 → \N{MINUS SIGN}") for how in told)


def test_a_preview_stops_at_the_die(player: Player) -> None:
    player.sit(turn_with("op:attack"))
    player.press("op:attack")
    assert space_tip(player.controller, "punjab").then == "Then a die is rolled."


def test_a_score_opens_into_its_parts(player: Player) -> None:
    player.sit(gandhi())
    factions = player.table.left.factions
    player.click_key(factions, ScoreOf("raj"))
    assert factions.row_rect(0).height() > factions.row_rect(3).height()
    player.click_key(factions, ScoreOf("raj"))
    assert factions.row_rect(0).height() == factions.row_rect(3).height()


@pytest.mark.usefixtures("short_rules")
def test_the_prompt_and_the_log_link_to_the_rules(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    player.press("op:sweep")
    player.click(player.table.prompt.rule)
    reference = player.window.help.references[player.controller.game]
    assert reference.sections[reference.current].title == "Sweep"
    reference.turn_to(0)
    QApplication.processEvents()
    player.click_key(player.table.right.log, RuleKey("3.2.3"))
    assert reference.sections[reference.current].title == "Sweep"


@pytest.mark.usefixtures("short_rules")
def test_the_reference_is_searched_and_marks_house_rules(player: Player) -> None:
    player.sit(gandhi())
    player.window.menus.rules.trigger()
    reference = player.window.help.references[player.controller.game]
    QTest.keyClicks(reference.search, "garrison")
    assert 0 < len(reference.found) < len(reference.sections)
    assert reference.sections[reference.current].title == "Garrison"
    text = reference.page.toPlainText()
    assert "[H]" not in text
    assert "six cubes.  house rule" in text
    player.click(reference.ours)
    assert reference.found == [reference.current]
    QTest.keyClicks(reference.search, " zebra")
    assert not reference.found


def test_a_card_opens_in_the_browser(player: Player) -> None:
    player.sit(gandhi())
    card = player.controller.display.cards[1]
    player.click_key(player.table.right.cards, CardKey(card.id))
    browser = player.window.help.browsers[player.controller.game]
    assert browser.cards[browser.current].title == card.title
    for place in range(len(browser.cards)):
        browser.turn_to(place)
        assert not browser.page.grab().isNull()


def test_a_chapter_numbered_point_zero_shows_its_rules_under_its_mark(qtbot) -> None:
    reference = Reference(parent := QWidget(), load_game("turkestan"))
    qtbot.addWidget(parent)
    reference.open_rule("5.0")
    assert "5.2 Victory house rule" in " ".join(reference.page.toPlainText().split())
