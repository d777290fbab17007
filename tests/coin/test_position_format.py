"""Positions that the rules forbid are refused, by the place of the mistake."""

import pytest

from sandtable.core.errors import InputError
from sandtable.files.scenarios import read_scenario
from tests.support.gandhi import GAME, position_data


@pytest.mark.parametrize("scenario", ["main", "short"])
def test_a_scenario_is_read_back_as_it_was_written_dealt_or_not(scenario):
    position = read_scenario(GAME, scenario).position
    for each in (position, GAME.set_up(position, 1)):
        assert GAME.read(GAME.write(each)) == each


@pytest.mark.parametrize(
    ("position", "named"),
    [
        ("orissa: troop", "orissa"),
        ("sind: state, troop", "sind"),
        ("delhi: state", "delhi"),
        ("delhi: 2 protest", "delhi"),
        ("delhi: hideout, league_base", "delhi"),
        ("delhi: strike", "delhi"),
        ("delhi: 3 support", "delhi"),
        ("rail_delhi_sukkur: hideout", "rail_delhi_sukkur"),
        ("rail_delhi_sukkur: unrest", "rail_delhi_sukkur"),
        ("rail_delhi_sukkur: 2 strike", "rail_delhi_sukkur"),
        ("rail_delhi_sukkur: 1 support", "rail_delhi_sukkur"),
        ("delhi: 16 troop", "Troops"),
        ("delhi bihar: gandhi", "Gandhi"),
        ("jail: guerrilla", "jail"),
        ("out_of_play: gandhi", "out_of_play"),
        ("tracks: 0 unity", "unity"),
        ("tracks: 51 raj", "raj_resources"),
    ],
)
def test_an_impossible_position_is_refused(position, named):
    with pytest.raises(InputError, match=named):
        GAME.read(position_data(position))
