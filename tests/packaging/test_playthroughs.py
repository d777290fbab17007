"""Every scenario still plays as its file in tests/playthroughs/ records."""

from itertools import zip_longest

import pytest

import playthroughs
from sandtable.files.catalogue import load_game

SCENARIOS = playthroughs.scenarios()


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_a_scenario_plays_as_recorded(game, scenario):
    path = playthroughs.path_of(game, scenario)
    recorded = path.read_text(encoding="utf-8").splitlines()
    played = playthroughs.playthrough(load_game(game), scenario)
    for number, (now, then) in enumerate(zip_longest(played, recorded), 1):
        assert now == then, (
            f"{path.name}, line {number}. If the change is meant, run python tools/playthroughs.py"
        )


def test_each_scenario_has_a_file_and_no_file_is_left_over():
    assert set(playthroughs.FOLDER.iterdir()) == {playthroughs.path_of(*each) for each in SCENARIOS}
