"""Figures and odds in a player's words."""

from sandtable.core.wording import MINUS, capital, counted
from sandtable.games.empires.data_format import Policy
from sandtable.games.empires.state import POINTS_A_SHIFT

_WHEN = {
    "first": " This happens only the first time.",
    "every": " This happens each time.",
    "success": " This happens only after a success.",
}


def heading(name: str) -> str:
    """A name as it stands alone, without the article that it has in a sentence."""
    return capital(name.removeprefix("the "))


def in_a_sentence(name: str) -> str:
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def or_less(face: int) -> str:
    return f"{face} or less" if face > 1 else "1"


def rolled(needed: int, face: int) -> str:
    return f"(it needed {or_less(needed)}, and rolled {face})"


def us_entry_moves(old: int, new: int) -> str:
    return f"US Entry {'rises' if new > old else 'falls'} from {old} to {new}".replace("-", MINUS)


def moves_us_entry(by: int) -> str:
    return f"{'raises' if by > 0 else 'lowers'} US Entry by {abs(by)}"


def us_entry_terms(policy: Policy) -> str:
    if policy.when == "never":
        return "It does not move US Entry."
    roll = f" on a roll of {or_less(policy.chance)}" if policy.chance < 10 else ""
    move = f"{'rises' if policy.shift > 0 else 'falls'} by {abs(policy.shift)}"
    worth = f"{'scores' if policy.shift > 0 else 'loses'} {POINTS_A_SHIFT * abs(policy.shift)}"
    when = _WHEN[policy.when] * (policy.uses != "once")
    return f"US Entry {move}{roll}, which {worth} points.{when}"


def attempt_terms(policy: Policy, success: int) -> str:
    payer = "The host of the Free Poles pays" if policy.payer else "It costs"
    price = f"{payer} {policy.cost} resources." if policy.cost else ""
    odds = f"It succeeds on a roll of {or_less(success)}." if success else ""
    return f"{price} {odds}".strip()


def points(policy: Policy) -> str:
    if policy.effort_per_turn:
        return f"It scores {policy.effort_per_turn} point in each turn in which it hurts the Axis."
    verb = "scores" if policy.effort > 0 else "loses"
    return f"The option itself {verb} {counted(abs(policy.effort), 'point')}." * bool(policy.effort)


def readings(policy: Policy) -> str:
    if not policy.readings:
        return ""
    return f"The booklet is unclear here. Rule 9 gives our reading ({', '.join(policy.readings)})."
