"""What the tests of `simulate` share."""

import csv
import json
import os
import signal
import subprocess
import sys

import pytest

SHORT = ("simulate", "gandhi", "--scenario", "short")
on_posix = pytest.mark.skipif(os.name != "posix", reason="sends Ctrl+C as a POSIX terminal does")


def outcomes(output):
    return [json.loads(line) | {"cpu_seconds": 0} for line in output.splitlines()]


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def interrupted(*arguments):
    """The games and the standard error of a study that gets Ctrl+C after its first game."""
    with subprocess.Popen(
        [sys.executable, "-m", "sandtable", *SHORT, "--json", "--games", "999", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would otherwise pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as app:
        first = app.stdout.readline()
        os.killpg(app.pid, signal.SIGINT)
        games, err = outcomes(first + app.stdout.read()), app.stderr.read()
    assert app.returncode == 130, err
    return games, err
