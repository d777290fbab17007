"""Every lesson and player aid of every game, and what Gandhi's must cover."""

import json
import re
from pathlib import Path

import pytest

from sandtable.cli.main import run as command
from sandtable.files.catalogue import game_ids, load_game
from sandtable.games.gandhi.factions import REPERTOIRES
from sandtable.lessons.aids import read_aids
from sandtable.lessons.lesson import PageState, find_lesson, lesson_paths
from sandtable.lessons.outline import list_outlines
from sandtable.lessons.run import LessonRun, play_through

GANDHI = load_game("gandhi")
LESSONS = [(game, name) for game in game_ids() for name in lesson_paths(load_game(game))]
TRACE = Path(__file__).parents[1] / "games" / "gandhi" / "tutorial-trace.json"
ACTIONS = {
    faction: {each.id: each.name for each in (*repertoire.operations, *repertoire.specials)}
    for faction, repertoire in REPERTOIRES.items()
}
WORDS = """faction Raj Congress League Revolutionaries Province State Railway Population Econ
Support Opposition Neutral Passive Active shift cube Troop Sepoy Activist Guerrilla Base Underground
Control Protest Unrest Strike Resources Available Jail Restraint Unity Crisis Event shaded Operation
Limited Eligible Ineligible Pass Campaign Viceroy Imperialism Redeploy"""
TERMS = {
    *WORDS.split(),
    *("Cit(y|ie)", "Muslim space", "Muslim State", "Out of Play", "Special Activity"),
    *("Campaign Round", "Constructive Programme"),
    *(name for actions in ACTIONS.values() for name in actions.values()),
}
PLACES = re.compile("(United|Central) Provinces")


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_every_lesson_plays_through_from_the_command_line(game, name, tmp_path):
    path = str(tmp_path / "lesson.sandtable")
    assert command(["lesson", game, name, "--save", path]) == 0
    assert command(["check", path]) == 0


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_every_accepted_order_is_legal_and_ends_in_the_same_position(game, name):
    run = LessonRun(find_lesson(load_game(game), name))

    def ends():
        if run.state is PageState.DONE:
            yield run.match.position.copy()
        cursor = run.match.cursor
        for answer in run.script.wanted:
            run.match.choose(answer)
            yield from ends()
            run.match.seek(cursor)

    for index in range(len(run.lesson.pages)):
        run.go_to(index)
        first, *others = ends()
        assert all(end == first for end in others), run.step.title


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_no_goal_is_met_by_doing_nothing(game, name):
    run = LessonRun(find_lesson(load_game(game), name))
    for index in range(len(run.lesson.pages)):
        run.go_to(index)
        assert not run.step.goal or not all(met for _, met in run.checklist()), run.step.title


def test_the_saved_tutorial_ends_a_step_on_each_position_of_the_trace(tmp_path, capsys):
    def comparable(data):
        places = data["spaces"] | data["boxes"]
        held = {name: {k: v for k, v in row.items() if v} for name, row in places.items()}
        rest = [data[key] for key in ("tracks", "viceroy", "scores")]
        return {name: row for name, row in held.items() if row}, rest

    path, trace = str(tmp_path / "tutorial.sandtable"), json.loads(TRACE.read_text("utf-8"))
    assert command(["lesson", "gandhi", "--save", path]) == 0
    assert command(["replay", path, "--json"]) == 0
    lines = capsys.readouterr().out.splitlines()
    shown = (comparable(json.loads(line)["position"]) for line in lines)
    for step in ({"name": "Set-up", "after": trace["start"]}, *trace["steps"]):
        assert comparable(step["after"]) in shown, step["name"]  # uses `shown` up, so in order


def test_an_unknown_lesson_is_refused_in_a_sentence(capsys):
    assert command(["lesson", "gandhi", "quickstart"]) == 2
    assert "did you mean quick_start?" in capsys.readouterr().err


@pytest.mark.parametrize("faction", GANDHI.factions)
def test_a_factions_lesson_names_and_plays_each_of_its_actions(faction):
    run, taught = LessonRun(find_lesson(GANDHI, faction)), set()
    for index in range(len(run.lesson.pages)):
        run.go_to(index)
        assert run.mover in ("", faction)
        run.finish_page()
        taught |= {
            action
            for action, name in ACTIONS[faction].items()
            if action in run.given and f"**{name}**" in run.step.text
        }
    assert taught == set(ACTIONS[faction])


@pytest.mark.parametrize("name", lesson_paths(GANDHI))
def test_every_term_is_explained_before_it_is_used(name):
    """A step explains what it sets in bold. It may use the terms of the lessons that it follows."""
    earlier = [] if name in ("quick_start", "tutorial") else ["quick_start"]
    earlier += ["tutorial", *GANDHI.factions] if name.startswith("bot_example") else []
    before = [page for each in earlier for page in find_lesson(GANDHI, each).pages]
    explained, early = "", {}
    for page in (*before, *find_lesson(GANDHI, name).pages):
        step = page.step
        explained += " | ".join(["", *re.findall(r"\*\*(.+?)\*\*", step.text)])
        goals = [each.text for each in step.goal or ()]
        words = " ".join([step.title, step.text, step.hint, *step.wrong.values(), *goals])
        for term in TERMS:
            pattern = rf"\b{term}s?\b"
            if re.search(pattern, PLACES.sub("", words)) and not re.search(pattern, explained):
                early.setdefault(term, step.title)
    assert not early


@pytest.mark.parametrize("faction", GANDHI.factions)
def test_a_factions_lesson_has_as_many_puzzles_as_it_announces(faction):
    steps = [page.step for page in find_lesson(GANDHI, faction).pages]
    number = {4: "Four", 5: "Five"}[sum(step.goal is not None for step in steps)]
    assert f"{number} puzzles" in steps[0].text


def test_the_quick_start_comes_first_and_ends_in_a_free_choice():
    first = find_lesson(GANDHI, list_outlines(GANDHI)[0].id)
    last_played = [page.step for page in first.pages if not page.step.script.finished][-1]
    assert (first.id, first.form.play_on) == ("quick_start", True)
    assert last_played.goal is not None
    assert not play_through(first).over


def test_each_aid_lists_just_the_actions_of_its_faction():
    assert {
        faction: {action.id: action.name for group in aid.groups for action in group.actions}
        for faction, aid in read_aids(GANDHI).items()
    } == ACTIONS


@pytest.mark.parametrize(
    ("game_id", "name"), [each for each in LESSONS if not each[1].startswith("bot_example")]
)
def test_playing_on_begins_exactly_where_the_lesson_ends(game_id, name):
    game = load_game(game_id)
    run = LessonRun(lesson := find_lesson(game, name))
    run.go_to(len(lesson.pages) - 1)
    run.finish_page()
    terms = dict.fromkeys(("non_players", "teams", "solo", "difficulty"))
    for faction in [lesson.form.faction] if lesson.form.faction else run.match.seats:
        match = run.play_on([faction])
        assert game.write(match.position) | terms == game.write(run.match.position) | terms
        assert match.decision.faction == run.match.decision.faction
        assert match.decision.source == run.match.decision.source
