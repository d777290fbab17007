"""Each of the Playbook's non-player notes on the Events and the Viceroys (8.3)."""

import pytest

from sandtable.games.gandhi.arjuna import rehearsal
from tests.support.arjuna import Scripted, bot_turn, choice, non_player
from tests.support.gandhi import GAME, described, gandhi

RAJ, CONGRESS, LEAGUE, REVOLUTIONARIES = "raj", "congress", "league", "revolutionaries"
REBELS = (CONGRESS, LEAGUE, REVOLUTIONARIES)
NOT_EFFECTIVE = {
    3: (RAJ, *REBELS),
    10: (REVOLUTIONARIES,),
    13: (RAJ,),
    27: (REVOLUTIONARIES,),
    32: REBELS,
    45: (RAJ, *REBELS),
    59: (RAJ, *REBELS),
    61: (CONGRESS,),
    66: (RAJ,),
    68: (REVOLUTIONARIES,),
}
BUSY = (
    "bihar: 2 sepoy, congress, league, guerrilla; rail_delhi_sukkur: congress; orissa: -1 support"
)


@pytest.fixture
def irresistible(monkeypatch):
    """Every Event looks like a great gain, so only a note can keep a bot from it."""
    monkeypatch.setattr(rehearsal, "gain", lambda context, card, side: 99)


def takes_the_event(faction, card, people):
    game = non_player(faction, BUSY, card=card, people=people)
    assert game.options & {"event:unshaded", "event:shaded"}
    return choice(game).option.startswith("event:")


@pytest.mark.usefixtures("irresistible")
@pytest.mark.parametrize("faction", GAME.factions)
@pytest.mark.parametrize("card", NOT_EFFECTIVE)
def test_an_event_is_ruled_out_for_just_the_factions_in_its_note(card, faction):
    people = [each for each in GAME.factions if each != faction]
    if (card, faction) == (3, RAJ):  # it keeps no Resources, so neither text is even offered
        assert not [o for o in non_player(RAJ, BUSY, card=3).options if o.startswith("event:")]
    else:
        assert takes_the_event(faction, card, people) == (faction not in NOT_EFFECTIVE[card])


@pytest.mark.usefixtures("irresistible")
@pytest.mark.parametrize("faction", REBELS)
def test_34_is_played_only_against_a_persons_raj(faction):
    assert takes_the_event(faction, 34, people=[RAJ])
    assert not takes_the_event(faction, 34, people=[])


def event(faction, card, side, text, **more):
    """All that a non-player changes with an Event."""
    return bot_turn(non_player(faction, text, card=card, **more).play(f"event:{side}")).changes()


STATES = "sind central_provinces: state; hyderabad: 2 support"


@pytest.mark.parametrize("card", [5, 46])
def test_5_and_46_give_the_league_only_states_in_muslim_spaces(card):
    changes = event(LEAGUE, card, "shaded", STATES, people=[RAJ])
    assert changes == described("sind jammu_kashmir: -1 support")
    person = gandhi(STATES, turn=LEAGUE, card=card).play("event:shaded")
    assert {"hyderabad", "central_provinces"} < person.spaces


def test_46_unshaded_gives_the_league_only_jammu_and_kashmir():
    non_player(LEAGUE, STATES, card=46).play("event:unshaded =jammu_kashmir")


def barred_by_29(faction, people, luck):
    bot = Scripted("", 1, ())
    bot.pick = lambda items, *purpose: items[luck]
    return choice(non_player(faction, card=29, people=people).play("event:unshaded"), bot).option


@pytest.mark.parametrize(
    ("faction", "people", "barred"),
    [
        (RAJ, [CONGRESS], {CONGRESS}),
        (RAJ, [LEAGUE], {LEAGUE}),
        (RAJ, [CONGRESS, LEAGUE], {CONGRESS, LEAGUE}),
        (RAJ, [], {CONGRESS, LEAGUE}),
        (CONGRESS, [LEAGUE], {LEAGUE}),
        (CONGRESS, [], {LEAGUE}),
    ],
)
def test_29_bars_a_person_first_and_otherwise_at_random(faction, people, barred):
    assert {barred_by_29(faction, people, luck) for luck in (0, -1)} == barred


@pytest.mark.parametrize(("card", "tracks"), [(39, ""), (43, "tracks: -1 restraint")])
@pytest.mark.parametrize(
    ("faction", "own", "other"),
    [(RAJ, "sepoy", "guerrilla"), (REVOLUTIONARIES, "guerrilla", "sepoy")],
)
def test_39_and_43_count_only_the_non_players_own_pieces(card, tracks, faction, own, other):
    text = f"sind: {own}, 3 {other}, 3 league; punjab: 3 {other}, 3 congress"
    assert event(faction, card, "unshaded", text) == described(f"sind: -1 league; {tracks}")
    gandhi(text, turn=faction, card=card).play("event:unshaded =sind,punjab")


def test_49_shifts_free_for_the_raj():
    changes = event(RAJ, 49, "unshaded", "bihar: unrest; punjab: protest", raj_resources=0)
    assert changes == described("bihar: -1 unrest, 1 support; punjab: -1 protest, 1 support")


def test_49_sells_no_shift_to_other_non_players():
    game = non_player(REVOLUTIONARIES, "bihar: protest", card=49)
    assert game.play_turn("event:unshaded bihar").changes() == described("bihar: -1 protest")


@pytest.mark.parametrize(
    ("people", "text", "shifted"),
    [
        ([RAJ], "hyderabad: 1 support; orissa: -1 support", "jammu_kashmir hyderabad"),
        ([RAJ], "", "jammu_kashmir"),
        ([], "hyderabad orissa: 1 support", "jammu_kashmir"),
    ],
)
def test_56_gives_the_league_other_states_only_to_reduce_a_persons_support(people, text, shifted):
    assert event(LEAGUE, 56, "shaded", text, people=people) == described(f"{shifted}: -1 support")


def test_56_unshaded_reduces_no_support_so_the_league_has_only_jammu_and_kashmir():
    non_player(LEAGUE, STATES, card=56, people=[RAJ]).play("event:unshaded =jammu_kashmir")


def test_58_places_guerrillas_before_it_removes_activists():
    changes = event(REVOLUTIONARIES, 58, "unshaded", "orissa: 2 congress", restraint=2)
    assert list(changes.values()) == [{"guerrilla_underground": 1}] * 2


def test_58_removes_an_activist_once_no_guerrilla_is_available():
    changes = event(REVOLUTIONARIES, 58, "unshaded", "orissa: 2 congress; bihar: 15 guerrilla")
    assert changes == described("orissa: -1 congress")


WITH_SEPOYS = {
    "assault": "assam",
    "sweep": "assam",
    "deploy": "madras available:sepoy done",
}
CUBES = "assam sind bihar: sepoy, active, guerrilla"


@pytest.mark.parametrize("operation", WITH_SEPOYS)
@pytest.mark.parametrize("viceroy", [73, 74, 75, 76, 77, 79])
def test_the_activation_number_is_1_where_the_viceroy_says_and_else_restraint(viceroy, operation):
    """Under Reading too it must roll after its first space."""
    cheap = {73: "assault", 75: "sweep", 76: "deploy"}.get(viceroy) == operation
    game = non_player(RAJ, CUBES, viceroy=viceroy, dice=[2])
    game.play(f"op:{operation} {WITH_SEPOYS[operation]}")
    assert f"it needed more than {1 if cheap else 4}, and rolled 2." in "".join(game.log())
    assert ("sepoy" in game.decision.pieces) == cheap


@pytest.mark.parametrize("viceroy", range(73, 80))
def test_martial_law_needs_unrest_except_under_linlithgow(viceroy):
    text = "bihar punjab: sepoy, protest, congress, -1 support; punjab: unrest"
    spaces = non_player(RAJ, text, viceroy=viceroy).play("sa:martial_law").spaces
    assert spaces == ({"bihar", "punjab"} if viceroy == 77 else {"punjab"})
    gandhi(text, viceroy=viceroy).play("sa:martial_law =bihar,punjab")


def assault(text, **more):
    game = non_player(RAJ, text, viceroy=78, dice=[6] * 3, **more).play("op:assault")
    bot = GAME.table_bot()
    while not game.turn_over and game.decision.purpose != "special":
        game.match.play_bot(bot)
    return game


@pytest.mark.parametrize("acted", [{}, {"league": "operation"}])
def test_wavell_sweeps_first_by_the_sweep_column_and_assaults_there(acted):
    """Assault's own column would take Assam, and has no use for a space without cubes."""
    text = "delhi: 2 troop, 3 sepoy; united_provinces: guerrilla; assam: 2 troop, active"
    game = assault(text, acted=acted)
    assert game.changes() == described(
        "delhi: -1 troop, -1 sepoy; united_provinces: troop, sepoy, -1 guerrilla"
        + ("" if acted else "; assam: -1 active")
    )
    assert "United Provinces for a Sweep and then an Assault" in "".join(game.log())


def test_wavells_sweep_makes_an_assault_worth_choosing():
    text = "delhi: 2 troop, 3 sepoy; united_provinces: guerrilla; tracks: 1 unity"
    game = non_player(RAJ, text, viceroy=78, card=3, dice=[1])
    bot = Scripted("B", 6, ())
    bot.die = lambda *purpose: 99
    assert "Assault" in choice(game, bot).reason


def test_wavell_with_nothing_to_sweep_just_assaults():
    assert assault("assam: 2 troop, active").changes() == described("assam: -1 active")


@pytest.mark.parametrize("viceroy", [73, 79])
def test_mountbatten_adds_nothing_to_the_die_of_imperialism(viceroy):
    game = non_player(RAJ, "bihar punjab: sepoy", viceroy=viceroy, dice=[1])
    game.play("sa:govern bihar imperialism:shift")
    assert game.decision.purpose == "operation"
    assert game.changes() == described("bihar: 1 support")
