"""The questions and conditions that an owner can put together."""

import pytest

from sandtable.core.errors import InputError
from sandtable.core.facts import Pick
from sandtable.files.changes import checks_of, values_of
from sandtable.games.gandhi.arjuna.measures import MEASURES
from sandtable.games.gandhi.arjuna.questions import QUESTIONS
from tests.support.arjuna import choice, non_player
from tests.support.editions import game_with, ruled, under
from tests.support.gandhi import GAME

TABLE = (
    "bihar: 2 sepoy, 3 congress, protest, -1 support; punjab: 3 troop, league, 2 unrest; "
    "sind: 2 guerrilla, hideout; jail: 2 league"
)
CARDS = "arjuna.factions.raj.cards"


def operation_for(ask):
    """The Raj has one card: Deploy for yes, and Assault for no."""
    card = {
        "applies": "always",
        "ask": ask,
        "yes": {"operation": "deploy"},
        "no": {"operation": "assault"},
    }
    game = under(non_player("raj", TABLE, card=3), {CARDS: {"A": card}})
    return choice(game, game.match.game.table_bot()).option


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ({"count": "cubes"}, 5),
        ({"count": "troops", "in": "available"}, 12),
        ({"count": "league_activists", "in": "available_or_jail"}, 15),
        ({"count": "unrest"}, 2),
        ({"count": "spaces", "where": ["activists > cubes"]}, 1),
        ({"count": "spaces", "where": ["guerrillas >= 2", "bases", "not city"]}, 1),
        ({"count": "population", "where": ["cubes"]}, 4),
        ({"count": "sepoys", "where": ["congress_activists = unity"]}, 2),
        ("restraint", 4),
        ("protests_available", 1),
        ("congress_score", 2),
    ],
)
def test_a_card_counts_what_it_is_told_to(amount, value):
    assert operation_for({"left": amount, "is": "=", "right": value}) == "op:deploy"
    assert operation_for({"left": amount, "is": ">", "right": value}) == "op:assault"


def test_dice_are_rolled_afresh_for_each_try_and_stay_within_their_faces():
    ask = {"left": "two_dice", "is": ">=", "right": 7}
    game = game_with("gandhi", {f"{CARDS}.A": {"applies": ask, "draw": True}})
    check = next(each for each in checks_of(game) if each.place == f"{CARDS}.A")
    position = non_player("raj", TABLE).position
    told = (game.try_check(check, position, seed).working[0] for seed in range(300))
    assert {int(line.split("(")[1].split(")")[0]) for line in told} == set(range(2, 13))


def test_a_corrected_priority_picks_another_space():
    column = {"only": ["population >= 2"], "order": ["most unrest"]}
    game = non_player("raj", f"{TABLE}; punjab: active", card=3)
    other = under(game, {"arjuna.factions.raj.spaces.op:assault": column})
    picks = [choice(g.play("op:assault"), g.match.game.table_bot()).option for g in (game, other)]
    assert picks == ["bihar", "punjab"]


def test_with_the_marks_entered_an_unmarked_event_is_never_critical():
    games = [non_player("congress", TABLE, card=card) for card in range(8, 21)]
    others = [ruled(game, only_marked_cards_are_critical=True) for game in games]
    events = [
        sum(choice(g, g.match.game.table_bot()).option.startswith("event:") for g in each)
        for each in (games, others)
    ]
    assert events[0] > events[1] == 0


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ("cards.A.ask", {"left": "moon", "is": ">", "right": 1}, "ask.left: no such number"),
        ("cards.A.ask", {"left": 1, "is": "~", "right": 1}, "ask.is: no such comparison"),
        (
            "cards.A.ask",
            {"left": {"count": "unrest", "in": "jail"}, "is": ">", "right": 1},
            "only pieces",
        ),
        ("cards.A.yes", None, "cards.A.yes: this is missing"),
        ("spaces.op:sweep", None, "spaces.op:sweep: this is missing"),
        ("spaces.op:sweep.order", ["cubs > 1"], "did you mean cubes"),
        ("options.sweep", ["sweep if sunny"], "options.sweep: no such condition"),
    ],
)
def test_a_slip_in_a_card_is_refused_by_its_place(place, value, words):
    with pytest.raises(InputError, match=words):
        game_with("gandhi", {f"arjuna.factions.raj.{place}": value})


@pytest.mark.parametrize("faction", GAME.factions)
def test_any_faction_may_ask_any_question_and_use_any_condition(faction):
    stem, names = f"arjuna.factions.{faction}", list(MEASURES)
    cards = {str(n): {"applies": name, "draw": True} for n, name in enumerate(QUESTIONS)}
    position = non_player(faction, TABLE).position
    for part in (slice(None, 20), slice(20, 40), slice(40, 60), slice(60, None)):
        column = {"order": [f"most {name}" for name in names[part]]}
        some = dict(list(cards.items())[part])
        game = game_with(
            "gandhi", {f"{stem}.cards": some, f"{stem}.spaces.phase:redeploy destination": column}
        )
        for check in checks_of(game):
            if check.place.startswith(stem):
                assert game.try_check(check, position, 0).outcome.endswith(".")


def test_every_shipped_card_and_list_can_be_put_in_words_without_an_id():
    for check in checks_of(GAME):
        for line in check.sentences(values_of(GAME)(check.place)) if check.sentences else ():
            for part in line.parts:
                texts = [part.words, *part.answers()] if isinstance(part, Pick) else [part]
                assert [text for text in texts if "_" in text or "{" in text] == []
