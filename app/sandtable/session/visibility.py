"""What a seat may see. This is decided here alone, for the position, the log and the prompt."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from sandtable.core.commands import Move
from sandtable.core.decision import CHANCE, Decision
from sandtable.core.display import Display
from sandtable.core.history import HistoryEntry
from sandtable.core.log import Line, seen_by
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import people_of
from sandtable.session.frames import REFEREE, Viewer


class Visible(NamedTuple):
    """Each part is worked out only when it is called for."""

    position: Callable[[int], Position]
    """At a cursor."""
    display: Callable[[int], Display]
    lines: Callable[[HistoryEntry], Iterable[Line]]
    moves: Callable[[HistoryEntry], Iterator[Move]]
    decision: Callable[[], Decision | None]
    plays_for: Callable[[str], bool]
    """Whether the seat may see a faction's questions, and so may answer them."""


def visible_to(
    match: Match, seat: Viewer, *, every_question: bool = False, apart: bool = False
) -> Visible:
    """With `every_question`, the seat answers for the others too, as a learner does.

    People who sit `apart`, at different computers, read no bot's reasons until the game is over.
    """
    game, everything = match.game, seat == REFEREE
    # Where only bots play, nobody at the window can gain by reading their reasons.
    watching = match.interactive and seat is None and not people_of(match.seats)

    def plays_for(faction: str) -> bool:
        return everything or not game.secrets or faction == seat

    def position(cursor: int) -> Position:
        real = match.position if cursor == match.cursor else match.position_at(cursor)
        return real if everything else game.view(real, seat)

    def lines(entry: HistoryEntry) -> Iterable[Line]:
        if everything or match.over or (watching and not apart):
            return entry.lines
        seen = seen_by(entry.lines, seat)
        return (
            (each for each in seen if each.is_remark or each.style != "reason") if apart else seen
        )

    def moves(entry: HistoryEntry) -> Iterator[Move]:
        watched = entry.commands if plays_for(entry.faction) else ()
        return (command for command in watched if isinstance(command, Move))

    def decision() -> Decision | None:
        # Even the question can betray a hidden block or a card in hand.
        asked = match.decision
        shown = asked and (every_question or asked.faction == CHANCE or plays_for(asked.faction))
        return asked if shown else None

    return Visible(
        position, lambda at: game.display(position(at)), lines, moves, decision, plays_for
    )
