"""Whether a bot plays an Event, and what it chooses within one (8.3)."""

import json
from pathlib import Path
from random import Random

import pytest

from sandtable.coin.table_bots import BotDice
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import Terms
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import answering, look_ahead
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.bots.memory import StepMemory
from sandtable.games.liberty.bots.questions import first_met
from sandtable.games.liberty.bots.rehearsal import play_out
from sandtable.games.liberty.components import ROYALISTS
from tests.games.liberty.bots.test_any_position import random_positions
from tests.support.liberty import GAME, Play, described, position_data

RULED = json.loads((Path(__file__).parent / "ruled_positions.json").read_text(encoding="utf-8"))


def bot_turn(match):
    opening, bot = match.step_start, GAME.table_bot()
    while match.step_start == opening and not match.over:
        match.play_bot(bot)
    return match


def took_event(match):
    return any((beat.option or "").startswith("event:") for beat in match.history)


@pytest.mark.parametrize("case", RULED, ids=lambda case: case["id"])
def test_a_position_is_played_as_its_rule_says(case):
    for seed in range(case.get("seeds", 1)):
        start = GAME.read({"game": "liberty"} | case["position"])
        match = Match(GAME, start, Chance(seed, tuple(case.get("dice", ()))))
        for step in case["steps"]:
            bot_turn(match) if step == "@bot" else match.choose(step)
        for wanted in case["expect"]:
            if "path" in wanted:
                found = GAME.write(match.position)
                for key in wanted["path"].split("."):
                    found = (found or {}).get(key, 0)
                assert found == wanted["is"]
            elif "event" in wanted:
                assert took_event(match) == wanted["event"]
            else:
                option = match.decision.option(wanted.get("offered") or wanted["not_offered"])
                assert bool(option) == ("offered" in wanted)


def table(faction, card, text, seed):
    data = position_data(text) | {"deck": [card, 45, 56, 65, 97], "stroke": "declined"}
    start = GAME.read(data | {"eligible": [faction], "non_players": list(GAME.factions)})
    return Match(GAME, start, Chance(seed))


FULL = "quebec florida: 2 village"
"""With four Villages, the Indians play any effective Event on a 5 or 6."""
CITIES = "boston norfolk savannah philadelphia charles_town: tory"
"""With five Cities, so do the British."""


@pytest.mark.parametrize(
    ("faction", "card", "given", "changes"),
    [
        # The choice that answers a question
        ("patriots", 87, "pennsylvania: bfort, village", "pennsylvania: -1 village"),
        ("patriots", 95, "northwest: bfort, village", "northwest: -1 village, 3 militia"),
        ("patriots", 3, "northwest: village; virginia: 14 militia", "northwest: militia"),
        (
            "patriots",
            3,
            "northwest: village, party; virginia: 14 militia",
            "northwest: active, -1 party",
        ),
        ("patriots", 62, "northwest: village", "northwest: 3 militia"),
        ("patriots", 31, "georgia: 2 support; virginia: -2 support", "georgia: 2 militia"),
        (
            "british",
            26,
            "north_carolina: bfort, -2 support",
            "north_carolina: 2 tory",
        ),
        ("british", 31, "georgia: bfort", "south_carolina: bfort, 2 tory"),
        ("indians", 79, "virginia: party", "virginia: village, 2 party"),
        ("indians", 91, "florida: party", "florida: village, 2 party"),
        ("indians", 72, "florida: party", "florida: village, 3 party"),
        (
            "british",
            64,
            "boston: 2 support, blockade; norfolk: blockade, 3 cont; virginia: -2 support",
            "boston: -1 blockade; west_indies: blockade; tracks: -1 fni, 3 british",
        ),
        # As many Forts and Villages, and then other pieces, as can be
        (
            "patriots",
            79,
            "virginia: village, party; georgia: village, 2 party",
            "georgia: -1 village, -2 party",
        ),
        (
            "patriots",
            80,
            "virginia: village; georgia: 2 village; quebec: 5 party",
            "virginia: -1 village; georgia: -2 village",
        ),
        (
            "british",
            6,
            "virginia: pfort, militia; georgia: pfort, 2 militia",
            "georgia: -1 pfort, -2 militia; tracks: crc",
        ),
    ],
)
def test_it_finds_the_choice_that_does_most(faction, card, given, changes):
    for seed in range(6):
        game = Play(bot_turn(table(faction, card, given, seed)))
        assert took_event(game.match)
        assert game.changes() == described(changes)


def chosen_for_it(faction, card, side, given, seed):
    """The position after the bot has carried out an Event that was chosen for it."""
    match = table(faction, card, given, seed)
    match.choose(f"event:{side}")
    return Play(bot_turn(match))


@pytest.mark.parametrize("seed", range(6))
def test_it_takes_the_larger_target_and_unavailable_pieces_first(seed):
    given = "virginia: 5 cont, freg; boston: 2 cont, 2 freg"
    game = chosen_for_it("british", 59, "unshaded", given, seed)
    assert game.changes() == described("boston: -2 cont, -2 freg")
    given = "quebec: bfort, village; new_york: village"
    game = chosen_for_it("french", 73, "unshaded", given, seed)
    assert game.changes() == described("quebec: -1 bfort")
    game = chosen_for_it("british", 38, "unshaded", "unavailable: 4 tory", seed)
    assert game.count("unavailable", "tory") == 0
    given = "virginia georgia: 2 party, militia; quebec: party, 3 militia"
    game = chosen_for_it("patriots", 74, "shaded", given, seed)
    assert game.changes() == described("virginia georgia: -2 party, -1 militia")


@pytest.mark.parametrize("seed", range(6))
def test_a_free_march_goes_where_its_battle_inflicts_casualties(seed):
    """The March priorities alone would take an empty City."""
    given = "virginia: 8 regular, 2 support; north_carolina: cont, 2 regular"
    match = bot_turn(table("british", 48, given, seed))
    assert (took_event(match), match.position.tracks["crc"]) == (True, 1)
    assert any("the Event then inflicts" in line.text for line in match.log())


@pytest.mark.parametrize(
    ("faction", "card", "given"),
    [
        ("indians", 29, f"{FULL}; northwest: 6 party"),
        ("indians", 87, f"{FULL}; pennsylvania: tory"),
        ("british", 87, f"{CITIES}; pennsylvania: tory"),
        ("british", 73, f"{CITIES}; quebec: village"),
        ("patriots", 70, "virginia: 15 cont, 10 militia, 2 freg, regular"),
        ("indians", 70, f"{FULL}; virginia: freg, 2 regular"),
        ("british", 52, f"{CITIES}; virginia: 3 cont, seen"),
    ],
)
def test_harm_is_never_aimed_at_its_own_side(faction, card, given):
    for seed in range(12):
        choice = GAME.table_bot().choose(table(faction, card, given, seed).view())
        assert not choice.option.startswith("event:")
        assert any(
            line.startswith("Would the Event be useless to it? Yes") for line in choice.working
        )


def test_a_battle_that_can_cost_the_british_nothing_inflicts_no_casualties():
    """Two Continentals outmatch a Tory, but roll no die."""
    assert not took_event(bot_turn(table("french", 21, "georgia: 2 cont, tory", 0)))
    assert took_event(bot_turn(table("french", 21, "georgia: 3 cont, tory", 0)))


def trial(start, faction, side, procedure):
    return play_out(GAME, StepMemory(BotDice(0), lambda: start).branch(faction, side), procedure)


def answers_a_question(outcome):
    obeys = instruction_for(outcome.faction, outcome.card).needs(outcome)
    return bool(obeys and not outcome.flaw() and first_met(outcome)[1])


def any_choice(random):
    """The text's own choices at random, but for those that an instruction or 8.3.5 settles."""

    def procedure(context):
        decision = context.decision
        mine = context.faction == context.memory.executor and decision.source.startswith("event:")
        led = instruction_for(context.faction, context.event).spaces
        if not mine or led or decision.purpose == "beneficiary":
            return answering.answer(context)
        return Choice(random.choice(decision.options).id)

    return procedure


def event_positions(faction, count):
    for number, card in enumerate(each for each in GAME.deck.values() if each.order):
        if card.icons.get(faction) == "sword":
            continue
        usual = "shaded" if faction not in ROYALISTS and "shaded" in card.texts else "unshaded"
        side = (instruction_for(faction, card.id).sides or (usual,))[0]
        for index in range(count):
            data = random_positions()[(number + 13 * index) % 24]
            data = {key: value for key, value in data.items() if key != "deck_recipe"}
            deck = {"deck": [int(card.id), 97], "discards": [], "acted": {}, "eligible_next": {}}
            start = GAME.read(data | deck | {"eligible": list(GAME.factions)})
            yield GAME.set_up(start, 0, Terms(GAME.factions)), side


@pytest.mark.parametrize("faction", GAME.factions)
def test_no_choices_answer_a_question_where_its_own_do_not(faction):
    random, answered = Random(0), 0
    for start, side in event_positions(faction, 2):
        if answers_a_question(trial(start, faction, side, look_ahead.answer)):
            answered += 1
            continue
        others = (trial(start, faction, side, any_choice(random)) for _ in range(6))
        assert not any(map(answers_a_question, others)), start.zones["deck"][0]
    assert answered > 20
