"""Counters piled in a hex, which fan out under the mouse."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QCursor

from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.ui.board.items import Layer
from tests.ui.player import Player, reach

PEROVSK = "1702"


def _moving(player: Player) -> None:
    match = new_match(load_game("turkestan"), seed=1, interactive=True)
    reach(match, lambda decision: decision.purpose == "first").choose("orenburg")
    player.sit(match)
    if player.controller.waiting:
        player.table.confirm()


def test_a_pile_fans_out_under_the_mouse_and_closes_behind_it(player: Player) -> None:
    _moving(player)
    view = player.table.board
    item = view.board.spaces[PEROVSK]

    def overlap() -> bool:
        boxes = [box for _, box in item.layout.placed]
        return any(a.intersects(b) for n, a in enumerate(boxes) for b in boxes[:n])

    assert overlap()
    middle = view.mapFromScene(item.site.pile.center())
    player.hover(view.viewport(), middle)
    assert (view.board.fanned, overlap()) == (PEROVSK, False)
    player.hover(view.viewport(), middle + QPoint(-200, 200))
    assert (view.board.fanned, overlap()) == ("", True)


def test_the_hover_card_keeps_clear_of_a_fan(player: Player, qtbot) -> None:
    _moving(player)
    view, card = player.table.board, player.table.hover
    spot = view.piece_point(PEROVSK, "orenburg_infantry")
    QCursor.setPos(view.viewport().mapToGlobal(spot))
    player.hover(view.viewport(), spot)
    qtbot.waitUntil(card.isVisible)
    corner = view.viewport().mapFromGlobal(card.mapToGlobal(QPoint()))
    assert view.board.fanned == PEROVSK
    assert not QRect(corner, card.size()).intersects(view.space_rect(PEROVSK))


def test_a_click_where_the_pile_was_takes_all_of_it_and_lights_its_reach(player: Player) -> None:
    _moving(player)
    view = player.table.board
    middle = view.mapFromScene(view.board.spaces[PEROVSK].site.pile.center())
    player.hover(view.viewport(), middle)
    player.click(view.viewport(), middle)
    decision = player.match.decision
    assert len(decision.pieces) == 3
    player.hover(view.viewport(), middle + QPoint(0, 3))
    assert view.board.fanned == ""
    lit = {space for space, item in view.board.spaces.items() if item.lit}
    assert lit == {option.space for option in decision.options if option.space}


def test_a_buried_counter_is_dragged_out_of_its_fan(player: Player) -> None:
    _moving(player)
    player.drag(PEROVSK, "orenburg_cossack", "1906")
    assert player.match.position.counts["1906"]["orenburg_cossack"] == 1


def test_a_pile_that_may_be_attacked_glows(player: Player) -> None:
    _moving(player)
    board = player.table.board.board

    def halos() -> int:
        there = board.items(board.spaces["1904"].site.pile.center())
        return sum(item.isVisible() and item.zValue() == Layer.HALO for item in there)

    assert not halos()
    board.light(["1904"], (), (), {})
    assert halos()


@pytest.mark.parametrize("game", ["turkestan"])
def test_a_name_that_a_counter_covers_is_shown_again_clear_of_all_counters(view, holding) -> None:
    scene, army = view.scene(), holding(orenburg_infantry=1)
    places = [site for site in scene.chart.sites.values() if site.printed]
    for site in places:
        below = f"{int(site.id) + 1:04}"
        if below not in scene.spaces:
            continue
        tag = scene.names.tags[site.id]
        scene.show_spaces({site.id: army}, ())
        assert not tag.isVisible()
        scene.show_spaces({below: army}, ())
        piles = [scene.chart.sites[at].pile for at in (site.id, below)]
        assert tag.isVisible()
        assert not any(map(tag.sceneBoundingRect().intersects, piles))
        scene.show_spaces({site.id: holding(), below: holding()}, ())
        assert not tag.isVisible()
