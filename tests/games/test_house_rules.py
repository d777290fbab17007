"""The house rules of the games other than Gandhi, set otherwise, by their effect."""

import pytest

from sandtable.games.turkestan.forces import Forces
from tests.games.budapest.harness import budapest
from tests.games.empires.harness import empires
from tests.games.empires.test_procedures import EXILE
from tests.games.turkestan.harness import turkestan
from tests.support.editions import ruled
from tests.support.liberty import liberty


def test_a_blockaded_citys_opposition():
    game = liberty("new_york_city: -2 support, blockade")
    other = ruled(game, blockaded_opposition_counts=False)
    ours, theirs = (each.match.game.scores(each.position)["patriots"] for each in (game, other))
    assert ours - theirs == 2 * 2


def test_clinton_and_underground_militia():
    game = liberty("boston: british_regular, clinton, militia_underground", turn="british")
    other = ruled(game, clinton_removes_underground_militia=False)
    assert ["sa:skirmish" in each.options for each in (game, other)] == [True, False]


def test_plunder_of_penniless_patriots():
    text = "virginia: 2 war_party_underground, -1 support; tracks: 0 patriots_resources"
    game = liberty(text, turn="indians")
    games = [
        each.play("sa:plunder virginia") for each in (ruled(game, plunder_limited=False), game)
    ]
    assert [each.position.tracks["indians_resources"] for each in games] == [12, 10]


def test_a_tie_in_nights_of_fire():
    game = budapest(phase="adjustment", round=10, prestige=23, morale=23)
    other = ruled(game, soviet_wins_ties=True)
    assert [each.position.flags["winners"] for each in (game, other)] == ["revolutionary", "soviet"]


def test_turkestans_penalty_and_supply():
    game = turkestan(great_game=9)
    other = ruled(game, index_penalty_above=8, supply_range=1)
    assert [each.match.game.scores(each.match.start)["russia"] for each in (game, other)] == [
        -3,
        -1,
    ]
    far = [
        "1904" in Forces(each.match.game.data, each.position).supplied() for each in (game, other)
    ]
    assert far == [True, False]


def test_turkestans_pool():
    game = ruled(
        turkestan(phase="command", russia_op=5),
        free_markers=1,
        extra_marker_cost=5,
        khanate_markers=3,
    )
    game.play("marker_caucasus marker_siberia")
    tracks = game.position.tracks
    assert (tracks["russia_op"], tracks["khanate_picks"]) == (0, 3)


@pytest.mark.parametrize(("die", "holder"), [(2, "germany"), (3, "poland")])
def test_the_warsaw_rising(die, holder):
    """Ten rebels rise."""
    game = ruled(empires("poland", script=True, **EXILE), warsaw_rising=13)
    assert game.play(f"poland_5 6 10 5 {die}")["holder:warsaw"] == holder
