"""The seats, boxes, tracks and kinds of piece.

No unit has an identity. A block is counted by its type and state, so a view need only merge
the hidden ones into one kind for nothing to be traceable. Piles are counted too, and every
draw is chance's pick, so there is no order to keep secret.
"""

from typing import Final

from sandtable.core.tracks import TrackLimits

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
    MORALE: TrackLimits("Morale", 0, 30, 23),
    PRESTIGE: TrackLimits("Prestige", 0, 40, 30),
    READINESS: TrackLimits("Readiness", 1, 6, 3),
    MOMENTUM: TrackLimits("Momentum", 0, 12, 0),
    ROUND: TrackLimits("Round", 1, 10, 1),
    FLIGHTS: TrackLimits("Escapes this round", 0, 99, 0),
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


UNKNOWN_BLOCK: Final = "block"
UNKNOWN_WOUNDED: Final = "block_wounded"
UNKNOWN_CIVILIAN: Final = "civilian"
UNKNOWN_CARD: Final = "card"
"""These four stand for what a viewer may not see, and in a scenario for what is dealt at random."""

REGIMENT: Final = "regiment"
GARRISON: Final = "garrison"
DISABLED = {REGIMENT: "regiment_disabled", GARRISON: "garrison_disabled"}
ACTIVE_SOVIET: Final = (REGIMENT, GARRISON)
BARRICADE: Final = "barricade"
RUBBLE: Final = "rubble"
OBSTACLES: Final = (BARRICADE, RUBBLE)
