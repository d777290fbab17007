"""The guide's positions do what it says that they do."""

from sandtable.files.library import position_path
from sandtable.files.matches import new_match
from sandtable.games.budapest import state
from sandtable.session.story.episodes import Narrator
from sandtable.session.story.moments import happenings
from sandtable.session.visibility import visible_to
from tests.games.budapest.harness import GAME, Play

MEETING = (
    "card:advance north_pest staging_north_pest:regiment terezvaros garrison:terezvaros"
    " terezvaros:regiment belvaros card:occupy garrison:belvaros arrest:belvaros"
    " resolve card:sweep"
)


def tried(name):
    return Play(new_match(GAME, str(position_path(GAME, name)), 0))


def test_one_defiance_saves_a_point_of_morale():
    game = tried("blocking")
    assert state.outlook(GAME.data, game.match.position)["morale"] == -3
    game.play("defy ujpest:residents done card:medic_2")
    assert state.outlook(GAME.data, game.match.position)["morale"] == -2


def test_both_civilians_can_escape_by_night():
    game = tried("night")
    before = GAME.scores(game.match.position)["revolutionary"]
    game.play("flee belvaros:civilian_1 card:medic_3 card:barricade_3 pass")
    game.play("flee angyalfold:civilian_2 card:counterattack_3 card:barricade_2")
    assert GAME.scores(game.match.position)["revolutionary"] == before + 3


def test_the_headline_can_be_met_in_one_turn():
    game = tried("headline")
    game.play(MEETING)
    assert game["prestige"] == 30


def test_every_headline_has_its_history():
    assert len({card.history for card in GAME.cards()} - {""}) == len(GAME.data.headlines)


def test_a_resolved_headline_is_announced_and_is_not_called_an_event():
    game = tried("headline")
    game.play(MEETING)
    shown = happenings(Narrator(game.match, visible_to(game.match, "soviet")), 0)
    assert [each.announcement.heading for each in shown if each.announcement] == [
        "Headline resolved"
    ]
    assert [each.event.card.title for each in shown if each.event] == ["General Advance", "Occupy"]
