"""The factions, pieces, Leaders, markers, boxes and tracks, by the names that the rules use."""

from typing import Final

from sandtable.coin.components import AVAILABLE, Kind, PieceGroup
from sandtable.core.tracks import TrackLimits

BRITISH: Final = "british"
PATRIOTS: Final = "patriots"
FRENCH: Final = "french"
INDIANS: Final = "indians"
FACTIONS: Final = (BRITISH, PATRIOTS, FRENCH, INDIANS)
ROYALISTS: Final = (BRITISH, INDIANS)
REBELS: Final = (PATRIOTS, FRENCH)
REBELLION: Final = "rebellion"
"""With `BRITISH`, the two that can control a space."""
NAMES = {faction: f"the {faction.title()}" for faction in FACTIONS}
ALLY_OF = {BRITISH: INDIANS, INDIANS: BRITISH, PATRIOTS: FRENCH, FRENCH: PATRIOTS}

UNAVAILABLE: Final = "unavailable"
CASUALTIES: Final = "casualties"
OUT_OF_PLAY: Final = "out_of_play"
BOXES = {
    AVAILABLE: "Available",
    UNAVAILABLE: "Unavailable",
    CASUALTIES: "Casualties",
    OUT_OF_PLAY: "Out of Play",
}

CBC: Final = "cbc"
CRC: Final = "crc"
WEST_INDIES: Final = "west_indies"
FNI: Final = "fni"
TREATY: Final = "treaty_of_alliance"
TRACKS = {
    "british_resources": TrackLimits("British Resources", 0, 50, 0, "1.8"),
    "patriots_resources": TrackLimits("Patriot Resources", 0, 50, 0, "1.8"),
    "french_resources": TrackLimits("French Resources", 0, 50, 0, "1.8"),
    "indians_resources": TrackLimits("Indian Resources", 0, 50, 0, "1.8"),
    CBC: TrackLimits("British Casualties in all", 0, 999, 0, "1.6.4"),
    CRC: TrackLimits("Rebellion Casualties in all", 0, 999, 0, "1.6.4"),
    FNI: TrackLimits("French Naval Intervention", 0, 3, 0, "1.9"),
    TREATY: TrackLimits("Treaty of Alliance", 0, 1, 0, "2.3.9"),
}

STROKES: Final = "brilliant_strokes"
"""The flag that lists the Brilliant Stroke cards still in hand."""
STROKE_OF = {PATRIOTS: "105", BRITISH: "106", FRENCH: "107", INDIANS: "108"}
TREATY_CARD: Final = "109"

SUCCESSION = {
    BRITISH: ("gage", "howe", "clinton"),
    PATRIOTS: ("washington",),
    FRENCH: ("rochambeau", "lauzun"),
    INDIANS: ("brant", "cornplanter", "dragging_canoe"),
}


def _kind(
    kind_id: str, name: str, faction: str = "", plural: str = "", reverse_of: str = ""
) -> Kind:
    base = kind_id.endswith(("fort", "village"))
    return Kind(
        kind_id, name, plural or f"{name}s", PieceGroup(name).some(1), faction, reverse_of, base
    )


def _leader(leader: str, faction: str) -> Kind:
    name = leader.replace("_", " ").title()
    return Kind(leader, name, f"of {name}", name, faction, leader=True)


KINDS = {
    kind.id: kind
    for kind in (
        _kind("british_regular", "British Regular", BRITISH),
        _kind("tory", "Tory", BRITISH, "Tories"),
        _kind("british_fort", "British Fort", BRITISH),
        _kind("war_party_underground", "War Party", INDIANS, "War Parties"),
        _kind(
            "war_party_active",
            "Active War Party",
            INDIANS,
            "Active War Parties",
            "war_party_underground",
        ),
        _kind("village", "Village", INDIANS),
        _kind("continental", "Continental", PATRIOTS),
        _kind("militia_underground", "Militia", PATRIOTS, "Militia"),
        _kind(
            "militia_active", "Active Militia", PATRIOTS, "Active Militia", "militia_underground"
        ),
        _kind("patriot_fort", "Patriot Fort", PATRIOTS),
        _kind("french_regular", "French Regular", FRENCH),
        *(_leader(leader, faction) for faction, line in SUCCESSION.items() for leader in line),
        _kind("propaganda", "Propaganda marker"),
        _kind("raid", "Raid marker"),
        _kind("blockade", "Blockade"),
    )
}

REGULAR = PieceGroup("British Regular", "british_regular")
TORY = PieceGroup("Tory", "tory", plural="Tories")
BRITISH_CUBE = PieceGroup("British cube", *REGULAR, *TORY)
BRITISH_FORT = PieceGroup("British Fort", "british_fort")
CONTINENTAL = PieceGroup("Continental", "continental")
HIDDEN_MILITIA = PieceGroup(
    "Underground Militia", "militia_underground", plural="Underground Militia"
)
ACTIVE_MILITIA = PieceGroup("Active Militia", "militia_active", plural="Active Militia")
MILITIA = PieceGroup("Militia", *HIDDEN_MILITIA, *ACTIVE_MILITIA, plural="Militia")
PATRIOT_FORT = PieceGroup("Patriot Fort", "patriot_fort")
FRENCH_REGULAR = PieceGroup("French Regular", "french_regular")
HIDDEN_WAR_PARTY = PieceGroup(
    "Underground War Party", "war_party_underground", plural="Underground War Parties"
)
ACTIVE_WAR_PARTY = PieceGroup("Active War Party", "war_party_active", plural="Active War Parties")
WAR_PARTY = PieceGroup("War Party", *HIDDEN_WAR_PARTY, *ACTIVE_WAR_PARTY, plural="War Parties")
VILLAGE = PieceGroup("Village", "village")
FORT = PieceGroup("Fort", *BRITISH_FORT, *PATRIOT_FORT)
BASE = FORT | VILLAGE
CUBE = PieceGroup("cube", *BRITISH_CUBE, *CONTINENTAL, *FRENCH_REGULAR)

UNITS_OF = {
    BRITISH: PieceGroup("British unit", *BRITISH_CUBE),
    PATRIOTS: PieceGroup("Patriot unit", *CONTINENTAL, *MILITIA),
    FRENCH: FRENCH_REGULAR,
    INDIANS: WAR_PARTY,
}
PIECES_OF = {
    BRITISH: PieceGroup("British piece", *BRITISH_CUBE, *BRITISH_FORT),
    PATRIOTS: PieceGroup("Patriot piece", *UNITS_OF[PATRIOTS], *PATRIOT_FORT),
    FRENCH: FRENCH_REGULAR,
    INDIANS: PieceGroup("Indian piece", *WAR_PARTY, *VILLAGE),
}
ROYALIST_UNIT = PieceGroup("Royalist unit", *BRITISH_CUBE, *WAR_PARTY)
REBEL_UNIT = PieceGroup("Rebellion unit", *UNITS_OF[PATRIOTS], *FRENCH_REGULAR)
ROYALIST_PIECE = PieceGroup("Royalist piece", *PIECES_OF[BRITISH], *PIECES_OF[INDIANS])
REBEL_PIECE = PieceGroup("Rebellion piece", *PIECES_OF[PATRIOTS], *FRENCH_REGULAR)
PIECE = PieceGroup("piece", *ROYALIST_PIECE, *REBEL_PIECE)
"""Leaders are not pieces."""

PROPAGANDA = PieceGroup("Propaganda marker", "propaganda")
RAID = PieceGroup("Raid marker", "raid")
BLOCKADE = PieceGroup("Blockade", "blockade")

OTHER_SIDE_OF = {
    "militia_underground": "militia_active",
    "war_party_underground": "war_party_active",
}


def enemies_of(faction: str) -> PieceGroup:
    return REBEL_PIECE if faction in ROYALISTS else ROYALIST_PIECE


def friendly(faction: str, group: PieceGroup) -> PieceGroup:
    """The kinds in a group that belong to a faction's side."""
    kinds = (kind for kind in group if kind not in enemies_of(faction))
    return PieceGroup(f"friendly {group.name}", *kinds, plural=f"friendly {group.plural}")
