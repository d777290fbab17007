"""A program that is killed at any moment reopens at most one choice behind."""

import multiprocessing
import os
import time
from random import Random

from sandtable.core.seats import Seat
from sandtable.files.autosave import Autosave
from sandtable.files.game_list import recent_games
from sandtable.files.saves import open_save, save
from tests.files.playing import play, played

KILLS = 200


def play_until_killed(folder, seed, pipe):
    """Report each choice before it is written: by appending, by rewriting and by Save."""
    os.environ["SANDTABLE_DATA"] = str(folder)
    autosave = Autosave(played(0, seed, interactive=True))
    for choices in range(1, 10_000):
        play(autosave.match, 1)
        pipe.send(choices)
        if choices % 4 == 0:
            autosave.match.seats["raj"] = Seat("human", f"Player {choices}")
        autosave.sync()
        if choices % 3 == 1:
            save(autosave.match, folder / "mine.sandtable")


def kill_at_random(context, folder, seed):
    """How many choices had been made."""
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=play_until_killed, args=(folder, seed, theirs))
    process.start()
    theirs.close()
    with ours:
        ours.recv()
        made = ours.recv()
        time.sleep(Random(seed).random() * 0.02)
        process.kill()
        process.join()
        try:
            while True:
                made = ours.recv()
        except EOFError:
            return made


def choices_in(match):
    return sum(beat.by != "auto" for beat in match.history)


def test_a_program_killed_at_any_moment_is_at_most_one_choice_behind(tmp_path, monkeypatch):
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:
        context.set_forkserver_preload([__name__, "sandtable.games.gandhi"])
    for seed in range(KILLS if forks else KILLS // 10):
        folder = tmp_path / str(seed)
        made = kill_at_random(context, folder, seed)
        monkeypatch.setenv("SANDTABLE_DATA", str(folder))
        [recent] = recent_games()
        reopened = open_save(recent.path, interactive=True)
        assert choices_in(reopened) in (made - 1, made)
        assert reopened.position == played(choices_in(reopened), seed, interactive=True).position
        assert choices_in(open_save(folder / "mine.sandtable", interactive=True)) >= made - 3
