"""The seat that answers dice and draws."""

import hashlib
from dataclasses import dataclass

from sandtable.core.decision import Decision
from sandtable.core.position import Position

ROLLS = "rolls"
"""The track that counts the dice rolled, so that undoing a roll does not buy a new one."""
PICKS = "picks"
"""The same for draws from a bag, in games that make any."""


def digest(*parts: object) -> int:
    """A well-mixed number that depends on the parts alone, on every system and Python."""
    text = ":".join(map(str, parts))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "big")


@dataclass(frozen=True, slots=True)
class Chance:
    """A seeded stream, after any scripted `dice` have been rolled."""

    seed: int
    dice: tuple[int, ...] = ()

    def answer(self, decision: Decision, position: Position, start: Position) -> str:
        if decision.weights:
            bag = [
                o for o, n in zip(decision.options, decision.weights, strict=True) for _ in range(n)
            ]
            return bag[digest(self.seed, "pick", position.tracks[PICKS]) % len(bag)].id
        if decision.kind == "draw":
            return decision.options[0].id  # the deck was shuffled at set-up: take its top card
        rolls = position.tracks[ROLLS]
        scripted = rolls - start.tracks[ROLLS]
        if 0 <= scripted < len(self.dice):
            return str(self.dice[scripted])
        return decision.options[digest(self.seed, "die", rolls) % len(decision.options)].id
