"""A game's lessons: finding them, checking them against the game, and laying their tables out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.files.catalogue import as_shipped
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.records import read_versioned
from sandtable.files.scenarios import scenario_paths
from sandtable.files.validation import parse, resolve
from sandtable.lessons.format import VERSION, Chapter, LessonForm, LessonStep, Start

DEFAULT = "tutorial"
CARDS = ("current", "next")
PANELS = ("factions", "notices", "eligibility", "prompt")


class PageState(Enum):
    PLAYING = "playing"
    DONE = "done"
    """There is nothing, or nothing more, to play on this page."""
    MISSED = "missed"
    """The turn has ended short of its goal."""


class Highlight(NamedTuple):
    """Something to point at: a space, faction, track, box, card, panel or button."""

    kind: str
    id: str


class StartingTable(NamedTuple):
    position: Position
    chance: Chance


class Page(NamedTuple):
    """A step in its place in the lesson."""

    step: LessonStep
    chapter: Chapter
    number: int
    """Its place in the chapter, from 0."""
    targets: tuple[Highlight, ...]
    layout: StartingTable | None
    """The table that it begins with, unless it plays on from the page before."""


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    path: Path
    game: Game
    form: LessonForm
    pages: tuple[Page, ...]

    def chapter_starts(self) -> dict[str, int]:
        """The index of each chapter's first page, by its title."""
        return {page.chapter.title: n for n, page in enumerate(self.pages) if not page.number}


def lesson_paths(game: Game) -> dict[str, Path]:
    return {path.stem: path for path in sorted((game.resources / "lessons").glob("*.json"))}


def find_lesson(game: Game, name: str = DEFAULT) -> Lesson:
    """`name` is an id or, if it ends in .json, a path."""
    if name.lower().endswith(".json"):
        return read_lesson(game, Path(name))
    if not (paths := lesson_paths(game)):
        raise InputError(f"{game.title} has no lessons.")
    return read_lesson(game, paths[resolve(name, paths, name[:40], "lesson")])


def read_lesson(game: Game, path: Path) -> Lesson:
    """A lesson is written for the shipped data, so it takes no corrections."""
    game = as_shipped(game)
    with located(path):
        form = parse(LessonForm, read_versioned(path, VERSION))
        if form.faction:
            form.faction = resolve(form.faction, game.factions, "faction", "faction")
        if form.difficulty:
            levels = [level.id for level in game.about.difficulties]
            form.difficulty = resolve(form.difficulty, levels, "difficulty", "level")
        return Lesson(path.stem, path, game, form, tuple(_pages(game, form)))


def _pages(game: Game, form: LessonForm) -> list[Page]:
    base: dict[str, Any] = {"game": game.id}
    if form.scenario:
        paths = scenario_paths(game)
        path = paths[resolve(form.scenario, paths, "scenario", "scenario")]
        base = parse_object(read_text(path))
    base = _patched(base, form.start.position)
    pages: list[Page] = []
    known: dict[str, Collection[str]] = {}
    for count, chapter in enumerate(form.chapters):
        layout = None
        if chapter.start or not count:
            start = chapter.start or Start()
            with located(f"chapters.{count}.start" if chapter.start else "start"):
                position = game.set_up(game.read(_patched(base, start.position)), form.seed)
            layout = StartingTable(
                position, Chance(form.seed, tuple(start.dice or form.start.dice))
            )
            known = known or _things(game, position)
        for number, step in enumerate(chapter.steps):
            where = f"chapters.{count}.steps.{number}"
            if step.armed:
                step.armed = resolve(step.armed, game.factions, f"{where}.armed", "faction")
            targets = tuple(_target(word, known, f"{where}.point") for word in step.point)
            pages.append(Page(step, chapter, number, targets, None if number else layout))
    return pages


def _patched(old: object, changes: Mapping[str, Any]) -> dict[str, Any]:
    """A JSON merge patch (RFC 7386)."""
    new = dict(old) if isinstance(old, Mapping) else {}
    for key, value in changes.items():
        if value is None:
            new.pop(key, None)
        else:
            new[key] = _patched(new.get(key), value) if isinstance(value, Mapping) else value
    return new


def _things(game: Game, position: Position) -> dict[str, Collection[str]]:
    display = game.display(game.view(position, None))
    return {
        "space": game.board.by_id,
        "faction": game.factions,
        "track": [track.id for track in display.tracks],
        "box": [box.id for box in display.boxes],
        "card": CARDS,
        "panel": PANELS,
    }


def _target(word: str, known: Mapping[str, Collection[str]], where: str) -> Highlight:
    kind, name = word.split(":", 1) if ":" in word else ("space", word)
    kind = resolve(kind, [*known, "button"], where, "thing to point at")
    return Highlight(kind, name if kind == "button" else resolve(name, known[kind], where, kind))
