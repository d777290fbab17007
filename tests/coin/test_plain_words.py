"""What a player reads in the COIN games: reasons, refusals, dice and the headings of the log."""

import re
from functools import cache
from random import Random

import pytest

from sandtable.core.decision import CHANCE
from sandtable.core.seats import TABLE, Seat
from sandtable.core.step import Step
from sandtable.core.table import WINNERS
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.games.gandhi import campaign
from sandtable.games.liberty import winter
from tests.support.arjuna import non_player
from tests.support.gandhi import GAME, gandhi
from tests.support.liberty import liberty
from tests.support.trials import answer

PHASES = {"gandhi": campaign.PHASES, "liberty": winter.PHASES}
each_game = pytest.mark.parametrize("game_id", PHASES)


@cache
def logs(game_id):
    """The log of a random game, and of one among table bots."""
    game, found = load_game(game_id), []
    for seats in ({}, dict.fromkeys(game.factions, Seat(TABLE))):
        match = new_match(game, None, 1, seats)
        while not match.over:
            answer(match)
        found.append(list(match.log()))
    return found


def bots_reason(game):
    return GAME.table_bot().choose(game.match.view()).reason


def test_a_bot_says_why_it_governs_a_space():
    game = non_player("raj", "bihar assam: sepoy; mysore: sepoy, 2 support", dice=[6])
    game.play("sa:govern")
    assert (
        bots_reason(game) == "Governs Bihar: its Support can still rise, and it has 2 Population."
    )


def test_a_bot_says_that_an_arrest_wins_back_control():
    game = non_player("raj", "punjab: 2 troop, protest, congress_activist, guerrilla_active")
    game.play("op:assault punjab")
    assert (
        bots_reason(game)
        == "Arrests a Congress Activist in Punjab, because that wins back Control."
    )


def test_the_limit_on_spaces_is_told_in_sentences():
    game = gandhi("tracks: 3 restraint", turn="congress").play("op:rally")
    assert game.decision.terms == (
        "Choose up to 3 more spaces. Spaces with a Protest or Gandhi do not count toward the 3."
    )


@pytest.mark.parametrize(("face", "outcome"), [(2, "succeeds"), (4, "fails")])
def test_an_attack_says_what_it_needed_and_rolled(face, outcome):
    game = gandhi("bihar: 3 guerrilla, sepoy", turn="revolutionaries", dice=[face])
    game.play("op:attack bihar")
    assert f"The Attack {outcome}: it needed 3 or less, and rolled {face}." in game.log()


def test_a_refusal_names_the_one_condition_that_fails():
    game = gandhi(
        "bihar: troop, guerrilla_active; sind: troop; assam: guerrilla_active", turn="raj"
    )
    why_not = game.play("op:assault").decision.why_not
    assert why_not("assam") == "You cannot choose Assam: the space must have a cube."
    assert why_not("sind").endswith("must have an Active adversary piece that can be removed.")


def test_a_muster_is_refused_for_one_reason():
    why_not = liberty(turn="british").play("op:muster").decision.why_not
    assert "must be a City or Colony" in why_not("northwest")


@each_game
def test_the_first_line_after_a_roll_tells_what_was_rolled(game_id):
    game, random, told = load_game(game_id), Random(0), 0
    for seed, seats in enumerate(({}, dict.fromkeys(game.factions, Seat(TABLE)), {})):
        position = new_match(game, None, seed, seats).start.copy()
        while not position.flags[WINNERS]:
            step, faces = Step(game, position), []
            while decision := step.decision:
                option = random.choice(decision.options)
                step.take()
                if (decision.faction, decision.kind) == (CHANCE, "die"):
                    faces.append(option.id)
                step.answer(option.id)
                if faces and (lines := step.take()[1]):
                    assert f"rolled {' + '.join(faces)}." in lines[0].text
                    faces, told = [], told + 1
            assert not faces
    assert told > 10


@each_game
def test_each_phase_and_each_event_has_its_heading(game_id):
    for log in logs(game_id):
        phases = {line.text for line in log if line.style == "action" and not line.faction}
        assert phases >= {phase.title for phase in PHASES[game_id].values()}
        card, events = "", 0
        for line in log:
            if line.style == "card":
                card = line.text.partition(" · ")[2]
            elif line.style == "action" and line.faction and line.text.startswith("Event"):
                assert re.fullmatch(f"Event: {re.escape(card)}(, (un)?shaded text)?", line.text)
                events += 1
        assert events


@each_game
def test_a_detail_carries_the_space_that_it_names(game_id):
    spaces = sorted(load_game(game_id).board.spaces, key=lambda space: -len(space.name))
    ids = {space.name: space.id for space in spaces}
    names = re.compile("|".join(map(re.escape, ids)))
    for log in logs(game_id):
        for line in log:
            if line.style == "detail":
                assert {ids[name] for name in names.findall(line.text)} <= set(line.spaces), line
                assert line.many or not line.text.startswith(("Moved", "Placed", "Removed")), line


@each_game
def test_a_bots_reason_is_a_sentence(game_id):
    reasons = [line for line in logs(game_id)[1] if line.style == "reason"]
    assert len(reasons) > 100
    for line in reasons:
        assert re.fullmatch(r"[A-Z][a-z]+s\b.*\.|Neither .*\.", line.text)
        assert not re.search(r"[{}_]| \.|\.\.", " ".join((line.text, *line.working))), line
