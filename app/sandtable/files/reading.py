"""The one place where text and JSON come in, however an editor or a system has saved them."""

import codecs
import hashlib
import json
import math
import re
import stat
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from sandtable.core.errors import InputError

MAX_BYTES = 10_000_000
MAX_VALUES = 200_000
"""In one JSON object, judged by its commas. Millions would take seconds to refuse."""
MAX_DEPTH = 64
MAX_DIGITS = 20
"""Enough for any 64-bit seed."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file's name, or a line's number, before the message of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError("this is a folder, not a file.")
        with path.open("rb") as file:
            # A pipe states no size, so it is read to just past the limit.
            data = file.read() if 0 < status.st_size <= limit else file.read(limit + 1)
    except FileNotFoundError as error:
        raise InputError("there is no such file.") from error
    except OSError as error:
        raise InputError(f"the file cannot be read ({error.strerror}).") from error
    except InputError:
        raise
    except ValueError as error:
        raise InputError("no file can have this name.") from error
    check_size(len(data), limit)
    return data


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise InputError(f"the file is larger than the limit of {limit // 1_000_000} MB.")


def fingerprint(path: Path) -> bytes | None:
    """Something that changes whenever a file's contents do. None if it cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except OSError:
        return None


def decode(data: bytes, *, torn: bool = False) -> str:
    """Text from UTF-8, UTF-16 or UTF-32. If it may be `torn`, half a last character is dropped."""
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    try:
        text = decoder.decode(data, final=not torn)
    except UnicodeError as error:
        raise InputError("this is not text in UTF-8 or UTF-16; save it as UTF-8.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, *, torn: bool = False, limit: int = MAX_BYTES) -> str:
    text = decode(read_bytes(path, limit), torn=torn)
    if not text or text.isspace():
        raise InputError("the file is empty.")
    return text


def parse_object(text: str) -> dict[str, Any]:
    """One JSON object, within the limits and with no key given twice."""
    if not text.lstrip().startswith("{"):
        raise InputError("this is not a JSON object, since it does not begin with {.")
    if text.count(",") >= MAX_VALUES:
        raise InputError(f"the JSON holds more than the limit of {MAX_VALUES:,} values.")
    try:
        value: dict[str, Any] = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise InputError(_describe(error)) from error
    except RecursionError:
        _too_deep()
    if text.count("{") + text.count("[") > MAX_DEPTH:
        _check_depth(value)
    return value


def _describe(error: json.JSONDecodeError) -> str:
    # All that is left may be the stump of a word, such as `nu` of `null`.
    stump = re.fullmatch(r"[\w.-]{0,5}", error.doc[error.pos :].rstrip())
    if error.msg.startswith("Unterminated") or (stump and error.msg != "Extra data"):
        return "the JSON is cut short."
    line = f"line {error.lineno}, " if "\n" in error.doc.strip() else ""
    problem = error.msg.removesuffix(" at")
    return f"{line}column {error.colno} is not valid JSON ({problem[0].lower()}{problem[1:]})."


def _check_depth(value: dict[str, Any]) -> None:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
        if not level:
            return
    _too_deep()


def _too_deep() -> NoReturn:
    raise InputError(f"the JSON is nested deeper than the limit of {MAX_DEPTH} levels.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key {key[:40]!r} is given twice.")
    return result


def _integer(text: str) -> int:
    if len(text) > MAX_DIGITS and len(text.lstrip("-")) > MAX_DIGITS:
        raise InputError(f"a number has more than the limit of {MAX_DIGITS} digits.")
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise InputError(f"{text[:40]} is not a number that a game can use.")
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_integer, parse_float=_finite, parse_constant=_finite
)
