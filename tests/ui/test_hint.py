"""Hint, with a real worker."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import Effort
from sandtable.core.commands import Move
from sandtable.files.catalogue import load_game
from sandtable.lessons.lesson import find_lesson
from sandtable.ui.coach.tracing import Arrow, Stop, trace
from tests.ui.player import PATIENCE, Player, gandhi, shortest, turn_with

MARCH = Hint(
    "March",
    "Control +1.",
    ("pass",),
    (
        Move("punjab", "sind", "troop", "troop", 2),
        Move("punjab", "sind", "sepoy", "sepoy", 1),
        Move("available", "bihar", "troop", "troop", 3),
        Move("bihar", "available", "troop", "troop", 1),
        Move("delhi", "available", "unheard_of", "unheard_of", 1),
        Move("sind", "sind", "sepoy", "troop", 1),
    ),
    ("sind", "bihar"),
    (),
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
    assert hints.map.isVisible() == bool(hint.spaces)
    player.click(hints.card.play)
    given = [beat.option for beat in player.match.history[cursor:] if beat.by == "person"]
    assert tuple(given) == hint.answers
    assert not hints.card.isVisible()
    assert not hints.map.isVisible()
    assert player.controller.undo_point() == cursor


def test_moves_become_arrows_and_net_counts() -> None:
    match = gandhi()
    tracing = trace(MARCH, match.game.display(match.position))
    assert tracing.arrows == (Arrow("punjab", "sind", 3),)
    assert tracing.stops == (
        Stop("sind", ()),
        Stop("bihar", (("troop", 2),)),
        Stop("delhi", (("", -1),)),
    )


def test_the_card_leaves_the_map_rather_than_cover_a_space_of_the_hint(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    hints, board = player.table.hints, player.table.board
    everywhere = MARCH._replace(spaces=tuple(player.match.game.board.by_id))
    for hint, on_the_map in ((MARCH, True), (everywhere, False), (MARCH, True)):
        hints.offer(hint, reviewed=True)
        card = hints.card.rect().translated(board.mapFromGlobal(hints.card.mapToGlobal(QPoint())))
        assert not any(card.intersects(area) for area in hints.map.covered)
        assert board.rect().intersects(card) == on_the_map
        assert hints.card.visibleRegion().boundingRect() == hints.card.rect()
        player.click(hints.card.dismiss)
        assert not hints.card.isVisible()


def test_it_goes_when_dismissed_or_when_the_person_plays_otherwise(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    hints, cursor = player.table.hints, player.match.cursor
    hints.offer(MARCH)
    assert "Ask for a Hint again" in hints.card.accessibleDescription()
    player.click(hints.card.dismiss)
    assert not hints.map.isVisible()
    assert player.match.cursor == cursor
    hints.offer(MARCH)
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
    player.table.hints.offer(MARCH._replace(moves=(), spaces=()))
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
