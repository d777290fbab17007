"""The shortcuts by which a search follows a turn, and its Brilliant Strokes."""

from collections import Counter

import pytest

from sandtable.bots.effort import Effort
from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.interrupts import answer_interrupt, is_reflex, margin_at
from sandtable.bots.search.world import World
from sandtable.coin.deck import cards_until_scoring
from sandtable.core.step import Step
from tests.bots.tables import at_turn, sitting

SEATS = [("gandhi", "congress"), ("liberty", "british")]


@pytest.mark.parametrize(("game_id", "faction"), SEATS)
def test_a_game_knows_whose_turn_is_next_without_beginning_it(game_id, faction):
    match, seen = sitting(game_id, faction), 0
    game, bot = match.game, match.game.table_bot()
    while match.decision and match.cursor < 500:
        if match.step_start == match.cursor - 1:
            start = match.position_at(match.step_start)
            first = Step(game, start.copy()).decision
            assert game.to_act(start) == (first.faction if first.kind == "turn" else "")
            seen += 1
        match.play_bot(bot)
    assert seen > 20


@pytest.mark.parametrize(("game_id", "faction"), SEATS)
def test_a_turn_leads_to_the_same_end_in_another_world_as_if_it_were_played_there(game_id, faction):
    for number in range(3):
        view = at_turn(game_id, faction, number).view()
        first, other = (World(view, n, view.game.table_bot()) for n in (0, 4))
        turn = first.play(())
        assert other.end_of(turn) == other.play(turn.script).end != turn.end


def test_a_few_worlds_spread_the_scoring_card_over_all_the_places_where_it_can_be():
    view = at_turn("gandhi", "raj", 0).view()
    game = view.game
    fewest, most = cards_until_scoring(view.position, game.scoring_cards)
    decks = [World(view, n, game.table_bot()).guess.zones["deck"] for n in range(21)]
    depths = Counter(next(i for i, c in enumerate(d) if c in game.scoring_cards) for d in decks)
    assert sorted(depths) == list(range(fewest + 1, most + 2))
    assert max(depths.values()) <= 4


def test_the_replies_stop_at_the_seats_turn_unless_that_is_to_be_played_too():
    view = at_turn("gandhi", "raj", 1).view()
    world = World(view, 3, view.game.table_bot())
    end = world.play(()).end
    assert "raj" not in [reply.faction for reply in world.replies(end, 9)]
    assert view.game.to_act(end) == "raj"
    movers = [reply.faction for reply in world.replies(end, 9, own_turn=True)]
    assert (movers[0], movers.count("raj")) == ("raj", 1)


def chances_to_strike(faction, seed):
    match = sitting("liberty", faction, seed)
    bot = match.game.table_bot()
    while match.decision:
        if match.decision.faction == faction and is_reflex(match.view()):
            yield match.view(), bot.choose(match.view()).option
        match.play_bot(bot)


def test_a_brilliant_stroke_is_kept_early_and_played_late_where_the_table_bot_would_waste_it():
    early, late = [], []
    for view, usual in chances_to_strike("british", 1):
        if usual == "done":
            thinks = SearchBot(Effort(20)).task(view) is not None
            assert thinks == (margin_at(view) is not None)
            (late if thinks else early).append(answer_interrupt(view, Effort(20)).option)
    assert set(early) == {"done"}
    assert "brilliant_stroke" in late
