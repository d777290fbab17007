"""One test for each kind of fault that other programs for these games have shipped.

A missed win is in test_victory.py, and a card's data in test_events.py.
"""

from itertools import islice, product

import pytest

from sandtable.core.errors import InputError
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save, save
from tests.support.liberty import GAME, described, liberty
from tests.support.random_play import decisions, random_match


def test_a_supply_runs_out_in_mid_effect():
    game = liberty("quebec: 9 propaganda", card=2).play_turn("event:shaded boston norfolk")
    assert game.changes() == described(
        "boston: 2 propaganda, -1 support; norfolk: propaganda, -1 support"
    )


def test_no_piece_comes_from_nowhere():
    game = liberty("virginia: 2 militia; casualties: 24 tory", turn="french", card=28)
    assert game.play_turn("event:unshaded").changes() == described("virginia: -2 militia, tory")


@pytest.mark.parametrize("scenario", ["1776", "1778"])
def test_no_action_is_offered_that_cannot_be_completed(scenario):
    """In every third turn of a game, see each action to its end by first and by last options."""
    match = new_match(GAME, scenario, 0)
    turns = (decision for decision in decisions(match) if decision.kind == "turn")
    for decision in islice(turns, 0, None, 3):
        for option, pick in product(decision.options, (0, -1)):
            step = match.view().trial()
            step.answer(option.id)
            for _ in range(500):
                if step.decision:
                    step.answer(step.decision.options[pick].id)
            assert (step.decision, GAME.violations(step.position)) == (None, [])
            assert not any("can follow" in line.text for line in step.take()[1])


def test_a_granted_action_is_not_skipped():
    game = liberty("virginia: cont, tory", card=9).play_turn("event:shaded virginia")
    assert game.count("casualties", "tory") == 1


def test_a_free_action_is_not_charged_to_either_ally():
    text = "norfolk: cont, freg; virginia: tory; tracks: 0 patriots, 0 french"
    game = liberty(text, card=5).play_turn("event:shaded virginia norfolk:freg ally fight")
    assert (game.track("patriots"), game.track("french"), game.track("cbc")) == (0, 0, 1)


def test_nothing_is_done_twice():
    game = liberty("virginia: regular, 3 cont", turn="british")
    game.play("op:muster sa:naval_pressure -sa:naval_pressure -sa:skirmish boston 1 0 -boston done")
    assert game.turn_over


def test_a_local_effect_does_not_act_everywhere():
    game = liberty("quebec: party, cornplanter; florida: party", turn="indians")
    game.play("op:gather florida quebec")
    assert ("base" in game.options, game.count("florida", "party")) == (True, 2)


def test_an_abandoned_action_does_not_pay_twice():
    game = liberty(turn="french").play("op:muster sa:preparer_la_guerre")
    assert game.track("french") == 12
    game.match.undo()
    game.match.undo()
    assert game.position == game.match.start


@pytest.mark.parametrize(("leader", "price"), [("rochambeau", 0), ("lauzun", 1)])
def test_a_lasting_effect_reaches_the_cost(leader, price):
    game = liberty(f"norfolk: cont, freg; boston: freg, {leader}", turn="patriots")
    shown = game.play("op:march virginia").decision.option("norfolk:french_regular").cost
    assert (shown, game.play("norfolk:freg").track("french")) == (price, 10 - price)


def test_a_cost_is_not_refused_too_late():
    game = liberty("boston: militia; tracks: 1 patriots", turn="patriots").play("op:rally georgia")
    assert game.options == {"sa:persuasion", "done"}
    assert "no more Resources than you have" in game.decision.why_not("virginia")


def test_undo_does_not_reorder_the_deck():
    game = liberty(deck=[3, 1, 2, 4, 5, 97]).play("pass*3")
    before = game.position.copy()
    after = game.play("pass").position.copy()
    game.match.undo()
    assert game.position == before
    assert game.play("pass").position == after
    assert GAME.write(after)["deck"] == [1, 2, 4, 5, 97]


def test_the_end_does_not_come_in_mid_action():
    match = random_match("sprint", 0, GAME)
    assert (match.over, match.decision) == (True, None)
    with pytest.raises(InputError, match="over"):
        match.choose("done")


def test_a_correct_result_does_not_look_wrong():
    text = "virginia: 2 regular, howe, pfort, militia; boston: blockade"
    game = liberty(text, turn="british").play("sa:skirmish virginia")
    told = {line.rule: line.text for line in game.match.log()}
    assert told["1.10"].startswith("Howe lifts a Blockade")
    assert told["1.9"] == "French Naval Intervention fell from 1 to 0."
    assert told["1.6.4"] == "The Fort counts as a Casualty."
    assert told["1.7"] == "Virginia is now Uncontrolled."


def test_undo_does_not_lose_pieces():
    game = liberty("virginia: regular, cont", turn="british").play("sa:skirmish")
    before = game.position.copy()
    for _ in range(2):
        assert game.play("virginia").count("casualties", "cont") == 1
        game.match.undo()
        assert game.position == before


def test_undo_after_open_does_not_crash(tmp_path):
    played = random_match("sprint", 1, GAME)
    save(played, tmp_path / "game")
    match = open_save(tmp_path / "game")
    while match.last_choice() is not None:
        match.undo()
    assert match.decision.option(match.history[match.cursor].option)
    while match.next_choice() is not None:
        match.redo()
    assert (match.position, match.result) == (played.position, played.result)


def test_the_log_calls_a_marker_that_is_on_no_city_a_squadron():
    """1.9."""
    game = liberty("unavailable: blockade; tracks: 0 treaty", turn="french")
    game.play("sa:preparer_la_guerre squadron")
    assert any(line.text.startswith("Moved a Squadron from") for line in game.match.log())
