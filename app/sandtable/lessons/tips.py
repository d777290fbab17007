"""Tips for a first game: each is shown once, when its rule first comes into play."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.reading import located
from sandtable.files.records import read_versioned
from sandtable.files.reference import read_reference
from sandtable.files.validation import Form, parse

VERSION = 1
LONGEST = 200
"""The most letters in a tip, which is what fits beside the log."""


class Tip(Form):
    rules: Annotated[list[str], Field(min_length=1)]
    """A prompt or a line of the log that cites one of these brings the tip up."""
    title: Annotated[str, Field(min_length=1, max_length=30)]
    text: Annotated[str, Field(min_length=1, max_length=LONGEST)]

    @property
    def id(self) -> str:
        return self.rules[0]


class _Tips(Form):
    version: Annotated[int, Field(ge=1)]
    tips: list[Tip]


def read_tips(game: Game) -> list[Tip]:
    """Where several are due at once, the earlier in the file comes first."""
    if not (path := game.resources / "tips.json").exists():
        return []
    known = {section.number for section in read_reference(game)}
    with located(path):
        tips = parse(_Tips, read_versioned(path, VERSION)).tips
        for number, tip in enumerate(tips):
            if unknown := [rule for rule in tip.rules if rule not in known]:
                raise InputError(f"tips.{number}.rules: there is no rule {unknown[0][:20]!r}.")
    return tips


def first_due(tips: list[Tip], cited: Collection[str], seen: Collection[str]) -> Tip | None:
    fresh = (tip for tip in tips if tip.id not in seen)
    return next((tip for tip in fresh if any(rule in cited for rule in tip.rules)), None)
