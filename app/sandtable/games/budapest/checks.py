"""What an owner of Nights of Fire can compare with their box, the most important first."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, get_args

from sandtable.core.common_checks import (
    HOUSE_TOPIC,
    SETUP_TOPIC,
    border_check,
    house_check,
    in_steps,
    piece_fact,
    setup_check,
    track_facts,
)
from sandtable.core.facts import Check, Fact, Says, instead
from sandtable.core.game import Game
from sandtable.core.wording import counted
from sandtable.files.validation import MAX_NAME
from sandtable.games.budapest import components as the
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.data_format import Order
from sandtable.games.budapest.house_rules import HOUSE_RULES
from sandtable.games.budapest.wording import ICONS, name_of

_OURS = "We had only the player aid, so these are our invention."
_SCENARIOS = {"standard": "One Revolutionary", "two_seats": "Two Revolutionaries"}
_STARTS = (the.MORALE, the.PRESTIGE, the.READINESS, the.MOMENTUM)
_TASKS = {
    "active_regiments": "Districts with a Regiment",
    "active_garrisons": "Districts with a Garrison",
    "pacified": "Garrisons with no insurgent",
    "killed": "Insurgents killed",
    "arrested": "Civilians arrested",
}


def _ops(n: int) -> str:
    return counted(n, "op")


_VALUES: dict[str, tuple[str, str, Says[int]]] = {
    "attack_base_cost": (
        "Ops for an Attack, before 1 less for each attacker",
        "5.3",
        lambda n: (f"{_ops(n)} less the attackers", f"{_ops(n)}, less 1 for each attacker"),
    ),
    "attack_max_attackers": (
        "Most attackers",
        "5.3",
        lambda n: (f"1 to {n} armed insurgents", f"Up to {n} armed insurgents"),
    ),
    "ambush_cost": (
        "Ops for an Ambush",
        "5.3",
        lambda n: (f"**Ambush**, {_ops(n)}", f"{_ops(n)} and the Ambush icon"),
    ),
    "barricade_cost": (
        "Ops for a Barricade",
        "5.3",
        lambda n: (f"**Barricade**, {_ops(n)}", f"{_ops(n)} and the Barricade icon"),
    ),
    "broadcast_cost": (
        "Ops for a Broadcast",
        "5.3",
        lambda n: (f"**Broadcast**, {_ops(n)}", f"{_ops(n)} and the Broadcast icon"),
    ),
    "defy_cost": (
        "Ops for each insurgent who Defies",
        "5.3",
        lambda n: (f"**Defy**, {_ops(n)}", f"{_ops(n)} for each insurgent"),
    ),
    "heal_cost": (
        "Ops to Heal a wound",
        "5.3",
        lambda n: (f"**Heal**, {_ops(n)}", f"{_ops(n)} for each wound"),
    ),
    "insurgent_steps": (
        "Steps in an insurgent's Move",
        "5.3",
        lambda n: (
            f"go up to {counted(n, 'step')} each",
            f"Move each up to {counted(n, 'district')}",
        ),
    ),
    "regiment_steps": (
        "Steps in a Regiment's Move",
        "6.2",
        lambda n: (
            f"One Move is up to {counted(n, 'step')}",
            f"Move a Regiment up to {counted(n, 'district')}",
        ),
    ),
    "flee_limit_day": (
        "Civilians who may Flee in a round by day",
        "5.3",
        instead(
            1,
            ("do this once in a round", "do this {} times in a round".format),
            ("One may flee in a round", "{} may flee in a round".format),
        ),
    ),
    "flee_limit_night": (
        "Civilians who may Flee at night",
        "5.3",
        instead(
            2,
            ("or twice at night", "or up to {} at night".format),
            ("or two at night", "or {} at night".format),
            ("and two civilians may Flee", "and up to {} civilians may Flee".format),
        ),
    ),
    "broadcast_momentum": (
        "Momentum for a Broadcast",
        "5.3",
        lambda n: (f"adds {n} Momentum", f"Add {n} Momentum"),
    ),
    "momentum_per_regiment": (
        "Momentum for a Disabled Regiment",
        "5.2",
        lambda n: [f"Disabled, Momentum rises by {n}"],
    ),
}


def checks(game: Game, data: BudapestData) -> list[Check]:
    return [
        *_districts(data),
        *_units(game, data),
        *_cards(game, data),
        *_setups(game, data),
        *_rules(data),
    ]


def _districts(data: BudapestData) -> Iterator[Check]:
    def each(key: str, name: str, **more: Any) -> list[Fact]:
        return [
            Fact(
                f"board.districts.{d.id}.{key}",
                d.name,
                name=f"{name} {d.name}",
                spaces=(d.id,),
                rule="2",
                **more,
            )
            for d in data.districts
        ]

    names = each("name", "Name of", kind="text", low=1, high=MAX_NAME, on_map="note")
    names = [
        replace(fact, label=f"District {number}", name=f"Name of district {number}")
        for fact, number in zip(
            names, (d.number for d in data.district_facts.values()), strict=True
        )
    ]
    note = "We chose 18 of the city's districts. Give each the name of its place on your board."
    yield from in_steps(Check("names", "Districts", "Names", note, names))
    costs = each("flee_cost", "Ops to Flee from", low=1, high=20, on_map="figure")
    yield from in_steps(Check("flee", "Districts", "Ops to Flee", _OURS, costs))
    objectives = each(
        "objective",
        "Objective in",
        kind="text",
        high=MAX_NAME,
        absent="",
        on_map="note",
        note=lambda name: f"Objective: {name}" if name else "No objective",
    )
    note = "Type each objective's name, or leave it empty where a district has none."
    yield from in_steps(Check("objectives", "Districts", "Objectives", note, objectives))
    parts = {sector.id: sector.name for sector in data.sectors.values()}
    sectors = each(
        "sector",
        "Sector of",
        kind="choice",
        choices=parts,
        on_map="note",
        note=lambda s: f"In {parts.get(s, s)}",
    )
    yield from in_steps(Check("sectors", "Districts", "Sectors", _OURS, sectors))
    for district in data.districts:
        yield border_check(
            district, data.districts, "board.districts", "Borders", "A bridge counts as a border."
        )
    for area in (space for space in data.board.spaces if space.kind == "staging"):
        facts = [
            Fact(
                f"board.staging_areas.{area.id}.enters.{d.id}",
                d.name,
                "border",
                f"{area.name} and {d.name}",
                spaces=(area.id, d.id),
            )
            for d in data.districts
        ]
        note = (
            "Regiments can move from here into the districts outlined in blue. "
            "Click a district to add it or to take it away."
        )
        yield Check(f"borders.{area.id}", "Borders", area.name, note, facts, (area.id,))


def _units(game: Game, data: BudapestData) -> Iterator[Check]:
    def count(place: str, kind: str, label: str, **more: Any) -> Fact:
        return Fact(
            f"board.{place}.count",
            label,
            name=f"{label} in the box",
            art=game.piece(kind).art,
            rule="2",
            **more,
        )

    facts = [count(f"insurgents.{key}", key, each.name) for key, each in data.insurgents.items()]
    yield Check(
        "insurgents",
        "Units",
        "Insurgents",
        "The game has 30 insurgents. We made up the types, so count how many you have of each.",
        facts,
    )
    facts = [
        count(
            "soviet_units.regiment",
            the.REGIMENT,
            "Regiments",
            stated=True,
            says=lambda n: [f"has {n} **Regiments**"],
        ),
        count(
            "soviet_units.garrison",
            the.GARRISON,
            "Garrisons",
            says=lambda n: [f"and {n} **Garrisons**"],
        ),
    ]
    for number, key in enumerate(data.civilians, 1):
        label = f"Civilians in pile {number}"
        facts.append(count(f"civilians.{key}", key, label))
        facts.append(
            Fact(
                f"board.civilians.{key}.value",
                f"Value of each in pile {number}",
                name=f"Value of {label.lower()}",
                rule="2",
            )
        )
    note = "Count your Garrisons. Then sort your civilians into piles by value, and count each."
    yield Check("others", "Units", "Soviet units and civilians", note, facts)
    for key, each in data.insurgents.items():
        place = f"board.insurgents.{key}"
        facts = [
            Fact(f"{place}.name", "Name", "text", low=1, high=MAX_NAME),
            Fact(f"{place}.armed", "Armed", "yes_no", rule="2"),
            Fact(f"{place}.mobile", "Mobile", "yes_no", rule="2"),
            Fact(f"{place}.icon", "Icon", "choice", choices=ICONS, rule="2"),
        ]
        yield Check(f"insurgent.{key}", "Units", each.name, _OURS, facts)


def _cards(game: Game, data: BudapestData) -> Iterator[Check]:
    for icon, title in ICONS.items():
        facts = []
        for number, card in enumerate((c for c in data.rebel_cards.values() if c.icon == icon), 1):
            place, name = f"board.revolutionary_deck.{card.id}", f"{title} cards in pile {number}"
            facts += [
                Fact(f"{place}.count", name, name=name, art=f"icons/{icon}", rule="2"),
                Fact(
                    f"{place}.ops",
                    f"Ops on each card in pile {number}",
                    name=f"Ops on {name}",
                    low=1,
                    high=9,
                    rule="2",
                ),
            ]
        if facts:
            note = "Sort your cards with this icon into piles by their ops, and count each pile."
            yield Check(f"deck.{icon}", "Revolutionary cards", f"{title} cards", note, facts)
    orders: Mapping[Any, str] = {order: order.title() for order in get_args(Order)}
    for key, tactics in data.tactics.items():
        place = f"board.tactics_cards.{key}"
        facts = [Fact(f"{place}.name", "Name", "text", low=1, high=MAX_NAME)]
        facts += [
            Fact(f"{place}.options.{n}", f"Order {n + 1}", "choice", choices=orders)
            for n in range(len(tactics.options))
        ]
        values = {
            "probe_day": "Hits for a Probe by day",
            "probe_night": "Hits for a Probe at night",
            "assault": "Hits for an Assault",
        }
        facts += [Fact(f"{place}.{value}", label, high=9) for value, label in values.items()]
        yield Check(
            f"tactics.{key}", "Tactics cards", tactics.name, _OURS, facts, card=tactics.name
        )
    districts = {district.id: district.name for district in data.districts}
    for key, news in data.headlines.items():
        place = f"board.headlines.{key}"
        facts = [
            Fact(f"{place}.title", "Title", "text", low=1, high=MAX_NAME),
            Fact(f"{place}.stack", "Stack", low=1, high=9),
            Fact(f"{place}.civilian", "A civilian appears in", "choice", choices=districts),
            Fact(f"{place}.condition.count", "The task counts", "choice", choices=_TASKS),
            Fact(f"{place}.condition.at_least", "It needs at least", low=1, high=18),
            Fact(f"{place}.condition.among", "Only in", "several", choices=districts, absent=()),
        ]
        facts += [
            Fact(
                f"{place}.penalty.{track}",
                f"Penalty in {the.TRACKS[track].name}",
                low=-9,
                high=9,
                absent=0,
            )
            for track in _STARTS
        ]
        yield Check(f"headline.{key}", "Headlines", news.title, _OURS, facts, card=news.title)


def _setups(game: Game, data: BudapestData) -> Iterator[Check]:
    kinds = {
        "pieces": (the.UNKNOWN_BLOCK, the.UNKNOWN_CIVILIAN, the.REGIMENT, the.GARRISON),
        "markers": the.OBSTACLES,
    }
    for scenario, title in _SCENARIOS.items():
        facts = [
            piece_fact(
                game,
                f"setups.{scenario}.spaces.{space.id}.{group}.{kind}",
                kind,
                f"{title}, {space.name}",
                space.id,
                label=name_of(data, kind),
            )
            for space in data.board.spaces
            for group in kinds
            for kind in kinds[group]
            if space.kind == "district" or kind == the.REGIMENT
        ]
        yield setup_check(scenario, title, facts)
        facts = track_facts(scenario, title, {track: the.TRACKS[track] for track in _STARTS})
        facts = [replace(fact, rule="1") for fact in facts]
        yield Check(
            f"setup.{scenario}.tracks", SETUP_TOPIC, f"{title}: tracks", _OURS, facts, (), scenario
        )


def _rules(data: BudapestData) -> Iterator[Check]:
    facts = [
        Fact(
            f"board.values.{key}",
            name,
            name=name,
            low=key.endswith(("cost", "steps", "attackers")),
            high=20,
            rule=rule,
            says=says,
        )
        for key, (name, rule, says) in _VALUES.items()
    ]
    yield Check("rules.costs", HOUSE_TOPIC, "Costs of the actions", _OURS, facts[:7])
    yield Check("rules.limits", HOUSE_TOPIC, "Moves, escapes and Momentum", _OURS, facts[7:])
    yield house_check("scoring", "Prestige and victory", _OURS, HOUSE_RULES)
    facts = [
        Fact(
            f"board.rounds.{each.round}.night",
            f"Round {each.round}",
            "yes_no",
            f"Round {each.round} is night",
            rule="1",
        )
        for each in data.rounds
    ]
    yield Check(
        "rules.night", HOUSE_TOPIC, "Night rounds", "Tick the rounds that are night.", facts
    )
    facts = [
        Fact(
            f"board.rounds.{each.round}.headline_stack",
            f"Round {each.round}",
            name=f"Headline stack in round {each.round}",
            low=1,
            high=9,
            rule="4.3",
        )
        for each in data.rounds
    ]
    yield Check(
        "rules.stacks", HOUSE_TOPIC, "Headline stacks", "Which stack each round draws from.", facts
    )
