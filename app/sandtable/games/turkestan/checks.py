"""What an owner of the magazine game can compare with it, the most important first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sandtable.core.common_checks import (
    HOUSE_TOPIC,
    SETUP_TOPIC,
    house_check,
    in_steps,
    piece_fact,
    setup_check,
    track_facts,
)
from sandtable.core.facts import Check, Fact, Says
from sandtable.core.game import Game
from sandtable.core.wording import capital, counted
from sandtable.games.turkestan import components as the
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.house_rules import HOUSE_RULES

_OURS = "We had only a sheet of errata, so these are our invention."
_SCENARIOS = {"conquest": "The conquest", "transcaspia": "To Khiva and Merv"}
_STARTS = (the.INDEX, *the.OP.values(), the.TARGET, the.RAIL_TARGET)
_INCOME: dict[str, Says[int]] = {
    the.RUSSIA: lambda n: (f"Russia gains {n} OP", f"You gain {n} Outfitting points"),
    the.KHANATES: lambda n: (f"the Khanates gain {n}", f"You gain {n} Outfitting points"),
}
_TERRAIN = {".": "Steppe", "o": "Oasis", "d": "Desert", "m": "Mountain"}
_RESULTS = {
    "AL": "AL: attackers lose a unit",
    "AR": "AR: attackers retreat",
    "NE": "NE: nothing happens",
    "EX": "EX: each loses a unit",
    "DR": "DR: defenders retreat",
    "DL": "DL: defenders lose a unit",
    "DE": "DE: defenders are lost",
}


def checks(game: Game, data: TurkestanData) -> list[Check]:
    return [*_map(data), *_units(game, data), *_table(data), *_setups(game, data), *_rules(data)]


def _worth(name: str, points: int) -> list[str]:
    return [f"{name} {points}"]


def _map(data: TurkestanData) -> Iterator[Check]:
    facts = [
        Fact(
            f"board.places.{place.id}.vp",
            place.name,
            name=f"Victory points for {place.name}",
            high=20,
            spaces=(at,),
            rule="2.0",
            on_map="figure",
            says=partial(_worth, place.name),
        )
        for at, place in data.places.items()
        if at in data.prizes
    ]
    yield Check("points", "The map", "Victory points", _OURS, facts)
    facts = [
        Fact(
            f"board.terrain.{name.lower()}.cost",
            name,
            name=f"Movement points to enter {name.lower()}",
            low=1,
            high=9,
            rule="2.0",
            on_map="key",
            says=says,
        )
        for name, says in (
            ("Steppe", lambda n: [f"Steppe costs {counted(n, 'movement point')}"]),
            ("Oasis", lambda n: [f"An oasis costs {counted(n, 'movement point')}"]),
            (
                "Desert",
                lambda n: (
                    f"{n} for desert",
                    f"desert {n} and",
                    f"Desert costs {counted(n, 'movement point')}",
                ),
            ),
            (
                "Mountain",
                lambda n: (
                    f"{n} for mountain",
                    f"mountain {n}",
                    f"A mountain costs {counted(n, 'movement point')}",
                ),
            ),
        )
    ]
    yield Check("costs", "The map", "Movement costs", _OURS, facts)
    facts = [
        Fact(
            f"board.rows.{int(at[2:]) - 1}.{int(at[:2]) - 1}",
            "Terrain",
            "choice",
            f"Terrain in hex {at}",
            choices=_TERRAIN,
            spaces=(at,),
            on_map="note",
            note=_TERRAIN.__getitem__,
        )
        for at in data.around
    ]
    note = "Click any hex whose terrain differs from your map."
    yield Check("terrain", "The map", "Terrain", note, facts, by_space=True)


def _units(game: Game, data: TurkestanData) -> Iterator[Check]:
    pictures = {unit.type: game.piece(kind).art for kind, unit in reversed(data.units.items())}
    for key, title in (("strength", "Strength"), ("move", "Movement points")):
        facts = [
            Fact(
                f"board.unit_types.{kind}.{key}",
                each.name,
                name=f"{title} of {each.name}",
                low=1,
                high=20,
                art=pictures.get(kind, ""),
                rule="2.0",
            )
            for kind, each in data.types.items()
            if getattr(each, key)
        ]
        yield Check(f"units.{key}", "Units", title, _OURS, facts)
    for side, outfitting in data.outfitting.items():
        place, name = f"board.outfitting.{side}", capital(the.SIDE_NAME[side])
        facts = [
            Fact(
                f"{place}.income",
                "Outfitting points each turn",
                high=15,
                rule="8.0",
                says=_INCOME[side],
            ),
            Fact(f"{place}.fortresses_per_op", "Fortresses for 1 more", low=1, high=9, rule="8.0"),
        ]
        facts += [
            Fact(
                f"{place}.costs.{kind}",
                f"Cost of {data.types[kind].name}",
                high=15,
                art=pictures.get(kind, ""),
                rule="2.0",
            )
            for kind in outfitting.costs
        ]
        yield Check(f"outfitting.{side}", "Units", f"Outfitting for {name}", _OURS, facts)
    facts = [
        Fact(
            f"board.sub_commands.{unit.sub}.units.{unit.type}",
            unit.name,
            name=f"{unit.name} in the box",
            high=20,
            art=game.piece(kind).art,
        )
        for kind, unit in data.units.items()
    ]
    yield from in_steps(Check("counters", "Units", "Counters in the box", _OURS, facts))
    facts = [
        Fact(
            f"board.incidents.{kind}",
            data.name_of(kind),
            name=f"{data.name_of(kind)} markers",
            high=20,
            art=game.piece(kind).art,
            rule="21.0",
        )
        for kind in data.incidents
    ]
    yield Check("incidents", "Units", "Incident markers", _OURS, facts)


def _table(data: TurkestanData) -> Iterator[Check]:
    for column, odds in enumerate(data.columns):
        facts = [
            Fact(
                f"board.results.{row}.{column}",
                f"A roll of {row + 1}",
                "choice",
                choices=_RESULTS,
                rule="16.0",
                on_map="key",
            )
            for row in range(len(data.results))
        ]
        yield Check(f"combat.{column}", "Combat table", f"Combat at {odds}", _OURS, facts)


def _setups(game: Game, data: TurkestanData) -> Iterator[Check]:
    for scenario, title in _SCENARIOS.items():
        facts = [
            piece_fact(
                game, f"setups.{scenario}.spaces.{at}.{kind}", kind, f"{title}, {place.name}", at
            )
            for at, place in data.places.items()
            for kind, unit in sorted(data.units.items(), key=lambda u: u[1].sub != place.home)
            if unit.sub == place.home
            or (unit.sub in data.russian and (at in data.prizes or place.home in data.russian))
        ]
        yield replace(
            setup_check(scenario, title, facts),
            note="Click any fortress, port or base whose units differ from your set-up.",
        )
        facts = track_facts(scenario, title, {track: data.tracks[track] for track in _STARTS})
        prizes = {data.places[at].id: data.places[at].name for at in data.prizes}
        place = f"setups.{scenario}.russian_places"
        facts.append(
            Fact(place, "Russia holds", "several", f"{title}, Russia holds", choices=prizes)
        )
        facts = [replace(fact, rule="25.0") for fact in facts]
        yield Check(
            f"setup.{scenario}.tracks",
            SETUP_TOPIC,
            f"{title}: tracks and places",
            _OURS,
            facts,
            (),
            scenario,
        )


def _rules(data: TurkestanData) -> Iterator[Check]:
    yield house_check("turn", "Command, supply and victory", _OURS, HOUSE_RULES)
    facts = [
        Fact(
            f"board.sub_commands.{sub.id}.min_index",
            sub.name,
            name=f"The index from which {sub.name} acts",
            high=10,
            rule="22.1",
        )
        for sub in data.subs.values()
        if sub.group == "intervention"
    ]
    note = "The least that the Great Game index must be for each to act."
    yield Check("rules.intervention", HOUSE_TOPIC, "Intervention", note, facts)
