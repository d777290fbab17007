"""An owner's corrections."""

import json
import subprocess
import sys

from sandtable.files.corrections import corrections_folder
from sandtable.files.matches import new_match
from tests.support.gandhi import GAME


def correct(shipped, change):
    data = json.loads(shipped.read_text(encoding="utf-8"))
    change(data)
    folder = corrections_folder("gandhi")
    folder.mkdir(parents=True)
    (folder / shipped.name).write_text(json.dumps(data), encoding="utf-8-sig")


def check_main_scenario():
    command = [sys.executable, "-m", "sandtable", "check", str(GAME.scenarios / "main.json")]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_corrected_set_up_replaces_the_shipped_one():
    correct(GAME.scenarios / "short.json", lambda data: data["tracks"].update(unity=5))
    assert new_match(GAME, "short", 1).position.tracks["unity"] == 5


def test_a_corrected_population_changes_the_score():
    """Delhi has Passive Support and Raj Control, so one more Population is two more points."""
    correct(GAME.resources / "board.json", lambda data: data["spaces"][0].update(population=2))
    assert json.loads(check_main_scenario().stdout)["scores"]["raj"] == 24 + 2


def test_a_slip_in_a_corrected_board_is_named_with_its_file():
    correct(
        GAME.resources / "board.json", lambda data: data["spaces"][0]["adjacent"].append("punjub")
    )
    result = check_main_scenario()
    assert result.returncode == 2
    assert "board.json" in result.stderr
    assert "did you mean punjab?" in result.stderr
