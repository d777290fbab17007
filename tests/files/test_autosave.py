import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.files import autosave as autosaving
from sandtable.files.autosave import Autosave
from sandtable.files.game_list import recent_games
from sandtable.files.saves import open_save, save
from tests.files.playing import WHOLE_GAME, facts, play, played


@pytest.fixture
def autosave():
    with closing(Autosave(played(5, interactive=True))) as autosave:
        autosave.sync()
        yield autosave


def on_disk(autosave):
    return facts(open_save(autosave.path, interactive=True))


def advance(autosave, choices=1):
    play(autosave.match, choices)
    autosave.sync()


def test_a_game_in_which_nobody_has_chosen_leaves_no_file(data_folder):
    with closing(Autosave(played(0))) as autosave:
        autosave.sync()
    assert list(data_folder.iterdir()) == []
    assert recent_games() == []


def test_the_file_follows_choices_undo_redo_and_seats(autosave):
    match, random = autosave.match, Random(1)
    for _ in range(80):
        how = random.random()
        if how < 0.3 and match.last_choice() is not None:
            match.undo()
        elif how < 0.4 and match.next_choice() is not None:
            match.redo()
        elif how < 0.45:
            match.seats["raj"] = Seat("human", str(how))
        else:
            play(match, 1)
        autosave.sync()
        assert on_disk(autosave) == facts(match)


def test_only_what_is_new_is_written(autosave):
    before = autosave.path.read_bytes()
    autosave.sync()
    assert autosave.path.read_bytes() == before
    advance(autosave)
    assert autosave.path.read_bytes().startswith(before)


def test_endless_undoing_does_not_grow_the_file_without_end(autosave, monkeypatch):
    monkeypatch.setattr(autosaving, "_REWRITE_AFTER", 2000)
    size = autosave.path.stat().st_size
    for _ in range(100):
        autosave.match.undo()
        advance(autosave)
    assert autosave.path.stat().st_size < size + 4000


def test_a_write_torn_at_any_byte_costs_at_most_that_change(autosave):
    before, size = on_disk(autosave), autosave.path.stat().st_size
    autosave.match.undo()
    advance(autosave, 2)
    data = autosave.path.read_bytes()
    for end in range(size, len(data) - 1, 13):
        autosave.path.write_bytes(data[:end])
        assert on_disk(autosave) == before
    assert len(recent_games()) == 1


def test_resume_goes_on_in_the_same_file_past_a_torn_line(autosave):
    autosave.close()
    with autosave.path.open("ab") as file:
        file.write('{"option":"é'.encode()[:-1])
    with closing(Autosave.resume(autosave.path)) as resumed:
        advance(resumed)
        advance(resumed)
        assert on_disk(autosave) == facts(resumed.match)
    assert list(autosave.path.parent.glob("*.sandtable")) == [autosave.path]


def test_a_second_window_goes_on_in_a_copy(autosave):
    with closing(Autosave.resume(autosave.path)) as second:
        advance(second, 3)
        advance(autosave)
        assert on_disk(autosave) == facts(autosave.match)
        assert on_disk(second) == facts(second.match)


def test_a_killed_window_loses_nothing_and_holds_nothing():
    script = (
        "from sandtable.files.autosave import Autosave\n"
        "from tests.files.playing import play, played\n"
        "autosave = Autosave(played(0, interactive=True))\n"
        "for _ in range(9): play(autosave.match, 1); autosave.sync()\n"
        "print(flush=True); input()"
    )
    root, pipe = Path(__file__).parents[2], subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, stdin=pipe, stdout=pipe) as app:
        app.stdout.readline()
        [recent] = recent_games()
        with closing(Autosave.resume(recent.path)) as second:
            assert second.path != recent.path
        app.kill()
    with closing(Autosave.resume(recent.path)) as resumed:
        assert resumed.path == recent.path
        assert facts(resumed.match) == facts(played(9, interactive=True))


def test_an_ordinary_save_is_never_written_to(tmp_path):
    path = tmp_path / "mine.sandtable"
    save(played(5), path)
    before = path.read_bytes()
    with closing(Autosave.resume(path)) as resumed:
        advance(resumed)
    assert path.read_bytes() == before


def test_after_a_failed_write_the_next_makes_up_for_it(autosave):
    autosave.path.unlink()
    autosave.path.mkdir()
    with pytest.raises(InputError, match="cannot be written"):
        advance(autosave)
    autosave.path.rmdir()
    advance(autosave)
    assert on_disk(autosave) == facts(autosave.match)


def test_recent_games_come_newest_first_without_damaged_files(autosave):
    os.utime(autosave.path, (1e9, 1e9))
    junk = autosave.path.with_name("junk.sandtable")
    junk.write_bytes(b"\xff\x00junk")
    with closing(Autosave(played(1, seats={"raj": Seat("random")}))) as finished:
        finished.sync()
        advance(finished, WHOLE_GAME)
    newer, older = recent_games()
    match = finished.match
    assert (newer.path, newer.game, newer.over) == (finished.path, "gandhi", True)
    assert (newer.scenario, newer.seats) == (match.scenario, match.seats)
    assert newer.progress == match.game.display(match.game.view(match.position, None)).progress
    assert (older.path, older.over) == (autosave.path, False)
    assert junk.exists()


def test_a_file_that_is_opened_again_and_again_is_listed_once(tmp_path):
    save(played(5), path := tmp_path / "mine.sandtable")
    for bots_play in (0, 0, 3, 6):
        with closing(Autosave.resume(path)) as opened:
            opened.sync()
            advance(opened, bots_play)
        assert len(recent_games()) == 1


def test_a_later_copy_of_a_game_takes_the_place_of_the_earlier_one(autosave, tmp_path):
    autosave.close()
    save(play(autosave.match, 9), path := tmp_path / "returned.sandtable")
    with closing(Autosave.resume(path)) as opened:
        opened.sync()
    assert [each.path for each in recent_games()] == [autosave.path]
    assert on_disk(autosave) == facts(autosave.match)


def test_playing_on_from_an_earlier_copy_keeps_both_games(autosave, tmp_path):
    save(autosave.match, path := tmp_path / "early.sandtable")
    advance(autosave, 9)
    autosave.close()
    with closing(Autosave.resume(path)) as opened:
        opened.sync()
        assert len(recent_games()) == 1
        opened.match.choose(opened.match.decision.options[0].id)
        opened.sync()
    assert on_disk(opened) == facts(opened.match)
    assert on_disk(autosave) == facts(autosave.match)
