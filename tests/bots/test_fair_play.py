"""The search bot's move follows from its seat's view alone."""

from itertools import islice
from random import Random

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from tests.bots.tables import at_turn, move_of, sitting, turns

SEATS = [
    ("gandhi", "raj"),
    ("gandhi", "revolutionaries"),
    ("liberty", "british"),
    ("liberty", "patriots"),
    ("budapest", "soviet"),
    ("budapest", "revolutionary"),
    ("turkestan", "russia"),
    ("turkestan", "khanates"),
]


def twins(game_id, faction):
    """Positions at a faction's turns, each with another that differs only in its secrets."""
    for seed in range(5):
        for match in turns(sitting(game_id, faction, seed), faction):
            game, real = match.game, match.position_at(match.step_start)
            if (other := game.sample(game.view(real, faction), Random(7))) != real:
                yield match, real, other


def resumed(match, position, seed):
    return Match(match.game, position, Chance(seed), seats=match.seats)


@pytest.mark.parametrize(("game_id", "faction"), SEATS)
def test_other_secrets_and_other_dice_bring_the_same_move(game_id, faction):
    pairs = list(islice(twins(game_id, faction), 1, 6, 4))
    assert len(pairs) == 2
    for match, real, other in pairs:
        assert match.game.view(other, faction) == match.game.view(real, faction)
        move = move_of(resumed(match, real, 1))
        assert move[0].reason
        assert move_of(resumed(match, other, 1)) == move
        assert move_of(resumed(match, real, 2)) == move


def test_the_guess_in_nights_of_fire_moves_the_hidden_blocks_and_the_hand():
    match = at_turn("budapest", "soviet", 5)
    game, real = match.game, match.position
    other = game.sample(game.view(real, "soviet"), Random(7))
    changed = {place for place, row in real.counts.items() if other.counts[place] != row}
    assert changed & set(game.board.by_id)
    assert "hand_revolutionary" in changed


@pytest.mark.parametrize("game_id", ["gandhi", "liberty"])
def test_the_guess_in_a_coin_game_reorders_the_unseen_deck(game_id):
    match = at_turn(game_id, {"gandhi": "raj", "liberty": "british"}[game_id], 2)
    game, real = match.game, match.position
    deck = game.sample(game.view(real, None), Random(7)).zones["deck"]
    assert deck[:2] == real.zones["deck"][:2]
    assert deck[2:] != real.zones["deck"][2:]


@pytest.mark.parametrize("game_id", ["gandhi", "liberty"])
def test_a_table_bot_leaves_its_view_as_it_was(game_id):
    """A search hands it the very position that it is playing on."""
    match = sitting(game_id, "")
    bot = match.game.table_bot()
    while match.decision and match.cursor < 600:
        view = match.view()
        seen, start = view.position.copy(), view.start.copy()
        option = bot.choose(view).option
        assert (view.position, view.start) == (seen, start)
        match.choose(option)
