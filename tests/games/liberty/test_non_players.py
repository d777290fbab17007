"""The rules that differ for a non-player (8.1), and what a person is told of them."""

import pytest

from tests.support.liberty import liberty


@pytest.mark.parametrize("bots", [[], ["indians"]])
def test_the_turn_says_what_the_next_faction_will_really_get(bots):
    def second_turn(answers):
        game = liberty(deck=[41, 45, 56, 97], non_players=bots).play("op:muster boston 1 0 done")
        said = game.decision.option(answers.split()[0]).leaves
        game.play(answers)
        assert game.decision.faction == "indians"
        return said, game.decision.option("op:gather").label, "event:unshaded" in game.options

    gather = "Gather" if bots else "Limited Gather"
    alone = "a full Command" if bots else "only a Limited Command"
    assert second_turn("done") == (f"The Indians can then take {alone}.", gather, False)
    command = "full Command" if bots else "Limited Command"
    both = f"The Indians can then take the Event or a {command}."
    assert second_turn("sa:naval_pressure") == (both, gather, True)


@pytest.mark.parametrize(
    ("faction", "given", "answers", "kind"),
    [
        ("patriots", "georgia: 15 militia; boston: pfort", "op:rally virginia", "militia"),
        ("indians", "georgia: 15 party; quebec: village", "op:gather virginia", "party"),
        ("british", "quebec: 25 tory; norfolk: regular", "op:muster virginia 1", "tory"),
    ],
)
def test_only_a_person_may_take_pieces_off_the_map_for_a_command(faction, given, answers, kind):
    def gets_one(bots):
        game = liberty(given, turn=faction, non_players=bots)
        for answer in answers.split():
            if answer not in game.options:
                return False
            game.play(answer)
        if game.decision.purpose == "tories":
            game.play("1")
        return game.count("virginia", kind) == 1

    assert (gets_one([]), gets_one([faction])) == (True, False)


@pytest.mark.parametrize(
    ("faction", "card", "side", "given"),
    [
        ("patriots", 20, "shaded", "georgia: 20 cont"),
        ("french", 20, "shaded", "georgia: 20 cont"),
        ("british", 16, "unshaded", "georgia: 25 tory"),
        (
            "indians",
            91,
            "unshaded",
            "georgia: 15 party; "
            "virginia new_york new_jersey georgia pennsylvania massachusetts: 2 village",
        ),
    ],
)
def test_only_a_person_may_take_pieces_off_the_map_for_an_event(faction, card, side, given):
    def offered(bots):
        return f"event:{side}" in liberty(given, turn=faction, card=card, non_players=bots).options

    assert (offered([]), offered(["british", "patriots", "indians"])) == (True, False)
