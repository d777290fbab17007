"""Seeded whole games, and the reference."""

import re
from pathlib import Path
from random import Random

import pytest

from sandtable.bots.random_bot import RandomBot
from sandtable.files.matches import new_match
from sandtable.files.reference import read_reference
from sandtable.games import budapest
from tests.games.budapest.harness import GAME


@pytest.mark.parametrize("seed", range(12))
def test_play_stays_sound_and_undoes_exactly(seed):
    """The table bot takes over at random, so it meets every purpose and odd positions."""
    match, random = new_match(GAME, ("standard", "two_seats")[seed % 2], seed), Random(seed)
    while decision := match.decision:
        ids = [option.id for option in decision.options]
        assert len(set(ids)) == len(ids)
        assert "_" not in decision.prompt + "".join(option.label for option in decision.options)
        if decision.kind == "turn":
            assert GAME.violations(match.position) == []
            assert GAME.read(GAME.write(match.position)) == match.position
        match.play_bot(GAME.table_bot() if random.random() < 0.6 else RandomBot())
    assert not [line.text for line in match.log() if "_" in line.text]
    end = match.position.copy()
    match.seek(0)
    assert match.position == match.start
    match.seek(len(match.history))
    assert match.position == end


def test_set_up_deals_the_blocks_and_civilians():
    start = new_match(GAME, "standard", 1).start
    assert (sum(start.counts["reserve"].values()), sum(start.counts["civilian_pool"].values())) == (
        12,
        10,
    )
    assert not any(row.get("block") or row.get("civilian") for row in start.counts.values())
    assert start != new_match(GAME, "standard", 2).start


def test_the_reference_has_every_rule_that_the_code_cites():
    code = "".join(
        path.read_text(encoding="utf-8") for path in Path(*budapest.__path__).rglob("*.py")
    )
    assert (
        {"4.6", "7.5"}
        <= set(re.findall(r'"(\d\.\d)"', code))
        <= {s.number for s in read_reference(GAME)}
    )
