"""What must hold in every registered game: in random play, in odd positions and after edits."""

from pathlib import Path

import pytest

from sandtable.core.chance import Chance
from sandtable.core.commands import SetTrack
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save
from tests.support import trials
from tests.support.soundness import Inspector

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = [load_game(game) for game in game_ids()]
every_game = pytest.mark.parametrize("game", GAMES, ids=game_ids())
every_scenario = pytest.mark.parametrize(
    ("game", "scenario"),
    [
        pytest.param(game, scenario, id=f"{game.id}-{scenario}")
        for game in GAMES
        for scenario in trials.scenario_ids(game)
    ],
)


@every_scenario
@pytest.mark.parametrize("seed", [100, 101])
def test_a_random_game_keeps_the_contract(game, scenario, seed):
    inspector = Inspector(game, "|".join(game.factions))
    match = inspector.play_game(scenario, seed, refusals=seed == 100)
    assert inspector.reread(match.position) == match.position


@every_game
def test_whatever_is_accepted_plays(game):
    for seed in range(20):
        trials.play_odd_position(game, seed, answers=30)


@every_scenario
def test_after_play_edits_and_undo_what_is_saved_opens_equal(game, scenario):
    assert sum(trials.play_with_edits(game, scenario, seed, turns=40) for seed in (0, 1)) > 20


@pytest.mark.parametrize("name", ["empires-at-war-with-itself", "liberty-stroke-set-to-played"])
def test_an_old_save_of_an_odd_position_opens_and_can_be_edited_and_played(name):
    match = open_save(FIXTURES / f"{name}.sandtable")
    game = match.game
    game.read(trials.as_json(game, match.position))
    match.edit([], "Nothing changes.")
    assert game.read(trials.as_json(game, match.position)) == match.position
    trials.play_on(match, 50)
    trials.check_save(match)


def test_liberty_refuses_a_deck_that_it_could_not_deal():
    game = load_game("liberty")
    recipe = {"campaigns": [{"year": 1775}], "events_per_campaign": 40}
    with pytest.raises(InputError, match="too few Events"):
        game.read({"game": "liberty", "deck_recipe": recipe, "period_events": True})


def test_liberty_reads_back_a_game_that_starts_in_the_latest_year():
    game = load_game("liberty")
    data = game.write(new_match(game, "1776", 0).start) | {"deck_recipe": None, "first_year": 1790}
    position = game.read(data)
    assert game.read(game.write(position)) == position


@pytest.mark.parametrize(
    ("game", "part", "name", "value", "message"),
    [
        ("gandhi", "flags", "teams", "raj+nobody", "teams"),
        ("liberty", "tracks", "events_per_campaign", -3, "deck_recipe"),
        ("turkestan", "flags", "drawer", "nobody", "drawer"),
        ("budapest", "tracks", "revolutionary_seats", 3, "revolutionary_seats"),
    ],
)
def test_a_value_that_only_a_damaged_save_holds_is_a_violation(game, part, name, value, message):
    match = new_match(load_game(game), None, 0)
    getattr(match.start, part)[name] = value
    assert match.game.violations(match.start)[0].startswith(message)


def test_a_game_plays_on_after_its_count_of_rolls_has_been_set_back():
    game = load_game("turkestan")
    start = game.read(game.write(new_match(game, None, 0).start) | {"rolls": 50})
    match = Match(game, start, Chance(0))
    match.edit([SetTrack("rolls", 50, 0)], "Rolls.")
    trials.play_on(match, 200)
    assert 0 < match.position.tracks["rolls"] < 50
