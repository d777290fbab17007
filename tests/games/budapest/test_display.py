"""What the table says of a position."""

import pytest

from sandtable.files.matches import new_match
from tests.games.budapest.harness import GAME, budapest


@pytest.mark.parametrize(
    ("headline", "forecast", "morale", "prestige"),
    [
        ("anniversary", "Prestige \N{MINUS SIGN}3", 23, 27),
        ("bridges", "Prestige \N{MINUS SIGN}2", 23, 28),
        ("corvin", "Morale +1, Prestige \N{MINUS SIGN}1", 24, 29),
    ],
)
def test_the_forecast_of_the_round_counts_an_unresolved_headline(
    headline, forecast, morale, prestige
):
    before = budapest("hand_soviet: storm", headline=headline, momentum=3).match.position
    assert GAME.display(before).notices[0].title == forecast
    after = budapest(phase="adjustment", headline=headline, momentum=3)
    assert (after["morale"], after["prestige"]) == (morale, prestige)


GARRISONED = "var: garrison; obuda: garrison; csepel: garrison; hand_soviet: storm"


def forecast(text, **keys):
    notice = GAME.display(budapest(text, **keys).match.position).notices[0]
    return notice.text.replace("\N{MINUS SIGN}", "-").splitlines()


def test_the_forecast_lists_each_cause():
    text = f"{GARRISONED}; killed_arrested: 2 snipers"
    assert forecast(text, headline="anniversary", momentum=3) == [
        "Morale -1 for 2 units killed or arrested.",
        "Morale -1 for 3 working Garrisons.",
        "Prestige -2 for the unresolved Headline.",
        "Prestige -1 for 3 Momentum.",
    ]


def test_garrisons_are_no_threat_in_the_last_round():
    assert forecast(GARRISONED, round=10) == []


def test_the_game_opens_as_a_race_that_nobody_has_won():
    display = GAME.display(new_match(GAME, "standard", 1).position)
    assert [side.parts for side in display.race.sides] == [
        (("Prestige", 29),),
        (("Morale", 23), ("civilians fled", 0)),
    ]
    assert display.race.note.endswith("10 rounds are left.")
    assert not any(faction.goal for faction in display.factions)


def test_the_map_is_dark_in_the_night_rounds():
    shown = {n: GAME.display(budapest(GARRISONED, round=n).match.position) for n in range(1, 11)}
    assert [n for n, each in shown.items() if each.map_variant == "night"] == [3, 6, 9]


def test_the_legend_has_a_picture_for_every_mark():
    legend = GAME.display(budapest(GARRISONED).match.position).legend
    assert [m.art for m in legend if not (GAME.resources / f"art/{m.art}.svg").exists()] == []
    assert {"barricade", "rubble", "blocked", "objective"} <= {mark.art for mark in legend}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("var: snipers", "There is no civilian on the map."),
        ("var: civilian_1", "No civilian is in a district with an insurgent."),
        ("var: snipers, civilian_1", "The cheapest escape costs 4 ops, and you can pay only 3."),
    ],
)
def test_a_refusal_names_the_one_condition_that_fails(text, why):
    game = budapest(f"{text}; hand_revolutionary: medic_3", up="")
    assert {each.id: each.note for each in game.match.decision.barred()}["flee"] == why


def test_only_a_tactics_card_that_is_played_is_shown_to_the_other_side():
    match = new_match(GAME, "standard", 1)
    bot = GAME.table_bot()
    while match.position.tracks["round"] < 2:
        match.play_bot(bot)
    shown = (GAME.story.card_played(entry.commands) for entry in match.history)
    titles = [card.title for card in shown if card]
    actions = (line for line in match.log() if line.style == "action" and line.rule == "6.1")
    assert titles == [line.text.partition(" in ")[0] for line in actions] != []
