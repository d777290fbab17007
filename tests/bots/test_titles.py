"""Each game names a turn in its own words."""

import pytest

from sandtable.core.decision import Decision, Option
from sandtable.files.catalogue import load_game

CASES = [
    ("gandhi", "Rally with Persuade", ["turn op:rally Rally", "special sa:persuade Persuade"]),
    ("gandhi", "Pass, after a gift", ["turn give Give Resources", "give 2 2", "turn pass Pass"]),
    ("liberty", "Pass", ["turn pass Pass"]),
    ("budapest", "Raid in Buda", ["turn card:raid Raid", "sector buda Buda"]),
    ("budapest", "Attack in Vár", ["turn attack Attack", "attack var Vár", "pay card:x Heal 2"]),
    ("budapest", "Discard A, B and others", [f"discard card:{x} {x}" for x in "ABC"]),
    (
        "turkestan",
        "March to the river north-west of Hazret-i-Turkestan",
        ["move 1702 Fort", "destination 1803 Hex 1803"],
    ),
    ("turkestan", "Attack Khiva", ["destination 1105 Hex 1105", "target 1106 Khiva"]),
    ("turkestan", "Stay in place", ["move done End movement"]),
    ("turkestan", "Recruit Horse", ["recruit raise:horse Horse · 2 OP"] * 2),
    ("empires", "Free Poles", ["turn option:poland_3 Free Poles (+1 at 80%)", "turn done End"]),
]


@pytest.mark.parametrize(("game_id", "title", "answers"), CASES)
def test_a_turn_is_named(game_id, title, answers):
    game, choices = load_game(game_id), []
    for purpose, name, label in (answer.split(maxsplit=2) for answer in answers):
        option = Option(name, label, space=name * (name in game.board.by_id))
        kind = "turn" if purpose == "turn" else "choice"
        choices.append((Decision("", kind, "", [option], purpose=purpose), option))
    assert game.turn_title(choices) == title


def test_a_turn_of_empires_that_is_taken_up_midway_names_the_option_under_way():
    amount, later = Option("10", "10"), Option("option:britain_10", "Aid China")
    asked = Decision("britain", "number", "", [amount], "option:britain_12", title="Aid Yugoslavia")
    choices = [(asked, amount), (Decision("britain", "turn", "", [later]), later)]
    assert load_game("empires").turn_title(choices) == "Aid Yugoslavia and Aid China"


def test_a_choice_outside_a_turn_is_named_with_what_asked_for_it():
    option = Option("0", "0")
    decision = Decision("british", "number", "", [option], title="Trade")
    assert load_game("liberty").turn_title([(decision, option)]) == "Trade (0)"
