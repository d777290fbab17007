"""The arithmetic of Battle (3.6), and the odds that are shown before it."""

from itertools import product

import pytest

from sandtable.games.liberty.actions.armies import BattlePlan, line_up, total
from tests.support.liberty import GAME, SHORT, liberty

BRITISH, PATRIOTS, FRENCH = BattlePlan("british"), BattlePlan("patriots"), BattlePlan("french")
JOINT, FRENCH_JOINT = BattlePlan("patriots", with_ally=True), BattlePlan("french", with_ally=True)


def battle(text, plan):
    return line_up(liberty(text).position, GAME.board[text.partition(":")[0]], plan)


@pytest.mark.parametrize(
    ("pieces", "plan", "forces", "dice"),
    [
        ("2 regular, 5 tory, bfort, 3 seen, party, cont", BRITISH, (5, 1), (1, 0)),
        ("12 regular, cont, 2 freg, 3 active, 2 militia, 2 pfort", BRITISH, (12, 6), (3, 2)),
        ("2 cont, 5 freg, 3 active, pfort, 5 tory, village", PATRIOTS, (3, 5), (1, 1)),
        ("2 cont, 5 freg, 3 active, tory, 4 seen, bfort", JOINT, (5, 4), (1, 1)),
        ("5 cont, 2 freg, 4 active, tory", FRENCH, (2, 1), (0, 0)),
        ("5 cont, 2 freg, 4 active, tory", FRENCH_JOINT, (6, 1), (2, 0)),
        ("3 regular, 3 seen, cont", BattlePlan("british", auxiliaries=3), (6, 1), (2, 0)),
    ],
)
def test_force_levels_and_dice(pieces, plan, forces, dice):
    fight = battle(f"virginia: {pieces}", plan)
    assert (fight.attackers.force, fight.defenders.force) == forces
    assert (fight.attackers.dice, fight.defenders.dice) == dice


@pytest.mark.parametrize(
    ("text", "plan", "on_defenders", "on_attackers"),
    [
        ("virginia: cont, tory", PATRIOTS, 0, 0),
        ("virginia: cont, regular, tory", BRITISH, 1, 0),
        ("virginia: cont, regular, tory", PATRIOTS, 0, 1),
        ("virginia: cont, regular, 2 tory", PATRIOTS, 0, 0),
        ("virginia: cont, freg, tory", JOINT, 1, 0),
        ("virginia: 2 cont, freg, tory", JOINT, 0, 0),
        ("virginia: cont, militia, tory", PATRIOTS, 1, 0),
        ("virginia: cont, tory, party", PATRIOTS, 0, 1),
        ("virginia: cont, washington, tory", PATRIOTS, 1, 0),
        ("virginia: cont, tory, gage, seen, brant", PATRIOTS, 0, 1),
        ("virginia: freg, lauzun, tory", FRENCH, 3, 0),
        ("virginia: freg, lauzun, cont, tory", PATRIOTS, 0, 0),
        ("virginia: freg, lauzun, cont, tory", JOINT, 3, 0),
        ("virginia: freg, tory; boston: freg, lauzun", FRENCH, 1, 0),
        ("virginia: freg, lauzun, tory", BRITISH, 0, 2),
        ("virginia: freg, militia, washington, tory", FRENCH, 1, 0),
        ("virginia: cont, washington, tory", BRITISH, -1, 1),
        ("virginia: cont, tory; boston: cont, washington", BRITISH, 0, 0),
        ("virginia: cont, tory, village, brant", BRITISH, 0, 0),
        ("virginia: cont, tory, seen, brant", BRITISH, 1, 0),
        ("boston: cont, tory, 2 blockade", BRITISH, -1, 0),
        ("boston: cont, tory, blockade", PATRIOTS, 0, -1),
        ("west_indies: freg, regular, 2 blockade", BRITISH, 0, 1),
        ("west_indies: freg, regular, 2 blockade", FRENCH, 1, 0),
        ("virginia: 2 pfort, tory", BRITISH, -2, 2),
        ("virginia: cont, pfort, tory", PATRIOTS, 0, 0),
        ("quebec: cont, village", PATRIOTS, -1, 0),
        ("quebec: cont, tory", PATRIOTS, 0, 0),
        ("virginia: cont, village", PATRIOTS, 0, 0),
    ],
)
def test_each_modifier_holds_only_where_it_should(text, plan, on_defenders, on_attackers):
    fight = battle(text, plan)
    assert (total(fight.on_defenders), total(fight.on_attackers)) == (on_defenders, on_attackers)


CROWD = "virginia: 2 regular, tory, seen, party, village, bfort, freg, 2 cont, 2 active, militia"
FORT = "virginia: tory, cont, militia, pfort"


@pytest.mark.parametrize(
    ("text", "plan", "side", "level", "lost"),
    [
        (CROWD, BRITISH, "attackers", -1, ""),
        (CROWD, BRITISH, "attackers", 1, "regular"),
        (CROWD, BRITISH, "attackers", 3, "regular tory"),
        (CROWD, BRITISH, "attackers", 20, "regular tory regular seen"),
        (CROWD, JOINT, "defenders", 20, "regular tory regular seen village bfort"),
        (CROWD, BRITISH, "defenders", 6, "freg cont active cont"),
        (CROWD, PATRIOTS, "attackers", 20, "cont active cont active"),
        (FORT, BRITISH, "defenders", 3, "cont pfort"),
        (FORT, PATRIOTS, "attackers", 20, "cont"),
    ],
)
def test_losses_come_in_the_printed_order(text, plan, side, level, lost):
    army = getattr(battle(text, plan), side)
    assert army.losses(level) == [SHORT.get(word, word) for word in lost.split()]


@pytest.mark.parametrize(
    ("text", "plan", "rolls", "outcome"),
    [
        ("virginia: 9 cont, 9 tory", PATRIOTS, (3, 3), ("Rebellion", 1)),
        ("virginia: 9 cont, 9 tory", PATRIOTS, (3, 5), ("Royalists", 1)),
        ("virginia: 9 cont, 9 tory", PATRIOTS, (1, 0), None),
        ("virginia: 9 cont, 9 tory", PATRIOTS, (8, 3), ("Rebellion", 3)),
        ("virginia: 9 cont, washington, 9 tory", PATRIOTS, (8, 3), ("Rebellion", 6)),
        ("virginia: 9 cont, 2 tory, party", PATRIOTS, (2, 7), ("Rebellion", 1)),
        ("virginia: 2 cont, 2 tory", PATRIOTS, (2, 4), None),
        ("virginia: 9 cont, 4 seen, village", PATRIOTS, (9, 0), None),
        ("west_indies: 9 freg, 2 regular", FRENCH, (9, 0), None),
    ],
)
def test_who_wins_the_day_and_by_how_much(text, plan, rolls, outcome):
    fight = battle(text, plan)
    won = fight.won_by(*fight.losses(*rolls))
    assert (won and (won[0].name, won[1])) == outcome


def test_the_odds_shown_are_those_of_fighting_with_every_roll():
    text = "virginia: 3 regular, 3 tory, freg, 2 cont, 2 active"
    sheet = liberty(text, turn="british").play("op:battle virginia").decision.sheet()
    games = [
        liberty(text, turn="british", dice=dice).play("op:battle virginia fight")
        for dice in product((1, 2, 3), repeat=3)
    ]

    def lost(*kinds):
        left = sum(game.count("virginia", kind) for game in games for kind in kinds)
        return sum(liberty(text).count("virginia", kind) for kind in kinds) - left / 27

    wins = [sum(game.track("virginia") * sign > 0 for game in games) / 27 for sign in (1, -1)]
    assert [row[1:] for row in sheet.rows[-2:]] == [
        (f"{lost('regular', 'tory'):.1f}", f"{lost('freg', 'cont', 'active'):.1f}"),
        tuple(f"{share:.0%}" for share in wins),
    ]


@pytest.mark.parametrize(
    ("tories", "level", "lost"),
    [(2, 3, ["tory"]), (1, 3, ["auxiliary"]), (1, 9, ["auxiliary", "auxiliary", "tory"])],
)
def test_war_parties_in_common_cause_are_lost_before_the_last_tory(tories, level, lost):
    fight = battle(
        f"virginia: 4 regular, {tories} tory, 2 seen, cont", BattlePlan("british", False, 2)
    )
    assert fight.attackers.losses(level)[1::2] == lost
