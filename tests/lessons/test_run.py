"""Moving about in a lesson, goals, and playing on."""

import pytest

from sandtable.bots.roster import make_bot
from sandtable.files.catalogue import load_game
from sandtable.files.saves import open_save, save
from sandtable.lessons.lesson import PageState, find_lesson
from sandtable.lessons.run import LessonRun

GAME = load_game("gandhi")


def open_at(name, title):
    run = LessonRun(find_lesson(GAME, name))
    run.go_to([page.step.title for page in run.lesson.pages].index(title))
    return run


def play(run, answers):
    for answer in answers.split():
        assert run.admit([answer])
        run.match.choose(answer)


@pytest.mark.parametrize("name", ["tutorial", "raj"])
def test_a_page_opens_on_the_same_position_from_either_side(name):
    run = LessonRun(find_lesson(GAME, name))
    positions = []
    for index in range(len(run.lesson.pages)):
        run.go_to(index)
        positions.append(run.match.position.copy())
    for index in (*reversed(range(len(positions))), len(positions) - 1):
        run.go_to(index)
        assert run.match.position == positions[index]


def test_a_goal_takes_any_legal_way_and_keeps_it_on_the_next_page():
    run = open_at("quick_start", "Your choice")
    play(run, "op:non_cooperation punjab done")
    assert (run.state, [met for _, met in run.checklist()]) == (PageState.PLAYING, [True])
    play(run, "done")
    run.go_to(run.index + 1)
    assert GAME.scores(run.match.position)["congress"] == 7


def test_a_missed_goal_takes_no_more_answers_and_can_still_be_shown():
    run = open_at("quick_start", "Your choice")
    play(run, "pass done done")
    assert (run.state, run.admit(["pass"])) == (PageState.MISSED, ())
    run.finish_page()
    assert GAME.scores(run.match.position)["congress"] == 8


def test_undo_goes_back_to_the_page_of_the_answer():
    run = open_at("quick_start", "Make a shift")
    run.undo_to(run.match.last_choice())
    assert (run.step.title, run.script.wanted) == ("Bring Gandhi home", ("done",))


@pytest.mark.parametrize("faction", GAME.factions)
def test_the_tutorial_plays_on_against_table_bots_to_an_end(faction, tmp_path):
    run = open_at("tutorial", "Your game now")
    match = run.play_on([faction])
    before, after = GAME.write(run.match.position), GAME.write(match.position)
    assert {key: after[key] for key in before} == before
    assert after["non_players"] == [each for each in GAME.factions if each != faction]
    assert (after["solo"], after["difficulty"]) == ([faction], "easy")
    bot = make_bot(GAME, "table")
    while not match.over:
        match.play_bot(bot)
    save(match, tmp_path / "game.sandtable")
    assert open_save(tmp_path / "game.sandtable").position == match.position
