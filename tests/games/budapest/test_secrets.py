"""Nothing that a seat is shown or asked depends on the other side's secrets."""

from random import Random

import pytest

from sandtable.bots.random_bot import RandomBot
from sandtable.cli.protocol import Engine
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.matches import new_match
from tests.games.budapest.harness import GAME, budapest
from tests.support.play import log_for


def shown_to(faction, match):
    view, decision = GAME.view(match.position, faction), match.decision
    shown = [GAME.write(view), GAME.display(view), log_for(match, faction), decision.faction]
    if decision.faction == faction:
        seat = match.view()
        shown += [decision.prompt, decision.options, decision.barred and decision.barred()]
        shown += [seat.answers, seat.luck, GAME.table_bot().choose(seat), seat.trial().position]
    return shown


@pytest.mark.parametrize("faction", ["soviet", "revolutionary"])
@pytest.mark.parametrize("seed", range(3))
def test_games_that_differ_only_in_secrets_look_the_same(faction, seed):
    match, random, compared = new_match(GAME, "two_seats", seed), Random(seed), 0
    while not match.over:
        if match.decision.kind == "turn" and match.decision.faction == faction:
            real = match.position
            other = GAME.sample(GAME.view(real, faction), random)
            assert GAME.violations(other) == []
            compared += other != real
            first, second = (Match(GAME, position, Chance(seed)) for position in (real, other))
            assert shown_to(faction, first) == shown_to(faction, second)
        match.play_bot(RandomBot())
    assert compared > 3


def test_the_soviet_cannot_tell_who_moved_or_whether_a_counterattack_was_possible():
    seen = []
    for block, card in (("soldiers", "counterattack_1"), ("radio_team", "radio_1")):
        text = f"obuda: {block}; rozsadomb: regiment, 2 snipers_revealed; hand_soviet: patrol"
        game = budapest(f"{text}; hand_revolutionary: medic_1, {card}", up="")
        game.play(
            f"move obuda:{block} rozsadomb done card:medic_1"
            " card:patrol buda probe:rozsadomb advance"
        )
        assert game.match.decision.purpose == "counterattack"
        seen.append(shown_to("soviet", game.play("done").match))
    assert seen[0] == seen[1]


def test_no_hidden_type_or_value_reaches_the_soviet():
    match = new_match(GAME, "standard", 1)
    written = str(GAME.write(GAME.view(match.position, "soviet")))
    assert not [word for word in ("snipers", "medics", "civilian_1", "ambush_") if word in written]
    assert [line.text for line in log_for(match, "soviet")][
        -1
    ] == "The Revolutionary draws 12 cards."


def test_partners_see_each_others_hands_and_the_end_reveals_all():
    match = new_match(GAME, "two_seats", 1)
    assert GAME.view(match.position, "revolutionary_2").counts["hand_revolutionary"]["card"] == 0
    while not match.over:
        match.play_bot(RandomBot())
    assert GAME.view(match.position, "soviet") == match.position


def test_the_protocol_shows_the_soviet_the_same_whatever_the_hidden_block_and_card():
    seen = []
    for block, card in (("soldiers", "counterattack_1"), ("radio_team", "radio_1")):
        text = f"obuda: {block}; hand_soviet: patrol; hand_revolutionary: medic_1, {card}"
        engine, views = Engine(), []
        position = GAME.write(budapest(text, up="").match.position)
        engine.handle({"cmd": "load", "position": position, "seed": 1})
        for option in ("move", f"obuda:{block}", "rozsadomb", "done", "card:medic_1"):
            assert engine.handle({"cmd": "choose", "option": option})["ok"]
            views.append(engine.handle({"cmd": "view", "faction": "soviet"}))
        seen.append(views)
    assert seen[0] == seen[1]
