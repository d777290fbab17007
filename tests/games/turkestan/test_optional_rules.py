"""Each paragraph of the four optional rules, by its effect on a position."""

import pytest

from sandtable.files.matches import new_match
from tests.games.turkestan.harness import GAME, turkestan

STOPS = "geok_tepe merv bokhara samarkand khokand"


def railroad(text, **keys):
    return turkestan(text, **{"active": "caucasus", "russia_op": 9, "options": "railroad"} | keys)


def test_26_0_the_engineer_and_the_line_need_the_switch():
    for options, n in (((), 0), (("railroad",), 1)):
        position = new_match(GAME, seed=1, options=options).start
        assert position.counts["0407"]["caucasus_engineer"] == n
    railroad("2107: caucasus_engineer", railhead=19).play("build -build")


def test_26_1_starting_takes_the_engineer_in_krasnovodsk_1_op_and_caucasus():
    game = railroad("krasnovodsk: caucasus_engineer").play("build")
    assert (game["railhead"], game["russia_op"]) == (1, 8)
    railroad("0508: caucasus_engineer").play("-build")
    railroad("krasnovodsk: caucasus_engineer", russia_op=0).play("-build")
    railroad("krasnovodsk: caucasus_engineer, siberia_infantry", active="siberia").play("-build")


def test_26_2_the_engineer_builds_up_to_its_movement_factor_at_1_op_a_hex():
    game = railroad("krasnovodsk: caucasus_engineer, caucasus_infantry", railhead=1)
    game.play("build build build build -build")
    assert (game["railhead"], game["russia_op"]) == (5, 5)
    assert game.at("0809") == {"caucasus_engineer": 1}


def test_26_2_points_spent_in_reaching_the_railhead_count():
    game = railroad("krasnovodsk: caucasus_engineer; 0510: caucasus_infantry", railhead=2)
    assert game.play("0407 0508 build build build -build")["railhead"] == 5


def test_26_3_one_point_rides_any_distance_between_marches():
    game = railroad("0507: caucasus_infantry", railhead=10, holds=STOPS)
    assert game.forces.reach("caucasus", "0507", 4)["1311"] == 3
    assert game.play("0507 1311").at("1311") == {"caucasus_infantry": 1}


def test_26_3_a_ride_may_start_in_an_enemy_zone_but_ends_in_one():
    text = "0508: caucasus_infantry; 0509: turkmen_horse; 1110: turkmen_horse"
    railroad(text, railhead=10, holds=STOPS).play("0508 +0608 -0709")
    text = "0508: caucasus_infantry; 0507: turkmen_horse; 1110: turkmen_horse"
    railroad(text, railhead=10, holds=STOPS).play("0508 +0407 +1010 -1111 -1310")


def test_26_4_the_line_supplies_unless_a_zone_cuts_it_even_where_friends_stand():
    text = "1210: caucasus_infantry; 0608: caucasus_cossack"
    assert "1210" not in railroad(text).forces.supplied()
    assert "1210" in railroad(text, railhead=9).forces.supplied()
    assert "1210" not in railroad(f"{text}; 0607: khiva_horse", railhead=9).forces.supplied()


def test_26_4_a_russian_fortress_feeds_the_line_when_the_port_is_cut_off():
    text = "1210: caucasus_infantry; 0508: khiva_horse"
    assert "1210" not in railroad(text, railhead=20).forces.supplied()
    assert "1210" not in railroad(text, holds="khokand").forces.supplied()
    assert "1210" in railroad(text, railhead=20, holds="khokand").forces.supplied()


def test_26_5_the_railhead_neither_blocks_nor_holds_a_hex():
    game = railroad("0508: khiva_horse", active="khiva", railhead=3).play("0508 +0608 0709")
    assert game["railhead"] == 3


def test_26_5_only_mobile_russians_ride_and_the_line_is_never_destroyed():
    railroad("krasnovodsk: caucasus_garrison, caucasus_cossack", railhead=5).play(
        "-0407:caucasus_garrison"
    )
    game = railroad("0508: khiva_foot", active="khiva", railhead=10).play("0508 -1210 0608")
    assert game["railhead"] == 10


def test_26_5_the_engineer_may_move_without_building():
    game = railroad("krasnovodsk: caucasus_engineer", railhead=1).play("0407 0508 -build")
    assert (game["railhead"], game["russia_op"]) == (1, 9)


@pytest.mark.parametrize(
    ("built", "points"), [(0, -6), (5, -6), (6, -3), (10, 0), (13, 3), (16, 6), (19, 6), (20, 9)]
)
def test_26_6_the_furthest_stop_scores_in_a_scenario_that_ends_on_turn_8(built, points):
    for last, scored in ((8, points), (7, 0)):
        game = railroad("0510: caucasus_infantry", railhead=built, last_turn=last)
        assert GAME.scores(game.match.position)["russia"] == scored


@pytest.mark.parametrize(
    ("options", "marker", "pursuit", "index"),
    [
        ("morale", "abject_lesson", "all", 7),
        ("morale", "agent", "all", 5),
        ("morale", "attack", "all", 6),
        ("morale", "abject_lesson", "done", 5),
        ("", "abject_lesson", "all", 6),
    ],
)
def test_27_1_a_marker_and_a_pursuit_into_a_fortress_shift_the_index(
    options, marker, pursuit, index
):
    text = "1803: 2 orenburg_infantry; hazret: khokand_garrison; hand_russia: agent, abject_lesson"
    game = turkestan(
        f"{text}; 0510: caucasus_infantry", active="orenburg", again=True, options=options
    )
    assert game.play(f"done 1904 {marker} 6 {pursuit}")["great_game"] == index


@pytest.mark.parametrize(("turn", "extra"), [(3, 1), (4, 0)])
@pytest.mark.parametrize(
    ("unit", "cost", "regular"),
    [("infantry", 3, 1), ("cavalry", 3, 1), ("artillery", 3, 1), ("cossack", 2, 0)],
)
def test_28_regulars_cost_1_more_until_turn_4(turn, extra, unit, cost, regular):
    game = turkestan(phase="russian_outfitting", options="reorganization", turn=turn)
    game.play(f"raise:{unit} orenburg_{unit} 1702")
    assert game["russia_op"] == 6 - cost - extra * regular


@pytest.mark.parametrize(
    ("turn", "unit", "further"), [(3, "cavalry", False), (3, "cossack", True), (4, "cavalry", True)]
)
def test_28_regular_cavalry_pursues_one_hex_until_turn_4(turn, unit, further):
    text = f"1703: orenburg_{unit}, 2 orenburg_infantry; 1704: khiva_foot"
    game = turkestan(text, active="orenburg", options="reorganization", turn=turn)
    assert ("1705" in game.play("done 1704 attack 6 all").options) == further


def test_28_without_the_switch_regulars_cost_the_usual():
    game = turkestan(phase="russian_outfitting", turn=3)
    assert game.play("raise:infantry orenburg_infantry 1702")["russia_op"] == 6 - 3


def war(text, active, **keys):
    keys = {"options": "anglo_russian_war", "arrived": ["british"]} | keys
    return turkestan(text, active=active, again=active == "orenburg", **keys)


CLASH = "1703: 2 orenburg_infantry; 1704: british_brigade; 1803: 2 british_brigade"


def test_29_1_the_first_clash_of_a_turn_raises_the_index():
    game = war(CLASH, "orenburg").play("done 1704 attack 2")
    assert game["great_game"] == 6
    assert game.play("marker_orenburg done 1704 attack 2")["open_war"] == 0
    assert (game["turn"], game["great_game"]) == (5, 5)  # one rise, and the turn's own fall
    assert war(CLASH, "british").play("done 1703 attack")["great_game"] == 6
    assert war(CLASH, "british", options="").play("done 1703 attack")["great_game"] == 5


def test_29_1_it_applies_again_in_each_later_turn():
    game = war(CLASH, "orenburg").play("done 1704 attack 2 marker_orenburg done")
    while game["turn"] == 4 or "marker_orenburg" not in game.options:
        choices = ("done", "keep", "ambush", game.match.decision.options[0].id)
        game.play(next(choice for choice in choices if choice in game.options))
    game.play("marker_orenburg marker_caucasus marker_siberia done marker_orenburg done")
    before = game["great_game"]
    assert game.play("1704 attack")["great_game"] == before + 1


def test_29_2_other_sub_commands_do_not_count():
    game = war("1703: orenburg_infantry; 1704: afghanistan_foot", "orenburg")
    assert game.play("done 1704 attack")["great_game"] == 5
    game = war("1211: british_brigade; 1212: persia_foot", "british", persian_friend="russia")
    assert game.play("done 1212 attack")["great_game"] == 5


@pytest.mark.parametrize(("index", "over"), [(9, False), (10, True)])
def test_29_3_a_rise_past_the_top_ends_the_game(index, over):
    game = war(CLASH, "orenburg", great_game=index, holds=STOPS, target=14)
    assert game.play("done 1704 attack").match.over == over
    if over:
        assert game.match.result == (("russia",), {"russia": 14, "khanates": 13})
