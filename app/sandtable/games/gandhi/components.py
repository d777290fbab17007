"""The factions, pieces, markers, boxes and tracks, by the names that the rules use."""

from typing import Final

from sandtable.coin.components import AVAILABLE, Kind, PieceGroup
from sandtable.core.tracks import TrackLimits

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
    UNITY: TrackLimits("Unity", 1, 5, 3, "1.9"),
    RESTRAINT: TrackLimits("Restraint", 1, 5, 4, "1.9"),
    "raj_resources": TrackLimits("Raj Resources", 0, 50, 0, "1.8"),
    "revolutionaries_resources": TrackLimits("Revolutionaries' Resources", 0, 50, 0, "1.8"),
}
PROTEST_LIMITS = {5: 1, 4: 2, 3: 4, 2: 6, 1: 6}
"""How many Protests Operations may bring onto the map, by Restraint."""

VICEROY: Final = "viceroy"
"""The flag that holds the card in the Viceroy box."""
CHELMSFORD, READING, IRWIN, WILLINGDON, LINLITHGOW, WAVELL, MOUNTBATTEN = map(str, range(73, 80))


def _kind(kind_id: str, name: str, faction: str = "", *, reverse_of: str = "") -> Kind:
    one = PieceGroup(name).some(1)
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

TROOP = PieceGroup("Troop", "troop")
SEPOY = PieceGroup("Sepoy", "sepoy")
CUBE = PieceGroup("cube", *TROOP, *SEPOY)
GANDHI = PieceGroup("Gandhi", "gandhi", plural="")
CONGRESS_ACTIVIST = PieceGroup("Congress Activist", "congress_activist")
LEAGUE_ACTIVIST = PieceGroup("League Activist", "league_activist")
ACTIVIST = PieceGroup("Activist", *CONGRESS_ACTIVIST, *LEAGUE_ACTIVIST)
UNDERGROUND = PieceGroup("Underground Guerrilla", "guerrilla_underground")
ACTIVE_GUERRILLA = PieceGroup("Active Guerrilla", "guerrilla_active")
GUERRILLA = PieceGroup("Guerrilla", *UNDERGROUND, *ACTIVE_GUERRILLA)
LEAGUE_BASE = PieceGroup("League Base", "league_base")
REVOLUTIONARIES_BASE = PieceGroup("Revolutionaries Base", "revolutionaries_base")
BASE = PieceGroup("Base", *LEAGUE_BASE, *REVOLUTIONARIES_BASE)
PIECE = PieceGroup("piece", *CUBE, *ACTIVIST, *GUERRILLA, *BASE)
"""Every piece but Gandhi, who is moved or removed only where he is named."""

PROTEST = PieceGroup("Protest", "protest")
UNREST = PieceGroup("Unrest marker", "unrest")
STRIKE = PieceGroup("Strike", "strike")
MUSLIM_STATE = PieceGroup("Muslim State", "muslim_state")

PIECES_OF = {
    RAJ: PieceGroup("Raj piece", *CUBE),
    CONGRESS: PieceGroup("Congress piece", *CONGRESS_ACTIVIST, *GANDHI),
    LEAGUE: PieceGroup("League piece", *LEAGUE_ACTIVIST, *LEAGUE_BASE),
    REVOLUTIONARIES: PieceGroup("Revolutionaries piece", *GUERRILLA, *REVOLUTIONARIES_BASE),
}
ACTIVIST_OF = {CONGRESS: CONGRESS_ACTIVIST, LEAGUE: LEAGUE_ACTIVIST}
PARTNER_OF = {CONGRESS: LEAGUE, LEAGUE: CONGRESS}


def adversaries_of(faction: str) -> PieceGroup:
    """Every other faction's pieces, Gandhi apart."""
    return PieceGroup(
        "adversary piece", *(kind for kind in PIECE if KINDS[kind].faction != faction)
    )
