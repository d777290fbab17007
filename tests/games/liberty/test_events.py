"""Each side of each Event, played through the cases in event_cases.txt."""

import json
from pathlib import Path

import pytest

from tests.support.cases import read_cases
from tests.support.liberty import GAME, described, liberty

HERE = Path(__file__).parent
CASES = read_cases(HERE / "event_cases.txt")
ONE_SIDED = {18, 29, 39, 44, 52, 68, 70, 72, 73, 80, 87, 88, 92, 95}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_an_event_does_what_its_card_says_and_no_more(case):
    card, side, faction, *dice = case["title"].split()
    game = liberty(case["given"], turn=faction, card=card, dice=map(int, dice))
    game.check(case, f"event:{side}")
    assert game.track("rolls") == len(dice)


def test_every_side_of_all_96_events_has_a_case():
    sides = {(str(card), "unshaded") for card in range(1, 97)}
    sides |= {(str(card), "shaded") for card in range(1, 97) if card not in ONE_SIDED}
    worded = {(card.id, side) for card in GAME.deck.values() if card.order for side in card.texts}
    assert {tuple(case["title"].split()[:2]) for case in CASES} == sides
    assert set(GAME.events) == worded == sides


def test_no_cards_order_period_or_icons_differ_from_the_print():
    cards = json.loads((GAME.resources / "cards.json").read_text(encoding="utf-8"))["events"]
    ours = [
        [
            str(card["number"]),
            "".join(faction[0].upper() for faction in GAME.deck[str(card["number"])].order),
            card["period"][:4],
            *sorted(f"{who[0].upper()}:{icon}" for who, icon in card.get("icons", {}).items()),
        ]
        for card in cards
    ]
    printed = (HERE / "printed_cards.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert ours == [line.split() for line in printed]


@pytest.mark.parametrize(
    ("card", "deciders"),
    [(12, ["indians", "indians", "patriots"]), (20, ["patriots"] * 3)],
)
def test_the_faction_that_a_text_names_settles_its_details(card, deciders):
    game = liberty("virginia georgia: 5 militia, 3 cont", turn="british", card=card)
    game.play("event:unshaded")
    asked = []
    while not game.turn_over:
        asked.append(game.decision.faction)
        game.play(game.decision.options[0].id)
    assert asked == deciders


def test_no_blockade_can_be_placed_before_the_treaty():
    game = liberty("west_indies: 3 blockade; tracks: 0 treaty", turn="french", card=40)
    assert {"event:unshaded", "event:shaded"} & game.options == {"event:unshaded"}


@pytest.mark.parametrize(
    ("card", "player", "answers", "freed"),
    [
        (38, "patriots", "event:unshaded done", "british"),
        (67, "french", "event:shaded patriots boston", "patriots"),
    ],
)
def test_a_faction_that_becomes_eligible_may_act_on_the_same_card(card, player, answers, freed):
    game = liberty(deck=[card, 45, 56, 97], eligible=[player]).play_turn(answers)
    assert (game.decision.faction, game.position.zones["deck"][0]) == (freed, str(card))


def test_a_free_command_in_three_spaces_ends_when_no_other_can_take_it():
    game = liberty(
        "virginia: 13 party; quebec: party", turn="indians", card=75, non_players=["indians"]
    )
    game.play_turn("event:unshaded florida")
    assert game.changes() == described("florida: party")
