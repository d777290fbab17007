"""A Soviet turn (section 6): up to two Tactics cards, for the Regiments of one sector."""

from collections import Counter
from functools import lru_cache

from sandtable.core.board import Space
from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.games.budapest import combat, state
from sandtable.games.budapest.components import (
    DISABLED,
    GARRISON,
    GARRISONS,
    HAND,
    LOST,
    MARKERS,
    PLAYED,
    PRESTIGE,
    READINESS,
    REGIMENT,
    RESOLVED,
    SOVIET,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.division import Division, RegimentTask
from sandtable.games.budapest.turn import BudapestTurn, card_option, first_lack, offer
from sandtable.games.budapest.wording import name_of

MOST_CARDS = 2
ORDERS = {
    "move": ("6.2", "Move a Regiment up to 2 districts within its sector."),
    "recon": ("6.3", "Reveal a hidden insurgent. The turn's first Recon raises Readiness by 1."),
    "probe": ("7.2", "Attack the revealed insurgents. A card is drawn for the number of hits."),
    "assault": (
        "7.3",
        "Attack insurgents, even hidden ones. A card is drawn for the number of hits. "
        "The Regiment can then do nothing more this turn.",
    ),
    "clear": ("6.5", "Remove a Barricade or Rubble."),
    "garrison": ("6.6", "Place a Garrison at the objective."),
    "rally": ("6.7", "Make a Disabled unit Active."),
    "arrest": ("6.8", "Remove a civilian. Readiness falls by 1."),
}
_RESOLVE = Option(
    "resolve",
    "Resolve the Headline",
    note="Spend any card to gain 1 Prestige and avoid the penalty.",
    rule="6.9",
)


@lru_cache(maxsize=2048)
def _task_option(data: BudapestData, task: RegimentTask) -> Option:
    rule, note = ORDERS[task.order]
    if task.order == "move":
        return offer(data, task.space.id, REGIMENT)._replace(note=note, rule=rule)
    label = " ".join(filter(None, (task.order.title(), task.kind.title(), "in", task.space.name)))
    return Option(task.id, label, target=task.space.id, note=note, rule=rule)


async def resolve_headline(turn: BudapestTurn) -> None:
    solver = turn.doing("resolve", "Resolve Headline", "6.9", SOVIET)
    card = await solver.card("Choose the card to spend on the Headline.", solver.hand, "spend")
    solver.announce()
    solver.move(HAND[SOVIET], PLAYED, card)
    solver.say(f"Spends {name_of(turn.data, card)} on the Headline.")
    turn.table.set_flag(RESOLVED, "yes")
    solver.adjust(PRESTIGE, 1, "for resolving it")


async def offer_resolution(turn: BudapestTurn) -> None:
    """The Soviet's chance to resolve the Headline outside its own turn."""
    if state.can_resolve(turn.data, turn.position):
        soviet = turn.doing("resolve", "Headline", "6.9", SOVIET)
        prompt = "You have done what the Headline asks. You may resolve it now."
        if (
            await soviet.ask("confirm", prompt, (_RESOLVE, Option(DONE, "Not now")), "resolve")
        ).id == _RESOLVE.id:
            await resolve_headline(soviet)


class SovietTurn:
    def __init__(self, turn: BudapestTurn) -> None:
        self.turn, self.data = turn, turn.data
        self.division: Division | None = None
        self.cards = 0
        self.unused: Counter[str] = Counter()
        """The options of the cards played that are still to be used."""
        self.taken: dict[str, None] = {}
        """The types of action taken so far."""
        self.interrupted = False
        """Whether the log's last heading is the Headline's, which no order belongs under."""

    async def play(self) -> bool:
        """False if the turn was a pass."""
        turn = self.turn
        while (option := await self._choose()).id not in (DONE, "pass"):
            if option.id == _RESOLVE.id:
                await resolve_headline(turn)
                self.interrupted = True
                await self._extra_action()
            elif option.origin == HAND[SOVIET]:
                await self._play_card(option.piece)
            else:
                task = self._tasks(+self.unused)[option.id]
                self.unused[task.order] -= 1
                await self._carry_out(task)
        return self.cards > 0

    def _tasks(self, orders: Counter[str] | dict[str, None]) -> dict[str, RegimentTask]:
        division = self.division
        return (
            {task.id: task for order in orders for task in division.tasks(order)}
            if division
            else {}
        )

    async def _choose(self) -> Option:
        turn, division, unused = self.turn, self.division, +self.unused
        tasks = self._tasks(unused)
        options = [_task_option(self.data, task) for task in tasks.values()]
        if self.cards < MOST_CARDS:
            options += [card_option(self.data, card, HAND[SOVIET]) for card in turn.hand]
        options += [_RESOLVE] * state.can_resolve(self.data, turn.position)
        if division is None:
            options.append(
                Option("pass", "Pass", note="You take no more turns this round.", rule="4.5")
            )
            return await turn.ask(
                "turn", "Play a Tactics card, or pass for the round.", options, "turn"
            )
        idle = [
            order for order in unused if not any(task.order == order for task in tasks.values())
        ]
        second = " or play a second card" * (self.cards < MOST_CARDS and bool(turn.hand))
        prompt = f"Give an order in {self.data.sectors[division.sector].name}{second}."
        if not tasks:
            prompt = f"You have no order that you can give. End your turn{second}."
        return await turn.ask(
            "choice",
            prompt,
            [*options, Option(DONE, "End turn")],
            "order" if options else END_TURN,
            place=division.sector,
            terms="Orders left: "
            + (", ".join(each.title() for each in unused.elements()) or "none"),
            barred=lambda: [
                Option(order, order.title(), note=division.why_no(order)) for order in idle
            ],
        )

    async def _play_card(self, card: str) -> None:
        turn = self.turn
        if self.division is None:
            options = [
                Option(each.id, each.name, note=each.division)
                for each in self.data.sectors.values()
            ]
            prompt = "Choose the sector whose units act this turn."
            self.division = Division(
                self.data,
                turn.position,
                (await turn.ask("choice", prompt, options, "sector", pieces=(card,))).id,
            )
        sector = self.data.sectors[self.division.sector].name
        turn.announce(f"{name_of(self.data, card)} in {sector}")
        turn.move(HAND[SOVIET], PLAYED, card)
        self.cards += 1
        self.interrupted = False
        self.unused.update(self.data.tactics[card].options)

    async def _extra_action(self) -> None:
        if self.division and (tasks := self._tasks(self.taken)):
            options = [
                *(_task_option(self.data, each) for each in tasks.values()),
                Option(DONE, "No extra order"),
            ]
            prompt = "For resolving the Headline, you may repeat an order from this turn."
            option = await self.turn.ask(
                "choice", prompt, options, "extra", place=self.division.sector
            )
            if option.id != DONE:
                await self._carry_out(tasks[option.id])

    async def _carry_out(self, task: RegimentTask) -> None:
        order, space, kind = task
        turn, division = self.turn.doing(order, order.title(), ORDERS[order][0]), self.division
        assert division is not None
        if self.interrupted:
            self.turn.announce(f"More orders in {self.data.sectors[division.sector].name}")
            self.interrupted = False
        if order == "move":
            await _move(turn, division, space)
        elif order == "recon":
            await combat.reveal_at_random(turn, space)
            if order not in self.taken:
                turn.adjust(READINESS, 1, "for the Recon")
        elif order in ("probe", "assault"):
            regiment = division.actor(space, order)
            assert regiment is not None
            turn.say(f"A Regiment {order.title()}s in {space.name}.", space)
            regiment.assaulted = order == "assault"
            regiment.active = not await combat.attack(turn, space, assault=order == "assault")
        elif order == "clear":
            turn.move(space.id, MARKERS, kind)
            turn.say(f"Clears the {kind.title()} in {space.name}.", space)
        elif order == "garrison":
            turn.move(GARRISONS, space.id, GARRISON)
            turn.say(f"Places a Garrison in {space.name}.", space)
        elif order == "rally":
            _rally(turn, division, space, kind)
        else:
            civilian = await turn.draw(
                f"Pick a civilian in {space.name} at random.", space.id, self.data.civilians
            )
            turn.move(space.id, LOST, civilian)
            turn.say(f"Arrests a {name_of(self.data, civilian).lower()} in {space.name}.", space)
            turn.adjust(READINESS, -1, "for the Arrest")
        self.taken[order] = None


async def _move(turn: BudapestTurn, division: Division, origin: Space) -> None:
    regiment, reach = division.actor(origin, "move"), division.reach(origin)
    assert regiment is not None
    steps, in_range = turn.data.values.regiment_steps, division.reach(origin, unhindered=True)

    def bar(space: Space) -> str:
        return first_lack(
            (division.sector in space.traits, "a Regiment never leaves its sector"),
            (space is not origin, "the Regiment is there already"),
            (space in in_range, f"it is more than {steps} districts away"),
            (space in reach, "a Barricade, Rubble or a revealed insurgent is in the way"),
        )

    to = await turn.space(
        "Choose where the Regiment goes.", bar, "destination", place=origin.id, pieces=(REGIMENT,)
    )
    turn.move(origin.id, to.id, REGIMENT)
    regiment.space, regiment.stopped = to, division.pins(to)
    pinned = ", where it must stop" * regiment.stopped
    turn.say(f"A Regiment moves from {origin.name} to {to.name}{pinned}.", origin, to)


def _rally(turn: BudapestTurn, division: Division, space: Space, unit: str) -> None:
    turn.move(space.id, space.id, DISABLED[unit], unit)
    turn.say(f"Rallies a {unit.title()} in {space.name}.", space)
    if unit == REGIMENT:
        down = (each for each in division.regiments if each.space is space and not each.active)
        min(down, key=lambda each: (each.assaulted, each.stopped)).active = True
