"""The benchmark measures what it says. How fast anything is, no test asks."""

import shlex
import sys

import pytest

from benchmarks import bots, peer, turns, window
from sandtable.core.errors import InputError
from sandtable.files.catalogue import load_game
from sandtable.files.saves import save

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a child's CPU time")


def writing(text: str) -> str:
    code = f"import sys; open(sys.argv[1], 'x').write({text!r})"
    return shlex.join([sys.executable, "-c", code, "{out}"])


def test_a_game_is_counted_clicked_and_reopened(tmp_path) -> None:
    played = bots.play(load_game("gandhi"), "random", 1, "short")
    assert 0 < played.cards < played.steps
    save(played.longest, path := tmp_path / "longest.sandtable")
    sitting = window.sit("gandhi", "short", 3, path)
    assert len(sitting.click_cpu) == len(sitting.click_wall) == 3
    assert sitting.opening is not None


def test_turns_are_played_and_taken_back() -> None:
    game = load_game("gandhi")
    starts = turns.sample(game, 1, "short")
    untouched = [start.copy() for start in starts]
    assert turns.play(game, starts).turns == len(starts) > 0
    assert starts == untouched


@posix
def test_a_peers_cards_are_summed() -> None:
    played = peer.play(writing('{"cards": 30}\n{"cards": 12}\n'))
    assert (played.games, played.cards) == (2, 42)


@posix
@pytest.mark.parametrize(
    "command", ["true", "false {out}", "true {out}", writing('{"turns": 3}'), writing("")]
)
def test_a_peer_that_reports_nothing_is_refused(command: str) -> None:
    with pytest.raises(InputError, match="peer"):
        peer.play(command)
