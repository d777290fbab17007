"""Who may act on this card and the next. Each faction has one flag for each."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from operator import itemgetter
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
_IDLE: Final = frozenset((ELIGIBLE, INELIGIBLE))


@cache
def status_of(faction: str) -> str:
    """The flag that says whether a faction is Eligible, or what it did on this card."""
    return f"status:{faction}"


@cache
def next_status_of(faction: str) -> str:
    """The flag with which an Event settles a faction's Eligibility for the next card."""
    return f"next_status:{faction}"


@cache
def _statuses(factions: tuple[str, ...]) -> Callable[[dict[str, str]], tuple[str, ...]]:
    """Reads all their statuses from the flags in one call."""
    names = [status_of(faction) for faction in factions]
    return itemgetter(*names) if len(names) > 1 else lambda flags: tuple(flags[n] for n in names)


def actions_taken(position: Position, factions: tuple[str, ...]) -> list[str]:
    return [status for status in _statuses(factions)(position.flags) if status in ACTIONS]


def untouched(position: Position, factions: tuple[str, ...]) -> bool:
    """Whether nobody has acted or passed on this card."""
    return _IDLE.issuperset(_statuses(factions)(position.flags))


def waiting(position: Position, order: tuple[str, ...]) -> list[str]:
    """The factions that may still get a turn on this card, the next one first."""
    return [*_waiting(order, _statuses(order)(position.flags))]


@lru_cache(maxsize=2048)
def _waiting(order: tuple[str, ...], statuses: tuple[str, ...]) -> tuple[str, ...]:
    if sum(status in ACTIONS for status in statuses) >= MOST_ACTIONS:
        return ()
    return tuple(f for f, status in zip(order, statuses, strict=True) if status == ELIGIBLE)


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
