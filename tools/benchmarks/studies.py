"""The wall time and peak memory of `sandtable simulate`, from its launch to its exit."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from sandtable.core.errors import InputError

# Linux starts a child's peak at its parent's size, so a small process stands in between.
_WATCHER = """
import subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
if sys.platform != "win32":
    import resource
    unit = 1 if sys.platform == "darwin" else 1024
    print(unit * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


class Run(NamedTuple):
    seconds: float
    peak_bytes: int | None
    """The resident size of its largest process, where the system tells it."""


def run(game: str, scenario: str | None, who: str, games: int, jobs: int) -> Run:
    """With `who` in every seat, and writing a CSV as a real study would."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-S", "-c", _WATCHER, sys.executable, "-m", "sandtable"]
        command += ["simulate", game, f"--seat=all={who}", f"--games={games}", f"--jobs={jobs}"]
        command += ["--csv", str(Path(folder, "games.csv"))]
        command += ["--scenario", scenario] if scenario else []
        began = time.perf_counter()
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        seconds = time.perf_counter() - began
    if done.returncode:
        raise InputError(f"the study ended with status {done.returncode}. {done.stderr.strip()}")
    return Run(seconds, int(done.stdout) if done.stdout else None)
