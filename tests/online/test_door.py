"""Who gets in, and what happens past the server's limits."""

import json
import socket
import stat
import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from sandtable.core.errors import InputError
from sandtable.online import limits
from sandtable.online.hosted import read_hosted
from sandtable.online.invitation import read_invitation
from sandtable.online.joined import join
from sandtable.online.remote import RemoteSession
from tests.support.online import WAIT, last_words, open_socket, put_online
from tests.ui.player import gandhi
from tools.benchmarks.hosting import free_address


@pytest.fixture
def seats(address):
    return put_online(gandhi(), address)


def test_a_wrong_token_and_a_wrong_game_learn_the_same_nothing(seats, wire, server):
    real = seats["raj"]
    wrong = (
        real._replace(token="0" * 32),
        real._replace(game="../hosted"),
        real._replace(token=""),
    )
    [(reason, sent)] = {(r, tuple(s)) for r, s in (last_words(wire(each).socket) for each in wrong)}
    assert reason.startswith("The host does not know this invitation.") and not sent
    assert not server.server.games


def test_another_certificate_is_refused_before_the_token_is_sent(seats, server):
    with pytest.raises(InputError, match="certificate is different"):
        RemoteSession(seats["raj"]._replace(fingerprint="0" * 64))
    assert not server.server.games


def test_nothing_is_answered_in_the_clear(address):
    with socket.create_connection(address, WAIT) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\nHost: here\r\n\r\n")
        assert b"HTTP" not in plain.recv(1000)


def test_a_host_that_is_not_there_is_named(seats):
    nowhere = free_address()
    with pytest.raises(InputError, match=f"The host at {nowhere} cannot be reached"):
        RemoteSession(seats["raj"]._replace(address=nowhere))


def test_versions_that_cannot_play_together_say_so(seats, wire):
    assert "same version" in last_words(wire(seats["raj"], protocol=99).socket)[0]


def test_a_game_whose_package_is_missing_says_so(seats, monkeypatch):
    monkeypatch.setattr("sandtable.online.remote.game_ids", lambda: ["liberty"])
    with pytest.raises(InputError, match="To join this game of Gandhi, you need the package"):
        RemoteSession(seats["raj"])


def test_silence_instead_of_a_token_is_cut_short(address, monkeypatch):
    with open_socket(address):  # the limit that follows is for the next connection alone
        monkeypatch.setattr(limits, "TOKEN_SECONDS", 0.05)
        with open_socket(address) as silent:
            assert "No invitation was shown" in last_words(silent)[0]


@pytest.mark.parametrize("message", ["[", "{}", '{"id": -1, "name": "say"}', b"\x80\x04."])
def test_a_garbled_message_ends_that_connection_alone(seats, wire, message):
    bad, good = wire(seats["raj"]), wire(seats["congress"])
    bad.socket.send(message)
    assert last_words(bad.socket)[0] == "The host could not understand a message."
    assert good.now().status.revision == good.update.status.cursor


def test_only_listed_calls_with_fitting_arguments_are_made(seats, wire):
    raj = wire(seats["raj"])
    for call in (("arrive",), ("__init__",), ("submit", "x", {}), ("scene", 0), ("ping", 3)):
        assert raj.call(*call).refusal == "The host could not understand a message."
    assert raj.call("scene", 10**6, 0).refusal == "The game has no such moment."
    for call in (("invitations",), ("give_seat", "congress", "table")):
        assert raj.call(*call).refusal == "Only the host can do that."
    assert "only after the game" in raj.call("whole_game").refusal


def test_past_the_limits_on_size_and_rate_the_others_carry_on(seats, wire):
    big, fast, calm = wire(seats["raj"]), wire(seats["league"]), wire(seats["congress"])
    big.socket.send(json.dumps("x" * limits.MESSAGE_BYTES))
    assert "exceeds limit" in last_words(big.socket)[0]
    with pytest.raises(ConnectionClosed):
        for _ in range(20 * limits.MESSAGES_AT_ONCE):
            fast.send("cancel")
        fast.now()
    assert "Too many messages" in last_words(fast.socket)[0]
    assert not calm.call("say", "key", "", "Still here.").refusal


def test_connections_are_limited_by_seat_and_in_all(seats, wire, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_A_SEAT", 2)
    for _ in range(2):
        wire(seats["raj"]).now()
    assert "which is the limit" in last_words(wire(seats["raj"]).socket)[0]
    wire(seats["congress"]).now()
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    assert "The host is full" in last_words(wire(seats["league"]).socket)[0]


def test_tokens_are_only_in_files_that_are_private(seats, data_folder):
    with closing(join(seats["raj"], "Ann")) as session:
        session.write_report(repr((seats["raj"], read_hosted(seats["raj"].game))))
    files = [path for path in data_folder.rglob("*") if path.is_file()]
    secrets = (seats["raj"].token.encode(), b"PRIVATE KEY")
    holders = [
        path
        for path in files
        if path.suffix != ".lock" and any(each in path.read_bytes() for each in secrets)
    ]
    assert sorted(path.name for path in holders) == ["guests.json", "joined.json", "key.pem"]
    if sys.platform != "win32":  # there, the user's profile keeps others out
        assert {stat.S_IMODE(path.stat().st_mode) for path in holders} == {0o600}


def test_an_invitation_is_read_as_people_paste_it(seats):
    invitation, link = seats["raj"], seats["raj"].link
    assert " " not in link and link.endswith(invitation.token)
    for text in (f"  {link}\r\n", f"Here you are: <{link}>.", f"{link[:70]}\n{link[70:]}"):
        assert read_invitation(text) == invitation
    for text in ("", link[:-1], link + "0", "x" * 100_000):
        with pytest.raises(InputError, match="not a whole invitation"):
            read_invitation(text)
