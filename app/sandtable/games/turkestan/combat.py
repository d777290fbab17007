"""The Combat sub-phase (16.0), and the open war that it can start (29.0)."""

from functools import partial

from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.core.wording import counted, listed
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
    WAR,
)
from sandtable.games.turkestan.odds import (
    Attacker,
    AttackOdds,
    chance_to_win,
    fresh,
    next_to,
    odds,
    roll_in_words,
    sheet,
)
from sandtable.games.turkestan.retreat import pursue, retreat
from sandtable.games.turkestan.turn import TurkestanTurn, counter_option

ATTACK, CALL_OFF = "attack", "call_off"


async def fight(turn: TurkestanTurn, sub: str) -> None:
    data = turn.data
    forces, attacked = turn.forces, set[str]()

    def why_not(at: str) -> str:
        if at not in enemies:
            return "No enemy unit is there."
        if not (attackers := next_to(data, ready, at)):
            if not own.keys().isdisjoint(data.around[at]):
                return "Your units beside it have already attacked (16.0)."
            return f"No {data.subs[sub].name} unit that can attack is next to it (16.0)."
        if at in data.bases.values():
            return "Nobody may attack a base (2.0)."
        if at in attacked:
            return "You have already attacked it in this activation (16.0)."
        if (best := odds(forces, attackers, at)).ratio < 0:
            return (
                f"You are too weak: {best.attack} against {best.defence} is worse than "
                f"{data.columns[0]} (16.0)."
            )
        return ""

    while True:
        ready, enemies = fresh(forces, sub), forces.held_by(OTHER[turn.faction])
        own = forces.stacks(sub)
        options = [data.hex_options[at] for at in sorted(enemies) if not why_not(at)]
        chosen = await turn.ask(
            "space" if options else "confirm",
            "Choose an enemy to attack. You will see the odds first."
            if options
            else f"There is nothing{' more' * bool(attacked)} to attack.",
            [*options, Option(DONE, "Finish this command")],
            "target" if options else END_TURN,
            why_not=why_not,
        )
        if not (target := chosen.space):
            break
        attackers = next_to(data, ready, target)
        if (played := await _declare(turn, attackers, target)) is not None:
            attacked.add(target)
            spent = [f"{at}:{kind}" for at, kind in await _resolve(turn, attackers, target, played)]
            turn.table.set_flag(FOUGHT, " ".join([*turn.position.flags[FOUGHT].split(), *spent]))
    turn.table.set_flag(FOUGHT, "")


async def _declare(turn: TurkestanTurn, attackers: list[Attacker], target: str) -> list[str] | None:
    """Strike out attackers who hold back. Returns the markers played, or None if called off."""
    data = turn.data
    forces = turn.forces
    markers = [m for m in (ABJECT_LESSON, AGENT) if turn.holds(m)]
    markers = [m for m in markers if m != AGENT or target in data.fortresses]
    while True:
        unaided = odds(forces, attackers, target)
        cases = {"Attack": unaided}
        options = [Option(ATTACK, f"Attack at {data.columns[unaided.column]}")]
        for marker in markers:
            case = cases[data.name_of(marker)] = odds(forces, attackers, target, [marker])
            options.append(
                Option(
                    marker, f"Play {data.name_of(marker)} and attack at {data.columns[case.column]}"
                )
            )
        plain = len(options)
        for unit in dict.fromkeys(attackers):
            rest = list(attackers)
            rest.remove(unit)
            if rest and odds(forces, rest, target).ratio >= 0:
                options.append(counter_option(data, *unit))
        more = " Click a counter to hold it back." * (len(options) > plain)
        chosen = await turn.ask(
            "choice",
            f"Attack with {counted(len(attackers), 'unit')}? You have a "
            f"{chance_to_win(data, unaided.column)} chance to drive them out.{more}",
            [*options, Option(CALL_OFF, "Call it off")],
            "declare",
            place=target,
            sheet=partial(sheet, data, target, cases),
        )
        if not chosen.piece:
            return None if chosen.id == CALL_OFF else [m for m in markers if m == chosen.id]
        attackers.remove((chosen.origin, chosen.piece))


def _open_war(turn: TurkestanTurn, subs: set[str]) -> None:
    data = turn.data
    tracks = turn.position.tracks
    if tracks[WAR] and not tracks[OPEN_WAR] and BRITISH in subs and subs.intersection(data.russian):
        turn.table.set_track(OPEN_WAR, 1)
        if tracks[INDEX] == data.tracks[INDEX].high:
            turn.table.set_track(APOCALYPSE, 1)
            turn.say("Open war between the empires ends the game.", rule="29.3")
            turn.table.end((victory.winner(data, turn.position),))
        turn.shift_index(1, "Russians and British have fought", "29.1")


def _strengths_in_words(final: AttackOdds) -> str:
    text = f"The strengths were {final.attack} against {final.defence}."
    for sign, way in ((1, "better"), (-1, "worse")):
        if names := [name for name, n in final.shifts.items() if n == sign]:
            text += f" {listed(names)} made the attack {counted(len(names), 'column')} {way}."
    return text


async def _resolve(
    turn: TurkestanTurn, attackers: list[Attacker], target: str, played: list[str]
) -> list[Attacker]:
    """Fight one combat. Returns the surviving attackers, where they end."""
    data = turn.data
    forces = turn.forces
    defender = turn.doing("defend", "Defence", "16.0", OTHER[turn.faction])
    turn.say(f"{turn.side} attacked {data.names[target]}.", target)
    _open_war(turn, {forces.sub_at(target), forces.sub_at(attackers[0][0])})
    for marker in played:
        turn.play(marker)
    final = odds(forces, attackers, target, played)
    if defender.hand_size:  # asked whatever they hold, or the question would give it away
        cases, ambushed = {"Defend": final}, odds(forces, attackers, target, [*played, AMBUSH])
        options = [Option("stand", f"Defend at {data.columns[final.column]}")]
        if defender.holds(AMBUSH):
            cases["Ambush"] = ambushed
            options.append(
                Option(AMBUSH, f"Play Ambush and defend at {data.columns[ambushed.column]}")
            )
        aided = "".join(f" The attacker has played {data.name_of(each)}." for each in played)
        prompt = f"You are attacked in {data.names[target]}.{aided}"
        figures = partial(sheet, data, target, cases)
        chosen = await defender.ask(
            "choice", prompt, options, "defend", place=target, sheet=figures
        )
        if chosen.id == AMBUSH:
            defender.play(AMBUSH)
            final = ambushed
    column = data.columns[final.column]
    turn.say(_strengths_in_words(final), target)
    die = await turn.table.roll(
        f"Roll one die for the attack on {data.names[target]}, at {column}.",
        sheet=partial(sheet, data, target, {"Attack": final}),
    )
    result = data.results[die - 1][final.column]
    turn.say(roll_in_words(data, target, final.column, die), target)

    if result in ("AL", "EX"):
        attackers.remove(await turn.lose_one(attackers, "Your attack has cost you a unit."))
    if result in ("DL", "EX"):
        await defender.lose_one(
            [(target, kind) for kind in forces.units[target]], "The attack has cost you a unit."
        )
    if result == "DE":
        defender.lose(target, forces.units[target])
    if result in ("DL", "DR"):
        await retreat(defender, target, forces.units.get(target, ()))
    if result in ("AL", "AR"):
        survivors = [unit for unit in attackers if unit[0] in data.places]
        for at in dict.fromkeys(at for at, _ in attackers if at not in data.places):
            survivors += await retreat(turn, at, [kind for where, kind in attackers if where == at])
        return survivors
    if attackers and target not in forces.units:
        return await pursue(turn, attackers, target, played)
    return attackers
