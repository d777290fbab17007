"""Any drag, click or hover, at any Decision of any game, is answered without a fault."""

from random import Random

import pytest

from sandtable.files.catalogue import game_ids
from sandtable.ui.panels.tips import option_tip, space_tip
from tests.ui.player import Player, reach, shortest

GESTURES = 60


@pytest.mark.parametrize("game", game_ids())
def test_stray_gestures_leave_a_sound_game(player: Player, game: str) -> None:
    player.sit(shortest(game, seed=5))
    random, controller, board = Random(5), player.controller, player.table.board
    for _ in range(GESTURES):
        if player.match.over:
            break
        if controller.waiting:
            player.table.confirm()
        spaces, options = controller.display.spaces, player.decision.options
        piles = [(space, stack.kind) for space in spaces for stack in spaces[space].stacks]
        lit = [(o.origin, o.piece) for o in options if (o.origin, o.piece) in piles]
        target = random.choice(list(spaces))
        assert space_tip(controller, target).title == spaces[target].name
        option_tip(controller, random.choice(options))
        if piles:
            origin, kind = random.choice(lit or piles)
            near = player.match.game.board[origin].adjacent
            board.drag_started.emit(origin, kind)
            board.piece_dragged.emit(origin, kind, random.choice([*near, target]))
            board.drag_ended.emit()
        board.space_clicked.emit(target)
        if controller.asking:
            controller.answer(random.choice(controller.asking.options).id)
        assert player.match.game.violations(player.match.position) == []


def test_a_regiment_is_dragged_out_of_its_staging_area(player: Player) -> None:
    def offers_a_move(decision):
        return any((o.origin, o.piece) == ("staging_buda", "regiment") for o in decision.options)

    player.sit(reach(shortest("budapest"), offers_a_move))
    if player.controller.waiting:
        player.table.confirm()
    player.drag("staging_buda", "regiment", "zuglo")
    assert player.count("zuglo", "regiment") == 0
    before = player.count("budafok", "regiment")
    player.drag("staging_buda", "regiment", "budafok")
    assert player.count("budafok", "regiment") > before
