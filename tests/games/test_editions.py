"""A game is built from an edition, and editions do not disturb each other."""

import pickle
import subprocess
import sys
from itertools import zip_longest

import pytest

from sandtable.bots.judge import judges_of
from sandtable.bots.roster import make_bot
from sandtable.cli.study.bot_games import Study, play
from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.own_corrections import keep_corrections
from sandtable.files.scenarios import read_scenario
from sandtable.games.turkestan.forces import Forces
from tests.support.editions import edition_from, shipped

GAMES = ["budapest", "empires", "gandhi", "liberty", "turkestan"]
IMPORT_ALL = """
import importlib, pkgutil, sys
from sandtable.files.locations import RESOURCES, SCENARIOS, data_folder

folders = tuple(map(str, (RESOURCES, SCENARIOS, data_folder())))
def watch(event, arguments):
    if event == "open" and str(arguments[0]).startswith(folders):
        print(arguments[0])
sys.addaudithook(watch)
package = importlib.import_module(f"sandtable.games.{sys.argv[1]}")
for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
    importlib.import_module(module.name)
print("imported")
from sandtable.files.catalogue import load_game
load_game(sys.argv[1])
"""


def edition_with(game_id, change):
    change(board := shipped(game_id, "board.json"))
    return edition_from(game_id, board=board)


def by_id(entries, name):
    return next(each for each in entries if each["id"] == name)


def budapest_with(n):
    def change(board):
        board["values"]["attack_base_cost"] = 4 + n
        by_id(board["districts"], "var")["flee_cost"] = n
        for civilian in board["civilians"]:
            civilian["value"] = n

    return edition_with("budapest", change)


def turkestan_with(n):
    def change(board):
        by_id(board["places"], "khiva")["vp"] = n
        board["unit_types"]["infantry"]["strength"] = n
        for terrain in board["terrain"].values():
            terrain["cost"] = terrain["cost"] and n

    return edition_with("turkestan", change)


def empires_with(n):
    def change(board):
        board["colonies"] = dict.fromkeys(board["colonies"], n)

    return edition_with("empires", change)


@pytest.mark.parametrize("game_id", GAMES)
def test_data_is_read_when_a_game_is_built_and_not_when_it_is_imported(game_id):
    command = [sys.executable, "-c", IMPORT_ALL, game_id]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    at_import, _, at_loading = output.partition("imported\n")
    assert at_import == ""
    assert "board.json" in at_loading


def positions(game):
    """Each position of a game between table bots, which goes on only as they are asked for."""
    match, bot = new_match(game, None, 3), make_bot(game, "table")
    while match.decision:
        match.play_bot(bot)
        yield game.write(match.position)


@pytest.mark.parametrize(
    ("game_id", "editions"),
    [
        ("budapest", (budapest_with(1), budapest_with(3))),
        ("turkestan", (turkestan_with(1), turkestan_with(3))),
        ("empires", (empires_with(0), empires_with(10))),
    ],
)
def test_two_editions_play_side_by_side_as_each_does_alone(game_id, editions):
    games = [load_game(game_id, edition) for edition in editions]
    together = list(zip_longest(*map(positions, games)))
    first, second = ([each for each in line if each] for line in zip(*together, strict=True))
    assert first[-1] != second[-1]
    # These are built anew and played in the other order, so nothing cached can serve them.
    assert list(positions(type(games[1])(editions[1]))) == second
    assert list(positions(type(games[0])(editions[0]))) == first
    assert [judges_of(game).of(True, False).game for game in games] == games


def test_each_nights_of_fire_has_its_own_costs_and_scores():
    for n in (1, 3, 1):
        game = load_game("budapest", budapest_with(n))
        civilian = next(iter(game.data.civilians))
        position = game.read({"game": "budapest", "boxes": {"fled": {civilian: 1}}})
        assert game.scores(position)["revolutionary"] == n
        assert game.display(position).spaces["var"].facts == (("Ops to Flee", str(n)),)
        assert game.piece(civilian).name == f"Civilian worth {n}"


def test_each_turkestan_has_its_own_reach_and_scores():
    for n in (1, 3, 1):
        game = load_game("turkestan", turkestan_with(n))
        held = ["krasnovodsk", "kazalinsk", "khiva"]
        position = game.read({"game": "turkestan", "russian_places": held})
        assert game.scores(position)["russia"] == n
        assert game.piece("orenburg_infantry").help.startswith(f"It has strength {n} ")
        base = game.data.bases["orenburg"]
        reach = Forces(game.data, position).reach("orenburg", base, 3)
        assert {reach[at] for at in game.board[base].adjacent if at not in game.data.river} == {n}


def test_each_empires_has_its_own_rolls_for_the_colonies():
    for n, owners in ((0, {"vichy"}), (10, {"free_france"})):
        game = load_game("empires", empires_with(n))
        fallen = next(each for each in positions(game) if "france_10" in each.get("taken", ()))
        assert {fallen["holders"][colony] for colony in game.data.world.colonies} == owners


def test_the_local_edition_follows_the_data_folder():
    plain, edition = load_game("budapest"), budapest_with(3)
    assert plain.edition == SHIPPED
    keep_corrections(load_game("budapest", edition))
    assert load_game("budapest") is load_game("budapest", pickle.loads(pickle.dumps(edition)))
    assert load_game("budapest").edition == edition
    assert load_game("budapest", SHIPPED) is plain


def test_a_mistake_in_an_edition_is_named_with_its_place():
    edition = edition_with("budapest", lambda board: board["values"].update(heal_cost=-1))
    with pytest.raises(InputError, match=r"^board\.values\.heal_cost"):
        load_game("budapest", edition)


def test_a_study_is_played_in_its_edition_whatever_the_data_folder_holds():
    game = load_game("budapest", budapest_with(3))
    seats = dict.fromkeys(game.factions, Seat("table"))
    study = Study(game.id, read_scenario(game), seats, edition=game.edition)
    *_, last = positions(game)
    assert play(study, 3).outcome.scores == last["scores"]
    assert play(study._replace(edition=SHIPPED), 3).outcome.scores != last["scores"]
