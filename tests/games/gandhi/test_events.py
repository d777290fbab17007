"""Each side of each Event, played through the cases in event_cases.txt."""

from pathlib import Path

import pytest

from sandtable.coin.eligibility import next_status_of
from sandtable.core.commands import SetFlag
from tests.support.cases import read_cases
from tests.support.gandhi import GAME, described, gandhi

CASES = read_cases(Path(__file__).with_name("event_cases.txt"))


def settled_eligibility(game):
    commands = [command for beat in game.match.history for command in beat.commands]
    return {
        f"{faction}={command.new}"
        for faction in GAME.factions
        for command in commands
        if isinstance(command, SetFlag) and command.name == next_status_of(faction) and command.new
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_an_event_does_what_its_card_says_and_no_more(case):
    card, side, faction, *dice = case["title"].split()
    game = gandhi(case["given"], turn=faction, card=card, dice=map(int, dice))
    game.play_turn(f"event:{side} {case['play']}")
    assert game.changes() == described(case["then"])
    assert settled_eligibility(game) == set(case["next"].split())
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
