"""The Playbook's tutorial game, given as answers to ordinary Decisions."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from tests.support.gandhi import GAME

HERE = Path(__file__).parent
TRACE = json.loads((HERE / "tutorial-trace.json").read_text(encoding="utf-8"))
ANSWERS = json.loads((HERE / "tutorial_answers.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def steps():
    """Each turn and phase of the match as the answers given in it and the position after it."""
    match = Match(GAME, GAME.read(TRACE["start"]), Chance(0, tuple(TRACE["dice"])))
    for step in TRACE["steps"]:
        for answer in ANSWERS[step["name"]]:
            match.choose(answer)
    starts = [index for index, beat in enumerate(match.history) if beat.option is None]
    spans = [(match.history[a:b], b) for a, b in pairwise(starts)]
    return [
        ([beat.option for beat in beats if beat.by == "person"], match.position_at(end))
        for beats, end in spans
        if any(beat.lines for beat in beats)  # turning the next card up logs nothing
    ]


def comparable(data):
    spaces = {
        space: {key: value for key, value in contents.items() if value}
        for space, contents in data["spaces"].items()
    }
    boxes = {box: {k: n for k, n in row.items() if n} for box, row in data["boxes"].items()}
    rest = {key: data[key] for key in ("tracks", "viceroy", "scores")}
    return {space: contents for space, contents in spaces.items() if contents} | boxes | rest


@pytest.mark.parametrize("index", range(len(TRACE["steps"])), ids=list(ANSWERS))
def test_each_step_takes_just_its_answers_and_reaches_the_printed_position(steps, index):
    step, (answers, position) = TRACE["steps"][index], steps[index]
    assert answers == ANSWERS[step["name"]]
    assert comparable(GAME.write(position)) == comparable(step["after"])


def test_the_displaced_event_opens_the_next_campaign_with_everyone_eligible(steps):
    data = GAME.write(steps[-1][1])
    assert (data["deck"][0], len(data["eligible"]), len(steps)) == (32, 4, len(TRACE["steps"]))
