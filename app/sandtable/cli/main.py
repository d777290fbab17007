"""Reads the command line, runs a subcommand, and turns any failure into one sentence.

A subcommand is a module with a one-line docstring, `add_arguments(parser)` and `run(args)`.
"""

import argparse
import difflib
import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from sandtable import __version__
from sandtable.cli import (
    check,
    corrections,
    engine,
    games,
    host,
    hosted,
    join,
    lesson,
    play,
    replay,
    serve,
    simulate,
    window,
)
from sandtable.cli.failures import sentence, tell
from sandtable.core.errors import InputError

SUBCOMMANDS: dict[str, ModuleType] = {
    "play": play,
    "lesson": lesson,
    "games": games,
    "simulate": simulate,
    "replay": replay,
    "check": check,
    "corrections": corrections,
    "engine": engine,
    "host": host,
    "hosted": hosted,
    "serve": serve,
    "join": join,
}
FAILED = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.")


def run(argv: Sequence[str]) -> int:
    """The exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = parse_arguments(argv)
        status: int = args.run(args)
        print(end="", flush=True)  # a closed pipe must show here, and not as Python exits
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:  # noqa: BLE001
        if _is_a_closed_pipe(error):
            # The reader has all that it wants. What is still buffered needs somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        tell(sentence(error), at_a_desktop="--desktop" in argv)
        return FAILED
    return status


def _is_a_closed_pipe(error: Exception) -> bool:
    """Windows calls a write to one an invalid argument."""
    invalid = isinstance(error, OSError) and (error.errno, error.filename) == (errno.EINVAL, None)
    return isinstance(error, BrokenPipeError) or (invalid and os.name == "nt")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    # argparse cannot take either a subcommand or a file, so the first word settles which it is.
    scout = _Parser(prog="sandtable", add_help=False, allow_abbrev=False)
    window.add_screenshot(scout)
    early, rest = scout.parse_known_args(argv)
    word = next((word for word in rest if not word.startswith("-")), None)
    if word in SUBCOMMANDS or {"-h", "--help"} & set(rest):
        parser = _full_parser()
        rest = rest if word in SUBCOMMANDS else ["--help"]
    else:
        _refuse_misspelt(word)
        parser = _parser()
        window.add_arguments(parser)
        parser.set_defaults(run=window.run)
    args = parser.parse_args(rest)
    if early.screenshot and word in SUBCOMMANDS and not args.opens_window:
        raise InputError(f"--screenshot needs a window, and `{word}` opens none.")
    args.screenshot = early.screenshot
    return args


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="sandtable",
        usage="sandtable [FILE] [--screenshot OUT.png]\n       sandtable COMMAND ...",
        description="A table for historical board games. "
        "With no command, it opens the start screen or the saved game FILE.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"sandtable {__version__}")
    window.add_screenshot(parser)
    return parser


def _full_parser() -> argparse.ArgumentParser:
    parser = _parser()
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="sandtable")
    for name, module in SUBCOMMANDS.items():
        summary = module.__doc__
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=module.run, opens_window=False)
        module.add_arguments(command)
    return parser


def _refuse_misspelt(word: str | None) -> None:
    if word and word.isalpha() and not Path(word).exists():
        close = difflib.get_close_matches(word.lower(), SUBCOMMANDS, 1)
        hint = f"did you mean {close[0]}?" if close else f"try {', '.join(SUBCOMMANDS)}."
        raise InputError(f"There is no command or file {word!r}; {hint}")
