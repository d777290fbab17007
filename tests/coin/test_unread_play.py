"""What a search leaves out or shares between its trials changes no play."""

from random import Random

import pytest

from sandtable.core.decision import CHANCE
from sandtable.core.seats import Seat
from sandtable.core.step import Step
from sandtable.core.view import view_of
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from tests.support.random_play import decisions

GAMES = ("gandhi", "liberty")
ANSWERS = 500


def question(decision):
    """All that a bot chooses by."""
    options = [(o.id, o.space, o.piece, o.origin, o.target, o.cost) for o in decision.options]
    names = ("faction", "kind", "source", "purpose", "pieces", "place", "chosen", "toward", "must")
    return options, [getattr(decision, name) for name in names]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_table_bot_gives_the_same_answers_when_nobody_reads_them(game_id):
    game = load_game(game_id)
    position = new_match(game, None, 3, dict.fromkeys(game.factions, Seat("table"))).position.copy()
    random, given = Random(1), 0
    while given < ANSWERS and not position.flags["winners"]:
        start, answers = position.copy(), []
        steps = Step(game, position), Step(game, start.copy(), is_read=False)
        bots = game.table_bot(), game.table_bot()
        while decision := steps[0].decision:
            assert question(steps[1].decision) == question(decision)
            if decision.faction == CHANCE:
                answer = random.choice(decision.options[: None if decision.kind == "die" else 1]).id
            else:
                views = (view_of(game, step, start, tuple(answers), given, None) for step in steps)
                answer, unread = (bot.choose(v).option for bot, v in zip(bots, views, strict=True))
                assert unread == answer
            answers.append(answer)
            for step in steps:
                step.answer(answer)
        assert steps[1].decision is None
        assert steps[1].position == position
        given += len(answers)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_many_trials_of_a_view_each_play_as_a_single_trial_does(game_id):
    game = load_game(game_id)
    match, random = new_match(game, None, 5), Random(2)
    for number, _ in zip(range(ANSWERS), decisions(match), strict=False):
        if number % 10:
            continue
        view = match.view()
        guesses = [game.sample(view.position, random) for _ in range(2)]
        for guess in guesses * 3:
            shared, alone = view.trial(guess), view.trial()
            shared.go_unread()
            alone.position.become(guess)
            for _ in range(12):
                if alone.decision is None:
                    assert shared.decision is None
                    break
                assert question(shared.decision) == question(alone.decision)
                answer = random.choice(alone.decision.options[-3:]).id
                shared.answer(answer)
                alone.answer(answer)
            assert shared.position == alone.position
