import logging
import os
import pickle
import socket
import sys
from contextlib import contextmanager
from importlib import import_module

import pytest
from distributed import Client, LocalCluster

from sandtable import __version__
from sandtable.cli.main import run
from sandtable.cli.study import cluster
from sandtable.cli.study.results import Results
from sandtable.core.errors import InputError
from tests.cli.studies import SHORT, interrupted, on_posix, outcomes, rows


def local_cluster(**options):
    return LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        n_workers=1,
        dashboard_address=None,
        # Even with no dashboard, the scheduler serves HTTP, by default on a fixed port.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.CRITICAL,
        **options,
    )


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Of a cluster whose worker has a process, and so a data folder, of its own."""
    data = {"SANDTABLE_DATA": str(tmp_path_factory.mktemp("worker"))}
    with (
        local_cluster(threads_per_worker=2, env=data) as workers,
        Client(workers, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def there(client):
    return "--scheduler", client.scheduler.address


@contextmanager
def worker_version(client, version):
    def claim(version):
        import_module("sandtable").__version__ = version

    client.run(claim, version)
    try:
        yield
    finally:
        client.run(claim, __version__)


def test_a_cluster_gives_the_results_of_one_process(sandtable, there):
    study = (*SHORT, "--json", "--games", 4, "--seed", 5, "--seat", "raj=table")
    assert outcomes(sandtable(*study, *there)) == outcomes(sandtable(*study))


def test_saves_are_written_by_the_caller(sandtable, client, there, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sandtable(*SHORT, "--save", "theirs", *there)
    sandtable(*SHORT, "--save", "ours")
    theirs, ours = (tmp_path / name / "gandhi-0.sandtable" for name in ("theirs", "ours"))
    assert theirs.read_bytes() == ours.read_bytes()
    assert list(client.run(os.path.exists, "theirs").values()) == [False]


def test_a_worker_with_another_version_is_refused(refusal, client, there):
    with worker_version(client, "0.0.1"):
        assert f"has Sandtable 0.0.1, not {__version__}" in refusal(*SHORT, *there)


def test_a_worker_that_joins_late_is_checked_too():
    with pytest.raises(InputError, match=r"not 0\.0\.1"):
        cluster._play_there("gandhi", ("0.0.1", {}), pickle.dumps(None), 0)


def test_a_worker_without_this_sandtable_is_refused(refusal, client, there):
    name = "sandtable.cli.study.installation"
    client.run(lambda: sys.modules.update(hidden=import_module(name), **{name: None}))
    try:
        assert "lacks Sandtable" in refusal(*SHORT, *there)
    finally:
        client.run(lambda: sys.modules.update({name: sys.modules.pop("hidden")}))


def test_a_worker_is_sent_the_corrections(sandtable, there):
    study = (*SHORT, "--json", "--seed", 5)
    shipped = outcomes(sandtable(*study))
    sandtable("corrections", "gandhi", "--set", "board.spaces.punjab.population=9")
    assert outcomes(sandtable(*study, *there)) == outcomes(sandtable(*study)) != shipped


def test_an_unreachable_scheduler_is_named(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    (old := tmp_path / "old.csv").write_bytes(b"kept")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        error = refusal(*SHORT, "--scheduler", address, "--csv", old)
    assert f"No Dask scheduler answers at {address}" in error
    assert old.read_bytes() == b"kept"


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:port", "no://127.0.0.1:0"])
def test_a_malformed_address_is_refused(refusal, address):
    assert "is no address" in refusal(*SHORT, "--scheduler", address)


def test_a_scheduler_that_goes_away_leaves_the_finished_games(monkeypatch, capsys):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with local_cluster(threads_per_worker=1, processes=False) as workers:
        monkeypatch.setattr(Results, "add", lambda *_: workers.close())
        status = run([*SHORT, "--games", "99", "--scheduler", workers.scheduler_address])
    out, err = capsys.readouterr()
    assert (status, "win rate" in out) == (2, True)
    assert "went away" in err


@on_posix
def test_ctrl_c_keeps_the_finished_games_and_frees_the_cluster(client, there, tmp_path):
    games, err = interrupted(*there, "--csv", sheet := tmp_path / "games.csv")
    assert err == f"Stopped after {len(games)} of 999 games.\n"
    assert [int(row["seed"]) for row in rows(sheet)] == [game["seed"] for game in games]
    assert not any(client.processing().values())
