"""One sector's Regiments during a Soviet turn, and the orders that they could carry out (6)."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sandtable.core.board import Space
from sandtable.core.position import Position
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    BARRICADE,
    DISABLED,
    GARRISON,
    GARRISONS,
    OBSTACLES,
    REGIMENT,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.turn import first_lack


@dataclass(slots=True, eq=False)
class Regiment:
    """Regiments are alike in the position. Only within a turn does it matter which did what."""

    space: Space
    active: bool
    stopped: bool = False
    assaulted: bool = False


class RegimentTask(NamedTuple):
    """An order, where it is carried out, and on what."""

    order: str
    space: Space
    kind: str = ""

    @property
    def id(self) -> str:
        if self.order == "move":
            return f"{self.space.id}:{REGIMENT}"
        return ":".join(filter(None, (self.order, self.space.id, self.kind)))


@lru_cache(maxsize=2048)
def _spaces_of(data: BudapestData, sector: str) -> tuple[Space, ...]:
    return tuple(space for space in data.board.spaces if sector in space.traits)


@lru_cache(maxsize=2048)
def _exits(data: BudapestData, space: Space, sector: str) -> tuple[Space, ...]:
    """The districts of a sector that are next to a space."""
    return tuple(
        s for s in data.board.neighbours(space) if s.kind == "district" and sector in s.traits
    )


class Division:
    def __init__(self, data: BudapestData, position: Position, sector: str) -> None:
        self.data = data
        self.position = position
        self.sector = sector
        self.spaces = _spaces_of(self.data, sector)
        self.regiments = [
            Regiment(space, kind == REGIMENT)
            for space in self.spaces
            for kind in (REGIMENT, DISABLED[REGIMENT])
            for _ in range(position.counts[space.id][kind])
        ]

    def actor(self, space: Space, order: str) -> Regiment | None:
        """The Regiment there best spent on an order: one that has stopped, if that will do."""
        actor = None
        for each in self.regiments:
            if each.space is space and each.active and not each.assaulted:
                if not each.stopped:
                    actor = actor or each
                elif order != "move":
                    return each
        return actor

    def pins(self, space: Space) -> bool:
        return self.position.count(space.id, self.data.pins) > 0

    def reach(self, origin: Space, *, unhindered: bool = False) -> list[Space]:
        """Where one Move can end."""
        reached, frontier = {origin: None}, [origin]
        for _ in range(self.data.values.regiment_steps):
            sources = [s for s in frontier if unhindered or s is origin or not self.pins(s)]
            frontier = [
                s for at in sources for s in _exits(self.data, at, self.sector) if s not in reached
            ]
            reached |= dict.fromkeys(frontier)
        return [space for space in self.spaces if space in reached and space is not origin]

    def bar(self, order: str) -> str:
        """Why an order cannot be given anywhere now, if that is so."""
        position = self.position
        if order in ("recon", "assault") and state.is_night(self.data, position):
            return f"You cannot {order.title()} at night."
        if order == "rally" and all(
            state.has_passed(position, seat) for seat in state.rebels(position)
        ):
            return "You cannot Rally once the Revolutionaries have passed."
        if order == "garrison" and not position.counts[GARRISONS][GARRISON]:
            return "All your Garrisons are on the map."
        return ""

    def lack(self, order: str, space: Space) -> str:
        """What keeps a Regiment in a space from carrying out an order."""
        row = self.position.counts[space.id]

        def has(kinds: tuple[str, ...]) -> int:
            return self.position.count(space.id, kinds)

        match order:
            case "move":
                ways = self.data.values.regiment_steps and _exits(self.data, space, self.sector)
                return first_lack((ways, "there is nowhere to go"))
            case "recon":
                return first_lack((has(self.data.any_hidden), "no insurgent is hidden there"))
            case "probe":
                return first_lack(
                    (has(self.data.revealed), "no insurgent is revealed there"),
                    (not row[BARRICADE], "it has a Barricade"),
                )
            case "assault":
                return first_lack((has(self.data.any_insurgent), "it has no insurgent"))
            case "clear":
                return first_lack((has(OBSTACLES), "it has no Barricade or Rubble"))
            case "garrison":
                return first_lack(
                    ("objective" in space.traits, "it has no objective"),
                    (not has((GARRISON, DISABLED[GARRISON])), "it already has a Garrison"),
                )
        return first_lack(
            (has(self.data.any_civilian), "it has no civilian"),
            (not has(self.data.revealed), "a revealed insurgent guards the civilians"),
        )

    def tasks(self, order: str) -> list[RegimentTask]:
        counts = self.position.counts
        if self.bar(order):
            return []
        if order == "rally":
            return [
                RegimentTask(order, s, unit)
                for unit, down in DISABLED.items()
                for s in self.spaces
                if counts[s.id][down]
            ]
        manned = {each.space for each in self.regiments}
        able = [
            s
            for s in self.spaces
            if s in manned and self.actor(s, order) and not self.lack(order, s)
        ]
        if order == "clear":
            return [
                RegimentTask(order, s, kind)
                for s in able
                for kind in OBSTACLES
                if counts[s.id][kind]
            ]
        return [RegimentTask(order, space) for space in able]

    def why_no(self, order: str) -> str:
        """Why there is no task for an order."""
        if reason := self.bar(order):
            return reason
        if order == "rally":
            return "No unit in this sector is Disabled."
        spaces = dict.fromkeys(r.space for r in self.regiments if self.actor(r.space, order))
        lacks = [f"You cannot in {space.name}: {self.lack(order, space)}." for space in spaces]
        return " ".join(lacks) or "No Regiment in this sector can still do that this turn."
