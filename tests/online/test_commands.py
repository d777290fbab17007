"""Hosting and playing from the command line, with a server that is a process of its own."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from sandtable.cli.engine import reply_to
from sandtable.cli.main import run
from sandtable.cli.protocol import Engine
from sandtable.online.hosted import read_hosted
from sandtable.online.joined import joined_games
from tests.support.online import start_serving
from tools.benchmarks.hosting import free_address

FIXTURES = Path(__file__).parents[1] / "fixtures"


def host(capsys, address, *arguments) -> dict:
    assert run(["host", *map(str, arguments), "--address", str(address), "--json"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    return {line["faction"]: line["invitation"] for line in lines}


def ask(engine: Engine, cmd: str, **fields) -> dict:
    return reply_to(engine, json.dumps({"cmd": cmd, **fields}).encode())


def test_a_program_plays_on_through_a_kill_of_the_server(capsys):
    address = free_address()
    server = start_serving(address)
    try:
        bots = [f"--seat={faction}=table" for faction in ("congress", "league", "revolutionaries")]
        links = host(capsys, address, "gandhi", "--scenario", "short", *bots)
        assert list(links) == ["raj", None]
        with closing(Engine()) as engine:
            assert ask(engine, "join", invitation=links["raj"])["ok"]
            for _ in range(5):
                assert ask(engine, "wait", seconds=30)["decision"]["faction"] == "raj"
                assert ask(engine, "bot", who="random")["ok"]
            ask(engine, "wait", seconds=30)
            before = ask(engine, "view", faction="raj")
            assert not ask(engine, "view", faction="congress")["ok"]
            server.kill()
            server.communicate()
            server = start_serving(address)
            assert ask(engine, "view", faction="raj") == before
            assert ask(engine, "choose", option=before["decision"]["options"][0]["id"])["ok"]
    finally:
        server.kill()
        server.communicate()


def test_a_seed_deals_what_new_deals_and_warns(capsys, address):
    assert run(["host", "gandhi", "--seed", "7", "--address", str(address)]) == 0
    out, err = capsys.readouterr()
    assert "secrets can be guessed" in err
    with closing(Engine()) as local, closing(Engine()) as remote:
        asked = ask(local, "new", game="gandhi", seed=7)["decision"]["faction"]
        replies = [ask(remote, "join", invitation=line.split()[-1]) for line in out.splitlines()]
        assert replies[0]["position"] == ask(local, "view", faction=asked)["position"]
        assert "no seat" in ask(remote, "choose", option="pass")["error"]


def test_a_released_save_is_hosted_and_its_seats_are_changed(capsys, address):
    links = host(capsys, address, FIXTURES / "version-1-liberty.sandtable", "--seat=british=human")
    game_id = links[None].split("/")[-2]
    assert run(["hosted", game_id, "--seat", "british=human"]) == 0
    listing = capsys.readouterr().out
    assert links[None] in listing and links["british"] not in listing


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["host", "gandhi", "--address", "nowhere"], "is not an address"),
        (["host", "gandhi", "--address", "127.0.0.1:70000"], "is not an address"),
        (["join", "sandtable://127.0.0.1:1/short"], "not a whole invitation"),
        (["serve", "--listen", "127.0.0.1:0"], "already serving"),
    ],
)
def test_a_mistake_gets_one_sentence(capsys, server, arguments, words):
    assert run(arguments) == 2
    err = capsys.readouterr().err
    assert words in err and err.count("\n") == 1


def test_the_server_loads_no_qt_and_the_window_no_network():
    check = "import sys, {}; assert {!r} not in sys.modules"
    for module, absent in (
        ("sandtable.online.server", "PySide6"),
        ("sandtable.ui.app", "websockets"),
    ):
        subprocess.run([sys.executable, "-c", check.format(module, absent)], check=True)


def test_the_first_version_of_the_files_is_read(data_folder):
    shutil.copytree(FIXTURES / "online-version-1", data_folder, dirs_exist_ok=True)
    [seat] = joined_games()
    hosted = read_hosted(seat.invitation.game)
    assert hosted.guest_with(seat.invitation.token).factions == ("raj",)
    assert [(said.sender, said.text) for said in hosted.chat] == [("Ann", "Good luck.")]
