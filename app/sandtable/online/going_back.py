"""How far one player may undo or redo without the others' consent."""

from collections.abc import Collection

from sandtable.core.errors import RuleError
from sandtable.core.match import EDIT, Match


def earliest_alone(match: Match, factions: Collection[str], floor: int) -> int:
    """The cursor just after the last die, reveal or change of seat."""
    cursor = match.cursor
    if match.decision is None or match.decision.faction not in factions:
        return cursor
    while cursor > floor and concerns_only(match, cursor - 1, factions):
        cursor -= 1
    return cursor


def concerns_only(match: Match, index: int, factions: Collection[str]) -> bool:
    """Whether an entry is one player's own doing, and showed them nothing new."""
    entry, game = match.history[index], match.game
    if entry.option == EDIT or (entry.option is not None and entry.faction not in factions):
        return False
    if not game.secrets or not entry.commands:
        return True
    seat, position = entry.faction or next(iter(factions)), match.position_at(index)
    foreseen = game.view(position, seat)
    try:
        entry.apply(foreseen)
    except RuleError:  # it moved something that the seat could not see
        return False
    entry.apply(position)
    return game.view(foreseen, seat) == game.view(position, seat)
