"""The scenarios against their printed set-ups, and how their decks are stacked (2.1)."""

import json
from pathlib import Path

import pytest

from sandtable.files.matches import new_match
from sandtable.games.liberty import scoring
from tests.support.cases import read_cases
from tests.support.liberty import GAME, described

CASES = read_cases(Path(__file__).with_name("printed_scenarios.txt"))
PRINTED = {case["title"]: described(case["given"]) for case in CASES}
CARDS = json.loads((GAME.resources / "cards.json").read_text(encoding="utf-8"))["events"]
FIRST_YEAR = {card["number"]: int(card["period"][:4]) for card in CARDS}
RELEASE = {"british_regular": 6, "tory": 6}


@pytest.mark.parametrize(
    ("name", "printed", "totals", "releases", "strokes"),
    [
        ("1775", "1775", (4, 4), 2, [105, 106, 107, 108, 109]),
        ("1776", "1776", (3, 5), 1, [105, 106, 107, 108, 109]),
        ("1778", "1778", (17, 16), 0, [105, 106, 107, 108]),
        ("sprint", "1778", (17, 16), 0, []),
    ],
)
def test_a_scenario_is_set_up_as_printed(name, printed, totals, releases, strokes):
    start = new_match(GAME, name, 0).start
    found = {"tracks": {track: start.tracks[track] for track in GAME.tracks}}
    for place in (*GAME.board.by_id, "available", "unavailable", "casualties"):
        row = start.counts[place] | {"support": start.tracks.get(place, 0)}
        found[place] = {kind: n for kind, n in row.items() if n}
    assert {place: row for place, row in found.items() if row} == PRINTED[printed]
    assert scoring.totals(GAME, start)[:2] == totals
    data = GAME.write(start)
    assert (data["british_release"], data["brilliant_strokes"]) == ([RELEASE] * releases, strokes)
    assert data.get("victory_checks", True) == (name != "sprint")


@pytest.mark.parametrize(
    ("name", "periods"),
    [
        ("1775", [1775, 1775, 1777, 1777, 1779, 1779]),
        ("1776", [1775, 1777, 1777, 1779]),
        ("1778", [1777, 1779, 1779]),
        ("sprint", [1777, 1779]),
    ],
)
def test_each_pile_has_ten_events_of_its_period_and_winter_in_its_last_five(name, periods):
    depths = set()
    for seed in range(15):
        deck = GAME.write(new_match(GAME, name, seed, options=["period_events"]).start)["deck"]
        piles = [deck[top : top + 11] for top in range(0, len(deck), 11)]
        years = [[FIRST_YEAR[card] for card in pile if card < 97] for pile in piles]
        assert years == [[period] * 10 for period in periods]
        assert len(set(deck)) == len(deck)
        depths |= {pile.index(max(pile)) for pile in piles}
    assert depths == {6, 7, 8, 9, 10}


def test_without_period_events_a_pile_mixes_the_periods():
    deck = GAME.write(new_match(GAME, "1775", 0).start)["deck"]
    assert len({FIRST_YEAR[card] for card in deck[:11] if card < 97}) > 1
