"""Differently corrected editions of one game, in one process."""

import pickle
import subprocess
import sys
from itertools import zip_longest
from random import Random

import pytest

from sandtable.core.edition import SHIPPED
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from tests.support.editions import edition_from, shipped

ANSWERS = 250


def board(game_id, population, border, piece, more):
    """Population is the same everywhere, two spaces gain a border, and a piece count grows."""
    data = shipped(game_id, "board.json")
    for space in data["spaces"]:
        if space.get("population"):
            space["population"] = population
        if space["id"] in border:
            space["adjacent"] += [other for other in border if other != space["id"]]
    data["markers" if piece in data["markers"] else "forces"][piece] += more
    return data


def arjuna(gain):
    """The bots play an Event when it gains this much."""
    data = shipped("gandhi", "arjuna.json")
    for faction in data["factions"].values():
        faction["critical"] = faction["worthwhile"] = gain
    return data


EDITIONS = {
    "gandhi": (
        edition_from(
            "gandhi",
            board=board("gandhi", 2, ("delhi", "east_bengal"), "protest", 1),
            arjuna=arjuna(0),
        ),
        edition_from(
            "gandhi", board=board("gandhi", 1, ("punjab", "bihar"), "protest", 2), arjuna=arjuna(99)
        ),
    ),
    "liberty": (
        edition_from("liberty", board=board("liberty", 2, ("boston", "virginia"), "raid", 1)),
        edition_from("liberty", board=board("liberty", 1, ("quebec", "georgia"), "raid", 2)),
    ),
}


def play(game_id, edition):
    """What is asked, reasoned, shown and weighed at each answer. One faction answers at random."""
    game, random = load_game(game_id, edition), Random(1)
    seats = {faction: Seat(TABLE) for faction in game.factions if faction != game.factions[1]}
    match, bot = new_match(game, game.default_scenario, 1, seats), game.table_bot()
    for _ in range(ANSWERS):
        if not (decision := match.decision):
            return
        ids, position = [option.id for option in decision.options], match.position
        reasoning = bot.choose(match.view()) if decision.faction in seats else None
        yield repr((ids, reasoning, game.display(position), game.features(position)))
        if decision.faction in seats:
            match.play_bot(bot)
        else:
            match.choose(random.choice(ids))


def alone(game_id, edition):
    code = (
        "import pickle, runpy, sys\n"
        "play = runpy.run_path(sys.argv[1])['play']\n"
        "pickle.dump(list(play(*pickle.load(sys.stdin.buffer))), sys.stdout.buffer)"
    )
    command, given = [sys.executable, "-c", code, __file__], pickle.dumps((game_id, edition))
    return pickle.loads(
        subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
    )


@pytest.mark.parametrize("game_id", EDITIONS)
def test_two_editions_side_by_side_each_play_as_in_a_process_of_their_own(game_id):
    editions = EDITIONS[game_id]
    together = list(zip_longest(*(play(game_id, each) for each in editions)))
    first, second = (list(filter(None, line)) for line in zip(*together, strict=True))
    assert min(len(first), len(second)) > 100
    assert first != second
    assert [first, second] == [alone(game_id, each) for each in editions]


def test_each_edition_has_its_own_population_border_and_piece_count():
    plain, corrected = load_game("gandhi", SHIPPED), load_game("gandhi", EDITIONS["gandhi"][0])
    assert (plain.board["delhi"].value, corrected.board["delhi"].value) == (1, 2)
    assert "east_bengal" in set(corrected.board["delhi"].adjacent) - set(
        plain.board["delhi"].adjacent
    )
    assert corrected.forces["protest"] == plain.forces["protest"] + 1


def test_editions_that_differ_only_in_the_bots_tables_play_differently():
    eager, reluctant = (
        list(play("gandhi", edition_from("gandhi", arjuna=arjuna(gain)))) for gain in (0, 99)
    )
    assert eager[0] == reluctant[0]
    assert eager != reluctant
