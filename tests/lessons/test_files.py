"""Lesson files with mistakes in them, and the record of progress."""

import json

import pytest

from sandtable.core.errors import InputError
from sandtable.files.catalogue import load_game
from sandtable.lessons.lesson import find_lesson
from sandtable.lessons.progress import bookmark_of, remember
from sandtable.lessons.run import LessonRun, play_through

GAME = load_game("gandhi")
GOAL = {"hint": "Go to Bihar.", "solution": "bihar done"}


def lesson_file(folder, *steps, **more):
    steps = [{"title": "First", "text": "Read this."} | step for step in steps]
    data = {"version": 1, "title": "Mine", "summary": "Short.", "minutes": 1, "scenario": "main"}
    path = folder / "mine.json"
    path.write_text(
        json.dumps(data | {"chapters": [{"title": "One", "steps": steps}]} | more), "utf-8"
    )
    return str(path)


@pytest.mark.parametrize(
    ("steps", "more", "complaint"),
    [
        ([{}], {"version": 2}, "version 2, from a newer Sandtable"),
        ([{}], {"faction": "congres"}, "did you mean congress?"),
        ([{}], {"start": {"position": {"tracks": {"unity": 9}}}}, "start: tracks.unity"),
        ([{"pont": []}], {}, "chapters.0.steps.0.pont: no such key; did you mean point?"),
        ([{"point": ["dehli"]}], {}, "did you mean delhi?"),
        ([{"point": ["track:unit"]}], {}, "did you mean unity?"),
        ([{"moves": "bihar*0"}], {}, "chapters.0.steps.0.moves: write option ids"),
        ([{"moves": "bihar", "watch": "done"}], {}, "only one of moves, watch and goal"),
        ([{"moves": "bihar pass"}], {}, "'First', pass is not on offer"),
        ([{"goal": []}], {}, "a goal, a hint and a solution go together"),
        ([GOAL | {"goal": [{"text": "Win", "path": "scores.raj"}]}], {}, "at_least, at_most"),
        ([GOAL | {"goal": [{"text": "Pass", "used": "pass"}]}], {}, "stops short of 'Pass'"),
        ([GOAL | {"goal": [{"text": "A", "path": "score.raj", "at_most": 1}]}], {}, "no score.raj"),
        ([GOAL | {"goal": []}, {"moves": "pass"}], {}, "need a chapter with its own start"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, steps, more, complaint):
    path = lesson_file(tmp_path, *steps, **more)
    with pytest.raises(InputError) as caught:
        play_through(find_lesson(GAME, path))
    assert str(caught.value).startswith(path)
    assert complaint in str(caught.value)


def test_a_goal_can_ask_for_an_option_to_be_used(tmp_path):
    path = lesson_file(tmp_path, GOAL | {"goal": [{"text": "Start in Bihar", "used": "bihar"}]})
    assert play_through(find_lesson(GAME, path)).position.counts["bihar"]["gandhi"] == 1


def test_the_place_and_the_names_are_remembered():
    lesson = find_lesson(GAME)
    run = LessonRun(lesson, {"raj": "Asha"})
    run.go_to(20)
    remember(run)
    bookmark = bookmark_of(lesson)
    assert (bookmark.page_in(lesson), bookmark.names) == (20, {"raj": "Asha"})
    assert bookmark_of(find_lesson(GAME, "raj")).page_in(lesson) == 0


def test_a_finished_lesson_begins_again_and_stays_finished():
    run = LessonRun(find_lesson(GAME, "raj"))
    run.go_to(len(run.lesson.pages) - 1)
    remember(run)
    assert bookmark_of(run.lesson).page_in(run.lesson) == 0
    run.go_to(1)
    remember(run)
    assert bookmark_of(run.lesson).finished


@pytest.mark.parametrize("text", ['{"lessons": 3}', '{"version": 9}', "{"])
def test_a_record_that_cannot_be_read_is_left_alone(data_folder, text):
    path = data_folder / "lessons.json"
    path.write_text(text, "utf-8")
    with pytest.raises(InputError, match=r"lessons\.json"):
        remember(LessonRun(find_lesson(GAME, "raj")))
    assert path.read_text("utf-8") == text
