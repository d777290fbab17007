"""The tools that fit and measure the search bot."""

import numpy as np
import pytest

from fitting import contests, imitation, records, regression, selfplay, sharpening, training
from fitting.calibration import Calibration, Forecast, forecasts
from sandtable.bots.effort import Effort
from sandtable.bots.habits import Habits
from sandtable.bots.judge import Judge, judge_of
from sandtable.cli.study import bot_games
from sandtable.files.catalogue import load_game
from sandtable.files.scenarios import read_scenario
from sandtable.files.weights import ALWAYS, Weights, read_weights


def races(games, steps=20):
    """Two sides share a lead that moves by a coin's toss. One feature is the lead, one is noise."""
    random = np.random.default_rng(1)
    leads = np.cumsum(random.choice([-1, 1], (games, steps + 1)), axis=1).astype(np.float32)
    lead, last = leads[:, :-1].ravel(), leads[:, -1]
    features = np.stack([np.ones_like(lead), lead, random.normal(0, 3, len(lead))], axis=1)
    return records.Record(
        [ALWAYS, "lead", "noise"],
        ["red", "blue"],
        features.astype(np.float32),
        np.ones((len(lead), 1), np.float32),
        np.full(games, steps),
        np.stack([last > 0, last < 0], axis=1).astype(np.float32),
        np.stack([lead, -lead], axis=1),
        np.stack([last, -last], axis=1),
    )


def test_the_fit_finds_what_wins_and_ignores_noise():
    weights = regression.fit(races(400), regression.Settings())[:, 0]
    always, lead, noise = weights[:, 0] - weights[:, 1]
    # With ten tosses to come, a lead of one is worth 1.7 / sqrt(10) in log-odds.
    assert lead == pytest.approx(0.54, abs=0.2)
    assert abs(noise) < 0.03
    assert abs(always) < 0.3


def test_the_judge_gives_the_chances_that_were_fitted():
    game = load_game("budapest")
    episodes = [selfplay.play(game.id, seed, selfplay.Practice(0)) for seed in range(4)]
    record = records.joined([records.record_of(game, episode) for episode in episodes])
    fitted = regression.fit(record, regression.Settings())
    chances = Judge(game, records.weights_of(record, fitted, "")).chances(episodes[0].positions[9])
    expected = regression.chances(record, fitted)[9]
    assert [chances[side] for side in record.sides] == pytest.approx(expected, abs=0.01)


@pytest.fixture(scope="module")
def practised():
    """Short games of Gandhi in which every turn of Congress teaches the habits."""
    practice = selfplay.Practice(3, 3, 1, ("congress",))
    return [selfplay.play("gandhi", seed, practice) for seed in range(3)]


@pytest.mark.parametrize("checks", [False, True])
def test_the_judges_network_gives_the_chances_that_were_trained(practised, checks):
    game = load_game("gandhi")
    sums = Weights(features=read_weights(game).features)
    sheets = [training.sheet_of(game, episode) for episode in practised]
    trainer = training.Trainer(
        sheets, sums, training.Settings(epochs=80, without_imminent_wins=checks)
    )
    before = trainer.chances(0)[-9] @ sheets[0].wins
    trainer.train(range(len(sheets)))
    judge = Judge(game, sums.model_copy(update={"network": trainer.network(game.factions)}))
    assert sheets[0].imminent.any()
    for index in range(len(practised[0].positions)):
        chances = judge.chances(practised[0].positions[index])
        assert list(chances.values()) == pytest.approx(trainer.chances(0)[index, :4], abs=0.01)
    assert trainer.chances(0)[-9] @ sheets[0].wins > before


def test_training_can_go_on_from_where_a_network_stands(practised):
    game = load_game("gandhi")
    weights = read_weights(game).among_players.model_copy(update={"calibration": None})
    untaught = training.Settings(epochs=1, rate=0)
    same = training.fit(game, practised, weights, untaught, weights.network)
    old, new = (
        Judge(game, weights.model_copy(update={"network": n})) for n in (weights.network, same)
    )
    for position in practised[0].positions[::9]:
        assert new.chances(position) == pytest.approx(old.chances(position), abs=0.03)


@pytest.mark.parametrize("among_players", [False, True])
def test_a_lone_player_is_practised_only_in_its_own_rounds(among_players):
    game, practice = load_game("gandhi"), selfplay.Practice(0, among_players=among_players)
    usual, solo = (selfplay.play(game.id, 3, practice._replace(alone=n)) for n in (False, True))
    assert not game.lone_players(usual.start)
    [lone] = game.lone_players(solo.start)
    assert lone in solo.searching
    assert bool(game.non_players(solo.start)) != among_players


def test_habits_come_to_favour_the_answers_that_they_were_taught(practised):
    game = load_game("gandhi")
    habits = Habits(game, imitation.fit(game, practised))
    agreed = [
        (habits.favourite(decision, position, answers) == answer, 1 / len(decision.options))
        for decision, position, answers, answer in imitation.questions(game, practised[0])
    ]
    by_habit, by_chance = np.mean(agreed, axis=0)
    assert by_habit > by_chance + 0.3


def test_calibration_compares_what_was_said_with_what_happened():
    low = [Forecast(0.1, won) for won in (True, False, False, False)]
    calibration = Calibration([*low, Forecast(1.0, True)])
    assert calibration.bands == [(4, pytest.approx(0.1), 0.25), (1, 1, 1)]
    assert calibration.gap == pytest.approx(0.15 * 4 / 5)
    assert calibration.brier == pytest.approx((0.81 + 3 * 0.01) / 5)
    assert calibration.blind_brier == pytest.approx(0.4 * 0.6)


def test_strength_is_measured_on_the_games_that_simulate_plays():
    game = load_game("budapest")
    seats = selfplay.seating(game, ("soviet",))
    study = bot_games.Study(game.id, read_scenario(game), seats, effort=Effort(3))
    outcome = bot_games.play(study, 5).outcome
    measured = contests.play(contests.Contest(game.id, budget=3), ("soviet",), 5)
    assert measured.won == ("soviet" in outcome.winners)
    judge = judge_of(game, measured.episode.start)
    assert len(forecasts(judge, [measured.episode])) == 2 * (outcome.steps - 1)
    assert 0 < measured.turns < outcome.steps


def test_a_contest_can_give_one_seat_the_terms_of_a_lone_person():
    measured = contests.play(contests.Contest("gandhi", budget=1, alone=True), ("league",), 5)
    flags = measured.episode.start.flags
    assert (flags["solo"], flags["difficulty"]) == ("league", "standard")


def test_timid_chances_are_sharpened():
    game = load_game("budapest")
    episodes = [selfplay.play(game.id, seed, selfplay.Practice(0)) for seed in range(24)]
    games = [contests.Measured((), n, 0, 0, episode) for n, episode in enumerate(episodes)]
    dulled = {
        name: {side: [weight / 4 for weight in row] for side, row in rows.items()}
        for name, rows in read_weights(game).features.items()
    }
    timid = Weights(features=dulled)
    fitted = Weights(features=dulled, calibration=sharpening.fit(game, timid, games))
    before, after = (Calibration(forecasts(Judge(game, w), episodes)) for w in (timid, fitted))
    assert min(fitted.calibration.sharpness) > 1.5
    assert after.brier < before.brier
