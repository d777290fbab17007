"""The Combat sub-phase (16.0), and the open war that it can start (29.0)."""

from functools import partial

from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.games.turkestan import victory
from sandtable.games.turkestan.components import (
    ABJECT_LESSON,
    AGENT,
    AMBUSH,
    APOCALYPSE,
    BRITISH,
    FOUGHT,
    INDEX,
    OPEN_WAR,
    OTHER,
    RUSSIAN,
    TRACKS,
    WAR,
    name_of,
)
from sandtable.games.turkestan.data import BASES, COLUMNS, FORTRESSES, NAME, PLACES, RESULTS
from sandtable.games.turkestan.odds import MEANING, Attacker, fresh, next_to, odds, sheet
from sandtable.games.turkestan.retreat import pursue, retreat
from sandtable.games.turkestan.turn import HEX_OPTION, Turn, counter_option

ATTACK, CALL_OFF = "attack", "call_off"


async def fight(turn: Turn, sub: str) -> None:
    forces, attacked = turn.forces, set[str]()

    def why_not(at: str) -> str:
        if at not in enemies:
            return "No enemy unit is there."
        if not (attackers := next_to(ready, at)):
            return "No active field unit that has yet to attack is next to it (16.0)."
        if at in BASES.values():
            return "Nobody may attack a base (2.0)."
        if at in attacked:
            return "It has been attacked in this activation (16.0)."
        if (best := odds(forces, attackers, at)).ratio < 0:
            return f"{best.attack} against {best.defence} is less than {COLUMNS[0]} (16.0)."
        return ""

    while True:
        ready, enemies = fresh(forces, sub), forces.held_by(OTHER[turn.faction])
        options = [HEX_OPTION[at] for at in sorted(enemies) if not why_not(at)]
        chosen = await turn.ask(
            "space" if options else "confirm",
            "Choose a hex to attack. You will see the odds first."
            if options
            else f"There is nothing{' more' * bool(attacked)} to attack.",
            [*options, Option(DONE, "End activation")],
            "target" if options else END_TURN,
            why_not=why_not,
        )
        if not (target := chosen.space):
            break
        attackers = next_to(ready, target)
        if (played := await _declare(turn, attackers, target)) is not None:
            attacked.add(target)
            spent = [f"{at}:{kind}" for at, kind in await _resolve(turn, attackers, target, played)]
            turn.table.set_flag(FOUGHT, " ".join([*turn.position.flags[FOUGHT].split(), *spent]))
    turn.table.set_flag(FOUGHT, "")


async def _declare(turn: Turn, attackers: list[Attacker], target: str) -> list[str] | None:
    """Strike out attackers who hold back. Returns the markers played, or None if called off."""
    forces = turn.forces
    markers = [m for m in (ABJECT_LESSON, AGENT) if turn.holds(m)]
    markers = [m for m in markers if m != AGENT or target in FORTRESSES]
    while True:
        cases = {"Attack": odds(forces, attackers, target)}
        options = [Option(ATTACK, f"Attack at {COLUMNS[cases['Attack'].column]}")]
        for marker in markers:
            case = cases[name_of(marker)] = odds(forces, attackers, target, [marker])
            options.append(Option(marker, f"With {name_of(marker)}, at {COLUMNS[case.column]}"))
        plain = len(options)
        for unit in dict.fromkeys(attackers):
            rest = list(attackers)
            rest.remove(unit)
            if rest and odds(forces, rest, target).ratio >= 0:
                options.append(counter_option(*unit))
        more = " Click a counter to hold it back." * (len(options) > plain)
        chosen = await turn.ask(
            "choice",
            f"Attack {NAME[target]} with {len(attackers)} unit{'s' * (len(attackers) > 1)}?{more}",
            [*options, Option(CALL_OFF, "Call it off")],
            "declare",
            place=target,
            sheet=partial(sheet, target, cases),
        )
        if not chosen.piece:
            return None if chosen.id == CALL_OFF else [m for m in markers if m == chosen.id]
        attackers.remove((chosen.origin, chosen.piece))


def _open_war(turn: Turn, subs: set[str]) -> None:
    tracks = turn.position.tracks
    if tracks[WAR] and not tracks[OPEN_WAR] and BRITISH in subs and subs.intersection(RUSSIAN):
        turn.table.set_track(OPEN_WAR, 1)
        if tracks[INDEX] == TRACKS[INDEX].high:
            turn.table.set_track(APOCALYPSE, 1)
            turn.say("Open war between the empires ends the game.", rule="29.3")
            turn.table.end((victory.winner(turn.position),))
        turn.shift_index(1, "Open war between the empires", "29.1")


async def _resolve(
    turn: Turn, attackers: list[Attacker], target: str, played: list[str]
) -> list[Attacker]:
    """Fight one combat. Returns the surviving attackers, where they end."""
    forces = turn.forces
    defender = turn.doing("defend", "Defence", "16.0", OTHER[turn.faction])
    turn.say(f"{NAME[target].replace('hex', 'Hex')} is attacked.", target)
    _open_war(turn, {forces.sub_at(target), forces.sub_at(attackers[0][0])})
    for marker in played:
        turn.play(marker)
    final = odds(forces, attackers, target, played)
    if defender.hand_size:  # asked whatever they hold, or the question would give it away
        cases = {"Stand": final}
        options = [Option("stand", f"Stand at {COLUMNS[final.column]}")]
        if defender.holds(AMBUSH):
            case = cases["Ambush"] = odds(forces, attackers, target, [*played, AMBUSH])
            options.append(Option(AMBUSH, f"Ambush, for {COLUMNS[case.column]}"))
        prompt, figures = f"You are attacked in {NAME[target]}.", partial(sheet, target, cases)
        chosen = await defender.ask(
            "choice", prompt, options, "defend", place=target, sheet=figures
        )
        if chosen.id == AMBUSH:
            defender.play(AMBUSH)
            final = cases["Ambush"]
    column = COLUMNS[final.column]
    die = await turn.table.roll(f"Roll for the attack on {NAME[target]}, at {column}.")
    result = RESULTS[die - 1][final.column]
    shifts = "".join(f", {name} {n:+}" for name, n in final.shifts.items())
    turn.say(
        f"{final.attack} against {final.defence}{shifts}: {column}. "
        f"The die is {die}. {MEANING[result]}.",
        target,
    )

    if result in ("AL", "EX"):
        attackers.remove(await turn.lose_one(attackers, MEANING[result]))
    if result in ("DL", "EX"):
        await defender.lose_one([(target, kind) for kind in forces.units[target]], MEANING[result])
    if result == "DE":
        defender.lose(target, forces.units[target])
    if result in ("DL", "DR"):
        await retreat(defender, target, forces.units.get(target, ()))
    if result in ("AL", "AR"):
        survivors = [unit for unit in attackers if unit[0] in PLACES]
        for at in dict.fromkeys(at for at, _ in attackers if at not in PLACES):
            survivors += await retreat(turn, at, [kind for where, kind in attackers if where == at])
        return survivors
    if attackers and target not in forces.units:
        return await pursue(turn, attackers, target, played)
    return attackers
