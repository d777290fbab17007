"""Two games that differ only in what a seat cannot see send that seat the same bytes."""

from random import Random

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.session.visibility import visible_to
from tests.support.online import put_online

EFFORT = [4, None]
SEATS = [
    ("budapest", "soviet"),
    ("budapest", "revolutionary"),
    ("gandhi", "raj"),
    ("liberty", "british"),
    ("turkestan", "russia"),
    ("turkestan", "khanates"),
]
"""Empires of History hides nothing but the dice that are still to be rolled."""


def seen(match: Match, seat: str) -> object:
    visible = visible_to(match, seat)
    lines = [list(visible.lines(entry)) for entry in match.history]
    return visible.position(match.cursor), lines, match.decision and match.decision.faction


def twins(real: Match, seat: str, random: Random) -> list[Match]:
    """Both go on from the real game's turn, until the seat's last choice before they differ."""
    game, start = real.game, real.position_at(real.step_start)
    starts = start, game.sample(game.view(start, seat), random)
    pair = [Match(game, each, Chance(7), interactive=True) for each in starts]
    asked_at = 0
    while pair[0].cursor < 60 and seen(pair[0], seat) == seen(pair[1], seat) and not pair[0].over:
        one, other = (each.decision for each in pair)
        if one.faction == seat and len(one.options) > 1:
            asked_at = pair[0].cursor
        if not (common := [each.id for each in one.options if other.option(each.id)]):
            break
        option = random.choice(common)
        for each in pair:
            each.choose(option)
    if not asked_at or starts[0] == starts[1]:
        return []
    return [
        Match(game, each.start, each.chance, interactive=True, history=each.history[:asked_at])
        for each in pair
    ]


def longest_twins(game_id: str, seat: str) -> list[Match]:
    real, random, found = new_match(load_game(game_id), seed=3), Random(3), []
    while len(found) < 4 and not real.over:
        real.choose(random.choice(real.decision.options).id)
        if not real.over and not real.chosen_since(real.step_start):
            found += filter(None, [twins(real, seat, random)])
    return max(found, key=lambda pair: pair[0].cursor, default=[])


@pytest.mark.parametrize(("game_id", "seat"), SEATS)
def test_hints_threats_the_recap_and_review_depend_on_no_secret(game_id, seat, address, wire):
    told = []
    for match in longest_twins(game_id, seat):
        person = wire(put_online(match, address)[seat])
        prompt = person.now().frame.prompt
        replies = [person.call(name) for name in ("recap", "review", "card_states")]
        replies += [person.call("preview", each.id, False) for each in prompt.options[:4]]
        replies += [person.call(name, EFFORT) for name in ("hint", "threats")]
        turns = person.call("turns", [seat])
        replies += [turns, *(person.call("rate", each, EFFORT) for each in turns.result[-1:])]
        assert not [each.refusal for each in replies if each.refusal]
        told.append([text for text in person.received if '"kind":"reply"' in text])
    assert len(told) == 2
    assert told[0] == told[1]
