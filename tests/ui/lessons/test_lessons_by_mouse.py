"""Lessons at the window, by real clicks."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest

from sandtable.files.catalogue import game_ids, load_game
from sandtable.lessons.lesson import Highlight, PageState, lesson_paths
from sandtable.lessons.run import play_through
from sandtable.ui.lessons.names import NamesDialog
from tests.ui.lessons.learner import Learner

LESSONS = [(game, name) for game in game_ids() for name in lesson_paths(load_game(game))]


def check_that_all_is_in_view(learner: Learner) -> None:
    table, title = learner.table, learner.run.step.title
    for area in (learner.panel.page, table.left, table.right):
        assert area.verticalScrollBar().maximum() == 0, title
    panel = QRect(learner.panel.mapTo(table, QPoint()), learner.panel.size())
    frames = dict(table.pointer.frames())
    assert set(frames) == {each for each in table.pointer.targets if each.kind != "space"}, title
    assert not any(panel.intersects(frame) for frame in frames.values())


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_lesson_is_played_from_start_to_end_and_always_fits(learner: Learner, game, name) -> None:
    learner.take(name, game=game)
    learner.table.board.set_animation_ms(0)
    run = learner.run
    while not run.last or learner.controller.asking:
        check_that_all_is_in_view(learner)
        before = run.index, learner.match.cursor
        if learner.controller.asking:
            option = learner.decision.option(run.script.wanted[0])
            signs = {
                Highlight("space", option.space or option.origin),
                Highlight("button", option.id),
            }
            pointed = bool(signs & set(learner.table.pointer.targets))
            assert run.step.goal is not None or pointed != run.step.predict, run.step.title
            learner.play(option.id)
        else:
            learner.push(learner.panel.next)
        assert (run.index, learner.match.cursor) != before, learner.table.banner.text
    check_that_all_is_in_view(learner)
    assert learner.match.position == play_through(run.lesson).position
    assert learner.window.size().toTuple() == (1366, 768)


def test_the_quick_start_is_offered_first_and_resumes_where_it_was_left(learner: Learner) -> None:
    window = learner.window
    window.show_start()
    learner.settle()
    shelf = window.start.lessons.view
    first = shelf.rows.rows[0].stops[0]
    assert (first.id, first.foremost) == ("quick_start", True)
    learner.click_key(shelf, "quick_start")
    learner.settle()
    learner.push(learner.panel.next)
    window.show_start()
    learner.settle()
    assert shelf.rows.rows[0].stops[0].status.startswith("Step 2 of")
    learner.click_key(shelf, "quick_start")
    assert learner.run.index == 1


def test_a_wrong_click_is_explained_and_changes_nothing(learner: Learner) -> None:
    learner.take("tutorial", "Gandhi comes home")
    before = learner.match.position.copy()
    learner.click_space("bihar")
    assert learner.table.banner.text.endswith("Nothing has changed. Click United Provinces.")
    learner.click(learner.panel.back)
    learner.click_space("united_provinces")
    assert learner.table.banner.text.endswith("press Next.")
    assert learner.match.position == before


def test_a_drag_moves_as_many_as_are_wanted_and_a_wrong_one_none(learner: Learner) -> None:
    learner.take("tutorial", "Into the country")
    learner.play("op:sweep")
    cursor = learner.match.cursor
    learner.drag("punjab", "sepoy", "united_provinces")
    assert (learner.match.cursor, bool(learner.table.banner.text)) == (cursor, True)
    learner.drag("delhi", "sepoy", "united_provinces")
    learner.click_piece("delhi", "troop", Qt.KeyboardModifier.ShiftModifier)
    assert [learner.count("united_provinces", kind) for kind in ("troop", "sepoy")] == [1, 3]
    assert learner.task() == ["Your move · Raj", "Press “Move no more”."]


def test_show_me_back_undo_and_chapters(learner: Learner) -> None:
    learner.take("tutorial", "Recruit widely")
    before = learner.match.position.copy()
    assert not learner.panel.next.isEnabled()
    learner.play("hyderabad")
    learner.push(learner.panel.show_me)
    assert learner.run.step.title == "Reserves"
    learner.window.menus.undo.trigger()
    assert learner.task()[1] == "Press “Finish Rally”."
    learner.push(learner.panel.next)
    learner.push(learner.panel.back)
    assert learner.match.position == before
    learner.push(learner.panel.chapters)
    menu = learner.panel.menu
    action = next(each for each in menu.actions() if each.text() == "The Campaign Round")
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    assert learner.count("jail", "gandhi") == 1


def test_a_missed_goal_can_be_tried_again_with_a_hint(learner: Learner) -> None:
    learner.take("quick_start", "Your choice")
    learner.play("pass done done")
    assert (learner.task()[0], learner.panel.next.text()) == ("Not quite", "Try again")
    learner.push(learner.panel.next)
    learner.push(learner.panel.hint)
    shown = QTextDocumentFragment.fromHtml(learner.panel.page.body.text()).toPlainText()
    assert shown == f"Hint. {learner.run.step.hint}"
    learner.play("op:non_cooperation punjab done done")
    assert (learner.run.state, learner.task()[0]) == (PageState.DONE, "Goal reached")


def test_the_learner_picks_a_faction_and_plays_on(learner: Learner) -> None:
    learner.take("tutorial", "Your game now")
    counts = learner.match.position.counts
    learner.click(learner.panel.factions["league"])
    assert set(learner.controller.bots) == {"raj", "congress", "revolutionaries"}
    assert learner.match.start.counts == counts
    assert learner.controller.status.autosave


def test_friends_are_called_by_name_in_plain_text_and_play_on_together(learner: Learner) -> None:
    learner.take("tutorial", "Gandhi comes home")
    learner.table.ask_for_names()
    dialog = learner.table.findChild(NamesDialog)
    QTest.keyClicks(dialog.fields["congress"], "<b>Asha</b>")
    QTest.keyClicks(dialog.fields["raj"], "Ben")
    learner.push(dialog.ok)
    assert learner.task()[0] == "<b>Asha</b>’s move · Congress"
    assert learner.panel.page.heading.textFormat() == Qt.TextFormat.PlainText
    learner.take("tutorial", "Your game now")
    learner.click(learner.panel.next)
    assert set(learner.controller.bots) == {"league", "revolutionaries"}
    assert learner.match.seats["raj"].name == "Ben"


def test_a_damaged_record_of_progress_is_reported_and_stops_nothing(learner, data_folder) -> None:
    (data_folder / "lessons.json").write_text("{", "utf-8")
    learner.take("quick_start")
    assert "lessons.json" in learner.table.banner.text
    learner.push(learner.panel.next)
    assert (learner.run.index, learner.table.banner.text) == (1, "")


def test_another_factions_move_is_played_on_the_map_and_stays_marked(learner: Learner) -> None:
    learner.take("quick_start", "The Raj replies")
    assert (learner.panel.next.text(), learner.count("bihar", "troop")) == ("Watch", 0)
    learner.push(learner.panel.next)
    assert (learner.run.step.title, learner.count("bihar", "troop")) == ("The red crown", 1)
    assert learner.controller.marked == {"delhi", "bihar"}
