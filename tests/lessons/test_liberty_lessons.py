"""What Liberty or Death's lessons and player aids must cover."""

import json
import re
from pathlib import Path

import pytest

from sandtable.bots.roster import make_bot
from sandtable.games.liberty.factions import ACTIVITIES
from sandtable.lessons.aids import read_aids
from sandtable.lessons.lesson import PageState, find_lesson, lesson_paths
from sandtable.lessons.run import LessonRun, play_through
from tests.support.liberty import GAME

TRACE = Path(__file__).parents[1] / "games" / "liberty" / "tutorial-trace.json"
ACTIONS = {
    faction: {each.id: each.name for each in own.values()} for faction, own in ACTIVITIES.items()
}
WORDS = """faction Royalist Rebellion Province Population Support Opposition Neutral Passive Active
shift cube Regular Continental Militia Underground unit Fort Village Leader Control Resource
Available Unavailable Event Command Pass Limited Eligible Ineligible shaded Preparations Squadron
Blockade Propaganda Treaty Supply Redeploy Desertion Committees margin modifier"""
TERMS = {
    *WORDS.split(),
    *("Cit(y|ie)", "Colon(y|ie)", "Tor(y|ie)", "War Part(y|ie)", "Casualt(y|ie)", "Reserve"),
    *("Winter Quarters", "Special Activity", "Reward Loyalty", "Brilliant Stroke", "West Indies"),
    *("Force Level", "Loss Level", "Win the Day"),
    *(name for actions in ACTIONS.values() for name in actions.values()),
}


def test_the_tutorial_passes_through_each_position_of_the_playbook():
    def comparable(data):
        places = data["spaces"] | data["boxes"]
        held = {name: {k: v for k, v in row.items() if v} for name, row in places.items()}
        rest = [data[key] for key in ("tracks", "scores", "brilliant_strokes")]
        return {name: row for name, row in held.items() if row}, rest

    def positions():
        run = LessonRun(find_lesson(GAME))
        for index in range(len(run.lesson.pages)):
            run.go_to(index)
            run.finish_page()
            for cursor in range(run.begin, run.match.cursor + 1):
                yield comparable(GAME.write(run.match.position_at(cursor)))

    trace, shown = json.loads(TRACE.read_text("utf-8")), positions()
    for step in ({"name": "Set-up", "after": trace["start"]}, *trace["steps"]):
        assert comparable(step["after"]) in shown, step["name"]  # uses `shown` up, so in order


@pytest.mark.parametrize("faction", GAME.factions)
def test_the_tutorial_plays_on_against_table_bots_to_an_end(faction):
    run = LessonRun(find_lesson(GAME))
    run.go_to(len(run.lesson.pages) - 1)
    match, bot = run.play_on([faction]), make_bot(GAME, "table")
    data = GAME.write(match.position)
    assert (data["deck"][0], data["solo"]) == (54, [faction])
    while not match.over:
        match.play_bot(bot)
    assert not GAME.violations(match.position)


@pytest.mark.parametrize("faction", GAME.factions)
def test_a_factions_lesson_explains_and_plays_each_of_its_actions(faction):
    run, explained, taught = LessonRun(find_lesson(GAME, faction)), "", set()
    for index in range(len(run.lesson.pages)):
        run.go_to(index)
        assert run.mover in ("", faction)
        run.finish_page()
        explained += run.step.text
        taught |= {
            action
            for action, name in ACTIONS[faction].items()
            if action in run.given and f"**{name}**" in explained
        }
    assert taught == set(ACTIONS[faction])


@pytest.mark.parametrize("name", lesson_paths(GAME))
def test_every_term_is_explained_before_it_is_used(name):
    """A step explains what it sets in bold. It may use the terms of the lessons that it follows."""
    tutorial = find_lesson(GAME)
    basics = tutorial.pages[: list(tutorial.chapter_starts().values())[2]]
    if name == "quick_start":
        basics = ()
    elif name.startswith("bot_example"):
        earlier = ("tutorial", *GAME.factions)
        basics = [page for each in earlier for page in find_lesson(GAME, each).pages]
    explained, early = "", {}
    for page in (*basics, *find_lesson(GAME, name).pages):
        step = page.step
        explained += " | ".join(["", *re.findall(r"\*\*(.+?)\*\*", step.text)])
        goals = [each.text for each in step.goal or ()]
        words = " ".join([step.title, step.text, step.hint, *step.wrong.values(), *goals])
        for term in TERMS:
            pattern = rf"\b{term}s?\b"
            if re.search(pattern, words) and not re.search(pattern, explained, re.IGNORECASE):
                early.setdefault(term, step.title)
    assert not early


def test_an_attack_on_the_forts_misses_the_goal_of_the_battle_lesson():
    run = LessonRun(find_lesson(GAME, "battle"))
    run.go_to([page.step.title for page in run.lesson.pages].index("Choose your ground"))
    for answer in ("op:battle", "south_carolina", "fight"):
        run.match.choose(answer)
    while run.state is PageState.PLAYING:
        run.match.choose("done")
    assert run.state is PageState.MISSED


def test_each_aid_lists_just_the_actions_of_its_faction():
    assert {
        faction: {action.id: action.name for group in aid.groups for action in group.actions}
        for faction, aid in read_aids(GAME).items()
    } == ACTIONS


def test_the_tutorial_is_one_game_in_which_the_learner_plays_the_treaty():
    lesson = find_lesson(GAME)
    match = play_through(lesson)
    assert match.start == lesson.pages[0].layout.position
    assert [beat.by for beat in match.history if beat.option == "treaty_of_alliance"] == ["person"]
    assert not match.armed


def test_the_treaty_is_asked_about_again_after_undo_to_an_earlier_page():
    run = LessonRun(find_lesson(GAME))
    treaty = [page.step.title for page in run.lesson.pages].index("The Treaty")
    run.go_to(treaty + 2)
    run.go_to(treaty)
    assert run.match.decision.option("treaty_of_alliance")
    run.undo_to(run.match.last_choice())
    run.match.choose("done")
    assert run.match.decision.option("treaty_of_alliance")
