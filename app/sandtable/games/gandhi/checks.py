"""What an owner of Gandhi can compare with their box, the most important first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sandtable.coin.checks import card_check, count_fact, faction_names, setup_checks
from sandtable.coin.components import SHADED, UNSHADED, Card
from sandtable.coin.game import CoinGame
from sandtable.core.board import Space
from sandtable.core.common_checks import SETUP_TOPIC, border_check, house_check, in_steps
from sandtable.core.facts import Check, Fact, Says
from sandtable.games.gandhi import house_rules
from sandtable.games.gandhi.arjuna.checks import bot_checks
from sandtable.games.gandhi.components import FACTIONS, TRACKS

_FIGURES = "Figures on the map"
_STATED_POPULATIONS = frozenset(
    {
        "punjab",
        "united_provinces",
        "bihar",
        "west_bengal",
        "east_bengal",
        "bombay_presidency",
        "madras_presidency",
        "central_provinces",
        "sind",
        "central_india_agency",
        "orissa",
        "hyderabad",
    }
)
_STATED_ECON = frozenset(
    {"rail_calcutta_siliguri", "rail_bombay_manmad", "rail_manmad_hospet", "rail_hospet_madras"}
)
_STATED_FAITH = frozenset(
    {"punjab", "united_provinces", "east_bengal", "bombay_presidency", "jammu_kashmir"}
)
_DEDUCED_KINDS = frozenset(
    {
        "coastal_andhra",
        "assam",
        "baluchistan",
        "northwest_frontier",
        "rajputana",
        "gujarat",
        "central_india_agency",
        "mysore",
    }
)
_KINDS = {"province": "Province", "princely_state": "Princely State"}
_SIDES = {
    None: "The text that it prefers",
    UNSHADED: "The unshaded text",
    SHADED: "The shaded text",
}
_SCENARIOS = {"main": "Main scenario", "short": "Short scenario"}


def checks(game: CoinGame) -> list[Check]:
    land = [space for space in game.board.spaces if space.kind != "railway"]
    railways = [space for space in game.board.spaces if space.kind == "railway"]
    found = [_pieces(game), *_figures(land, railways), *_borders(game, land, railways)]
    for scenario, title in _SCENARIOS.items():
        found += setup_checks(game, scenario, title, TRACKS, lambda part: False)
    found.append(_length())
    note = "We had no rulebook. These are our readings and choices; yours may say otherwise."
    found += [
        house_check(rules[0].id, title, note, rules)
        for title, rules in house_rules.BY_SUBJECT.items()
    ]
    found += [_card(game, card) for card in game.deck.values() if card.order]
    return [*found, _viceroys(game), *bot_checks(game)]


def _pieces(game: CoinGame) -> Check:
    pieces = {kind: kind for kind in ("troop", "sepoy", "congress_activist", "league_activist")}
    pieces |= {"guerrilla": "guerrilla_underground"}
    pieces |= {kind: kind for kind in ("league_base", "revolutionaries_base")}
    facts = [count_fact(game, f"board.forces.{name}", kind) for name, kind in pieces.items()]
    markers: list[tuple[str, str, str, Says[int]]] = [
        (
            "unrest_or_strike",
            "unrest",
            "Unrest and Strike markers",
            lambda n: [f"There are {n} of the first"],
        ),
        ("muslim_state", "muslim_state", "", lambda n: [f"and {n} of the second"]),
    ]
    facts += [
        count_fact(game, f"board.markers.{name}", kind, label, rule="1.11", says=says)
        for name, kind, label, says in markers
    ]
    protests = count_fact(game, "board.markers.protest", "protest", stated=True, rule="1.10")
    facts.append(replace(protests, says=lambda n: [f"There are {n} Protest markers"]))
    note = "Count the pieces in your box, leaving out any spares. Most of our numbers are guesses."
    return Check("pieces", "Pieces", "Pieces and markers", note, facts)


def _of(space: Space, key: str, name: str, **more: Any) -> Fact:
    place = f"board.spaces.{space.id}.{key}"
    return Fact(place, space.name, name=name, spaces=(space.id,), **more)


def _figures(land: Sequence[Space], railways: Sequence[Space]) -> Iterator[Check]:
    populations = [
        _of(
            s,
            "population",
            f"Population of {s.name}",
            high=9,
            absent=0,
            stated=s.id in _STATED_POPULATIONS,
            rule="1.3",
            on_map="figure",
            follower=f"board.spaces.{s.id}.base_slots",
        )
        for s in land
    ]
    note = (
        "We worked these out from the scores in the Playbook. If you change one, the room for "
        "Bases in that space changes with it."
    )
    yield from in_steps(Check("population", _FIGURES, "Population", note, populations), 14)
    econ = [
        _of(
            s,
            "econ",
            f"Econ of the {s.name}",
            high=9,
            absent=0,
            stated=s.id in _STATED_ECON,
            rule="1.3",
            on_map="figure",
        )
        for s in railways
    ]
    note = "The Playbook gives four of the Railways' values, and says that all 13 add up to 40."
    yield Check("econ", _FIGURES, "Econ of the Railways", note, econ)
    faith = [
        _of(
            s,
            "muslim",
            f"{s.name} is a Muslim space",
            kind="yes_no",
            absent=False,
            stated=s.id in _STATED_FAITH,
            rule="1.3",
            on_map="note",
            note=lambda muslim: "Muslim" if muslim else "Not Muslim",
        )
        for s in land
    ]
    note = "Tick each space that your board marks as Muslim. Ours are the green ones."
    yield from in_steps(Check("muslim", _FIGURES, "Muslim spaces", note, faith))
    kinds = [
        _of(
            s,
            "kind",
            f"Kind of space of {s.name}",
            kind="choice",
            choices=_KINDS,
            stated=s.id not in _DEDUCED_KINDS,
            rule="1.3",
            on_map="note",
            note=lambda kind: _KINDS.get(str(kind).lower(), str(kind)),
        )
        for s in land
        if s.kind in _KINDS
    ]
    note = "The Playbook names these regions, but does not say which kind of space each is."
    yield Check("kinds", _FIGURES, "Provinces and Princely States", note, kinds)
    slots = [
        _of(
            s,
            "base_slots",
            f"Room for Bases in {s.name}",
            high=9,
            absent=0,
            rule="1.4.2",
            on_map="slots",
        )
        for s in land
    ]
    note = "We took it that a space has room for as many Bases as its Population."
    yield from in_steps(Check("room", _FIGURES, "Room for Bases", note, slots), 13)


def _borders(game: CoinGame, land: Sequence[Space], railways: Sequence[Space]) -> Iterator[Check]:
    """A Railway's neighbours are checked from the Railway."""
    note = "Spaces that meet at a town count as neighbours. Railways have steps of their own."
    for space in land:
        yield border_check(space, land, "board.spaces", "Borders", note)
    note = "A Railway is next to all that it runs through or along, and to what is at its ends."
    for space in railways:
        yield border_check(space, game.board.spaces, "board.spaces", "Railways", note)


def _length() -> Check:
    place = "setups.short.deck_recipe.campaigns"
    facts = [Fact(place, "Campaigns", name="Short scenario, Campaigns", low=1, high=6)]
    note = "We know its dates, but not how many Campaigns it has."
    return Check(
        "setup.short.length", SETUP_TOPIC, "Short scenario: length", note, facts, (), "short"
    )


def _card(game: CoinGame, card: Card) -> Check:
    place, names = f"arjuna.events.{card.id}", faction_names(game)

    def mark(key: str, label: str, *, rival: str = "", stated: bool = False) -> Fact:
        name = f"Card {card.id}, {label[0].lower()}{label[1:]}"
        rival = rival and f"{place}.{rival}"
        return Fact(
            f"{place}.{key}",
            label,
            "several",
            name,
            choices=names,
            absent=(),
            rival=rival,
            stated=stated,
        )

    marks = [mark("critical", "Marked Critical for", rival="not_critical")]
    marks += [
        Fact(
            f"{place}.side.{faction}",
            f"The {names[faction]} bot plays",
            "choice",
            f"Card {card.id}, the text that the {names[faction]} bot plays",
            choices=_SIDES,
        )
        for faction in FACTIONS
    ]
    marks += [
        mark("not_critical", "Not Critical for", rival="critical", stated=True),
        mark("never", "Never played by", stated=True),
    ]
    note = (
        "Compare the title and the order of the factions. If you play against the table bots, "
        "also enter the marks that the card has for them. We know only a few of those."
    )
    return card_check(game, card, note, marks, stated=False)


def _viceroys(game: CoinGame) -> Check:
    facts = [
        Fact(
            f"cards.viceroys.{n}.title", f"Card {n}", "text", f"Card {n}, title", 1, 80, stated=True
        )
        for n in game.scoring_cards
    ]
    return Check(
        "viceroys", "Event cards", "The Viceroys", "The titles of the Campaign cards.", facts
    )
