"""The referee's table in the smallest window."""

from sandtable.core.seats import people_of
from sandtable.files.matches import new_match
from sandtable.ui.start.new_game import NewGameForm
from tests.games.empires.harness import GAME
from tests.ui.conftest import player  # noqa: F401
from tests.ui.test_new_game import people


def test_the_referee_and_a_solo_player_have_every_seat(qtbot):
    form = NewGameForm(GAME)
    qtbot.addWidget(form)
    form.scenario.buttons["referee"].click()
    assert people(form) == list(GAME.factions)
    form.scenario.buttons["history"].click()
    assert people_of(form.seating()) == [GAME.factions]
    form.people.buttons["2"].click()
    assert sorted(map(len, people_of(form.seating()))) == [3, 4]


def test_options_and_reports_leave_the_whole_map_in_view(player):  # noqa: F811
    player.sit(new_match(GAME, "referee", 1, interactive=True))
    for answer in ("done", "report", "fact:declaration", "japan", "britain"):
        player.give(player.decision.option(answer))
        assert player.table.prompt.geometry().top() > player.table.board.geometry().bottom()
    assert "Japan declares war on Britain." in [line.text for line in player.match.log()]


def test_typed_dice_ask_for_no_first_cards_and_say_what_the_roll_needs(player):  # noqa: F811
    player.sit(new_match(GAME, "referee", 1, manual_chance=True, interactive=True))
    player.press("option:poland_3")
    assert "it moves on 8 or less" in player.decision.prompt
    player.press("8")
    assert player.match.position.tracks["us_entry"] == 1
