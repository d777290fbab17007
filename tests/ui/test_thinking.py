"""Search bots at the table, which think in real worker processes."""

import multiprocessing
import subprocess
import sys
from multiprocessing.process import BaseProcess
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from sandtable.bots.effort import EASY, HARD, LEVELS, SEARCH, Effort
from sandtable.core.seats import Seat
from sandtable.files.settings import read_settings
from sandtable.session.requests import Reseat
from sandtable.session.workers import Workers
from sandtable.ui.dialogs.reading import Reading
from sandtable.ui.play.controller import PACES
from tests.ui.player import PATIENCE, Player, gandhi

ENDLESS = Effort(10**9)


def pass_to_the_bot(player: Player, who: str = SEARCH) -> str:
    """A person passes, and the turn comes to the one bot. Returns its faction."""
    ahead = gandhi()
    while ahead.step_start == gandhi().step_start:
        ahead.choose("pass" if ahead.decision.option("pass") else "done")
    player.sit(gandhi(**{ahead.decision.faction: who}))
    player.controller.set_pace(PACES[-1])
    while player.controller.asking:
        player.press("pass" if player.decision.option("pass") else "done")
    return ahead.decision.faction


@pytest.fixture
def pondering(player: Player, monkeypatch: pytest.MonkeyPatch) -> Player:
    """At a table where the bot would think for a very long time."""
    monkeypatch.setitem(LEVELS, SEARCH, ENDLESS)
    pass_to_the_bot(player)
    assert player.controller.thinking
    return player


def workers() -> list[BaseProcess]:
    return multiprocessing.active_children()


def effort(player: Player) -> Effort:
    return player.controller.session.bots.to_play().effort


def details(player: Player) -> str:
    player.reply(player.window.banner, "Show the details")
    return player.window.findChild(Reading).page.toPlainText()


def test_a_search_seat_plays_its_turn_and_the_window_does_no_searching(
    player: Player, qtbot, monkeypatch
) -> None:
    monkeypatch.delattr("sandtable.bots.search.bot.think")
    faction = pass_to_the_bot(player, EASY)
    qtbot.waitUntil(lambda: player.controller.asking is not None, timeout=PATIENCE)
    assert any(beat.by == "bot" and beat.faction == faction for beat in player.match.history)
    assert not player.window.banner.isVisible()


def test_move_now_ends_the_thinking(pondering: Player, qtbot) -> None:
    prompt, cursor = pondering.table.prompt, pondering.match.cursor
    assert prompt.sentence == "The bot is thinking…"
    QApplication.processEvents()
    pondering.click(prompt.bots.move_now)
    qtbot.waitUntil(lambda: pondering.match.cursor > cursor, timeout=PATIENCE)
    assert pondering.match.history[cursor].by == "bot"


def test_a_paused_bot_finishes_its_thought_and_waits_for_step(player: Player, qtbot) -> None:
    pass_to_the_bot(player, EASY)
    player.controller.set_paused(True)
    cursor = player.match.cursor
    qtbot.waitUntil(lambda: not player.controller.thinking, timeout=PATIENCE)
    assert player.match.cursor == cursor
    assert not player.table.prompt.bots.move_now.isVisible()
    player.click(player.table.prompt.bots.step)
    assert player.match.cursor > cursor


@pytest.mark.parametrize("way", ["undo", "overrule", "reseat"])
def test_a_thought_that_no_longer_applies_is_dropped(pondering: Player, qtbot, way: str) -> None:
    controller = pondering.controller
    qtbot.waitUntil(lambda: bool(workers()))
    if way == "undo":
        pondering.click(pondering.table.prompt.tools[0])
        pondering.reply(pondering.table.banner, "Undo anyway")
    elif way == "overrule":
        pondering.window.menus.overrule.trigger()
    else:
        controller.change(Reseat({pondering.decision.faction: Seat()}))
    cursor = pondering.match.cursor
    assert not controller.thinking
    qtbot.waitUntil(lambda: controller.session.workers.idle, timeout=PATIENCE)
    assert pondering.match.cursor == cursor
    assert controller.asking
    assert not pondering.window.banner.isVisible()


def test_no_worker_outlives_the_window(pondering: Player, qtbot) -> None:
    qtbot.waitUntil(lambda: bool(workers()))
    pondering.window.close()
    qtbot.waitUntil(lambda: not workers(), timeout=PATIENCE)


def test_a_worker_that_dies_is_reported_and_replaced(pondering: Player, qtbot) -> None:
    qtbot.waitUntil(lambda: bool(workers()))
    cursor = pondering.match.cursor
    for child in workers():
        child.kill()
    qtbot.waitUntil(pondering.window.banner.isVisible, timeout=PATIENCE)
    assert pondering.controller.paused
    assert "terminated abruptly" in details(pondering)
    pondering.controller.set_paused(False)
    pondering.window.menus.move_now.trigger()
    qtbot.waitUntil(lambda: pondering.match.cursor > cursor, timeout=PATIENCE)


def test_an_exception_in_a_worker_is_shown(player: Player, qtbot, monkeypatch) -> None:
    monkeypatch.setattr("sandtable.session.jobs.plan", divmod)
    pass_to_the_bot(player)
    qtbot.waitUntil(player.window.banner.isVisible, timeout=PATIENCE)
    assert player.controller.paused
    assert "TypeError: divmod" in details(player)


def test_a_worker_imports_no_qt() -> None:
    check = "import sys, sandtable.session.jobs; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_hard_bots_time_is_a_setting_that_older_files_lack(
    player: Player, data_folder: Path
) -> None:
    (data_folder / "settings.json").write_text('{"version": 1, "bot_speed": "Slow"}', "utf-8")
    player.sit(gandhi(**{gandhi().decision.faction: HARD}))
    assert effort(player) == Effort(seconds=2)
    player.window.menus.thinking_times["5 seconds"].trigger()
    assert effort(player) == Effort(seconds=5)
    player.sit(gandhi(**{gandhi().decision.faction: HARD}))
    assert effort(player) == Effort(seconds=5)
    assert read_settings().bot_speed == "Slow"


def test_hard_searches_on_every_core_and_plays_the_best_plan(
    player: Player, qtbot, monkeypatch
) -> None:
    monkeypatch.setattr("sandtable.session.local.CORES", 2)
    submit, jobs = Workers.submit, []
    monkeypatch.setattr(Workers, "submit", lambda *a: jobs.append(submit(*a)) or jobs[-1])
    faction = pass_to_the_bot(player, HARD)
    attempts = jobs[-2:]
    player.controller.move_now()
    qtbot.waitUntil(lambda: all(job.done() for job in attempts), timeout=PATIENCE)
    chance, plan = max((job.result() for job in attempts), key=lambda pair: pair[0])
    assert chance > 0

    def answers() -> list[str]:
        return [e.option for e in player.match.history if e.by == "bot" and e.faction == faction]

    qtbot.waitUntil(lambda: bool(answers()), timeout=PATIENCE)
    assert answers()[0] == plan.answers[0]
