"""A game's reading matter: history, strategy, a glossary, and how to say its names.

docs/content.md describes the files. Every one of them is optional.
"""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.reference import Section, read_reference, split_sections
from sandtable.files.validation import Form, parse

_FIRST = ("history", "strategy")
LINK = re.compile(r"\]\((card|space|rule|page|position|art):([^)\n]*)\)")
_ROW = re.compile(r"^\| *([^|\n]+?) *\| *([^|\n]+?) *\|", re.MULTILINE)


class Article(NamedTuple):
    title: str
    text: str
    """Markdown."""
    major: bool
    """Whether it opens a file, and so heads the articles after it."""


class Term(NamedTuple):
    name: str
    meaning: str
    spoken: bool = False
    """Whether `meaning` says how the name is pronounced."""


class Book(Form):
    title: str
    author: str
    note: str = ""


class _Reading(Form):
    note: str = ""
    books: list[Book]


class _Names(Form):
    note: str = ""
    names: dict[str, str]


def read_articles(game: Game) -> list[Article]:
    """History first, then strategy, then the other files by name, then further reading."""
    paths = sorted(_folder(game).glob("*.md"), key=lambda p: ([*_FIRST, p.stem].index(p.stem), p))
    texts = {}
    for path in paths:
        with located(path):
            texts[path] = read_text(path)
    articles = [
        Article(section.title, section.text, not number)
        for text in texts.values()
        for number, section in enumerate(_sections(text))
    ]
    guide = _sections(game.bot_guide()) if game.bot_guide() else []
    articles += [Article(each.title, each.text, not n) for n, each in enumerate(guide)]
    articles += _further_reading(game)
    known = _link_targets(game, articles) if texts else {}
    for path, text in texts.items():
        _check_links(path, text, known)
    return articles


def position_path(game: Game, name: str) -> Path:
    return _folder(game) / "positions" / f"{name}.json"


class Vocabulary:
    """The game's terms and names, and where they stand in a text."""

    def __init__(self, terms: list[Term], about_names: str = "") -> None:
        self.terms, self.about_names = terms, about_names
        self._by_name = {term.name: term for term in terms}
        longest_first = "|".join(map(re.escape, sorted(self._by_name, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w-])({longest_first})(?:s|es)?(?![\w-])")

    def found_in(self, text: str) -> list[tuple[range, Term]]:
        matches = self._pattern.finditer(text) if self.terms else ()
        return [(range(*match.span()), self._by_name[match[1]]) for match in matches]


@lru_cache(maxsize=8)
def vocabulary(game: Game) -> Vocabulary:
    """The glossary is the table under that heading in the rules reference."""
    sections = read_reference(game) if (game.resources / "rules.md").exists() else []
    tables = (each.text for each in sections if each.title.casefold() == "glossary")
    rows = [row for table in tables for row in _ROW.findall(table)[2:]]
    terms = [Term(name, meaning) for names, meaning in rows for name in names.split(", ")]
    if not (path := _folder(game) / "names.json").exists():
        return Vocabulary(terms)
    with located(path):
        form = parse(_Names, parse_object(read_text(path)))
    terms += [Term(name, sound, spoken=True) for name, sound in form.names.items()]
    return Vocabulary(terms, form.note)


def _folder(game: Game) -> Path:
    return game.resources / "library"


def _sections(text: str) -> list[Section]:
    """Unlike the rules, these have no numbers, so a year may begin a title."""
    return [s._replace(title=f"{s.number} {s.title}".strip()) for s in split_sections(text)]


def _further_reading(game: Game) -> list[Article]:
    if not (path := game.resources / "reading.json").exists():
        return []
    with located(path):
        reading = parse(_Reading, parse_object(read_text(path)))
    books = (f"- *{book.title}*, by {book.author}. {book.note}".strip() for book in reading.books)
    return [Article("Further reading", "\n".join([reading.note, "", *books]), major=True)]


def _link_targets(game: Game, articles: list[Article]) -> dict[str, Collection[str]]:
    art = game.resources / "art"
    rules = read_reference(game) if (game.resources / "rules.md").exists() else []
    return {
        "card": {card.key for card in game.cards()},
        "space": game.board.by_id,
        "rule": {section.number for section in rules},
        "page": {article.title for article in articles},
        "position": {path.stem for path in position_path(game, "").parent.glob("*.json")},
        "art": {path.relative_to(art).with_suffix("").as_posix() for path in art.rglob("*.svg")},
    }


def _check_links(path: Path, text: str, known: Mapping[str, Collection[str]]) -> None:
    for link in LINK.finditer(text):
        if link[2] not in known[link[1]]:
            line = text.count("\n", 0, link.start()) + 1
            raise InputError(f"{path}: line {line}: there is no {link[1]} {link[2][:40]!r}.")
