"""JSON files that carry a format version, and the records among them that Sandtable keeps."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from sandtable.core.errors import InputError
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.validation import parse
from sandtable.files.writing import write_atomically, writing

Record = TypeVar("Record", bound=BaseModel)


def read_versioned(path: Path, newest: int, subject: str = "this file has") -> dict[str, Any]:
    data = parse_object(read_text(path))
    if isinstance(version := data.get("version"), int) and version > newest:
        raise InputError(f"{subject} format version {version}, from a newer Sandtable.")
    return data


def read_record(
    path: Path, form: type[Record], newest: int, subject: str = "this file has"
) -> Record:
    """A damaged or newer file is refused, never started afresh, so that it can still be mended."""
    if not path.exists():
        return form()
    with located(path):
        return parse(form, read_versioned(path, newest, subject))


def write_record(path: Path, record: BaseModel, *, private: bool = False) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, json.dumps(record.model_dump(), indent=1).encode(), private=private)
