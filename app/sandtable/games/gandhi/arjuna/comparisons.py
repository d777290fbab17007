"""The conditions and questions that an owner can put together: one number against another."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sandtable.coin.components import AVAILABLE
from sandtable.coin.deck import DISCARDS, Recipe
from sandtable.coin.priorities import Measure, Priority, having, priority
from sandtable.core.board import Space
from sandtable.core.errors import InputError
from sandtable.core.wording import listed
from sandtable.files.validation import one_of, resolve, resolve_keys
from sandtable.games.gandhi import components as the
from sandtable.games.gandhi import scoring
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.measures import MEASURES
from sandtable.games.gandhi.state import protests_available

MOST_NUMBER = 99
MOST_CONDITIONS = 20
Roll = Callable[[str], int]
"""Gives the face of a die that is rolled for some purpose."""


class Test(NamedTuple):
    words: str
    holds: Callable[[float, float], bool]


TESTS = {
    ">=": Test("is at least", operator.ge),
    ">": Test("is more than", operator.gt),
    "=": Test("equals", operator.eq),
    "<": Test("is less than", operator.lt),
    "<=": Test("is at most", operator.le),
}
IN_BOXES = {
    "cubes": the.CUBE,
    "troops": the.TROOP,
    "sepoys": the.SEPOY,
    "activists": the.ACTIVIST,
    "congress_activists": the.CONGRESS_ACTIVIST,
    "league_activists": the.LEAGUE_ACTIVIST,
    "guerrillas": the.GUERRILLA,
    "bases": the.BASE,
    "league_bases": the.LEAGUE_BASE,
    "revolutionaries_bases": the.REVOLUTIONARIES_BASE,
    "congress_pieces": the.PIECES_OF[the.CONGRESS],
    "league_pieces": the.PIECES_OF[the.LEAGUE],
    "revolutionaries_pieces": the.PIECES_OF[the.REVOLUTIONARIES],
}
"""What can be counted off the map too."""
COUNTS = {name: group.plural for name, group in IN_BOXES.items()} | {
    "active_activists": "Active Activists",
    "underground_guerrillas": "Underground Guerrillas",
    "active_guerrillas": "Active Guerrillas",
    "own_pieces": "friendly pieces",
    "adversaries": "adversaries",
    "active_adversaries": "Active pieces that are not the Raj's",
    "protest": "Protests",
    "unrest": "Unrest markers",
    "strike": "Strikes",
    "muslim_state": "Muslim States",
    "population": "Population",
    "econ": "Econ",
    "support": "levels of Support",
    "opposition": "levels of Opposition",
}
"""The measures that are a number of things in a space, each with its name."""
SPACES = "spaces"
COUNTING = "counting a space if"
MAP = "map"
PLACES = {
    MAP: "on the map",
    AVAILABLE: "Available",
    the.JAIL: "in Jail",
    the.OUT_OF_PLAY: "Out of Play",
    "available_or_jail": "Available or in Jail",
}
TRACKS = {the.UNITY: "Unity", the.RESTRAINT: "Restraint"}


class Amount(NamedTuple):
    words: str
    of: Callable[[ArjunaContext, Roll], float]
    counting: str = ""
    """Which spaces it counts, if not all."""


def _track(name: str) -> Amount:
    return Amount(the.TRACKS[name].name, lambda context, roll: context.position.tracks[name])


def _standing(faction: str, word: str, totals: Callable[..., dict[str, int]]) -> Amount:
    words = f"the {word} of {the.NAMES[faction]}"
    return Amount(words, lambda context, roll: totals(context.game, context.position)[faction])


def _campaigns_left(context: ArjunaContext, roll: Roll) -> int:
    played = context.position.zones[DISCARDS]
    done = sum(card in context.game.scoring_cards for card in played)
    return Recipe.of(context.position).campaigns - done


AMOUNTS = {
    "die": Amount("a die roll", lambda context, roll: roll("first")),
    "two_dice": Amount("two dice", lambda context, roll: roll("first") + roll("second")),
    "three_dice": Amount(
        "three dice", lambda _, roll: sum(map(roll, ("first", "second", "third")))
    ),
    **{name: _track(name) for name in the.TRACKS},
    "protests_available": Amount(
        "the number of Available Protests",
        lambda context, roll: protests_available(context.game, context.position),
    ),
    "campaigns_left": Amount("the number of Campaign Rounds to come", _campaigns_left),
    **{f"{f}_score": _standing(f, "score", scoring.scores) for f in the.FACTIONS},
    **{f"{f}_margin": _standing(f, "margin", scoring.margins) for f in the.FACTIONS},
}


def space_words(term: str) -> str:
    """One side of a comparison within a space."""
    if term in COUNTS:
        return f"its {'number of ' * (term not in ('population', 'econ'))}{COUNTS[term]}"
    return TRACKS.get(term, term)


def _space_term(word: str, where: str) -> tuple[str, Callable[[ArjunaContext, Space], float]]:
    if word.isascii() and word.isdecimal() and len(word) <= len(str(MOST_NUMBER)):
        return word, lambda context, space: int(word)
    name = resolve(word, [*COUNTS, *TRACKS], where, "thing to count")
    if name in TRACKS:
        return name, lambda context, space: context.position.tracks[name]
    return name, MEASURES[name].of


def is_comparison(text: str) -> bool:
    return any(word in TESTS for word in text.split())


def condition(text: str, where: str) -> Priority[ArjunaContext]:
    """Read `protest`, `not protest`, `most cubes`, `fewest cubes` or `cubes > activists`."""
    if not is_comparison(text):
        return priority(text, MEASURES, where)
    if len(words := text.split()) != 3 or words[1] not in TESTS:
        raise InputError(f"{where}: write a comparison as in 'cubes > activists'.")
    (left, first), (right, second) = _space_term(words[0], where), _space_term(words[2], where)
    test = TESTS[words[1]]
    wording = f"{space_words(left)} {test.words} {space_words(right)}"
    return having(Measure(wording, lambda on, s: test.holds(first(on, s), second(on, s))))


def conditions(texts: Any, where: str) -> tuple[Priority[ArjunaContext], ...]:
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise InputError(f"{where}: this should be a list of conditions.")
    if len(texts) > MOST_CONDITIONS:
        raise InputError(f"{where}: there are more than the limit of {MOST_CONDITIONS} conditions.")
    return tuple(condition(text, where) for text in texts)


def count_words(name: str) -> str:
    return (
        f"the total {COUNTS[name]}"
        if name in ("population", "econ")
        else f"the number of {COUNTS.get(name, name)}"
    )


def _count(data: dict[str, Any], where: str) -> Amount:
    form = resolve_keys(data, ("count", "in", "where"), where, "key")
    name = resolve(str(form.get("count")), [SPACES, *COUNTS], f"{where}.count", "thing to count")
    place = one_of(str(form.get("in", MAP)), PLACES, f"{where}.in", "place")
    tests = conditions(form.get("where", []), f"{where}.where")
    if place != MAP:
        if name not in IN_BOXES or tests:
            raise InputError(f"{where}: off the map, only pieces are counted, with no condition.")
        boxes, group = place.split("_or_"), IN_BOXES[name]
        return Amount(
            f"{count_words(name)} {PLACES[place]}",
            lambda context, roll: sum(context.position.count(box, group) for box in boxes),
        )

    def total(context: ArjunaContext, roll: Roll) -> float:
        spaces: Sequence[Space] = context.board.spaces
        for test in tests:
            spaces = spaces and test.keep(context, spaces)
        return len(spaces) if name == SPACES else sum(MEASURES[name].of(context, s) for s in spaces)

    if tests:
        return Amount(count_words(name), total, f", {COUNTING} {listed(t.wording for t in tests)}")
    return Amount(f"{count_words(name)} {PLACES[MAP]}", total)


def _amount(data: Any, where: str) -> Amount:
    if isinstance(data, dict):
        return _count(data, where)
    if isinstance(data, str):
        return AMOUNTS[resolve(data, AMOUNTS, where, "number")]
    if type(data) is not int or abs(data) > MOST_NUMBER:
        raise InputError(
            f"{where}: this should be a number up to {MOST_NUMBER}, a name or a count."
        )
    return Amount(str(data), lambda context, roll: data)


@dataclass(frozen=True, slots=True)
class Comparison:
    """A card's question about the whole position."""

    left: Amount
    test: Test
    right: Amount

    @classmethod
    def read(cls, data: dict[str, Any], where: str) -> "Comparison":
        form = resolve_keys(data, ("left", "is", "right"), where, "key")
        test = TESTS[one_of(str(form.get("is")), TESTS, f"{where}.is", "comparison")]
        left, right = (_amount(form.get(side), f"{where}.{side}") for side in ("left", "right"))
        return cls(left, test, right)

    def answer(self, context: ArjunaContext, die: Callable[[str, str], int]) -> tuple[bool, str]:
        """Whether it is so, and the answer as a statement."""
        left = self.left.of(context, lambda which: die("left", which))
        right = self.right.of(context, lambda which: die("right", which))
        yes = self.test.holds(left, right)
        words = self.test.words if yes else _denied(self.test.words)
        return yes, f"{_told(self.left, left)} {words} {_told(self.right, right)}"


def _denied(words: str) -> str:
    return words.replace("is ", "is not ").replace("equals", "does not equal")


def _told(amount: Amount, value: float) -> str:
    if amount.words == f"{value:g}":
        return amount.words
    return f"{amount.words} ({value:g}{amount.counting})"
