"""Hints and reviews, away from the window."""

from itertools import islice
from random import Random

from sandtable.bots.coach import review
from sandtable.bots.coach.hints import suggest
from sandtable.bots.effort import Effort
from sandtable.bots.search.bot import SearchBot
from sandtable.core.commands import Move
from sandtable.core.match import Match
from sandtable.session.coaching import costliest
from tests.bots.tables import at_turn, sitting, turns


def test_a_hint_foretells_the_moves_that_it_makes():
    match = at_turn("gandhi", "congress", 0)
    hint, before = suggest(match.view(), Effort(30)), match.cursor
    assert match.cursor == before
    for answer in hint.answers:
        match.choose(answer)
    beats = [beat for beat in match.history[before:] if beat.faction == "congress"]
    assert hint.moves
    assert hint.moves == tuple(c for beat in beats for c in beat.commands if isinstance(c, Move))
    assert hint.reason
    assert not hint.reason.startswith(hint.title)


def test_a_needless_pass_is_the_costliest_turn():
    """One pass may be wise, but not two running."""
    match, bot, passed = sitting("gandhi", "raj"), SearchBot(Effort(80)), []
    for number, _ in enumerate(islice(turns(match, "raj"), 5)):
        step = match.step_start
        if number in (1, 2):
            passed.append(match.cursor)
            match.choose("pass")
        while match.step_start == step:
            own = match.decision.faction == "raj"
            match.choose((bot if own else match.game.table_bot()).choose(match.view()).option)
    played = review.turns_of(match, ["raj"])
    worst, *_ = costliest(review.weigh(match.game, turn, Effort(80)) for turn in played)
    assert (len(played), worst.played.title) == (5, "Pass")
    assert worst.played.cursor in passed
    assert worst.better.answers[0] != "pass"


def test_the_chart_of_a_game_with_secrets_is_the_same_whatever_they_are():

    match = at_turn("budapest", "soviet", 5)
    game, real = match.game, match.position_at(match.step_start)
    other = game.sample(game.view(real, "soviet"), Random(7))
    one, two = (review.moments(Match(game, each, match.chance), "soviet") for each in (real, other))
    assert one == two
