"""A turn as a list of answers, which can be changed in one place and still be followed."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtable.core.decision import Decision

QuestionKey = tuple[str, str, str]
"""What is asking, what for, and in which space."""


class ScriptEntry(NamedTuple):
    question: QuestionKey
    option: str


Script = tuple[ScriptEntry, ...]


def question_of(decision: Decision) -> QuestionKey:
    return decision.source, decision.purpose, decision.place


class ScriptFollower:
    """Uses each entry once, when its question comes up and it is legal."""

    def __init__(self, script: Sequence[ScriptEntry]) -> None:
        self._left: dict[QuestionKey, list[str]] = {}
        for question, option in script:
            self._left.setdefault(question, []).append(option)

    def answer(self, decision: Decision) -> str | None:
        entries = self._left.get(question_of(decision), [])
        for index, option in enumerate(entries):
            if decision.option(option):
                return entries.pop(index)
        return None
