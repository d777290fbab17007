"""The Playbook's seven non-player examples. Their card draws, dice and tie-breaks are scripted."""

import json
from pathlib import Path

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from tests.support.arjuna import Scripted
from tests.support.gandhi import GAME

EXAMPLES = json.loads(Path(__file__).with_name("examples.json").read_text(encoding="utf-8"))


def play(number, *, until, card_die=1, dice=(), ties=(), people=()):
    """Run an example until the Decision for which `until` is true, and return the match."""
    example = EXAMPLES[number - 1]
    bots = [faction for faction in GAME.factions if faction not in people]
    deck = [*example["start"]["deck"], 70, 71, 79]
    start = GAME.read(example["start"] | {"deck": deck, "non_players": bots})
    match, bot = Match(GAME, start, Chance(0, dice)), Scripted(example["bot_card"], card_die, ties)
    assert match.decision.faction == example["faction"]
    while not until(match.decision) and match.step_start == 0:
        match.play_bot(bot)
    assert not bot.ties
    return match


def purpose(name):
    return lambda decision: decision.purpose == name


def assert_as_printed(match, number, *, apart_from=()):
    example = EXAMPLES[number - 1]
    start, expected = example["start"], example["expected"]
    printed = start | {
        key: start[key] | expected.get(key, {}) for key in ("spaces", "boxes", "tracks")
    }
    want, got = GAME.write(GAME.read(printed)), GAME.write(match.position)
    for space in apart_from:
        del want["spaces"][space], got["spaces"][space]
    for key in ("spaces", "boxes", "tracks"):
        assert got[key] == want[key]
    assert apart_from or got["scores"] == expected["scores"]


def test_1_raj_deploys():
    ties = [("delhi calcutta", "delhi")]
    assert_as_printed(play(1, card_die=2, dice=(5, 2), ties=ties, until=purpose("special")), 1)


def test_2_raj_sweeps():
    ties = [
        ("bihar west_bengal bombay_presidency madras_presidency", "bihar"),
        ("west_bengal bombay_presidency", "west_bengal"),
        ("sind central_provinces", "sind"),
    ]
    assert_as_printed(play(2, dice=(5, 1), ties=ties, until=purpose("special")), 2)


def test_3_raj_governs():
    ties = [("west_bengal madras_presidency", "west_bengal")]
    match = play(3, card_die=6, dice=(3,), ties=ties, until=purpose("operation"))
    assert_as_printed(match, 3)
    match.play_bot(Scripted("B", 6, ()))
    assert match.decision.source == "op:assault"


def test_4_congress_demonstrates():
    """The Playbook's last destination, West Bengal, goes against its own priorities."""
    match = play(
        4,
        card_die=4,
        ties=[("bihar punjab", "bihar")],
        people=["raj"],
        until=lambda decision: decision.kind == "space" and len(decision.chosen) == 3,
    )
    assert match.decision.chosen == ("bombay_presidency", "bihar", "punjab")
    assert_as_printed(match, 4, apart_from=("calcutta", "west_bengal"))
    assert GAME.scores(match.position)["raj"] == 26


def test_4_ends_in_east_bengal_by_its_priorities_and_as_printed_if_given_west_bengal():
    match = play(4, card_die=4, people=["raj"], until=lambda d: d.kind == "space" and d.chosen[2:])
    bot = Scripted("L", 4, ())
    assert bot.choose(match.view()).option == "east_bengal"
    match.choose("west_bengal")
    while match.decision.kind != "space":
        match.play_bot(bot)
    assert_as_printed(match, 4)


def test_5_congress_moves_gandhi():
    match = play(5, ties=[("punjab east_bengal", "east_bengal")], until=purpose("operation"))
    assert_as_printed(match, 5)
    match.play_bot(Scripted("L", 1, ()))
    assert match.decision.source == "op:non_cooperation"


def test_6_league_negotiates():
    match = play(6, people=["raj"], until=purpose("evacuate"))
    assert match.decision.faction == "raj"
    match.choose("delhi")
    assert_as_printed(match, 6)


def test_7_revolutionaries_march():
    cells = "bihar bombay_presidency"
    ties = [
        (cells, "bombay_presidency"),
        (cells, "bihar"),
        (cells, "bombay_presidency"),
        ("west_bengal madras_presidency", "west_bengal"),
    ]
    assert_as_printed(play(7, card_die=6, dice=(5, 2), ties=ties, until=purpose("special")), 7)
