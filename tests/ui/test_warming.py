"""Work that is done ahead of a click."""

from tests.ui.player import Player, turn_with


def test_after_a_pause_a_click_draws_no_highlight(player: Player, qtbot, monkeypatch) -> None:
    player.sit(turn_with("op:sweep"))
    qtbot.waitUntil(lambda: not player.table.board.board.spare_time.busy, timeout=60_000)
    monkeypatch.delattr("sandtable.ui.board.items.draw_glow")
    player.press("op:sweep")
    player.click_space(next(each.space for each in player.decision.options if each.space))
    assert any(item.chosen for item in player.table.board.board.spaces.values())
