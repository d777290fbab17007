"""The rules of ours that an owner can set, besides the figures in board.json."""

from sandtable.core.facts import HouseRule, instead

FREE_MARKERS = HouseRule(
    "free_markers",
    "10.1",
    "Markers that Russia puts in the pool for nothing",
    3,
    1,
    5,
    says=instead(
        3,
        (
            "three of its six markers, by choice (four with von Kaufmann)",
            lambda n: f"{n} of its six markers, by choice ({n + 1} with von Kaufmann)",
        ),
    ),
)
EXTRA_MARKER_OP = HouseRule(
    "extra_marker_cost",
    "10.1",
    "Outfitting points for each further marker",
    2,
    1,
    15,
    says=lambda n: [f"add more at {n} OP each"],
)
KHANATE_MARKERS = HouseRule(
    "khanate_markers",
    "10.1",
    "Markers that the Khanates add at random",
    6,
    1,
    8,
    says=instead(6, ("six from their set", "{} from their set".format)),
)
HAND_LIMIT = HouseRule(
    "incident_hand",
    "6.0",
    "Incident markers that a side may hold",
    3,
    0,
    9,
    says=instead(
        3,
        ("fewer than three markers", "fewer than {} markers".format),
        ("hold up to three", "hold up to {}".format),
    ),
)
FORCED_MARCH_POINTS = HouseRule(
    "forced_march",
    "21.0",
    "Movement points that a Forced March adds",
    2,
    1,
    9,
    says=lambda n: (f"+{n} MP for its field units", f"field units {n} more movement points"),
)
SUPPLY_RANGE = HouseRule(
    "supply_range",
    "20.1",
    "Longest supply line, in movement points",
    6,
    1,
    30,
    says=lambda n: (f"costing at most {n} MP", f"within {n} movement points of your own"),
)
ATTRITION = HouseRule(
    "attrition",
    "20.2",
    "Highest roll that costs a unit out of supply",
    2,
    0,
    6,
    says=lambda n: [f"on 1-{n}" if n else "on no roll"],
)
DESERT_ATTRITION = HouseRule(
    "desert_attrition",
    "20.2",
    "Highest roll that costs one in the desert",
    3,
    0,
    6,
    says=lambda n: [f"(desert 1-{n})" if n else "(never in desert)"],
)
PENALTY_ABOVE = HouseRule(
    "index_penalty_above",
    "5.2",
    "The index above which Russia loses victory points",
    6,
    0,
    10,
    says=lambda n: (f"each point of the index above {n}", f"each point above {n} costs"),
)
HOUSE_RULES = (
    FREE_MARKERS,
    EXTRA_MARKER_OP,
    KHANATE_MARKERS,
    HAND_LIMIT,
    FORCED_MARCH_POINTS,
    SUPPLY_RANGE,
    ATTRITION,
    DESERT_ATTRITION,
    PENALTY_ABOVE,
)
