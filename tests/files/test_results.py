import pytest

from sandtable.core.errors import InputError
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.results import Tally, record_result, tallies
from sandtable.files.saves import open_save, save
from tests.files.playing import WHOLE_GAME, played

BOTS = dict.fromkeys(["congress", "league", "revolutionaries"], Seat("random"))


def test_a_solo_game_counts_once_however_often_it_is_recorded(tmp_path):
    level = load_game("gandhi").about.default_difficulty
    matches = [played(WHOLE_GAME, seed, seats=BOTS, difficulty=level) for seed in (1, 2)]
    save(matches[0], tmp_path / "again.sandtable")
    for match in [*matches, open_save(tmp_path / "again.sandtable")]:
        record_result(match)
    won = sum("raj" in match.result.winners for match in matches)
    assert tallies("gandhi") == [Tally(matches[0].scenario, "raj", level, 2, won)]
    assert tallies("another") == []


def test_unfinished_games_and_games_between_people_do_not_count():
    record_result(played(5, seats=BOTS))
    record_result(played(WHOLE_GAME))
    assert tallies("gandhi") == []


def test_a_newer_record_is_refused_and_left_alone(data_folder):
    (data_folder / "results.json").write_bytes(b'{"version": 2}')
    with pytest.raises(InputError, match="version 2"):
        record_result(played(WHOLE_GAME, seats=BOTS))
    assert (data_folder / "results.json").read_bytes() == b'{"version": 2}'
