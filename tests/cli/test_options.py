"""Optional rules on the command line and in the engine."""

from pathlib import Path

import pytest

from sandtable.cli.protocol import Engine
from sandtable.core.errors import InputError
from sandtable.files.saves import open_save


def test_simulate_takes_an_optional_rule(sandtable, tmp_path: Path) -> None:
    words = ["simulate", "liberty", "--scenario", "sprint", "--option", "period_events"]
    sandtable(*words, "--save", tmp_path)
    assert open_save(next(tmp_path.iterdir())).start.tracks["period_events"]


def test_the_engine_takes_optional_rules_and_names_a_wrong_one() -> None:
    new = {"cmd": "new", "game": "liberty"}
    assert Engine().handle(new | {"options": ["period_events"]})["position"]["period_events"]
    with pytest.raises(InputError, match="did you mean period_events"):
        Engine().handle(new | {"options": ["period_event"]})
