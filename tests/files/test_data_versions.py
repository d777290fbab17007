"""A save goes on with the shipped data that it began with."""

import json
from pathlib import Path

import pytest

from sandtable.core.edition import DATA_VERSION, Edition
from sandtable.core.errors import InputError
from sandtable.files.autosave import Autosave
from sandtable.files.corrections import shipped_file
from sandtable.files.saves import dump, open_save, parse_save, read_save

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("version", [1, 2])
def test_a_save_keeps_its_data_version_when_it_is_saved_again(version, data_folder):
    autosave = Autosave.resume(FIXTURES / f"version-{version}.sandtable")
    match = autosave.match
    assert match.game.edition.data_version == version
    assert parse_save(dump(match).decode()).game is match.game
    match.choose(match.decision.options[0].id)
    autosave.sync()
    autosave.close()
    assert read_save(autosave.path).game is match.game


def test_a_save_with_newer_data_is_refused_by_name():
    header, rest = dump(open_save(FIXTURES / "version-2.sandtable")).decode().split("\n", 1)
    newer = json.loads(header) | {"edition": {"data_version": DATA_VERSION + 1}}
    with pytest.raises(InputError, match=f"version {DATA_VERSION + 1} of the games' data"):
        parse_save(f"{json.dumps(newer)}\n{rest}")


def test_only_an_older_edition_reads_a_superseded_file(tmp_path):
    (tmp_path / "version-1").mkdir()
    (kept := tmp_path / "version-1" / "board.json").touch()
    old = Edition(data_version=1)
    assert shipped_file(tmp_path, old, "board.json") == kept
    assert shipped_file(tmp_path, old, "cards.json") == tmp_path / "cards.json"
    assert shipped_file(tmp_path, Edition(), "board.json") == tmp_path / "board.json"
