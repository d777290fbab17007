"""This turn's battles: what is at stake in each, and the chance of winning it (section 7.1)."""

from sandtable.core.position import Position
from sandtable.core.wording import capital
from sandtable.games.empires import state
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import Battle, Factor
from sandtable.games.empires.state import BATTLES, DECISIVE

WORST, BEST = 1, 9
"""No battle is hopeless, and none is certain."""
DECISIVE_TIMES = 3


def pending(data: EmpiresData, position: Position) -> list[Battle]:
    return [data.battles[each] for each in position.flags[BATTLES].split()]


def fought_by(data: EmpiresData, position: Position, army: str) -> Battle | None:
    return next((each for each in pending(data, position) if each.army == army), None)


def is_decisive(position: Position, battle: Battle) -> bool:
    return state.listed(position, DECISIVE, battle.id)


def stake(position: Position, battle: Battle) -> int:
    return battle.points * (DECISIVE_TIMES if is_decisive(position, battle) else 1)


def sways_america(position: Position, battle: Battle) -> bool:
    return is_decisive(position, battle) and not position.tracks[state.US_AT_WAR]


def resources(data: EmpiresData, position: Position, army: str) -> int:
    """What an army has not spent this turn, and the aid that is on its way to it."""
    kept = state.funds(data, position, army) if army in FACTIONS else 0
    givers = (giver for giver, to in data.routes if to == army)
    return (kept or 0) + sum(state.in_transit(position, giver, army) for giver in givers)


def factors(data: EmpiresData, position: Position, battle: Battle) -> list[Factor]:
    """Those that apply now."""
    named = (data.history.factors[each] for each in battle.factors)
    return [each for each in named if state.is_true(position, each.test)]


def _strength(data: EmpiresData, position: Position, battle: Battle) -> int:
    return battle.base + sum(each.bonus for each in factors(data, position, battle))


def _steps(data: EmpiresData, position: Position, battle: Battle, more: int) -> int:
    return (resources(data, position, battle.army) + more) // battle.step


def _bounded(strength: int) -> int:
    return max(WORST, min(BEST, strength))


def wins_on(data: EmpiresData, position: Position, battle: Battle, more: int = 0) -> int:
    """The highest roll that wins, if the army had so many more resources."""
    return _bounded(_strength(data, position, battle) + _steps(data, position, battle, more))


def ladder(data: EmpiresData, position: Position, battle: Battle, changes: range) -> list[int]:
    """`wins_on` for each of these changes in the army's resources."""
    strength, held = _strength(data, position, battle), resources(data, position, battle.army)
    return [_bounded(strength + (held + change) // battle.step) for change in changes]


def aid_effects(
    data: EmpiresData, position: Position, giver: str, to: str, most: int
) -> tuple[list[str], int]:
    """What each amount from 1 to `most` would do, and the least amount that is best this turn."""
    if not (data.battles and position.tracks[state.SCRIPTED]):
        return [""] * most, min(most, state.AID_A_POINT)
    notes, worth = [""] * (most + 1), [0] * (most + 1)
    for army, sign in ((to, 1), (giver, -1)):
        if battle := fought_by(data, position, army):
            odds = ladder(data, position, battle, range(0, sign * (most + 1), sign))
            points = stake(position, battle)
            for amount, chance in enumerate(odds):
                change = f"from {odds[0]}0% to" if chance != odds[0] else "stays at"
                notes[amount] += f"{battle.name} ({points} points): {change} {chance}0%. "
                worth[amount] += points * chance
        elif army == to:
            notes = [capital(f"No battle for {data.names[to]} this turn. ")] * (most + 1)
    return [note.strip() for note in notes[1:]], max(range(1, most + 1), key=worth.__getitem__)
