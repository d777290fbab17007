import json
from random import Random

import pytest

from sandtable.core.errors import InputError
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.saves import save
from sandtable.files.scenarios import list_scenarios
from tests.files.mutation import mutate_bytes, mutate_value
from tests.files.playing import facts, play, played

GAME = load_game("gandhi")
MAIN = (GAME.scenarios / "main.json").read_text(encoding="utf-8")


def test_the_default_scenario_is_listed_first():
    scenarios = list_scenarios(GAME)
    assert scenarios[0].id == "main"
    assert "short" in [scenario.id for scenario in scenarios]
    assert new_match(GAME).scenario == scenarios[0].title


def test_a_seed_fixes_the_game():
    assert facts(played(50, seed=3)) == facts(played(50, seed=3))
    assert played(0, seed=3).start != played(0, seed=4).start


def test_a_scenario_as_someone_might_type_it_reads_the_same(tmp_path):
    path = tmp_path / "scénario.json"
    typed = MAIN.replace('"east_bengal"', '"East Bengal"').replace('"sepoy"', '"Sepoy"')
    path.write_text(typed.replace('"gandhi",', '"Gandhi",', 1), encoding="utf-16", newline="\r\n")
    assert facts(new_match(GAME, str(path), 1)) == facts(new_match(GAME, "main", 1))


def test_a_mistake_is_named_with_its_file_its_place_and_the_nearest_word(tmp_path):
    path = tmp_path / "mine.json"
    path.write_text(MAIN.replace('"punjab"', '"punjub"'), encoding="utf-8")
    with pytest.raises(InputError, match=r"mine\.json: spaces\.punjub: .*did you mean punjab\?"):
        new_match(GAME, str(path))


def test_an_unknown_id_gets_the_nearest_one():
    with pytest.raises(InputError, match="did you mean short"):
        new_match(GAME, "shrot")


def test_a_save_is_not_a_scenario(tmp_path):
    save(played(1), tmp_path / "game.sandtable")
    with pytest.raises(InputError, match="a saved game, not a scenario"):
        new_match(GAME, str(tmp_path / "game.sandtable"))


def test_a_damaged_scenario_is_refused_or_can_be_played(tmp_path):
    path, random, refused = tmp_path / "damaged.json", Random(1), 0
    for _ in range(200):
        if random.random() < 0.2:
            path.write_bytes(mutate_bytes(MAIN.encode(), random))
        else:
            path.write_text(json.dumps(mutate_value(json.loads(MAIN), random)), encoding="utf-8")
        try:
            match = new_match(GAME, str(path), 1)
        except InputError:
            refused += 1
        else:
            assert GAME.violations(play(match, 10).position) == []
    assert 0 < refused < 200
