"""Hints and reviews, away from the window."""

import re
from functools import partial
from itertools import chain, islice
from random import Random

import pytest

from sandtable.bots.coach import review
from sandtable.bots.coach.hints import Hint, Steps, suggest, traced
from sandtable.bots.coach.threats import find_threats
from sandtable.bots.effort import Effort
from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.reasons import Account, Outcome, aims_of
from sandtable.bots.search.world import World
from sandtable.coin.components import resources_of
from sandtable.coin.rounds import played as scoring_rounds
from sandtable.core.commands import Move
from sandtable.core.history import lines_of
from sandtable.core.match import Match
from sandtable.core.wording import MINUS
from sandtable.files.catalogue import load_game
from sandtable.session.coaching import Rating, costliest
from tests.bots.tables import GAMES, at_turn, sitting, turns


def test_a_hint_foretells_the_moves_that_it_makes():
    match = at_turn("gandhi", "congress", 0)
    hint, before = suggest(match.view(), Effort(30))[0], match.cursor
    assert match.cursor == before
    for answer in hint.answers:
        match.choose(answer)
    beats = [beat for beat in match.history[before:] if beat.faction == "congress"]
    assert hint.moves
    assert hint.moves == tuple(c for beat in beats for c in beat.commands if isinstance(c, Move))
    told = {"".join(line.spaces[-1:]) for line in lines_of(beats) if line.style == "detail"}
    assert {steps.space for steps in hint.steps} == told
    assert len({steps.space for steps in hint.steps}) == len(hint.steps)


def steps_of(view, *answers):
    return traced(view.trial(), Hint(view.decision.faction, "", ""), answers).steps


def test_the_steps_add_up_what_is_paid_and_shifted_in_a_space():
    view = at_turn("gandhi", "raj", 0).view()
    imperialism = ("imperialism:unrest", "imperialism:shift", "imperialism:shift")
    assert steps_of(view, "sa:govern", "punjab", *imperialism) == (
        Steps(
            "punjab",
            ("Govern",),
            (
                "The Raj paid 9 Resources.",  # Restraint is 3
                "Removed an Unrest marker from Punjab.",
                "Punjab shifts from Neutral to Active Support.",
            ),
        ),
    )


def test_the_steps_leave_out_the_changes_of_control_that_do_not_last():
    view = at_turn("liberty", "patriots", 3).view()
    persuasion = ("sa:persuasion", "charles_town", "new_hampshire", "south_carolina")
    rally = ("train", "charles_town", "2", "new_hampshire", "base")
    town, colony, _, off_the_map = steps_of(
        view, "op:rally", "charles_town", "place:2", *persuasion, *rally
    )
    assert town.actions == ("Rally", "Persuasion")
    assert town.lines == (
        "The Patriots paid 1 Resource.",
        "Placed 2 Militia in Charles Town.",
        "Activated a Militia in Charles Town.",
        "Placed a Propaganda marker in Charles Town.",
        "Removed a Militia from Charles Town.",
        "Removed an Active Militia from Charles Town.",
        "Placed 2 Continentals in Charles Town.",
        "Charles Town is now under Rebellion Control.",
    )
    assert not [line for line in colony.lines if "ontrol" in line]  # lost, and then won back
    assert off_the_map.lines == ("Patriot Resources rose from 0 to 3.",)


def test_an_aim_is_read_only_from_the_trials_in_which_the_turn_went_as_named():
    match = sitting("gandhi", "raj")
    before, shifted, placed = (match.position.copy() for _ in range(3))
    shifted.tracks["bihar"] += 1
    placed.counts["bihar"]["sepoy"] += 1
    outcomes = [Outcome(before, shifted, "Govern")] * 3 + [Outcome(before, placed, "Deploy")]
    account = Account(match.game, "raj", "raj", outcomes, "Deploy")
    assert "place a Sepoy in Bihar" in account.aim()
    assert ("shift" in account.aims, account.failures) == (False, 3)


def test_an_aim_in_a_scoring_round_leaves_out_what_the_next_faction_chooses():
    hint = suggest(at_turn("liberty", "indians", 4).view(), Effort(12))[0]
    assert hint.title.startswith("Desertion")
    assert "remove 2 pieces" in hint.aim  # the Indians choose one Militia and one Continental (6.6)


def test_a_plan_owns_up_to_a_lost_piece_and_to_a_rivals_gain():
    match = sitting("liberty", "patriots")
    game, before, after = match.game, match.position, match.position.copy()
    Move("new_york", "casualties", "continental", "continental", 1).apply(after)
    after.tracks["crc"] += 1
    account = Account(game, "patriots", "patriots", [Outcome(before, after)])
    assert account.losses().startswith("Your pieces on the map fall by 1, from ")
    assert "The margin of the British rises by 1" in account.score("patriots")
    assert not Account(game, "patriots", "patriots", [Outcome(before, before)]).losses()


def test_a_squadron_in_the_west_indies_is_not_called_a_blockade():
    match = sitting("liberty", "french")
    after = match.position.copy()
    Move("unavailable", "west_indies", "blockade", "blockade", 1).apply(after)
    aims = match.game.story.aims(match.position, after, "french")
    assert list(filter(None, aims.values())) == ["bring a Squadron to the West Indies"]


def test_a_turn_that_is_half_played_is_named_by_what_is_left_of_it():
    match = at_turn("gandhi", "raj", 0)
    match.choose("sa:govern")
    while match.decision.purpose != "operation":
        match.choose(match.decision.options[-1].id)
    assert not [h.title for h in suggest(match.view(), Effort(8)) if "Your turn" in h.title]


def test_a_reply_is_marked_once_a_scoring_round_has_come_before_it():
    marks = set()
    for match in islice(turns(sitting("liberty", "french"), "french"), 2):
        world = World(match.view(), 1, match.game.table_bot())
        position = world.play(()).end
        rounds = partial(scoring_rounds, match.game)
        for reply in world.replies(position, 12, own_turn=True):
            if not any(map(match.game.story.phase, (reply.start, match.position))):
                assert reply.after_scoring == (rounds(reply.start) > rounds(match.position))
                marks.add(reply.after_scoring)
    assert marks == {False, True}


def test_a_gift_to_an_ally_is_an_aim():
    match = sitting("liberty", "french")
    after = match.position.copy()
    after.tracks[resources_of("patriots")] += 3
    aims = match.game.story.aims(match.position, after, "french")
    assert list(filter(None, aims.values())) == ["give the Patriots 3 Resources"]


def test_no_second_plan_is_offered_that_gains_nothing():
    [plan] = suggest(at_turn("gandhi", "raj", 4).view(), Effort(40))  # or it would do nothing
    assert plan.title.startswith("Imperialism (")


@pytest.mark.parametrize(("game_id", "faction"), [("gandhi", "raj"), ("liberty", "patriots")])
def test_the_price_and_the_score_are_what_playing_it_brings(game_id, faction):
    checked = 0
    for number in range(3):
        view = at_turn(game_id, faction, number).view()
        for hint in (each for each in suggest(view, Effort(15)) if each.complete):
            step, facts, game, answers = view.trial(), dict(hint.facts), view.game, [*hint.answers]
            while step.decision:  # the window answers a sole `done` by itself
                sole = [option.id for option in step.decision.options] == ["done"]
                step.answer("done" if sole else answers.pop(0))
            end = step.position
            score = str(game.scores(end)[faction]).replace("-", MINUS)
            word = "margin" if game_id == "liberty" else "score"
            assert re.match(f"Your {word} [^.]*(to|at) {score}\\.", facts[word.title()])
            assert facts["Price"].partition(".")[0].endswith(f" {game.purse(end, faction).n}")
            checked += 1
    assert checked >= 3


def test_an_aim_names_what_has_changed_and_nothing_else():
    match = sitting("gandhi", "raj")
    game, before = match.game, match.position
    after = before.copy()
    assert not any(game.story.aims(before, after, "raj").values())
    after.tracks["bihar"] += 1
    after.counts["bihar"]["sepoy"] += 9
    aims = {key: text for key, text in game.story.aims(before, after, "raj").items() if text}
    assert aims == {
        "shift": "shift Bihar toward Support",
        "control": "take Control of Bihar",
        "place": "place 9 Sepoys in Bihar",
    }
    assert [text for text in game.story.aims(after, before, "congress").values() if text] == [
        "shift Bihar toward Opposition",
        "break the enemy's Control of Bihar",
        "remove 9 Sepoys from Bihar",
    ]


def test_an_aim_gives_no_number_when_other_pieces_have_left_the_map():
    match = sitting("gandhi", "revolutionaries")
    before, after = match.position.copy(), match.position.copy()
    before.counts["assam"]["guerrilla_underground"] += 2
    after.counts["bihar"]["guerrilla_underground"] += 6
    aims = match.game.story.aims(before, after, "revolutionaries")
    assert aims["place"] == "place Guerrillas in Bihar"


def test_a_new_fort_is_no_move_and_the_indians_take_no_control():
    match = sitting("liberty", "patriots")
    story, before, after = match.game.story, match.position, match.position.copy()
    after.counts["georgia"]["patriot_fort"] += 1
    assert not story.aims(before, after, "patriots")["move"]
    before.counts["boston"] |= {"british_regular": 1, "tory": 0, "continental": 2}
    after.counts["boston"] = before.counts["boston"] | {"war_party_active": 9}
    assert story.aims(before, after, "indians")["control"] == "give the British Control of Boston"


def test_a_turn_that_only_hurts_a_rival_says_so():
    match = sitting("gandhi", "revolutionaries")
    before, after = match.position.copy(), match.position.copy()
    before.tracks["bihar"], after.tracks["bihar"] = 1, 0
    aims = aims_of(match.game, Outcome(before, after), "revolutionaries", "raj")
    assert list(aims.values()) == ["lower the score of the Raj"]


def test_a_risk_says_how_the_reply_would_hurt():
    hints = [suggest(at_turn("gandhi", "congress", n).view(), Effort(12)) for n in range(3)]
    risks = [fact.text for each in chain(*hints) for fact in each.facts if fact.label == "Risk"]
    replies = [text for text in risks if " could " in text]
    assert replies
    assert all(re.search(r"\. That (turn )?would ", text) for text in replies)


@pytest.mark.parametrize("game_id", GAMES)
def test_plans_differ_and_name_no_feature_and_no_id(game_id):
    match = at_turn(game_id, load_game(game_id).factions[game_id == "empires"], 3)
    view = match.view()
    plans, threats = suggest(view, Effort(20)), find_threats(view, Effort(12))
    assert (
        len({plan.title for plan in plans}) == len({plan.answers for plan in plans}) == len(plans)
    )
    score = "Margin" if game_id == "liberty" else "Score"
    assert [fact.label for fact in plans[0].facts] == ["Price", score, "Risk", "Chance"]
    assert not any(threat.answers for threat in threats)
    for hint in (*plans, *threats):
        words = " ".join([hint.aim, *(fact.text for fact in hint.facts)])
        assert "_" not in words
        assert not [name for name in view.game.features(match.position) if f"{name} +" in words]


def test_plans_and_threats_are_the_same_whatever_the_secrets_are():
    match = at_turn("budapest", "soviet", 7)
    game, real = match.game, match.position_at(match.step_start)
    other = game.sample(game.view(real, "soviet"), Random(7))
    one, two = (Match(game, each, match.chance).view() for each in (real, other))
    assert suggest(one, Effort(8)) == suggest(two, Effort(8))
    assert find_threats(one, Effort(9)) == find_threats(two, Effort(9)) != []


def test_a_threat_calls_your_hidden_pieces_by_their_real_names():
    match = at_turn("budapest", load_game("budapest").factions[1], 2)
    game, view, named = match.game, match.view(), 0
    for threat in find_threats(view, Effort(30)):
        for steps in (each for each in threat.steps if each.space):
            there = [game.piece(k).name for k, n in view.position.counts[steps.space].items() if n]
            for name in re.findall(r"The ([\w ]+) in \S+ \w+ revealed", " ".join(steps.lines)):
                assert name in " ".join(there)
                named += 1
    assert named


def test_a_broadcast_has_an_aim():
    match = sitting("budapest", "soviet")
    game, after = match.game, match.position.copy()
    after.tracks["momentum"] += 2
    aims = game.story.aims(match.position, after, game.factions[1])
    assert list(filter(None, aims.values())) == ["raise Momentum from 0 to 2"]


def test_review_gives_a_hinted_turn_the_chance_that_the_hint_gave():
    match = at_turn("gandhi", "congress", 0)
    hint, step = suggest(match.view(), Effort(60))[0], match.step_start
    for answer in hint.answers:
        match.choose(answer)
    while match.step_start == step:
        match.play_bot(match.game.table_bot())
    verdict = review.weigh(match.game, review.turns_of(match, ["congress"])[-1], Effort(30))
    assert verdict.chance == hint.chance
    assert not costliest([Rating(*verdict)])


def test_the_chart_has_the_distance_from_victory_and_the_scoring_rounds():
    match = at_turn("gandhi", "raj", 9)
    moments = review.moments(match, "raj")
    assert moments[0].margins["raj"] == moments[0].scores["raj"] - 39
    rounds = [moment.heading for moment in moments if moment.scoring]
    assert rounds == [moment.heading for moment in moments if "Campaign Round" in moment.heading]
    assert rounds


@pytest.mark.parametrize("game_id", ["budapest", "turkestan", "empires"])
def test_at_the_end_the_winners_are_those_who_have_enough(game_id):
    match = sitting(game_id, faction := load_game(game_id).factions[0])
    list(turns(match, faction))
    margins = match.game.victory_margins(match.position)
    assert {f for f in match.seats if margins[f] >= 0} == set(match.result.winners)


def test_a_needless_pass_is_the_costliest_turn():
    """One pass may be wise, but not two running."""
    match, bot, passed = sitting("gandhi", "raj"), SearchBot(Effort(30)), []
    for number, _ in enumerate(islice(turns(match, "raj"), 4)):
        step = match.step_start
        if number in (1, 2):
            passed.append(match.cursor)
            match.choose("pass")
        while match.step_start == step:
            own = match.decision.faction == "raj"
            match.choose((bot if own else match.game.table_bot()).choose(match.view()).option)
    played = review.turns_of(match, ["raj"])
    worst, *_ = costliest(Rating(*review.weigh(match.game, t, Effort(40))) for t in played)
    assert (len(played), worst.played.title) == (4, "Pass")
    assert worst.played.cursor in passed
    assert worst.better.answers[0] != "pass"
    assert "better turn" in worst.why


def test_the_chart_of_a_game_with_secrets_is_the_same_whatever_they_are():

    match = at_turn("budapest", "soviet", 5)
    game, real = match.game, match.position_at(match.step_start)
    other = game.sample(game.view(real, "soviet"), Random(7))
    one, two = (review.moments(Match(game, each, match.chance), "soviet") for each in (real, other))
    assert one == two
