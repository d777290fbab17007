"""What must hold at every Decision of any game, tried on seeded random play."""

from random import Random

import pytest

from sandtable.games.liberty.components import PIECES_OF
from sandtable.games.liberty.state import leaders_space
from tests.support.liberty import GAME, position_data
from tests.support.soundness import Inspector

SCENARIOS = ["1775", "1776", "1778", "sprint"]
INSPECTOR = Inspector(GAME, "british|patriots|french|indians|tory|village|blockade|cbc|crc|fni")
CROWDED = (
    "virginia quebec northwest north_carolina georgia new_york: "
    "regular, 2 tory, cont, 2 militia, freg, 2 party, village, -1 support; "
    "quebec northwest: 0 support, pfort; boston: blockade, 2 regular, cont, 1 support; "
    "north_carolina: bfort; pennsylvania: party, cont; unavailable: freg, tory, blockade; "
    "west_indies: regular, freg, blockade; tracks: 3 crc"
)
"""Something for every card to work on, which random play may not throw up."""


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_random_game_stays_sound_and_undoes_and_redoes_exactly(scenario, seed):
    assert INSPECTOR.play_game(scenario, seed, refusals=seed < 2).result.winners


@pytest.fixture(scope="module")
def positions():
    return INSPECTOR.positions(SCENARIOS, seeds=[50])


def test_every_position_is_read_back_as_it_was_written(positions):
    assert [INSPECTOR.reread(position) for position in positions[::2]] == positions[::2]


def test_no_step_leaves_a_leader_without_his_pieces(positions):
    alone = [
        (faction, space.id)
        for position in positions
        for faction in GAME.factions
        if (space := leaders_space(GAME, position, faction))
        and not position.count(space.id, PIECES_OF[faction])
    ]
    assert alone == []


def exhaust(data):
    """Leave no cube, Militia, War Party or marker to spare."""
    available, casualties = data["boxes"]["available"], data["boxes"].setdefault("casualties", {})
    southwest = data["spaces"]["southwest"]
    for kind in ("british_regular", "tory", "continental", "french_regular"):
        casualties[kind] = casualties.get(kind, 0) + available.pop(kind, 0)
    for kind in ("militia_underground", "war_party_underground"):
        pieces = southwest.setdefault("pieces", {})
        pieces[kind] = pieces.get(kind, 0) + available.pop(kind, 0)
    southwest.pop("control", None)
    for kind in ("propaganda", "raid"):
        placed = sum(space.get("markers", {}).get(kind, 0) for space in data["spaces"].values())
        markers = southwest.setdefault("markers", {})
        markers[kind] = markers.get(kind, 0) + 12 - placed


@pytest.mark.parametrize("card", range(1, 97))
def test_an_event_plays_out_for_any_faction_in_any_position_and_supply(positions, card):
    random, played = Random(card), set()
    on_a_card = [p for p in positions if p.flags["phase"] == "card" and not p.flags["winners"]]
    for faction in GAME.factions:
        usual, exhausted = (GAME.write(random.choice(on_a_card)) for _ in range(2))
        exhaust(exhausted)
        for data in (usual, exhausted, position_data(CROWDED)):
            data |= {"stroke": "declined", "deck": [card, card % 96 + 1, 97]}
            played |= INSPECTOR.play_event(data, faction, random)
    assert played == set(GAME.deck[str(card)].texts)
