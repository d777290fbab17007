"""Checking what a user wrote, and naming a mistake by its place and the nearest valid word."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from sandtable.core.board import Board
from sandtable.core.errors import InputError

Count = Annotated[int, Field(ge=0, le=1_000_000)]
MAX_NAME = 80
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
_ID = re.compile(r"[a-z0-9_]{1,40}")
_LONGEST_WORD = 40


def plain(word: str) -> str:
    """An id as the files spell it: `West Bengal` is `west_bengal`."""
    return re.sub(r"[\s_-]+", "_", word.strip()).lower()


def resolve(word: str, valid: Collection[str], where: str, noun: str, otherwise: str = ".") -> str:
    """The valid id that `word` spells, in any letter case and with spaces for underscores."""
    if word in valid:
        return word
    if (tidy := plain(word)) in valid:
        return tidy
    raise InputError(_unknown(word, valid, where, noun, otherwise))


def one_of(word: str, valid: Collection[str], where: str, noun: str) -> str:
    """Like `resolve`, for a few ids: with no near spelling to suggest, the refusal lists them."""
    otherwise = f"; try {', '.join(valid)}." if valid else "; there is none."
    return resolve(word, valid, where, noun, otherwise)


def resolve_keys(
    values: Mapping[str, Any], valid: Collection[str], where: str, noun: str
) -> dict[str, Any]:
    """`values` under their valid ids. Two spellings of one id are refused."""
    if all(map(valid.__contains__, values)):
        return dict(values)
    resolved: dict[str, Any] = {}
    for word, value in values.items():
        place = f"{where}.{_shown(word)}".lstrip(".")
        key = resolve(word, valid, place, noun)
        if key in resolved:
            raise InputError(f"{place}: this {noun} is given twice.")
        resolved[key] = value
    return resolved


def check_all_there(where: str, given: Iterable[str], expected: Iterable[str]) -> None:
    """Refuse a list that does not have each expected id once, and no other."""
    counts, wanted = Counter(iter(given)), list(expected)
    for name in counts:
        resolve(name, wanted, where, "id")
    for name in wanted:
        if counts[name] != 1:
            raise InputError(f"{where}: {name} should be there once.")


def check_ids(where: str, given: Iterable[str], taken: Iterable[str] = ()) -> None:
    """Refuse an empty list, and an id that is ill formed or used twice."""
    seen = set(taken)
    if not (ids := list(given)):
        raise InputError(f"{where}: there should be at least one.")
    for name in ids:
        if not _ID.fullmatch(name):
            raise InputError(f"{where}: the id {_shown(name)!r} may have only a-z, 0-9 and _.")
        if name in seen:
            raise InputError(f"{where}: the id {name} is used twice.")
        seen.add(name)


def check_joined(board: Board, spaces: Sequence[str], where: str) -> None:
    """Refuse a map on which some of these spaces cannot be reached from the rest."""
    groups = (board.chain(board[space], spaces) for space in spaces)
    smallest = min(groups, key=len)
    if len(smallest) < len(spaces):
        space = board[min(smallest)]
        raise InputError(
            f"{where}.{space.id}.adjacent: {space.name} would be cut off from the map."
        )


def _shown(word: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in word[:_LONGEST_WORD])


def _unknown(word: str, valid: Collection[str], where: str, noun: str, otherwise: str) -> str:
    near = get_close_matches(plain(word)[:_LONGEST_WORD], list(valid), n=1)
    named = "" if where.endswith(_shown(word)) else f" as '{_shown(word)}'"
    hint = f"; did you mean {near[0]}?" if near else otherwise
    return f"{where}: no such {noun}{named}{hint}"


class Form(BaseModel):
    """A part of a file that people edit. An unknown key is a typing slip, and is refused."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping) or data.keys() <= _keys_of(cls):
            return data
        if all(isinstance(key, str) for key in data):
            return resolve_keys(data, cls.model_fields, "", "key")
        return data


@cache
def _keys_of(form: type[Form]) -> frozenset[str]:
    return frozenset(form.model_fields)


Model = TypeVar("Model", bound=BaseModel)


def parse(model: type[Model], data: object) -> Model:
    """Validate `data`, or raise an InputError for the first thing wrong with it."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        error = failure.errors()[0]
        where = ".".join(_shown(str(part)) for part in error["loc"])
        cause = error.get("ctx", {}).get("error")
        if isinstance(cause, InputError):
            raise InputError(f"{where}.{cause}".lstrip(".")) from None
        if error["type"] in ("model_type", "dict_type"):
            complaint = "this should be an object in { }"
        elif error["type"] == "missing":
            complaint = "this is missing"
        else:
            complaint = error["msg"].replace("Input should", "this should")
        raise InputError(
            f"{where}: {complaint}." if where else f"The top level: {complaint}."
        ) from None
