"""What the table says of a position."""

import re
from collections import Counter
from functools import partial

import pytest

from sandtable.core.seats import Seat
from sandtable.files.matches import new_match
from sandtable.session.local import LocalSession
from sandtable.ui.basics.art import art
from sandtable.ui.panels.factions import distance_of
from tests.games.turkestan.harness import DATA, GAME, turkestan


@pytest.mark.parametrize(
    ("target", "russia", "khanates"),
    [
        (16, "12 to win", "11 to spare"),
        (5, "1 to win", "None to spare"),
        (4, "At its goal", "1 to win"),
    ],
)
def test_the_khanates_are_told_how_many_points_they_can_still_give_up(target, russia, khanates):
    position = turkestan(holds="khiva", target=target).position
    assert [distance_of(side) for side in GAME.display(position).factions] == [russia, khanates]


def test_the_score_line_has_the_target_the_turns_left_and_each_place():
    game = turkestan(
        "1803: orenburg_infantry", active="orenburg", holds="khiva tashkent", great_game=8
    )
    line = GAME.display(game.position).score_line
    assert (line.value, line.goal, line.time_left) == (4 + 3 - 2, 16, "5 turns left")
    assert dict(line.parts) == {
        "Control of Tashkent": 3,
        "Control of Khiva": 4,
        "The penalty for the Great Game index": -2,
    }


@pytest.mark.parametrize(
    ("at", "name"),
    [
        ("1310", "Merv"),
        ("1309", "the desert north of Merv"),
        ("1803", "the river north-west of Hazret-i-Turkestan"),
        ("0804", "the desert 2 hexes west of Kungrad"),
        ("2209", "the mountains 2 hexes south of Khokand"),
    ],
)
def test_a_hex_is_named_by_the_nearest_place(at, name):
    assert DATA.names[at] == name


def test_a_stack_is_labelled_with_its_strength():
    position = turkestan("1803: 2 orenburg_infantry, siberia_artillery").position
    assert GAME.display(position).spaces["1803"].pile_label == "11"


def test_an_attack_shows_its_chance_and_then_tells_the_roll():
    game = turkestan("1803: 2 orenburg_infantry; hazret: khokand_garrison", active="orenburg")
    game.play("done", "1904")
    rows = game.match.decision.sheet().rows
    assert ("The defenders retreat (DR)", "Roll 4, 5") in rows
    assert rows[-1] == ("Chance to drive them out", "50%")
    game.play("attack", "2")
    assert (
        "At 2:1, the attack on Hazret-i-Turkestan needed 4 or more to drive the defenders out, "
        "and rolled 2. Nothing happens."
    ) in [line.text for line in game.match.log()]


def test_the_preview_of_an_advance_gives_strengths_and_only_russias_score():
    game = turkestan("1803: 2 orenburg_infantry; hazret: khokand_garrison", active="orenburg")
    game.play("done", "1904", "attack", "6")
    [everyone] = [each for each in game.match.decision.options if "with all" in each.label]
    changes = LocalSession(game.match).preview("russia", everyone.id).result().changes
    told = {each.what: each.how for each in changes}
    assert told["Hazret-i-Turkestan: Held by"] == "the Khanates → Russia"
    assert [what for what in told if "infantry" in what or "score" in what] == ["Russia score"]


def test_a_whole_game_announces_every_draw_and_fall_and_introduces_each_army_once():
    match = new_match(GAME, None, 3, dict.fromkeys(GAME.factions, Seat("table")))
    while not match.over:
        match.play_bot(GAME.table_bot())
    told = [
        each
        for n, entry in enumerate(match.history, 1)
        for each in GAME.story.announcements(entry.commands, partial(match.position_at, n))
    ]
    log, count = [line.text for line in match.log()], Counter(each.heading for each in told)
    assert count["Marker drawn"] == sum("marker drawn" in t for t in log) > 50
    assert count["A fortress falls"] == sum("gained a fortress" in t for t in log) > 3
    armies = [each.art for each in told if each.heading == "A new army"]
    assert armies == [DATA.marker[sub] for sub in match.position.flags["arrived"].split()] != []
    assert all(art(GAME, each.art) for each in (*told, *GAME.display(match.position).legend))
    assert not [
        text for text in log if re.search(r"\b[0-2]\d[01]\d\b", text) and "Turn" not in text
    ]


@pytest.mark.parametrize(
    ("kind", "at", "why"),
    [
        ("orenburg_infantry", "1803", "only in a fortress or port or their own base"),
        ("orenburg_infantry", "1106", "does not hold it"),
        ("orenburg_infantry", "0407", "not a home of Orenburg"),
        ("orenburg_infantry", "2006", "An enemy is next to it"),
    ],
)
def test_a_refused_deployment_names_the_one_condition_that_fails(kind, at, why):
    game = turkestan("2007: khokand_foot", holds="tashkent", phase="russian_outfitting")
    game.play("raise:infantry", kind)
    assert why in game.match.decision.why_not(at)


def test_the_recap_tells_the_marker_played_and_why_each_unit_was_lost():
    game = turkestan(
        "1803: 2 orenburg_infantry; 2004: siberia_infantry; hand_russia: agent;"
        "hazret: khokand_garrison, khokand_horse",
        active="orenburg",
    )
    before = game.position.copy()
    game.play("done 1904")
    assert game.decision.sheet().note.endswith("except against an Agent.")
    game.play("agent 4 1804")
    told = GAME.story.account(before, game.position, game.log())
    assert [line.partition(", because ")[2] or line for line in told] == [
        "Russia played Agent.",
        "a garrison cannot retreat.",
        "the retreat ended next to an enemy.",
    ]


def test_a_command_whose_markers_are_both_in_the_pool_keeps_its_button():
    game = turkestan(phase="command", russia_op=2).play("marker_caucasus*2")
    labels = [option.label for option in game.decision.options]
    assert [each.id for each in game.decision.barred()] == ["marker_caucasus"]
    game.play("marker_siberia")
    assert [option.label for option in game.decision.options] == [*labels, "Close the pool"]
