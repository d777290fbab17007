"""A game's rules reference, cut into the sections that rule numbers point to."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.changes import Change, changes, reworded
from sandtable.files.reading import located, read_text

_HEADING = re.compile(r"^(#+) +(?:(\d+(?:\.\d+)*)\.? +)?(.+?) *(\[[PSDH]\])? *$", re.MULTILINE)


class Section(NamedTuple):
    number: str
    """`3.2.1`, or empty under a heading that has none."""
    title: str
    text: str
    """Markdown, up to the next heading of any level."""
    tag: str = ""
    """The source tag that ends its heading, or else the heading that it is under."""


def read_reference(game: Game) -> list[Section]:
    path = game.resources / "rules.md"
    if not path.exists():
        raise InputError(f"{game.title} has no rules reference.")
    with located(path):
        sections = split_sections(reworded(game, read_text(path)))
    return _with_corrections(sections, changes(game)) if game.edition.corrections else sections


def _with_corrections(sections: list[Section], made: Sequence[Change]) -> list[Section]:
    """All of them come first, and each is given again under its own rule."""
    for change in made:
        if change.fact and (section := section_for(sections, change.fact.rule)):
            text = f"{section.text}\n\n**Your correction.** {_literal(change)}."
            sections[sections.index(section)] = section._replace(text=text)
    lead = "This game is played with these corrections. They outrank anything else in the rules."
    text = "\n".join([lead, "", *(f"- {_literal(change)}." for change in made)])
    return [sections[0], Section("", "Your corrections", text), *sections[1:]]


def _literal(change: Change) -> str:
    """An owner may have typed some of its words, and those are not Markdown."""
    return re.sub(r"[\\`*_{}\[\]<>#|!&~]", r"\\\g<0>", " ".join(str(change).split()))


def split_sections(markdown: str) -> list[Section]:
    _, *parts = _HEADING.split(markdown)
    sections, tags = [], dict[int, str]()
    for first in range(0, len(parts), 5):
        hashes, number, title, tag, text = parts[first : first + 5]
        tags = {level: above for level, above in tags.items() if level < len(hashes)}
        tag = tags[len(hashes)] = tag or tags.get(max(tags, default=0), "")
        sections.append(Section(number or "", title, text.strip(), tag))
    return sections


def section_for(sections: Sequence[Section], rule_number: str) -> Section | None:
    """The section with this number, or else the nearest one that encloses it."""
    by_number = {section.number: section for section in reversed(sections)}
    while rule_number:
        if rule_number in by_number:
            return by_number[rule_number]
        rule_number = rule_number.rpartition(".")[0]
    return None
