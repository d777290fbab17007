"""Answering, Undo, Redo and chance in a match."""

import pytest

from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.seats import TABLE, Seat, Terms, terms_of
from sandtable.files.matches import new_match
from tests.support.gandhi import GAME, gandhi
from tests.support.random_play import decisions, random_match


def test_an_answer_that_is_not_offered_changes_nothing():
    game = gandhi().play("op:deploy")
    with pytest.raises(InputError, match="not one of the options"):
        game.match.choose("bihar")
    assert (game.decision.source, game.changes()) == ("op:deploy", {})


def test_undo_returns_to_each_decision_with_its_position_and_options():
    match, seen = new_match(GAME, "short", 2), []
    for decision in decisions(match):
        seen.append((decision.prompt, list(decision.options), match.position.copy()))
    for expected in reversed(seen):
        match.undo()
        assert (match.decision.prompt, list(match.decision.options), match.position) == expected
    with pytest.raises(InputError, match="nothing to undo"):
        match.undo()


def test_a_new_answer_ends_redo():
    game = gandhi().play("op:deploy delhi")
    game.match.undo()
    assert game.match.next_choice() is not None
    assert game.play("madras").match.next_choice() is None


def test_undoing_a_roll_buys_no_new_one():
    game = gandhi(card=3).play("event:shaded")
    first = game.track("raj")
    game.match.undo()
    assert game.play("event:shaded").track("raj") == first < 20


def test_a_seed_settles_a_whole_game():
    assert random_match("short", 7).history == random_match("short", 7).history
    assert random_match("short", 7).history != random_match("short", 8).history


def test_a_match_resumes_in_mid_operation_from_its_facts():
    game = gandhi().play("op:deploy delhi available:sepoy")
    resumed = Match(GAME, game.match.start, Chance(0), history=game.match.history)
    assert resumed.position == game.position
    assert resumed.decision.options == game.decision.options


def test_the_log_tells_of_like_moves_in_one_line():
    assert gandhi().play("op:deploy delhi available:troop*3").log()[-1].endswith("Troops in Delhi.")


def test_the_terms_follow_from_the_seats():
    pair = {"congress": Seat(name="Asha"), "league": Seat(name="Asha")}
    bots = {"raj": Seat(TABLE), "revolutionaries": Seat("random")}
    both = ("congress", "league")
    assert terms_of(pair | bots, GAME.teams, "hard") == Terms(("raj",), (both,), both, "hard")
    assert terms_of(dict.fromkeys(GAME.factions, Seat()), GAME.teams, "hard") == Terms()
