"""The Playbook's five non-player examples, with their dice and Random Spaces rolls."""

import json

from sandtable.coin.table_bots import BotDice
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import Terms
from sandtable.files.catalogue import load_game
from sandtable.games.liberty.bots.bot import NonPlayers

GAME = load_game("liberty")


class Scripted(NonPlayers, BotDice):
    """`table` lists the Random Spaces rolls, and each other keyword the faces of one die."""

    def __init__(self, table=(), **dice):
        NonPlayers.__init__(self, GAME)
        BotDice.__init__(self, 0)
        self.dice = dice | {"column": [c for c, _ in table], "row": [r for _, r in table]}
        self.rolled = {}

    def luck(self, view):
        self.step = view.luck
        return self

    def die(self, name, *when, sides=6):
        key = (self.step, name, *when)
        if key not in self.rolled:
            self.rolled[key] = self.dice[name].pop(0)
        return self.rolled[key]


def play(card, bot, *, moves=(), tracks=(), dice=()):
    """Start from 1776 with pieces moved, and give what the bots change, with the match."""
    data = json.loads((GAME.scenarios / "1776.json").read_text(encoding="utf-8"))
    del data["deck_recipe"]
    start = GAME.read(data | {"deck": [card, 10, 11, 97]})
    start = GAME.set_up(start, 0, Terms(non_players=("british", "indians")))
    for n, kind, src, dst in moves:
        start.counts[src][kind] -= n
        start.counts[dst][kind] += n
    start.tracks |= dict(tracks)
    if start.tracks["treaty_of_alliance"]:
        start.flags["brilliant_strokes"] = "106 108"  # the person plays neither of theirs
    assert GAME.violations(start) == []
    match = Match(GAME, start, Chance(0, dice))
    while match.decision.kind == "interrupt":
        match.play_bot(bot) if match.decision.faction in ("british", "indians") else match.choose(
            "done"
        )
    opening = match.step_start
    while match.step_start == opening:
        match.play_bot(bot)
    assert not any(bot.dice.values()), "every roll of the example is used"
    now = match.position
    changes = {
        space: {k: n - start.counts[space][k] for k, n in now.counts[space].items()}
        for space in GAME.board.by_id
    }
    changes = {space: {k: n for k, n in row.items() if n} for space, row in changes.items()}
    return {space: row for space, row in changes.items() if row}, match


def reasons(match):
    return [line for line in match.log() if line.style == "reason"]


def test_1_the_british_play_an_event_where_it_answers_their_question():
    changes, match = play(28, Scripted())
    assert changes == {"massachusetts": {"tory": 2, "militia_underground": -1}}
    assert (
        reasons(match)[0].text
        == "Plays the Event: it places the first Tories at Active Opposition."
    )


def test_2_garrison_after_naval_pressure():
    origins_for_philadelphia = [(3, 5), (2, 2)]
    savannah, charles_town, norfolk = [(3, 1), (1, 2)], [(2, 5), (1, 5)], [(2, 4)]
    table = [*origins_for_philadelphia, *savannah, *charles_town, *norfolk, (2, 2)]
    changes, match = play(42, Scripted(table), dice=(1,))
    assert changes == {
        "quebec": {"british_regular": -1},
        "florida": {"british_regular": -1},
        "philadelphia": {"british_regular": 2, "militia_underground": -1},
        "new_york": {"british_regular": -2},
        "savannah": {"british_regular": 1},
        "norfolk": {"british_regular": 1},
        "new_york_city": {"british_regular": -4, "howe": -1},
        "charles_town": {"british_regular": 4, "howe": 1},
        "new_jersey": {"militia_underground": 1},
    }
    assert match.position.tracks["british_resources"] == 4


def test_3_muster_and_skirmish():
    trying_the_event = [(1, 1), (1, 1)]
    bot = Scripted([*trying_the_event, (3, 4), (3, 5)], muster=[6], loyalty=[3])
    changes, match = play(29, bot, moves=[(1, "militia_underground", "philadelphia", "available")])
    assert changes == {
        "connecticut_rhode_island": {"british_regular": 4, "tory": 1, "british_fort": 1},
        "new_york_city": {"tory": 2},
        "pennsylvania": {"tory": 2},
        "boston": {"tory": 1},
        "new_york": {"british_regular": -1, "continental": -2},
    }
    tracks = match.position.tracks
    assert (tracks["british_resources"], tracks["cbc"], tracks["crc"]) == (1, 2, 5)
    landing = reasons(match)[1]
    assert landing.text.startswith("Musters in Connecticut")
    assert "It rolled column 3 and row 4 on the Random Spaces table." in landing.working


def test_4_the_british_brilliant_stroke():
    moves = [
        (1, "militia_underground", "philadelphia", "available"),
        (1, "blockade", "unavailable", "new_york_city"),
        (6, "french_regular", "unavailable", "available"),
        (4, "french_regular", "available", "charles_town"),
        (1, "rochambeau", "available", "charles_town"),
        (3, "french_regular", "unavailable", "west_indies"),
        (3, "british_regular", "unavailable", "west_indies"),
        (4, "british_regular", "available", "connecticut_rhode_island"),
        (1, "tory", "available", "connecticut_rhode_island"),
        (1, "british_fort", "available", "connecticut_rhode_island"),
    ]
    # The first roll is made twice: to see that the Stroke can be played, and to play it.
    bot = Scripted([(2, 3)], muster=[4, 4, 2], loyalty=[1])
    changes, match = play(6, bot, moves=moves, tracks={"fni": 1, "treaty_of_alliance": 1})
    assert changes == {
        "new_york_city": {"british_regular": -5, "howe": -1, "blockade": -1},
        "new_jersey": {"british_regular": 5, "howe": 1},
        "west_indies": {"british_regular": -1, "french_regular": -2, "blockade": 1},
        "pennsylvania": {"british_regular": 3, "tory": 2},
    }
    tracks = match.position.tracks
    assert (tracks["pennsylvania"], tracks["british_resources"]) == (2, 3)
    assert (tracks["cbc"], tracks["crc"]) == (2, 5)


def test_5_scout_and_war_path():
    reserves = ("quebec", "northwest", "southwest", "florida")
    changes, match = play(
        73,
        Scripted(raid=[4], gather=[5], leader=[2]),
        moves=[(1, "war_party_underground", "available", reserve) for reserve in reserves],
        tracks={"indians_resources": 2},
    )
    assert changes == {
        "new_york": {"british_regular": -2, "tory": -1, "war_party_underground": -1, "brant": -1},
        "massachusetts": {
            "british_regular": 1,
            "tory": 1,
            "war_party_active": 1,
            "brant": 1,
            "continental": -1,
            "militia_underground": -1,
        },
        "quebec": {"war_party_underground": -1, "war_party_active": 1, "militia_underground": -1},
    }
    tracks = match.position.tracks
    assert (tracks["indians_resources"], tracks["british_resources"]) == (1, 4)
    assert (tracks["cbc"], tracks["crc"]) == (2, 4)
