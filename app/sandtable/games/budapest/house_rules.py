"""The rules of ours that an owner can set, besides the `values` in board.json."""

from sandtable.core.facts import HouseRule, instead

SOVIET_WINS_TIES = HouseRule(
    "soviet_wins_ties",
    "8.2",
    "The Soviet wins a tie",
    shipped=False,
    says=instead(False, ("a tie goes to the Revolutionaries", "a tie goes to the Soviet")),
)
UNARMED_PRESTIGE = HouseRule(
    "prestige_for_the_unarmed",
    "7.3",
    "Prestige lost when an Assault kills an unarmed insurgent",
    1,
    0,
    9,
    says=lambda n: [f"Prestige falls by {n} if the Assault killed"],
)
HOUSE_RULES = (SOVIET_WINS_TIES, UNARMED_PRESTIGE)
