import io
import json
import signal
import threading
from concurrent.futures import Future

import pytest

from sandtable.cli.main import parse_arguments
from sandtable.cli.study import interrupts
from sandtable.cli.study.processes import cores
from sandtable.cli.study.progress import Progress
from sandtable.cli.study.scheduling import schedule
from sandtable.cli.study.tally import interval
from tests.cli.studies import SHORT, interrupted, on_posix, outcomes, rows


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


def test_spawned_workers_give_the_same_results(sandtable):
    study = (*SHORT, "--json", "--games", 2, "--seat", "all=table")
    ended = threading.Event()
    threading.Thread(target=ended.wait).start()  # which rules out forking
    try:
        assert outcomes(sandtable(*study, "--jobs", 2)) == outcomes(sandtable(*study))
    finally:
        ended.set()


@pytest.mark.parametrize("word", ["all", "0"])
def test_jobs_can_be_every_core(word):
    assert parse_arguments([*SHORT, "--jobs", word]).jobs == cores()


@pytest.mark.parametrize("word", ["-1", "many", "1.5"])
def test_other_words_for_jobs_are_refused(refusal, word):
    assert f"1 or more, or `all`, not {word}" in refusal(*SHORT, "--jobs", word)


def test_the_shortest_spelling_of_scenario_still_stands():
    assert parse_arguments(["simulate", "gandhi", "--sc", "short"]).scenario == "short"


@on_posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_the_finished_games(jobs, tmp_path):
    sheet, plot = tmp_path / "games.csv", tmp_path / "games.svg"
    games, err = interrupted("--jobs", jobs, "--csv", sheet, "--plot", plot)
    assert games[0]["seed"] == 0
    assert err.endswith(f"Stopped after {len(games)} of 999 games.\n")
    assert "Traceback" not in err
    assert [int(row["seed"]) for row in rows(sheet)] == [game["seed"] for game in games]
    assert f"<!-- {len(games)} game" in plot.read_text(encoding="utf-8")


def test_ctrl_c_keeps_games_that_ended_behind_one_that_has_not():
    class Slow(Future):
        pressed = False

        def done(self):
            if not self.pressed:
                self.pressed = True
                raise KeyboardInterrupt
            return False

    def submit(seed):
        if seed == 1:
            return Slow()
        (game := Future()).set_result(seed)
        return game

    reported = []
    with pytest.raises(KeyboardInterrupt):
        schedule(range(4), submit, lambda: 2, reported.append)
    assert reported == [0, 2, 3]


@pytest.mark.parametrize("call", ["workers", "submit", "result"])
def test_ctrl_c_never_cuts_a_call_to_the_workers_short(call):
    def answer(name, value):
        if name == call and not pressed:
            pressed.append(name)
            signal.raise_signal(signal.SIGINT)
        return value

    class Played(Future):
        def result(self, timeout=None):
            return answer("result", super().result())

    def submit(seed):
        (game := Played()).set_result(seed)
        return answer("submit", game)

    pressed, reported = [], []
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            schedule(range(2), submit, lambda: answer("workers", 1), reported.append)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert reported == [0, 1]


def test_ctrl_c_waits_until_a_game_is_reported():
    handler, reached = signal.signal(signal.SIGINT, signal.default_int_handler), False
    try:
        with pytest.raises(KeyboardInterrupt), interrupts.deferred():
            signal.raise_signal(signal.SIGINT)
            reached = True
    finally:
        signal.signal(signal.SIGINT, handler)
    assert reached
