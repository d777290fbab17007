"""Phrases that are put together from parts."""

from sandtable.coin.priorities import priority
from sandtable.games.gandhi.arjuna.measures import MEASURES
from sandtable.games.gandhi.events.vocabulary import UNIT


def test_a_list_of_three_has_one_or():
    assert UNIT.some(2) == "2 cubes, Activists or Guerrillas"


def test_a_level_is_least_and_pieces_are_fewest():
    names = ("support", "opposition", "cubes")
    wordings = [priority(f"fewest {name}", MEASURES, "").wording for name in names]
    assert wordings == [
        "it has the least Support",
        "it has the least Opposition",
        "it has the fewest cubes",
    ]
