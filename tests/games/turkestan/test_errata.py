"""Each paragraph of the errata, by its effect on a position."""

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.matches import new_match
from sandtable.games.turkestan.outfitting import sites
from tests.games.turkestan.harness import GAME, Play, turkestan

THREE = "hazret: orenburg_garrison; tashkent: orenburg_garrison; khokand: siberia_garrison"
FOUR = f"{THREE}; samarkand: siberia_garrison"
MARKERS = "marker_caucasus marker_orenburg marker_siberia"


def test_9_2_russian_sub_commands_deploy_together():
    game = turkestan("hazret: orenburg_infantry", phase="russian_outfitting")
    game.play("raise:infantry siberia_infantry 1904")
    assert game.at("hazret") == {"orenburg_infantry": 1, "siberia_infantry": 1}


def test_9_2_other_sub_commands_do_not():
    game = turkestan("khiva: turkmen_horse", phase="khanate_outfitting")
    assert sites(game.forces, "khiva_foot") == ["1004"]
    assert sites(game.forces, "khiva_garrison") == ["1004"]


def test_14_2_a_unit_passes_through_friends_but_may_not_stay():
    game = turkestan("0704: khiva_foot; 0705: turkmen_horse", active="khiva")
    game.play("0704 -0705 +0706")


@pytest.mark.parametrize(("text", "holds", "markers"), [(FOUR, "", 2), (THREE, "samarkand", 1)])
def test_10_1_the_second_british_marker_needs_four_fortresses_occupied(text, holds, markers):
    game = turkestan(f"{text}; perovsk: von_kaufmann", holds=holds, phase="command")
    game.play(f"{MARKERS} marker_siberia")
    assert game.at("set")["marker_british"] == markers


def _until(game, wanted, prefer=()):
    while not wanted():
        choices = (*prefer, "done", "keep", game.match.decision.options[0].id)
        game.play(next(choice for choice in choices if choice in game.options))


def test_10_1_it_is_tested_afresh_each_turn_and_22_3_1_von_kaufmann_stays():
    game = turkestan(f"{THREE}; samarkand: siberia_infantry", phase="command")
    game.play(f"1904 {MARKERS} marker_caucasus")
    assert (game.at("set")["marker_british"], game.forces.kaufmann) == (2, "1904")
    game.play("marker_siberia 1808 1807 done")
    _until(game, lambda: game["turn"] == 5 and game.at("set"))
    assert (game.at("set")["marker_british"], game.forces.kaufmann) == (1, "1904")


@pytest.mark.parametrize("played", [0, 1, 2])
def test_10_1_none_one_or_both_british_markers_may_be_played(played):
    game = turkestan(FOUR, phase="command", great_game=0).play(f"1904 {MARKERS} marker_caucasus")
    others = [m for m in game.at("set") if m != "marker_british"]
    drawn = ["marker_british"] * played + others[: 6 - played]
    for marker in drawn:
        game.play(marker)
        _until(game, lambda: game.match.decision.kind == "draw")
    assert game.options == set(MARKERS.split())
    assert game.at("drawn").get("marker_british", 0) == played


def test_14_0_russians_never_end_with_friendly_persians():
    text = "1011: caucasus_infantry; 1111: persia_foot"
    game = turkestan(text, active="caucasus", persian_friend="russia").play("1011 -1111 +1210")
    assert "another command" in game.match.decision.why_not("1111")


def test_17_2_a_retreat_avoids_other_sub_commands():
    text = "0705: 2 orenburg_infantry; 0706: khiva_foot; 0707: turkmen_horse"
    game = turkestan(text, active="orenburg").play("done 0706 attack 4")
    assert game.options == {"0606", "0806"}


def test_17_2_or_passes_through_them_when_it_must():
    text = "0506: 2 caucasus_infantry; 0606: khiva_foot; 0507: turkmen_horse; 0607: turkmen_horse"
    text += "; 0707: turkmen_horse; 0706: bokhara_foot; 0605: bokhara_foot"
    game = turkestan(text, active="caucasus").play("done 0606 attack 4 -0706 -0606 0806")
    assert game.at("0806") == {"khiva_foot": 1}


def test_22_3_1_von_kaufmann_outlives_his_stack():
    text = "0705: orenburg_cossack, von_kaufmann; 0706: 3 british_brigade; 1803: siberia_infantry"
    game = turkestan(text, active="british", arrived=["british"]).play("done 0705 attack 6")
    assert game.at("1803") == {"siberia_infantry": 1, "von_kaufmann": 1}


def _opening():
    game = Play(Match(GAME, new_match(GAME, "conquest", 1).start, Chance(1), manual_chance=True))
    return game.play(f"-1 -option agent keep agent keep done {MARKERS} done")


def test_25_1_turn_1_has_no_initiative_or_russian_outfitting_but_a_free_activation():
    game = _opening()
    assert (game["rolls"], game["russia_op"], game["khanates_op"]) == (0, 2, 5)
    game.play("orenburg 1702 1703 done")
    assert (sum(game.at("pool").values()), game["khanate_picks"]) == (3, 6)


@pytest.mark.parametrize(("turn", "side"), [(1, "russia"), (2, "khanates")])
def test_25_1_russia_activates_persia_on_turn_1_whoever_draws_it(turn, side):
    game = turkestan(active="persia", drawer="khanates", opening_rules=True, turn=turn)
    assert game.match.decision.faction == side


def test_the_option_marker_is_not_in_the_cup():
    game = turkestan(phase="incidents")
    assert game.options == {"abject_lesson", "agent", "ambush", "forced_march", "diplomacy"}


def test_14_0_nor_do_persians_end_with_friendly_russians():
    text = "1011: caucasus_infantry; 1111: persia_foot"
    game = turkestan(text, active="persia", drawer="russia", arrived=["persia"])
    game.play("1111 -1011 +1112")
