"""Refuses a flag whose optional package is not installed."""

import sys
from importlib.util import find_spec

from sandtable.core.errors import InputError


def require(flag: str, package: str, extra: str) -> None:
    if getattr(sys, "frozen", False):
        raise InputError(
            f"{flag} is not in this download; "
            f"it needs the Python install of Sandtable, with its `{extra}` extra."
        )
    if find_spec(package) is None:
        raise InputError(
            f"{flag} needs Sandtable's `{extra}` extra, since {package} is not installed; "
            f'in the checkout, run `{sys.executable} -m pip install -e ".[{extra}]"`.'
        )
