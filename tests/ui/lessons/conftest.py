import pytest

from tests.ui.lessons.learner import Learner
from tests.ui.player import Player


@pytest.fixture
def learner(player: Player) -> Learner:
    return Learner(player.window)
