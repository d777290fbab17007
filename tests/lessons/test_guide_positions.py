"""The positions to try in the two COIN games' guides give what the guides promise."""

import pytest

from sandtable.files.catalogue import load_game
from sandtable.files.library import position_path
from sandtable.files.matches import new_match

PROMISES = [
    (
        "gandhi",
        "free_assault",
        "raj",
        4,
        "op:assault west_bengal east_bengal punjab done sa:govern orissa gujarat ",
    ),
    (
        "gandhi",
        "two_protests",
        "congress",
        4,
        "op:non_cooperation united_provinces madras_presidency done sa:satyagraha done "
        "sa:persuade united_provinces united_provinces:sepoy madras_presidency "
        "madras_presidency:sepoy ",
    ),
    ("gandhi", "first_state", "league", 2, "sa:negotiate punjab muslim_state delhi "),
    (
        "gandhi",
        "unrest_and_aid",
        "revolutionaries",
        2,
        "op:unrest madras_presidency done sa:aid delhi bihar baluchistan ",
    ),
    (
        "liberty",
        "reward_loyalty",
        "british",
        6,
        "op:muster south_carolina 6 1 done south_carolina reward marker shift shift shift ",
    ),
    (
        "liberty",
        "rousing",
        "patriots",
        8,
        "op:rabble_rousing new_york_city north_carolina massachusetts sa:persuasion "
        "new_hampshire north_carolina new_jersey charles_town savannah done ",
    ),
    (
        "liberty",
        "skirmish",
        "french",
        1,
        "op:march south_carolina done south_carolina done sa:skirmish south_carolina two "
        "south_carolina:tory new_york ",
    ),
    (
        "liberty",
        "raids",
        "indians",
        5,
        "op:raid new_york northwest:war_party_underground sa:trade florida 2 "
        "north_carolina done georgia florida:war_party_underground done ",
    ),
]


@pytest.mark.parametrize(("game_id", "name", "faction", "gain", "answers"), PROMISES)
def test_the_advised_turn_gains_what_is_said(game_id, name, faction, gain, answers):
    game = load_game(game_id)
    match = new_match(game, str(position_path(game, name)), 0)
    before = game.scores(match.position)[faction]
    assert (match.decision.faction, match.decision.purpose) == (faction, "turn")
    for answer in answers.split():
        match.choose(answer)
    assert game.scores(match.position)[faction] - before == gain
