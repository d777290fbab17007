"""Every Operation and Special Activity, played through the cases in action_cases/.

Each file is a faction's. A case has the form of those in event_cases.txt, under a title in words
and with any rolls on a `dice` line.
"""

from pathlib import Path

import pytest

from sandtable.games.gandhi.factions import REPERTOIRES
from tests.support.cases import read_cases
from tests.support.gandhi import GAME, described, gandhi

FOLDER = Path(__file__).with_name("action_cases")
CASES = {faction: read_cases(FOLDER / f"{faction}.txt") for faction in GAME.factions}


@pytest.mark.parametrize(
    ("faction", "case"),
    [
        pytest.param(faction, case, id=f"{faction}: {case['title']}")
        for faction, cases in CASES.items()
        for case in cases
    ],
)
def test_a_turn_changes_what_the_rule_says_and_no_more(faction, case):
    dice = [int(face) for face in case["dice"].split()]
    game = gandhi(case["given"], turn=faction, dice=dice).play_turn(case["play"])
    assert game.changes() == described(case["then"])
    assert game.track("rolls") == len(dice)


@pytest.mark.parametrize("faction", GAME.factions)
def test_a_faction_has_4_operations_and_3_special_activities_each_with_a_case(faction):
    operations, specials = REPERTOIRES[faction].operations, REPERTOIRES[faction].specials
    played = {answer for case in CASES[faction] for answer in case["play"].split()}
    assert (len(operations), len(specials)) == (4, 3)
    assert {activity.id for activity in (*operations, *specials)} <= played


@pytest.mark.parametrize(
    ("obstacle", "open_line"),
    [
        ("strike", False),
        ("league", False),
        ("active", False),
        ("gandhi", False),
        ("protest", False),
        ("guerrilla", True),
        ("sepoy", True),
    ],
)
def test_what_stops_a_sweep_from_crossing_a_railway(obstacle, open_line):
    game = gandhi(f"delhi: 2 troop; sind: troop, guerrilla; rail_delhi_sukkur: {obstacle}")
    game.play("op:sweep sind")
    assert ("delhi:troop" in game.options) == open_line


def test_no_cube_sweeps_out_of_a_protest():
    game = gandhi("delhi: troop, protest; assam: troop").play("op:sweep")
    assert game.spaces == {"east_bengal"}


@pytest.mark.parametrize(("restraint", "limit"), [(5, 1), (4, 2), (3, 4), (2, 6), (1, 6)])
def test_restraint_limits_the_protests_that_an_operation_places(restraint, limit):
    for there, offered in ((limit - 1, True), (limit, False)):
        spaces = ["bihar", "sind", "assam", "punjab", "orissa", "gujarat"][:there]
        protests = {space: {"protest": 1} for space in spaces}
        game = gandhi("bombay: 2 congress", turn="congress", restraint=restraint, **protests)
        game.play("op:civil_disobedience bombay")
        assert ("protest" in game.options) == offered


@pytest.mark.parametrize(
    ("contents", "controlled"),
    [
        ("bihar: sepoy, 3 congress, 3 league, 3 guerrilla", True),
        ("bihar: sepoy, league, protest", False),
        ("bihar: sepoy, troop, league, protest", True),
        ("bihar: sepoy, gandhi", False),
        ("bihar: sepoy, active", False),
        ("bihar: sepoy, league_base", False),
        ("bihar: sepoy, hideout", False),
        ("bihar: 3 sepoy, state", False),
        ("bihar: 1 support", False),
        ("orissa: 3 sepoy", False),
        ("rail_delhi_sukkur: 3 troop", False),
    ],
)
def test_raj_control_needs_more_cubes_than_active_adversaries(contents, controlled):
    space = GAME.board[contents.partition(":")[0]]
    assert (GAME.control(gandhi(contents).position, space) == "raj") == controlled
