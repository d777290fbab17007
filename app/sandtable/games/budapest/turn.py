"""The words in which a rule of this game asks, draws, moves and writes the log."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from sandtable.core.actor import Actor
from sandtable.core.board import Space
from sandtable.core.commands import Move
from sandtable.core.decision import DONE, Option
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.games.budapest import state, wording
from sandtable.games.budapest.components import (
    DISABLED,
    HAND,
    MOMENTUM,
    REBELS,
    REGIMENT,
    SOVIET,
    TRACKS,
)
from sandtable.games.budapest.data import BudapestData

Bar = Callable[[Space], str]
"""Says what a space lacks, to follow "You cannot choose X:", or nothing if it will do."""
_REBEL_EYES = " ".join(REBELS)


class BudapestTurn(Actor):
    """One seat at the table, doing one thing."""

    def __init__(
        self, data: BudapestData, table: Table, seat: str, source: str, title: str, rule: str
    ) -> None:
        super().__init__(table, seat, source, title, rule)
        self.data = data

    def doing(self, source: str, title: str, rule: str, faction: str = "") -> "BudapestTurn":
        return BudapestTurn(self.data, self.table, faction or self.faction, source, title, rule)

    def count(self, space: Space, kinds: tuple[str, ...]) -> int:
        return self.position.count(space.id, kinds)

    @property
    def hand(self) -> dict[str, int]:
        return {card: n for card, n in self.position.counts[HAND[self.faction]].items() if n}

    # Asking. Even a sole option is asked: to skip it could tell the other side a secret (9.3).

    async def space(
        self,
        prompt: str,
        bar: Bar,
        purpose: str,
        cost: Callable[[Space], int] | None = None,
        **facts: Any,
    ) -> Space:
        """Choose a district, of which there must be one."""

        def why_not(space_id: str) -> str | None:
            space = self.data.board[space_id]
            lack = bar(space) if space in self.data.districts else "it is a staging area"
            return f"You cannot choose {space.name}: {lack}." if lack else None

        options = [
            Option(d.id, d.name, d.id, cost=cost(d) if cost else 0)
            for d in self.data.districts
            if not bar(d)
        ]
        return self.data.board[
            (await self.ask("space", prompt, options, purpose, why_not=why_not, **facts)).id
        ]

    async def piece(
        self,
        prompt: str,
        pieces: Iterable[tuple[Space, str]],
        purpose: str,
        done: str = "",
        **facts: Any,
    ) -> tuple[Space, str] | None:
        """Choose a piece on the map. None if the option labelled `done` is taken."""
        options = [offer(self.data, space.id, kind) for space, kind in pieces] + [
            Option(DONE, done)
        ] * bool(done)
        option = await self.ask("piece", prompt, options, purpose, **facts)
        return (self.data.board[option.origin], option.piece) if option.origin else None

    async def card(
        self, prompt: str, cards: Iterable[str], purpose: str, done: str = "", **facts: Any
    ) -> str:
        """Choose a card from one's hand. Nothing if the option labelled `done` is taken."""
        options = [card_option(self.data, card, HAND[self.faction]) for card in cards]
        return (
            await self.ask(
                "choice", prompt, options + [Option(DONE, done)] * bool(done), purpose, **facts
            )
        ).piece

    async def draw(
        self, prompt: str, place: str, kinds: Iterable[str], besides: Sequence[str] = ()
    ) -> str:
        """Let chance pick one of the things in a place, leaving out those already picked."""
        there = state.held(self.position, place, kinds)
        left = {kind: n - besides.count(kind) for kind, n in there.items()}
        options = wording.draw_options(self.data)
        bag = {options[kind]: n for kind, n in left.items() if n}
        return (await self.table.pick(prompt, bag)).id

    # Changing

    def say(self, text: str, *spaces: Space, public: str | None = None) -> None:
        """With `public`, only this side reads `text`, and the other side reads that."""
        secret = "" if public is None else SOVIET if self.faction == SOVIET else _REBEL_EYES
        ids = tuple(space.id for space in spaces)
        self.table.log(Line(text, "detail", self.faction, ids, secret=secret, public=public or ""))

    def move(self, src: str, dst: str, kind: str, becomes: str = "", n: int = 1) -> None:
        self.table.do(Move(src, dst, kind, becomes or kind, n))

    def move_all(self, src: str, dst: str) -> None:
        for kind, n in state.held(self.position, src, self.position.counts[src]).items():
            self.move(src, dst, kind, n=n)

    def adjust(self, name: str, by: int, why: str = "") -> None:
        track, old = TRACKS[name], self.position.tracks[name]
        if (new := track.clamp(old + by)) != old:
            self.table.set_track(name, new)
            self.say(f"{wording.changed(name, old, new)}{f', {why}' if why else ''}.")

    def reveal(self, space: Space, kind: str) -> str:
        """Turn a block face up, if it is not, and give its kind as it then is."""
        block = self.data.blocks[kind]
        shown = block._replace(revealed=True).id
        if not block.revealed:
            self.move(space.id, space.id, kind, shown)
            text = f"The {block.name} in {space.name} {block.are} revealed."
            many = f"# {block.name} blocks in {space.name} are revealed."
            self.table.log(Line(text, "detail", self.faction, (space.id,), many=many))
        return shown

    def disable(self, space: Space, unit: str) -> None:
        self.move(space.id, space.id, unit, DISABLED[unit])
        self.say(f"A {unit.title()} in {space.name} is Disabled.", space)
        if unit == REGIMENT:
            self.adjust(
                MOMENTUM, self.data.values.momentum_per_regiment, "for the Disabled Regiment"
            )


@lru_cache(maxsize=2048)
def offer(data: BudapestData, origin: str, kind: str) -> Option:
    label = f"{wording.name_of(data, kind)} in {data.board[origin].name}"
    return Option(f"{origin}:{kind}", label, piece=kind, origin=origin)


@lru_cache(maxsize=2048)
def card_option(data: BudapestData, card: str, box: str) -> Option:
    return Option(
        f"card:{card}",
        wording.name_of(data, card),
        piece=card,
        origin=box,
        note=wording.help_of(data, card),
    )


def first_lack(*checks: tuple[object, str]) -> str:
    """The complaint of the first check that fails."""
    for passes, complaint in checks:
        if not passes:
            return complaint
    return ""
