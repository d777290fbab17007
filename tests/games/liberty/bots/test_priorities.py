"""Single instructions of section 8, each in a small position."""

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import Terms
from sandtable.files.catalogue import load_game
from sandtable.games.liberty.bots.random_spaces import COLUMNS, look_up
from sandtable.games.liberty.components import MILITIA

GAME = load_game("liberty")
SHORT = {
    "regular": "british_regular",
    "militia": "militia_underground",
    "party": "war_party_underground",
    "french": "french_regular",
}
QUIET_CARD = 48
"""Only the British would play it, and only for a Battle."""


def table(faction, card=QUIET_CARD, tracks=(), extra=(), seed=0, **spaces):
    """Each space is given as `2 regular, tory, -1 support`. Every faction is a non-player."""
    data = {"game": "liberty", "spaces": {}, "tracks": dict(tracks), "deck": [card, 2, 3, 97]}
    for space, text in spaces.items():
        items = (item.split() for item in text.split(","))
        row = {SHORT.get(word, word): int(*number or [1]) for *number, word in items}
        markers = {
            kind: row.pop(kind) for kind in ("raid", "propaganda", "blockade") if kind in row
        }
        data["spaces"][space] = {
            "support": row.pop("support", 0),
            "markers": markers,
            "pieces": row,
        }
    start = GAME.read(data | {"eligible": [faction]} | dict(extra))
    return Match(GAME, GAME.set_up(start, 0, Terms(GAME.factions)), Chance(seed))


def play(match, *answers):
    """Give some answers, and let the bots finish the step."""
    opening, bot = match.step_start, GAME.table_bot()
    for answer in answers:
        match.choose(answer)
    while match.step_start == opening and not match.over:
        match.play_bot(bot)
    return match


def count(match, space, kind):
    return match.position.counts[space][SHORT.get(kind, kind)]


def answers(match):
    return [beat.option for beat in match.history if beat.by == "bot"]


def winter(phase):
    return {"phase": phase, "deck": [97, 10, 11, 98]}


def test_the_random_spaces_table_holds_each_space_once_and_wraps_round():
    listed = " ".join(box for column in COLUMNS for box in column).split()
    assert sorted(listed) == sorted(set(GAME.board.by_id) - {"west_indies"})
    florida, carolina, quebec = (GAME.board[s] for s in ("florida", "south_carolina", "quebec"))
    assert look_up([carolina, florida], 3, 3) is florida
    assert look_up([carolina, quebec, GAME.board["west_indies"]], 3, 4) is quebec


def test_a_sword_keeps_it_from_an_event_that_it_would_like():
    match = table("british", 85, {"british_resources": 0})
    choice = GAME.table_bot().choose(match.view())
    assert choice.option == "pass"
    assert (
        "Does the card tell it to ignore the Event (a sword under its symbol)? Yes."
        in choice.working
    )


def test_an_event_that_helps_the_enemy_is_ineffective():
    choice = GAME.table_bot().choose(table("british", 39, boston="2 support").view())
    assert choice.option == "pass"
    assert any(line.startswith("Would the Event be useless to it? Yes") for line in choice.working)


def test_an_event_shifts_where_it_gains_most():
    match = play(table("british", 10, massachusetts="-2 support", boston="-1 support"))
    assert match.position.tracks["new_york_city"] == 1
    assert match.position.tracks["boston"] == -1


def test_the_indians_choose_where_card_80_costs_the_patriots_a_fort():
    spaces = {"virginia": "patriot_fort, militia", "boston": "3 militia", "norfolk": "3 militia"}
    assert count(play(table("indians", 80, **spaces)), "virginia", "patriot_fort") == 0


def test_card_51_marches_into_a_battle_that_it_would_select():
    match = play(table("british", 51, boston="6 regular, 2 support", massachusetts="2 continental"))
    assert count(match, "boston", "regular") == 1
    assert "fight" in answers(match)


def test_card_88_moves_by_the_march_priorities():
    match = table("british", 88, boston="4 regular, militia", massachusetts="continental")
    assert count(play(match, "event:unshaded"), "massachusetts", "regular") == 2


def test_persuasion_pays_for_more_rabble_rousing():
    spaces = {"virginia": "2 militia", "georgia": "2 militia", "boston": "2 militia"}
    match = play(table("patriots", tracks={"patriots_resources": 1}, **spaces), "op:rabble_rousing")
    assert answers(match)[:2] == ["virginia", "sa:persuasion"]
    assert [match.position.tracks[space] for space in spaces] == [-1, -1, -1]


def test_a_rally_builds_a_fort_and_spares_the_last_continental():
    match = table("patriots", tracks={"patriots_resources": 1}, boston="continental, 3 militia")
    play(match)
    assert count(match, "boston", "patriot_fort") == 1
    assert answers(match)[1:5] == ["boston", "base", *["boston:militia_underground"] * 2]


def test_a_patriot_march_keeps_control_and_a_unit_behind():
    match = table("patriots", tracks={"patriots_resources": 1}, georgia="3 continental, tory")
    assert count(play(match, "op:march"), "georgia", "continental") >= 1
    assert GAME.control(match.position, GAME.board["georgia"]) == "rebellion"


def test_hidden_war_parties_alone_do_not_call_for_a_patriot_battle():
    match = table("patriots", tracks={"patriots_resources": 2}, virginia="3 continental, party")
    assert GAME.table_bot().choose(match.view()).option != "op:battle"


def test_a_raid_plunders_when_its_resources_run_out():
    match = table(
        "indians",
        tracks={"indians_resources": 1, "patriots_resources": 5},
        virginia="2 party, -2 support",
        georgia="party, militia, -2 support",
    )
    play(match)
    assert answers(match)[:3] == ["op:raid", "virginia", "sa:plunder"]
    assert (match.position.tracks["virginia"], match.position.tracks["georgia"]) == (-1, -1)


def test_common_cause_spares_the_last_underground_war_party():
    spaces = {"new_york": "5 regular, 3 party, 2 continental"}
    match = play(
        table("british", tracks={"british_resources": 1}, **spaces), "sa:common_cause", "op:battle"
    )
    assert answers(match).count("auxiliary") == 2
    assert count(match, "new_york", "party") == 1


@pytest.mark.parametrize(("village", "hidden"), [(", village", 1), ("", 3)])
def test_war_parties_come_out_only_to_defend_a_village(village, hidden):
    match = table(
        "patriots", tracks={"patriots_resources": 2}, virginia=f"continental, 3 party{village}"
    )
    assert count(play(match, "op:battle"), "virginia", "party") == hidden


@pytest.mark.parametrize(("casualties", "plays"), [(2, False), (4, True)])
def test_only_half_the_casualties_count_toward_the_treaty(casualties, plays):
    extra = {"brilliant_strokes": [109]}
    match = table("french", tracks={"cbc": casualties}, extra=extra, west_indies="0 blockade")
    match.position.counts["available"]["french_regular"] = 14
    assert (GAME.table_bot().choose(match.view()).option != "done") == plays


def test_the_british_give_nothing_to_indians_as_rich_as_they():
    tracks = {"british_resources": 9, "indians_resources": 9}
    match = play(table("indians", tracks=tracks, quebec="village, party"), "sa:trade")
    assert match.position.tracks["british_resources"] == 9


def test_the_british_supply_only_cubes_that_the_support_phase_needs():
    match = table(
        "british",
        tracks={"british_resources": 5},
        extra=winter("supply"),
        virginia="regular, tory",
        georgia="2 tory",
    )
    play(match)
    assert (count(match, "virginia", "tory"), count(match, "georgia", "tory")) == (1, 0)
    assert match.position.tracks["british_resources"] == 4


def test_committees_never_pay_for_raid_markers_alone():
    match = table(
        "patriots",
        tracks={"patriots_resources": 2},
        extra=winter("support"),
        virginia="militia, 2 raid",
        georgia="militia",
    )
    play(match)
    assert (match.position.tracks["georgia"], count(match, "virginia", "raid")) == (-2, 2)


def test_the_french_choose_the_deserter_who_costs_most_control():
    match = table(
        "french", extra=winter("desertion"), virginia="tory", georgia="tory", boston="3 tory"
    )
    assert count(play(match), "virginia", "tory") == 0


def test_only_the_fort_with_most_militia_trains():
    """8.5.2."""
    match = table(
        "patriots",
        tracks={"patriots_resources": 4},
        georgia="2 patriot_fort, 5 militia",
        virginia="2 patriot_fort, 4 militia_active",
        norfolk="3 militia_active",
        north_carolina="3 militia_active",
    )
    play(match, "op:rally")
    assert [count(match, space, "continental") for space in ("georgia", "virginia")] == [4, 0]


def test_militia_that_are_to_be_trained_are_not_called_away():
    match = table(
        "patriots",
        tracks={"patriots_resources": 4},
        virginia="2 patriot_fort, 14 militia_active",
        norfolk="patriot_fort, militia_active",
    )
    play(match, "op:rally")
    assert count(match, "virginia", "continental") == 14
    assert match.position.count("norfolk", MILITIA) == 1


@pytest.mark.parametrize("seed", range(3))
def test_partisans_that_remove_as_many_war_parties_go_where_they_add_control(seed):
    """8.5.1: British losses rank spaces only where no War Party can be removed."""
    spaces = {"virginia": "2 militia, party, 4 tory", "georgia": "militia, party"}
    match = table("patriots", tracks={"patriots_resources": 2}, seed=seed, **spaces)
    play(match, "sa:partisans")
    assert answers(match)[0] == "georgia"


@pytest.mark.parametrize(("patriots", "left"), [("continental", 2), ("patriot_fort, militia", 3)])
def test_the_french_spend_patriot_resources_only_to_include_continentals(patriots, left):
    """8.6.6."""
    tracks = {"french_resources": 1, "patriots_resources": 3, "treaty_of_alliance": 1}
    match = table("french", tracks=tracks, virginia=f"4 french, tory, {patriots}")
    play(match, "op:battle")
    assert "fight" in answers(match)
    assert match.position.tracks["patriots_resources"] == left


def test_militia_freed_by_training_are_placed_later_in_the_same_rally():
    """8.5.2 trains before its last placements, which here have no other Militia to draw on."""
    match = table(
        "patriots", tracks={"patriots_resources": 9}, virginia="2 patriot_fort, 15 militia"
    )
    play(match, "op:rally")
    assert count(match, "virginia", "continental") == 14
    assert match.position.count("available", MILITIA) == 11


def test_its_common_cause_counts_the_tories_already_there():
    """One War Party makes a fourth Tory and two add 1, for 9; half the cubes are Regulars."""
    army = "4 regular, 3 tory, 3 war_party_active, 3 continental, 2 support"
    match = table("british", 29, {"british_resources": 1}, virginia=army, quebec="21 regular")
    play(match)
    assert answers(match).count("auxiliary") == 1
    working = [text for line in match.log() for text in line.working]
    assert "With modifiers, its Force Level is 10 and the enemy's is 3." in working
