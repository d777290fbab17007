"""Goals: conditions on a position in the file format, and on the options that were used."""

from collections.abc import Collection, Mapping
from typing import Any, Self

from pydantic import model_validator

from sandtable.core.errors import InputError
from sandtable.files.validation import Form


class Condition(Form):
    text: str
    used: str = ""
    """An option that must have been chosen."""
    path: str = ""
    """Keys into the position, with dots between: `spaces.delhi.control`."""
    at_least: int | None = None
    at_most: int | None = None
    equals: int | str | None = None

    @model_validator(mode="after")
    def _tests_one_thing(self) -> Self:
        compares = bool(self.model_fields_set & {"at_least", "at_most", "equals"})
        if bool(self.used) == bool(self.path) or bool(self.path) != compares:
            raise InputError("path: give `used`, or a `path` with at_least, at_most or equals.")
        return self

    def holds(self, position: Mapping[str, Any], used: Collection[str]) -> bool:
        if self.used:
            return self.used in used
        value = self.value_in(position)
        if "equals" in self.model_fields_set and (value or None) != (self.equals or None):
            return False
        if self.at_least is None and self.at_most is None:
            return True
        number = value or 0  # the format leaves zeros out
        if not isinstance(number, int):
            raise InputError(f"goal: {self.path} is not a number.")
        return (self.at_least is None or number >= self.at_least) and (
            self.at_most is None or number <= self.at_most
        )

    def value_in(self, position: Mapping[str, Any]) -> object:
        """What the path leads to, or None. A list, such as a hand of cards, gives its length."""
        value: object = position
        for key in self.path.split("."):
            value = value.get(key) if isinstance(value, Mapping) else None
        return len(value) if isinstance(value, list) else value
