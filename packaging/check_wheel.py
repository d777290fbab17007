"""Builds the wheel in dist/, installs it in a clean environment elsewhere, and plays it."""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import screen
import smoke
from project import DIST, ROOT, VERSION

EXAMPLE = ROOT / "examples" / "levant"


def pip(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.call(command):
        sys.exit("pip failed; its message is above.")


def build_wheel() -> Path:
    pip("wheel", "--no-deps", "--wheel-dir", DIST, ROOT)
    return DIST / f"sandtable-{VERSION}-py3-none-any.whl"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python tools/dev.py wheel", description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit by git+file")
    source = f"git+{ROOT.as_uri()}" if parser.parse_args().git else build_wheel()
    with tempfile.TemporaryDirectory() as folder:
        environment = Path(folder).resolve() / "environment"
        venv.create(environment, symlinks=os.name != "nt")
        pip("--python", environment, "install", "--no-compile", source)
        script = environment / ("Scripts/sandtable.exe" if os.name == "nt" else "bin/sandtable")
        program = smoke.Program([script], Path(folder, "home"), screen.OFFSCREEN)
        data = next(environment.glob("**/site-packages/sandtable")) / "data"
        for game in smoke.check_contents(program, data):
            smoke.play(program, game)
        pip("--python", environment, "install", "--no-compile", "--no-deps", EXAMPLE)
        games = {game["id"]: game for game in program.records("games", "--json")[0]}
        if EXAMPLE.name not in games:
            raise smoke.Failure(f"the example game, {EXAMPLE.name}, is installed but not listed.")
        smoke.play(program, games[EXAMPLE.name])
    print(f"{source} installs and plays.")


if __name__ == "__main__":
    main()
