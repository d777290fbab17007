"""Handing a folder or an address to another of the desktop's programs."""

import os
import sys

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

_LIBRARIES = "LD_LIBRARY_PATH"


def open_outside(url: QUrl) -> None:
    """A frozen Linux build puts its own libraries first, which would break the other program.

    The setting is put back afterwards, since Sandtable's workers need it.
    """
    ours = os.environ.pop(_LIBRARIES, None) if getattr(sys, "frozen", False) else None
    if ours is not None and (users := os.environ.get(f"{_LIBRARIES}_ORIG")) is not None:
        os.environ[_LIBRARIES] = users
    try:
        QDesktopServices.openUrl(url)
    finally:
        if ours is not None:
            os.environ[_LIBRARIES] = ours
