"""Writing files so that a crash or a full disk never costs what was there before."""

import json
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sandtable.core.errors import InputError

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
_PAUSES = (0.01, 0.05, 0.2, 0.5) if sys.platform == "win32" else ()


def json_lines(records: Iterable[dict[str, Any]]) -> bytes:
    text = "".join(_ENCODER.encode(record) + "\n" for record in records)
    # A lone surrogate, as in a name from a badly encoded path, becomes its own JSON escape.
    return text.encode("utf-8", "backslashreplace")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Tell the user in a sentence if the system refuses to write `path`."""
    try:
        yield
    except FileNotFoundError as error:
        raise InputError(f"{path} cannot be written (there is no such folder).") from error
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror or error}).") from error


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Afterwards the file holds either all of `data` or all that it held before.

    Only this user can read a `private` file.
    """
    try:
        if "\0" in str(path):  # Windows would notice it only after the draft was written
            raise ValueError
        target = Path(os.path.realpath(path))  # write through a link, not over it
    except ValueError as error:
        raise InputError(f"No file can have the name {str(path)!r}.") from error
    with writing(path):
        exists = target.exists()
        if exists and not target.is_file():
            raise InputError(f"{path} cannot be written (it is a folder or a device).")
        if exists and not os.access(target, os.W_OK):
            raise InputError(f"{path} cannot be written (it is read-only).")
        draft = target.with_name(f".sandtable-{secrets.token_hex(6)}.tmp")
        try:
            draft.touch(0o600 if private else 0o666, exist_ok=False)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if exists and not private:
                shutil.copymode(target, draft)
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, as a virus scanner has it for a moment."""
    for pause in _PAUSES:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)
