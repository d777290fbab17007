"""The strengths, shifts and chances of an attack (16.0)."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sandtable.core.decision import Sheet
from sandtable.games.turkestan.components import (
    ABJECT_LESSON,
    AGENT,
    AMBUSH,
    FOUGHT,
    RUSSIAN,
    UNITS,
    name_of,
)
from sandtable.games.turkestan.data import (
    AROUND,
    COLUMNS,
    FORTRESSES,
    NAME,
    RESULTS,
    TERRAIN,
    TYPES,
)
from sandtable.games.turkestan.forces import Forces, strength

Attacker = tuple[str, str]
"""A unit's hex and kind."""
_RATIOS = [tuple(map(int, column.split(":"))) for column in COLUMNS]
MEANING = {
    "DE": "Defenders all lost",
    "DL": "Defenders lose one, retreat",
    "DR": "Defenders retreat",
    "EX": "Each side loses one",
    "NE": "No effect",
    "AR": "Attackers retreat",
    "AL": "Attackers lose one, retreat",
}


class Odds(NamedTuple):
    attack: int
    defence: int
    shifts: dict[str, int]

    @property
    def ratio(self) -> int:
        """The highest column that the strengths reach, or -1 if they reach none."""
        return sum(self.attack * down >= self.defence * up for up, down in _RATIOS) - 1

    @property
    def column(self) -> int:
        return max(0, min(len(COLUMNS) - 1, self.ratio + sum(self.shifts.values())))


def fresh(forces: Forces, sub: str) -> list[Attacker]:
    """The active field units that have not attacked in this activation."""
    units = [(at, kind) for at, kinds in forces.stacks(sub).items() for kind in kinds]
    for word in forces.position.flags[FOUGHT].split():
        at, _, kind = word.partition(":")
        if (at, kind) in units:
            units.remove((at, kind))
    return units


def next_to(units: Sequence[Attacker], target: str) -> list[Attacker]:
    return [unit for unit in units if unit[0] in AROUND[target]]


def odds(
    forces: Forces, attackers: Sequence[Attacker], target: str, played: Collection[str] = ()
) -> Odds:
    attack, shifts = strength(kind for _, kind in attackers), {}
    if UNITS[attackers[0][1]].sub in RUSSIAN:
        fed = forces.supplied()
        attack -= strength(kind for at, kind in attackers if at not in fed) // 2
    walls = target in FORTRESSES
    defence = strength(forces.units[target]) * (2 if walls and AGENT not in played else 1)
    if walls and any(TYPES[UNITS[kind].type].siege for _, kind in attackers):
        shifts["Siege guns"] = 1
    if TERRAIN[target] == "mountain":
        shifts["Mountain"] = -1
    if forces.kaufmann == target or any(at == forces.kaufmann for at, _ in attackers):
        shifts["Von Kaufmann"] = -1 if forces.kaufmann == target else 1
    for marker, shift in ((ABJECT_LESSON, 1), (AMBUSH, -1)):
        if marker in played:
            shifts[name_of(marker)] = shift
    return Odds(attack, defence, shifts)


def sheet(target: str, cases: dict[str, Odds]) -> Sheet:
    """The attack as it stands and with each marker that could be played, side by side."""
    each = list(cases.values())
    rows = [
        ("Attacking strength", *(str(case.attack) for case in each)),
        ("Defending strength", *(str(case.defence) for case in each)),
    ]
    for name in dict.fromkeys(name for case in each for name in case.shifts):
        rows.append((name, *(f"{c.shifts[name]:+}" if name in c.shifts else "–" for c in each)))
    rows.append(("Column", *(COLUMNS[case.column] for case in each)))
    total = len(rows) - 1
    for result, meaning in MEANING.items():
        faces = [sum(row[case.column] == result for row in RESULTS) for case in each]
        if any(faces):
            rows.append((meaning, *(f"{n / 6:.0%}" if n else "–" for n in faces)))
    note = "A fortress doubles its defenders." * (target in FORTRESSES)
    return Sheet(f"Attack on {NAME[target]}", tuple(cases), tuple(rows), note, (total,))
