"""A turn as a list of wishes, which can be changed in one place and still be followed."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtable.core.decision import Decision

Question = tuple[str, str, str]
"""What is asking, what for, and in which space."""


class Wish(NamedTuple):
    question: Question
    option: str


Script = tuple[Wish, ...]


def question_of(decision: Decision) -> Question:
    return decision.source, decision.purpose, decision.place


class Follower:
    """Grants each wish once, when its question comes up and it is legal."""

    def __init__(self, script: Sequence[Wish]) -> None:
        self._left: dict[Question, list[str]] = {}
        for question, option in script:
            self._left.setdefault(question, []).append(option)

    def answer(self, decision: Decision) -> str | None:
        wishes = self._left.get(question_of(decision), [])
        for index, option in enumerate(wishes):
            if decision.option(option):
                return wishes.pop(index)
        return None
