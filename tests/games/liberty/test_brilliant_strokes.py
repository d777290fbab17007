"""Brilliant Strokes and the Treaty of Alliance (2.3.8, 2.3.9)."""

import pytest

from sandtable.session.undo import missed_interrupt
from tests.support.liberty import GAME, described, liberty

LEADERS = (
    "boston: 2 regular, gage; georgia: cont, washington; norfolk: freg, rochambeau; "
    "quebec: party, brant"
)
ALL = [105, 106, 107, 108]
READY = "unavailable: freg, regular; west_indies: blockade; tracks: 0 treaty, 1 cbc"


def strokes(text=LEADERS, cards=ALL, **more):
    return liberty(text, brilliant_strokes=cards, **{"deck": [1, 2, 3, 4, 97]} | more)


def asked(game):
    factions = []
    while game.decision.kind == "interrupt":
        factions.append(game.decision.faction)
        game.play("done")
    return factions


def held(game):
    return GAME.write(game.position)["brilliant_strokes"]


@pytest.mark.parametrize(
    ("answers", "player", "card"),
    [
        ("brilliant_stroke done done done", "patriots", 105),
        ("brilliant_stroke*2 done done", "british", 106),
        ("brilliant_stroke*3 done", "french", 107),
        ("done brilliant_stroke done brilliant_stroke", "indians", 108),
    ],
)
def test_the_strongest_stroke_is_played_and_those_it_trumps_are_kept(answers, player, card):
    game = strokes().play(answers)
    assert (game.decision.faction, game.decision.purpose) == (player, "stroke")
    assert held(game) == [other for other in ALL if other != card]


def test_a_stroke_needs_eligibility_a_leader_on_the_map_and_for_the_french_the_treaty():
    assert asked(strokes(eligible=["british", "indians"])) == ["british", "indians"]
    assert asked(strokes("boston: regular; available: gage")) == []
    assert asked(strokes("available: rochambeau; tracks: 0 treaty")) == []


def test_no_stroke_is_offered_once_a_faction_has_passed_or_winter_quarters_shows():
    assert asked(strokes(acted={"patriots": "pass"}, eligible=["british"])) == []
    assert strokes(deck=[1, 97, 2, 98]).position.flags["phase"] != "card"


def test_a_stroke_is_two_free_limited_commands_one_with_the_leader_and_frees_everyone():
    game = strokes(
        "boston: cont, washington; tracks: 0 patriots", [105], eligible=["patriots", "french"]
    )
    game.play("brilliant_stroke op:rally georgia -done op:rally =boston boston")
    game.play("sa:persuasion boston georgia")
    assert game.changes() == described("boston georgia: active, propaganda; tracks: 2 patriots")
    data = GAME.write(game.position)
    assert (data["deck"][0], len(data["eligible"]), held(game)) == (2, 4, [])


def test_a_march_involves_the_leader_by_leaving_his_space():
    game = strokes("florida: 2 regular, gage; southwest: regular", [106])
    game.play("brilliant_stroke op:muster boston 1 0 op:march georgia")
    assert (game.count("florida", "regular"), game.count("southwest", "regular")) == (1, 1)


def test_a_rally_does_not_involve_the_leader_by_calling_militia_from_his_space():
    game = strokes("boston: cont, militia, washington; massachusetts: pfort", [105])
    game.play("brilliant_stroke op:rally massachusetts regroup done done")
    assert (game.decision.purpose, "done" in game.options) == ("stroke", False)


def test_reward_loyalty_is_paid_for_even_in_a_stroke():
    game = strokes("boston: regular, tory, howe", [106])
    game.play("brilliant_stroke op:muster boston 0 0 boston reward shift")
    assert game.changes() == described("boston: 2 support; tracks: -2 british")


def test_a_skirmish_in_a_stroke_may_share_a_space_with_its_battle():
    game = strokes("virginia: regular, howe, 4 active", [106])
    game.play("brilliant_stroke op:battle virginia fight op:muster boston 1 0 sa:skirmish")
    assert game.spaces == {"virginia"}


@pytest.mark.parametrize(("second", "allowed"), [("op:gather", False), ("op:raid", True)])
def test_plunder_in_a_stroke_still_needs_a_raid(second, allowed):
    game = strokes("virginia: party, brant, -1 support; quebec: village, party", [108])
    game.play("brilliant_stroke op:gather florida", second, "virginia")
    assert ("sa:plunder" in game.options) == allowed


def test_common_cause_in_a_stroke_serves_one_command():
    game = strokes("quebec: regular, party, howe; new_york: cont", [106])
    game.play("brilliant_stroke sa:common_cause op:march new_york quebec:party new_york")
    assert "auxiliary" not in game.play("op:battle new_york").options


@pytest.mark.parametrize(("cbc", "factions"), [(0, []), (1, ["french"])])
def test_the_treaty_needs_preparations_above_15(cbc, factions):
    assert asked(strokes(f"{READY}; tracks: {cbc} cbc", [109])) == factions


def test_the_treaty_trumps_all_and_brings_france_into_the_war():
    text = f"{READY}; quebec: party, brant; boston: cont; available: rochambeau; tracks: 0 french"
    game = strokes(text, [107, 108, 109])
    game.play("brilliant_stroke treaty_of_alliance =boston,west_indies boston 4 done norfolk")
    assert game.changes() == described(
        "boston: 4 freg, rochambeau; norfolk: blockade; west_indies: -1 blockade, 3 freg, "
        "3 regular; unavailable: -1 freg, -1 regular; tracks: fni, treaty"
    )
    assert (held(game), asked(game)) == ([107, 108], ["french", "indians"])


def test_a_person_at_the_window_is_asked_only_when_armed():
    game = strokes(cards=[106], interactive=True)
    assert game.decision.kind == "turn"
    game.match.armed.add("british")
    game.play("pass done " * 4)
    assert (game.decision.kind, game.decision.faction) == ("interrupt", "british")


def test_a_person_who_was_passed_over_can_go_back_until_somebody_acts():
    game = strokes(cards=[106], interactive=True)
    game.match.seek(missed_interrupt(game.match, "british"))
    assert "brilliant_stroke" in game.options
    assert missed_interrupt(game.play("done pass").match, "british") is None


def test_a_person_who_is_not_armed_is_still_asked_to_trump():
    game = strokes(cards=[105, 106], interactive=True)
    game.match.seek(missed_interrupt(game.match, "patriots"))
    game.play("brilliant_stroke")
    assert (game.decision.faction, game.decision.purpose) == ("british", "trump")


def test_the_table_shows_the_striker_acting_and_the_command_free():
    """2.3.8."""
    game = liberty("virginia: washington, 2 cont", brilliant_strokes=[105], turn="british")
    game.play("brilliant_stroke op:march")
    shown = game.match.game.display(game.match.position).factions
    assert [each.id for each in shown if each.status == "Acting"] == ["patriots"]
    assert game.decision.terms == "This costs nothing."


def test_a_stroke_that_leaves_its_leader_no_command_is_taken_back():
    """Rochambeau can only Muster, and the last Regulars land elsewhere."""
    game = strokes("norfolk: freg, rochambeau; unavailable: 12 freg", [107])
    game.play("brilliant_stroke op:muster west_indies 2 -done -op:muster again")
    assert game.changes() == {}
    assert game.options == {"op:muster"}
    game.play("op:muster =norfolk norfolk 2 done done")
    assert game.changes() == described("norfolk: 2 freg")


def test_a_special_activity_cannot_rid_a_stroke_of_its_leader():
    game = strokes("virginia: cont, washington, 2 tory", [105])
    game.play("brilliant_stroke sa:skirmish virginia two")
    assert (game.count("available", "washington"), game.options) == (1, {"again"})
    game.play("again -sa:skirmish op:rally =virginia")
    assert game.changes() == {}


def test_a_non_players_first_command_involves_its_leader():
    """8.3.7."""
    game = strokes("boston: 4 cont, washington", [105], non_players=["patriots"])
    game.play("brilliant_stroke op:rally")
    assert game.spaces == {"boston"}
