"""How the search bot judges and looks ahead in a game without table bots."""

import pytest

from sandtable.bots.effort import Effort
from sandtable.bots.judge import Judge, judge_of
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.comparing import worth_after
from sandtable.bots.search.planning import think
from sandtable.bots.search.world import World
from sandtable.coin import deck, eligibility
from sandtable.core.history import step_ends
from sandtable.core.seats import Seat
from sandtable.core.step import Step
from sandtable.core.table import WINNERS
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.weights import ALWAYS, NetworkWeights, Weights
from tests.bots.tables import sitting


def among_players(game_id, seed=1):
    game = load_game(game_id)
    return new_match(game, None, seed, dict.fromkeys(game.factions, Seat("search")))


def congress_over_the_line(cards_left):
    """The first card is over, and the Campaign card is one of so many that could come next."""
    match = among_players("gandhi")
    game, position = match.game, match.position.copy()
    position.flags["phase"] = game.phases[0]
    for space in game.board.spaces:
        if space.kind == "province":
            position.tracks[space.id] = -2 * ("muslim" not in space.traits)
    cards = list(position.zones[deck.DECK])
    cards.insert(12, cards.pop(next(n for n, c in enumerate(cards) if c in game.scoring_cards)))
    played = 11 - cards_left
    position.zones[deck.DISCARDS] += tuple(cards[:played])
    position.zones[deck.DECK] = tuple(cards[played:])
    for faction in ("raj", "league"):
        position.flags[eligibility.status_of(faction)] = eligibility.OPERATION
    return game, position


@pytest.mark.parametrize("game_id", ["gandhi", "liberty"])
def test_one_table_bot_at_the_table_decides_which_weights_judge(game_id):
    match = among_players(game_id)
    with_bots = sitting(game_id, match.game.factions[0])
    assert judge_of(match.game, match.position).among_players
    assert not judge_of(match.game, with_bots.position).among_players


@pytest.mark.parametrize(("cards_left", "chance"), [(1, 1), (4, 1 / 4), (7, 1 / 7), (8, 0)])
def test_the_campaign_card_is_as_likely_in_each_of_the_last_seven_places(cards_left, chance):
    game, position = congress_over_the_line(cards_left)
    assert game.imminent_win(position) == (("congress",) if chance else (), chance)


def test_a_lone_person_who_cannot_win_yet_is_not_taken_for_the_winner():
    game, position = congress_over_the_line(6)
    position.flags[eligibility.status_of("league")] = eligibility.ELIGIBLE
    usual = judge_of(game, position).chances(position)["congress"]
    position.flags["solo"] = "congress"
    assert judge_of(game, position).chances(position)["congress"] < usual - 0.1


def test_no_win_is_imminent_while_someone_can_still_act_on_the_card():
    game, position = congress_over_the_line(1)
    position.flags[eligibility.status_of("league")] = eligibility.ELIGIBLE
    assert game.imminent_win(position) == ((), 0)


def test_an_imminent_win_is_added_to_what_the_network_expects():
    game, position = congress_over_the_line(4)
    even = NetworkWeights(
        spaces={},
        sums=[],
        features={ALWAYS: [0]},
        linear_units=1,
        sides={faction: [[0]] for faction in game.factions},
        without_imminent_wins=True,
    )
    chances = Judge(game, Weights(features={}, network=even)).chances(position)
    assert list(chances.values()) == pytest.approx([3 / 16, 7 / 16, 3 / 16, 3 / 16], abs=0.002)


@pytest.mark.parametrize("game_id", ["gandhi", "liberty"])
def test_a_check_that_is_due_has_the_winner_that_was_foretold(game_id):
    game, outcomes = load_game(game_id), set()
    match = new_match(game, None, 1, dict.fromkeys(game.factions, Seat("table")))
    while match.decision:
        match.play_bot(game.table_bot())
    positions = list(step_ends(match.start, match.history))[:-1]
    for position in (p for p in positions if "_a scoring round is due" in game.features(p)):
        for level in (-2, 0, 2):
            for space in game.board.spaces:
                position.tracks[space.id] = level * (space.kind not in game.always_neutral)
            winners, _ = game.imminent_win(position)
            assert Step(game, position.copy()).position.flags[WINNERS] == " ".join(winners)
            outcomes.add(winners)
    assert () in outcomes
    assert len(outcomes) > 2


def test_no_level_that_errs_gives_a_rival_resources_or_plays_a_turn_without_an_aim():
    match, plans = among_players("gandhi"), []
    game, bot = match.game, match.game.table_bot()
    while len(plans) < 12:
        if match.decision.option("give"):
            best, slip = (think(match.view(), Effort(12), slack=n) for n in (0, 9))
            plans += [slip] * (slip.script != best.script)
            assert best.answers[0] not in game.gifts
        match.play_bot(bot)
    assert not [p.reason for p in plans if "gift" in p.reason or "gains nothing" in p.reason]


def test_the_luck_of_the_draw_is_left_out_of_a_look_ahead():
    game, position = congress_over_the_line(2)
    world = World(among_players("gandhi").view(), 3, game.table_bot())
    cards = list(position.zones[deck.DECK])
    cards[2], cards[3] = cards[3], cards[2]
    position.zones[deck.DECK] = tuple(cards)
    before, allowance = world.judge.worth(position, world.seat), Allowance(Effort(), lambda: False)
    after = worth_after(world, position, before, world.replies(position, 6), allowance)
    assert position.flags[WINNERS] == "congress"
    assert after == before < world.judge.worth(position, world.seat)
