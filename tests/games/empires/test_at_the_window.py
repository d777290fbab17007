"""Option cards, the slider, skipped turns and reports, with real clicks."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from sandtable.core.seats import people_of
from sandtable.files.matches import new_match
from sandtable.ui.play.seating import usual_seats
from sandtable.ui.start.new_game import NewGameForm
from tests.games.empires.harness import GAME
from tests.ui.conftest import player  # noqa: F401
from tests.ui.lessons.learner import Learner
from tests.ui.test_new_game import people


def test_the_referee_and_a_solo_player_have_every_seat(qtbot):
    form = NewGameForm(GAME)
    qtbot.addWidget(form)
    form.scenario.buttons["referee"].click()
    assert people(form) == list(GAME.factions)
    form.scenario.buttons["history"].click()
    assert people_of(form.seating()) == [GAME.factions]
    form.people.buttons["2"].click()
    assert sorted(map(len, people_of(form.seating()))) == [3, 4]


def test_options_and_reports_leave_the_whole_map_in_view(player):  # noqa: F811
    player.sit(new_match(GAME, "referee", 1, interactive=True))
    for answer in ("done", "report", "fact:declaration", "japan", "britain"):
        player.give(player.decision.option(answer))
        assert player.table.prompt.geometry().top() > player.table.board.geometry().bottom()
    assert "Japan declares war on Britain." in [line.text for line in player.match.log()]


def test_typed_dice_ask_for_no_first_cards_and_say_what_the_roll_needs(player):  # noqa: F811
    player.sit(new_match(GAME, "referee", 1, manual_chance=True, interactive=True))
    player.press("option:poland_3")
    assert "it moves on 8 or less" in player.decision.prompt
    player.press("8")
    assert player.match.position.tracks["us_entry"] == 1


def solo(scenario="history"):
    seats = usual_seats(GAME, GAME.factions, 1, "table")
    return new_match(GAME, scenario, 1, seats, interactive=True)


def shown(table):
    return {each.card.title: each for each in table.prompt.cards.buttons if each.isVisible()}


def test_a_card_gives_its_whole_price_and_a_barred_one_says_why(player):  # noqa: F811
    player.sit(solo())
    player.press("done")
    table, cursor = player.table, player.match.cursor
    player.click(shown(table)["Aid Russia"])
    assert "Russia is not at war with Germany." in table.banner.text
    assert player.match.cursor == cursor
    player.click(table.prompt.cards.tabs["War"])
    told = shown(table)["War on Russia"].accessibleDescription()
    assert "US Entry: +1. Points: \N{MINUS SIGN}25." in told


def test_a_click_on_a_country_lists_its_cards_and_a_card_keeps_its_place(player):  # noqa: F811
    player.sit(solo())
    player.press("done")
    table = player.table
    player.click_space("germany")
    assert list(shown(table)) == ["Blockade", "Bomb cities"]
    player.click(table.prompt.cards.tabs["Measures"])
    places = {title: card.geometry() for title, card in shown(table).items()}
    player.click(shown(table)["Close Suez"])
    assert player.match.position.tracks["taken:britain_1"] == 1
    assert {title: card.geometry() for title, card in shown(table).items()} == places


def test_pointing_at_a_card_rings_its_places(player, monkeypatch):  # noqa: F811
    player.sit(solo())
    rings, card = [], shown(player.table)["War on Russia"]
    monkeypatch.setattr(player.table.board, "point_at", rings.append)
    player.hover(player.table.prompt, QPoint(2, 2))
    player.hover(card, card.rect().center())
    assert rings[-1] == ("russia",)


def test_an_amount_is_chosen_on_one_slider(player):  # noqa: F811
    player.sit(solo())
    player.press("done")
    player.click(shown(player.table)["Aid Poland"])
    [send], slider = player.table.prompt.buttons, player.table.prompt.amount.slider
    player.click(slider, QPoint(8 + (slider.width() - 16) * 19 // 29, 12))
    assert (send.text(), "from 10% to 30%" in send.option.note) == ("Send 20", True)
    player.click(send)
    assert player.match.position.tracks["sent:britain:poland"] == 20


@pytest.mark.parametrize("never_skip", [False, True])
def test_idle_nations_and_quiet_turns_are_skipped_unless_that_is_switched_off(player, never_skip):  # noqa: F811
    player.sit(solo())
    if never_skip:
        player.window.menus.never_skip.trigger()
    asked = set()
    while (turn := player.match.position.tracks["turn"]) < 4:
        asked.add((turn, player.decision.faction))
        player.controller.set_mode(None)
        player.press("done")
    assert (1, "britain") in asked
    assert [(1, "china_communist") in asked, (3, "russia") in asked] == [never_skip] * 2


def test_russia_sees_the_pact_at_once_and_a_battles_die_does_not_outlast_its_summary(player):  # noqa: F811
    player.sit(solo())
    stops, telling = player.controller.stops, player.table.telling
    stops.kinds = ("rounds",)
    for _ in range(3):
        player.press("done")
    assert {"The Pact", "Aid Communists"} <= shown(player.table).keys()
    player.press("done")
    assert stops.current.ends_round
    summary = player.controller.session.round_summary("britain", stops.current.cursor)
    assert "and rolled" in summary.phases[-1].sentences[0]
    player.click(telling.go_on)
    assert telling.card.shown is None


def test_a_conquest_is_reported_in_two_clicks_and_taken_back_in_one(player):  # noqa: F811
    player.sit(solo("referee"))
    player.click_space("poland")
    player.click(shown(player.table)["Falls to Germany"])
    assert player.match.position.flags["fate:poland"] == "germany"
    player.window.menus.undo.trigger()
    assert (player.match.position.flags["fate:poland"], player.decision.purpose) == ("", "turn")


def test_the_lesson_takes_a_report_from_the_map(player):  # noqa: F811
    learner = Learner(player.window)
    learner.take("tutorial", "No script", "empires")
    learner.click_space("italy")
    learner.push(shown(learner.table)["Declares war"])
    learner.click_space("france")
    assert "Italy declares war on France." in [line.text for line in learner.run.match.log()]


def test_the_keys_reach_a_card_of_another_theme_and_set_an_amount(player):  # noqa: F811
    player.sit(solo())
    player.press("done")
    table = player.table

    def keys(*pressed):
        for key in pressed:
            QTest.keyClick(table.focusWidget() or table, key)

    table.setFocus()
    keys(*[Qt.Key.Key_Right] * 7)
    assert table.focusWidget() is shown(table)["Close Suez"]
    keys(*[Qt.Key.Key_Left] * 5, Qt.Key.Key_Space, "1", "2", Qt.Key.Key_Left, Qt.Key.Key_Space)
    assert player.match.position.tracks["sent:britain:poland"] == 11
