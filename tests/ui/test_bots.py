"""Bots at the table."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from sandtable.bots.random_bot import RandomBot
from sandtable.core.view import Choice, View
from sandtable.ui.dialogs.reading import Reading
from sandtable.ui.panels.prompt import HEIGHT
from sandtable.ui.panels.prompt_words import headline
from sandtable.ui.play.controller import PACES
from sandtable.ui.widgets.drawing import Drawing
from tests.ui.player import Player, gandhi
from tests.ui.test_story import click_row

ALL_BOTS = dict.fromkeys(("raj", "congress", "league", "revolutionaries"), "random")


class Explainer(RandomBot):
    def choose(self, view: View) -> Choice:
        return Choice(super().choose(view).option, "It looked best.", ("One test", "Another"))


class Broken:
    def choose(self, view: View) -> Choice:
        raise ZeroDivisionError("no priorities")


def watch(player: Player, bot: object = None) -> None:
    player.sit(gandhi(**ALL_BOTS))
    player.click(player.table.prompt.bots.pause)
    if bot is not None:
        player.controller.session.bots.named = lambda *_: bot


def test_bots_pause_step_and_resume(player: Player, qtbot) -> None:
    watch(player)
    controls, cursor = player.table.prompt.bots, player.match.cursor
    player.click(controls.paces[PACES[-1]])
    QApplication.processEvents()
    assert player.match.cursor == cursor
    player.click(controls.step)
    assert player.controller.paused
    stepped = player.match.cursor
    assert stepped > cursor
    player.click(controls.pause)
    qtbot.waitUntil(lambda: player.match.cursor > stepped)


def test_a_bots_turn_is_never_headed_as_the_players(player: Player) -> None:
    watch(player)
    controller, ends = player.controller, 0
    for _ in range(60):
        ends += controller.seen.source == "turn" and controller.seen.kind != "turn"
        assert "Your turn" not in headline(controller)[0]
        player.click(player.table.prompt.bots.step)
    assert ends


def test_the_speed_is_remembered(player: Player) -> None:
    watch(player)
    player.click(player.table.prompt.bots.paces[PACES[0]])
    player.sit(gandhi())
    assert player.controller.pace == PACES[0]


def test_a_person_cannot_answer_for_a_bot(player: Player) -> None:
    watch(player)
    cursor = player.match.cursor
    player.controller.answer(player.decision.options[0].id)
    player.click_space("bihar")
    assert player.match.cursor == cursor
    assert not player.table.prompt.buttons


def test_marks_last_until_the_person_acts_and_undo_skips_the_bots(player: Player, qtbot) -> None:
    player.sit(gandhi(raj="random", congress="random", league="random"))
    controller, last = player.controller, None
    controller.set_pace(PACES[-1])
    while last is None or not controller.marked:
        if controller.asking:
            last = player.match.cursor
            player.give(player.decision.option("pass") or player.decision.options[-1])
        qtbot.waitUntil(lambda: not controller.bot_to_play)
    assert controller.undo_point() == last
    player.give(player.decision.option("pass") or player.decision.options[-1])
    assert not controller.marked


def test_a_reason_opens_into_its_working(player: Player) -> None:
    watch(player, Explainer())
    player.click(player.table.prompt.bots.step)
    QApplication.processEvents()
    log = player.table.right.log
    assert not any(row.line.style == "reason" for row in log.log.rows)
    click_row(player, log, next(n for n, row in enumerate(log.log.rows) if row.kind == "reasons"))
    number = next(n for n, row in enumerate(log.log.rows) if row.line.working)
    closed = log.row_rect(number).height()
    click_row(player, log, number)
    assert log.row_rect(number).height() > closed


def test_a_bot_that_raises_is_paused_and_reported(
    player: Player, qtbot, caplog: pytest.LogCaptureFixture
) -> None:
    watch(player, Broken())
    cursor = player.match.cursor
    player.controller.set_pace(PACES[-1])
    player.click(player.table.prompt.bots.pause)
    qtbot.waitUntil(player.window.banner.isVisible)
    assert player.controller.paused
    assert player.match.cursor == cursor
    assert "no priorities" in caplog.text
    player.reply(player.window.banner, "Show the details")
    assert "ZeroDivisionError" in player.window.findChild(Reading).page.toPlainText()


def test_marks_come_back_on_undo_to_the_start_of_the_turn(player: Player, qtbot) -> None:
    player.sit(gandhi(raj="random", congress="random", league="random"))
    controller = player.controller
    controller.set_pace(PACES[-1])
    while not (controller.asking and controller.marked):
        if controller.asking:
            player.give(player.decision.option("pass") or player.decision.options[-1])
        qtbot.waitUntil(lambda: not controller.bot_to_play)
    marked = controller.marked
    player.press("pass")
    assert not controller.marked
    controller.go_to(controller.undo_point())
    assert controller.marked == marked


@pytest.mark.parametrize(("words", "grows"), [(45, False), (200, True)])
def test_a_long_reason_keeps_clear_of_the_bot_controls(
    player: Player, monkeypatch, words: int, grows: bool
) -> None:
    player.sit(gandhi(**ALL_BOTS))
    player.controller.set_paused(True)
    prompt, reason = player.table.prompt, "word " * words
    feet, write = [], Drawing.text

    def measured(*arguments) -> int:
        feet.append(write(*arguments))
        return feet[-1]

    monkeypatch.setattr("sandtable.ui.panels.prompt.headline", lambda _: ("", reason))
    monkeypatch.setattr(Drawing, "text", measured)
    prompt.stand_in(QRect(0, 600, 830, HEIGHT))
    assert feet[-1] <= prompt.bots.y()
    assert (prompt.height() > HEIGHT) == grows
