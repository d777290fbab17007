"""The words in which a rule of this game asks, moves counters and writes the log."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from sandtable.core import wording
from sandtable.core.actor import Actor
from sandtable.core.commands import Move
from sandtable.core.decision import DONE, Option
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.games.turkestan.components import (
    CUP,
    HAND,
    INDEX,
    KAUFMANN,
    RUSSIA,
    SIDE_NAME,
    STOCK,
    TOOK_FORTRESS,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, without


@lru_cache(maxsize=2048)
def counter_option(data: TurkestanData, at: str, kind: str) -> Option:
    return Option(
        f"{at}:{kind}", f"{data.name_of(kind)} in {data.names[at]}", piece=kind, origin=at
    )


def listed(data: TurkestanData, kinds: Iterable[str]) -> str:
    counts = Counter(kinds).items()
    return wording.listed(data.name_of(kind) + f" (×{n})" * (n > 1) for kind, n in counts)


def party_name(data: TurkestanData, kinds: Sequence[str]) -> str:
    """`the Khiva horse`, or `3 Orenburg units and von Kaufmann`."""
    units = without(kinds, [KAUFMANN])
    subs = wording.listed(dict.fromkeys(data.name_of(kind).split()[0] for kind in units))
    name = f"the {data.name_of(units[0])}" if len(units) == 1 else f"{len(units)} {subs} units"
    return name + " and von Kaufmann" * (KAUFMANN in kinds)


class TurkestanTurn(Actor):
    """One side at the table, doing one thing."""

    def __init__(
        self, table: Table, forces: Forces, side: str, source: str, title: str, rule: str
    ) -> None:
        super().__init__(table, side, source, title, rule)
        self.forces, self.data = forces, forces.data

    def doing(self, source: str, title: str, rule: str, side: str = "") -> "TurkestanTurn":
        return TurkestanTurn(self.table, self.forces, side or self.faction, source, title, rule)

    async def hex(
        self,
        prompt: str,
        hexes: Sequence[str],
        purpose: str,
        refusal: Callable[[str], str] | None = None,
        **facts: Any,
    ) -> str:
        """Choose a hex. A sole one chooses itself. `refusal` says why another will not do."""
        options = [self.data.hex_options[at] for at in hexes]
        if len(options) == 1:
            return options[0].id
        if refusal:
            facts["why_not"] = lambda at: None if at in hexes else refusal(at)
        return (await self.ask("space", prompt, options, purpose, **facts)).id

    @property
    def side(self) -> str:
        """Its name at the start of a sentence."""
        return wording.capital(SIDE_NAME[self.faction])

    def say(self, text: str, *hexes: str, rule: str = "") -> None:
        self.table.log(Line(text, "detail", self.faction, hexes, rule or self.rule))

    def add(self, track: str, n: int) -> None:
        self.table.set_track(track, self.data.tracks[track].clamp(self.position.tracks[track] + n))

    def shift_index(self, n: int, why: str, rule: str) -> None:
        old = self.position.tracks[INDEX]
        self.add(INDEX, n)
        new = self.position.tracks[INDEX]
        verb = "rose to" if n > 0 else "fell to"
        if new == old:
            verb = f"would have {'risen' if n > 0 else 'fallen'}, but it is already"
        self.say(f"{why}, so the Great Game index {verb} {new}.", rule=rule)

    def holds(self, incident: str) -> bool:
        return self.position.counts[HAND[self.faction]][incident] > 0

    @property
    def hand_size(self) -> int:
        return sum(self.position.counts[HAND[self.faction]].values())

    def play(self, incident: str) -> None:
        self.move(HAND[self.faction], CUP, [incident])
        self.say(f"{self.side} played {self.data.name_of(incident)}.", rule="21.0")

    def move(self, src: str, dst: str, kinds: Sequence[str]) -> None:
        for kind in dict.fromkeys(kinds):
            self.table.do(Move(src, dst, kind, kind, kinds.count(kind)))
        self.forces.refresh(*(at for at in (src, dst) if at in self.data.around))

    def march(self, src: str, dst: str, kinds: Sequence[str], verb: str) -> None:
        """Move units between hexes, and take the fortress or port that they enter (5.1, 7.1)."""
        if self.forces.kaufmann == src and not without(self.forces.units[src], kinds):
            kinds = [*without(kinds, [KAUFMANN]), KAUFMANN]
        self.move(src, dst, kinds)
        self.say(
            f"{verb} {party_name(self.data, kinds)} from {self.data.names[src]} "
            f"to {self.data.names[dst]}.",
            src,
            dst,
        )
        if dst in self.data.prizes and self.position.flags[dst] != self.faction:
            self.table.set_flag(dst, self.faction)
            worth = wording.counted(self.data.places[dst].vp, "victory point")
            self.say(f"{self.side} took {self.data.names[dst]}, worth {worth}.", dst, rule="5.1")
            if dst in self.data.fortresses:
                self.shift_index(
                    1 if self.faction == RUSSIA else -1, f"{self.side} gained a fortress", "7.1"
                )
                if self.faction == RUSSIA:
                    self.table.set_track(TOOK_FORTRESS, 1)

    async def escorted(self, at: str, kinds: Sequence[str]) -> list[str]:
        """Units that leave a hex, with von Kaufmann if he could stay and chooses to go (22.3)."""
        if self.forces.kaufmann == at and without(self.forces.units[at], kinds):
            options = [Option("along", "He goes along"), Option(DONE, "He stays")]
            prompt = "Does von Kaufmann go with them?"
            if (await self.ask("confirm", prompt, options, "escort", place=at)).id != DONE:
                return [*kinds, KAUFMANN]
        return list(kinds)

    def lose(self, at: str, kinds: Sequence[str], because: str = "") -> None:
        if kinds:
            self.move(at, STOCK, kinds)
            what = f"the {listed(self.data, kinds)} in {self.data.names[at]}"
            self.say(f"{self.side} lost {what}{f', because {because}' * bool(because)}.", at)
            self.rescue_kaufmann()

    async def lose_one(
        self, units: Sequence[tuple[str, str]], why: str, because: str = ""
    ) -> tuple[str, str]:
        """The side gives up one of these units, each a hex and a kind.

        `why` is for the prompt, and `because` for the log.
        """
        options = [counter_option(self.data, *unit) for unit in dict.fromkeys(units)]
        lost = options[0]
        if len(options) > 1:
            lost = await self.ask("piece", f"{why} Choose the unit to lose.", options, "lose")
        self.lose(lost.origin, [lost.piece], because)
        return lost.origin, lost.piece

    def rescue_kaufmann(self) -> None:
        """Left alone, he joins the nearest Russian unit: he never leaves the map (22.3.1)."""
        if to := self.forces.kaufmanns_refuge():
            self.move(self.forces.kaufmann, to, [KAUFMANN])
            self.say(
                f"Von Kaufmann was left alone, and went to {self.data.names[to]}.", to, rule="22.3"
            )
