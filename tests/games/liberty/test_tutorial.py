"""The Playbook's tutorial game, given as answers to ordinary Decisions.

The answers leave out each refusal to play a Brilliant Stroke, which a person is spared.
"""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.games.liberty import scoring
from tests.support.liberty import GAME

HERE = Path(__file__).parent
TRACE = json.loads((HERE / "tutorial-trace.json").read_text(encoding="utf-8"))
ANSWERS = json.loads((HERE / "tutorial_answers.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def steps():
    """Each turn and phase of the match as the answers given in it and the position after it."""
    dice = tuple(die for step in TRACE["steps"] for die in step.get("dice", ()))
    match, given = Match(GAME, GAME.read(TRACE["start"]), Chance(0, dice)), {}
    for answer in (each for step in TRACE["steps"] for each in ANSWERS[step["name"]]):
        while match.decision.kind == "interrupt" and not match.decision.option(answer):
            match.choose("done")
        given[match.cursor] = answer
        match.choose(answer)
    starts = [index for index, beat in enumerate(match.history) if beat.option is None]
    ends = [
        end
        for start, end in pairwise(starts)
        if any(line.style != "card" for beat in match.history[start:end] for line in beat.lines)
    ]
    return [
        ([given[index] for index in range(start, end) if index in given], match.position_at(end))
        for start, end in pairwise([0, *ends])
    ]


def comparable(data):
    spaces = {
        space: {key: value for key, value in contents.items() if value}
        for space, contents in data["spaces"].items()
    }
    boxes = {box: {k: n for k, n in row.items() if n} for box, row in data["boxes"].items()}
    rest = {key: data[key] for key in ("tracks", "scores", "brilliant_strokes", "british_release")}
    return {place: contents for place, contents in (spaces | boxes).items() if contents} | rest


@pytest.mark.parametrize("index", range(len(TRACE["steps"])), ids=list(ANSWERS))
def test_each_step_takes_just_its_answers_and_reaches_the_printed_position(steps, index):
    step, (answers, position) = TRACE["steps"][index], steps[index]
    assert answers == ANSWERS[step["name"]]
    assert comparable(GAME.write(position)) == comparable(step["after"])
    assert scoring.totals(GAME, position)[:2] == (
        step["totals"]["support"],
        step["totals"]["opposition"],
    )


def test_the_displaced_event_opens_the_next_campaign_with_everyone_eligible(steps):
    data = GAME.write(steps[-1][1])
    assert (data["deck"][0], len(data["eligible"]), len(steps)) == (54, 4, len(TRACE["steps"]))
