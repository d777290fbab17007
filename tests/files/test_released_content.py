"""The scenario, lesson, aid and weights files of the first release still work."""

import json
import shutil
from pathlib import Path

import pytest

from sandtable.bots.judge import Judge
from sandtable.bots.roster import make_bot
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.weights import read_weights
from sandtable.lessons.aids import read_aids
from sandtable.lessons.lesson import find_lesson
from sandtable.lessons.run import play_through

FOLDER = Path(__file__).parents[1] / "fixtures" / "content-version-1"


@pytest.mark.parametrize("name", ["gandhi", "empires"])
def test_a_scenario_plays_to_its_end(name):
    game, path = load_game(name), FOLDER / f"{name}-scenario.json"
    match, bot = new_match(game, str(path), 1), make_bot(game, "random")
    written = json.loads(path.read_text(encoding="utf-8"))
    assert written["tracks"].items() <= game.write(match.start)["tracks"].items()
    while not match.over:
        match.play_bot(bot)
    assert match.result.scores.keys() == set(game.factions)


def test_a_lesson_plays_through_under_a_name_in_capitals(tmp_path):
    path = shutil.copy(FOLDER / "lesson.json", tmp_path / "MINE.JSON")
    lesson = find_lesson(load_game("gandhi"), str(path))
    match = play_through(lesson)
    assert (
        match.game.scores(match.position)["congress"] > match.game.scores(match.start)["congress"]
    )


def test_aids_and_weights_are_read(monkeypatch):
    game = load_game("turkestan")
    start = new_match(game, seed=1).position
    monkeypatch.setattr(game, "resources", FOLDER)
    written = json.loads((FOLDER / "aids.json").read_text(encoding="utf-8"))
    assert read_aids(game)["russia"].plan == written["factions"]["russia"]["plan"]
    weights = read_weights(game)
    assert weights.calibration is None
    assert 0.2 < Judge(game, weights).chances(start)["russia"] < 0.8
