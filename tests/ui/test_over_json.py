"""The window needs nothing from a game that cannot be sent to it as JSON."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from sandtable.bots.effort import Effort
from sandtable.core.seats import Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.lessons.lesson import find_lesson
from sandtable.lessons.session import open_lesson
from sandtable.session.local import LocalSession
from sandtable.ui.lessons.controller import LessonController
from sandtable.ui.panels.tips import option_tip, space_tip
from sandtable.ui.play.controller import Controller
from tests.support.over_json import OverJson
from tests.ui.player import PATIENCE, Player, shortest, turn_with


def sit(player: Player, match, **how) -> OverJson:
    session = OverJson(LocalSession(match), **how)
    player.window.show_table(Controller(session, paused=True))
    QApplication.processEvents()
    return session


@pytest.mark.parametrize("game", game_ids())
def test_a_whole_game_is_played_by_mouse(player: Player, qtbot, game: str) -> None:
    person, *others = load_game(game).factions
    match = shortest(game, seed=4, seats=dict.fromkeys(others, Seat("table")))
    session, random = sit(player, match), Random(4)
    table, controller = player.table, player.controller
    while not controller.over:
        if (asking := controller.asking) is None:
            controller.step()
            continue
        option, cursor = random.choice(asking.options), match.cursor
        option_tip(controller, option)
        player.give(option)
        assert match.history[cursor].option == option.id
    assert table.centre.ending.isVisible()
    assert controller.display == match.game.display(
        match.game.view(match.position, controller.viewer)
    )
    assert [entry.line for entry in table.right.log.log.entries] == match.log()
    table.timeline.look_at(match.cursor // 2)
    table.review.ratings.effort = Effort(2)
    table.review.open()
    qtbot.waitUntil(lambda: bool(table.review.ratings.verdicts), timeout=PATIENCE)
    assert table.review.ratings.verdicts[0].played.faction == person
    table.review.cancel()
    controller.go_to(controller.undo_point())
    table.editor.open()
    assert {"frame", "submit", "preview", "branches", "rate", "settings"} <= session.calls
    assert not player.window.banner.isVisible()


def test_a_lesson_is_shown_to_its_end(player: Player) -> None:
    lesson = find_lesson(load_game("gandhi"), "quick_start")
    controller = LessonController(OverJson(open_lesson(lesson)))
    player.window.show_table(controller)
    for _ in range(2 * len(lesson.pages)):
        if controller.page.may_go_on:
            controller.turn_to(controller.page.index + 1)
        else:
            controller.show_me()
            controller.show_me()
    assert controller.on_last_page


def test_previews_routes_and_hints_may_be_answered_later(player: Player, qtbot) -> None:
    match = turn_with("op:march")
    session = sit(player, match, slow=("preview", "destinations", "route"))
    table, controller = player.table, player.controller
    player.press("op:march")
    space = next(option.space for option in controller.asking.options if option.space)
    table.hover.offer(lambda: space_tip(controller, space), table.rect())
    qtbot.waitUntil(lambda: table.hover.tip is not None)
    assert not table.hover.tip.then
    session.flush()
    qtbot.waitUntil(lambda: bool(table.hover.tip.then))
    kind = "guerrilla_underground"
    origin = next(each for each in match.game.board.spaces if match.position.counts[each.id][kind])
    target, cursor = origin.adjacent[0], match.cursor
    player.drag(origin.id, kind, target)
    assert match.cursor == cursor
    session.flush()
    qtbot.waitUntil(lambda: match.position.counts[origin.id][kind] == 0)
    table.hints.effort = Effort(2)
    table.hints.ask()
    qtbot.waitUntil(lambda: table.hints.hint is not None, timeout=PATIENCE)
