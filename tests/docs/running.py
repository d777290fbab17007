"""Runs one example of the manual in the current folder, or skips it with the reason.

| example | what is done |
| --- | --- |
| a `sandtable` command | run, with a study cut short and a window drawn off screen |
| JSON requests | sent to the engine, which must accept each |
| a JSON reply | its keys must be those of a real one |
| a JSON scenario or lesson | checked, or played through |
| Python that imports something | run as a script |

`pytest tests/docs -rs` lists the rest. `<!-- not run: WHY -->` before a block skips it.
"""

import ast
import json
import os
import shlex
import subprocess
import sys
import tomllib
from itertools import takewhile
from pathlib import Path
from typing import Any

import pytest

from sandtable.cli.engine import reply_to
from sandtable.cli.main import parse_arguments, run
from sandtable.cli.protocol import Engine
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.saves import SUFFIX
from tests.docs import props
from tests.docs.examples import ROOT, Example

_PATIENCE = 120
"""The seconds after which a program is taken to hang."""


def run_example(example: Example) -> None:
    if example.excuse:
        pytest.skip(f"{example}: {example.excuse}")
    match example.language:
        case "sh":
            _command(example)
        case "python":
            _python(example)
        case "json" | "jsonl":
            _json(example)
        case "toml":
            tomllib.loads(example.text)
            pytest.skip(f"{example}: part of a file, so only its syntax is checked")
        case language:
            pytest.skip(f"{example}: {language} is not a program")


def _command(example: Example) -> None:
    lexer = shlex.shlex(example.text, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    match list(takewhile(lambda word: word[0] not in "|&;<>", lexer)):
        case ["sandtable" | ".venv/bin/sandtable", *words] | [
            "python",
            "tools/dev.py",
            "run",
            *words,
        ]:
            _sandtable(example, words)
        case ["python", script, *_] if script.startswith("tools/"):
            assert (ROOT / script).is_file()
            pytest.skip(f"{example}: a tool for developers, so only its path is checked")
        case _:
            pytest.skip(f"{example}: not a Sandtable command")


def _sandtable(example: Example, words: list[str]) -> None:
    if "--help" in words:
        _program("-m", "sandtable", *words)
        return
    args = parse_arguments(words)
    if getattr(args, "scheduler", None):
        pytest.skip(f"{example}: needs a cluster, so only its arguments are checked")
    if words[:1] in (["serve"], ["join"]):
        pytest.skip(f"{example}: needs the other end, so only its arguments are checked")
    props.supply_files(example, words)
    if getattr(args, "scenario", None):
        props.save_scenarios()
    if words[:1] == ["simulate"]:  # of a repeated flag, the last counts
        words += ["--games", str(min(args.games, 2))]
        words += ["--think", "0.001"] if args.think else ["--budget", "3"]
    if getattr(args, "opens_window", False) and not getattr(args, "save", None):
        _program("-m", "sandtable", *words, "--screenshot", "window.png")
        assert Path("window.png").is_file()
    else:
        _program("-m", "sandtable", *words)


def _python(example: Example) -> None:
    if not any(isinstance(s, ast.Import | ast.ImportFrom) for s in ast.parse(example.text).body):
        pytest.skip(f"{example}: an excerpt with no imports, so only its syntax is checked")
    Path("example.py").write_text(example.text, encoding="utf-8")
    _program("example.py")


def _program(*arguments: str) -> None:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        [sys.executable, *arguments],
        env=os.environ
        | {"PATH": path, "PYTHONPATH": props.example_games(), "QT_QPA_PLATFORM": "offscreen"},
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=_PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr, done.stderr  # Qt prints one in a slot, and goes on


def _json(example: Example) -> None:
    engine = Engine()
    Path("example.json").write_text(example.text, encoding="utf-8")
    for value in _values(example.text):
        match value:
            case {"cmd": _}:
                reply = reply_to(engine, json.dumps(value).encode())
                assert reply["ok"], reply["error"]
            case {"ok": True, "decision": decision}:
                reply = engine.handle({"cmd": "new", "game": "gandhi", "seed": 1})
                assert (value.keys(), decision.keys()) == (reply.keys(), reply["decision"].keys())
            case {"chapters": _, "faction": faction}:
                games = [game for game in game_ids() if faction in load_game(game).factions]
                lesson = ["example.json", "--save", f"lesson{SUFFIX}"]
                assert any(run(["lesson", game, *lesson]) == 0 for game in games)
            case {"game": _}:
                assert run(["check", "example.json"]) == 0
            case _:
                pytest.skip(f"{example}: part of a file, so only its syntax is checked")


def _values(text: str) -> list[Any]:
    values = []
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values
