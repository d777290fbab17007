"""The CPU time of another program that plays the same game."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.bots import Played
from sandtable.core.errors import InputError

PLACEHOLDER = "{out}"


def play(command: str, folder: Path | None = None) -> Played:
    """The command writes a JSON line a game, with its `cards`, to the file that `{out}` names.

    All of its CPU time counts, with its start-up and the processes that it waits for.
    """
    if PLACEHOLDER not in command:
        raise InputError(f"The peer's command needs {PLACEHOLDER} where it names its output file.")
    if sys.platform == "win32":
        raise InputError("--peer needs Linux or macOS, which report a child's CPU time.")
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "games.jsonl")
        before = _children_seconds()
        try:
            words = [word.replace(PLACEHOLDER, str(out)) for word in shlex.split(command)]
            subprocess.run(words, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise InputError(f"The peer's command failed: {error}") from error
        seconds = _children_seconds() - before
        try:
            lines = out.read_text(encoding="utf-8").splitlines()
            cards = [int(json.loads(line)["cards"]) for line in lines if line.strip()]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError("The peer did not write a JSON line with `cards` a game.") from error
    if not sum(cards):
        raise InputError("The peer played no cards.")
    return Played(len(cards), seconds, cards=sum(cards))


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system
