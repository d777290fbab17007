"""The table bots in whole games and on every card, and the terms on which non-players act."""

import json
import re
from random import Random

import pytest

from sandtable.bots.random_bot import RandomBot
from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.seats import Seat, Terms
from sandtable.files.matches import new_match
from sandtable.games.gandhi.arjuna import answering, measures
from sandtable.games.gandhi.arjuna.tables import read_tables, tables
from sandtable.games.gandhi.factions import REPERTOIRES
from tests.support.arjuna import bot_turn
from tests.support.gandhi import GAME, gandhi

ALL_BOTS = dict.fromkeys(GAME.factions, Seat("table"))


def finished(seed, seats=ALL_BOTS, scenario="main"):
    match, bot = new_match(GAME, scenario, seed, seats), GAME.table_bot()
    while not match.over:
        match.play_bot(bot)
    return match


@pytest.mark.parametrize("seed", range(6))
def test_a_bot_game_ends_soundly_and_explains_each_turn(seed):
    match = finished(seed, scenario=("main", "short")[seed % 2])
    assert GAME.violations(match.position) == []
    openings = [
        beat for beat in match.history if (beat.option or "").startswith(("event:", "pass"))
    ]
    assert all(any(line.style == "reason" for line in beat.lines) for beat in openings)
    reasons = [line for line in match.log() if line.style == "reason"]
    assert not [text for line in reasons for text in (line.text, *line.working) if "_" in text]


def test_a_choice_of_space_opens_into_the_conditions_tested():
    game = gandhi(
        "delhi: 3 troop, 6 sepoy; united_provinces: guerrilla, 1 support",
        turn="raj",
        non_players=["raj"],
    )
    game.play("op:sweep").match.play_bot(GAME.table_bot())
    reason = next(line for line in game.match.log() if line.style == "reason")
    assert re.fullmatch(
        r"Sweeps into (Punjab|Bihar|United Provinces): .*2 Population.*", reason.text
    )
    assert (
        "The bot prefers a space if it has 2 Population. That leaves Punjab, "
        "United Provinces, Bihar." in reason.working
    )
    assert reason.working[-1].endswith("at random from the 3 that were left.")


def test_the_bot_also_plays_by_the_rules_for_people():
    match = finished(1, seats={})
    assert match.position.tracks["raj_resources"] != match.start.tracks["raj_resources"]


@pytest.mark.parametrize("seed", range(8))
def test_the_bot_can_take_over_at_any_decision(seed):
    """A purpose with no table raises, and random play reaches the rare ones."""
    seats = ALL_BOTS if seed % 2 else {}
    match, table, random = new_match(GAME, "main", seed, seats), GAME.table_bot(), Random(seed)
    while not match.over:
        assert match.decision.option(table.choose(match.view()).option)
        match.play_bot(table if random.random() < 0.2 else RandomBot())


def test_a_purpose_without_a_table_is_a_fault():
    decision = gandhi("delhi: troop").play("op:deploy").decision
    decision.purpose = "invented"
    with pytest.raises(KeyError):
        answering.column_for(GAME, decision)


@pytest.mark.parametrize("faction", GAME.factions)
def test_each_bot_meets_each_card_side(faction):
    source, bot, played = new_match(GAME, "main", 5), GAME.table_bot(), set()
    positions = []
    while len(positions) < 24:
        if source.decision.kind == "turn":
            positions.append(GAME.write(source.position))
        source.play_bot(RandomBot())
    for number, (card, side) in enumerate(GAME.events):
        for data in (positions[number % 24], positions[(number + 11) % 24]):
            turn = {"eligible": [faction], "acted": {}, "eligible_next": {}, "discards": []}
            data = data | turn | {"deck": [int(card), 79], "viceroy": 73}
            data["deck"].insert(1, 2 if card == "1" else 1)
            start = GAME.set_up(GAME.read(data), 0, Terms(non_players=GAME.factions))
            match = Match(GAME, start, Chance(number))
            if match.decision.option(f"event:{side}"):
                match.choose(f"event:{side}")
                while match.step_start == 0:
                    match.play_bot(bot)
                assert GAME.violations(match.position) == []
                played.add((card, side))
    assert len(played) > 130


def test_its_plan_survives_undo_and_a_new_bot():
    match = finished(2)
    answers = [beat.option for beat in match.history]
    for cursor in range(40, 400, 37):
        match.seek(cursor)
        match.seek(match.last_choice())
        assert GAME.table_bot().choose(match.view()).option == answers[match.cursor]


def test_the_unseen_deck_and_the_dice_do_not_change_its_choice():
    match = new_match(GAME, "short", 3, ALL_BOTS)
    other = match.start.copy()
    deck = other.zones["deck"]
    other.zones["deck"] = (*deck[:2], deck[3], deck[2], *deck[4:])
    twin = Match(GAME, other, Chance(match.chance.seed, dice=(1,) * 9))
    assert GAME.table_bot().choose(twin.view()) == GAME.table_bot().choose(match.view())


@pytest.mark.parametrize("faction", GAME.factions)
def test_six_cards_use_every_operation_and_special_activity(faction):
    def named(side):
        if side.ask:
            return named(side.yes) | named(side.no)
        return {side.operation, *side.first, *side.then}

    cards, own = tables(GAME)[faction].cards, REPERTOIRES[faction]
    assert len(cards) == 6
    assert set().union(*map(named, cards.values())) == {
        a.id for a in (*own.operations, *own.specials)
    }


def test_every_condition_in_a_list_of_options_exists():
    wishes = [
        w for each in tables(GAME).values() for listed in each.options.values() for w in listed
    ]
    assert {wish.partition(" if ")[2] for wish in wishes} - {""} <= set(measures.MEASURES)


def test_a_slip_in_the_tables_is_named():
    data = json.loads((GAME.resources / "arjuna.json").read_text(encoding="utf-8"))
    data["factions"]["raj"]["spaces"]["op:sweep"]["order"][0] = "not raj_contrl"
    with pytest.raises(InputError, match=r"op:sweep.*did you mean raj_control"):
        read_tables(GAME, data)


def test_it_takes_a_critical_event_and_aims_it_well():
    """Card 40 shifts two spaces toward Opposition: the two largest gain Congress the most."""
    text = "bihar united_provinces: -1 support; punjab east_bengal west_bengal: -2 support"
    game = bot_turn(gandhi(text, turn="congress", card=40, non_players=["congress"]))
    assert (game.track("bihar"), game.track("united_provinces")) == (-2, -2)


def test_it_never_plays_an_event_that_the_notes_bar():
    game = gandhi(
        "tracks: 1 unity, 2 restraint", turn="congress", card=61, non_players=["congress"]
    )
    choice = GAME.table_bot().choose(game.match.view())
    assert not choice.option.startswith("event:")
    assert "It never plays Simla Conference Divides India." in choice.working


def test_a_non_player_raj_goes_on_with_troops_alone_after_a_failed_roll():
    game = gandhi(turn="raj", non_players=["raj"], dice=[4], restraint=4)
    game.play("op:deploy delhi available:sepoy done bombay +available:troop -available:sepoy")
    assert game.track("raj") == 20


def test_non_player_revolutionaries_stop_after_a_failed_roll():
    game = gandhi(
        turn="revolutionaries",
        non_players=["revolutionaries"],
        dice=[3, 2],
        revolutionaries_resources=0,
    )
    game.play("op:rally punjab +bihar bihar =")
    assert game.count("bihar", "guerrilla") == 1


def test_a_non_player_raj_gets_a_die_of_imperialism_less_one_for_two_strikes():
    text = "delhi bombay: troop, sepoy; rail_delhi_sukkur rail_bombay_manmad: strike"
    game = gandhi(text, non_players=["raj"], dice=[4], phase="support", deck=[75, 1, 2, 79])
    game.play("delhi imperialism:shift bombay")
    assert (game.track("delhi"), game.track("bombay"), game.track("raj")) == (2, 1, 20)
