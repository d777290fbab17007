"""The rules of ours that an owner can set, besides the figures in the data files."""

from sandtable.core.facts import HouseRule

WARSAW_FALLS_AT = HouseRule(
    "warsaw_rising",
    "6.3",
    "What a die and the rebels must come to in Warsaw",
    18,
    2,
    40,
    says=lambda n: [f"a die and their number come to {n}"],
)
HOUSE_RULES = (WARSAW_FALLS_AT,)
