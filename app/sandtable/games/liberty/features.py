"""What the search bot weighs. A name that starts with `_` is never shown to a player."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from sandtable.coin import rounds
from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.game import DIFFICULTY, UNLIMITED, CoinGame
from sandtable.core.board import Board, Space
from sandtable.core.position import Position
from sandtable.games.liberty import scoring
from sandtable.games.liberty.components import (
    CBC,
    CRC,
    FACTIONS,
    FNI,
    FRENCH,
    STROKE_OF,
    STROKES,
    UNAVAILABLE,
    WEST_INDIES,
)
from sandtable.games.liberty.state import allied, french_preparations, royalist_lead
from sandtable.games.liberty.strokes import OWNERS, PREPARATIONS_NEEDED, STROKE
from sandtable.games.liberty.winter import VICTORY_CHECKS

_ADJECTIVES = dict(zip(FACTIONS, ("British", "Patriot", "French", "Indian"), strict=True))
_ENOUGH = 5
"""Resources beyond this many are worth less than the first."""
_COUNTED = (
    "british_regular",
    "tory",
    "continental",
    "french_regular",
    "militia_underground",
    "war_party_underground",
    "village",
)
"""The kinds of which the first in a space matters most."""


def features(game: CoinGame, position: Position) -> dict[str, float]:
    found = _on_the_map(game, position) | _off_the_map(game, position)
    lead = found["Total Support"] - found["Total Opposition"]
    frontier = found["Patriot Forts"] + 3 - found["Villages"]
    blood = position.tracks[CRC] - position.tracks[CBC]
    found["_lead of Support"] = max(-6, min(lead, 6))
    found["_Forts against Villages"] = max(-2, min(frontier, 2))
    found["_balance of casualties"] = max(-3, min(blood, 3))
    found["_British margin"], found["_Patriot margin"] = lead + blood, frontier - lead
    found["_French margin"] = (-lead - blood) * allied(position)
    found["_British margin, if close"] = max(-5, min(lead + blood, 5))
    found["_British lead over the Indians"] = max(-4, min(blood + frontier, 4))
    terms = ((lead, blood), (-lead, frontier), (-lead, -blood), (lead, -frontier))
    for faction, (shared, own) in zip(FACTIONS, terms, strict=True):
        short = max(0, scoring.LEAD_NEEDED - shared) + max(0, 1 - own)
        able = faction != FRENCH or allied(position)
        found[f"_{faction} near victory"] = max(0, 6 - short) * able
        found[f"_{faction} would pass a check"] = able and not short
    margins = [shared + own for shared, own in terms]
    second, best = sorted(margins)[-2:]
    for faction, margin in zip(FACTIONS, margins, strict=True):
        found[f"_lead of {faction}"] = max(
            -8, min(margin - (second if margin == best else best), 8)
        )
    if lone := game.lone_players(position):
        found |= _playing_alone(game, position, lone, dict(zip(FACTIONS, margins, strict=True)))
    if not position.tracks[VICTORY_CHECKS]:
        found["_no victory checks"] = 1
    if (stroke := position.flags[STROKE]) in OWNERS:
        found[f"_card {stroke} is being played"] = 1
    return found


def _playing_alone(
    game: CoinGame, position: Position, lone: Collection[str], margins: Mapping[str, float]
) -> dict[str, float]:
    """A lone player must end well ahead of every bot (8.8).

    The French cannot win without the Treaty. Until the last year, it is taken that they will sign.
    """
    last_year = position.tracks["campaigns"] - rounds.played(game, position) <= 1
    if last_year and not allied(position):
        margins = {**margins, FRENCH: -UNLIMITED}
    rivals = (margin for faction, margin in margins.items() if faction not in lone)
    spare = min(map(margins.__getitem__, lone)) - max(rivals) - scoring.SOLO_VICTORY
    found: dict[str, float] = {
        "_the solo difficulty is Hard": position.flags[DIFFICULTY] == scoring.HARD.id,
        "_it would be a stalemate": -scoring.SOLO_VICTORY < spare < 0,
    }
    for faction in lone:
        found[f"_{faction} plays alone"] = 1
        found[f"_{faction} would win alone"] = spare >= 0
        found[f"_what {faction} has to spare alone"] = max(-8, min(spare, 12))
    return found


def space_features(
    board: Board, space: Space, level: int, row: Mapping[str, int]
) -> dict[str, int]:
    population, regulars, tories = space.value, row["british_regular"], row["tory"]
    continentals, french = row["continental"], row["french_regular"]
    militia = row["militia_underground"] + row["militia_active"]
    parties = row["war_party_underground"] + row["war_party_active"]
    british, indians = regulars + tories + row["british_fort"], parties + row["village"]
    patriots = militia + continentals + row["patriot_fort"]
    lead = british + indians - patriots - french
    loyal, rebel = lead > 0 and british > 0, lead < 0
    room = row["british_fort"] + row["patriot_fort"] + row["village"] < space.slots
    british_force = regulars + min(regulars, tories) + row["war_party_active"] // 2
    rebel_force = continentals + french + row["militia_active"] // 2
    exposed = continentals + french + row["militia_active"] + row["patriot_fort"]
    to_opposition, to_support = population * min(2, level + 2), population * min(2, 2 - level)
    found = {
        **{kind: min(count, 10) for kind, count in row.items() if count},
        **{f"any {kind}": 1 for kind in _COUNTED if row[kind]},
        WEST_INDIES if space.id == WEST_INDIES else space.kind: 1,
        f"level {level}": 1,
        "Population": population,
        "Population next to it": sum(each.value for each in board.neighbours(space)),
        "Support": population * max(0, level) * (not row["blockade"]),
        "Opposition": population * max(0, -level),
        "British Control": loyal,
        "Rebellion Control": rebel,
        "Population under British Control": population * loyal,
        "Population under Rebellion Control": population * rebel,
        "Royalist lead": max(0, min(lead, 4)),
        "Rebellion lead": max(0, min(-lead, 4)),
        "shifts toward Support": to_support,
        "shifts toward Opposition": to_opposition,
        "shifts to Reward Loyalty": to_support * (loyal and regulars > 0 and tories > 0),
        "shifts for Committees": to_opposition * (rebel and patriots > 0),
        "open to a Raid": population * (level < 0 and space.kind != "city"),
        "pieces that the British could beat": min(exposed, british_force // 2, 5),
        "pieces that the Rebellion could beat": min(british, rebel_force // 2, 5),
        "British edge": max(0, min(british_force - rebel_force, 6)) * (exposed > 0),
        "Rebellion edge": max(0, min(rebel_force - regulars - tories, 6)) * (british > 0),
        "room for a Base": room,
        "site for a Village": room and parties >= 2 and abs(level) < 2,
        "site for a Patriot Fort": room and militia + continentals >= 2 and level < 2,
        "unguarded Villages": row["village"] * (not parties),
        "unguarded Patriot Forts": row["patriot_fort"] * (militia + continentals + french == 0),
    }
    return {name: int(value) for name, value in found.items() if value}


@lru_cache(maxsize=32)
def _mainland(board: Board) -> list[tuple[str, int, str, int]]:
    return [(s.id, s.value, s.kind, s.slots) for s in board.spaces if s.id != WEST_INDIES]


def _on_the_map(game: CoinGame, position: Position) -> dict[str, float]:
    """One pass with plain sums, since this is called for every turn that is tried."""
    counts, tracks = position.counts, position.tracks
    support = opposition = british = rebellion = loyalty = committees = rabble = 0
    regulars = tories = british_forts = continentals = french = hidden_militia = active_militia = 0
    forts = villages = hidden_parties = active_parties = village_sites = fort_sites = 0
    bare_villages = bare_forts = raids = propaganda = british_cities = rebel_spaces = 0
    british_edge = rebel_edge = unfed_rebels = unfed_british = raiders = 0
    for place, population, kind, slots in _mainland(game.board):
        row, level = counts[place], tracks[place]
        cubes = row["british_regular"] + row["tory"]
        militia = row["militia_underground"] + row["militia_active"]
        parties = row["war_party_underground"] + row["war_party_active"]
        patriots, army = militia + row["continental"], row["continental"] + row["french_regular"]
        bases = row["british_fort"] + row["patriot_fort"] + row["village"]
        rebels = militia + army + row["patriot_fort"]
        lead = cubes + row["british_fort"] + parties + row["village"] - rebels
        if level < 0:
            opposition -= level * population
        elif level and not (kind == "city" and row["blockade"]):
            support += level * population
        raids += row["raid"]
        propaganda += row["propaganda"]
        if cubes or row["british_fort"]:
            regulars += row["british_regular"]
            tories += row["tory"]
            british_forts += row["british_fort"]
            unfed_british += cubes * (not row["british_fort"] and not (kind == "city" and lead > 0))
            if lead > 0:
                british += population
                british_cities += population * (kind == "city")
                if row["british_regular"] and row["tory"]:
                    loyalty += population * min(2, 2 - level)
        if rebels:
            continentals += row["continental"]
            french += row["french_regular"]
            hidden_militia += row["militia_underground"]
            active_militia += row["militia_active"]
            forts += row["patriot_fort"]
            bare_forts += row["patriot_fort"] * (patriots + row["french_regular"] < 2)
            fort_sites += patriots >= 2 and bases < slots
            held = lead < 0 and (patriots or row["patriot_fort"])
            if lead < 0:
                rebellion += population
                rebel_spaces += 1
            if held:
                committees += population * min(2, level + 2)
            if held or row["militia_underground"]:
                rabble += population * (level > -2)
            if not row["patriot_fort"] and (lead >= 0 or not population):
                unfed_rebels += patriots + row["french_regular"]
            if cubes:
                edge = row["british_regular"] + min(row["british_regular"], row["tory"]) - army
                edge -= row["militia_active"] // 2
                british_edge += min(edge, rebels, 4) * (edge > 0)
                rebel_edge += min(-edge, cubes, 4) * (edge < 0)
        if parties or row["village"]:
            hidden_parties += row["war_party_underground"]
            active_parties += row["war_party_active"]
            villages += row["village"]
            bare_villages += row["village"] * (not parties)
            village_sites += parties >= 2 and bases < slots and level in (-1, 0, 1)
            raiders += population * (level < 0 and row["war_party_underground"] > 0)
    return {
        "Total Support": support,
        "Total Opposition": opposition,
        "Patriot Forts": forts,
        "Villages": villages,
        "Population under British Control": british,
        "Population under Rebellion Control": rebellion,
        "_British Cities": british_cities,
        "Spaces under Rebellion Control": rebel_spaces,
        "_shifts that Reward Loyalty could buy": loyalty,
        "_shifts that Committees could buy": committees,
        "Population open to Rabble-Rousing": rabble,
        "Population open to a Raid": raiders,
        "British Regulars in the Colonies": regulars,
        "Tories on the map": tories,
        "British Forts": british_forts,
        "Continentals on the map": continentals,
        "French Regulars in the Colonies": french,
        "Underground Militia": hidden_militia,
        "Active Militia": active_militia,
        "Underground War Parties": hidden_parties,
        "Active War Parties": active_parties,
        "_Sites for a Village": village_sites,
        "_Sites for a Patriot Fort": fort_sites,
        "Unguarded Villages": bare_villages,
        "Weakly held Patriot Forts": bare_forts,
        "Raid markers": raids,
        "Propaganda markers": propaganda,
        "_battles that the British would win": british_edge,
        "_battles that the Rebellion would win": rebel_edge,
        "British cubes out of supply": unfed_british,
        "Rebellion units out of supply": unfed_rebels,
    }


def _off_the_map(game: CoinGame, position: Position) -> dict[str, float]:
    tracks, held = position.tracks, position.flags[STROKES]
    available, unavailable = position.counts[AVAILABLE], position.counts[UNAVAILABLE]
    treaty, overseas = allied(position), royalist_lead(position, game.board[WEST_INDIES])
    found: dict[str, float] = {
        "British Casualties": tracks[CBC],
        "Rebellion Casualties": tracks[CRC],
        "French Naval Intervention": tracks[FNI],
        "_Treaty of Alliance": treaty,
        "French Preparations": (
            PREPARATIONS_NEEDED
            if treaty
            else min(french_preparations(position), PREPARATIONS_NEEDED)
        ),
        "_West Indies": (overseas > 0) - (overseas < 0),
        "_Available British Regulars": available["british_regular"],
        "_Available French Regulars": available["french_regular"],
        "Unavailable French Regulars": unavailable["french_regular"],
        "_Unavailable British cubes": unavailable["british_regular"] + unavailable["tory"],
        "_Available Tories": available["tory"],
        "_Available Militia": available["militia_underground"],
        "_Available War Parties": available["war_party_underground"],
        "_no Patriot Fort is Available": not available["patriot_fort"],
        "_Squadrons": position.counts[WEST_INDIES]["blockade"],
    }
    for faction, name in _ADJECTIVES.items():
        found[f"{name} Resources"] = resources = tracks[resources_of(faction)]
        found[f"_{name} Resources to act with"] = min(resources, _ENOUGH)
        found[f"_{name} Brilliant Stroke in hand"] = STROKE_OF[faction] in held
    return found
