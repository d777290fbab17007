"""What must hold at every Decision of any game, tried on seeded random play."""

import json
import re
from random import Random

import pytest

from sandtable.core.history import step_ends
from sandtable.core.step import Step
from sandtable.files.scenarios import new_match
from tests.support.gandhi import GAME, SPACES
from tests.support.random_play import decisions, random_match

SCENARIOS = ["main", "short"]
RAW_ID = re.compile(r"[a-z]_[a-z]|[a-z]:[a-z\d]|[{}#]|\b(raj|congress|league|sepoy|troop)\b|  ")


def words_of(decision):
    yield from (decision.prompt, decision.title, decision.terms)
    for option in decision.options:
        yield from (option.label, option.note, option.leaves)


def check(decision, position):
    assert GAME.violations(position) == []
    ids = [option.id for option in decision.options]
    assert len(set(ids)) == len(ids) > 0
    assert not RAW_ID.search("\n".join(words_of(decision)))


def check_refusals(decision):
    if decision.why_not:
        reasons = {space: decision.why_not(space) for space in SPACES}
        offered = {option.space for option in decision.options} - {""}
        assert {space for space, reason in reasons.items() if not reason} == offered
        assert not RAW_ID.search("\n".join(filter(None, reasons.values())))
    for option in decision.barred() if decision.barred else ():
        assert option.note
        assert not RAW_ID.search(option.note)
        assert decision.option(option.id) is None


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_random_game_stays_sound_and_undoes_and_redoes_exactly(scenario, seed):
    match = new_match(GAME, scenario, seed, attended=seed % 2 == 1)
    for decision in decisions(match):
        check(decision, match.position)
        if seed < 4:
            check_refusals(decision)
    assert not RAW_ID.search("\n".join(line.text for line in match.log()))
    end = match.position.copy()
    assert (GAME.violations(end), bool(match.result.winners)) == ([], True)
    match.seek(0)
    assert match.position == match.start
    match.seek(len(match.history))
    assert match.position == end


@pytest.fixture(scope="module")
def positions():
    """The position after each step of a few games."""
    matches = [random_match(scenario, 50 + n) for scenario in SCENARIOS for n in range(2)]
    return [position for match in matches for position in step_ends(match.start, match.history)]


def test_every_position_is_read_back_as_it_was_written(positions):
    for position in positions[::2]:
        assert GAME.read(json.loads(json.dumps(GAME.write(position)))) == position


def exhaust(data):
    """Put every spare piece Out of Play and every spare marker on the map."""
    for kind, spare in data["boxes"].pop("available").items():
        data["boxes"]["out_of_play"][kind] = data["boxes"]["out_of_play"].get(kind, 0) + spare
    markers = {space: data["spaces"][space].setdefault("markers", {}) for space in data["spaces"]}

    def spare(total, *kinds):
        return total - sum(row.get(kind, 0) for row in markers.values() for kind in kinds)

    markers["assam"]["unrest"] = markers["assam"].get("unrest", 0) + spare(15, "unrest", "strike")
    for space in GAME.board.spaces:
        if spare(6, "protest"):
            markers[space.id]["protest"] = 1
        troops = data["spaces"][space.id].get("pieces", {}).get("troop")
        if space.kind == "province" and not troops and spare(5, "muslim_state"):
            markers[space.id]["muslim_state"] = 1


@pytest.mark.parametrize("card", range(1, 73))
def test_an_event_plays_out_for_any_faction_in_any_position_and_supply(positions, card):
    random, played = Random(card), set()
    on_a_card = [p for p in positions if p.flags["phase"] == "card" and not p.flags["winners"]]
    for faction in GAME.factions:
        for exhausted in (False, False, True):
            data = GAME.write(random.choice(on_a_card))
            if exhausted:
                exhaust(data)
            data |= {"eligible": [faction], "acted": {}, "eligible_next": {}, "viceroy": None}
            start = GAME.read(data | {"deck": [card, card % 72 + 1, 73], "discards": []})
            for side in ("unshaded", "shaded"):
                step = Step(GAME, start.copy())
                if step.decision.option(f"event:{side}"):
                    played.add(side)
                    step.answer(f"event:{side}")
                    play_out(step, random)
    assert played == {"unshaded", "shaded"}


def play_out(step, random):
    for _ in range(100):
        if decision := step.decision:
            check(decision, step.position)
            check_refusals(decision)
            step.answer(random.choice(decision.options).id)
    assert (step.decision, GAME.violations(step.position)) == (None, [])
    assert not RAW_ID.search("\n".join(line.text for line in step.take()[1]))
