"""The answers that a step accepts."""

import pytest

from sandtable.files.validation import parse
from sandtable.lessons.format import LessonStep


def script(moves):
    return parse(LessonStep, {"title": "A step", "text": "Play.", "moves": moves}).script


def test_a_part_that_is_begun_is_finished_before_another():
    moves = script(["go", {"any_order": ["a yes", "b yes"]}, "done"])
    assert moves.after(["go"]).wanted == ("a", "b")
    assert moves.after(["go", "b"]).wanted == ("yes",)
    assert moves.after(["go", "b", "yes", "a", "yes", "done"]).finished


def test_parts_that_begin_alike_stay_open_until_they_differ():
    moves = script({"any_order": ["a x", "a y"]})
    assert moves.after(["a"]).wanted == ("x", "y")
    assert moves.after(["a", "y", "a"]).wanted == ("x",)


def test_several_of_one_piece_can_be_mixed_with_others():
    moves = script({"any_order": ["red*2", "white*3"]})
    assert moves.after(["white", "red", "white", "red", "white"]).finished
    assert moves.after(["white"]).times("white") == 2


def test_finishing_one_thing_after_another_is_not_one_press_repeated():
    assert script("done done done").times("done") == 1


@pytest.mark.parametrize(
    ("gesture", "taken"),
    [
        ("a", "a"),
        ("a red red", "a red red"),
        ("a red red red red", "a red red"),
        ("a white", ""),
        ("b red", ""),
    ],
)
def test_a_gesture_is_taken_whole_cut_down_or_refused_whole(gesture, taken):
    assert script("a red*2 done").admit(gesture.split()) == tuple(taken.split())
