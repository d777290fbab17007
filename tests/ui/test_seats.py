"""Seats that change hands, overruled bots, and the ways on from a fault."""

from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.core.seats import HUMAN, TABLE, Seat
from sandtable.files.saves import open_save
from tests.ui.player import Player, gandhi
from tests.ui.test_bots import Broken, watch


def test_a_person_takes_a_bots_seat_and_is_told_what_they_inherit(player: Player) -> None:
    player.sit(gandhi(raj=TABLE))
    player.window.menus.seats.trigger()
    panel = player.table.modes.seats
    player.click(panel.rows["raj"].who.person)
    player.pick_bot(panel.rows["league"], TABLE)
    QTest.keyClicks(panel.rows["raj"].name, "<i>Asha")
    assert "keeps no Resources" in panel.note.text()
    player.click(panel.apply)
    assert not panel.isVisible()
    assert player.match.seats["raj"] == Seat(HUMAN, "<i>Asha")
    assert list(player.controller.bots) == ["league"]
    assert player.match.position.flags["non_players"] == "league"
    assert open_save(player.controller.status.autosave).seats == player.match.seats


def test_one_choice_of_a_bot_is_overruled_and_it_goes_on(player: Player) -> None:
    watch(player)
    QApplication.processEvents()
    player.click(player.table.prompt.bots.overrule)
    option, cursor = player.decision.options[-1], player.match.cursor
    player.give(option)
    assert player.match.history[cursor][:3:2] == (option.id, "person")
    assert player.controller.bot_to_play
    assert not player.controller.paused


def test_after_a_fault_a_report_is_saved_and_the_seat_taken(
    player: Player, data_folder: Path
) -> None:
    watch(player, Broken())
    faction = player.decision.faction
    player.click(player.table.prompt.bots.step)
    player.reply(player.window.banner, "Save a report")
    (report,) = (data_folder / "reports").iterdir()
    assert "ZeroDivisionError" in (report / "fault.txt").read_text(encoding="utf-8")
    assert open_save(report / "game.sandtable").position == player.match.position
    player.reply(player.window.banner, "Take over the seat")
    assert player.controller.asking.faction == faction


def test_play_from_before_a_change_of_seats_keeps_the_seats(player: Player) -> None:
    player.sit(gandhi())
    player.window.menus.seats.trigger()
    player.pick_bot(player.table.modes.seats.rows["raj"], TABLE)
    player.click(player.table.modes.seats.apply)
    player.window.menus.undo.trigger()
    player.press("pass")
    assert player.match.position.flags["non_players"] == "raj"
