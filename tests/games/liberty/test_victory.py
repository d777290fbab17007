"""Who wins, at a check and at the end (section 7, and 8.8 for one player)."""

import pytest

from tests.support.liberty import GAME, liberty

ROYALISTS, REBELS = ["british", "indians"], ["patriots", "french"]
EVEN = "quebec: 2 village; florida: village"
"""Neither the Patriots nor the Indians lead on the frontier."""


def lead(points):
    """Support ahead by 10 or 11, or Opposition if negative."""
    sign = 1 if points > 0 else -1
    extra = f"; boston: {sign} support" * (abs(points) - 10)
    return f"virginia new_york: {2 * sign} support; pennsylvania: {sign} support{extra}"


def at_check(text, **more):
    match = liberty(text, deck=[1, 97, 2, 3, 98], **more).match
    return match.result.winners if match.over else None


def at_end(text, **more):
    return liberty(text, deck=[97, 1], phase="support", **more).match.result.winners


@pytest.mark.parametrize("bot", [False, True])
@pytest.mark.parametrize(
    ("faction", "sign", "own"),
    [
        ("british", 1, f"{EVEN}; tracks: crc"),
        ("french", -1, f"{EVEN}; tracks: cbc"),
        ("patriots", -1, f"{EVEN}; georgia: pfort"),
        ("indians", 1, f"{EVEN}; georgia: village"),
    ],
)
def test_no_win_is_missed_one_above_both_thresholds_and_none_given_on_one(faction, sign, own, bot):
    seats = {"non_players": [faction] * bot}
    assert at_check(f"{lead(11 * sign)}; {own}", **seats) == (faction,)
    assert at_check(f"{lead(10 * sign)}; {own}", **seats) is None
    assert at_check(f"{lead(11 * sign)}; {EVEN}", **seats) is None


def test_a_blockade_cancels_support_but_not_opposition():
    assert at_check(f"{lead(11)}; {EVEN}; boston: blockade; tracks: crc") is None
    assert at_check(f"{lead(-11)}; {EVEN}; boston: blockade; tracks: cbc") == ("french",)


def test_the_french_cannot_win_without_the_treaty():
    text = f"{lead(-11)}; {EVEN}; tracks: 9 cbc, 0 treaty"
    assert (at_check(text), at_end(text)) == (None, ("patriots",))


def test_of_two_who_pass_the_higher_margin_wins_but_a_bot_beats_every_person():
    text = f"{lead(11)}; {EVEN}; georgia: 2 village; tracks: crc"
    assert (at_check(text), at_check(text, non_players=["british"])) == (("indians",), ("british",))


def test_a_person_with_two_factions_needs_all_four_conditions_and_scores_the_worse():
    text = f"{lead(11)}; {EVEN}; tracks: crc"
    assert at_check(text, teams=[ROYALISTS]) is None
    assert at_check(f"{text}; georgia: village", teams=[ROYALISTS]) == tuple(ROYALISTS)
    assert at_end("tracks: 9 crc", teams=[ROYALISTS]) == ("patriots",)


def test_a_margin_adds_both_conditions():
    game = liberty("virginia: 2 support, pfort; boston: -1 support; tracks: 7 crc, 2 cbc")
    assert GAME.scores(game.position) == {"british": 8, "patriots": 1, "french": -8, "indians": -1}


@pytest.mark.parametrize(
    ("text", "bots", "winner"),
    [
        (EVEN, [], "patriots"),
        (EVEN, ["indians"], "indians"),
        (f"{EVEN}; boston: 1 support", [], "british"),
        (f"{EVEN}; georgia: village; tracks: cbc", [], "french"),
    ],
)
def test_ties_go_to_bots_then_patriots_british_french_and_indians(text, bots, winner):
    assert at_end(text, non_players=bots) == (winner,)


SOLO = {"solo": ["british"], "non_players": ["patriots", "french", "indians"]}


def test_a_lone_player_never_wins_at_a_check():
    assert at_check(f"{lead(11)}; {EVEN}; tracks: crc", **SOLO) is None


@pytest.mark.parametrize(
    ("ahead", "winners"), [(0, ("french",)), (1, ()), (5, ()), (6, ("british",))]
)
def test_a_lone_player_must_end_six_ahead(ahead, winners):
    assert at_end(f"{EVEN}; tracks: {ahead} crc", **SOLO) == winners


def test_at_the_harder_level_a_lone_player_may_not_trail_from_the_second_round():
    assert at_check("", difficulty="hard", **SOLO) is None
    assert at_check("", difficulty="hard", discards=[99], **SOLO) == ("patriots",)


def test_the_sprint_judges_victory_only_at_the_end():
    assert at_check(f"{lead(11)}; {EVEN}; tracks: crc", victory_checks=False) is None
