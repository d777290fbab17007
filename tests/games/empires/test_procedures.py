"""The booklet's paragraphs on what options go on to do, and the turn around them."""

from types import SimpleNamespace

import pytest

from sandtable.core.errors import InputError
from sandtable.files.matches import new_match
from sandtable.games.empires.facts import FACTS
from tests.games.empires.harness import GAME, empires
from tests.games.empires.test_options import EXILE, FREE_FRANCE, VICHY

COLONIES = {
    "morocco": 4,
    "algeria": 2,
    "tunisia": 1,
    "syria": 3,
    "french_west_africa": 8,
    "french_equatorial_africa": 9,
    "indochina": 3,
    "new_caledonia": 9,
}


def markers(game, place):
    return {marker.id for marker in GAME.display(game.match.position).spaces[place].markers}


def test_closed_straits_and_a_soviet_mongolia_show_on_the_map():
    game = empires("britain").play("britain_1 britain_2 -britain_1").until("russia", 1)
    game.play("russia_7 10")
    assert markers(game, "suez") == markers(game, "gibraltar") == {"closed"}
    assert markers(game, "mongolia") == {"russia"}


def test_occupied_indies_are_british():
    game = empires("britain", fates={"netherlands": "germany"}).play("britain_3 10")
    assert game["holder:east_indies"] == "britain"


@pytest.mark.parametrize(
    ("answers", "trade"),
    [("", True), ("britain_8 10", False), ("report fact:us_enters", False)],
)
def test_the_arms_trade_pays_until_the_blockade_or_war(answers, trade):
    game = empires("britain").play(answers).until("poland", 2)
    assert ("The arms trade pays Germany" in " ".join(game.log())) == trade


@pytest.mark.parametrize(("hits", "walls", "lost"), [(3, 5, 3), (9, 5, 5)])
def test_bombing_costs_manpower_up_to_the_fortification_value(hits, walls, lost):
    game = empires("britain").play("report -fact:city_bombed done britain_11")
    assert game.play(f"report fact:city_bombed {hits} {walls}")["german_manpower_lost"] == lost


def test_aid_may_be_sunk_on_its_way_and_can_be_repeated():
    game = empires("britain").play("britain_6 30 10 report fact:convoy_loss -31 12")
    game.until("britain", 2).play("repeat -repeat")
    assert "from Britain (18 resources) reaches France." in " ".join(game.log())
    assert game["sent:britain:france"] == 30


def test_outright_conquest_gives_free_france_the_whole_empire():
    game = empires("britain").play("report fact:conquest france france_10 10 6")
    assert {game[f"holder:{colony}"] for colony in COLONIES} == {"free_france"}
    assert (game["holder:paris"], game["fleet:free_france"]) == ("germany", 6)
    assert game.at_war("free_france", "germany")


@pytest.mark.parametrize(("more", "loyalty"), [(0, "free_france"), (1, "vichy")])
def test_after_vichy_each_colony_rolls_on_its_own_number(more, loyalty):
    rolls = " ".join(str(number + more) for number in COLONIES.values())
    game = empires("britain").play(f"report fact:vichy france_10 10 {rolls} 0")
    assert {game[f"holder:{colony}"] for colony in COLONIES} == {loyalty}
    assert (game["side:vichy"], game["fate:vichy"]) == ("neutral", "")


def test_after_vichy_each_ship_rolls_for_its_fate():
    game = empires("britain").play("report fact:vichy france_10 10" + " 1" * 8)
    game.play("10 1 2 3 4 5 6 7 8 9 10")
    fates = ("free_france", "italy", "germany", "vichy", "removed")
    assert [game[f"fleet:{fate}"] for fate in fates] == [4, 1, 1, 2, 2]


def test_the_chance_is_gone_after_vichy_but_stays_after_conquest():
    game = empires("britain").play("report fact:vichy done 3 done")
    assert (game.match.decision.faction, game["holder:syria"]) == ("russia", "vichy")
    game = empires("britain").play("report fact:conquest france done").until("france", 2)
    assert game.options == {"option:france_10", "report", "done"}


def test_free_france_keeps_what_it_takes_from_vichy_and_france_gets_all_back():
    game = empires("free_france", **VICHY).play("free_france_2 report fact:capture indochina")
    assert game["holder:indochina"] == "free_france"
    game.play("report fact:liberation").until("france", 2).play("+france_1")
    assert (game["holder:indochina"], game["fate:free_france"]) == ("france", "absent")


def test_french_sabotage_costs_5_and_lasts_a_full_turn_and_a_failure_rolls_no_more():
    failed = empires("free_france", **FREE_FRANCE).play("free_france_6 6 -free_france_6")
    assert (failed["spent:free_france"], failed["rail_cut_france"]) == (5, 0)
    game = empires("free_france", **FREE_FRANCE).play("free_france_6 5 10").until("britain", 2)
    assert game["rail_cut_france"]
    assert not game.until("free_france", 2)["rail_cut_france"]


@pytest.mark.parametrize(("host", "city"), [("britain", "london"), ("france", "paris")])
def test_the_free_poles_cost_5_and_never_exceed_those_who_escaped(host, city):
    game = empires("poland").play(f"poland_3 10 {host} report fact:poles_escape 2")
    assert (game["spent:poland"], markers(game, city)) == (5, {"poland"})
    game.play("report -fact:free_polish_built fact:free_polish_lost")
    game.play("report fact:free_polish_built 1 report fact:partisan_escapes")
    tallies = ("free_polish_units", "free_polish_max", "polish_manpower_spent")
    assert [game[name] for name in tallies] == [2, 3, 1]


@pytest.mark.parametrize(("roll", "cut"), [(8, 1), (9, 0)])
def test_polish_sabotage_costs_8(roll, cut):
    game = empires("poland", **EXILE).play(f"poland_4 {roll}")
    assert (game["spent:britain"], game["rail_cut_poland"]) == (8, cut)


@pytest.mark.parametrize(
    ("answers", "holder", "manpower"),
    [("7 10", "germany", 0), ("6 10 4 won", "poland", 9), ("6 10 4 lost", "germany", 18)],
)
def test_the_warsaw_rising(answers, holder, manpower):
    game = empires("poland", **EXILE).play(f"poland_5 {answers}")
    assert (game["spent:britain"], game["warsaw_partisans"]) == (5, 0)
    assert (game["holder:warsaw"], game["polish_manpower_spent"]) == (holder, manpower)


@pytest.mark.parametrize(("die", "holder", "manpower"), [(7, "germany", 20), (8, "poland", 10)])
def test_with_a_script_warsaw_falls_when_the_die_and_the_rebels_come_to_18(die, holder, manpower):
    game = empires("poland", script=True, **EXILE).play(f"poland_5 6 10 5 {die}")
    assert (game["holder:warsaw"], game["polish_manpower_spent"]) == (holder, manpower)


@pytest.mark.parametrize(("die", "answer"), [(7, "lost"), (8, "won")])
def test_the_table_bot_fights_for_warsaw_by_the_same_sum(die, answer):
    view = empires("poland", **EXILE).play("poland_5 6 10 5").match.view()
    view.random = lambda salt: SimpleNamespace(randint=lambda low, high: die)
    assert GAME.table_bot().choose(view).option == answer


def test_free_france_does_not_take_up_a_war_against_itself():
    keys = {"fates": {"france": "germany"}, "sides": {"free_france": "axis"}}
    game = empires("france", war="france/free_france", **keys).play("france_10 10 0")
    assert "free_france/free_france" not in game["wars"]
    assert game.at_war("free_france", "germany")


def test_britain_makes_no_landing_against_itself():
    keys = {"fates": {"france": "germany"}, "holders": {"french_channel_coast": "britain"}}
    empires("britain", sides={"britain": "axis"}, **keys).play("report -fact:landing")


def test_the_pact_frees_russias_hands_in_the_east_and_binds_them_for_12_turns():
    game = empires("russia").play("russia_1")
    for nation in ("estonia", "latvia", "lithuania"):
        assert game.play(f"report fact:conquest -finland {nation}")[f"fate:{nation}"] == "russia"
    for land in ("iasi", "bessarabia"):
        assert game.play(f"report fact:capture {land}")[f"holder:{land}"] == "russia"
    game.play("report fact:capture eastern_poland russia")
    assert game["us_entry"] == -1
    game.until("russia", 12).play("-russia_5").until("russia", 13).play("+russia_5")


@pytest.mark.parametrize(
    ("answers", "ceilings"),
    [
        ("", {1: 75, 20: 75}),
        ("report fact:declaration germany russia", {1: 140, 5: 140, 6: None}),
        ("russia_5", {3: 75, 4: 140, 12: 140, 13: None}),
        ("russia_3", {12: 75, 13: 140, 30: 140}),
    ],
)
def test_russias_ceiling_rises_with_its_wars(answers, ceilings):
    game = empires("russia").play(answers)
    assert {turn: game.until("russia", turn).ceiling for turn in ceilings} == ceilings


def test_the_border_war_ends_when_one_side_has_lost_10():
    game = empires("russia").play("russia_2 report fact:border_losses japan 9")
    assert game.play("report fact:border_losses russia 9")["limited_war"]
    assert not game.play("report fact:border_losses japan 1")["limited_war"]


@pytest.mark.parametrize(("roll", "fate", "shift"), [(1, "merged", -1), (2, "", 0)])
def test_xing_unites_on_a_1(roll, fate, shift):
    game = empires("russia").play(f"russia_9 {roll} -russia_9")
    assert (game["fate:xing"], game["us_entry"], game["spent:russia"]) == (fate, shift, 10)


@pytest.mark.parametrize(
    ("beside", "roll", "side"), [(0, 1, "allies"), (0, 2, "axis"), (1, 8, "allies"), (1, 9, "axis")]
)
def test_bulgaria_turns_on_a_1_or_on_8_in_10_from_next_door(beside, roll, side):
    keys = {"sides": {"bulgaria": "axis"}, "flags": {"russia_borders_bulgaria": beside}}
    game = empires("russia", **keys).play(f"russia_10 {roll} 10 -russia_10")
    assert (game["side:bulgaria"], game["spent:russia"]) == (side, 10)
    assert game.at_war("bulgaria", "germany") == (side == "allies")


def test_the_us_enters_at_the_threshold_and_the_allowance_binds():
    tracks = {"us_entry": 21, "us_threshold": 22}
    game = empires("britain", tracks=tracks, script=True).play("-report britain_5 30 4")
    assert game.at_war("usa", "germany")
    assert game.play("britain_6 -11 10 -britain_10")["points:britain"] == 5


def test_a_reported_end_gives_all_seven_the_win_or_nobody():
    for winner, count in (("allies", 7), ("axis", 0)):
        match = empires("britain").play(f"report fact:war_ends {winner}").match
        assert len(match.result.winners) == count


def test_bots_play_the_script_to_its_end_and_only_name_real_facts():
    match, bot = new_match(GAME, "history", 1), GAME.table_bot()
    while not match.over:
        match.play_bot(bot)
    flags = match.position.flags
    assert (flags["fate:germany"], flags["fate:japan"], flags["fate:france"]) == (
        "russia",
        "usa",
        "",
    )
    assert {
        report[0] for news in GAME.data.history.script for report in news.reports
    } <= FACTS.keys()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"holders": {"warsow": "germany"}}, "did you mean warsaw"),
        ({"tracks": {"us_entry": 41}}, "from -20 to 40"),
        ({"wars": [["spain", "spain"]]}, "wars"),
        ({"sunk": {"britain:poland": 3}}, "more was sunk"),
    ],
)
def test_an_impossible_position_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        GAME.read({"game": "empires"} | keys)


def test_a_war_under_way_can_be_entered_in_edit_mode_and_read_on_the_map():
    position = empires("britain", turn=12).match.position
    [declared] = (each for each in GAME.settings(position) if each.name == "Germany on Russia")
    [command] = declared.choices["11"]
    position.tracks[command.name] = command.new
    assert "It may produce up to 140." in GAME.display(position).spaces["russia"].help


def test_a_report_names_what_was_clicked_and_tells_a_territory_from_a_nation():
    decision = empires("britain").play("report fact:declaration italy").match.decision
    assert decision.title == "War declared · Italy"
    assert decision.why_not("paris").startswith("Paris is a territory.")
    decision = empires("britain").play("report fact:capture").match.decision
    assert decision.why_not("france").startswith("France is a nation.")


def test_a_tally_at_its_limit_stays_there():
    game = empires("poland", tracks={"free_polish_max": 999_999}, rolls=999_999, **EXILE)
    game.play("report fact:partisan_escapes poland_4 1")
    assert (game["free_polish_max"], game["rolls"]) == (999_999, 1_000_000)
