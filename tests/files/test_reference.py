import pytest

from sandtable.files.catalogue import load_game
from sandtable.files.reference import Section, read_reference, section_for, split_sections

SECTIONS = split_sections(
    "# Rules\n\nAll of them.\n\n## 3 Operations\nPay first.\n### 3.2.1 Deploy\n\nPlace.\n\nPay.\n"
)


def test_each_heading_starts_a_section():
    assert [
        Section("", "Rules", "All of them."),
        Section("3", "Operations", "Pay first."),
        Section("3.2.1", "Deploy", "Place.\n\nPay."),
    ] == SECTIONS


@pytest.mark.parametrize(
    ("rule", "title"),
    [
        ("3.2.1", "Deploy"),
        ("3.2.1.4", "Deploy"),
        ("3.2.10", "Operations"),
        ("30", None),
        ("", None),
    ],
)
def test_a_rule_number_finds_its_section_or_the_one_around_it(rule, title):
    section = section_for(SECTIONS, rule)
    assert (section and section.title) == title


def test_a_game_ships_its_reference():
    assert section_for(read_reference(load_game("gandhi")), "3.2.1").text


def test_a_headings_tag_leaves_its_title_and_covers_the_sections_under_it() -> None:
    found = split_sections("# Rules\n## 5.0 Control [H]\n### 5.1 Ports\n## 6.0 The turn\n")
    assert [(s.title, s.tag) for s in found[1:]] == [
        ("Control", "[H]"),
        ("Ports", "[H]"),
        ("The turn", ""),
    ]
