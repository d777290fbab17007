"""Battles, news and par (rules 4.2 and 7), and games that were saved with the first script."""

from pathlib import Path

import pytest

from sandtable.core.edition import Edition
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.results import record_result, tallies
from sandtable.files.saves import read_save
from sandtable.games.empires import news, odds, state
from sandtable.session.local import LocalSession
from sandtable.ui.panels.episodes import spoken
from tests.games.empires.harness import GAME, empires

FIXTURES = Path(__file__).parents[2] / "fixtures"


def before(battle, step, turn, decisive=(), **keys):
    return empires(step, turn=turn, script=True, battles=[battle], decisive=list(decisive), **keys)


def chance(play, battle):
    return odds.wins_on(GAME.data, play.position, GAME.data.battles[battle])


def finished(match):
    bot = match.game.table_bot()
    while not match.over:
        match.play_bot(bot)
    return match


def give(play, answers):
    for answer in answers.split():
        play.match.choose(answer)
    return play


def test_what_an_army_keeps_and_what_it_is_sent_count_in_its_battle():
    play = before("narvik", "britain", 4)
    assert chance(play, "narvik") == 4
    assert chance(give(play, "option:britain_5 11 10"), "narvik") == 2
    assert chance(give(play, "option:britain_8 10"), "narvik") == 4
    assert chance(give(play, "done option:france_3 11"), "narvik") == 6


def test_no_battle_is_hopeless_or_certain():
    play = before("river_plate", "britain", 2)
    assert chance(give(play, "option:britain_8 10"), "river_plate") == 9
    assert chance(before("belgrade", "britain", 10), "belgrade") == 1


@pytest.mark.parametrize(
    ("decisive", "roll", "points", "us_entry"),
    [((), "4", 12, 0), (["narvik"], "4", 36, 1), (["narvik"], "5", 0, 0)],
)
def test_a_win_scores_and_a_decisive_one_moves_us_entry(decisive, roll, points, us_entry):
    told = [[1, "poland_falls"]]
    play = give(before("narvik", "china_communist", 4, decisive, news=told), f"done {roll}")
    shifts = [each.by for each in state.us_history(play.position) if each.turn == 4]
    assert (play["points:britain"], sum(shifts)) == (points, us_entry)


@pytest.mark.parametrize(("roll", "falls"), [("1", False), ("2", True)])
def test_a_win_at_the_bzura_lets_poland_hold_out(roll, falls):
    play = give(before("bzura", "china_communist", 1), f"done {roll}")
    assert state.conquered(play.position, "poland") == falls


def test_the_war_differs_from_game_to_game_and_par_decides_it():
    courses, results = set(), set()
    for seed in range(6):
        match = finished(new_match(GAME, "history", seed))
        courses.add(tuple((turn, each.id) for turn, each in news.so_far(GAME.data, match.position)))
        results.add((state.allied_total(match.position) >= 600, bool(match.result.winners)))
    assert len(courses) == 6
    assert results == {(True, True), (False, False)}


def test_a_game_saved_with_the_first_script_keeps_it_and_its_par():
    match = finished(read_save(FIXTURES / "version-1-empires.sandtable").match())
    assert match.game.display(match.position).verdict.endswith("needed 435.")
    assert not match.position.flags[state.WON] + match.position.flags[state.LOST]


def test_a_bot_asks_before_it_spends_a_persons_resources():
    seats = dict.fromkeys(GAME.factions, Seat(TABLE)) | {"britain": Seat()}
    match, bot = new_match(GAME, "history", 1, seats, interactive=True), GAME.table_bot()
    while match.decision.kind != "consent":
        if match.decision.faction == "britain":
            match.choose("done")
        else:
            match.play_bot(bot)
    assert match.decision.faction == "britain"
    match.choose("refuse")
    assert match.position.tracks["spent:britain"] == 0
    assert not state.taken(match.position, "poland_4")


def test_the_recap_tells_every_battle_and_what_the_allies_gained():
    battles = ["belgrade", "shanggao", "tobruk"]
    keys = {"script": True, "battles": battles, "decisive": ["belgrade"]}
    play = give(empires("china_communist", turn=10, tracks={"us_entry": 5}, **keys), "done 1 9 9")
    match = play.match
    fought = LocalSession(match).recap("britain", GAME.factions)
    told = " ".join(spoken(GAME, each, GAME.factions) for each in fought.episodes)
    assert [told.count(f"{GAME.data.battles[each].name}: a ") for each in battles] == [1, 1, 1]
    assert "Yugoslavia won the decisive battle, which raises US Entry by 1." in told
    assert told.index("Tobruk: a defeat") < told.index("US Entry is now")
    assert fought.shared_gain == 30


def test_a_card_tells_of_failure_and_of_effects_that_go_both_ways():
    cards = {each.title: each for each in before("bzura", "russia", 1).match.decision.cards()}
    assert [each.value for each in cards["Unite Xing"].terms] == [
        "10",
        "10%",
        "−1 (10%)",
        "−5 or 0",
    ]
    assert cards["The Pact"].remark == "−20% now, but +10% in later battles"


def test_every_headline_has_its_own_history():
    assert len({each.history for each in GAME.data.history.script} - {""}) == 43


def test_a_raid_of_the_first_script_has_no_question_that_its_saves_lack():
    game = load_game("empires", Edition(data_version=1))
    match, bot = new_match(game, "history", 1), game.table_bot()
    while not state.taken(match.position, "poland_4"):
        match.play_bot(bot)
    answered = [entry.faction for entry in match.history[match.step_start + 1 :]]
    assert answered == ["poland", "chance"]


def test_a_game_as_all_seven_counts_as_one_solo_result():
    seats = dict.fromkeys(GAME.factions, Seat(name="You"))
    record_result(finished(new_match(GAME, "history", 1, seats)))
    assert [(each.faction, each.played) for each in tallies("empires")] == [("britain", 1)]
