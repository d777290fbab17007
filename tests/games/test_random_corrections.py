"""Whatever corrections are accepted, the game plays to its end."""

import os

import pytest

from tests.support.random_corrections import corrected_at_random, play_to_the_end

SEEDS = range(int(os.environ.get("SANDTABLE_CORRECTION_SEEDS", "2")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game_id", ["budapest", "empires", "gandhi", "liberty", "turkestan"])
def test_a_game_with_random_corrections_plays_to_its_end(game_id, seed):
    game, refusals = corrected_at_random(game_id, seed, tries=30)
    assert len(game.edition.corrections) >= 5
    assert [each for each in refusals if "\n" in each or not each.endswith((".", "?"))] == []
    assert play_to_the_end(game, seed).over
