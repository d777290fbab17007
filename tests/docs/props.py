"""Provides what the manual's examples take for granted that a reader has."""

import json
import os
import tomllib
from pathlib import Path

from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.saves import SUFFIX, save
from sandtable.files.scenarios import game_of, save_scenario
from tests.docs.examples import ROOT, Example, examples


def supply_files(example: Example, words: list[str]) -> None:
    """A file of the repository is itself, a save is a new game, and JSON is the page's first."""
    for word in words:
        if word.endswith((".json", SUFFIX)):
            path = Path(word).resolve()
            assert path.is_relative_to(Path.cwd().resolve()), f"{word} is outside the test's folder"
            path.parent.mkdir(parents=True, exist_ok=True)
            if (ROOT / word).is_file():
                path.write_bytes((ROOT / word).read_bytes())
            elif path.suffix == SUFFIX:
                save(new_match(load_game("gandhi"), seed=1), path)
            else:
                path.write_text(_first_json(example.page), encoding="utf-8")


def save_scenarios() -> None:
    """The scenario in the page on files becomes one of the reader's own."""
    data = json.loads(_first_json(ROOT / "docs" / "files.md"))
    game = game_of(data)
    save_scenario(game, game.read(data), data["title"], keep_deck=False)


def example_games() -> str:
    """A PYTHONPATH on which the packages in examples/ count as installed."""
    folders = [site := Path("site").resolve()]
    for path in ROOT.glob("examples/*/pyproject.toml"):
        project = tomllib.loads(path.read_text(encoding="utf-8"))["project"]
        name, games = project["name"].replace("-", "_"), project["entry-points"]["sandtable.games"]
        (record := site / f"{name}-0.dist-info").mkdir(parents=True, exist_ok=True)
        (record / "METADATA").write_text(f"Name: {name}\nVersion: 0\n", encoding="utf-8")
        lines = ["[sandtable.games]", *(f"{key} = {value}" for key, value in games.items())]
        (record / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
        folders += [path.parent, path.parent / "src"]
    return os.pathsep.join(map(str, folders))


def _first_json(page: Path) -> str:
    blocks = [example.text for example in examples(page) if example.language == "json"]
    assert blocks, f"{page.name} shows no JSON file"
    return blocks[0]
