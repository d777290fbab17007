"""Each result of the combat table (16.0), retreat (17.0) and pursuit (19.0), by its effect."""

import pytest

from tests.games.turkestan.harness import turkestan

TABLE = """
AL AL AL AR NE EX
AL AL AR NE EX DR
AL AR NE EX DR DL
AR NE EX DR DR DL
NE EX DR DR DL DE
EX DR DR DL DE DE
"""
ROWS = [row.split() for row in TABLE.strip().splitlines()]
# Against a strength of 6.
ATTACKERS = {
    "1:2": "orenburg_cossack, orenburg_cavalry",
    "1:1": "orenburg_cavalry, orenburg_artillery",
    "3:2": "orenburg_infantry, orenburg_cavalry, orenburg_cossack",
    "2:1": "2 orenburg_infantry, orenburg_cavalry, orenburg_cossack",
}
DEFENDERS = dict.fromkeys(ATTACKERS, "2 bokhara_foot, bokhara_horse")
# Against 4.
ATTACKERS |= {
    "3:1": "2 orenburg_infantry, orenburg_cavalry, orenburg_cossack",
    "4:1": "2 orenburg_infantry, orenburg_cavalry, orenburg_artillery, orenburg_cossack",
}
DEFENDERS |= dict.fromkeys(("3:1", "4:1"), "bokhara_foot, bokhara_horse")
# The attackers lost, whether the rest retreat, and the same for the defenders. None is all.
EFFECTS = {
    "AL": (1, True, 0, False),
    "AR": (0, True, 0, False),
    "NE": (0, False, 0, False),
    "EX": (1, False, 1, False),
    "DR": (0, False, 0, True),
    "DL": (0, False, 1, True),
    "DE": (0, False, None, False),
}
TWO_TO_ONE = "1803: 2 orenburg_infantry; 1804: 2 bokhara_foot"
"""A 4 makes the defenders retreat. Of the hexes round them, 1704 and 1904 are next to 1803."""


def attack(text, die, target="1804", **keys):
    return turkestan(text, active="orenburg", again=True, **keys).play(
        f"done {target} attack {die}"
    )


def units(game, sub):
    """How many of a sub-command's units are in each hex."""
    return {at: len(kinds) for at, kinds in game.forces.units.items() if kinds[0].startswith(sub)}


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("column", ATTACKERS)
def test_16_0_every_cell_of_the_table(column, die):
    text = f"1803: {ATTACKERS[column]}; 1804: {DEFENDERS[column]}"
    before, game = turkestan(text, active="orenburg"), attack(text, die)
    choosers = []
    while game.decision.purpose != "pursue" and game.decision.kind != "draw":
        if game.decision.purpose != "retreat":
            choosers.append(game.decision.faction)
        game.play(game.decision.options[0].id)
    effects = EFFECTS[ROWS[die - 1][list(ATTACKERS).index(column)]]
    for sub, at, lost, retreats in (
        ("orenburg", "1803", *effects[:2]),
        ("bokhara", "1804", *effects[2:]),
    ):
        left = 0 if lost is None else units(before, sub)[at] - lost
        assert sum(units(game, sub).values()) == left
        assert units(game, sub).get(at, 0) == (0 if retreats else left)
    assert choosers == ["russia"] * effects[0] + ["khanates"] * (effects[2] or 0)
    assert (game.decision.purpose == "pursue") == (not game.at("1804"))


def test_17_1_attackers_in_a_place_stay_there():
    game = attack("hazret: orenburg_infantry; 1804: 2 bokhara_foot", 3)
    assert units(game, "orenburg") == {"1904": 1}


def test_17_2_a_retreat_keeps_out_of_enemy_zones_and_fortresses_if_it_can():
    game = attack(TWO_TO_ONE, 4, holds="hazret").play("=1705,1805,1905 1805")
    assert units(game, "bokhara") == {"1805": 2}


RINGED = f"{TWO_TO_ONE}; 1705 1905: siberia_infantry"
"""Only 1704 and 1805 are open, and both are in Russian zones."""


def test_17_2_a_retreat_into_an_enemy_zone_costs_one_unit():
    game = attack(RINGED, 4, holds="hazret").play("=1704,1805 1805")
    assert units(game, "bokhara") == {"1805": 1}


def test_17_2_it_costs_nothing_where_a_friend_stands_and_must_go_there():
    game = attack(f"{RINGED}; 1805: bokhara_horse", 4, holds="hazret")
    assert units(game, "bokhara") == {"1805": 3}


def test_17_2_garrisons_that_must_retreat_are_lost():
    game = attack("1803: 2 orenburg_infantry; 1804: bokhara_foot, bokhara_garrison", 4).play("1805")
    assert (game.at("1804"), game.at("1805")) == ({}, {"bokhara_foot": 1})


def test_17_2_units_with_nowhere_to_go_are_lost():
    game = attack(f"{RINGED}; 1704 1805: caucasus_infantry", 4, holds="hazret")
    assert units(game, "bokhara") == {}


def test_17_2_over_stacking_is_avoided_even_at_the_cost_of_a_unit():
    game = attack(f"{RINGED}; 1805: khiva_foot", 4, holds="hazret")
    assert units(game, "bokhara") == {"1704": 1}


def test_17_2_where_every_hex_would_over_stack_they_pass_through():
    game = attack(f"{RINGED}; 1704: caucasus_garrison; 1805: khiva_foot", 4, holds="hazret")
    assert (units(game, "bokhara"), units(game, "khiva")) == ({"1806": 2}, {"1805": 1})


def test_19_0_pursuit_enters_the_hex_and_only_the_mounted_ride_on():
    game = attack("1803: orenburg_infantry, orenburg_cavalry; 1804: bokhara_foot", 6)
    game.play("all 1805")
    assert (game.at("1804"), game.at("1805")) == ({"orenburg_infantry": 1}, {"orenburg_cavalry": 1})
    assert game.decision.kind == "draw"
