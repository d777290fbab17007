"""How the search bot and the coach judge a game in which one person faces the bots."""

import pytest

from sandtable.bots.judge import Judge, judge_of
from sandtable.core.history import step_ends
from sandtable.core.seats import TABLE, Seat
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.weights import Calibration, SoloWeights, Weights
from sandtable.games.liberty import scoring
from sandtable.games.liberty.components import CBC, CRC, TREATY


def alone(game_id, faction, difficulty="standard", bots=TABLE, seed=1):
    game = load_game(game_id)
    seats = {each: Seat("human" if each == faction else bots) for each in game.factions}
    return new_match(game, None, seed, seats, difficulty=difficulty)


@pytest.fixture(scope="module")
def last_step():
    """Of a game of Liberty or Death that a lone British player takes to the final scoring."""
    match = alone("liberty", "british", seed=2)
    while match.decision:
        match.play_bot(match.game.table_bot())
    return match.game, list(step_ends(match.start, match.history))[-2]


def with_a_lead(game, position, lead):
    """The British lead is moved by the Casualties alone."""
    position = position.copy()
    position.tracks[CRC] = 0
    while (margins := game.scores(position)).pop("british") - max(margins.values()) < lead:
        position.tracks[CRC] += 1
    return position


def test_a_narrow_lead_at_the_end_is_taken_for_the_stalemate_that_it_is(last_step):
    game, end = last_step
    narrow, wide = (with_a_lead(game, end, lead) for lead in (2, 9))
    assert [scoring.winners_at_end(game, each) for each in (narrow, wide)] == [(), ("british",)]
    chances = judge_of(game, narrow).chances(narrow)
    assert chances["british"] < 0.35
    assert sum(chances.values()) < 0.6
    assert judge_of(game, wide).chances(wide)["british"] > 0.7


def test_a_lone_player_prefers_a_stalemate_to_a_loss(last_step):
    game, end = last_step
    judge, worths = judge_of(game, end), []
    for winners in ("patriots", DRAWN, "british"):
        over = end.copy()
        over.flags[WINNERS] = winners
        worths.append(judge.worth(over, "british"))
    behind, narrow = (judge.worth(with_a_lead(game, end, lead), "british") for lead in (-3, 2))
    assert worths[0] < worths[1] < worths[2]
    assert narrow == pytest.approx(worths[1], abs=0.1)
    assert narrow > behind + 0.2


@pytest.mark.parametrize("faction", ["patriots", "french"])
def test_without_the_treaty_the_french_count_for_nothing_at_the_end(last_step, faction):
    game, end = last_step
    position = end.copy()
    position.flags["solo"], position.tracks[TREATY], position.tracks[CBC] = faction, 0, 60
    for space in game.board.spaces:
        position.tracks[space.id] = -2 * (space.kind not in game.always_neutral)
    assert max(game.factions, key=game.scores(position).get) == "french"
    assert scoring.winners_at_end(game, position) == ("patriots",)
    assert game.features(position)[f"_{faction} would win alone"] == (faction == "patriots")


@pytest.mark.parametrize("bots", [TABLE, "search"])
def test_on_easy_a_lone_person_is_judged_like_any_other_player(bots):
    easy, standard = (alone("gandhi", "raj", level, bots) for level in ("easy", "standard"))
    game = easy.game
    usual = new_match(game, None, 1, easy.seats | {"raj": Seat("search")})
    assert judge_of(game, easy.position) is judge_of(game, usual.position)
    assert judge_of(game, standard.position) is not judge_of(game, usual.position)


def test_the_lead_of_a_solo_calibration_goes_to_the_lone_person_only():
    match = alone("gandhi", "league", bots="search")
    tripled = Calibration(sharpness=[1] * 4, lead=[1.0986] * 4)
    weights = Weights(features={}, solo=SoloWeights(calibration=tripled)).for_a_lone_player()
    chances = Judge(match.game, weights).chances(match.position)
    assert list(chances.values()) == pytest.approx([1 / 6, 1 / 6, 3 / 6, 1 / 6], abs=0.001)
