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
    "DE": "Defenders all lost",
    "DL": "Defenders lose one, retreat",
    "DR": "Defenders retreat",
    "EX": "Each side loses one",
    "NE": "No effect",
    "AR": "Attackers retreat",
    "AL": "Attackers lose one, retreat",
}


class AttackOdds(NamedTuple):
    attack: int
    defence: int
    shifts: dict[str, int]
    ratio: int
    """The highest column that the strengths reach, or -1 if they reach none."""
    column: int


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
    defence = strength(data, forces.units[target]) * (2 if walls and AGENT not in played else 1)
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
    return AttackOdds(attack, defence, shifts, ratio, column)


def sheet(data: TurkestanData, target: str, cases: dict[str, AttackOdds]) -> Figures:
    """The attack as it stands and with each marker that could be played, side by side."""
    each = list(cases.values())
    rows = [
        ("Attacking strength", *(str(case.attack) for case in each)),
        ("Defending strength", *(str(case.defence) for case in each)),
    ]
    for name in dict.fromkeys(name for case in each for name in case.shifts):
        rows.append((name, *(f"{c.shifts[name]:+}" if name in c.shifts else "–" for c in each)))
    rows.append(("Column", *(data.columns[case.column] for case in each)))
    total = len(rows) - 1
    for result, meaning in MEANING.items():
        faces = [sum(row[case.column] == result for row in data.results) for case in each]
        if any(faces):
            rows.append((meaning, *(f"{n / 6:.0%}" if n else "–" for n in faces)))
    note = "A fortress doubles its defenders." * (target in data.fortresses)
    return Figures(
        f"Attack on {data.names[target]}", tuple(cases), tuple(rows), note, (total,), target
    )
