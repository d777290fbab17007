"""Each side of each Event, played through the cases in event_cases.txt."""

from pathlib import Path

import pytest

from tests.support.cases import read_cases
from tests.support.gandhi import GAME, described, gandhi

CASES = read_cases(Path(__file__).with_name("event_cases.txt"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_an_event_does_what_its_card_says_and_no_more(case):
    card, side, faction, *dice = case["title"].split()
    game = gandhi(case["given"], turn=faction, card=card, dice=map(int, dice))
    game.check(case, f"event:{side}")
    assert game.track("rolls") == len(dice)


def test_every_side_of_all_72_events_has_a_case():
    sides = {(str(card), side) for card in range(1, 73) for side in ("unshaded", "shaded")}
    assert {tuple(case["title"].split()[:2]) for case in CASES} == sides == set(GAME.events)


@pytest.mark.parametrize("card", [31, 55])
def test_a_text_about_gandhis_space_is_not_offered_while_he_is_in_jail(card):
    game = gandhi("jail: gandhi; delhi: protest, congress", turn="raj", card=card)
    assert "event:unshaded" not in game.options


def test_a_space_that_takes_only_part_of_a_text_is_offered_when_none_takes_all_of_it():
    game = gandhi("delhi bihar: troop; punjab: troop, league", turn="raj", card=9)
    game.play("event:unshaded =delhi,bihar delhi")
    assert game.changes() == described("punjab: unrest, -1 league; delhi: unrest")
