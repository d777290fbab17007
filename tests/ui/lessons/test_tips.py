"""Tips for a first game."""

from PySide6.QtWidgets import QApplication

from sandtable.ui.basics import preferences
from sandtable.ui.lessons.tips import TipCard
from tests.ui.player import Player, gandhi


def sit_down(player: Player) -> TipCard:
    player.sit(gandhi())
    QApplication.processEvents()
    return player.table.findChild(TipCard)


def test_a_tip_is_shown_once_and_not_in_the_next_game(player: Player) -> None:
    player.window.menus.tips.trigger()
    card = sit_down(player)
    assert (card.isVisible(), card.title.text()) == (True, "Tip: Your turn")
    assert card.parent() is player.table.centre  # so it hides neither the recap nor the log
    assert player.table.board.geometry().contains(card.geometry())
    player.click(card.ok)
    assert not card.isVisible()
    assert not sit_down(player).isVisible()


def test_tips_can_be_turned_off_and_then_begin_afresh(player: Player) -> None:
    player.window.menus.tips.trigger()
    player.click(sit_down(player).off)
    assert not preferences.recall().tips
    card = sit_down(player)
    assert not card.isVisible()
    player.window.menus.tips.trigger()
    assert card.isVisible()
