"""What must hold at every Decision of any game, tried on seeded random play."""

from random import Random

import pytest

from tests.support.gandhi import GAME
from tests.support.soundness import Inspector

SCENARIOS = ["main", "short"]
INSPECTOR = Inspector(GAME, "raj|congress|league|sepoy|troop")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_random_game_stays_sound_and_undoes_and_redoes_exactly(scenario, seed):
    assert INSPECTOR.play_game(scenario, seed, refusals=seed < 4).result.winners


@pytest.fixture(scope="module")
def positions():
    return INSPECTOR.positions(SCENARIOS, seeds=(50, 51))


def test_every_position_is_read_back_as_it_was_written(positions):
    assert [INSPECTOR.reread(position) for position in positions[::2]] == positions[::2]


def exhaust(data):
    """Put every spare piece Out of Play and every spare marker on the map."""
    for kind, spare in data["boxes"].pop("available").items():
        data["boxes"]["out_of_play"][kind] = data["boxes"]["out_of_play"].get(kind, 0) + spare
    markers = {space: data["spaces"][space].setdefault("markers", {}) for space in data["spaces"]}

    def spare(total, *kinds):
        return total - sum(row.get(kind, 0) for row in markers.values() for kind in kinds)

    markers["assam"]["unrest"] = markers["assam"].get("unrest", 0) + spare(15, "unrest", "strike")
    for space in GAME.board.spaces:
        if spare(6, "protest"):
            markers[space.id]["protest"] = 1
        troops = data["spaces"][space.id].get("pieces", {}).get("troop")
        if space.kind == "province" and not troops and spare(5, "muslim_state"):
            markers[space.id]["muslim_state"] = 1


@pytest.mark.parametrize("card", range(1, 73))
def test_an_event_plays_out_for_any_faction_in_any_position_and_supply(positions, card):
    random, played = Random(card), set()
    on_a_card = [p for p in positions if p.flags["phase"] == "card" and not p.flags["winners"]]
    for faction in GAME.factions:
        for exhausted in (False, False, True):
            data = GAME.write(random.choice(on_a_card))
            if exhausted:
                exhaust(data)
            data |= {"viceroy": None, "deck": [card, card % 72 + 1, 73]}
            played |= INSPECTOR.play_event(data, faction, random)
    assert played == {"unshaded", "shaded"}
