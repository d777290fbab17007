"""The standard rules, the secrets, edit mode and whole games."""

import pytest

from sandtable.bots.roster import make_bot
from sandtable.core.commands import Move
from sandtable.core.errors import InputError
from sandtable.files.matches import new_match
from sandtable.files.reference import read_reference
from sandtable.games.turkestan.components import OPTIONS
from sandtable.games.turkestan.odds import odds
from sandtable.games.turkestan.outfitting import sites
from tests.games.turkestan.harness import GAME, turkestan
from tests.support.play import log_for


def test_a_zone_stops_a_move_and_bars_a_step_within_it():
    game = turkestan("1701: orenburg_cossack; 1704: khiva_foot", active="orenburg")
    assert "1705" not in game.forces.reach("orenburg", "1701", 6)
    assert "1803" not in game.forces.reach("orenburg", "1703", 1)
    assert game.forces.reach("orenburg", "1703", 2)["1702"] == 1


def test_a_unit_moves_once_and_a_party_at_its_slowest_pace():
    game = turkestan("1702: orenburg_cossack, orenburg_infantry", active="orenburg")
    game.play("1702 -1906 1702:orenburg_infantry 1906 -1906 +1702:orenburg_infantry")


def test_forced_march_adds_two_points_but_only_before_the_first_move():
    text = "1702: 2 orenburg_infantry; hand_russia: forced_march"
    turkestan(text, active="orenburg").play("forced_march 1702 +1906")
    turkestan(text, active="orenburg").play("1702:orenburg_infantry -1906 1703 -forced_march")


def test_an_empty_fortress_falls_and_shifts_the_index():
    game = turkestan("1803: khokand_horse, khokand_foot", active="khokand", holds="hazret")
    game.play("1803:khokand_horse 1904")
    assert (game.match.position.flags["1904"], game["great_game"]) == ("khanates", 4)


def test_odds_count_supply_walls_guns_and_markers():
    text = "1210: caucasus_infantry, caucasus_artillery; merv: turkmen_garrison"
    forces = turkestan(text, active="caucasus").forces
    units = [("1210", "caucasus_infantry"), ("1210", "caucasus_artillery")]
    assert odds(forces, units, "1310")[:3] == (4, 4, {"Siege guns": 1})
    assert odds(forces, units, "1310", ["agent", "ambush"]).column == 3


def test_an_attack_needs_one_to_two_and_never_hits_a_base():
    text = (
        "1703: khiva_foot; 1803: 2 siberia_infantry; 1702: orenburg_cossack; 1704: siberia_cossack"
    )
    game = turkestan(text, active="khiva").play("done -1803 -1702 +1704")
    assert "worse than 1:2" in game.match.decision.why_not("1803")


def test_a_unit_attacks_once_in_an_activation():
    text = "1703: 2 orenburg_infantry; 1704: khiva_foot; 1803: khiva_horse"
    game = turkestan(text, active="orenburg").play("done 1704 1703:orenburg_infantry attack 2")
    game.play("-1704 1803 attack 2 -1803")
    assert game["turn"] == 5


@pytest.mark.parametrize(("die", "left"), [(3, {}), (4, {"caucasus_infantry": 1})])
def test_attrition_in_the_desert(die, left):
    assert turkestan("1208: caucasus_infantry", phase="attrition").play(str(die)).at("1208") == left


def test_a_khanate_with_no_fortress_rises_outside_enemy_zones():
    game = turkestan("khiva: orenburg_infantry", holds="kungrad", phase="khanate_outfitting")
    assert sites(game.forces, "khiva_horse") == ["0904", "0905", "1104"]


@pytest.mark.parametrize(("index", "there"), [(4, {}), (5, {"british_brigade": 3})])
def test_the_british_come_at_an_index_of_5(index, there):
    assert turkestan(active="british", great_game=index).at("kabul") == there


def test_a_hand_is_secret_in_the_view_the_log_and_the_questions_asked():
    views = []
    for marker in ("ambush", "agent"):
        game = turkestan("1703: orenburg_infantry", phase="incidents")
        game.play(f"diplomacy keep {marker}")
        assert game.match.decision.faction == "khanates"
        assert game.match.view().position.counts["hand_khanates"][marker] == 1
        views.append((GAME.view(game.match.position, "russia"), log_for(game.match, "russia")))
    assert views[0] == views[1]


def test_an_edit_keeps_stacking_and_hands_over_a_fortress():
    game = turkestan("1703: orenburg_infantry; 1704: khiva_foot", phase="russian_outfitting")
    with pytest.raises(InputError, match="may not mix"):
        game.match.edit([Move("1703", "1704", "orenburg_infantry", "orenburg_infantry", 1)], "")
    [infantry] = [
        s for s in GAME.settings(game.match.position, "1904") if s.art == "siberia_infantry"
    ]
    game.match.edit(infantry.choices["2"], "")
    assert game.match.position.flags["1904"] == "russia"


@pytest.mark.parametrize("scenario", ["conquest", "transcaspia"])
@pytest.mark.parametrize("options", [(), OPTIONS])
@pytest.mark.parametrize("who", ["random", "table"])
def test_whole_games_keep_the_invariants_and_undo_exactly(scenario, options, who):
    match, bot = new_match(GAME, scenario, 7, options=options), make_bot(GAME, who)
    while match.decision:
        match.play_bot(bot)
        assert GAME.violations(match.position) == []
        if match.cursor % 50 == 0:
            for position in (match.position, GAME.view(match.position, "russia")):
                assert GAME.read(GAME.write(position)) == position
    end = match.position.copy()
    assert GAME.display(end).verdict
    numbers = {section.number for section in read_reference(GAME)}
    assert {line.rule for line in match.log() if line.rule} <= numbers
    match.seek(0)
    assert match.position == match.start
    match.seek(len(match.history))
    assert match.position == end


def test_an_edit_does_not_leave_von_kaufmann_alone():
    game = turkestan("1703: orenburg_infantry, von_kaufmann", phase="russian_outfitting")
    game.match.edit([Move("1703", "1803", "orenburg_infantry", "orenburg_infantry", 1)], "")
    assert game.forces.kaufmann == "1803"


@pytest.mark.parametrize("box", ["drawn", "set"])
def test_markers_that_a_scenario_leaves_out_come_back_before_the_pool_is_filled(box):
    markers = "marker_khiva, marker_bokhara, marker_khokand, marker_turkmen"
    game = turkestan(f"{box}: {markers}, marker_british", phase="command")
    game.play("marker_caucasus marker_orenburg marker_siberia")
    assert game.at("set") == turkestan(phase="command").play("marker_caucasus*2 marker_siberia").at(
        "set"
    )
    assert (game.at("drawn"), GAME.violations(game.position)) == ({}, [])
