import io
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from sandtable.cli.progress import Progress
from sandtable.cli.win_rates import interval

SHORT = ("simulate", "gandhi", "--scenario", "short")


def outcomes(output):
    return [json.loads(line) | {"cpu_seconds": 0} for line in output.splitlines()]


def test_results_depend_on_the_seed_and_not_on_the_split(sandtable):
    games = outcomes(sandtable(*SHORT, "--json", "--games", 3, "--seed", 5))
    assert [game["seed"] for game in games] == [5, 6, 7]
    assert list(games[0]) == ["seed", "winners", "scores", "steps", "decisions", "cpu_seconds"]
    assert outcomes(sandtable(*SHORT, "--json", "--games", 3, "--seed", 5, "--jobs", 2)) == games
    assert outcomes(sandtable(*SHORT, "--json", "--seed", 6, "--budget", 9)) == games[1:2]


def test_a_saved_game_replays_to_its_scores(sandtable, tmp_path):
    [game] = outcomes(sandtable(*SHORT, "--json", "--save", tmp_path / "games"))
    steps = sandtable("replay", tmp_path / "games" / "gandhi-0.sandtable", "--json").splitlines()
    assert len(steps) == game["steps"]
    assert json.loads(steps[-1])["position"]["scores"] == game["scores"]


def test_the_table_has_a_row_for_each_faction(sandtable):
    rows = [row.split() for row in sandtable(*SHORT, "--games", 2).splitlines()[3:]]
    assert [row[0] for row in rows] == ["raj", "congress", "league", "revolutionaries"]
    assert sum(int(row[2]) for row in rows) >= 2


def test_intervals_are_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_progress_is_drawn_on_a_terminal_and_wiped_after():
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    progress = Progress(4, terminal := Terminal())
    with progress:
        progress.show(1)
    *_, bar, _, wiped, _ = terminal.getvalue().split("\r")
    assert "1/4 games" in bar
    assert wiped == " " * len(bar)


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl+C as a POSIX terminal does")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_the_finished_games(jobs):
    command = [
        sys.executable,
        "-m",
        "sandtable",
        *SHORT,
        "--json",
        "--games",
        "999",
        "--jobs",
        jobs,
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would otherwise pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as app:
        first = app.stdout.readline()
        os.killpg(app.pid, signal.SIGINT)
        games, err = outcomes(first + app.stdout.read()), app.stderr.read()
    assert games[0]["seed"] == 0
    assert app.returncode == 130
    assert re.fullmatch(r"Stopped after [1-9]\d* of 999 games.\n", err)
