"""The tables and sentences of the rules and aids that give several figures of the data."""

from collections.abc import Iterator

from sandtable.core.game import Game
from sandtable.core.wording import listed
from sandtable.files.scenarios import read_scenario
from sandtable.games.turkestan import components as the
from sandtable.games.turkestan.data import TurkestanData

_ROWS = {
    "infantry": "regular infantry",
    "cavalry": "regular cavalry",
    "artillery": "regular artillery",
    "cossack": "Cossacks",
    "horse": "horse",
    "foot": "foot",
    "guns": "guns",
    "garrison": "garrison",
    "engineer": "railroad engineer",
    "brigade": "Anglo-Indian brigade",
}
_DRIVEN_OUT = ("DR", "DL", "DE")


def passages(game: Game, data: TurkestanData) -> list[str]:
    return [*_units(data), *_aids(data), *_combat(data), *_scenarios(game, data)]


def _units(data: TurkestanData) -> Iterator[str]:
    for kind, name in _ROWS.items():
        costs = [side.costs[kind] for side in data.outfitting.values() if kind in side.costs]
        cost = "Russia {}, Khanates {}".format(*costs) if len({*costs}) > 1 else _each(*costs)
        yield f"| {name} | {data.types[kind].strength} | {data.types[kind].move} | {cost}".strip()
    russia, khanates = (data.outfitting[side] for side in (the.RUSSIA, the.KHANATES))
    for side in (russia, khanates):
        yield f"1 for every {side.fortresses_per_op} fortresses"
        yield f"1 more for every {side.fortresses_per_op} fortresses"


def _each(*numbers: int) -> str:
    """One number if they are all the same."""
    return listed(map(str, numbers[:1] if len({*numbers}) == 1 else numbers)) if numbers else ""


def _aids(data: TurkestanData) -> Iterator[str]:
    types, regulars, field = (
        data.types,
        ("infantry", "cavalry", "artillery"),
        ("foot", "horse", "guns"),
    )
    russia, khanates = (data.outfitting[side].costs for side in (the.RUSSIA, the.KHANATES))
    for kind in regulars:
        yield f"{kind.title()} has strength {types[kind].strength} and moves {types[kind].move}"
    yield f"They have strength {types['cossack'].strength} and move {types['cossack'].move}"
    yield f"It has strength {types['garrison'].strength}, and never moves"
    yield f"Their strength is {_each(*(types[kind].strength for kind in field))}"
    yield "Foot moves {}, horse {} and guns {}".format(*(types[kind].move for kind in field))
    yield f"{_each(*(russia[kind] for kind in regulars))} OP a regular"
    yield f"{russia['cossack']} OP a Cossack"
    yield f"{russia['garrison']} OP a Russian garrison"
    yield f"{_each(*(khanates[kind] for kind in field))} OP a field unit"
    yield f"{khanates['garrison']} OP a Khanate garrison"


def _combat(data: TurkestanData) -> Iterator[str]:
    yield f"| die | {' | '.join(data.columns)} |"
    for roll, row in enumerate(data.results, 1):
        yield f"| {roll} | {' | '.join(row)} |"
    needs = []
    for column, odds in enumerate(data.columns):
        rolls = [n for n, row in enumerate(data.results, 1) if row[column] in _DRIVEN_OUT]
        if len(rolls) > 1 and rolls == list(range(rolls[0], len(data.results) + 1)):
            needs.append(f"At {odds} you need {rolls[0]} or more.")
        elif rolls:
            needs.append(f"At {odds} you need {' or '.join(map(str, rolls))}.")
        else:
            needs.append(f"At {odds}, none does.")
    yield " ".join(needs)


def _scenarios(game: Game, data: TurkestanData) -> Iterator[str]:
    for scenario in ("conquest", "transcaspia"):
        tracks = read_scenario(game, scenario).position.tracks
        yield f"target is {tracks[the.TARGET]}, or {tracks[the.RAIL_TARGET]} under 26.0"
        yield f"index starts at {tracks[the.INDEX]}"
    persia, afghans, british = (
        data.subs[s].min_index for s in ("persia", "afghanistan", "british")
    )
    yield f"Persia {persia}, Afghanistan {afghans}, British {british}"
    yield f"Afghanistan acts from {afghans}, Britain from {british}"
    yield f"Afghanistan acts from {afghans}, and Britain from {british}"
