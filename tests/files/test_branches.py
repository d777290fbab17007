"""However much is tried and taken back, the save opens."""

import lzma
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from sandtable.core.errors import InputError
from sandtable.files import autosave as autosaving
from sandtable.files import saves
from sandtable.files.autosave import Autosave
from sandtable.files.saves import open_save, save
from tests.files.playing import facts, played

FIXTURE = Path(__file__).parents[1] / "fixtures" / "many-branches.sandtable.xz"


def lines(match):
    return [branch.history() for branch in match.branches]


def wander(match, random, times):
    """Play on and go back. Returns each line of play that was reached."""
    reached = []
    for _ in range(times):
        for _ in range(random.randrange(1, 25)):
            match.choose(random.choice(match.decision.options).id)
        reached.append(list(match.history))
        for _ in range(random.randrange(1, 30)):
            if match.last_choice() is not None:
                match.undo()
    return reached


def test_a_released_save_with_over_2000_branches_opens_whole_and_saves_again(tmp_path):
    path = tmp_path / "old.sandtable"
    path.write_bytes(data := lzma.decompress(FIXTURE.read_bytes()))
    match = open_save(path)
    assert len(match.branches) == data.count(b'"branch":true') > 2000
    assert saves.dump(match).splitlines()[1:] == data.splitlines()[1:]


@pytest.mark.parametrize("seed", range(3))
def test_branches_are_distinct_lines_that_were_played_and_survive_a_save(seed, tmp_path):
    match, random = played(0), Random(seed)
    reached = wander(match, random, 20)
    match.switch(random.choice(list(match.branches)))
    reached += wander(match, random, 10)
    kept = lines(match)
    assert len(kept) > 5
    assert all(any(line == each[: len(line)] for each in reached) for line in kept)
    assert not any(a is not b and a == b[: len(a)] for a in kept for b in kept)
    save(match, tmp_path / "game.sandtable")
    opened = open_save(tmp_path / "game.sandtable")
    assert (facts(opened), lines(opened)) == (facts(match), kept)


def test_a_file_that_would_be_too_large_leaves_out_its_oldest_branches(tmp_path, monkeypatch):
    match = played(0)
    wander(match, Random(1), 30)
    limit = len(saves.dump(match)) // 2
    monkeypatch.setattr(saves, "MAX_SAVE_BYTES", limit)
    monkeypatch.setattr(autosaving, "MAX_SAVE_BYTES", limit)
    with closing(Autosave(match)) as autosave:
        for _ in range(150):
            match.choose(match.decision.options[0].id)
            autosave.sync()
            match.undo()
            assert autosave.path.stat().st_size <= limit
    save(match, path := tmp_path / "game.sandtable")
    opened = open_save(path)
    assert facts(opened) == facts(match)
    assert 0 < len(opened.branches) < len(match.branches)
    assert lines(opened) == lines(match)[-len(opened.branches) :]


def test_a_save_that_would_not_open_is_not_written_over_a_good_one(tmp_path):
    match, path = played(5), tmp_path / "game.sandtable"
    save(match, path)
    good = path.read_bytes()
    match.scenario = "," * 200_000
    with pytest.raises(InputError, match=r"cannot be written.*limit of 200,000 values"):
        save(match, path)
    assert path.read_bytes() == good
