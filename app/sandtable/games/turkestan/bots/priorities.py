"""A list of priorities that a bot follows, and that a player can read."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

Facts = TypeVar("Facts")
Answer = TypeVar("Answer")


class Priority(NamedTuple, Generic[Facts, Answer]):
    words: str
    answer: Callable[[Facts], Answer | None]
    """It gives None where this priority does not apply."""


def first_of(priorities: Sequence[Priority[Facts, Answer]], facts: Facts) -> Answer | None:
    return next(filter(None, (each.answer(facts) for each in priorities)), None)
