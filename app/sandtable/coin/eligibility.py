"""Who may act on this card and the next. Each faction has one flag for each."""

from collections.abc import Iterable
from typing import Final

from sandtable.core.position import Position
from sandtable.core.table import Table

ELIGIBLE: Final = "eligible"
INELIGIBLE: Final = "ineligible"
PASS: Final = "pass"
EVENT: Final = "event"
OPERATION: Final = "operation"
WITH_SPECIAL: Final = "operation_and_special"
LIMITED: Final = "limited_operation"
ACTIONS: Final = (EVENT, OPERATION, WITH_SPECIAL, LIMITED)
MOST_ACTIONS: Final = 2


def status_of(faction: str) -> str:
    """The flag that says whether a faction is Eligible, or what it did on this card."""
    return f"status:{faction}"


def next_status_of(faction: str) -> str:
    """The flag with which an Event settles a faction's Eligibility for the next card."""
    return f"next_status:{faction}"


def actions_taken(position: Position, factions: Iterable[str]) -> list[str]:
    statuses = (position.flags[status_of(faction)] for faction in factions)
    return [status for status in statuses if status in ACTIONS]


def untouched(position: Position, factions: Iterable[str]) -> bool:
    """Whether nobody has acted or passed on this card."""
    return all(position.flags[status_of(f)] in (ELIGIBLE, INELIGIBLE) for f in factions)


def waiting(position: Position, order: tuple[str, ...]) -> list[str]:
    """The factions that may still get a turn on this card, the next one first."""
    if len(actions_taken(position, order)) >= MOST_ACTIONS:
        return []
    return [faction for faction in order if position.flags[status_of(faction)] == ELIGIBLE]


def eligible_next(position: Position, faction: str) -> bool:
    """Whether a faction would be Eligible for the next card if this one ended now."""
    if settled := position.flags[next_status_of(faction)]:
        return settled == ELIGIBLE
    return position.flags[status_of(faction)] not in ACTIONS


def renew(table: Table, factions: Iterable[str], *, everyone: bool = False) -> None:
    """Set Eligibility for a new card."""
    for faction in factions:
        eligible = everyone or eligible_next(table.position, faction)
        table.set_flag(status_of(faction), ELIGIBLE if eligible else INELIGIBLE)
        table.set_flag(next_status_of(faction), "")
