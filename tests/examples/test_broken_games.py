"""A broken game from another package is reported in a sentence, and stops no other."""

import json

import pytest
from PySide6.QtWidgets import QLabel

from sandtable.files import catalogue
from sandtable.ui.basics import preferences
from tests.examples.program import sandtable

OURS = ["budapest", "empires", "gandhi", "liberty", "turkestan"]
HEIR = "from levant import Levant\nclass Game(Levant):\n    "


@pytest.mark.parametrize(
    ("package", "source", "cause"),
    [
        ("lacking", "import no_such_module", "ModuleNotFoundError: No module named"),
        ("leaving", "raise SystemExit('goodbye')", "SystemExit: goodbye."),
        ("stranger", "class Game: pass", "it is not a subclass of sandtable.kit.SimpleGame."),
        ("misnamed", HEIR + "id = 'other'", "its id is 'other', which is not the name"),
        ("unpacked", HEIR + "id = 'wreck'", "standard.json: "),
    ],
)
def test_it_is_left_out_with_the_cause(install, package, source, cause):
    install(package, {"wreck": f"{package}:Game"}, source)
    assert catalogue.game_ids() == OURS
    [sentence] = catalogue.left_out()
    assert sentence.startswith(f"The game wreck ({package}:Game) is left out: {cause}")


def test_it_cannot_take_the_place_of_one_of_ours(install):
    install("usurper", {"gandhi": "levant:Levant"})
    assert catalogue.load_game("gandhi").title == "Gandhi"
    assert catalogue.left_out() == (
        "The game gandhi (levant:Levant) is left out: another game has that id.",
    )


def test_the_command_line_says_so_and_lists_the_others(install):
    install("sunk", {"wreck": "sunk:Game"}, "raise OSError('no hull')")
    done = sandtable("games", "--json")
    assert [game["id"] for game in json.loads(done.stdout)] == OURS
    assert done.stderr == "The game wreck (sunk:Game) is left out: OSError: no hull.\n"


def test_the_start_screen_says_so_and_opens_at_another(install, player):
    install("sunk", {"wreck": "sunk:Game"}, "raise OSError('no hull')")
    preferences.remember(game="wreck")
    player.window.show_start()
    start = player.window.start
    assert sorted(start.games.buttons) == OURS
    assert catalogue.left_out()[0] in [label.text() for label in start.findChildren(QLabel)]
