"""How the deck is stacked, what a view hides of it, and when the next Round can come."""

from random import Random

import pytest

from sandtable.coin.deck import DECK, DISCARDS, UNUSED, cards_until_scoring
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.matches import new_match
from sandtable.files.scenarios import read_scenario
from tests.support.gandhi import GAME
from tests.support.random_play import decisions

ROUNDS = {str(card) for card in range(73, 80)}
MAIN = read_scenario(GAME, "main").position


def test_each_campaign_is_6_events_and_then_6_more_shuffled_with_a_campaign_card():
    places = set()
    for seed in range(100):
        position = GAME.set_up(MAIN, seed)
        deck = position.zones[DECK]
        depths = [depth for depth, card in enumerate(deck) if card in ROUNDS]
        assert (len(set(deck)), [depth // 13 for depth in depths]) == (52, [0, 1, 2, 3])
        assert position.flags["viceroy"] in ROUNDS - set(deck)
        places |= {depth % 13 for depth in depths}
    assert places == set(range(6, 13))


def test_the_first_round_comes_after_5_to_11_cards():
    # As the 7th card it is revealed when the 5th is discarded, and goes ahead of the 6th.
    assert cards_until_scoring(GAME.view(GAME.set_up(MAIN, 0), None), ROUNDS) == (5, 11)


@pytest.mark.parametrize("scenario", ["main", "short"])
def test_every_round_comes_within_the_span_that_was_shown(scenario):
    match = new_match(GAME, scenario, 3)
    for decision in decisions(match):
        if decision.kind == "turn":
            deck = match.position.zones[DECK]
            soonest, latest = cards_until_scoring(GAME.view(match.position, None), ROUNDS)
            truth = next(depth for depth, card in enumerate(deck) if card in ROUNDS) - 1
            assert 1 <= soonest <= truth <= latest <= soonest + 6


def reshuffled(position, seed):
    """A game that differs only in the face-down cards."""
    other = GAME.sample(GAME.view(position, None), Random(seed))
    assert other.zones[DECK] != position.zones[DECK]
    return other


@pytest.mark.parametrize("faction", [None, *GAME.factions])
def test_games_that_differ_only_in_the_unseen_deck_give_identical_views(faction):
    one = GAME.set_up(MAIN, 1)
    views = [GAME.view(position, faction) for position in (one, reshuffled(one, 2))]
    assert views[0] == views[1]
    assert GAME.display(views[0]) == GAME.display(views[1])
    assert GAME.write(views[0])["deck"] == [int(card) for card in one.zones[DECK][:2]]


def test_a_bots_trial_game_tells_it_nothing_of_the_real_deck():
    one = GAME.set_up(MAIN, 1)
    views = [Match(GAME, position, Chance(5)).view() for position in (one, reshuffled(one, 2))]
    assert views[0].position == views[1].position
    assert views[0].trial().position == views[1].trial().position


def test_a_sample_is_a_sound_game_with_the_same_view():
    match = new_match(GAME, "main", 4)
    for decision in decisions(match):
        if decision.kind == "turn":
            view = GAME.view(match.position, decision.faction)
            sample = GAME.sample(view, Random(match.cursor))
            assert (GAME.violations(sample), GAME.view(sample, decision.faction)) == ([], view)
            assert len(ROUNDS & {*sample.zones[DECK], *sample.zones[DISCARDS]}) == 4
            assert len(sample.zones[UNUSED]) == 79 - 52


def test_every_card_that_edit_mode_offers_leaves_a_position_that_reads_back():
    match = new_match(GAME, "main", 0)
    [setting] = (each for each in GAME.settings(match.position) if each.name == "Next card")
    for commands in setting.choices.values():
        match = Match(GAME, match.start, Chance(0))
        match.edit(commands, "Another card.")
        assert GAME.read(GAME.write(match.position)) == match.position


def test_an_edit_puts_right_the_unused_cards_of_an_old_save():
    position = GAME.set_up(MAIN, 0)
    shuffled = position.copy()
    shuffled.zones[UNUSED] = position.zones[UNUSED][::-1]
    match = Match(GAME, shuffled, Chance(0))
    match.edit([], "Nothing changes.")
    assert match.position == position
