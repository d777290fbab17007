"""The seats, boxes, tracks and kinds of piece.

No unit has an identity. A block is counted by its type and state, so a view need only merge
the hidden ones into one kind for nothing to be traceable. Piles are counted too, and every
draw is chance's pick, so there is no order to keep secret.
"""

from typing import Final, NamedTuple

from sandtable.core.tracks import Track
from sandtable.games.budapest.data import (
    CIVILIANS,
    DISTRICTS,
    HEADLINES,
    INSURGENTS,
    REBEL_CARDS,
    SOVIET_COUNTS,
    TACTICS,
    Insurgent,
)

SOVIET: Final = "soviet"
REBELS: Final = ("revolutionary", "revolutionary_2")
FACTIONS: Final = (SOVIET, *REBELS)
NAMES = {
    SOVIET: "The Soviet",
    REBELS[0]: "The Revolutionary",
    REBELS[1]: "The second Revolutionary",
}

RESERVE: Final = "reserve"
POOL: Final = "civilian_pool"
GARRISONS: Final = "garrison_supply"
LOST: Final = "killed_arrested"
FLED: Final = "fled"
GONE: Final = "out_of_game"
MARKERS: Final = "markers"
DECK: Final = "deck"
DISCARDS: Final = "discards"
COMBAT_DECK: Final = "tactics"
"""Between rounds, every Tactics card that is neither kept nor unavailable."""
PLAYED: Final = "tactics_played"
DRAWN: Final = "tactics_drawn"
UNAVAILABLE: Final = "tactics_unavailable"
HEADLINE_STACKS: Final = "headlines"
OLD_NEWS: Final = "headlines_past"
HAND = {faction: f"hand_{faction}" for faction in FACTIONS}


MORALE: Final = "morale"
PRESTIGE: Final = "prestige"
READINESS: Final = "readiness"
MOMENTUM: Final = "momentum"
ROUND: Final = "round"
FLIGHTS: Final = "flights"
TRACKS = {
    MORALE: Track("Morale", 0, 30, 23),
    PRESTIGE: Track("Prestige", 0, 40, 30),
    READINESS: Track("Readiness", 1, 6, 3),
    MOMENTUM: Track("Momentum", 0, 12, 0),
    ROUND: Track("Round", 1, 10, 1),
    FLIGHTS: Track("Escapes this round", 0, 99, 0),
}
SEATS: Final = "revolutionary_seats"

PHASE: Final = "phase"
PHASES: Final = ("draw", "tactics", "headline", "reinforcement", "operations", "adjustment")
HEADLINE: Final = "headline"
"""The flag that names this round's Headline."""
RESOLVED: Final = "headline_resolved"
PASSED: Final = "passed"
"""The flag that lists the seats which have passed this round."""
UP: Final = "up"
"""The flag that names the seat whose turn is next, unless it has passed."""
NEXT_REBEL: Final = "next_revolutionary"


class Block(NamedTuple):
    """One type of insurgent in one state."""

    type: Insurgent
    revealed: bool
    wounded: bool

    @property
    def id(self) -> str:
        return self.type.id + "_revealed" * self.revealed + "_wounded" * self.wounded

    @property
    def name(self) -> str:
        return f"{'wounded ' * self.wounded}{self.type.name}"


BLOCKS = {
    block.id: block
    for insurgent in INSURGENTS.values()
    for block in (
        Block(insurgent, shown, hurt) for shown in (False, True) for hurt in (False, True)
    )
}
HIDDEN = tuple(kind for kind, block in BLOCKS.items() if not block.revealed)
REVEALED = tuple(kind for kind, block in BLOCKS.items() if block.revealed)

UNKNOWN_BLOCK: Final = "block"
UNKNOWN_WOUNDED: Final = "block_wounded"
UNKNOWN_CIVILIAN: Final = "civilian"
UNKNOWN_CARD: Final = "card"
"""These four stand for what a viewer may not see, and in a scenario for what is dealt at random."""

ANY_HIDDEN = (*HIDDEN, UNKNOWN_BLOCK, UNKNOWN_WOUNDED)
ANY_INSURGENT = (*ANY_HIDDEN, *REVEALED)
ANY_CIVILIAN = (*CIVILIANS, UNKNOWN_CIVILIAN)
REGIMENT: Final = "regiment"
GARRISON: Final = "garrison"
DISABLED = {REGIMENT: "regiment_disabled", GARRISON: "garrison_disabled"}
ACTIVE_SOVIET: Final = (REGIMENT, GARRISON)
BARRICADE: Final = "barricade"
RUBBLE: Final = "rubble"

PIECES = (*ACTIVE_SOVIET, *DISABLED.values(), *ANY_INSURGENT, *ANY_CIVILIAN)
OBSTACLES: Final = (BARRICADE, RUBBLE)
_UNITS = (*INSURGENTS, *CIVILIANS)

BOXES: dict[str, tuple[str, ...]] = {
    RESERVE: (*INSURGENTS, UNKNOWN_BLOCK),
    POOL: ANY_CIVILIAN,
    GARRISONS: (GARRISON,),
    LOST: _UNITS,
    FLED: tuple(CIVILIANS),
    GONE: (*_UNITS, REGIMENT),
    MARKERS: OBSTACLES,
    **dict.fromkeys(
        (DECK, DISCARDS, *(HAND[rebel] for rebel in REBELS)), (*REBEL_CARDS, UNKNOWN_CARD)
    ),
    **dict.fromkeys(
        (COMBAT_DECK, PLAYED, DRAWN, UNAVAILABLE, HAND[SOVIET]), (*TACTICS, UNKNOWN_CARD)
    ),
    **dict.fromkeys((HEADLINE_STACKS, OLD_NEWS), tuple(HEADLINES)),
}
"""What each box can hold."""

STOCK_OF = (
    {kind: block.type.id for kind, block in BLOCKS.items()}
    | {disabled: unit for unit, disabled in DISABLED.items()}
    | {UNKNOWN_WOUNDED: UNKNOWN_BLOCK}
)
"""The kind that a piece is off the map, for those that differ."""


class Family(NamedTuple):
    """Kinds that share a home and, if they can be secret, a back."""

    name: str
    counts: dict[str, int]
    home: str
    unknown: str = ""


FAMILIES = (
    Family(
        "insurgents", {each.id: each.count for each in INSURGENTS.values()}, RESERVE, UNKNOWN_BLOCK
    ),
    Family(
        "civilians", {each.id: each.count for each in CIVILIANS.values()}, POOL, UNKNOWN_CIVILIAN
    ),
    Family(
        "Revolutionary cards",
        {each.id: each.count for each in REBEL_CARDS.values()},
        DECK,
        UNKNOWN_CARD,
    ),
    Family("Tactics cards", dict.fromkeys(TACTICS, 1), COMBAT_DECK, UNKNOWN_CARD),
    Family("Headlines", dict.fromkeys(HEADLINES, 1), HEADLINE_STACKS),
    Family("Regiments", {REGIMENT: SOVIET_COUNTS[REGIMENT]}, GONE),
    Family("Garrisons", {GARRISON: SOVIET_COUNTS[GARRISON]}, GARRISONS),
    Family("markers", dict.fromkeys(OBSTACLES, len(DISTRICTS)), MARKERS),
)
HOME_OF = {kind: family.home for family in FAMILIES for kind in family.counts}
