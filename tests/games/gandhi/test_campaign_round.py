"""The phases of a Campaign Round (6.2 to 6.5)."""

import pytest

from tests.support.gandhi import GAME, described, gandhi

CITIES = {"delhi", "calcutta", "bombay", "madras", "karachi"}
HELD = f"{' '.join(CITIES)}: sepoy"


def in_phase(phase, position, deck=(73, 1, 2, 3, 74, 4, 75), **more):
    return gandhi(position, phase=phase, deck=list(deck), **more)


def test_the_raj_earns_the_railways_40_less_2_a_prisoner_and_each_base_earns_2():
    position = f"{HELD}; jail: gandhi, 2 league; punjab: 2 hideout; sind: league_base"
    game = in_phase("resources", position, raj_resources=5)
    assert game.changes() == described("tracks: 34 raj, 4 funds")


def test_income_and_upkeep_are_one_sum():
    game = in_phase("resources", f"{HELD}; jail: 6 league", raj_resources=20)
    assert game.track("raj") == 48


@pytest.mark.parametrize(
    ("there", "strikes"),
    [
        ("protest", 1),
        ("congress, league, troop", 1),
        ("congress, sepoy", 0),
        ("gandhi, 2 active", 0),
        ("strike", 1),
    ],
)
def test_a_railway_strikes_for_a_protest_or_more_activists_than_cubes(there, strikes):
    game = in_phase("resources", f"{HELD}; rail_manmad_hospet: {there}", raj_resources=0)
    assert game.count("rail_manmad_hospet", "strike") == strikes
    assert game.track("raj") == 40 - 4 * strikes


def test_the_railways_of_a_city_without_control_strike():
    game = in_phase("resources", f"{HELD}; delhi: active", raj_resources=0)
    assert game.changes() == described(
        "rail_delhi_sukkur rail_delhi_daltonganj: strike; tracks: 33 raj"
    )


def test_the_last_strike_marker_goes_to_the_richest_railway():
    game = in_phase("resources", "assam: 14 unrest", raj_resources=0)
    assert game.changes() == described("rail_calcutta_siliguri: strike; tracks: 35 raj")


def test_imperialism_needs_control_a_troop_and_a_sepoy_in_up_to_4_spaces():
    position = (
        "delhi bombay madras karachi bihar: troop, sepoy, 1 support; bihar: active; "
        "punjab: 2 troop; sind: troop, sepoy, 2 active; jail: 9 league"
    )
    game = in_phase("support", position)
    game.play("=delhi,bombay,madras,karachi,bihar delhi bombay madras bihar")
    assert game.changes() == described(
        "delhi bombay madras bihar: 1 support; jail: -8 league; tracks: -12 raj"
    )


def test_the_raj_picks_whom_to_release_and_frees_gandhi_outside_its_control():
    game = in_phase("support", "delhi: troop, sepoy, 1 support; jail: gandhi, 2 league, congress")
    game.play("delhi -done +jail:congress jail:league*2 -delhi -rail_delhi_sukkur -done assam")
    assert game.changes() == described(
        "delhi: 1 support; assam: gandhi; jail: -1 gandhi, -2 league; tracks: -3 raj"
    )


def test_gandhi_is_freed_even_if_the_raj_buys_nothing():
    game = in_phase("support", "jail: gandhi, league")
    assert game.decision.faction == "raj"
    assert game.play("assam").changes() == described("assam: gandhi; jail: -1 gandhi")


def test_the_constructive_programme_shares_unity_spaces_and_each_faction_founds_a_base():
    position = (
        "delhi: gandhi, league, 1 support; bihar: congress; sind: league_base; assam: league; "
        "orissa: congress, league; punjab: congress, league, sepoy"
    )
    game = in_phase("support", position, unity=2)
    game.play("=delhi,bihar delhi done =sind,assam sind")
    assert game.decision.faction == "league"
    game.play("+done -sind -punjab -rail_delhi_sukkur gujarat -gujarat madras")
    assert game.changes() == described(
        "delhi sind: -2 support; gujarat: league_base; madras: hideout"
    )


def test_the_game_ends_after_the_support_phase_of_the_last_round():
    game = in_phase("support", "", deck=(73, 1, 2)).play("done done")
    assert game.match.result.winners == ("revolutionaries",)
    assert GAME.write(game.position)["viceroy"] is None


def test_the_campaign_card_becomes_the_viceroy():
    assert GAME.write(in_phase("redeploy", "", viceroy=79).position)["viceroy"] == 73


def test_cubes_must_leave_lost_provinces_and_troops_the_railways():
    position = "bihar: sepoy, active; rail_delhi_sukkur: troop, sepoy; orissa punjab: sepoy"
    game = in_phase("redeploy", position)
    game.play("-done bihar:sepoy +rail_bombay_manmad +punjab -sind -orissa -gujarat madras")
    game.play("-done -madras:sepoy rail_delhi_sukkur:troop")
    assert game.spaces == CITIES | {"punjab"}
    game.play("delhi +orissa:sepoy done")
    assert game.changes() == described(
        "bihar: -1 sepoy; madras: sepoy; rail_delhi_sukkur: -1 troop; delhi: troop"
    )


def test_a_troop_in_a_province_costs_2_and_each_city_keeps_one():
    game = in_phase("redeploy", "bihar: 2 troop; delhi: 3 troop, 2 sepoy")
    assert game.decision.option("done").cost == 4
    assert game.play("done").changes() == described("delhi: -2 troop; tracks: -4 raj")


def test_troops_that_cannot_be_paid_for_go_to_cities():
    game = in_phase("redeploy", "bihar: 2 troop", raj_resources=3).play("delhi done")
    assert game.changes() == described("bihar: -1 troop; delhi: troop; tracks: -2 raj")


def test_the_nonviolent_leave_the_railways_and_guerrillas_may_stay():
    position = (
        "rail_delhi_sukkur: gandhi, league, guerrilla; "
        "bihar: 2 sepoy, league_base; punjab: 2 sepoy, hideout"
    )
    game = in_phase("redeploy", position).play("done")
    game.play("-bihar -punjab -rail_bombay_manmad assam")
    game.play("+bihar -punjab +orissa bihar")
    game.play("+done rail_delhi_sukkur:guerrilla -bihar +assam -rail_bombay_manmad punjab")
    assert game.changes() == described(
        "rail_delhi_sukkur: -1 gandhi, -1 league, -1 guerrilla; assam: gandhi; bihar: league; "
        "punjab: guerrilla; tracks: -1 unity, -2 restraint"
    )


def test_the_reset_clears_markers_hides_guerrillas_and_counts_the_rounds_to_come():
    position = (
        "delhi: protest, 2 unrest, hideout; bihar: unrest, active; sind: state; "
        "rail_delhi_sukkur: strike, guerrilla, protest"
    )
    game = in_phase("reset", position, eligible=[], eligible_next={"raj": False})
    assert game.changes() == described(
        "delhi: -1 protest, -1 unrest; bihar: -1 active, guerrilla; "
        "rail_delhi_sukkur: -1 strike, -1 protest; tracks: -1 unity, -2 restraint"
    )
    data = GAME.write(game.position)
    assert (data["deck"][0], len(data["eligible"]), "eligible_next" in data) == (1, 4, False)


@pytest.mark.parametrize("before", [1, 3])
def test_the_reset_before_the_last_campaign_begins_a_new_crisis(before):
    tracks = {"unity": before, "restraint": before}
    game = in_phase("reset", "out_of_play: 3 troop", (73, 1, 2, 3, 74), dice=[2], **tracks)
    game.play("delhi bihar")
    assert (game.count("out_of_play", "troop"), game.decision.kind) == (1, "turn")


def test_two_campaign_cards_together_give_two_rounds():
    game = gandhi(deck=[1, 73, 74, 2, 3, 4, 75])
    while game.decision.kind != "turn":
        game.play("done")
    data = GAME.write(game.position)
    assert (data["discards"], data["deck"][0], data["viceroy"]) == ([74, 73], 1, 74)
