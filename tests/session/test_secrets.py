"""A seat is told the same, whatever is hidden from it."""

from random import Random

import pytest

from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.history import step_ends
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.session.local import LocalSession
from sandtable.session.requests import Answer, AskBot
from tests.support.random_play import random_match


def told(match, seat):
    """All that a seat can find out without changing the game."""
    session = LocalSession(match)
    frame = session.frame(seat, since=0)
    ours = frame.prompt is not None and frame.prompt.faction == seat
    options = frame.prompt.options[:6] if ours else ()
    previews = [session.preview(seat, option.id).result() for option in options]
    spaces = list(frame.display.spaces)[:12] if ours else ()
    reasons = [session.why_not(seat, space).result() for space in spaces]
    return frame, session.snapshot(seat), session.log(seat), previews, reasons


@pytest.mark.parametrize("game_id", game_ids())
def test_a_seats_frames_are_the_same_whatever_the_hidden_state_is(game_id):
    game, random = load_game(game_id), Random(1)
    played = random_match(game.default_scenario, 1, game)
    positions = list(step_ends(played.start, played.history))[:-1]
    compared = differed = 0
    for position in random.sample(positions, min(30, len(positions))):
        # Real dice, so that nothing is rolled or drawn before the first question.
        real = Match(game, position, Chance(1), interactive=True, manual_chance=True)
        if real.over or real.cursor > 1 or (game.secrets and real.decision.kind == "draw"):
            continue
        for seat in (*real.seats, None):
            other = game.sample(game.view(position, seat), random)
            twin = Match(game, other, Chance(2), interactive=True, manual_chance=True)
            assert told(twin, seat) == told(real, seat)
            compared, differed = compared + 1, differed + (other != position)
    assert compared > 10
    hides = game.view(played.start, None) != played.start
    assert (differed > 10) == hides


@pytest.mark.parametrize("game_id", [each for each in game_ids() if load_game(each).secrets])
def test_a_seat_can_neither_see_nor_answer_anothers_question(game_id):
    match = new_match(load_game(game_id), seed=1, interactive=True)
    session, option = LocalSession(match), match.decision.options[0].id
    for seat in {*match.seats, None} - {match.decision.faction}:
        assert session.frame(seat).prompt is None
        tries = (
            session.submit(seat, 0, request) for request in (Answer((option,)), AskBot("table"))
        )
        for future in (*tries, session.preview(seat, option), session.why_not(seat, option)):
            with pytest.raises(InputError, match="Another seat"):
                future.result()
    assert session.status().revision == 0


def test_a_repeated_answer_and_an_answer_for_a_bot_are_refused():
    match = new_match(load_game("gandhi"), "short", 1, interactive=True)
    session, seat = LocalSession(match), match.decision.faction
    session.submit(seat, 0, Answer(("pass",))).result()
    history = list(match.history)
    with pytest.raises(InputError, match="moved on"):
        session.submit(seat, 0, Answer(("done",))).result()
    match.seats[seat] = Seat("random")
    with pytest.raises(InputError, match="A bot is playing"):
        session.submit(seat, 1, Answer(("done",))).result()
    assert match.history == history
