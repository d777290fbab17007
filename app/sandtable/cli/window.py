"""Opens the window. Qt is loaded here, and only when a window is wanted."""

import argparse
import gc
from pathlib import Path
from typing import TYPE_CHECKING

from sandtable.core.errors import InputError
from sandtable.files.saves import open_save
from sandtable.lessons.lesson import Lesson
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession
from sandtable.session.opening import open_game

if TYPE_CHECKING:
    from sandtable.online.remote import RemoteSession


def add_screenshot(parser: argparse.ArgumentParser) -> None:
    """Marks a command as one that opens a window."""
    parser.set_defaults(opens_window=True)
    parser.add_argument(
        "--screenshot",
        metavar="OUT.png",
        type=Path,
        help="draw the window at 1600x1000, save it and exit",
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path)
    parser.add_argument(
        "--desktop",
        action="store_true",
        help="there is no terminal: if FILE cannot be opened, say so in the window",
    )


def run(args: argparse.Namespace) -> int:
    if args.file is None or (args.desktop and not args.screenshot):
        return show(None, args.screenshot, args.file)
    if args.screenshot:
        return show(LocalSession(open_save(args.file, interactive=True)), args.screenshot)
    return show(open_game(args.file), None, args.file)


def show(
    shown: Session | Lesson | None,
    screenshot: Path | None,
    file: Path | None = None,
    joined: "RemoteSession | None" = None,
) -> int:
    """The table for a game or a lesson, or with None the start screen."""
    if screenshot and not screenshot.parent.is_dir():
        raise InputError(f"{screenshot} cannot be written (there is no such folder).")
    gc.disable()  # until the window is up, since almost all that is made before then is kept
    try:
        from sandtable.ui import app
    except ImportError as error:
        if "sandtable" in (error.name or ""):
            raise
        raise InputError(
            f"The window cannot open, since Qt or a library that it needs is missing ({error})."
        ) from error
    else:
        return app.run(shown, screenshot, file, joined)
    finally:
        gc.enable()
