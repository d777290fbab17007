"""The public names. One may be added, but none may go or change."""

import ast
import inspect
from pathlib import Path

import pytest

from sandtable import kit

ROOT = Path(__file__).parents[2]
NAMES = (
    "About Board Choice DONE Decision FactionStyle Line Move Option Piece Position SimpleGame "
    "Space Table Track View"
)
ARGUMENTS = {
    "About": "subtitle credit fidelity cover factions",
    "Board": "spaces",
    "Choice": "option reason",
    "Decision": "faction kind prompt options",
    "FactionStyle": "id name short colour emblem goal",
    "Line": "text style faction",
    "Move": "src dst kind becomes n",
    "Option": "id label",
    "Piece": "id faction name plural help",
    "Space": "id name kind adjacent value",
    "Track": "id name low high help",
}
METHODS = {
    "Board": "neighbours distances",
    "SimpleGame": "turn scores table_bot features view sample",
    "Table": "do set_track log roll end",
    "View": "position random",
}


def test_the_names_are_these():
    assert sorted(kit.__all__) == NAMES.split()


@pytest.mark.parametrize(("name", "leading"), ARGUMENTS.items())
def test_arguments_keep_their_names_and_order(name, leading):
    assert " ".join(inspect.signature(getattr(kit, name)).parameters).startswith(leading)


@pytest.mark.parametrize(("name", "methods"), METHODS.items())
def test_methods_stay(name, methods):
    assert set(methods.split()) <= set(dir(getattr(kit, name)))


def test_the_manual_describes_every_name():
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    assert [name for name in kit.__all__ if f"`{name}" not in page] == []


def test_the_example_imports_nothing_else():
    tree = ast.parse((ROOT / "examples/levant/levant/__init__.py").read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert [node.module for node in imports] == ["sandtable.kit"]
