"""Hint, with a real worker."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.bots.coach.hints import Fact, Hint, Steps
from sandtable.bots.effort import Effort
from sandtable.core.commands import Move
from sandtable.files.catalogue import load_game
from sandtable.lessons.lesson import find_lesson
from sandtable.ui.coach.tracing import Arrow, Stop, trace
from tests.ui.player import PATIENCE, Player, gandhi, shortest, turn_with

MARCH = Hint(
    "raj",
    "March",
    "The aim is to take Control of Sind.",
    (Fact("Price", "You have nothing to pay."),),
    ("pass",),
    (
        Move("punjab", "sind", "troop", "troop", 2),
        Move("punjab", "sind", "sepoy", "sepoy", 1),
        Move("available", "bihar", "troop", "troop", 3),
        Move("bihar", "available", "troop", "troop", 1),
        Move("delhi", "available", "unheard_of", "unheard_of", 1),
        Move("sind", "sind", "sepoy", "troop", 1),
    ),
    (Steps("sind", ("March",), ("Moved 3 cubes.",)), Steps("bihar", (), ("Placed 3 Troops.",))),
    complete=False,
)


def ask(player: Player, qtbot) -> Hint:
    hints = player.table.hints
    hints.effort = Effort(12)
    player.click(player.table.prompt.hint)
    qtbot.waitUntil(hints.card.isVisible, timeout=PATIENCE)
    QApplication.processEvents()
    assert hints.hint is not None
    return hints.hint


@pytest.mark.parametrize("game", ["gandhi", "liberty", "budapest", "turkestan", "empires"])
def test_a_hint_is_played_and_one_undo_takes_it_back(player: Player, qtbot, game: str) -> None:
    player.sit(shortest(game))
    while not player.controller.may_hint:
        if player.controller.awaited:
            player.click(player.table.cover.ready)
        else:
            player.give(player.decision.options[0])
    cursor, hints = player.match.cursor, player.table.hints
    hint = ask(player, qtbot)
    assert hints.map.isVisible() == any(steps.space for steps in hint.steps)
    player.click(hints.card.play)
    given = [beat.option for beat in player.match.history[cursor:] if beat.by == "person"]
    assert tuple(given) == hint.answers
    assert not hints.card.isVisible()
    assert not hints.map.isVisible()
    assert player.controller.undo_point() == cursor


def test_the_first_marker_of_its_kind_has_a_picture() -> None:
    match, kind = gandhi(), "muslim_state"
    hint = MARCH._replace(moves=(Move("available", "sind", kind, kind, 1),), steps=())
    [stop] = trace(match.game, hint, match.game.display(match.position)).stops
    assert stop.changes == ((kind, 1),)


def test_moves_become_arrows_and_net_counts() -> None:
    match = gandhi()
    tracing = trace(match.game, MARCH, match.game.display(match.position))
    assert tracing.arrows == (Arrow("punjab", "sind", 3),)
    assert tracing.stops == (
        Stop(1, "sind", ()),
        Stop(2, "bihar", (("troop", 2),)),
        Stop(3, "delhi", (("", -1),)),
    )


def test_the_card_is_whole_and_covers_none_of_the_map(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    hints, board = player.table.hints, player.table.board
    hints.offer([MARCH._replace(steps=MARCH.steps * 20)])
    card = hints.card.rect().translated(board.mapFromGlobal(hints.card.mapToGlobal(QPoint())))
    assert not board.rect().intersects(card)
    assert hints.card.visibleRegion().boundingRect() == hints.card.rect()


@pytest.mark.parametrize("game", ["gandhi", "liberty"])
def test_the_current_card_can_be_read_above_a_hint(player: Player, game: str) -> None:
    player.window.resize(1366, 768)
    player.sit(shortest(game))
    table, cards = player.table, player.table.right.cards
    table.hints.offer([MARCH._replace(moves=(), steps=())])
    card_ends = cards.mapTo(table, cards.row_rect(0).bottomLeft()).y()
    assert 0 < table.hints.card.y() - card_ends <= 2


def test_a_shrunken_hint_uncovers_the_next_card_and_can_still_be_played(player: Player) -> None:
    player.window.resize(1366, 768)
    player.sit(turn_with("op:sweep"))
    table, cards, card = player.table, player.table.right.cards, player.table.hints.card
    next_card_ends = cards.mapTo(table, cards.row_rect(1).bottomLeft()).y()
    table.hints.offer([MARCH])
    assert card.y() < next_card_ends
    player.click(card.shrink)
    assert card.y() > next_card_ends
    assert table.hints.map.isVisible()
    QApplication.processEvents()
    assert card.words.page.height() <= card.words.viewport().height()
    cursor = player.match.cursor
    player.click(card.play)
    assert player.match.history[cursor].option == "pass"
    player.controller.go_to(cursor)
    table.hints.offer([MARCH])
    assert card.y() < next_card_ends


def test_a_long_plan_keeps_its_figures_for_its_steps(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    spaces = ["sind", "bihar", "assam", "punjab", "orissa", "mysore", "gujarat"]
    moves = tuple(Move("available", space, "troop", "troop", 1) for space in spaces)
    hints, steps = player.table.hints, tuple(Steps(space, (), ("Placed.",)) for space in spaces)
    hints.offer([MARCH._replace(moves=moves, steps=steps)])
    assert [stop.changes for stop in hints.map.tracing.stops] == [()] * 7
    player.click(hints.card.later)
    assert hints.map.tracing.stops == (Stop(1, "sind", (("troop", 1),)),)


def test_in_a_narrower_window_the_words_and_the_map_are_still_whole(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    table, words = player.table, player.table.hints.card.words
    table.hints.offer([MARCH])
    player.window.resize(1100, 660)
    QApplication.processEvents()
    assert words.page.width() <= words.viewport().width()
    assert not table.prompt.geometry().intersects(table.board.geometry())


@pytest.mark.parametrize("game", ["gandhi", "liberty"])
def test_a_first_turn_covers_none_of_the_map_at_any_width(player: Player, game: str) -> None:
    player.sit(shortest(game))
    while player.decision.kind != "turn":
        player.give(player.decision.options[-1])
    for width in range(1060, 1400, 30):
        player.window.resize(width, 700)
        QApplication.processEvents()
        assert not player.table.prompt.geometry().intersects(player.table.board.geometry()), width


def test_the_steps_are_walked_through_one_space_at_a_time(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    hints, card = player.table.hints, player.table.hints.card
    hints.offer([MARCH])
    whole = hints.map.tracing
    player.click(card.later)
    assert hints.map.tracing == (whole.stops[:1], whole.arrows)
    player.click(card.words.page, card.words.step_areas[1].center())
    assert hints.map.tracing == (whole.stops[1:2], ())
    assert card.accessibleDescription() == "Placed 3 Troops."
    QTest.keyClick(card, Qt.Key.Key_Right)
    assert hints.map.tracing == whole


def test_the_plan_that_is_chosen_is_the_one_that_is_played(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    hints, cursor = player.table.hints, player.match.cursor
    hints.offer([MARCH, MARCH._replace(answers=("op:sweep",))])
    assert [tab.isVisible() for tab in hints.card.tabs] == [True, True, False]
    player.click(hints.card.tabs[1])
    player.click(hints.card.play)
    assert player.match.history[cursor].option == "op:sweep"


def test_threats_cannot_be_played_and_the_plan_comes_back_at_once(player: Player, qtbot) -> None:
    player.sit(turn_with("op:sweep"))
    hints, cursor = player.table.hints, player.match.cursor
    hints.effort = Effort(12)
    hints.offer([MARCH])
    player.click(hints.card.other)
    qtbot.waitUntil(lambda: hints.hint != MARCH, timeout=PATIENCE)
    assert hints.hint.faction != "raj"
    assert not hints.card.play.isVisible()
    player.click(hints.card.other)
    assert hints.hint == MARCH
    player.window.menus.threats.trigger()
    player.table.confirm()
    assert not hints.card.isVisible()
    assert player.match.cursor == cursor


def test_it_goes_when_dismissed_or_when_the_person_plays_otherwise(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    hints, cursor = player.table.hints, player.match.cursor
    hints.offer([MARCH])
    assert "Ask for a Hint again" in hints.card.accessibleDescription()
    player.click(hints.card.dismiss)
    assert not hints.map.isVisible()
    assert player.match.cursor == cursor
    hints.offer([MARCH])
    player.press("op:sweep")
    assert not hints.card.isVisible()
    assert not hints.map.isVisible()


def test_one_that_comes_after_the_person_has_moved_is_not_shown(player: Player, qtbot) -> None:
    player.sit(turn_with("op:sweep"))
    player.click(player.table.prompt.hint)
    qtbot.wait(50)
    player.press("op:sweep")
    qtbot.waitUntil(lambda: player.controller.session.workers.idle, timeout=PATIENCE)
    assert not player.table.hints.card.isVisible()


def test_in_hot_seat_it_waits_for_its_own_person(player: Player) -> None:
    player.sit(shortest("budapest"))
    assert player.controller.awaited
    assert not player.window.menus.hint.isEnabled()
    player.table.hints.offer([MARCH._replace(moves=(), steps=())])
    assert not player.table.hints.card.isVisible()
    player.click(player.table.cover.ready)
    assert player.table.hints.card.isVisible()


def test_there_is_none_for_a_scripted_step_of_a_lesson(player: Player) -> None:
    player.window.teach(find_lesson(load_game("gandhi")))
    while not player.controller.asking:
        player.controller.turn_to(player.controller.page.index + 1)
    assert not player.table.prompt.hint.isVisible()
    assert not player.window.menus.hint.isEnabled()


def test_a_fault_in_the_search_is_shown(player: Player, qtbot, monkeypatch) -> None:
    monkeypatch.setattr("sandtable.session.jobs.hint", divmod)
    player.sit(gandhi())
    player.click(player.table.prompt.hint)
    qtbot.waitUntil(player.window.banner.isVisible, timeout=PATIENCE)
    assert "hint ran into a fault" in player.window.banner.text
    assert not player.table.banner.isVisible()
