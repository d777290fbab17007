"""A non-player never takes its own pieces off the map to place them (8.2)."""

import pytest

from sandtable.core.step import Step
from tests.support.arjuna import bot_turn, non_player
from tests.support.gandhi import GAME, described, gandhi

ALL_OUT = (
    "bihar: 14 guerrilla, 15 congress, 15 league; punjab: guerrilla, congress, league, sepoy;"
    "punjab sind assam madras delhi: league_base;"
    "punjab karachi bombay calcutta gujarat: hideout"
)
"""No Activist, Guerrilla or Base is Available."""


def test_a_rally_places_only_what_is_available():
    game = non_player("revolutionaries", "punjab: hideout; bihar: 14 guerrilla", dice=[1])
    game.play("op:rally punjab")
    assert game.changes() == described("punjab: guerrilla")


@pytest.mark.parametrize(
    ("faction", "action"),
    [
        ("congress", "op:rally"),
        ("league", "op:rally"),
        ("league", "sa:infiltrate"),
        ("revolutionaries", "op:rally"),
        ("revolutionaries", "sa:infiltrate"),
    ],
)
def test_an_action_with_nothing_to_place_is_open_only_to_a_person(faction, action):
    gandhi(ALL_OUT, turn=faction).play(f"+{action}")
    non_player(faction, ALL_OUT).play(f"-{action}")


def test_satyagraha_moves_gandhi_and_no_activist():
    gandhi(ALL_OUT, turn="congress").play("sa:satyagraha assam +activist")
    game = non_player("congress", ALL_OUT).play("sa:satyagraha assam -activist")
    assert game.changes() == described("mysore: -1 gandhi; assam: gandhi")


@pytest.mark.parametrize("faction", ["congress", "league", "revolutionaries"])
def test_no_event_offers_a_piece_from_the_map_to_place(faction):
    def offers_one(game, side):
        step = Step(GAME, game.position.copy())
        if not step.decision.option(f"event:{side}"):
            return False
        step.answer(f"event:{side}")
        while (decision := step.decision) and decision.source != "turn":
            placing = decision.purpose in ("place", "recall")
            if placing and any(o.origin in GAME.board.by_id for o in decision.options):
                return True
            step.answer(decision.options[0].id)
        return False

    def cards(start):
        return [c for c, side in GAME.events if offers_one(start(c), side)]

    assert len(cards(lambda card: gandhi(ALL_OUT, turn=faction, card=card))) > 5
    assert cards(lambda card: non_player(faction, ALL_OUT, card=card)) == []


def test_the_support_phase_places_no_base_when_none_is_available():
    game = non_player("league", ALL_OUT, phase="support", deck=[75, 1, 2, 79])
    changed = {kind for row in bot_turn(game).changes().values() for kind in row}
    assert not changed & {"league_base", "revolutionaries_base"}
