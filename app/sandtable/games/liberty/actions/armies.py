"""The arithmetic of a Battle (3.6): forces, modifiers, losses, the winner and the odds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from sandtable.core.board import Space
from sandtable.core.position import Position
from sandtable.games.liberty.components import (
    BRITISH,
    CUBE,
    FORT,
    FRENCH,
    INDIANS,
    PATRIOTS,
    PIECE,
    PIECES_OF,
    REBELS,
    ROYALISTS,
    SUCCESSION,
    WEST_INDIES,
)
from sandtable.games.liberty.state import blockaded, squadrons

_TWO_LOSSES = ("british_regular", "french_regular", "continental", *FORT)
AUXILIARY = "auxiliary"
"""A War Party that fights as a Tory by Common Cause."""
_NO_PIECES = dict.fromkeys((*PIECE, AUXILIARY), 0)


class BattlePlan(NamedTuple):
    """How a Battle is joined."""

    attacker: str
    with_ally: bool = False
    """Whether the other Rebellion faction's pieces join the attack."""
    auxiliaries: int = 0
    """How many of the Active War Parties fight as Tories."""
    force_bonus: int = 0
    defender_loss_bonus: int = 0
    attacker_loss_bonus: int = 0


@dataclass(slots=True)
class Army:
    royalist: bool
    defending: bool
    pieces: Mapping[str, int]
    """Those that take part. Every kind has its number, if only 0."""
    leaders: Sequence[str]
    regulars: int
    cubes: int
    """Those that count toward its Force Level, Regulars among them."""
    force: int

    @property
    def name(self) -> str:
        return "Royalists" if self.royalist else "Rebellion"

    @property
    def dice(self) -> int:
        return min(3, self.force // 3)

    def count(self, *kinds: str) -> int:
        return sum(map(self.pieces.__getitem__, kinds))

    @property
    def hidden(self) -> int:
        return self.pieces["militia_underground"] + self.pieces["war_party_underground"]

    def losses(self, level: int) -> list[str]:
        """The pieces that it removes for a Loss Level, in order (3.6.7)."""
        left = dict(self.pieces)
        ranks: list[list[tuple[str, ...]]]
        if self.royalist:
            ranks = [[("british_regular",), ("tory", AUXILIARY)], [("war_party_active",)]]
            ranks += [[("village",)], [("british_fort",)]] * self.defending
        else:
            ranks = [[("french_regular",), ("continental",), ("militia_active",)]]
            ranks += [[("patriot_fort",)]] * self.defending
        lost: list[str] = []
        for rank in ranks:
            while level > 0 and any(left[kind] for slot in rank for kind in slot):
                for slot in rank:
                    if level > 0 and (kind := next((k for k in slot if left[k]), "")):
                        if kind == "tory" and left[kind] == 1 and left[AUXILIARY]:
                            kind = AUXILIARY  # the last Tory is spared (8.1.2)
                        left[kind] -= 1
                        lost.append(kind)
                        level -= 2 if kind in _TWO_LOSSES else 1
        return lost

    def wiped_out_by(self, lost: list[str]) -> bool:
        return len(lost) == sum(self.pieces.values()) - self.hidden


def _army(
    row: Mapping[str, int], factions: tuple[str, ...], plan: BattlePlan, *, defending: bool
) -> Army:
    pieces = _NO_PIECES | {kind: row[kind] for faction in factions for kind in PIECES_OF[faction]}
    leaders = [leader for faction in factions for leader in SUCCESSION[faction] if row[leader]]
    royalist = factions[0] in ROYALISTS
    if royalist and not defending:
        pieces["war_party_active"] -= plan.auxiliaries
        pieces[AUXILIARY] = plan.auxiliaries
    regulars = pieces["british_regular" if royalist else "french_regular"]
    others = pieces["tory"] + pieces[AUXILIARY] + pieces["continental"]
    if not defending and plan.attacker == PATRIOTS:
        regulars = min(regulars, others)
    elif not defending:
        others = min(others, regulars)
    force = regulars + others + (pieces["war_party_active"] + pieces["militia_active"]) // 2
    force += pieces["british_fort"] + pieces["patriot_fort"] if defending else plan.force_bonus
    return Army(royalist, defending, pieces, leaders, regulars, regulars + others, force)


Modifiers = list[tuple[str, int]]


@dataclass(slots=True)
class Battle:
    space: Space
    attackers: Army
    defenders: Army
    on_defenders: Modifiers
    """What is added to the attackers' roll, to give the Defender Loss Level (3.6.5)."""
    on_attackers: Modifiers

    def losses(self, attack_roll: int, defence_roll: int) -> tuple[list[str], list[str]]:
        """What the attackers and the defenders lose."""
        return (
            self.attackers.losses(defence_roll + total(self.on_attackers)),
            self.defenders.losses(attack_roll + total(self.on_defenders)),
        )

    def won_by(
        self, attackers_lost: list[str], defenders_lost: list[str]
    ) -> tuple[Army, int] | None:
        """Who Wins the Day, and the levels that it shifts (3.6.8)."""
        routed = (
            self.attackers.wiped_out_by(attackers_lost),
            self.defenders.wiped_out_by(defenders_lost),
        )
        if all(routed) or self.space.id == WEST_INDIES:
            return None
        attackers_win = routed[1] if any(routed) else len(attackers_lost) < len(defenders_lost)
        winner = self.attackers if attackers_win else self.defenders
        lost = defenders_lost if attackers_win else attackers_lost
        if len(lost) < 2 or not any(kind in CUBE or kind in FORT for kind in lost):
            return None
        return winner, min(3, len(lost) // 2) * (2 if "washington" in winner.leaders else 1)

    def odds(self) -> "BattleOdds":
        wins, losses = [0.0, 0.0], [0.0, 0.0]
        rolls = product(_chances(self.attackers.dice), _chances(self.defenders.dice))
        for (attack, p), (defence, q) in rolls:
            lost = self.losses(attack, defence)
            for side in (0, 1):
                losses[side] += p * q * len(lost[side])
            if won := self.won_by(*lost):
                wins[won[0].defending] += p * q
        return BattleOdds(wins[0], wins[1], losses[0], losses[1])


class BattleOdds(NamedTuple):
    attackers_win: float
    defenders_win: float
    attackers_lose: float
    """The mean number of pieces."""
    defenders_lose: float


@cache
def _chances(dice: int) -> tuple[tuple[int, float], ...]:
    sums = Counter(map(sum, product((1, 2, 3), repeat=dice)))
    return tuple((roll, ways / 3**dice) for roll, ways in sums.items())


def total(modifiers: Modifiers) -> int:
    return sum(value for _, value in modifiers)


def _modifiers(position: Position, space: Space, army: Army) -> Modifiers:
    """What either side adds to its roll."""
    british = army.count(*PIECES_OF[BRITISH]) > 0
    return [
        ("At least half are Regulars", int(0 < army.cubes <= 2 * army.regulars)),
        ("A piece is Underground", int(army.hidden > 0)),
        ("Leader", int(bool(army.leaders))),
        ("British in a Blockaded City", -(british and blockaded(position, space))),
        (
            "British under a Squadron",
            -(british and space.id == WEST_INDIES and squadrons(position) > 0),
        ),
    ]


def line_up(position: Position, space: Space, plan: BattlePlan) -> Battle:
    row = position.counts[space.id]
    side: tuple[str, ...]
    if plan.attacker == BRITISH:
        side = ROYALISTS if row["war_party_underground"] + row["war_party_active"] else (BRITISH,)
    else:
        side = REBELS if plan.with_ally else (plan.attacker,)
    attackers = _army(row, side, plan, defending=False)
    defenders = _army(row, REBELS if plan.attacker == BRITISH else ROYALISTS, plan, defending=True)
    forts = defenders.count(*FORT)
    homeland = space.kind == "indian_reserve" and defenders.count(*PIECES_OF[INDIANS]) > 0
    lauzun = "lauzun" in attackers.leaders and attackers.count(*PIECES_OF[FRENCH]) > 0
    on_defenders = [
        *_modifiers(position, space, attackers),
        ("Lauzun", int(lauzun)),
        ("Defending Forts", -forts),
        ("Indians defend a Reserve", -homeland),
        ("Washington defends", -("washington" in defenders.leaders)),
        ("The Event", plan.defender_loss_bonus),
    ]
    on_attackers = [
        *_modifiers(position, space, defenders),
        ("Defending Forts", forts),
        ("The Event", plan.attacker_loss_bonus),
    ]
    return Battle(
        space,
        attackers,
        defenders,
        [each for each in on_defenders if each[1]],
        [each for each in on_attackers if each[1]],
    )
