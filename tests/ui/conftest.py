from collections.abc import Iterator

import pytest
from pytestqt.qtbot import QtBot

from sandtable.ui.app import application
from sandtable.ui.basics import preferences
from sandtable.ui.window.main_window import MainWindow
from tests.ui.player import Player


@pytest.fixture
def player(qtbot: QtBot) -> Iterator[Player]:
    """A person at the smallest window that is promised to show everything."""
    preferences.remember(game="gandhi", stop_for=(), tips=False)
    application()
    window = MainWindow()
    qtbot.addWidget(window)
    window.resize(1366, 768)
    window.show()
    yield Player(window)
    window.close()
