"""Battle (3.6), from lining up to Winning the Day."""

from collections import Counter
from collections.abc import Callable

from sandtable.coin.activity import Activity, OperationAndSpecial
from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, LEVELS
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import Where, adjacent_to, among, has
from sandtable.core.board import Space
from sandtable.core.decision import Figures, Option
from sandtable.core.position import Position
from sandtable.core.wording import capital, counted, signed
from sandtable.games.liberty.actions.armies import (
    AUXILIARY,
    Army,
    Battle,
    BattlePlan,
    line_up,
    total,
)
from sandtable.games.liberty.actions.rally import RALLY
from sandtable.games.liberty.components import (
    ACTIVE_WAR_PARTY,
    ALLY_OF,
    BRITISH,
    CASUALTIES,
    FRENCH,
    HIDDEN_MILITIA,
    HIDDEN_WAR_PARTY,
    INDIANS,
    PATRIOTS,
    PIECES_OF,
    REGULAR,
    TORY,
    WAR_PARTY,
    enemies_of,
)
from sandtable.games.liberty.state import blockaded
from sandtable.games.liberty.turn import (
    activate,
    can_afford,
    charge,
    leads,
    on_behalf,
    priced,
    rearrange_blockades,
)

COMMON_CAUSE = "common cause"
"""The note that lets the British use War Parties as Tories."""
BONUSES = ("force_bonus", "defender_loss_bonus", "attacker_loss_bonus")
"""The keys in a run's tally by which an Event weights a Battle."""


def allys_price(turn: Turn) -> int:
    """What the other Rebellion faction pays for each space that its pieces join."""
    return int(not turn.run.free and not (turn.faction == PATRIOTS and leads(turn, "rochambeau")))


def _sheet(battle: Battle, rolls: tuple[list[int], list[int]] | None = None) -> Figures:
    attackers, defenders = battle.attackers, battle.defenders
    on_defenders, on_attackers = dict(battle.on_defenders), dict(battle.on_attackers)
    rows: list[tuple[str, ...]] = [
        ("Force Level", str(attackers.force), str(defenders.force)),
        ("Three-sided dice", str(attackers.dice), str(defenders.dice)),
    ]
    for name in on_defenders | on_attackers:
        cells = (f"{side[name]:+}" if name in side else "" for side in (on_defenders, on_attackers))
        rows.append((name, *cells))
    columns = (f"{attackers.name} attack", f"{defenders.name} defend")
    if rolls is None:
        odds = battle.odds()
        rows.append(
            (
                "Likely pieces lost",
                f"{odds.attackers_lose:.1f}",
                f"{odds.defenders_lose:.1f}",
            )
        )
        rows.append(
            ("Chance to Win the Day", f"{odds.attackers_win:.0%}", f"{odds.defenders_win:.0%}")
        )
        note = (
            "Each side adds its modifiers to its dice. "
            "The total is the losses that the enemy takes."
        )
    else:
        lost = battle.losses(sum(rolls[0]), sum(rolls[1]))
        inflicted = (
            sum(rolls[0]) + total(battle.on_defenders),
            sum(rolls[1]) + total(battle.on_attackers),
        )
        rows.append(("Rolled", *(" + ".join(map(str, dice)) or "0" for dice in rolls)))
        rows.append(("Loss Level inflicted", *(str(max(0, level)) for level in inflicted)))
        rows.append(("Pieces lost", str(len(lost[0])), str(len(lost[1]))))
        won = battle.won_by(*lost)
        note = f"The {won[0].name} Won the Day." if won else "Neither side Won the Day."
    return Figures(
        f"Battle in {battle.space.name}",
        columns,
        tuple(rows),
        note,
        (0, len(rows) - 1),
        battle.space.id,
    )


def _show(turn: Turn, space: Space, plan: BattlePlan) -> None:
    """The sheet is worked out only if it is looked at, from the pieces that are there now."""
    now = Position({space.id: turn.position.counts[space.id].copy()})
    turn.sheets.append(lambda: _sheet(line_up(now, space, plan)))


def _preparations(turn: Turn, space: Space, plan: BattlePlan) -> list[Option]:
    """What the attacker could still add."""
    options, ally = [], ALLY_OF[turn.faction]
    if turn.faction == BRITISH:
        hidden = HIDDEN_WAR_PARTY
        places = turn.count(space, REGULAR) - turn.count(space, TORY) - plan.auxiliaries
        if (
            COMMON_CAUSE in turn.notes
            and places > 0
            and turn.count(space, WAR_PARTY) > plan.auxiliaries
        ):
            options.append(
                Option("auxiliary", "Use a War Party as a Tory", piece="war_party_active")
            )
    else:
        hidden, price = HIDDEN_MILITIA, allys_price(turn)
        if (
            not plan.with_ally
            and turn.count(space, PIECES_OF[ally])
            and can_afford(turn, ally, price)
        ):
            label = f"Bring in the {ally.title()}" + " (they pay 1)" * price
            options.append(Option("ally", label, piece=PIECES_OF[ally][0]))
    if turn.count(space, hidden) and (turn.faction != FRENCH or plan.with_ally):
        options.append(Option("activate", f"Activate {hidden.some(1)}", piece=hidden[0]))
    return options


async def _prepare_attack(turn: Turn, space: Space) -> BattlePlan:
    plan = BattlePlan(turn.faction, False, 0, *(turn.run.tally[key] for key in BONUSES))
    while True:
        _show(turn, space, plan)
        options = [*_preparations(turn, space, plan), Option("fight", "Give Battle")]
        prompt = f"Prepare your attack {turn.game.at(space)}, and then give Battle."
        option = await turn.ask("choice", prompt, options, "attack", place=space, always=True)
        if option.id == "fight":
            return plan
        if option.id == "ally":
            charge(turn, ALLY_OF[turn.faction], allys_price(turn))
            plan = plan._replace(with_ally=True)
        elif option.id == "activate":
            activate(
                turn, space, HIDDEN_WAR_PARTY if turn.faction == BRITISH else HIDDEN_MILITIA, 1
            )
        else:
            if turn.count(space, ACTIVE_WAR_PARTY) == plan.auxiliaries:
                activate(turn, space, HIDDEN_WAR_PARTY, 1)
            turn.say(
                f"A War Party fights as a Tory in {space.name}, by Common Cause.", space, "4.2.1"
            )
            plan = plan._replace(auxiliaries=plan.auxiliaries + 1)


async def _prepare_defence(turn: Turn, space: Space, plan: BattlePlan) -> None:
    """The British or Patriots choose for their side, unless their ally stands alone (3.6.1)."""
    royalists = plan.attacker != BRITISH
    hidden = HIDDEN_WAR_PARTY if royalists else HIDDEN_MILITIA
    faction = (
        (BRITISH if turn.count(space, PIECES_OF[BRITISH]) else INDIANS) if royalists else PATRIOTS
    )
    defender = turn.for_faction(faction, ActionRun("op:battle", "Defence", "3.6.3"))
    yes = Option("defend", f"Activate {hidden.some(1)}", piece=hidden[0])
    while turn.count(space, hidden):
        prompt = (
            f"You are attacked {turn.game.at(space)}. "
            "Units that you Activate add to your Force Level, but can be lost."
        )
        if not await defender.confirm(prompt, yes, "Activate no more", space):
            return
        activate(turn, space, hidden, 1)
        _show(turn, space, plan)


async def _roll(
    turn: Turn, space: Space, army: Army, modifiers: list[tuple[str, int]]
) -> list[int]:
    dice = []
    for number in range(1, army.dice + 1):
        prompt = f"Roll one three-sided die for the {army.name}."
        if army.dice > 1:
            prompt = (
                f"Roll {army.dice} three-sided dice for the {army.name}. "
                f"What does die {number} show?"
            )
        dice.append(await turn.table.roll(prompt, 3, turn.sheets[-1]))
    level = max(0, sum(dice) + total(modifiers))
    losses = f"{level} loss{'es' * (level != 1)}" if level else "no losses"
    rolled = f"rolled {' + '.join(map(str, dice))}" if dice else "rolled no dice"
    changes = ", ".join(f"{signed(value)} ({name})" for name, value in modifiers)
    turn.say(
        f"The {army.name} inflicted {losses} {turn.game.at(space)}: "
        f"with a Force Level of {army.force} they {rolled}."
        + f" Their modifiers were {changes}."
        * bool(changes),
        space,
        "3.6.4",
    )
    return dice


async def battle_in(turn: Turn, space: Space) -> None:
    plan = await _prepare_attack(turn, space)
    await _prepare_defence(turn, space, plan)
    battle = line_up(turn.position, space, plan)
    turn.say(
        f"{capital(turn.game.names[turn.faction])} attack {turn.game.at(space)}.", space, "3.6"
    )
    rolls = (
        await _roll(turn, space, battle.attackers, battle.on_defenders),
        await _roll(turn, space, battle.defenders, battle.on_attackers),
    )
    turn.sheets.append(lambda: _sheet(battle, rolls))
    lost = battle.losses(sum(rolls[0]), sum(rolls[1]))
    for kind, n in Counter(lost[0] + lost[1]).items():
        turn.take(space, ("war_party_active" if kind == AUXILIARY else kind,), n, CASUALTIES)
    await turn.settle()
    if won := battle.won_by(*lost):
        await _win_the_day(turn, space, *won)


async def _win_the_day(turn: Turn, space: Space, winner: Army, shifts: int) -> None:
    faction, toward = (
        (BRITISH, ACTIVE_SUPPORT) if winner.royalist else (PATRIOTS, ACTIVE_OPPOSITION)
    )
    victor = turn.for_faction(faction, ActionRun("win_the_day", "Win the Day", "3.6.8"))
    doubled = " (doubled by Washington)" * ("washington" in winner.leaders)
    victor.say(
        f"The {winner.name} Won the Day {turn.game.at(space)}, "
        f"which is worth {counted(shifts, 'shift')} toward {LEVELS[toward]}{doubled}.",
        space,
        "3.6.8",
    )
    before = turn.level(space)
    victor.shift(space, toward, shifts)
    room = Where(
        f"not be at {LEVELS[toward]} already", lambda _, other: turn.can_shift(other, toward)
    )
    for left in range(shifts - abs(turn.level(space) - before), 0, -1):
        prompt = (
            f"Your victory lets you shift an adjacent space toward {LEVELS[toward]} "
            f"({counted(left, 'shift')} left)."
        )
        other = await victor.space(
            prompt, adjacent_to(space) & room, "shift", done="No more", toward=toward
        )
        if other is None:
            break
        victor.shift(other, toward)
    if winner.royalist:
        return
    rally = OperationAndSpecial(victor, (), free=True)
    where = among({each.id for each in rally.spaces(RALLY)}, "be one where the Patriots can Rally")
    if site := await victor.space(
        "Your victory lets you Rally in one space, at no cost.", where, "rally", done="No Rally"
    ):
        await rally.carry_out(RALLY, site)
    if blockaded(turn.position, space):
        await rearrange_blockades(on_behalf(victor, FRENCH), space)


def command(
    faction: str, rule: str, summary: str, refused: Callable[[Turn], str] = lambda turn: ""
) -> Activity:
    where = has(PIECES_OF[faction]) & has(enemies_of(faction))
    return Activity(
        "op:battle",
        "Battle",
        rule,
        summary,
        "Choose a space for Battle. You see the odds before you commit.",
        where=lambda turn: where,
        each=battle_in,
        cost=lambda turn, space: 1,
        terms=priced("Each space costs 1 Resource."),
        refused=refused,
    )
