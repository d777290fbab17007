"""Random play stays sound, can be written and read back, and undoes exactly."""

from random import Random

import pytest

from sandtable.files.matches import new_match
from tests.games.empires.harness import GAME


@pytest.mark.parametrize("scenario", ["history", "referee"])
@pytest.mark.parametrize("seed", range(3))
def test_random_play_with_bots_taking_over_at_any_decision(scenario, seed):
    match, random, bot = new_match(GAME, scenario, seed), Random(seed), GAME.table_bot()
    for number in range(700):
        if match.over:
            break
        ids = [each.id for each in match.decision.options if each.id != "fact:war_ends"]
        if random.random() < 0.1:
            match.play_bot(bot)
        else:
            match.choose("report" if "report" in ids and number % 2 else random.choice(ids))
        if number % 20 == 0:
            assert GAME.read(GAME.write(match.position)) == match.position
            assert GAME.display(match.position).spaces.keys() == GAME.board.by_id.keys()
    end = match.position.copy()
    match.seek(0)
    assert match.position == match.start
    match.seek(len(match.history))
    assert match.position == end
