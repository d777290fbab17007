"""One test for each kind of fault that other programs for these games have shipped.

A missed win is in test_victory.py, and the Viceroys' prices in test_viceroys.py.
"""

from itertools import islice, product

import pytest

from sandtable.core.errors import InputError
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save, save
from tests.support.gandhi import GAME, described, gandhi
from tests.support.random_play import decisions, random_match

PRINTED_ORDERS = """
    RajConMusRev, RajConRevMus, RajMusConRev, RajMusRevCon, RajRevConMus, RajRevMusCon,
    ConRajMusRev, ConRajRevMus, ConMusRajRev, ConMusRevRaj, ConRevRajMus, ConRevMusRaj,
    MusRajConRev, MusRajRevCon, MusConRajRev, MusConRevRaj, MusRevRajCon, MusRevConRaj,
    RevRajConMus, RevRajMusCon, RevConRajMus, RevConMusRaj, RevMusConRaj, RevMusRajCon,
    RajConMusRev, RajConRevMus, RajMusConRev, RajMusRevCon, RajRevConMus, RajRevMusCon,
    ConRajMusRev, ConRajRevMus, ConMusRajRev, ConMusRevRaj, ConRevRajMus, ConRajRevMus,
    MusRajConRev, MusRajRevCon, MusConRajRev, MusConRevRaj, MusRevRajCon, MusRevConRaj,
    RevRajConMus, RevRajMusCon, RevConRajMus, RevConMusRaj, RevMusConRaj, RevMusRajCon,
    RajConMusRev, RajConRevMus, RajMusConRev, RajMusRevCon, RajRevConMus, RajRevMusCon,
    ConRajMusRev, ConRajRevMus, ConMusRajRev, ConMusRevRaj, ConRevRajMus, ConRevMusRaj,
    MusRajConRev, MusRevConRaj, MusConRajRev, MusConRevRaj, MusRevRajCon, MusRevConRaj,
    RevRajConMus, RevRajMusCon, RevConRajMus, RevConMusRaj, RevMusConRaj, RevMusRajCon,
"""
"""The faction order of cards 1 to 72, as the Playbook lists them."""


def test_a_supply_runs_out_in_mid_effect():
    game = gandhi("assam: 14 unrest; delhi bihar punjab: sepoy", turn="raj", card=19)
    game.play_turn("event:shaded delhi bihar")
    assert game.changes() == described("delhi: unrest, guerrilla; bihar: guerrilla")


def test_an_event_ignores_the_limit_on_protests_but_not_the_6_markers():
    game = gandhi("delhi bihar punjab sind assam: protest", turn="raj", card=10, restraint=5)
    assert game.play_turn("event:shaded orissa").changes() == described("orissa: protest")


def test_no_piece_comes_from_nowhere():
    position = "out_of_play: 13 guerrilla; bihar: 2 active"
    raj = gandhi(position, turn="raj", card=21).play_turn("event:shaded")
    assert raj.changes() == described("punjab: unrest")
    own = gandhi(position, turn="revolutionaries", card=21)
    own.play_turn("event:shaded +done bihar:active*2")
    assert own.changes() == described("punjab: unrest, 2 guerrilla; bihar: -2 active")


def test_the_raj_never_takes_its_cubes_from_the_map():
    game = gandhi("bihar: 15 troop, 35 sepoy", turn="raj", card=35)
    assert not {"event:unshaded", "op:deploy"} & game.options


@pytest.mark.parametrize("seed", range(3))
def test_no_action_is_offered_that_cannot_be_completed(seed):
    """In every third turn of a game, see each action to its end by first and by last options."""
    match = new_match(GAME, "short", seed)
    turns = (decision for decision in decisions(match) if decision.kind == "turn")
    for decision in islice(turns, 0, None, 3):
        for option, pick in product(decision.options, (0, -1)):
            step = match.view().trial()
            step.answer(option.id)
            for _ in range(500):
                if step.decision:
                    step.answer(step.decision.options[pick].id)
            assert (step.decision, GAME.violations(step.position)) == (None, [])


def test_a_granted_action_is_not_skipped():
    game = gandhi("bihar: guerrilla, troop", turn="congress", card=23, dice=[1])
    game.play_turn("event:shaded bihar 1")
    assert game.changes() == described("bihar: -1 troop, unrest")


@pytest.mark.parametrize(
    ("position", "answers", "gone"),
    [
        ("orissa: sepoy, active", "sa:treaty orissa", "orissa"),
        (
            "rail_delhi_sukkur: sepoy, active",
            "op:garrison rail_delhi_sukkur done",
            "rail_delhi_sukkur",
        ),
        ("assam: troop, sepoy, guerrilla", "op:assault assam", "assam"),
    ],
    ids=["Treaty", "Garrison's Assault", "Wavell's Sweep"],
)
def test_a_free_action_is_not_charged(position, answers, gone):
    game = gandhi(position, raj_resources=0, viceroy=78).play(answers)
    assert (game.count(gone, "active"), game.count(gone, "guerrilla")) == (0, 0)
    assert game.track("raj") == 0


def test_nothing_is_done_twice():
    game = gandhi("bihar sind: sepoy, 1 support").play("sa:martial_law bihar op:deploy")
    game.play_turn("-sa:govern -sa:martial_law delhi available:troop done -sa:govern done")
    second = gandhi(card=3).play("event:unshaded")
    assert not {"event:unshaded", "event:shaded"} & second.options


def test_a_local_effect_does_not_act_everywhere():
    game = gandhi("mysore orissa: 1 support", turn="congress").play(
        "op:rally +mysore -orissa assam"
    )
    assert game.changes() == described("assam: congress")


def test_an_abandoned_action_does_not_pay_twice():
    game = gandhi("bihar: 2 guerrilla", turn="revolutionaries").play("op:rally sa:aid bihar")
    assert (game.track("funds"), "sa:aid" in game.options) == (12, False)
    for _ in range(3):
        game.match.undo()
    assert (game.decision.kind, game.changes()) == ("turn", {})


def test_a_lasting_effect_reaches_the_cost():
    game = gandhi("assam: sepoy, active", viceroy=73, raj_resources=1).play("op:assault")
    assert game.decision.option("assam").cost == 1
    assert game.play("assam").changes() == described("assam: -1 active; tracks: -1 raj")


def test_a_cost_is_not_refused_too_late():
    game = gandhi("bihar: 2 guerrilla", turn="revolutionaries", revolutionaries_resources=2)
    game.play("-op:unrest sa:aid bihar op:unrest bihar")
    assert (game.count("bihar", "unrest"), game.track("funds")) == (1, 0)
    short = gandhi("bihar sind: guerrilla", turn="revolutionaries", revolutionaries_resources=7)
    assert short.play("op:unrest bihar").spaces == set()


def test_undo_does_not_reorder_the_deck():
    game = gandhi(deck=[3, 1, 2, 4, 5, 73]).play("pass*3")
    before = game.position.copy()
    after = game.play("pass").position.copy()
    game.match.undo()
    assert game.position == before
    assert game.play("pass").position == after
    assert GAME.write(after)["deck"] == [1, 2, 4, 5, 73]


def test_no_cards_order_is_wrong():
    short = {"raj": "Raj", "congress": "Con", "league": "Mus", "revolutionaries": "Rev"}
    orders = ["".join(short[f] for f in GAME.deck[str(n)].order) for n in range(1, 73)]
    assert orders == PRINTED_ORDERS.replace(",", " ").split()


def test_the_end_does_not_come_in_mid_action():
    match = random_match("short", 0)
    assert (match.over, match.decision) == (True, None)
    with pytest.raises(InputError, match="over"):
        match.choose("done")


def test_a_correct_result_does_not_look_wrong():
    game = gandhi("delhi: troop, gandhi", unity=1, restraint=2).play("op:assault delhi done done")
    told = {line.rule: line.text for line in game.match.log()}
    assert told["1.7"] == "The Raj gains Control of Delhi."
    assert "arrest" in told["1.4.5"]
    assert told["1.9"] == "Restraint fell from 2 to 1."
    assert told["6.8"].startswith("Crisis begins")


def test_undo_does_not_lose_pieces():
    game = gandhi("delhi: 2 troop, protest, 2 congress").play("op:assault")
    before = game.position.copy()
    for _ in range(2):
        assert game.play("delhi").count("jail", "congress") == 2
        game.match.undo()
        assert game.position == before


def test_undo_after_open_does_not_crash(tmp_path):
    played = random_match("short", 1)
    save(played, tmp_path / "game")
    match = open_save(tmp_path / "game")
    while match.last_choice() is not None:
        match.undo()
    assert match.decision.option(match.history[match.cursor].option)
    while match.next_choice() is not None:
        match.redo()
    assert (match.position, match.result) == (played.position, played.result)
