"""What Gandhi adds to the words of a COIN turn: arrests, Crisis, Muslim States, non-players."""

from typing import ClassVar, Final

from sandtable.coin.components import AVAILABLE, MARKERS
from sandtable.coin.game import NON_PLAYERS
from sandtable.coin.turn import ActionRun, Turn
from sandtable.core.board import Space
from sandtable.core.log import Line
from sandtable.games.gandhi.components import (
    ACTIVIST,
    GANDHI,
    JAIL,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    TROOP,
    UNITY,
)
from sandtable.games.gandhi.house_rules import ACTIVATION
from sandtable.games.gandhi.state import CITY, PROVINCE, gandhis_place, in_crisis

CRISIS_BEGAN: Final = "crisis began"
GANDHI_ARRESTED: Final = "Gandhi arrested"

_MARCH_ACTIVATION = 3
_WITH_RESOURCES = frozenset((RAJ, REVOLUTIONARIES))


class GandhiTurn(Turn):
    sending_verbs: ClassVar = {JAIL: "Arrest"}

    def may_recall(self, kind: str) -> bool:
        own_action = self.run.source.startswith(("op:", "sa:", "event:"))
        return own_action and self.faction != RAJ and not self.is_non_player()

    def keeps_resources(self, faction: str = "") -> bool:
        faction = faction or self.faction
        return faction in _WITH_RESOURCES and faction not in self.position.flags[NON_PLAYERS]

    def control_line(self, space: Space, old: str | None, new: str | None) -> Line:
        verb = "gains" if new else "loses"
        return self.detail(f"The Raj {verb} Control of {space.name}.", space, "1.7")

    def set_track(self, name: str, value: int) -> None:
        before = in_crisis(self.position)
        super().set_track(name, value)
        if in_crisis(self.position) and not before:
            self.notes.add(CRISIS_BEGAN)
            self.say("Crisis begins: Unity and Restraint are both 1.", rule="6.8")
        elif before and not in_crisis(self.position):
            self.say("The Crisis is over.", rule="6.8")

    async def after_paid_space(self, cost: int) -> None:
        """A non-player keeps no Resources, and rolls to see whether it may spend more."""
        if self.keeps_resources():
            return
        # Where the Revolutionaries have no Activation Number, it is what the space would cost.
        ours = self.game.house[ACTIVATION]
        numbers = {"op:rally": ours, "op:march": _MARCH_ACTIVATION, "op:attack": ours}
        number = numbers.get(self.run.source, cost)
        needed = f"Roll a die to see whether the bot goes on. It needs more than {number}."
        face = await self.table.roll(needed)
        if face > number:
            outcome = "Goes on to another space"
        elif self.faction == RAJ:
            self.run.spent_out, outcome = True, "Uses only Troops in further spaces"
        else:
            self.run.spent_out, outcome = True, "Stops its Operation here"
            self.run.most = len(self.run.selected)
        if self.table.is_read:
            told = f"{outcome}: it needed more than {number}, and rolled {face}."
            self.table.log(Line(told, "reason", self.faction, rule="8.1"))


def unity(turn: Turn) -> int:
    return turn.position.tracks[UNITY]


def restraint(turn: Turn) -> int:
    return turn.position.tracks[RESTRAINT]


def captured_to(kind: str, earlier: int = 0) -> str:
    """Where a piece goes when it is taken by force: the nonviolent to Jail."""
    return JAIL if kind in ACTIVIST or kind in GANDHI else AVAILABLE


def move_gandhi(turn: Turn, to: str) -> None:
    if (place := gandhis_place(turn.position)) != to:
        turn.move(place, to, "gandhi")


def can_become_state(turn: Turn, space: Space) -> bool:
    return turn.position.counts[MARKERS]["muslim_state"] > 0 and turn.meets(space, PROVINCE)


async def make_muslim_state(turn: Turn, space: Space) -> None:
    """Place a Muslim State, once its Troops have left for Cities (1.3.5)."""
    if not can_become_state(turn, space):
        return
    # In an Event the executing faction makes every choice, even for the Raj's pieces.
    is_event = turn.run.source.startswith("event:")
    mover = (
        turn if is_event else turn.for_faction(RAJ, ActionRun("evacuate", "Muslim State", "1.3.5"))
    )
    while left := turn.count(space, TROOP):
        prompt = (
            f"{space.name} becomes a Muslim State, so its Troops must leave. "
            f"Choose a City for one ({left} left)."
        )
        city = await mover.space(prompt, CITY, "evacuate", pieces=TROOP, place=space)
        assert city is not None
        turn.move(space.id, city.id, "troop")
    turn.put(space, "muslim_state")
