"""The bots in whole games, on every card, and taking over from others."""

import re
from functools import cache
from random import Random

import pytest

from sandtable.bots.random_bot import RandomBot
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import Seat, Terms
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.games.liberty.bots.instructions import INSTRUCTIONS

GAME = load_game("liberty")
SCENARIOS = ("1775", "1776", "1778")
ALL_BOTS = dict.fromkeys(GAME.factions, Seat("table"))
SEATINGS = (ALL_BOTS, {}, dict.fromkeys(("british", "french", "indians"), Seat("table")))


def finished(seed, scenario="1776", seats=ALL_BOTS):
    match, bot = new_match(GAME, scenario, seed, seats), GAME.table_bot()
    while not match.over:
        match.play_bot(bot)
    return match


@pytest.mark.parametrize("seed", range(6))
def test_a_bot_game_ends_soundly_and_explains_each_turn_in_words(seed):
    match = finished(seed, SCENARIOS[seed % 3])
    assert GAME.violations(match.position) == []
    openings = [b for b in match.history if (b.option or "").startswith(("event:", "pass", "sa:"))]
    assert all(any(line.style == "reason" for line in beat.lines) for beat in openings)
    reasons = [line for line in match.log() if line.style == "reason"]
    texts = [text for line in reasons for text in (line.text, *line.working)]
    assert not [text for text in texts if re.search(r"_|\b(op|sa):", text)]


def test_it_also_plays_by_the_rules_for_people():
    match = finished(1, seats={})
    assert any(line.text.startswith("Limited") for line in match.log())
    assert not any(line.text.startswith("No instruction") for line in match.log())


@pytest.mark.parametrize("seed", range(6))
def test_it_can_take_over_at_any_decision(seed):
    """A purpose with no procedure raises, and random play reaches the rare ones."""
    match = new_match(GAME, SCENARIOS[seed % 2 + 1], seed, SEATINGS[seed % 3])
    table, random = GAME.table_bot(), Random(seed)
    while not match.over and match.cursor < 700:
        assert match.decision.option(table.choose(match.view()).option)
        match.play_bot(table if random.random() < 0.5 else RandomBot())


def test_a_purpose_without_a_procedure_is_a_fault():
    view = new_match(GAME, "1776", 1, ALL_BOTS).view()
    view.decision.purpose = "invented"
    with pytest.raises(KeyError):
        GAME.table_bot().choose(view)


@cache
def random_positions():
    positions = []
    for scenario in ("1776", "1778"):
        source, wanted = new_match(GAME, scenario, 5), len(positions) + 12
        while len(positions) < wanted:
            if source.decision.kind == "turn":
                positions.append(GAME.write(source.position))
            source.play_bot(RandomBot())
    return positions


@pytest.mark.parametrize("faction", GAME.factions)
def test_each_bot_meets_each_card_side(faction):
    bot, played, positions = GAME.table_bot(), set(), random_positions()
    for number, (card, side) in enumerate(GAME.events):
        for data in (positions[number % 12], positions[12 + number % 12]):
            turn = {"eligible": [faction], "acted": {}, "eligible_next": {}, "discards": []}
            data = data | turn | {"deck": [int(card), 2 if card == "1" else 1, 97]}
            data = {key: value for key, value in data.items() if key != "deck_recipe"}
            start = GAME.read(data | {"stroke": "declined"})
            match = Match(GAME, GAME.set_up(start, 0, Terms(GAME.factions)), Chance(number))
            assert match.decision.option(bot.choose(match.view()).option)
            if match.decision.option(f"event:{side}"):
                match.choose(f"event:{side}")
                while match.step_start == 0:
                    match.play_bot(bot)
                assert GAME.violations(match.position) == []
                played.add((card, side))
    assert len(played) > 150


def test_each_musket_has_an_instruction():
    for card, icons in {each.id: each.icons for each in GAME.deck.values()}.items():
        assert all(card in INSTRUCTIONS[f] for f, icon in icons.items() if icon == "musket")


@pytest.mark.parametrize("seats", SEATINGS)
def test_its_plan_survives_undo_and_a_new_bot(seats):
    match = finished(2, "1778", seats)
    answers = [beat.option for beat in match.history]
    for cursor in range(20, len(answers), 5):
        match.seek(cursor)
        match.seek(match.last_choice())
        assert GAME.table_bot().choose(match.view()).option == answers[match.cursor]


def test_asking_twice_changes_nothing():
    match, bot = new_match(GAME, "1776", 4, ALL_BOTS), GAME.table_bot()
    for _ in range(150):
        assert bot.choose(match.view()) == bot.choose(match.view())
        match.play_bot(bot)


@pytest.mark.parametrize("seed", range(4))
def test_the_unseen_deck_and_the_dice_do_not_change_its_choice(seed):
    match = new_match(GAME, "1778", seed, ALL_BOTS)
    other = match.start.copy()
    deck = other.zones["deck"]
    other.zones["deck"] = (*deck[:2], deck[3], deck[2], *deck[4:])
    twin = Match(GAME, other, Chance(match.chance.seed, dice=(1,) * 9))
    assert GAME.table_bot().choose(twin.view()) == GAME.table_bot().choose(match.view())
