"""Plays every game in an installed Sandtable, through its command line alone."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import project

_PATIENCE = 300
"""The seconds after which a command is taken to hang."""
_INHERITED = ("SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR", "LANG")


class Failure(SystemExit):
    def __init__(self, what: str) -> None:
        super().__init__(f"Smoke test failed: {what}")


class Program:
    """Runs in a folder that is also its home, with nothing on the path."""

    def __init__(
        self, command: Sequence[str | Path], home: Path, display: Mapping[str, str]
    ) -> None:
        home.mkdir(exist_ok=True)
        self.command = list(command)
        self.home = home
        self.environment = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **dict.fromkeys(("PATH", "HOME", "USERPROFILE"), str(home)),
            "SANDTABLE_DATA": str(home / "data"),
            **display,
        }

    def run(self, *arguments: str, given: str = "") -> str:
        """Its output. Qt prints an exception in a slot and goes on, so a traceback fails too."""
        line = " ".join(["sandtable", *arguments])
        try:
            done = subprocess.run(
                [*self.command, *arguments],
                cwd=self.home,
                env=self.environment,
                input=given,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise Failure(f"`{line}` hangs.") from None
        if done.returncode or "Traceback" in done.stderr:
            raise Failure(f"`{line}` ended with status {done.returncode}.\n{done.stderr}")
        return done.stdout

    def records(self, *arguments: str, given: str = "") -> list[Any]:
        return [json.loads(line) for line in self.run(*arguments, given=given).splitlines()]

    def picture(self, name: str, *arguments: str) -> Path:
        path = self.home / f"{name}.png"
        self.run(*arguments, "--screenshot", path.name)
        if not path.is_file():
            raise Failure(f"{path.name} was not drawn.")
        return path

    def seconds_to_window(self, title: str, *arguments: str) -> float:
        """Open a real window on X11, wait until the server shows it, and end the program."""
        search = [shutil.which("xdotool") or "xdotool", "search", "--onlyvisible", "--name", title]
        began = time.monotonic()
        command = [*self.command, *arguments]
        with subprocess.Popen(command, cwd=self.home, env=self.environment) as process:
            try:
                while subprocess.run(search, env=self.environment, capture_output=True).returncode:
                    if process.poll() is not None or time.monotonic() - began > _PATIENCE:
                        raise Failure(f"`sandtable {' '.join(arguments)}` opened no window.")
                    time.sleep(0.02)
                return time.monotonic() - began
            finally:
                process.terminate()


def check_contents(program: Program, data: Path) -> list[dict[str, Any]]:
    """The games, once they and their data are known to be those of the checkout."""
    if missing := project.missing_data(data):
        raise Failure(f"these files were left out: {', '.join(missing)}.")
    games: list[dict[str, Any]] = program.records("games", "--json")[0]
    if (found := [game["id"] for game in games]) != project.game_ids():
        raise Failure(f"its games are {found}, not {project.game_ids()}.")
    return games


def play(program: Program, game: Mapping[str, Any]) -> None:
    """Bots play in workers, a save reopens at the table, and the default lesson runs."""
    name, saves = game["id"], "saved gämes"
    study = ("simulate", name, "--games", "2", "--jobs", "2", "--save", saves, "--json")
    if (seeds := [outcome["seed"] for outcome in program.records(*study)]) != [0, 1]:
        raise Failure(f"the workers played the seeds {seeds} of {name}, not 0 and 1.")
    program.picture(f"{name}-save", str(Path(saves, f"{name}-0.sandtable")))
    done = "bots play in workers, a save reopens"
    if game["lessons"]:
        program.run("lesson", name, "--save", f"{name}-lesson.sandtable")
        done += ", the lesson runs"
    print(f"{name}: {done}", flush=True)


def ask_every_bot(program: Program, game: str) -> None:
    """One answer from each, since a bot may load its code and tables only when it is asked."""
    bots = ({"cmd": "bot", "who": who} for who in ("table", "search"))
    requests = [{"cmd": "new", "game": game, "seed": 1}, *bots]
    for reply in program.records("engine", given="".join(f"{json.dumps(r)}\n" for r in requests)):
        if not reply["ok"] and "has no bot" not in reply["error"]:
            raise Failure(f"the engine says of {game}: {reply['error']}")


def play_online(console: Program, window: Program, game: Mapping[str, Any]) -> None:
    """Over the loopback address: a program takes a seat and answers, and a window joins."""
    command = [*console.command, "serve", "--listen", "127.0.0.1:0"]
    options: dict[str, Any] = {"cwd": console.home, "env": console.environment, "text": True}
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, **options
    ) as server:
        try:
            if not (address := re.search(r"127[\d.]+:\d+", server.stdout.readline())):
                raise Failure("`sandtable serve` did not start.")
            seats = ("--seat", "all=random", "--seat", f"{game['factions'][0]}=human")
            hosted = console.records("host", game["id"], *seats, "--address", address[0], "--json")
            link = hosted[0]["invitation"]
            requests = [
                {"cmd": "join", "invitation": link},
                {"cmd": "wait", "seconds": _PATIENCE / 2},
                {"cmd": "bot", "who": "random"},
            ]
            given = "".join(f"{json.dumps(request)}\n" for request in requests)
            for reply in console.records("engine", given=given):
                if not reply["ok"]:
                    raise Failure(f"a seat in a hosted game says: {reply['error']}")
            window.picture("joined", "join", link)
        finally:
            server.kill()
    print("online: a game is hosted, a program answers in it, and a window joins", flush=True)
