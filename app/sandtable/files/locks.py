"""A claim on a file, which the system drops when its holder exits or is killed."""

import os
import sys
from pathlib import Path
from typing import BinaryIO


class Lock:
    """Held on a file beside the claimed one, since an atomic write replaces that."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path = path
        self._file = file

    @classmethod
    def acquire(cls, claimed: Path) -> "Lock | None":
        """None if someone else holds it, in this process or another."""
        path = claimed.with_name(claimed.name + ".lock")
        file = path.open("ab")
        try:
            _lock(file)
            # The last holder may have removed the file between our opening and locking it.
            held = os.path.samestat(os.fstat(file.fileno()), path.stat())
        except (BlockingIOError, PermissionError, FileNotFoundError):
            held = False
        except OSError:
            file.close()
            raise
        if not held:
            file.close()
            return None
        return cls(path, file)

    def release(self) -> None:
        _remove(self._path, self._file)


if sys.platform == "win32":
    import contextlib
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

    def _remove(path: Path, file: BinaryIO) -> None:
        file.close()
        # Windows refuses if the next holder already has it open, and then it is theirs to remove.
        with contextlib.suppress(PermissionError):
            path.unlink(missing_ok=True)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _remove(path: Path, file: BinaryIO) -> None:
        with file:
            path.unlink(missing_ok=True)
