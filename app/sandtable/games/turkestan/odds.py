"""The strengths, shifts and chances of an attack (16.0)."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sandtable.core.decision import Figures
from sandtable.games.turkestan.components import ABJECT_LESSON, AGENT, AMBUSH, FOUGHT
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, strength

Attacker = tuple[str, str]
"""A unit's hex and kind."""
MEANING = {
    "DE": "All the defenders are lost",
    "DL": "The defenders lose a unit and retreat",
    "DR": "The defenders retreat",
    "EX": "Each side loses a unit",
    "NE": "Nothing happens",
    "AR": "The attackers retreat",
    "AL": "The attackers lose a unit and retreat",
}
_WINS = ("DE", "DL", "DR")


class AttackOdds(NamedTuple):
    attack: int
    defence: int
    shifts: dict[str, int]
    ratio: int
    """The highest column that the strengths reach, or -1 if they reach none."""
    column: int
    doubled: bool


def fresh(forces: Forces, sub: str) -> list[Attacker]:
    """The active field units that have not attacked in this activation."""
    units = [(at, kind) for at, kinds in forces.stacks(sub).items() for kind in kinds]
    for word in forces.position.flags[FOUGHT].split():
        at, _, kind = word.partition(":")
        if (at, kind) in units:
            units.remove((at, kind))
    return units


def next_to(data: TurkestanData, units: Sequence[Attacker], target: str) -> list[Attacker]:
    return [unit for unit in units if unit[0] in data.around[target]]


def odds(
    forces: Forces, attackers: Sequence[Attacker], target: str, played: Collection[str] = ()
) -> AttackOdds:
    data = forces.data
    attack, shifts = strength(data, (kind for _, kind in attackers)), {}
    if data.units[attackers[0][1]].sub in data.russian:
        fed = forces.supplied()
        attack -= strength(data, (kind for at, kind in attackers if at not in fed)) // 2
    walls = target in data.fortresses
    doubled = walls and AGENT not in played
    defence = strength(data, forces.units[target]) * (2 if doubled else 1)
    if walls and any(data.types[data.units[kind].type].siege for _, kind in attackers):
        shifts["Siege guns"] = 1
    if data.terrain[target] == "mountain":
        shifts["Mountain"] = -1
    if forces.kaufmann == target or any(at == forces.kaufmann for at, _ in attackers):
        shifts["Von Kaufmann"] = -1 if forces.kaufmann == target else 1
    for marker, shift in ((ABJECT_LESSON, 1), (AMBUSH, -1)):
        if marker in played:
            shifts[data.name_of(marker)] = shift
    ratio = sum(attack * down >= defence * up for up, down in data.ratios) - 1
    column = max(0, min(len(data.columns) - 1, ratio + sum(shifts.values())))
    return AttackOdds(attack, defence, shifts, ratio, column, doubled)


def least_to_win(data: TurkestanData, column: int) -> int | None:
    """The lowest roll that drives the defenders out, if any does."""
    return next((die for die, row in enumerate(data.results, 1) if row[column] in _WINS), None)


def chance_to_win(data: TurkestanData, column: int) -> str:
    return f"{sum(row[column] in _WINS for row in data.results) / len(data.results):.0%}"


def roll_in_words(data: TurkestanData, target: str, column: int, die: int) -> str:
    least, result = least_to_win(data, column), data.results[die - 1][column]
    needed = f"needed {least}{' or more' * (least < 6)} to" if least else "could not"
    return (
        f"At {data.columns[column]}, the attack on {data.names[target]} {needed} drive the "
        f"defenders out, and rolled {die}. {MEANING[result]}."
    )


def _faces(data: TurkestanData, column: int, result: str) -> str:
    faces = [die for die, row in enumerate(data.results, 1) if row[column] == result]
    return f"Roll {', '.join(map(str, faces))}" if faces else "–"


def sheet(data: TurkestanData, target: str, cases: dict[str, AttackOdds]) -> Figures:
    """The attack as it stands and with each marker that could be played, side by side."""
    each = list(cases.values())
    rows = [
        ("Attacking strength", *(str(case.attack) for case in each)),
        ("Defending strength", *(str(case.defence) for case in each)),
    ]
    for name in dict.fromkeys(name for case in each for name in case.shifts):
        shifts = (
            ("Helps" if c.shifts[name] > 0 else "Hinders") if name in c.shifts else "–"
            for c in each
        )
        rows.append((name, *shifts))
    rows.append(("Odds", *(data.columns[case.column] for case in each)))
    total = len(rows) - 1
    for result, meaning in MEANING.items():
        if any(row[case.column] == result for case in each for row in data.results):
            rows.append((f"{meaning} ({result})", *(_faces(data, c.column, result) for c in each)))
    rows.append(("Chance to drive them out", *(chance_to_win(data, c.column) for c in each)))
    note = "The fortress doubles its defenders." * (target in data.fortresses)
    if note and not all(case.doubled for case in each):
        note = "The fortress doubles its defenders, except against an Agent."
    note += " Each thing that helps or hinders moves the odds a step." * any(c.shifts for c in each)
    title = f"Attack on {data.names[target]}"
    return Figures(title, tuple(cases), tuple(rows), note.strip(), (total, len(rows) - 1), target)
