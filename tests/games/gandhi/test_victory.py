"""Scores, the victory check and the end of the game (6.1, 7)."""

import pytest

from tests.support.gandhi import GAME, gandhi

BIG = "punjab united_provinces bihar west_bengal east_bengal bombay_presidency madras_presidency"
"""The seven Provinces of Population 2."""
ON_THRESHOLD = {
    "raj": f"{BIG}: 2 support; delhi calcutta bombay madras karachi: sepoy, 1 support",
    "congress": "united_provinces bihar bombay_presidency madras_presidency: -2 support; "
    "orissa gujarat: -2 support",
    "league": "punjab west_bengal east_bengal sind: state",
    "revolutionaries": f"{BIG}: unrest",
}
ONE_MORE = {
    "raj": "mysore: 1 support",
    "congress": "hyderabad: -1 support",
    "league": "assam: -1 support",
    "revolutionaries": "baluchistan: hideout",
}
THRESHOLDS = {"raj": 38, "congress": 20, "league": 14, "revolutionaries": 14}
EARLY, LAST = [1, 73, 2, 3, 74], [1, 73, 2]


def above(*factions):
    return "; ".join(f"{ON_THRESHOLD[faction]}; {ONE_MORE[faction]}" for faction in factions)


def at_check(position, deck=EARLY, **terms):
    result = gandhi(position, deck=deck, **terms).match.result
    return result and set(result.winners)


def at_end(position, **terms):
    game = gandhi(position, deck=[73, 1], phase="support", **terms)
    while game.decision:
        game.play("done")
    return set(game.match.result.winners)


def test_each_score_has_the_parts_that_the_rules_give_it():
    game = gandhi(
        "bihar: 2 support, sepoy, 2 unrest; orissa: 1 support, sepoy; punjab: -2 support, state; "
        "delhi: -1 support, hideout; united_provinces: state; rail_delhi_sukkur: strike, troop"
    )
    assert GAME.scores(game.position) == {
        "raj": 4 + 1 + 2,
        "congress": 4 + 1,
        "league": 4 + 4 + 4,
        "revolutionaries": 2 + 1,
    }


@pytest.mark.parametrize("non_player", [False, True])
@pytest.mark.parametrize("faction", GAME.factions)
def test_a_win_is_not_missed(faction, non_player):
    terms = {"non_players": [faction] * non_player}
    assert GAME.scores(gandhi(ON_THRESHOLD[faction]).position)[faction] == THRESHOLDS[faction]
    assert at_check(ON_THRESHOLD[faction], **terms) is None
    assert at_check(above(faction), **terms) == {faction}


def test_nobody_wins_between_rounds():
    assert gandhi(above("raj")).play("pass").match.result is None


@pytest.mark.parametrize(
    ("winner", "other"),
    [("revolutionaries", "league"), ("revolutionaries", "raj"), ("league", "raj")],
)
def test_ties_go_to_the_revolutionaries_then_the_league(winner, other):
    assert at_check(above(winner, other)) == {winner}


def test_the_league_wins_a_tie_with_congress_and_congress_one_with_the_raj():
    league_too = f"{ON_THRESHOLD['congress']}; {above('league')}"
    assert at_check(league_too) == {"league"}
    raj = "punjab west_bengal east_bengal: 2 support, sepoy; delhi calcutta bombay: sepoy"
    congress = "united_provinces: -2 support; bihar: -2 support"
    rest = "madras karachi: sepoy, 2 support"  # each is then 11 short
    assert at_end(f"{raj}; {congress}; {rest}; orissa: -1 support") == {"congress"}


def test_the_higher_margin_beats_the_order_of_ties():
    assert at_check(f"{above('raj', 'revolutionaries')}; orissa: 1 support") == {"raj"}


def test_at_the_end_the_best_margin_wins_though_it_is_negative():
    assert at_end("sind: state") == {"league"}


def test_a_pair_has_the_lower_margin_and_wins_together():
    teams = [["raj", "revolutionaries"]]
    assert at_check(above("raj"), teams=teams) is None
    assert at_check(above("raj", "revolutionaries"), teams=teams) == {"raj", "revolutionaries"}
    assert at_end(above("raj"), teams=[["raj", "revolutionaries"], ["congress", "league"]]) == {
        "raj",
        "revolutionaries",
    }
    assert at_end(above("league"), teams=[["congress", "league"]]) == {"revolutionaries"}


def test_a_pair_breaks_ties_as_its_better_placed_faction():
    position = above("raj", "revolutionaries", "league")
    assert at_check(position, teams=[["raj", "revolutionaries"]]) == {"raj", "revolutionaries"}


@pytest.mark.parametrize(
    ("level", "early"), [("easy", {"raj"}), ("standard", None), ("hard", None)]
)
def test_a_lone_player_wins_early_only_at_the_easy_level(level, early):
    terms = {"solo": ["raj"], "difficulty": level}
    assert at_check(above("raj"), **terms) == early
    assert at_check(above("raj"), LAST, **terms) == {"raj"}
    assert at_check(above("league"), **terms) == {"league"}


@pytest.mark.parametrize(("level", "winner"), [("standard", "league"), ("hard", "revolutionaries")])
def test_at_the_hard_level_the_best_margin_must_also_be_above_0(level, winner):
    assert at_end(ON_THRESHOLD["league"], solo=["league"], difficulty=level) == {winner}
