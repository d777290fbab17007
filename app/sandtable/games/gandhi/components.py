"""The factions, pieces, markers, boxes and tracks, by the names that the rules use."""

from typing import Final

from sandtable.coin.components import AVAILABLE, Group, Kind
from sandtable.core.tracks import Track

RAJ: Final = "raj"
CONGRESS: Final = "congress"
LEAGUE: Final = "league"
REVOLUTIONARIES: Final = "revolutionaries"
FACTIONS: Final = (RAJ, CONGRESS, LEAGUE, REVOLUTIONARIES)
NONVIOLENT: Final = (CONGRESS, LEAGUE)
NAMES = {
    RAJ: "the Raj",
    CONGRESS: "Congress",
    LEAGUE: "the Muslim League",
    REVOLUTIONARIES: "the Revolutionaries",
}

JAIL: Final = "jail"
OUT_OF_PLAY: Final = "out_of_play"
BOXES = {AVAILABLE: "Available", JAIL: "Jail", OUT_OF_PLAY: "Out of Play"}

UNITY: Final = "unity"
RESTRAINT: Final = "restraint"
TRACKS = {
    UNITY: Track("Unity", 1, 5, 3, "1.9"),
    RESTRAINT: Track("Restraint", 1, 5, 4, "1.9"),
    "raj_resources": Track("Raj Resources", 0, 50, 0, "1.8"),
    "revolutionaries_resources": Track("Revolutionaries' Resources", 0, 50, 0, "1.8"),
}
PROTEST_LIMITS = {5: 1, 4: 2, 3: 4, 2: 6, 1: 6}
"""How many Protests Operations may bring onto the map, by Restraint."""

VICEROY: Final = "viceroy"
"""The flag that holds the card in the Viceroy box."""
CHELMSFORD, READING, IRWIN, WILLINGDON, LINLITHGOW, WAVELL, MOUNTBATTEN = map(str, range(73, 80))


def _kind(kind_id: str, name: str, faction: str = "", *, reverse_of: str = "") -> Kind:
    one = Group(name).some(1)
    return Kind(kind_id, name, f"{name}s", one, faction, reverse_of, kind_id.endswith("_base"))


KINDS = {
    kind.id: kind
    for kind in (
        _kind("troop", "Troop", RAJ),
        _kind("sepoy", "Sepoy", RAJ),
        Kind("gandhi", "Gandhi", "Gandhis", "Gandhi", CONGRESS),
        _kind("congress_activist", "Congress Activist", CONGRESS),
        _kind("league_activist", "League Activist", LEAGUE),
        _kind("league_base", "League Base", LEAGUE),
        _kind("guerrilla_underground", "Guerrilla", REVOLUTIONARIES),
        _kind(
            "guerrilla_active",
            "Active Guerrilla",
            REVOLUTIONARIES,
            reverse_of="guerrilla_underground",
        ),
        _kind("revolutionaries_base", "Revolutionaries Base", REVOLUTIONARIES),
        _kind("protest", "Protest"),
        _kind("unrest", "Unrest marker"),
        _kind("strike", "Strike", reverse_of="unrest"),
        _kind("muslim_state", "Muslim State"),
    )
}

TROOP = Group("Troop", "troop")
SEPOY = Group("Sepoy", "sepoy")
CUBE = Group("cube", *TROOP, *SEPOY)
GANDHI = Group("Gandhi", "gandhi", plural="")
CONGRESS_ACTIVIST = Group("Congress Activist", "congress_activist")
LEAGUE_ACTIVIST = Group("League Activist", "league_activist")
ACTIVIST = Group("Activist", *CONGRESS_ACTIVIST, *LEAGUE_ACTIVIST)
UNDERGROUND = Group("Underground Guerrilla", "guerrilla_underground")
ACTIVE_GUERRILLA = Group("Active Guerrilla", "guerrilla_active")
GUERRILLA = Group("Guerrilla", *UNDERGROUND, *ACTIVE_GUERRILLA)
LEAGUE_BASE = Group("League Base", "league_base")
REVOLUTIONARIES_BASE = Group("Revolutionaries Base", "revolutionaries_base")
BASE = Group("Base", *LEAGUE_BASE, *REVOLUTIONARIES_BASE)
PIECE = Group("piece", *CUBE, *ACTIVIST, *GUERRILLA, *BASE)
"""Every piece but Gandhi, who is moved or removed only where he is named."""

PROTEST = Group("Protest", "protest")
UNREST = Group("Unrest marker", "unrest")
STRIKE = Group("Strike", "strike")
MUSLIM_STATE = Group("Muslim State", "muslim_state")

PIECES_OF = {
    RAJ: Group("Raj piece", *CUBE),
    CONGRESS: Group("Congress piece", *CONGRESS_ACTIVIST, *GANDHI),
    LEAGUE: Group("League piece", *LEAGUE_ACTIVIST, *LEAGUE_BASE),
    REVOLUTIONARIES: Group("Revolutionaries piece", *GUERRILLA, *REVOLUTIONARIES_BASE),
}
ACTIVIST_OF = {CONGRESS: CONGRESS_ACTIVIST, LEAGUE: LEAGUE_ACTIVIST}
PARTNER_OF = {CONGRESS: LEAGUE, LEAGUE: CONGRESS}


def adversaries_of(faction: str) -> Group:
    """Every other faction's pieces, Gandhi apart."""
    return Group("adversary piece", *(kind for kind in PIECE if KINDS[kind].faction != faction))
