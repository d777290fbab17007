"""Whole games, by nothing but clicks."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from sandtable.core.decision import DONE
from sandtable.files.catalogue import game_ids
from sandtable.files.results import tallies
from sandtable.ui.panels.prompt import HEIGHT
from sandtable.ui.play.controller import PACES
from tests.ui.player import Player, gandhi, reach, shortest

BOTS = {"raj": "random", "congress": "random", "league": "random"}


@pytest.mark.parametrize("game", game_ids())
def test_people_play_a_whole_game_by_mouse(player: Player, game: str) -> None:
    player.sit(shortest(game, seed=3))
    random, table = Random(3), player.table
    size = table.board.size()
    while decision := player.match.decision:
        if player.controller.waiting:
            table.confirm()  # the computer is passed on
        option, cursor = random.choice(decision.options), player.match.cursor
        player.give(option)
        assert player.match.history[cursor].option == option.id
        assert table.board.size() == size
        if player.match.decision and player.match.decision.kind == "turn":
            assert table.prompt.height() == HEIGHT
        buttons = [button.geometry() for button in table.prompt.buttons if button.isVisible()]
        assert all(table.prompt.rect().contains(button) for button in buttons)
        assert not any(a.intersects(b) for n, a in enumerate(buttons) for b in buttons[:n])
        if option.id == DONE:
            QApplication.processEvents()
    assert table.centre.ending.isVisible()
    assert [entry.line for entry in table.right.log.log.entries] == player.match.log()


def test_a_solo_game_is_counted_and_can_be_dealt_again(player: Player, qtbot) -> None:
    player.sit(gandhi(seed=2, **BOTS))
    player.controller.set_pace(PACES[-1])
    while not player.match.over:
        qtbot.waitUntil(lambda: not player.controller.bot_to_play)
        if decision := player.match.decision:
            player.give(decision.option("pass") or decision.options[-1])
    assert [(tally.faction, tally.played) for tally in tallies("gandhi")] == [
        ("revolutionaries", 1)
    ]
    old = player.match
    player.click(player.table.centre.ending.again)
    assert player.match is not old
    assert not player.match.over
    assert (player.match.start, player.match.chance) == (old.start, old.chance)
    assert player.match.seats == old.seats


def test_the_result_gives_way_to_the_board_and_to_undo(player: Player) -> None:
    player.sit(reach(gandhi(), lambda decision: False))
    ending = player.table.centre.ending
    assert ending.headline.startswith("Victory: ")
    player.click(ending.look)
    assert not ending.isVisible()
    player.click(player.table.prompt.result)
    assert ending.isVisible()
    player.controller.go_to(player.controller.undo_point())
    assert not ending.isVisible()
    player.window.menus.redo.trigger()
    player.click(ending.new_game)
    assert player.window.start.isVisible()
