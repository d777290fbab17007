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

HERE = Path(__file__).resolve().parents[2]
_SAVE_LONGEST = """
import sys
from benchmarks.bots import play
from sandtable.files.catalogue import load_game
from sandtable.files.saves import save
game, games, scenario, path = sys.argv[1:]
save(play(load_game(game), "random", int(games), scenario or None).longest, path)
"""


class Sitting(NamedTuple):
    """Times are in seconds."""

    platform: str
    launch: float
    click_cpu: list[float]
    click_wall: list[float]
    opening: float | None
    peak_bytes: int | None


def save_longest(checkout: Path, game: str, scenario: str | None, games: int, path: Path) -> None:
    """Have a checkout write the longest of its random games, so that it can surely open it."""
    command = [sys.executable, "-c", _SAVE_LONGEST, game, str(games), scenario or ""]
    if subprocess.call([*command, path], env=_environment(checkout, path.parent), cwd=checkout):
        raise InputError(f"{checkout} could not play and save {game}.")


def sit(
    game: str,
    scenario: str | None,
    clicks: int = 0,
    save: Path | None = None,
    checkout: Path = HERE,
) -> Sitting:
    """Launch a game, make some clicks, then open a save, all with a checkout's own code."""
    with tempfile.TemporaryDirectory() as data:
        environment = _environment(checkout, Path(data))
        # The clock starts in a stub, so that an X server's start is left out but Python's is not.
        command = [sys.executable, "-m", "benchmarks.window", game, scenario or ""]
        command += [str(clicks), str(save or "")]
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if sys.platform == "linux" and not any(map(os.environ.get, displays)):
            if shutil.which("xvfb-run"):
                command = ["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24", *command]
            else:
                environment["QT_QPA_PLATFORM"] = "offscreen"
        done = subprocess.run(
            command, env=environment, cwd=checkout, stdout=subprocess.PIPE, encoding="utf-8"
        )
    if done.returncode:
        raise InputError(f"The window could not be measured for {game}.\n{done.stdout}")
    return Sitting(**json.loads(done.stdout.splitlines()[-1]))


def _environment(checkout: Path, data: Path) -> dict[str, str]:
    paths = os.pathsep.join(map(str, (checkout / "app", checkout / "tools", checkout)))
    return os.environ | {"SANDTABLE_DATA": str(data), "PYTHONPATH": paths}


if __name__ == "__main__":
    probe = [sys.executable, "-m", "benchmarks.probe", str(time.time()), *sys.argv[1:]]
    sys.exit(subprocess.call(probe))
