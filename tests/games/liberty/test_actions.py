"""Commands, Special Activities and the sequence of play, mostly through action_cases.txt."""

from pathlib import Path

import pytest

from sandtable.games.liberty.factions import ACTIVITIES
from tests.support.cases import read_cases
from tests.support.liberty import described, liberty

CASES = read_cases(Path(__file__).with_name("action_cases.txt"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_an_action_does_what_its_rule_says_and_no_more(case):
    dice = [int(die) for die in case["dice"].split()]
    game = liberty(case["given"], turn=case["title"].split()[0], dice=dice)
    game.check(case)
    assert game.track("rolls") == len(dice)


def test_every_command_and_special_activity_has_a_case():
    played = {(case["title"].split()[0], word) for case in CASES for word in case["play"].split()}
    assert {(faction, each) for faction, own in ACTIVITIES.items() for each in own} <= played


@pytest.mark.parametrize(
    ("first", "event", "special"),
    [
        ("event:shaded", False, True),
        ("op:muster boston 1 0 done", False, False),
        ("op:muster boston 1 0 sa:naval_pressure", True, False),
        ("pass", True, True),
    ],
)
def test_the_first_factions_choice_settles_what_the_second_may_do(first, event, special):
    game = liberty("quebec: village, party", card=45).play(first)
    while game.decision.faction == "british":
        game.play("done")
    assert game.decision.faction == "indians"
    assert ("event:shaded" in game.options, "sa:trade" in game.options) == (event, special)


def test_those_who_acted_sit_out_the_next_card_and_those_who_passed_do_not():
    game = liberty(deck=[45, 41, 42, 97]).play("pass event:shaded op:roderigue_hortalez 1 done")
    assert game.decision.faction == "british"
    assert game.play("pass").decision.faction == "patriots"


def test_a_limited_garrison_works_in_its_one_city_alone():
    game = liberty(
        "boston norfolk: 3 tory, militia; quebec florida: regular",
        card=1,
        acted={"patriots": "operation"},
        eligible=["british"],
    )
    game.play_turn("op:garrison boston quebec:regular florida:regular = done =boston done")
    assert game.changes() == described(
        "boston: 2 regular, -1 militia, active; quebec florida: -1 regular; tracks: -2 british"
    )


def test_the_british_never_take_regulars_off_the_map_to_muster_them():
    game = liberty("quebec: 25 regular", turn="british").play("op:muster")
    assert game.spaces == {"quebec_city", "new_hampshire", "new_york"}


@pytest.mark.parametrize(
    ("pieces", "control"),
    [
        ("tory, party, cont", "british"),
        ("tory, cont", None),
        ("3 party, cont", None),
        ("village, freg, pfort", "rebellion"),
        ("tory, gage, militia", None),
    ],
)
def test_control_takes_a_majority_and_for_the_british_a_piece_of_their_own(pieces, control):
    match = liberty(f"virginia: {pieces}").match
    assert match.game.control(match.position, match.game.board["virginia"]) == control
