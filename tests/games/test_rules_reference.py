"""Each COIN game's rules reference has a section for each rule that the game cites."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from sandtable import coin
from sandtable.files.catalogue import load_game
from sandtable.files.reference import read_reference

pytestmark = pytest.mark.parametrize("game_id", ["gandhi", "liberty"])


def numbers_in(game_id):
    return [section.number for section in read_reference(load_game(game_id)) if section.number]


def test_every_rule_number_in_the_code_has_its_own_section(game_id):
    packages = (coin, import_module(f"sandtable.games.{game_id}"))
    files = [path for package in packages for path in Path(*package.__path__).rglob("*.py")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in files)
    cited = {*re.findall(r'"(\d(?:\.\d+)+)"', code), *re.findall(r'rule="(\d)"', code)}
    assert {"3.2.1", "6"} <= cited
    assert cited - set(numbers_in(game_id)) == set()


def test_sections_are_numbered_once_and_refer_only_to_each_other(game_id):
    text = "\n".join(section.text for section in read_reference(load_game(game_id)))
    numbers = numbers_in(game_id)
    assert len(set(numbers)) == len(numbers)
    assert set(re.findall(r"\b\d(?:\.\d+)+\b", text)) - set(numbers) == set()


def test_each_numbered_section_says_where_it_comes_from_and_shows_no_id(game_id):
    for section in read_reference(load_game(game_id)):
        assert not section.number or re.search(r"\[[PSDH]\]", section.text), section.number
        assert not re.search(r"[a-z]_[a-z]|`|\.json|\.md", section.text), section.title
