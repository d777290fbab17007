"""The rules reference has a section for each rule that the game cites."""

import re
from pathlib import Path

from sandtable import coin
from sandtable.files.reference import read_reference
from sandtable.games import gandhi
from tests.support.gandhi import GAME

SECTIONS = read_reference(GAME)
NUMBERS = [section.number for section in read_reference(GAME) if section.number]


def test_every_rule_number_in_the_code_has_its_own_section():
    files = [path for package in (coin, gandhi) for path in Path(*package.__path__).rglob("*.py")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in files)
    cited = {*re.findall(r'"(\d(?:\.\d+)+)"', code), *re.findall(r'rule="(\d)"', code)}
    assert {"3.2.1", "6"} <= cited <= set(NUMBERS)


def test_sections_are_numbered_once_and_refer_only_to_each_other():
    text = "\n".join(section.text for section in SECTIONS)
    assert len(set(NUMBERS)) == len(NUMBERS)
    assert set(re.findall(r"\b\d(?:\.\d+)+\b", text)) <= set(NUMBERS)


def test_each_numbered_section_says_where_it_comes_from_and_shows_no_id():
    for section in SECTIONS:
        assert not section.number or re.search(r"\[[PSDH]\]", section.text), section.number
        assert not re.search(r"[a-z]_[a-z]|`|\.json|\.md", section.text), section.title
