"""The timeline, branches, exports, and catching up on a game that came by file."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, Seat
from sandtable.files.saves import save
from sandtable.session.looking_back import last_turn
from sandtable.ui.panels.who_is_here import WhoIsHere
from sandtable.ui.play.controller import PACES
from sandtable.ui.window import file_actions
from tests.support.gandhi import gandhi as position
from tests.ui.player import LEFT, Player, gandhi, reach
from tests.ui.test_hot_seat import secretive, told


def under_way(match: Match | None = None) -> Match:
    match = match or gandhi()
    return reach(match, lambda decision: match.cursor > 60 and decision.kind == "turn")


def test_scrubbing_shows_the_past_and_changes_nothing(player: Player) -> None:
    player.sit(under_way())
    match, timeline = player.match, player.table.timeline
    history, position, now = list(match.history), match.position.copy(), player.controller.display
    player.window.menus.timeline.trigger()
    QApplication.processEvents()
    player.click(timeline.scrubber, QPoint(1, 12))
    assert player.controller.display == match.game.display(match.game.view(match.start, None))
    player.click(timeline.forward)
    assert 0 < player.controller.shown_cursor < match.cursor
    assert not player.table.prompt.buttons
    player.click(timeline.leave)
    assert (match.history, match.position, player.controller.display) == (history, position, now)
    assert player.table.prompt.buttons


def test_a_line_of_the_log_shows_its_moment_and_its_spaces(player: Player, qtbot) -> None:
    player.sit(under_way())
    log, history = player.table.right.log, player.table.right.history
    qtbot.waitUntil(lambda: history.showing_recap)
    player.click(history.log_tab)
    number = next(n for n, row in enumerate(log.log.rows) if row.line.spaces)
    log.scroll_to(number)
    point = log.row_rect(number).center()
    player.click(log, point)
    assert not player.table.timeline.active
    with qtbot.waitSignal(player.table.timeline.shown) as shown:
        qtbot.mouseDClick(log, LEFT, pos=point)
    line = log.log.rows[number].line
    assert shown.args == [log.log.rows[number].cursor, list(line.spaces)]
    assert player.table.prompt.sentence == line.text
    assert player.controller.shown_cursor == log.log.rows[number].cursor


def test_a_line_of_play_that_was_left_can_be_returned_to(player: Player) -> None:
    player.sit(under_way())
    timeline, first = player.table.timeline, player.match.position.copy()
    timeline.open()
    timeline.scrubber.setValue(0)
    QApplication.processEvents()
    player.click(timeline.take_up)
    player.reply(player.table.banner, "Undo anyway")
    player.press("pass")
    timeline.open()
    QApplication.processEvents()
    player.click(timeline.branches)
    assert timeline.menu.actions()[1].text().startswith("Card 1")
    timeline.menu.actions()[1].trigger()
    timeline.menu.close()
    assert player.match.position == first
    assert len(player.match.branches) == 1


def test_the_log_and_the_board_are_exported(
    player: Player, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(file_actions, "ask_to_write", lambda _, title, name, kinds: tmp_path / name)
    player.sit(under_way(secretive()))
    player.click(player.table.cover.ready)
    player.window.menus.export_log.trigger()
    text = (tmp_path / "Gandhi log.txt").read_text(encoding="utf-8")
    assert [name for name in player.match.seats if f"For {name}" in text] == [
        player.decision.faction
    ]
    player.window.menus.export_board.trigger()
    assert QImage(str(tmp_path / "Gandhi board.png")).width() >= 2400


def test_the_receiver_of_a_file_sees_what_they_missed_and_moves(
    player: Player, tmp_path: Path, qtbot
) -> None:
    match = under_way()
    faction = match.decision.faction
    match.seats[faction] = Seat(HUMAN, "Asha")
    save(match, tmp_path / "sent.sandtable")
    player.window.open(tmp_path / "sent.sandtable")
    player.controller.set_pace(PACES[-1])
    QApplication.processEvents()
    player.click(player.table.findChild(WhoIsHere).people[faction,])
    assert player.controller.shown_cursor == last_turn(match, [faction]) < match.cursor
    qtbot.waitUntil(lambda: player.controller.asking is not None, timeout=30_000)
    assert player.match.history == match.history
    player.press("pass")


def test_a_playback_shows_only_the_receivers_secrets(player: Player) -> None:
    player.sit(under_way(secretive()))
    other = next(name for name in player.match.seats if name != player.decision.faction)
    player.window.offer_playback()
    QApplication.processEvents()
    player.click(player.table.findChild(WhoIsHere).people[other,])
    assert told(player) == {other}
    player.table.timeline.close_up()
    assert player.table.cover.isVisible()


def notes(player: Player) -> list[str]:
    return [line.text for line in player.match.log() if "taken back" in line.text]


def test_undoing_an_opponents_turn_asks_first_and_is_logged(player: Player, tmp_path) -> None:
    match = gandhi()
    match.seats[match.decision.faction] = Seat(HUMAN, "Asha")
    match.choose("pass")
    reach(match, lambda decision: decision.kind == "turn")
    save(match, path := tmp_path / "sent.sandtable")
    player.window.open(path)
    player.table.cancel()
    player.window.menus.undo.trigger()
    assert player.table.banner.text.startswith("This takes back a move by Asha,")
    assert player.match.cursor == match.cursor
    player.reply(player.table.banner, "Undo anyway")
    player.window.menus.restart.trigger()
    player.window.menus.save.trigger()
    player.window.open(path)  # opening it again does not hide what was done
    player.table.cancel()
    assert notes(player) == []
    player.give(player.decision.options[0])
    assert notes(player) == ["A move by Asha was taken back, and play went on from there."]


def test_undoing_ones_own_choice_is_neither_questioned_nor_logged(player: Player) -> None:
    player.sit(gandhi())
    player.give(player.decision.options[0])
    player.window.menus.undo.trigger()
    player.press("pass")
    assert notes(player) == []


def test_the_log_notes_an_undo_past_a_roll(player: Player) -> None:
    player.sit(position(turn="raj", card=3, interactive=True).play("event:shaded").match)
    player.window.menus.undo.trigger()
    player.reply(player.table.banner, "Undo anyway")
    player.press("pass")
    assert notes(player) == ["Play was taken back past a die roll or a revealed card."]
