"""Measures the window, each time in a fresh process with a data folder of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from sandtable.core.errors import InputError

_TOOLS = Path(__file__).resolve().parents[1]


class Sitting(NamedTuple):
    """Times are in seconds."""

    platform: str
    launch: float
    click_cpu: list[float]
    click_wall: list[float]
    opening: float | None
    peak_bytes: int | None


def sit(game: str, scenario: str | None, clicks: int = 0, save: Path | None = None) -> Sitting:
    """Launch a game, make some clicks, then open a save."""
    with tempfile.TemporaryDirectory() as data:
        paths = os.pathsep.join(map(str, (_TOOLS, _TOOLS.parent)))
        environment = os.environ | {"SANDTABLE_DATA": data, "PYTHONPATH": paths}
        # The clock starts in a stub, so that an X server's start is left out but Python's is not.
        command = [sys.executable, "-m", "benchmarks.window", game, scenario or ""]
        command += [str(clicks), str(save or "")]
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if sys.platform == "linux" and not any(map(os.environ.get, displays)):
            if shutil.which("xvfb-run"):
                command = ["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24", *command]
            else:
                environment["QT_QPA_PLATFORM"] = "offscreen"
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        raise InputError(f"The window could not be measured for {game}.\n{done.stdout}")
    return Sitting(**json.loads(done.stdout.splitlines()[-1]))


if __name__ == "__main__":
    probe = [sys.executable, "-m", "benchmarks.probe", str(time.time()), *sys.argv[1:]]
    sys.exit(subprocess.call(probe))
