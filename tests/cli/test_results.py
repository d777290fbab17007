import json
import subprocess
import sys

import pytest
from matplotlib.colors import to_hex

from sandtable.cli.main import run
from sandtable.cli.study import processes
from sandtable.cli.study.bot_games import GameOutcome, Study, play
from sandtable.cli.study.plot import draw
from sandtable.cli.study.tally import StudyTally, interval
from sandtable.core.seats import Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.scenarios import read_scenario, scenario_paths
from tests.cli.studies import SHORT, outcomes, rows


def titled(title, folder):
    data = json.loads(scenario_paths(load_game("gandhi"))["short"].read_bytes())
    (path := folder / "mine.json").write_text(json.dumps(data | {"title": title}), "utf-8")
    return "simulate", "gandhi", "--scenario", path


def test_the_csv_has_a_row_for_each_game(sandtable, tmp_path):
    sheet = tmp_path / "games.csv"
    games = outcomes(sandtable(*SHORT, "--json", "--games", 2, "--seat=raj=table", "--csv", sheet))
    assert len(games) == 2
    for game, row in zip(games, rows(sheet), strict=True):
        assert (int(row["seed"]), row["winners"].split()) == (game["seed"], game["winners"])
        assert (row["raj_seat"], row["league_seat"]) == ("table", "random")
        for faction, score in game["scores"].items():
            assert int(row[f"{faction}_score"]) == score
            assert int(row[f"{faction}_won"]) == (faction in game["winners"])


@pytest.mark.parametrize(
    ("title", "cell"), [("=1+1", "'=1+1"), (" @home", "' @home"), ('Ä, "b"\nc', 'Ä, "b"\nc')]
)
def test_a_title_stays_text_in_the_csv(sandtable, tmp_path, title, cell):
    sandtable(*titled(title, tmp_path), "--csv", sheet := tmp_path / "games.csv")
    assert [row["scenario"] for row in rows(sheet)] == [cell]


@pytest.mark.parametrize(
    ("name", "start"), [("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_the_suffix_chooses_the_kind_of_picture(sandtable, tmp_path, caplog, name, start):
    sandtable(*titled(r"$\no{$ 印度", tmp_path), "--plot", tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert "findfont" not in caplog.text


@pytest.mark.parametrize("game_id", game_ids())
def test_the_plot_shows_each_faction_by_name_and_colour(game_id):
    game = load_game(game_id)
    tally = StudyTally(
        game, Study(game_id, read_scenario(game), dict.fromkeys(game.factions, Seat()))
    )
    for seed in range(4):
        winners = () if seed else tally.factions[:1]
        tally.add(GameOutcome(seed, winners, dict.fromkeys(tally.factions, -seed), 1, 1, 0))
    figure = draw(tally)
    rates = figure.axes[0]
    styles = [s for faction in tally.factions for s in game.about.factions if s.id == faction]
    assert [to_hex(bar.get_facecolor()) for bar in rates.patches] == [s.colour for s in styles]
    assert {style.name for style in styles} <= {text.get_text() for text in figure.texts}
    assert [bar.get_width() for bar in rates.patches[:2]] == [0.25, 0]
    assert tuple(rates.lines[0].get_xdata()) == interval(1, 4)


def test_a_plot_loads_no_qt(tmp_path):
    script = (
        "import sys; from sandtable.cli.main import run; "
        "sys.exit(run(sys.argv[1:]) or 'PySide6' in sys.modules)"
    )
    command = [sys.executable, "-c", script, *SHORT, "--plot", tmp_path / "a.png"]
    assert subprocess.run(command, capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--plot", "a.gif"], "must end in .png, .svg or .pdf"),
        (["--plot", "nowhere/a.png"], "no such folder"),
        (["--csv", "nowhere/a.csv"], "no such folder"),
        (["--csv", "."], "cannot be written"),
        (["--csv", "a.png", "--plot", "./a.png"], "both name"),
        (["--csv", "new.csv", "--plot", "nowhere/a.png"], "no such folder"),
        (["--csv", "old.csv", "--plot", "nowhere/a.png"], "no such folder"),
        (["--save", "old.csv"], "cannot be written"),
    ],
)
def test_a_bad_file_is_refused_before_any_game(refusal, tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    (old := tmp_path / "old.csv").write_bytes(b"kept")
    assert cause in refusal(*SHORT, "--json", *flags)
    assert (list(tmp_path.iterdir()), old.read_bytes()) == ([old], b"kept")


@pytest.mark.parametrize(
    ("flag", "package", "extra"),
    [("--plot", "matplotlib", "plot"), ("--scheduler", "distributed", "cluster")],
)
def test_a_missing_extra_is_named(refusal, monkeypatch, flag, package, extra):
    monkeypatch.setitem(sys.modules, package, None)
    assert f'".[{extra}]"' in refusal(*SHORT, flag, "a.png")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "needs the Python install" in refusal(*SHORT, flag, "a.png")


def test_ctrl_c_leaves_the_table_of_the_finished_games(monkeypatch, capsys):
    def play_two(study, seed):
        if seed == 2:
            raise KeyboardInterrupt
        return play(study, seed)

    monkeypatch.setattr(processes, "play", play_two)
    assert run([*SHORT, "--games", "9"]) == 130
    assert "Short scenario: 2 games" in capsys.readouterr().out
