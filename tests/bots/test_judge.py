"""Chances, and the weights that ship."""

import math

import pytest

from sandtable.bots.judge import Judge, judge_of
from sandtable.core.history import step_ends
from sandtable.files.catalogue import load_game
from sandtable.files.weights import ALWAYS, Calibration, NetworkWeights, Weights, read_weights
from tests.bots.tables import GAMES, at_turn, sitting, turns


def whole_game(game_id):
    match = sitting(game_id, faction := load_game(game_id).factions[0])
    list(turns(match, faction))
    return match


@pytest.mark.parametrize("game_id", GAMES)
def test_the_weights_that_ship_fit_the_games_features(game_id):
    match = whole_game(game_id)
    game, weights = match.game, read_weights(match.game).features
    positions = list(step_ends(match.start, match.history))[:-1]
    network = read_weights(game).network
    known = {*weights, *(network.features if network else ())}
    assert {name for each in positions for name in game.features(each)} | {ALWAYS} <= known
    shape = {side[0]: len(game.stage(match.start)) for side in game.sides(match.start)}
    for by_side in weights.values():
        assert {side: len(row) for side, row in by_side.items()} == shape
    assert all(sum(game.stage(each)) == pytest.approx(1) for each in positions)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_finished_game_is_certain(game_id):
    match = whole_game(game_id)
    chances = judge_of(match.game, match.start).chances(match.position)
    assert chances == {faction: faction in match.result.winners for faction in match.seats}


def test_a_chance_grows_as_the_exponential_of_strength():
    match = sitting("gandhi", "raj")
    judge = Judge(match.game, Weights(features={ALWAYS: {"raj": [math.log(3)] * 4}}))
    assert judge.chances(match.position) == pytest.approx(
        {"raj": 3 / 6, "congress": 1 / 6, "league": 1 / 6, "revolutionaries": 1 / 6}
    )
    assert judge.worth(match.position, "raj") == pytest.approx(0.5, abs=1e-3)


def test_a_network_adds_to_the_strengths_as_it_would_on_paper():
    match = sitting("gandhi", "raj")
    game, position = match.game, match.position
    network = NetworkWeights(
        spaces={ALWAYS: [-1.0], "troop": [1.0]},
        sums=[[0, 0.5, -0.5]],
        features={ALWAYS: [0, 0, 0], "Unity": [-0.25]},
        linear_units=1,
        sides={faction: [[faction == "raj"] * 3] for faction in game.factions},
    )
    spare = sum(max(0, position.counts[space.id]["troop"] - 1) for space in game.board.spaces)
    position.counts["delhi"]["troop"] = 4
    spare += 3 - max(0, match.start.counts["delhi"]["troop"] - 1)
    judge = Judge(game, Weights(features={ALWAYS: {"raj": [1] * 4}}, network=network))
    # The first unit keeps its minus, and the third is cut off at zero.
    expected = 1 - 0.25 * position.tracks["unity"] + 0.5 * spare
    assert judge.strengths(position, game.sides(position))[:4] == pytest.approx([expected, 0, 0, 0])


def test_calibration_corrects_the_chances_and_leaves_the_search_alone():
    match, features = sitting("gandhi", "congress"), {ALWAYS: {"raj": [math.log(2)] * 4}}
    fit = Calibration(sharpness=[2] * 4, lead=[math.log(4)] * 4)
    plain, fitted = (
        Judge(match.game, Weights(features=features, calibration=c)) for c in (None, fit)
    )
    assert fitted.chances(match.position) == pytest.approx(
        {"raj": 0.4, "congress": 0.4, "league": 0.1, "revolutionaries": 0.1}
    )
    assert fitted.worth(match.position, "raj") == plain.worth(match.position, "raj")


@pytest.mark.parametrize(
    ("game_id", "faction", "level"),
    [("gandhi", "raj", 2), ("gandhi", "congress", -2), ("liberty", "british", 2)],
)
def test_a_faction_is_likelier_to_win_with_the_people_on_its_side(game_id, faction, level):
    match = at_turn(game_id, faction, 2)
    judge, position = judge_of(match.game, match.start), match.position.copy()
    for space in match.game.board.spaces:
        if space.kind in ("province", "colony") and space.value:
            position.tracks[space.id] = level
    assert judge.chances(position)[faction] > judge.chances(match.position)[faction] + 0.1
