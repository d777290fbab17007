"""What the search bot weighs. A name that starts with `_` is never shown to a player."""

from collections.abc import Mapping
from functools import lru_cache

from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.game import DIFFICULTY, NON_PLAYERS, CoinGame
from sandtable.core.board import Board, Space
from sandtable.core.position import Position
from sandtable.games.gandhi import scoring
from sandtable.games.gandhi.components import (
    JAIL,
    OUT_OF_PLAY,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    UNITY,
    VICEROY,
)
from sandtable.games.gandhi.state import in_crisis, protests_available

_ENOUGH = 9
"""Resources beyond this many are worth less than the first."""
_COUNTED = (
    "troop",
    "sepoy",
    "congress_activist",
    "league_activist",
    "guerrilla_underground",
    "unrest",
)
"""The kinds of which the first in a space matters most."""


def features(game: CoinGame, position: Position) -> dict[str, float]:
    found = _on_the_map(game, position) | _off_the_map(position)
    scores = (
        found["Total Support"] + found["Population under Raj Control"],
        found["Total Opposition"],
        found["Muslim Opposition"] + 2 * found["Population of Muslim States"],
        found["Population with Unrest"] + found["Revolutionary Bases"],
    )
    for (faction, threshold), score in zip(scoring.THRESHOLDS.items(), scores, strict=True):
        found[f"_margin of {faction}"] = score - threshold
        found[f"_{faction} near victory"] = max(-4, min(score - threshold, 4))
        found[f"_{faction} past the threshold"] = score > threshold
    margins = [
        score - need for score, need in zip(scores, scoring.THRESHOLDS.values(), strict=True)
    ]
    second, best = sorted(margins)[-2:]
    for faction, margin in zip(scoring.THRESHOLDS, margins, strict=True):
        lead = margin - (second if margin == best else best)
        found[f"_lead of {faction}"] = max(-6, min(lead, 6))
        found[f"_{faction} would win a check"] = margin == best > 0
    for faction in game.lone_players(position):
        found[f"_{faction} plays alone"] = 1
        found["_the solo difficulty is Hard"] = position.flags[DIFFICULTY] == scoring.HARD.id
    found["_Available Protests"] = protests_available(game, position)
    found[f"_Viceroy {position.flags[VICEROY]}"] = 1
    return found


def space_features(
    board: Board, space: Space, level: int, row: Mapping[str, int]
) -> dict[str, int]:
    railway, muslim = space.kind == "railway", "muslim" in space.traits
    population = 0 if railway else space.value
    state = space.kind == "princely_state" or row["muslim_state"] > 0
    cubes, congress, league = (
        row["troop"] + row["sepoy"],
        row["congress_activist"],
        row["league_activist"],
    )
    hidden, shown = row["guerrilla_underground"], row["guerrilla_active"]
    bases = row["league_base"] + row["revolutionaries_base"]
    always = row["gandhi"] + bases + shown
    active = always + (congress + league) * (railway or row["protest"])
    held = bool(population) and not state and cubes > active
    to_opposition, to_support = population * min(2, level + 2), population * min(2, 2 - level)
    found = {
        **{kind: min(count, 8) for kind, count in row.items() if count},
        **{f"any {kind}": 1 for kind in _COUNTED if row[kind]},
        space.kind: 1,
        f"level {level}": 1,
        "Population": population,
        "Econ": space.value * railway,
        "Muslim": muslim,
        "State": state,
        "Population next to it": _next_to(board)[space.id],
        "Support": population * max(0, level),
        "Opposition": population * max(0, -level),
        "Muslim Opposition": population * max(0, -level) * muslim,
        "Population under Raj Control": population * held,
        "Population of a Muslim State": population * row["muslim_state"],
        "Population with Unrest": population * (row["unrest"] > 0),
        "cubes to spare": min(3, cubes - active - 1) * held,
        "cubes lacking": min(4, active + 1 - cubes) * (not held and not state and not railway),
        "a Protest would end Control": held and cubes <= always + congress + league,
        "Active adversaries": min(active, 4),
        "hits of an Assault": min(cubes, active),
        "Guerrillas to Sweep": min(cubes, hidden),
        "cubes to Attack": min(cubes, 2) * min(hidden + shown, 4),
        "Troops and Sepoys": row["troop"] > 0 and row["sepoy"] > 0,
        "shifts to Govern": to_support * (cubes > 0 and not active),
        "shifts toward Opposition": to_opposition * (not held),
        "Muslim shifts toward Opposition": to_opposition * (not held and muslim),
        "League outnumbers Congress": league + row["league_base"] > congress + row["gandhi"],
        "room for a Base": bases < space.slots,
    }
    return {name: int(value) for name, value in found.items() if value}


@lru_cache(maxsize=32)
def _next_to(board: Board) -> dict[str, int]:
    return {
        space.id: sum(each.value for each in board.neighbours(space) if each.kind != "railway")
        for space in board.spaces
    }


@lru_cache(maxsize=32)
def _populated(board: Board) -> list[tuple[str, int, bool, str]]:
    spaces = (space for space in board.spaces if space.kind != "railway")
    return [(space.id, space.value, "muslim" in space.traits, space.kind) for space in spaces]


@lru_cache(maxsize=32)
def _railways(board: Board) -> list[tuple[str, int]]:
    return [(space.id, space.value) for space in board.spaces if space.kind == "railway"]


def _on_the_map(game: CoinGame, position: Position) -> dict[str, float]:
    """One pass with plain sums, since this is called for every turn that is tried."""
    counts, tracks, unity = position.counts, position.tracks, position.tracks[UNITY]
    support = opposition = muslim_opposition = control = states = unrest = bases = 0
    secure = governable = garrisoned = congress_reach = league_reach = 0
    congress_ripe = league_ripe = protests = league_bases = state_sites = 0
    underground = active = markers = kindling = guarded_unrest = base_sites = bare_bases = 0
    congress_spread = league_spread = league_muslim = troops = sepoys = safe_states = 0
    for place, population, muslim, kind in _populated(game.board):
        row, level = counts[place], tracks[place]
        cubes = row["troop"] + row["sepoy"]
        congress, league = row["congress_activist"], row["league_activist"]
        hidden, shown = row["guerrilla_underground"], row["guerrilla_active"]
        own_bases, their_bases = row["league_base"], row["revolutionaries_base"]
        state = kind == "princely_state" or row["muslim_state"]
        facing = row["gandhi"] + own_bases + their_bases + shown
        held = not state and cubes > facing + (congress + league) * row["protest"]
        if level > 0:
            support += level * population
        elif level:
            opposition -= level * population
            muslim_opposition -= level * population * muslim
        if cubes:
            troops += row["troop"]
            sepoys += row["sepoy"]
            garrisoned += population
        if held:
            control += population
            secure += population * (cubes > facing + congress + league + 1)
            if row["troop"] and row["sepoy"] and not row["unrest"]:
                governable += population * min(2, 2 - level)
        protests += row["protest"]
        room = 0 if held else population * min(2, level + 2)
        if congress or row["gandhi"]:
            congress_spread += population
            congress_reach += room * (not state)
            congress_ripe += room * row["protest"]
        if league or own_bases:
            league_spread += population * muslim
            league_muslim += league * muslim
            league_bases += own_bases
            league_reach += room * muslim * (not state)
            league_ripe += room * muslim * row["protest"]
            if kind == "province" and not state and not held:
                state_sites += population * (1 + (own_bases > 0) + (level < 0))
        if row["muslim_state"]:
            states += population
            safe_states += population * (not cubes and league > congress)
        if row["unrest"]:
            unrest += population
            markers += row["unrest"]
            guarded_unrest += population * (hidden + shown > 0 or row["unrest"] > 1)
        elif hidden:
            kindling += population
        if hidden or shown or their_bases:
            underground += hidden
            active += shown
            bases += their_bases
            bare_bases += their_bases * (not hidden)
            base_sites += hidden + shown >= unity and own_bases + their_bases < population
    railways = [(counts[place], income) for place, income in _railways(game.board)]
    return {
        "Total Support": support,
        "Population under Raj Control": control,
        "Total Opposition": opposition,
        "Muslim Opposition": muslim_opposition,
        "Population of Muslim States": states,
        "Population with Unrest": unrest,
        "Revolutionary Bases": bases,
        "Population under firm Raj Control": secure,
        "_shifts that Imperialism could buy": governable,
        "Population with Raj cubes": garrisoned,
        "Troops off the Railways": troops,
        "Sepoys off the Railways": sepoys,
        "Population with Congress pieces": congress_spread,
        "_shifts within reach of Congress": congress_reach,
        "_shifts ripe for Congress": congress_ripe,
        "Muslim Population with League pieces": league_spread,
        "League Activists in Muslim spaces": league_muslim,
        "_shifts within reach of the League": league_reach,
        "_shifts ripe for the League": league_ripe,
        "League Bases": league_bases,
        "_sites for a Muslim State": state_sites,
        "_safe Muslim States": safe_states,
        "Protests": protests,
        "Underground Guerrillas": underground,
        "Active Guerrillas": active,
        "Unrest markers": markers,
        "Population open to new Unrest": kindling,
        "Population with lasting Unrest": guarded_unrest,
        "_sites for a Revolutionary Base": base_sites,
        "_Unguarded Revolutionary Bases": bare_bases,
        "Cubes on Railways": sum(row["troop"] + row["sepoy"] for row, _ in railways),
        "_Railway income under threat": sum(
            income
            for row, income in railways
            if row["strike"] or row["congress_activist"] or row["league_activist"]
        ),
    }


def _off_the_map(position: Position) -> dict[str, float]:
    tracks, bots = position.tracks, position.flags[NON_PLAYERS].split()
    available, jail, out = (position.counts[box] for box in (AVAILABLE, JAIL, OUT_OF_PLAY))
    found: dict[str, float] = {
        "Unity": tracks[UNITY],
        "Restraint": tracks[RESTRAINT],
        "_crisis": in_crisis(position),
        "_Gandhi in Jail": jail["gandhi"],
        "_Available cubes": available["troop"] + available["sepoy"],
        "Cubes Out of Play": out["troop"] + out["sepoy"],
        "_Available Guerrillas": available["guerrilla_underground"],
        "Guerrillas Out of Play": out["guerrilla_underground"],
    }
    for kind, name in (("congress_activist", "Congress"), ("league_activist", "League")):
        found[f"_Available {name} Activists"] = available[kind]
        found[f"{name} Activists in Jail"] = jail[kind]
        found[f"{name} Activists Out of Play"] = out[kind]
    for faction, name in ((RAJ, "Raj"), (REVOLUTIONARIES, "Revolutionary")):
        if faction not in bots:
            found[f"{name} Resources"] = held = tracks[resources_of(faction)]
            found[f"_{name} Resources to act with"] = min(held, _ENOUGH)
    return found
