"""Work that is done ahead of a click."""

from sandtable.ui.panels.seats import SeatsPanel
from sandtable.ui.widgets import parts
from tests.ui.player import Player, gandhi, turn_with


def test_after_a_pause_a_click_draws_no_highlight(player: Player, qtbot, monkeypatch) -> None:
    player.sit(turn_with("op:sweep"))
    qtbot.waitUntil(lambda: not player.table.board.board.spare_time.busy, timeout=60_000)
    monkeypatch.delattr("sandtable.ui.board.items.draw_glow")
    player.press("op:sweep")
    player.click_space(next(each.space for each in player.decision.options if each.space))
    assert any(item.chosen for item in player.table.board.board.spaces.values())


def test_a_key_needs_no_pause_to_reach_a_lit_space(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    player.press("op:sweep")
    player.table.keys.move(1)
    assert player.decision.option(player.table.focusWidget().space)


def test_after_a_pause_the_next_card_has_its_picture_ready(player: Player, qtbot) -> None:
    parts.cropped.cache_clear()
    player.sit(gandhi())
    qtbot.waitUntil(lambda: not player.table.spare_time.busy, timeout=60_000)
    drawn, first = parts.cropped.cache_info(), player.controller.display.cards[0]
    while player.controller.display.cards[0] == first:
        player.press("pass" if player.decision.option("pass") else "done")
    player.window.repaint()
    assert parts.cropped.cache_info().misses == drawn.misses > 0


def test_a_form_is_not_built_until_it_is_wanted(player: Player) -> None:
    player.sit(gandhi())
    player.press("pass")
    assert player.table.findChild(SeatsPanel) is None
    player.table.open_seats()
    assert player.table.findChild(SeatsPanel).isVisible()


def test_a_table_that_has_been_left_does_no_more_work(player: Player) -> None:
    player.sit(gandhi())
    player.press("pass")
    left = player.table
    assert left.spare_time.busy
    player.window.play(left.controller.session.dealt_again())
    assert not left.spare_time.busy
