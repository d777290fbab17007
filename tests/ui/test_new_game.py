"""The form that starts a game."""

import pytest
from PySide6.QtWidgets import QApplication

from sandtable.bots.effort import EASY, HARD, SEARCH
from sandtable.core.seats import HUMAN
from sandtable.files.catalogue import load_game
from sandtable.ui.basics import preferences
from sandtable.ui.start.new_game import NewGameForm
from tests.ui.player import Player, gandhi


def people(form: NewGameForm) -> list[str]:
    return [faction for faction, seat in form.seating().items() if seat.who == HUMAN]


@pytest.mark.usefixtures("player")  # which loads our fonts, before any text is measured
def test_solo_offers_the_faction_last_played_alone(qtbot) -> None:
    first = NewGameForm(load_game("gandhi"))
    qtbot.addWidget(first)
    assert people(first) == ["congress"]
    first.seats["league"].who.person.click()
    assert (people(first), first.people.value) == (["league"], "1")
    first.start.click()
    second = NewGameForm(load_game("gandhi"))
    qtbot.addWidget(second)
    assert people(second) == ["league"]


def show_form(player: Player, game: str) -> NewGameForm:
    preferences.remember(game=game)
    player.window.show_start()
    for _ in range(3):
        QApplication.processEvents()
    return next(form for form in player.window.findChildren(NewGameForm) if form.isVisible())


def test_saved_games_do_not_push_start_out_of_the_window(player: Player) -> None:
    player.window.resize(1350, 720)
    for _ in range(3):
        player.sit(gandhi())
        player.press("pass")
        player.controller.try_autosave()
    start = show_form(player, "gandhi").start
    assert len(player.window.start.recent.rows.rows) == 3
    assert start.visibleRegion().boundingRect() == start.rect()


def test_one_level_is_picked_for_every_bot_and_another_for_one_seat(player: Player) -> None:
    form = show_form(player, "gandhi")
    assert form.bots.value == "table"
    player.click(form.bots.buttons[HARD])
    player.pick_bot(form.seats["league"], EASY)
    assert not form.bots.value
    player.click(form.start)
    assert [seat.who for seat in player.match.seats.values()] == [HARD, HUMAN, EASY, HARD]


def test_a_game_without_a_table_bot_seats_the_search_bot(player: Player, monkeypatch) -> None:
    monkeypatch.setattr(type(load_game("gandhi")), "table_bot", lambda _: None)
    assert {seat.who for seat in show_form(player, "gandhi").seating().values()} == {HUMAN, SEARCH}


@pytest.mark.parametrize("game", ["liberty", "empires"])
def test_the_tallest_forms_fit_a_laptop(player: Player, game: str) -> None:
    player.window.resize(1350, 720)  # what 1366x768 leaves under a title bar
    form = show_form(player, game)
    for _ in range(2):
        for scenario, button in form.scenario.buttons.items():
            button.click()
            for _ in range(3):
                QApplication.processEvents()
            assert player.window.start.verticalScrollBar().maximum() == 0, scenario
        form.cardboard.toggle()
