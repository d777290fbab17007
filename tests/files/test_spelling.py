"""Words in another letter case, and numbers in quotes."""

import json

import pytest

from sandtable.core.errors import InputError
from sandtable.files.catalogue import load_game
from sandtable.files.save_format import EntryRecord
from sandtable.files.validation import parse

MOVE = {"do": "move", "kind": "troop", "n": 1, "from": "delhi", "to": "bihar"}


def beat(do="move", by="person", style="action"):
    line = {"text": "Moved.", "style": style}
    return {"option": "delhi", "by": by, "commands": [MOVE | {"do": do}], "log": [line]}


def test_the_words_of_a_save_are_read_in_any_case():
    assert parse(EntryRecord, beat("MOVE", "Person", "Action")) == parse(EntryRecord, beat())


@pytest.mark.parametrize("word", ["mvoe", 7, None, ["move"]])
def test_an_unknown_command_is_refused_in_a_sentence(word):
    with pytest.raises(InputError, match=r"^commands\.0\.do: no such command"):
        parse(EntryRecord, beat(word))


def test_the_number_of_revolutionary_seats_may_be_in_quotes():
    game = load_game("budapest")
    data = json.loads((game.scenarios / "standard.json").read_text("utf-8"))
    assert game.read(data | {"revolutionary_seats": "1"}) == game.read(data)
    with pytest.raises(InputError, match="revolutionary_seats"):
        game.read(data | {"revolutionary_seats": 3})
