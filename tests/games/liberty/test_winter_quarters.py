"""The Winter Quarters Round, mostly through winter_cases.txt."""

from pathlib import Path

import pytest

from tests.support.cases import read_cases
from tests.support.liberty import GAME, liberty

CASES = read_cases(Path(__file__).with_name("winter_cases.txt"))


def winter(phase, text="", card=97, coming=1, **more):
    return liberty(text, phase=phase, deck=[card, coming, 2, 3, 104 - card // 104], **more)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_a_phase_does_what_its_rule_says_and_no_more(case):
    phase, *card = case["title"].partition(":")[0].split()
    dice = [int(die) for die in case["dice"].split()]
    game = winter(phase, case["given"], *map(int, card), dice=dice)
    game.check(case)
    assert game.track("rolls") == len(dice)


@pytest.mark.parametrize(
    ("coming", "piece", "old", "new"),
    [
        (25, "tory", "gage", "howe"),
        (25, "tory", "howe", "clinton"),
        (25, "tory", "clinton", "clinton"),
        (49, "freg", "rochambeau", "lauzun"),
        (49, "freg", "lauzun", "lauzun"),
        (73, "party", "brant", "cornplanter"),
        (73, "party", "cornplanter", "dragging_canoe"),
        (73, "party", "dragging_canoe", "dragging_canoe"),
        (1, "cont", "washington", "washington"),
        (1, "tory", "gage", "gage"),
    ],
)
def test_the_first_faction_on_the_coming_card_changes_its_leader(coming, piece, old, new):
    game = winter("redeployment", f"virginia: {piece}, {old}", coming=coming)
    assert (game.count("virginia", new), game.count("virginia", old)) == (1, int(old == new))


def test_the_french_keep_rochambeau_until_the_treaty():
    game = winter("redeployment", "available: rochambeau; tracks: 0 treaty", coming=49)
    assert (game.count("available", "rochambeau"), game.count("available", "lauzun")) == (1, 0)


def test_each_round_releases_its_own_british_or_as_many_as_are_left():
    releases = [{"british_regular": 6, "tory": 6}] * 2
    game = winter("redeployment", "unavailable: 12 regular, 4 tory", british_release=releases)
    assert (game.count("unavailable", "regular"), game.count("unavailable", "tory")) == (6, 0)
    assert GAME.write(game.position)["british_release"] == releases[1:]


def test_winter_quarters_goes_ahead_of_the_card_that_reveals_it_and_frees_everyone():
    game = liberty("quebec: village", deck=[45, 41, 97, 2, 3, 98])
    game.play("event:shaded op:gather florida done")
    data = GAME.write(game.position)
    assert (data["deck"][:2], len(data["eligible"])) == ([41, 2], 4)


def test_the_last_round_ends_the_game_after_its_support_phase():
    game = liberty("virginia: 5 cont; quebec: village", deck=[1, 97, 2]).play("virginia shift")
    assert (game.decision, game.match.result.winners) == (None, ("patriots",))
    assert game.count("virginia", "cont") == 5
