from contextlib import closing

import pytest

from sandtable.online import room
from sandtable.online.background import BackgroundServer
from sandtable.online.invitation import Address
from tests.support.online import Wire


@pytest.fixture
def server(data_folder, monkeypatch):
    """A server on a free port of the loopback address, whose bots do not wait to be watched."""
    monkeypatch.setattr(room, "BOT_PACE", 0)
    monkeypatch.setattr(room, "CHANCE_TO_INTERRUPT", 0)
    with closing(BackgroundServer()) as running:
        running.listen(Address("127.0.0.1", 0))
        yield running


@pytest.fixture
def address(server) -> Address:
    return server.addresses[0]


@pytest.fixture
def wire(server):
    """Opens connections, and closes them at the end."""
    opened = []

    def connect(invitation, **hello) -> Wire:
        opened.append(Wire(invitation, **hello))
        return opened[-1]

    yield connect
    for each in opened:
        each.socket.close()
