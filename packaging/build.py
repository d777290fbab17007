"""Makes this system's download in dist/, unpacks it elsewhere and plays it.

`python tools/dev.py build` runs this in an environment that holds the wheel and PyInstaller.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

import downloads
import screen
import smoke
from project import HERE, ROOT, WORK
from PySide6.QtGui import QImage

SIZE_GOAL_MB = 60
START_GOAL_SECONDS = 2
_MOST_UNLIKE = 0.001
"""The share of two pictures that may differ: a glow can be caught at another point of its pulse."""


def freeze() -> Path:
    frozen = WORK / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    WORK.mkdir(parents=True, exist_ok=True)
    options = ["--clean", "--log-level=WARN", f"--distpath={frozen}", f"--workpath={WORK / 'work'}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "sandtable.spec")]
    subprocess.run(command, cwd=WORK, check=True)
    return frozen


def unlikeness(first: Path, second: Path) -> float:
    """The share of the pixels that differ clearly in brightness."""
    images = [
        QImage(str(path)).convertToFormat(QImage.Format.Format_Grayscale8)
        for path in (first, second)
    ]
    if images[0].isNull() or images[0].size() != images[1].size():
        return 1
    ours, theirs = (bytes(image.constBits()) for image in images)
    return sum(abs(a - b) > 48 for a, b in zip(ours, theirs, strict=True)) / len(ours)


def try_out(installed: downloads.Installed, folder: Path, display: Mapping[str, str]) -> float:
    """Returns the seconds from launch to the start screen."""
    console = smoke.Program([installed.console], folder / "home", display)
    window = smoke.Program([installed.window], folder / "home", display)
    unfrozen = smoke.Program([sys.executable, "-m", "sandtable"], folder / "unfrozen", display)
    on_x11 = "DISPLAY" in display

    def compare(name: str, *arguments: str) -> None:
        """A trimmed plugin or a lost font raises nothing, but it shows."""
        pictures = window.picture(name, *arguments), unfrozen.picture(name, *arguments)
        if unlikeness(*pictures) > _MOST_UNLIKE:
            for picture, label in zip(pictures, ("frozen", "unfrozen"), strict=True):
                shutil.copy(picture, WORK / f"{name}-{label}.png")
            raise smoke.Failure(f"the build draws another picture; see {WORK / name}-*.png.")

    def start() -> float:
        if on_x11:
            return window.seconds_to_window("^Sandtable$")
        began = time.monotonic()
        window.picture("start")
        return time.monotonic() - began

    games = smoke.check_contents(console, installed.data)
    seconds = sorted(start() for _ in range(3))[1]
    compare("start")
    for game in games:
        name = game["id"]
        compare(name, "play", name, "--seed", "1")
        if on_x11:
            window.seconds_to_window(".Sandtable$", "play", name)
        if game["lessons"]:
            window.picture(f"{name}-lesson", "lesson", name)
        smoke.ask_every_bot(console, name)
        smoke.play(console, game)
    smoke.play_online(console, window, games[0])
    return seconds


def main() -> None:
    argparse.ArgumentParser(prog="python tools/dev.py build", description=__doc__).parse_args()
    system = downloads.this_system()
    with screen.display() as display, tempfile.TemporaryDirectory(prefix="sandtable ") as folder:
        print("Freezing ...", flush=True)
        frozen = freeze()
        print("Packing ...", flush=True)
        files = system.pack(frozen)
        print("Smoke test ...", flush=True)
        seconds = try_out(system.unpack(files[0], Path(folder)), Path(folder), display)
    print(f"Smoke test passed.\nStart screen: {seconds:.2f} s (goal: {START_GOAL_SECONDS})")
    for file in files:
        print(
            f"{file.relative_to(ROOT)}: {file.stat().st_size / 1e6:.1f} MB (goal: {SIZE_GOAL_MB})"
        )


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build stopped: {error}")
