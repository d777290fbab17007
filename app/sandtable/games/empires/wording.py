"""Figures and odds in a player's words."""

from sandtable.core.wording import capital, signed
from sandtable.games.empires.data_format import Policy

_WHEN = {"first": ", the first time only", "every": ", each time", "success": ", on each success"}


def heading(name: str) -> str:
    """A name as it stands alone, without the article that it has in a sentence."""
    return capital(name.removeprefix("the "))


def brief_odds(policy: Policy) -> str:
    return signed(policy.shift) + (f" at {policy.chance}0%" if policy.chance < 10 else "")


def us_entry_terms(policy: Policy) -> str:
    if policy.when == "never":
        return "No effect on US Entry."
    roll = f" on a roll of {up_to(policy.chance)}" if policy.chance < 10 else ""
    return f"US Entry {signed(policy.shift)}{roll}{_WHEN[policy.when] * (policy.uses != 'once')}."


def up_to(face: int) -> str:
    return f"1 to {face}" if face > 1 else "1"


def attempt_terms(policy: Policy, success: int) -> str:
    price = f"Costs {'the host ' * bool(policy.payer)}{policy.cost}." if policy.cost else ""
    odds = f"Succeeds on a roll of {up_to(success)}." if success else ""
    return f"{price} {odds}".strip()


def points(policy: Policy) -> str:
    if policy.effort_per_turn:
        return f"Worth {policy.effort_per_turn} point in each turn that it hurts the Axis."
    return f"Points: {signed(policy.effort)}." if policy.effort else ""


def readings(policy: Policy) -> str:
    if not policy.readings:
        return ""
    return f"The booklet is unclear here: see {', '.join(policy.readings)} in rule 9."
