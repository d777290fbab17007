"""A game's rules reference, cut into the sections that rule numbers point to."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtable.core.game import Game
from sandtable.files.reading import located, read_text

_HEADING = re.compile(r"^#+ +(?:(\d+(?:\.\d+)*)\.? +)?(.+?) *$", re.MULTILINE)


class Section(NamedTuple):
    number: str
    """`3.2.1`, or empty under a heading that has none."""
    title: str
    text: str
    """Markdown, up to the next heading of any level."""


def read_reference(game: Game) -> list[Section]:
    path = game.resources / "rules.md"
    with located(path):
        return split_sections(read_text(path))


def split_sections(markdown: str) -> list[Section]:
    _, *parts = _HEADING.split(markdown)
    return [
        Section(number or "", title, text.strip())
        for number, title, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]


def section_for(sections: Sequence[Section], rule_number: str) -> Section | None:
    """The section with this number, or else the nearest one that encloses it."""
    by_number = {section.number: section for section in reversed(sections)}
    while rule_number:
        if rule_number in by_number:
            return by_number[rule_number]
        rule_number = rule_number.rpartition(".")[0]
    return None
