"""Each house rule, set otherwise, by its effect on a position."""

import pytest

from sandtable.games.gandhi import scoring
from tests.support.editions import ruled
from tests.support.gandhi import described, gandhi

RAIL = "rail_delhi_sukkur"
REV = "revolutionaries"


@pytest.mark.parametrize(
    ("rules", "turn", "text", "answers", "changes"),
    [
        ({"raj_pass_income": 5, "gifts": False}, "raj", "", "-give pass", "tracks: 5 raj"),
        (
            {"garrison_cubes": 2},
            "raj",
            "delhi: 5 troop",
            f"op:garrison {RAIL} delhi:troop -delhi:troop",
            f"delhi: -2 troop; {RAIL}: 2 troop",
        ),
        ({"garrison_assault": False}, "raj", f"{RAIL}: troop, active, protest", "-op:garrison", ""),
        (
            {"treaty_spaces": 1},
            "raj",
            "orissa gujarat: sepoy, active, protest",
            "sa:treaty orissa -gujarat",
            "orissa: -1 active",
        ),
        (
            {"activists_shield_gandhi": False},
            "raj",
            "bihar: troop, gandhi, congress, protest",
            "op:assault bihar bihar:gandhi",
            "bihar: -1 gandhi; jail: gandhi",
        ),
        (
            {"sepoys_shield_troops": False},
            "congress",
            "bihar: troop, sepoy, congress",
            "sa:persuade bihar bihar:troop",
            "bihar: -1 troop",
        ),
        (
            {"martial_law_on_railways": True},
            "raj",
            f"{RAIL}: troop, protest",
            f"sa:martial_law {RAIL}",
            f"{RAIL}: -1 protest",
        ),
        ({"congress_rally": 3}, "congress", "", "op:rally bihar place:3", "bihar: 3 congress"),
        (
            {"congress_rally_with_gandhi": 4},
            "congress",
            "",
            "op:rally mysore place:4",
            "mysore: 4 congress",
        ),
        (
            {"rally_releases": "unity"},
            "congress",
            "jail: 5 congress",
            "op:rally jail:congress*3 -jail:congress",
            "jail: -3 congress",
        ),
        (
            {"league_infiltrate_unity": 0, "league_infiltrate_spaces": 2},
            "league",
            "bihar sind: league, congress",
            "sa:infiltrate bihar sind",
            "bihar sind: league, -1 congress",
        ),
        (
            {"negotiate_spaces": 2},
            "congress",
            "bihar sind: congress",
            "sa:negotiate bihar sind",
            "bihar sind: support; tracks: restraint",
        ),
        (
            {"march_cost": 3},
            REV,
            "assam: active",
            "op:march assam",
            "assam: -1 active; east_bengal: active; tracks: -3 funds",
        ),
        (
            {"ride_ended_by": []},
            REV,
            f"delhi: guerrilla; {RAIL}: sepoy",
            "op:march delhi karachi",
            "delhi: -1 guerrilla; karachi: guerrilla; tracks: -1 funds",
        ),
        (
            {"attack_cost": 2, "attack_cubes": 3},
            REV,
            "bihar: 6 active, 12 sepoy",
            "op:attack bihar 3",
            "bihar: -3 sepoy; tracks: -2 funds",
        ),
        (
            {"aid_spaces": 1, "aid_hiding_cost": 4},
            REV,
            "bihar sind: active",
            "sa:aid bihar -sa:aid +op:rally",
            "bihar: -1 active, guerrilla; tracks: -4 funds",
        ),
        (
            {"assassinate_spaces": 2, "assassinate_goes_with": ["rally"]},
            REV,
            "bihar sind: guerrilla, 2 sepoy",
            "sa:assassinate bihar sind +op:rally -op:attack",
            "bihar sind: -1 guerrilla, active, -1 sepoy",
        ),
    ],
)
def test_a_house_rule_changes_the_turn(rules, turn, text, answers, changes):
    game = ruled(gandhi(text, turn=turn), **rules)
    for answer in answers.split():
        while len(game.options) == 1 and answer.lstrip("+-") not in game.options != {"done"}:
            game.play(*game.options)
        game.play(answer)
    while len(game.options) == 1 and game.options != {"done"}:
        game.play(*game.options)
    assert game.changes() == described(changes)


def test_ties_go_by_the_owners_order():
    """With an empty map, the League and the Revolutionaries are both 14 short."""
    game = gandhi()
    other = ruled(game, ties=["league", "raj", "congress", REV])
    winners = [scoring.winners_at_end(each.match.game, each.position) for each in (game, other)]
    assert winners == [(REV,), ("league",)]


def test_who_must_leave_a_railway_in_redeploy():
    game = gandhi(f"{RAIL}: troop, sepoy", phase="redeploy", deck=[73, 1, 2, 74])
    other = ruled(game, troops_stay_on_railways=True, sepoys_stay_on_railways=False)
    assert [list(each.decision.must) for each in (game, other)] == [
        [f"{RAIL}:troop"],
        [f"{RAIL}:sepoy"],
    ]


def test_the_bots_activation_number_for_rally():
    game = gandhi(turn=REV, non_players=[REV], dice=[4])
    assert "sind" in game.play("op:rally bihar").options
    assert "sind" not in ruled(game, rally_and_attack_activation=4).play("op:rally bihar").options
