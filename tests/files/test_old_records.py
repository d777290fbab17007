"""The records in the data folder, as the first release wrote them, are still read."""

import shutil
from pathlib import Path

from sandtable.files.catalogue import load_game
from sandtable.files.game_list import recent_games
from sandtable.files.results import tallies
from sandtable.lessons.lesson import find_lesson
from sandtable.lessons.progress import bookmark_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_version_1_results(data_folder):
    shutil.copy(FIXTURES / "version-1.results.json", data_folder / "results.json")
    [tally] = tallies("gandhi")
    assert (tally.scenario, tally.faction, tally.played) == ("Short scenario", "raj", 1)


def test_version_1_bookmarks(data_folder):
    shutil.copy(FIXTURES / "version-1.lessons.json", data_folder / "lessons.json")
    assert bookmark_of(find_lesson(load_game("gandhi"))).names == {"raj": "Asha"}


def test_the_names_of_games_of_version_1_are_read(data_folder):
    fixtures = Path(__file__).parents[1] / "fixtures"
    (data_folder / "autosaves").mkdir()
    shutil.copy(fixtures / "version-1.sandtable", data_folder / "autosaves" / "old.sandtable")
    shutil.copy(fixtures / "version-1.games.json", data_folder / "games.json")
    assert [(each.name, each.asked) for each in recent_games()] == [("Friday with Asha", "")]
