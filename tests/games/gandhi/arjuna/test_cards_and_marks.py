"""The printed cards, priorities and Critical marks, and an owner's corrections to them."""

import json
import shutil
from pathlib import Path

import pytest

from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.own_corrections import corrections_folder
from sandtable.games.gandhi.arjuna import rehearsal
from sandtable.games.gandhi.arjuna.tables import read_tables, tables
from tests.support.arjuna import Scripted, choice, non_player
from tests.support.gandhi import GAME, described, gandhi

VERSION_1 = Path(__file__).parents[3] / "fixtures" / "corrections-version-1" / "gandhi"


def test_a_non_player_raj_assaults_with_the_sepoys_that_it_agreed_to_use():
    game = non_player("raj", "bihar: troop, 3 sepoy, 4 active").play("op:assault bihar sepoys")
    assert game.changes() == described("bihar: -4 active")


def operation_by_card(faction, card, die, text, **more):
    game, bot = non_player(faction, text, card=3, **more), Scripted(card, die, ())
    while not (option := choice(game, bot).option).startswith("op:"):
        game.play(option)
    return option


@pytest.mark.parametrize(("bihar", "operation"), [("", "op:sweep"), ("sepoy,", "op:assault")])
def test_card_bb_assaults_only_if_every_protest_has_cubes(bihar, operation):
    text = (
        f"delhi: 10 troop; punjab: 2 sepoy, protest, 4 league; bihar: {bihar} protest, 3 congress"
    )
    assert operation_by_card("raj", "B", 6, text) == operation


@pytest.mark.parametrize(
    ("restraint", "die", "operation"),
    [(4, 1, "op:civil_disobedience"), (5, 3, "op:rally"), (5, 4, "op:demonstrate")],
)
def test_card_h_is_turned_over_without_two_protests_and_rallies_on_a_low_die(
    restraint, die, operation
):
    """One Activist is Available and two are in Jail."""
    text = "bihar: 2 sepoy, congress, league; jail: 2 congress; out_of_play: 12 congress"
    game, bot = non_player("congress", text, card=3, restraint=restraint), Scripted("H", die, ())
    name = operation.removeprefix("op:").replace("_", " ").title()
    assert name in choice(game, bot).reason


@pytest.mark.parametrize(
    ("text", "applies"),
    [
        ("bihar: 2 sepoy, congress, league", True),
        ("bihar: 2 sepoy, congress", False),
        ("bihar: 2 sepoy, 2 congress, protest", False),
    ],
)
def test_card_h_applies_where_activists_equal_cubes_without_a_protest(text, applies):
    reason = choice(non_player("congress", text, card=3), Scripted("H", 1, ())).reason
    assert ("none of its bot cards applies" not in reason) == applies


@pytest.mark.parametrize(("people", "space"), [(["raj"], "bihar"), ([], "punjab")])
def test_congress_breaks_a_tie_by_most_support_against_a_persons_raj(people, space):
    text = "punjab: sepoy, 1 support; bihar: sepoy, 2 support"
    game = non_player("congress", text, people=people).play("sa:satyagraha")
    assert choice(game, Scripted("L", 1, ())).option == space  # this bot's luck takes the first


def opening(faction, deck, gains, monkeypatch, **more):
    """The bot's first answer, when trying each Event shows the gain given."""
    monkeypatch.setattr(rehearsal, "gain", lambda context, card, side: gains.get(int(card), 0))
    text = "bihar: 2 sepoy, congress, league, guerrilla"
    game = non_player(faction, text, deck=[*deck, 79], **{"eligible": [faction]} | more)
    return choice(game).option.partition(":")[0]


CRITICAL = [*((62, faction) for faction in GAME.factions), (61, "league"), (71, "revolutionaries")]


@pytest.mark.parametrize(("card", "faction"), CRITICAL)
def test_a_critical_event_is_taken_for_any_gain_but_not_for_none(card, faction, monkeypatch):
    assert opening(faction, [card, 2], {card: 0.1}, monkeypatch) == "event"
    assert opening(faction, [card, 2], {}, monkeypatch) in ("op", "sa")
    assert opening(faction, [40, 2], {40: 0.1}, monkeypatch) in ("op", "sa")


@pytest.mark.parametrize(("card", "faction"), CRITICAL)
def test_it_passes_for_a_critical_event_without_trying_it(card, faction, monkeypatch):
    others = dict.fromkeys(set(GAME.factions) - {faction}, False)
    assert opening(faction, [40, card], {}, monkeypatch, eligible_next=others) == "pass"
    assert opening(faction, [40, 2], {}, monkeypatch, eligible_next=others) != "pass"
    assert opening(faction, [40, 2], {2: 99}, monkeypatch, eligible_next=others) == "pass"


@pytest.mark.parametrize(("card", "faction"), [(7, "congress"), (21, "congress"), (1, "raj")])
def test_an_event_that_is_not_critical_is_neither_taken_nor_awaited(card, faction, monkeypatch):
    others = dict.fromkeys(set(GAME.factions) - {faction}, False)
    assert opening(faction, [card, 2], {card: 99}, monkeypatch) in ("op", "sa")
    assert opening(faction, [40, card], {card: 99}, monkeypatch, eligible_next=others) != "pass"


@pytest.fixture
def corrections():
    (folder := corrections_folder("gandhi")).mkdir(parents=True)
    return folder


def with_note(card, note):
    data = json.loads((GAME.resources / "arjuna.json").read_text(encoding="utf-8"))
    data["events"][card] = note
    return data


@pytest.mark.parametrize(("faction", "side"), [("congress", "unshaded"), ("raj", "shaded")])
def test_an_owner_can_mark_a_card_critical_and_set_its_side(
    corrections, monkeypatch, faction, side
):
    note = {"critical": [faction], "side": {faction: side}}
    (corrections / "arjuna.json").write_text(json.dumps(with_note("40", note)), encoding="utf-8")
    monkeypatch.setattr(rehearsal, "gain", lambda context, card, text: 0.1 if text == side else 9)
    bot = load_game("gandhi").table_bot()
    assert choice(non_player(faction, card=40), bot).option == f"event:{side}"


@pytest.mark.parametrize(
    ("note", "message"),
    [
        ({"critical": ["leage"]}, r"events\.40\.critical.*did you mean league"),
        ({"side": {"league": "dark"}}, r"events\.40\.side\.league.*unshaded, shaded"),
        ({"critical": ["raj"], "not_critical": ["raj"]}, "raj is under both"),
    ],
)
def test_a_slip_in_a_mark_is_named(note, message):
    with pytest.raises(InputError, match=message):
        read_tables(GAME, with_note("40", note))


def test_corrections_made_for_version_1_still_load_and_play(corrections):
    shutil.copytree(VERSION_1, corrections, dirs_exist_ok=True)
    game = load_game("gandhi")
    match = new_match(game, "short", 1, dict.fromkeys(game.factions, Seat("table")))
    assert not any(match.start.counts[space]["strike"] for space in game.board.by_id)
    assert tables(game)["congress"].cards["H"].applies == "protest_available"
    bot = game.table_bot()
    while not match.over:
        match.play_bot(bot)
    assert game.violations(match.position) == []


def test_the_short_scenario_has_one_strike_next_to_gandhis_protest():
    counts = new_match(GAME, "short", 1).start.counts
    (railway,) = (space for space in GAME.board.spaces if counts[space.id]["strike"])
    assert railway in GAME.board.neighbours(GAME.board["bombay_presidency"])
    assert counts["bombay_presidency"]["gandhi"] == counts["bombay_presidency"]["protest"] == 1


def test_the_leagues_persuade_counts_congress_activists_too():
    game = gandhi("bihar: 2 congress, league, protest, 4 guerrilla", turn="league")
    game.play("sa:persuade bihar activate")
    assert game.changes() == described("bihar: -3 guerrilla, 3 active")
