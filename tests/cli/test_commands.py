import json
import os
import subprocess
import sys

import pytest

from sandtable import __version__
from sandtable.cli import window
from sandtable.cli.main import run
from sandtable.files.locations import SCENARIOS
from sandtable.files.saves import save
from tests.files.playing import played

PROGRAM = [sys.executable, "-m", "sandtable"]
MAIN = SCENARIOS / "gandhi" / "main.json"


@pytest.fixture
def saved(tmp_path):
    save(played(120), tmp_path / "game.sandtable")
    return tmp_path / "game.sandtable"


@pytest.fixture
def shown(monkeypatch):
    calls = []
    monkeypatch.setattr(window, "show", lambda *arguments: calls.append(arguments) or 0)
    return calls


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        run(["--version"])
    assert capsys.readouterr().out == f"sandtable {__version__}\n"


def test_games(sandtable):
    [gandhi] = [game for game in json.loads(sandtable("games", "--json")) if game["id"] == "gandhi"]
    assert list(gandhi) == ["id", "title", "factions", "scenarios", "lessons"]
    assert gandhi["factions"] == ["raj", "congress", "league", "revolutionaries"]
    assert gandhi["scenarios"][0] == "main"
    assert "gandhi: Gandhi" in sandtable("games")


def test_check_deals_nothing_and_reads_what_it_prints(sandtable, tmp_path):
    printed = sandtable("check", MAIN)
    assert json.loads(printed)["scores"]["raj"] == 24
    assert not json.loads(printed).get("deck")
    (tmp_path / "again.json").write_text(printed, encoding="utf-8")
    assert sandtable("check", tmp_path / "again.json") == printed


def test_check_and_replay_agree_on_where_a_save_stands(sandtable, saved):
    match = played(120)
    steps = [json.loads(line) for line in sandtable("replay", saved, "--json").splitlines()]
    assert len(steps) == sum(beat.option is None for beat in match.history)
    assert steps[-1] == {"position": json.loads(sandtable("check", saved))}
    assert steps[-1] == {"position": match.game.write(match.position)}
    log = [line.strip() for line in sandtable("replay", saved).splitlines()]
    assert log == [line.text for line in match.log()]


def test_the_window_opens_on_the_start_screen_or_a_save(sandtable, shown, saved):
    sandtable()
    sandtable(saved)
    assert shown[0][0] is None
    assert shown[1][0].match.history[:120] == played(120).history[:120]
    assert shown[1][2] == saved


def test_play_seats_the_factions_with_later_seats_overriding(sandtable, shown):
    sandtable("play", "gandhi", "--seed", 7, "--seat", "all=random", "--seat", "league=human")
    [(session, _)] = shown
    match = session.match
    assert [seat.who for seat in match.seats.values()] == ["random", "random", "human", "random"]
    assert (match.chance.seed, match.interactive) == (7, True)


@pytest.mark.parametrize(
    "line",
    ["--screenshot a.png", "--screenshot a.png play gandhi", "play gandhi --screenshot=a.png"],
)
def test_screenshot_goes_before_or_after_the_subcommand(sandtable, shown, line):
    sandtable(*line.split())
    assert str(shown[0][1]) == "a.png"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulat gandhi", "did you mean simulate"),
        ("missing.sandtable", "no such file"),
        ("--loud", "--loud"),
        ("check", "FILE"),
        ("check .", "folder"),
        ("play ghandi", "did you mean gandhi"),
        ("play gandhi --seat raj", "F=WHO"),
        ("play gandhi --seat rag=human", "did you mean raj"),
        ("play gandhi --screenshot missing/out.png", "no such folder"),
        ("games --screenshot out.png", "opens none"),
        ("simulate gandhi --games 0", "1 or more"),
        ("simulate gandhi --seed x", "--seed: must be a whole number, not x"),
        ("simulate gandhi --games 1.5", "must be a whole number, not 1.5"),
        ("simulate gandhi --think soon", "must be a time above 0, not soon"),
        ("simulate nights", "budapest"),
        ("simulate gandhi --scenario x", "try main, short"),
        ("simulate gandhi --option x", "there is none"),
        ("simulate gandhi --seat raj=hard", "search-hard"),
        ("simulate gandhi --seat british=table", "try raj, congress"),
        ("simulate gandhi --think nan", "--think"),
        ("simulate gandhi --think 1 --budget 5", "not allowed"),
        ("simulate gandhi --seat raj=human", "only bots"),
        ("simulate gandhi --scenario missing.json", "no such file"),
    ],
)
def test_an_error_is_one_sentence_with_status_2(capsys, line, message):
    assert run(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


def test_only_a_window_loads_qt(saved):
    commands = [["games"], ["check", str(saved)], ["replay", str(saved)], ["engine"]]
    script = (
        "import sys; from sandtable.cli.main import run\n"
        f"assert not any(map(run, {[*commands, ['simulate', 'gandhi']]!r}))\n"
        "assert 'PySide6' not in sys.modules"
    )
    request = b'{"cmd": "new", "game": "gandhi"}'
    subprocess.run([sys.executable, "-c", script], input=request, capture_output=True, check=True)


def test_a_closed_pipe_is_quiet(saved):
    pipe = subprocess.PIPE
    with subprocess.Popen([*PROGRAM, "replay", saved, "--json"], stdout=pipe, stderr=pipe) as app:
        app.stdout.close()
        assert app.stderr.read() == b""
    assert app.returncode == 0


def test_output_is_utf8_whatever_the_locale(saved):
    saved.write_bytes(saved.read_bytes().replace(b'"text":"', '"text":"→'.encode()))
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    assert "→".encode() in subprocess.check_output([*PROGRAM, "replay", saved], env=ascii_only)
