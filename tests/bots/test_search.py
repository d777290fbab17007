"""How the search bot spends its effort, and what it finds."""

import pickle

import pytest

from sandtable.bots.coach.appraisal import Appraiser
from sandtable.bots.effort import BEGINNER, LEVELS, SLACK, Effort
from sandtable.bots.judge import judge_of
from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.planning import think
from sandtable.bots.search.world import World
from sandtable.files.catalogue import load_game
from tests.bots.tables import GAMES, at_turn, sitting


def played_out(game_id, seed):
    faction = load_game(game_id).factions[0]
    match = sitting(game_id, faction, seed)
    searcher, table = SearchBot(Effort(4)), match.game.table_bot()
    while decision := match.decision:
        match.play_bot(searcher if decision.faction == faction else table)
    return match


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_with_a_budget_in_positions_is_sound_and_repeats(game_id):
    match = played_out(game_id, 3)
    assert match.game.violations(match.position) == []
    assert played_out(game_id, 3).history == match.history
    reasons = [line.text for line in match.log() if "The bot tried out" in "".join(line.working)]
    assert reasons
    assert not [text for text in reasons if "_" in text]


@pytest.mark.parametrize("positions", [10, 60])
def test_a_budget_is_used_and_overrun_by_one_look_ahead_at_most(positions):
    plan = think(at_turn("gandhi", "raj", 1).view(), Effort(positions))
    assert positions / 2 < plan.spent.positions <= positions + 4


def test_told_to_move_now_it_gives_a_legal_turn_at_once():
    match = at_turn("liberty", "british", 1)
    plan = think(match.view(), Effort(10**6), stop=lambda: True)
    assert plan.spent.positions <= 3
    step = match.view().trial()
    for answer in plan.answers:
        assert step.decision.faction == "british"
        assert step.decision.option(answer)
        step.answer(answer)


def test_another_process_is_sent_enough_to_make_the_same_plan():
    match = at_turn("budapest", "soviet", 3)
    there = pickle.loads(pickle.dumps(match.point())).view(match.game)
    assert think(there, Effort(45))[:-1] == think(match.view(), Effort(45))[:-1]


@pytest.mark.parametrize(("game_id", "faction"), [("gandhi", "raj"), ("liberty", "british")])
def test_it_finds_better_turns_than_the_table_bots(game_id, faction, monkeypatch):
    views = [at_turn(game_id, faction, number).view() for number in range(4)]
    with monkeypatch.context() as without:
        without.setattr(judge_of(views[0].game, views[0].position), "habits", None)
        usual = [think(view, Effort(1)).script for view in views]
    gains = [
        Appraiser(view).appraise(think(view, Effort(60)).script).chance
        - Appraiser(view).appraise(script).chance
        for view, script in zip(views, usual, strict=True)
    ]
    assert sum(gains) > 0.02


def test_the_more_cautious_a_game_the_closer_it_keeps_to_the_table_bots_turn(monkeypatch):
    view = at_turn("turkestan", "russia", 2).view()
    usual = think(view, Effort(1)).script
    monkeypatch.setattr(view.game, "search_margin", 0)
    assert think(view, Effort(30)).script != usual
    monkeypatch.setattr(view.game, "search_margin", 100)
    assert think(view, Effort(30)).script == usual


def test_after_an_undo_it_answers_as_before_without_thinking():
    match, bot = at_turn("gandhi", "congress", 1), SearchBot(Effort(20))
    first = bot.choose(match.view())
    match.choose(first.option, "bot")
    match.undo()
    assert bot.task(match.view()) is None
    assert bot.choose(match.view()) == first


def test_the_beginner_errs_but_never_by_passing():
    views = [at_turn("gandhi", "congress", number).view() for number in range(5)]
    best = [think(view, LEVELS[BEGINNER]) for view in views]
    slips = [think(view, LEVELS[BEGINNER], slack=SLACK[BEGINNER]) for view in views]
    differing = [slip for slip, plan in zip(slips, best, strict=True) if slip.script != plan.script]
    assert differing
    assert not [slip for slip in differing if slip.answers[0] == "pass"]


@pytest.mark.parametrize(("game_id", "faction"), [("gandhi", "raj"), ("liberty", "british")])
def test_a_turn_taken_up_at_a_fork_goes_as_if_played_from_its_start(game_id, faction):
    for number in range(3):
        view = at_turn(game_id, faction, number).view()
        world = World(view, 1, view.game.table_bot())
        whole = world.play(world.play(()).script)
        for fork in range(1, len(whole.forks)):
            again = world.play(whole.script[fork:], whole, fork)
            assert (again.answers, again.end) == (whole.answers, whole.end)
            assert [f.decision.options for f in again.forks] == [
                f.decision.options for f in whole.forks
            ]
