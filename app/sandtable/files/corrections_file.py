"""The file of differences in which corrections are kept and shared. See docs/players/box.md."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from sandtable.core.errors import InputError
from sandtable.files.validation import Form, parse, plain
from sandtable.files.writing import write_atomically

FORMAT: Final = "sandtable-corrections"
VERSION = 1


class CorrectionsFile(Form):
    format: Literal["sandtable-corrections"]
    version: Annotated[int, Field(ge=1)]
    game: str
    note: str = ""
    corrections: dict[str, Any]


def is_corrections(data: Mapping[str, Any]) -> bool:
    """Whether it claims to be such a file, sound or not."""
    return any(plain(key) == "corrections" or value == FORMAT for key, value in data.items())


def parse_corrections(data: Mapping[str, Any], game_id: str = "") -> CorrectionsFile:
    if not is_corrections(data):
        raise InputError("this is not a file of Sandtable corrections.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise InputError(f"this file has format version {version}, from a newer Sandtable.")
    form = parse(CorrectionsFile, data)
    if game_id and plain(form.game) != game_id:
        raise InputError(f"game: these corrections are for {form.game[:40]!r}, not {game_id!r}.")
    return form


def corrections_text(game_id: str, values: Mapping[str, Any]) -> str:
    """A line for each correction."""
    lines = ",".join(f"\n  {json.dumps(at)}: {json.dumps(values[at])}" for at in sorted(values))
    head = json.dumps({"format": FORMAT, "version": VERSION, "game": game_id})[:-1]
    return f'{head},\n "corrections": {{{lines}\n }}\n}}\n'


def write_corrections(path: Path, game_id: str, values: Mapping[str, Any]) -> None:
    write_atomically(path, corrections_text(game_id, values).encode())
