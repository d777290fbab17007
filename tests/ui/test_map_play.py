"""Clicks and drags on the map."""

from PySide6.QtCore import Qt

from sandtable.session.gestures import Drag
from sandtable.session.piles import Pile, by_pile
from tests.ui.player import Player, gandhi, reach, turn_with

SHIFT = Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier


def begin(player: Player, operation: str) -> None:
    player.sit(turn_with(operation))
    player.press(operation)


def test_one_drag_selects_the_destination_and_moves_the_group(player: Player) -> None:
    begin(player, "op:sweep")
    moving, there = player.count("delhi", "sepoy"), player.count("united_provinces", "sepoy")
    assert moving > 1
    player.drag("delhi", "sepoy", "united_provinces")
    assert player.count("delhi", "sepoy") == 0
    assert player.count("united_provinces", "sepoy") == there + moving


def test_a_drag_to_another_destination_closes_the_first(player: Player) -> None:
    begin(player, "op:sweep")
    player.drag("delhi", "troop", "united_provinces")
    player.drag("calcutta", "troop", "west_bengal")
    assert player.count("calcutta", "troop") == 0
    assert player.decision.source == "op:sweep"
    assert player.decision.chosen == ("united_provinces", "west_bengal")


def test_control_drags_one_piece(player: Player) -> None:
    begin(player, "op:sweep")
    moving = player.count("delhi", "sepoy")
    player.drag("delhi", "sepoy", "united_provinces", CONTROL)
    assert player.count("delhi", "sepoy") == moving - 1


def test_a_drag_selects_the_origin_of_a_march(player: Player) -> None:
    begin(player, "op:march")
    kind = "guerrilla_underground"
    assert player.count("punjab", kind) > 1
    player.drag("punjab", kind, "rajputana")
    assert player.count("punjab", kind) == 0
    assert player.decision.chosen == ("punjab",)


def test_every_lit_drop_takes_the_piece(player: Player) -> None:
    begin(player, "op:march")
    pile, cursor = Pile("bihar", "guerrilla_underground"), player.match.cursor
    targets = list(Drag(player.match.view(), pile).routes)
    assert len(targets) > 3
    both = ("guerrilla_underground", "guerrilla_active")
    for target in targets:
        before = player.match.position.count(target, both)
        player.drag(*pile, target)
        assert player.match.position.count(target, both) == before + 1
        player.controller.go_to(cursor)


def test_a_drag_out_of_reach_changes_nothing(player: Player) -> None:
    begin(player, "op:sweep")
    cursor = player.match.cursor
    player.drag("delhi", "troop", "mysore")
    assert player.match.cursor == cursor
    assert "Mysore" in player.table.banner.text


def test_a_drag_never_attacks(player: Player) -> None:
    begin(player, "op:attack")
    cursor = player.match.cursor
    player.drag("punjab", "guerrilla_underground", "rajputana")
    assert player.match.cursor == cursor


def test_a_click_moves_one_and_shift_the_rest(player: Player) -> None:
    begin(player, "op:sweep")
    player.click_space("united_provinces")
    while Pile("delhi", "sepoy") not in by_pile(player.decision.options):
        player.give(player.decision.options[0])
    moving, cursor = player.count("delhi", "sepoy"), player.match.cursor
    player.click_piece("delhi", "sepoy")
    assert player.count("delhi", "sepoy") == moving - 1
    player.controller.go_to(cursor)
    player.click_piece("delhi", "sepoy", SHIFT)
    assert player.count("delhi", "sepoy") == 0


def test_a_shift_clicked_group_follows_its_first_piece(player: Player) -> None:
    player.sit(reach(gandhi(), lambda d: (d.source, d.faction) == ("phase:redeploy", "raj")))
    pile = max(by_pile(player.decision.options), key=lambda pile: player.count(*pile))
    assert player.count(*pile) > 1
    player.click_piece(*pile, SHIFT)
    player.click_space(player.decision.options[0].space)
    assert player.count(*pile) == 0


def test_a_click_on_an_unlit_piece_is_a_click_on_its_space(player: Player) -> None:
    begin(player, "op:deploy")
    player.click_piece("delhi", "troop")
    assert player.decision.chosen == ("delhi",)


def test_a_piece_is_placed_by_a_click_in_its_box(player: Player) -> None:
    begin(player, "op:deploy")
    player.click_space("delhi")
    troops = player.count("delhi", "troop")
    player.click_key(player.table.left.factions, Pile("available", "troop"))
    assert player.count("delhi", "troop") == troops + 1
