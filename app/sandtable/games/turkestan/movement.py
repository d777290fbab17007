"""The Movement sub-phase (13.0 to 15.0), with the building of the railroad (26.1, 26.2)."""

from collections.abc import Sequence

from sandtable.core.decision import DONE, Option
from sandtable.games.turkestan import paths
from sandtable.games.turkestan.components import (
    CAUCASUS,
    ENGINEER,
    FORCED_MARCH,
    KAUFMANN,
    OP,
    OTHER,
    RAILHEAD,
    RAILROAD,
    RUSSIA,
)
from sandtable.games.turkestan.forces import out_of_bounds, without
from sandtable.games.turkestan.house_rules import FORCED_MARCH_POINTS
from sandtable.games.turkestan.turn import TurkestanTurn, counter_option, party_name

BUILD, HOLD, WHOLE_STACK = "build", "hold", "all"


class Movement:
    def __init__(self, turn: TurkestanTurn, sub: str) -> None:
        self.turn, self.forces, self.sub = turn, turn.forces, sub
        self.data = turn.data
        self.enemy = OTHER[turn.faction]
        self.ready = {
            at: mobile
            for at, kinds in sorted(self.forces.units.items())
            if (
                mobile := [
                    kind
                    for kind in kinds
                    if self.data.units[kind].sub == sub and self.data.units[kind].move
                ]
            )
        }
        """By hex, the units that have yet to move."""
        self.bonus = 0
        self.engineer_points = self.data.units[ENGINEER].move
        self.openers: dict[str, Option] = {}
        """What may be done only as the activation starts."""
        if self.ready and turn.holds(FORCED_MARCH):
            bonus = turn.data.house[FORCED_MARCH_POINTS]
            note = f"Every unit but the engineer gets {bonus} more movement points."
            self.openers[FORCED_MARCH] = Option(FORCED_MARCH, "Play Forced March", note=note)
        if sub in self.data.russian and self.forces.kaufmann and len(self.forces.russians()) > 1:
            note = "He may join any Russian unit before the first move."
            self.openers[KAUFMANN] = Option(KAUFMANN, "Send von Kaufmann", note=note)

    async def run(self) -> None:
        turn = self.turn
        while (chosen := await self._ask()).id != DONE:
            if self.openers.pop(chosen.id, None) is None:
                self.openers.clear()
            if chosen.id == FORCED_MARCH:
                turn.play(FORCED_MARCH)
                self.bonus = turn.data.house[FORCED_MARCH_POINTS]
            elif chosen.id == KAUFMANN:
                at = self.forces.kaufmann
                hexes = without(self.forces.russians(), [at])
                to = await turn.hex("Choose the units that von Kaufmann joins.", hexes, "kaufmann")
                turn.move(at, to, [KAUFMANN])
                turn.say(f"Von Kaufmann went to {self.data.names[to]}.", to, rule="22.3")
            elif chosen.id == BUILD:
                await self._build()
            else:
                await self._move(chosen.space or chosen.origin, chosen.piece)

    async def _ask(self) -> Option:
        options = [
            counter_option(self.data, at, kind)
            for at, kinds in self.ready.items()
            for kind in dict.fromkeys(kinds)
        ]
        options += [self.data.hex_options[at] for at, kinds in self.ready.items() if kinds]
        options += self.openers.values()
        barred = []
        if self.sub == CAUCASUS and self.turn.position.tracks[RAILROAD]:
            label = "Extend the railroad" if self.forces.built else "Start the railroad"
            if why := self._cannot_build():
                barred.append(Option(BUILD, label, note=why))
            else:
                options.append(Option(BUILD, f"{label} · 1 OP", rule="26.2"))
        name = self.data.subs[self.sub].name
        return await self.turn.ask(
            "piece",
            f"Your {name} command moves now. Click a stack, or one counter in it.",
            [*options, Option(DONE, "End movement")],
            "move",
            why_not=self._why_not_from,
            barred=lambda: barred,
        )

    def _why_not_from(self, at: str) -> str | None:
        if self.ready.get(at):
            return None
        name, units = self.data.subs[self.sub].name, self.data.units
        own = [units[k] for k in self.forces.units.get(at, ()) if units[k].sub == self.sub]
        if not own:
            return f"Only {name} units move now, and none is there (10.2)."
        if any(unit.move for unit in own):
            return "Those units have already had their move (13.0)."
        return "A garrison never moves (2.0)."

    def _points(self, party: Sequence[str]) -> int:
        return min(
            self.data.units[k].move + self.bonus * self.data.units[k].field
            for k in party
            if k != KAUFMANN
        )

    async def _move(self, origin: str, first: str) -> None:
        """A party grows from its `first` counter or, with none, shrinks from the whole stack."""
        everyone = self.ready[origin] + [KAUFMANN] * (self.forces.kaufmann == origin)
        party, growing = [first] if first else list(everyone), bool(first)
        while True:
            points = self._points(party)
            reach = self.forces.reach(self.sub, origin, points)
            chosen = await self._ask_where(origin, party, everyone, growing, reach)
            if chosen.id == WHOLE_STACK:
                party, growing = list(everyone), False
            elif chosen.piece:
                party = [*party, chosen.piece] if growing else without(party, [chosen.piece])
            else:
                break
        self.ready[origin] = without(self.ready[origin], party)
        if to := chosen.space:
            if ENGINEER in party:
                self.engineer_points = 0 if self._stops(to) else self.engineer_points - reach[to]
            self.turn.march(origin, to, party, "Moved")

    async def _ask_where(
        self,
        origin: str,
        party: list[str],
        everyone: list[str],
        growing: bool,
        reach: dict[str, int],
    ) -> Option:
        points, options = self._points(party), [self.data.hex_options[at] for at in reach]
        if growing:
            others = without(everyone, party)
        else:
            others = [kind for kind in party if set(without(party, [kind])) - {KAUFMANN}]
        options += [counter_option(self.data, origin, kind) for kind in dict.fromkeys(others)]
        if growing and others:
            options.append(Option(WHOLE_STACK, "Take the whole stack"))
        options.append(Option(HOLD, "Stay here", note="They give up their move."))
        more = f" Click a counter to {'add it' if growing else 'leave it behind'}." * bool(others)
        return await self.turn.ask(
            "space",
            f"Move {party_name(self.data, party)}, with {points} movement points.{more}",
            options,
            "destination",
            place=origin,
            pieces=tuple(party),
            why_not=lambda at: None if at in reach else self._why_not(origin, at, points),
        )

    def _why_not(self, origin: str, at: str, points: int) -> str:
        forces = self.forces
        if at == origin:
            return "They are here already."
        if at in out_of_bounds(self.data, self.sub):
            if at in self.data.bases.values():
                return (
                    "That base belongs to another command, so these units may not enter it (2.0)."
                )
            if at in self.data.prizes:
                return "Persians never enter a fortress or port (22.2)."
            return f"Persians stay within {self.data.subs[self.sub].range} hexes of Meshed (22.2)."
        if at in forces.held_by(self.enemy):
            return "Enemy units are there. Move next to them, and then attack (13.0)."
        if not forces.room_for(self.sub, at):
            return "Units of another command are there, and only Russians may share a hex (14.1)."
        if (cost := int(paths.points_to(self.data, at)[origin])) > points:
            return f"Getting there takes {cost} movement points, and they have {points} (13.0)."
        closed, prizes = forces.closed_to(self.sub), forces.prizes(self.enemy)
        if at in paths.reach(self.data, origin, points, closed, frozenset(), prizes, 0):
            return "They would have to stop on the way, in a hex next to an enemy (15.0)."
        return "The direct way is blocked, and the way round is too long (13.0)."

    def _stops(self, at: str) -> bool:
        return at in self.forces.zones(self.enemy) or at in self.forces.prizes(self.enemy)

    def _cannot_build(self) -> str:
        forces, built = self.forces, self.forces.built
        if built == len(self.data.route):
            return "The line is finished."
        head, to = self.data.route[max(0, built - 1)], self.data.route[built]
        if ENGINEER not in forces.units.get(head, ()):
            return f"The engineer must be in {self.data.names[head]}."
        if not self.turn.position.tracks[OP[RUSSIA]]:
            return "It costs 1 Outfitting point, and you have none."
        if built and self.engineer_points < 1:
            return "The engineer can go no further in this activation."
        if not forces.room_for(CAUCASUS, to):
            return f"Other units stand in {self.data.names[to]}."
        if built and {head, to} <= forces.zones(self.enemy):
            return "The engineer may not step between two hexes that are both next to an enemy."
        return ""

    async def _build(self) -> None:
        turn, built = self.turn, self.forces.built
        turn.add(OP[RUSSIA], -1)
        turn.add(RAILHEAD, 1)
        to = self.data.route[built]
        turn.say(
            f"The railroad reached {self.data.names[to]}.", to, rule="26.2" if built else "26.1"
        )
        if built:
            head = self.data.route[built - 1]
            self.ready[head] = without(self.ready.get(head, ()), [ENGINEER])
            self.engineer_points = 0 if self._stops(to) else self.engineer_points - 1
            turn.march(head, to, await turn.escorted(head, [ENGINEER]), "Moved")
