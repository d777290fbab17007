import json
import subprocess
import sys
from random import Random

import pytest

from sandtable.cli.engine import reply_to
from sandtable.cli.protocol import Engine
from sandtable.files.reading import MAX_BYTES
from tests.files.mutation import mutate_bytes, mutate_value

NEW = {"cmd": "new", "game": "gandhi", "scenario": "short", "seed": 987654321}


class Caller:
    def __init__(self):
        self.engine = Engine()

    def send(self, request):
        line = request if isinstance(request, bytes) else json.dumps(request).encode()
        return json.loads(json.dumps(reply_to(self.engine, line)))

    def __call__(self, cmd, **fields):
        reply = self.send({"cmd": cmd, **fields})
        assert reply["ok"], reply
        return reply

    def until_a_turn(self):
        while (reply := self("bot", who="random"))["decision"]["kind"] != "turn":
            pass
        return reply

    def state(self):
        return self("view", faction="raj")


@pytest.fixture
def ask():
    caller = Caller()
    caller(**NEW)
    return caller


def standing(reply):
    return reply | {"log": []}


def test_a_whole_game_keeps_to_the_shape_of_replies(ask):
    while decision := (reply := ask("bot", who="random"))["decision"]:
        assert list(reply) == ["ok", "decision", "position", "log", "result"]
        assert reply["result"] is None
        assert set(decision) == {"faction", "kind", "prompt", "source", "purpose", "options"}
        for option in decision["options"]:
            assert option["label"]
            assert option.get("space", option["id"]) == option["id"]
    assert reply["result"]["winners"]
    assert reply["result"]["scores"] == reply["position"]["scores"]
    assert ask.send({"cmd": "bot", "who": "random"}) == {"ok": False, "error": "The game is over."}


def test_undo_and_redo_move_by_exactly_one_request(ask):
    replies = [ask(**NEW), *(ask("bot", who="random") for _ in range(60))]
    assert not ask.send({"cmd": "redo"})["ok"]
    for earlier in reversed(replies[:-1]):
        assert ask("undo") == standing(earlier)
    assert not ask.send({"cmd": "undo"})["ok"]
    for later in replies[1:]:
        assert ask("redo") == later


def test_the_log_holds_the_lines_that_the_request_added(ask):
    ask.until_a_turn()
    before = ask.state()["log"]
    added = ask("choose", option="pass")["log"]
    assert added
    assert ask.state()["log"] == before + added


def test_a_view_hides_the_deck_the_seed_and_the_options_of_others(ask):
    reply = ask.until_a_turn()
    mover = reply["decision"]["faction"]
    own = ask("view", faction=mover)
    other = ask("view", faction="league" if mover == "raj" else "raj")
    assert own["decision"] == reply["decision"]
    assert other["decision"] == reply["decision"] | {"options": []}
    deck = reply["position"]["deck"]
    assert own["position"]["deck"][:2] == deck[:2]
    assert not set(own["position"]["deck"]) & set(deck[2:])
    assert str(NEW["seed"]) not in json.dumps(own)


def test_load_goes_on_from_a_position(ask):
    reply = ask.until_a_turn()
    assert standing(Caller()("load", position=reply["position"], seed=1)) == standing(reply)


def test_scripted_dice_are_rolled_first(ask, tmp_path):
    ask("load", position=ask.until_a_turn()["position"], seed=1, dice=[6, 6, 6, 1])
    while ask("bot", who="random")["decision"]:
        pass
    ask("save", path=str(tmp_path / "game"))
    beats = map(json.loads, (tmp_path / "game").read_bytes().splitlines())
    rolls = [beat["option"] for beat in beats if '"rolls", "old"' in json.dumps(beat)]
    assert rolls[:4] == ["6", "6", "6", "1"]


def test_open_gives_back_what_save_wrote(ask, tmp_path):
    reply = ask.until_a_turn()
    assert ask("save", path=str(tmp_path / "game")) == standing(reply)
    other = Caller()
    assert standing(other("open", path=str(tmp_path / "game"))) == standing(reply)
    assert other("undo") == ask("undo")


BAD = [
    b"",
    b"\xff",
    b"[]",
    b"{",
    {},
    {"cmd": ["undo"]},
    {"cmd": "dance"},
    {"cmd": "choose"},
    {"cmd": "choose", "option": "fly"},
    {"cmd": "choose", "option": None},
    {"cmd": "bot", "who": "human"},
    {"cmd": "view", "faction": "mughals"},
    {"cmd": "open", "path": "missing"},
    {"cmd": "open", "path": "\0"},
    {"cmd": "save", "path": "missing/game"},
    {"cmd": "save", "path": "\0"},
    {"cmd": "save", "path": ""},
    {"cmd": "load", "position": {}},
    NEW | {"game": "chess"},
    NEW | {"scenario": "x" * 999},
    NEW | {"seed": True},
    NEW | {"sede": 1},
    NEW | {"non_players": ["mughals"]},
]


@pytest.mark.parametrize("request_", BAD, ids=lambda request: repr(request)[-40:])
def test_a_bad_request_changes_nothing(ask, request_):
    before = ask.state()
    reply = ask.send(request_)
    assert (list(reply), reply["ok"]) == (["ok", "error"], False)
    assert "went wrong" not in reply["error"]
    assert ask.state() == before


def test_damaged_requests_are_refused_or_obeyed(ask):
    load = {"cmd": "load", "position": ask.until_a_turn()["position"], "seed": 1, "dice": [3]}
    requests = [NEW, load, load, load, {"cmd": "bot", "who": "random"}, {"cmd": "undo"}]
    random = Random(1)
    for _ in range(400):
        request, before = random.choice(requests), ask.state()
        damaged = mutate_value(request, random), mutate_bytes(json.dumps(request).encode(), random)
        reply = ask.send(random.choices([request, *damaged], [1, 6, 1])[0])
        if not reply["ok"]:
            assert "went wrong" not in reply["error"]
            assert ask.state() == before


def test_the_engine_answers_each_line_once_and_goes_on():
    lines = [b'{"cmd": "undo"}', b"x" * (MAX_BYTES + 9), b"\xef\xbb\xbf" + json.dumps(NEW).encode()]
    command = [sys.executable, "-m", "sandtable", "engine"]
    done = subprocess.run(command, input=b"\r\n".join(lines), capture_output=True, check=True)
    assert [json.loads(line)["ok"] for line in done.stdout.splitlines()] == [False, False, True]
    assert done.stderr == b""
