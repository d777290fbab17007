"""Set-up, who acts on a card, and what each choice leaves to the next faction (2.1 to 2.4, 4.1)."""

import pytest

from sandtable.files.matches import new_match
from tests.support.gandhi import GAME, RAILWAYS, SPACES, Play, described, gandhi

DEPLOY = "op:deploy delhi available:troop done done"
RAJ_FIRST = {
    "operation": f"{DEPLOY} done",
    "operation_and_special": f"{DEPLOY} sa:martial_law delhi",
    "event": "event:unshaded",
    "pass": "pass",
}
"""Card 3 is the Raj's, then the League's, Congress's and the Revolutionaries'."""


def eligible(game):
    return set(GAME.write(game.position)["eligible"])


@pytest.mark.parametrize("interactive", [False, True])
def test_congress_begins_by_placing_gandhi_with_an_activist_and_a_protest(interactive):
    game = Play(new_match(GAME, "main", 1, interactive=interactive))
    assert (game.decision.faction, game.spaces) == ("congress", SPACES - RAILWAYS)
    assert game.play("assam").changes() == described("assam: gandhi, congress, protest")
    assert GAME.violations(game.position) == []


@pytest.mark.parametrize(
    ("first", "event", "special"),
    [
        ("operation", False, False),
        ("operation_and_special", True, False),
        ("event", False, True),
        ("pass", True, True),
    ],
)
def test_what_the_first_faction_did_limits_the_second(first, event, special):
    game = gandhi("sind: league", card=3).play(RAJ_FIRST[first])
    assert game.decision.faction == "league"
    assert ("event:shaded" in game.options, "sa:negotiate" in game.options) == (event, special)
    game.play("+pass op:rally assam")
    assert bool(game.spaces) == special  # only a full Operation has a second space


def test_a_limited_operation_gains_no_space_from_an_exemption_but_has_its_closing_step():
    game = gandhi("bihar sind: protest, congress", card=7, acted={"raj": "operation"})
    game.play_turn("op:non_cooperation bihar = -sa:satyagraha done")
    assert game.changes() == described("bihar: -1 support; tracks: -1 restraint")


def test_a_limited_march_has_one_origin_and_any_destinations():
    game = gandhi("karachi assam: 2 guerrilla", card=19, acted={"raj": "operation"})
    game.play_turn("op:march karachi sind karachi:guerrilla delhi = done")
    assert game.changes() == described(
        "karachi: -2 guerrilla; sind delhi: guerrilla; tracks: -1 funds"
    )


def test_the_card_ends_after_two_actions_and_those_two_sit_out_the_next():
    game = gandhi(deck=[3, 1, 2, 4, 5, 73]).play("event:unshaded pass op:rally assam done done")
    assert GAME.write(game.position)["deck"][0] == 1
    assert (eligible(game), game.decision.faction) == ({"league", "revolutionaries"}, "league")
    game.play("pass pass")
    assert (eligible(game), game.decision.faction) == (set(GAME.factions), "raj")


def test_a_card_on_which_all_pass_leaves_all_eligible():
    game, asked = gandhi(deck=[3, 1, 2, 4, 73]), []
    for _ in range(4):
        asked.append(game.decision.faction)
        game.play("pass")
    assert asked == ["raj", "league", "congress", "revolutionaries"]
    assert (GAME.write(game.position)["deck"][0], eligible(game)) == (1, set(GAME.factions))


def test_a_faction_made_ineligible_misses_this_card_and_the_next_while_the_actor_stays():
    game = gandhi(deck=[45, 1, 2, 3, 4, 73]).play("event:unshaded congress")
    assert game.decision.faction == "raj"
    assert eligible(game.play("pass pass")) == {"raj", "league", "revolutionaries"}
    assert eligible(game.play("pass*3")) == set(GAME.factions)


@pytest.mark.parametrize(
    "answers",
    [
        "sa:aid sind op:rally assam bihar done",
        "op:rally assam sa:aid sind bihar done",
        "op:rally assam bihar done sa:aid sind",
    ],
    ids=["before", "during", "after"],
)
def test_a_special_activity_may_come_at_any_point(answers):
    game = gandhi("sind: guerrilla", turn="revolutionaries")
    for answer in answers.split():
        game.play(answer)
        if game.decision.source == "sa:aid" and game.count("sind", "active"):
            game.play("done")
    assert game.changes() == described(
        "sind: -1 guerrilla, active; assam bihar: guerrilla; tracks: -1 funds"
    )
    assert GAME.write(game.position)["acted"] == {"revolutionaries": "operation_and_special"}


def test_a_crisis_takes_effect_in_mid_turn():
    position = "delhi: protest, congress, 3 sepoy; sind: protest, congress, league"
    game = gandhi(position, turn="congress", unity=2, restraint=1)
    game.play("op:non_cooperation =sind sa:persuade sind done")
    assert game.spaces == {"delhi", "sind"}


def test_a_crisis_that_ends_in_the_turn_it_began_still_brings_reinforcements():
    position = "sind: protest, congress, league; out_of_play: league, sepoy"
    game = gandhi(position, turn="congress", unity=2, restraint=1, dice=[1])
    game.play("sa:persuade sind op:rally done")
    assert (game.track("unity"), game.decision.faction, game.decision.source) == (
        2,
        "raj",
        "crisis",
    )


def test_a_revealed_campaign_card_goes_ahead_of_the_current_card():
    game = gandhi(deck=[3, 1, 73, 2, 4, 74]).play("pass*4")
    assert GAME.write(game.position)["deck"][:2] == [73, 1]
    assert game.decision.source.startswith("phase:")


def test_a_person_confirms_the_end_of_each_turn():
    game = gandhi(card=3, interactive=True).play("pass")
    assert (game.decision.faction, game.decision.purpose) == ("raj", "end_turn")
    assert game.play("done").decision.faction == "league"


def test_a_gift_is_not_offered_to_or_by_a_non_player():
    assert "give" in gandhi().options
    assert "give" not in gandhi(non_players=["revolutionaries"]).options
    assert "give" not in gandhi(non_players=["raj"]).options
