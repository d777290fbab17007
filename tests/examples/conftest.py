"""Registers packages through real entry points, for one test and the programs that it starts."""

import os
import tomllib
from pathlib import Path

import pytest

from sandtable.files import catalogue
from tests.ui.conftest import player  # noqa: F401

EXAMPLE = Path(__file__).parents[2] / "examples" / "levant"


def forget_games():
    catalogue._entries.cache_clear()
    catalogue._plug_ins.cache_clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Writes the metadata that pip would, since building a wheel needs the network."""
    site = tmp_path / "site"
    site.mkdir()
    for folder in (site, EXAMPLE):
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)

    def install(package, games, source=""):
        metadata = site / f"{package.replace('-', '_')}-1.0.dist-info"
        metadata.mkdir()
        lines = ["[sandtable.games]", *(f"{name} = {value}" for name, value in games.items())]
        (metadata / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
        (metadata / "METADATA").write_text(f"Name: {package}\nVersion: 1.0\n", encoding="utf-8")
        if source:
            (site / f"{package}.py").write_text(source, encoding="utf-8")
        forget_games()

    yield install
    forget_games()


@pytest.fixture
def levant(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(project["name"], project["entry-points"]["sandtable.games"])
    return catalogue.load_game("levant")
