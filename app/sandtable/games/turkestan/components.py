"""The names of the sides, counters, markers, boxes, tracks and flags."""

RUSSIA, KHANATES = FACTIONS = ("russia", "khanates")
OTHER = {RUSSIA: KHANATES, KHANATES: RUSSIA}
SIDE_NAME = {RUSSIA: "Russia", KHANATES: "the Khanates"}
CAUCASUS, PERSIA, BRITISH = "caucasus", "persia", "british"


ENGINEER, KAUFMANN = "caucasus_engineer", "von_kaufmann"

HOLY_WAR = "holy_war"

ABJECT_LESSON, AGENT, AMBUSH = "abject_lesson", "agent", "ambush"
FORCED_MARCH, DIPLOMACY, FACE_DOWN = "forced_march", "diplomacy", "incident"

STOCK, CUP, ASIDE, POOL, KHANATE_SET, DRAWN = "stock", "cup", "aside", "pool", "set", "drawn"
HAND = {side: f"hand_{side}" for side in FACTIONS}


TURN, LAST_TURN, INDEX, RAILHEAD = "turn", "last_turn", "great_game", "railhead"
TARGET, RAIL_TARGET, KHANATE_PICKS = "target", "target_with_railroad", "khanate_picks"
OP = {side: f"{side}_op" for side in FACTIONS}

RAILROAD, MORALE, REORGANIZATION, WAR = OPTIONS = (
    "railroad",
    "morale",
    "reorganization",
    "anglo_russian_war",
)
OPENING_RULES, TOOK_FORTRESS, OPEN_WAR, APOCALYPSE = FACTS = (
    "opening_rules",
    "took_fortress",
    "open_war",
    "apocalypse",
)
"""Tracks that are 0 or 1, as the options are."""

PHASE, INITIATIVE, DRAWER, PERSIAN_FRIEND = "phase", "initiative", "drawer", "persian_friend"
ARRIVED, FOUGHT = "arrived", "fought"
PHASES = {
    "initiative": "Initiative",
    "incidents": "Incidents",
    "russian_outfitting": "Russian outfitting",
    "khanate_outfitting": "Khanate outfitting",
    "command": "Command markers",
    "first_activation": "Operations",
    "operations": "Operations",
    "attrition": "Attrition",
    "end": "End of the turn",
}
