"""What the start screen shows of a lesson, read without laying out its tables."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sandtable.core.game import Game
from sandtable.files.reading import located
from sandtable.files.records import read_versioned
from sandtable.files.validation import parse, resolve
from sandtable.lessons.format import VERSION, LessonForm
from sandtable.lessons.lesson import lesson_paths


class Outline(NamedTuple):
    id: str
    path: Path
    form: LessonForm

    @property
    def length(self) -> int:
        """How many pages it has."""
        return sum(len(chapter.steps) for chapter in self.form.chapters)


def list_outlines(game: Game) -> list[Outline]:
    """In the order in which to take them."""
    paths = lesson_paths(game).values()
    found = [_read(game, path, path.lstat().st_mtime_ns) for path in paths]
    return sorted(found, key=lambda each: each.form.order)


def first_taught(game: Game) -> str:
    """The faction of the first lesson that is for one faction, if there is such a lesson."""
    return next((each.form.faction for each in list_outlines(game) if each.form.faction), "")


@lru_cache(maxsize=64)
def _read(game: Game, path: Path, _changed: int) -> Outline:
    """A file is read again only once it has changed."""
    with located(path):
        form = parse(LessonForm, read_versioned(path, VERSION))
        if form.faction:
            form.faction = resolve(form.faction, game.factions, "faction", "faction")
    return Outline(path.stem, path, form)
