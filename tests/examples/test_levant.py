"""A game from another package gets the command line, the window, undo, saves and the search bot."""

import json
from random import Random

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from sandtable.core.commands import Move
from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.files.matches import new_match
from sandtable.ui.window.exports import export_board
from tests.examples.program import sandtable

GALLEY = "venetian_galley"


def test_it_is_listed(levant):
    games = {game["id"]: game for game in json.loads(sandtable("games", "--json").stdout)}
    assert games["levant"]["factions"] == ["venice", "genoa"]
    assert games["levant"]["scenarios"] == ["standard"]
    assert "gandhi" in games


def test_it_starts_from_the_start_screen(levant, player):
    player.window.show_start()
    QApplication.processEvents()
    player.click(player.window.start.games.buttons["levant"])
    QApplication.processEvents()
    player.click(player.window.start.form.start)
    assert player.match.game is levant


def test_clicks_play_a_turn_and_undo_takes_it_back(levant, player):
    player.sit(new_match(levant, seed=1, interactive=True))
    before = player.match.position.copy()
    player.click_piece("venice", GALLEY)
    player.click_space("messina")
    player.press("done")
    assert player.count("messina", GALLEY) == 1
    assert levant.scores(player.match.position)["venice"] == 2
    for _ in range(3):
        player.click(next(tool for tool in player.table.prompt.tools if tool.text() == "Undo"))
    assert player.match.position == before


def test_a_drag_sails_as_many_galleys_as_the_wind_allows(levant, player):
    player.sit(new_match(levant, seed=1, interactive=True))
    wind = player.match.position.tracks["wind"]
    player.drag("venice", GALLEY, "ragusa")
    assert player.count("ragusa", GALLEY) == wind


def test_a_whole_game_is_played_by_mouse(levant, player):
    player.sit(new_match(levant, seed=2, interactive=True))
    random = Random(2)
    while not player.match.over:
        player.give(random.choice(player.decision.options))
    winners, scores = player.match.result
    assert winners == (max(scores, key=scores.get),)
    assert player.table.centre.ending.headline == f"Victory: {winners[0].title()}"


def test_a_save_opens_in_mid_voyage(levant, player, tmp_path):
    player.sit(match := new_match(levant, seed=1, interactive=True))
    player.click_piece("venice", GALLEY)
    player.click_space("messina")
    player.click_piece("messina", GALLEY)
    player.window.saving.save_to(tmp_path / "game.sandtable")
    player.window.open(tmp_path / "game.sandtable")
    assert player.match is not match
    assert (player.match.position, player.match.log()) == (match.position, match.log())
    assert player.decision.prompt == "Where does the galley sail from Messina?"


@pytest.mark.parametrize(("item", "lack"), [("cards", "cards"), ("aids", "player aids")])
def test_help_says_what_it_lacks(levant, player, monkeypatch, item, lack):
    player.sit(new_match(levant, seed=1, interactive=True))
    said = []
    monkeypatch.setattr(player.window, "warn", said.append)
    getattr(player.window.menus, item).trigger()
    assert said == [f"Levant has no {lack}."]


def test_its_board_is_exported(levant, player, tmp_path):
    player.sit(new_match(levant, seed=1, interactive=True))
    export_board(player.controller, tmp_path / "board.png")
    assert not QImage(str(tmp_path / "board.png")).isNull()


def test_a_tie_in_a_port_pays_nobody(levant):
    match = new_match(levant, seed=1, seats={"genoa": Seat("random")})
    moves = [
        Move("venice", "acre", GALLEY, GALLEY, 1),
        Move("venice", "candia", GALLEY, GALLEY, 1),
        Move("genoa", "acre", "genoese_galley", "genoese_galley", 1),
    ]
    match.edit(moves, "Set up.")
    match.choose("done")
    assert levant.scores(match.position)["venice"] == 2


def test_every_position_is_read_as_it_was_written(levant):
    match, random = new_match(levant, seed=3), Random(3)
    while not match.over:
        match.choose(random.choice(match.decision.options).id)
        assert levant.read(json.loads(json.dumps(levant.write(match.position)))) == match.position


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ({"spaces": {"acer": {}}}, "spaces.acer: no such space; did you mean acre?"),
        ({"spaces": {"acre": {"cog": 1}}}, "spaces.acre.cog: no such piece."),
        ({"tracks": {"round": 7}}, "tracks.round: this should be from 1 to 6."),
        ({"turn": "pisa"}, "turn: no such faction as 'pisa'."),
        ({"game": "gandhi"}, "game: this is not a position of Levant."),
    ],
)
def test_a_mistake_in_a_position_is_named(levant, data, sentence):
    with pytest.raises(InputError) as refusal:
        levant.read({"game": "levant"} | data)
    assert str(refusal.value) == sentence


@pytest.mark.parametrize("faction", ["venice", "genoa"])
def test_the_search_bot_beats_the_random_one(levant, faction):
    study = ("simulate", "levant", "--seat", f"{faction}=search", "--budget", "20", "--games", "10")
    outcomes = [json.loads(line) for line in sandtable(*study, "--json").stdout.splitlines()]
    assert sum(outcome["winners"] == [faction] for outcome in outcomes) >= 9
