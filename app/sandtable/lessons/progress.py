"""How far the user has got in each lesson."""

from pathlib import Path

from pydantic import BaseModel, NonNegativeInt

from sandtable.core.game import Game
from sandtable.files.locations import data_folder
from sandtable.files.records import read_record, write_record
from sandtable.lessons.lesson import Lesson
from sandtable.lessons.outline import Outline
from sandtable.lessons.run import LessonRun

VERSION = 1


class Bookmark(BaseModel):
    """It names its chapter, so that it stays put when steps are added to another."""

    chapter: str = ""
    step: NonNegativeInt = 0
    finished: bool = False
    """Whether the last page has ever been reached."""
    names: dict[str, str] = {}

    def page_in(self, lesson: Lesson | Outline) -> int:
        """The page to open. A lesson that was left on its last page begins again."""
        pages = [chapter.title for chapter in lesson.form.chapters for _ in chapter.steps]
        ours = [n for n, title in enumerate(pages) if title == self.chapter]
        index = ours[min(self.step, len(ours) - 1)] if ours else 0
        return 0 if index == len(pages) - 1 else index


class _Bookmarks(BaseModel):
    version: int = VERSION
    lessons: dict[str, Bookmark] = {}


def bookmark_of(lesson: Lesson) -> Bookmark:
    return _read().lessons.get(_key(lesson), Bookmark())


def bookmarks_in(game: Game) -> dict[str, Bookmark]:
    """By lesson id, for the lessons that have been begun."""
    keys = ((key.partition("/"), mark) for key, mark in _read().lessons.items())
    return {name: mark for (owner, _, name), mark in keys if owner == game.id}


def remember(run: LessonRun) -> None:
    record, key = _read(), _key(run.lesson)
    old = record.lessons.get(key, Bookmark())
    record.lessons[key] = Bookmark(
        chapter=run.page.chapter.title,
        step=run.page.number,
        finished=old.finished or run.last,
        names=run.names,
    )
    if record.lessons[key] != old:
        write_record(_path(), record)


def _key(lesson: Lesson) -> str:
    return f"{lesson.game.id}/{lesson.id}"


def _path() -> Path:
    return data_folder() / "lessons.json"


def _read() -> _Bookmarks:
    return read_record(_path(), _Bookmarks, VERSION)
