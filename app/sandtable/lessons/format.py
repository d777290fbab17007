"""The shape of a lesson file."""

import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from sandtable.core.errors import InputError
from sandtable.files.validation import Form
from sandtable.lessons.goals import Condition
from sandtable.lessons.script import AnyOrder, Path, Script

VERSION = 1
_WORD = re.compile(r"([^*]+)(?:\*([1-9]\d?))?")

Text = Annotated[str, Field(min_length=1)]


class Unordered(Form):
    any_order: Annotated[list["Moves"], Field(min_length=2)]


Moves = str | Unordered | list[str | Unordered]
"""Option ids with spaces between, where `id*3` is three of them, and groups of those."""


class LessonStep(Form):
    """Something to read or, with one of `moves`, `watch` and `goal`, to play."""

    title: Text
    text: Text
    point: list[str] = Field(default_factory=list)
    armed: str = ""
    """The faction that is asked about its held card just before this step's answers."""
    moves: Moves = ""
    predict: bool = False
    """Whether `moves` are a bot's, which the learner is to work out with nothing pointed at."""
    wrong: dict[str, str] = Field(default_factory=dict)
    """What to say to a tempting wrong answer."""
    watch: Moves = ""
    goal: list[Condition] | None = None
    hint: str = ""
    solution: Moves = ""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.moves) + bool(self.watch) + (self.goal is not None) > 1:
            raise InputError("moves: a step has only one of moves, watch and goal.")
        if not (self.goal is not None) == bool(self.solution) == bool(self.hint):
            raise InputError("goal: a goal, a hint and a solution go together.")
        if self.predict and not self.moves:
            raise InputError("predict: this needs moves, which are the answer.")
        if self.armed and not (self.moves or self.watch):
            raise InputError("armed: this needs moves or watch, to answer about the held card.")
        _ = self.script  # so that a slip in it is reported with its place in the file
        return self

    @cached_property
    def script(self) -> Script:
        moves = self.moves or self.watch or self.solution
        return Script((_path(moves) if moves else (),))


class Start(Form):
    position: dict[str, Any] = Field(default_factory=dict)
    """Changes to the position so far, key by key. A null takes a key away."""
    dice: list[Annotated[int, Field(ge=1, le=10)]] = Field(default_factory=list)


class Chapter(Form):
    title: Text
    start: Start | None = None
    """Lays the table out afresh. Without it, the chapter plays on from the last."""
    steps: Annotated[list[LessonStep], Field(min_length=1)]


class LessonForm(Form):
    version: Annotated[int, Field(ge=1)]
    title: Text
    summary: Text
    minutes: Annotated[int, Field(ge=1)]
    order: int = 0
    group: str = ""
    """Lessons of one group share a row on the start screen, under this heading."""
    faction: str = ""
    """The one faction that the learner plays, if it is not all of them in turn."""
    scenario: str = ""
    seed: int = 0
    start: Start = Field(default_factory=Start)
    play_on: bool = False
    difficulty: str = ""
    chapters: Annotated[list[Chapter], Field(min_length=1)]

    @model_validator(mode="after")
    def _can_be_followed(self) -> Self:
        titles, adrift = set(), False
        for number, chapter in enumerate(self.chapters):
            if chapter.title in titles:
                raise InputError(f"chapters.{number}.title: an earlier chapter has this title.")
            titles.add(chapter.title)
            adrift = adrift and chapter.start is None
            for index, step in enumerate(chapter.steps):
                if adrift and not step.script.finished:
                    raise InputError(
                        f"chapters.{number}.steps.{index}: a goal can end in any position, so "
                        "the next moves need a chapter with its own start."
                    )
                adrift = adrift or step.goal is not None
        return self


def _path(moves: Moves) -> Path:
    if isinstance(moves, Unordered):
        parts: list[Path] = []
        for part in map(_path, moves.any_order):
            # Three of one piece may be mixed in among two of another.
            parts += [part[:1]] * len(part) if len(set(part)) == 1 else [part]
        return (AnyOrder(tuple(parts)),)
    if isinstance(moves, list) and moves:
        return tuple(item for each in moves for item in _path(each))
    words = [_WORD.fullmatch(word) for word in moves.split()] if isinstance(moves, str) else []
    if not words or not all(words):
        raise InputError("moves: write option ids with spaces between, and id*3 for three of one.")
    return tuple(word[1] for word in words if word for _ in range(int(word[2] or 1)))
