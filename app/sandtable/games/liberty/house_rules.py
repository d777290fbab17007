"""The readings of ours that an owner can set the other way, with the phrases that give each."""

from sandtable.core.facts import HouseRule, instead

BLOCKADED_OPPOSITION = HouseRule(
    "blockaded_opposition_counts",
    "1.9",
    "A Blockaded City's Opposition still counts",
    shipped=True,
    says=instead(True, ("Its Opposition still counts.", "Nor does its Opposition count.")),
)
CLINTON_UNDERGROUND = HouseRule(
    "clinton_removes_underground_militia",
    "1.10",
    "Clinton's extra Militia may be Underground",
    shipped=True,
    says=instead(
        True,
        (
            "Clinton's extra Militia may be Underground, even if there is no other target.",
            "Clinton's extra Militia must be Active.",
        ),
    ),
)
PLUNDER_LIMITED = HouseRule(
    "plunder_limited",
    "4.4.3",
    "Plunder gives no more than the Patriots have",
    shipped=True,
    says=instead(
        True, ("You get no more than they have.", "You get it all, even if they have less.")
    ),
)
HOUSE_RULES = (BLOCKADED_OPPOSITION, CLINTON_UNDERGROUND, PLUNDER_LIMITED)
