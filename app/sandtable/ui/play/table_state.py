"""What the window shows of a session: its latest Frame, and what the people here are doing."""

from PySide6.QtCore import QObject

from sandtable.core.decision import CHANCE
from sandtable.core.display import Display
from sandtable.core.seats import HUMAN, people_of
from sandtable.session.frames import Frame, Prompt, Status
from sandtable.session.interface import Session
from sandtable.ui.play.hot_seat import HotSeat
from sandtable.ui.play.mode import Mode


class TableState(QObject):
    """The half of the controller that only answers questions."""

    local = True
    """Whether the game is on this computer, so that its bots, seats and position can be changed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.game = session.game
        self.mode: Mode | None = None
        self.overruling = False
        """Whether a person is making one choice for a bot."""
        self.status: Status = session.status()
        self.hot_seat = HotSeat(self.game)
        self.hot_seat.follow(self.status)
        self.frame: Frame = session.frame(self.viewer)

    @property
    def display(self) -> Display:
        return self.frame.display

    @property
    def over(self) -> bool:
        return self.status.result is not None

    @property
    def bots(self) -> list[str]:
        """The factions that bots play."""
        return [faction for faction, seat in self.status.seats.items() if seat.who != HUMAN]

    @property
    def people(self) -> list[tuple[str, ...]]:
        """The factions of each person who plays at this window."""
        return people_of(self.status.seats)

    @property
    def elsewhere(self) -> str:
        """If a person at another computer is being asked, a sentence that says so."""
        return ""

    @property
    def bot_to_play(self) -> bool:
        return self.status.asked in self.bots and not self.overruling

    @property
    def editing(self) -> bool:
        return self.mode is not None and self.mode.kind == "edit"

    @property
    def viewer(self) -> str | None:
        """The faction whose secrets the window shows."""
        return self.hot_seat.viewer

    @property
    def awaited(self) -> str:
        """The faction to whose person the computer is being passed, if it is."""
        return self.hot_seat.awaited

    @property
    def seen(self) -> Prompt | None:
        """The pending question, if the window may show more of it than whose it is."""
        return None if self.mode else self.frame.prompt

    @property
    def waiting(self) -> str:
        """Why a person's question is held back, if it is."""
        return self.mode.sentence if self.mode else "Pass the computer." * bool(self.awaited)

    @property
    def asking(self) -> Prompt | None:
        """The question that waits for a person, if one does."""
        return None if self.bot_to_play or self.waiting or self.elsewhere else self.frame.prompt

    @property
    def may_overrule(self) -> bool:
        """Not where the bot's options would give its secrets away."""
        return self.bot_to_play and not self.waiting and not self.game.secrets

    @property
    def may_hint(self) -> bool:
        """Whether a person has a real choice of their own to make."""
        asking = self.asking
        if asking is None or self.overruling:
            return False
        return asking.faction != CHANCE and len(asking.options) > 1

    @property
    def shown_cursor(self) -> int:
        """The moment of the history that the table shows."""
        mode, status = self.mode, self.status
        if self.editing:
            return status.turn_start
        return status.cursor if mode is None or mode.cursor is None else mode.cursor

    def undo_point(self) -> int | None:
        return self.frame.undo

    def restart_point(self) -> int | None:
        return self.frame.restart if self.asking else None

    def interrupt_point(self, faction: str) -> int | None:
        """Where to go back to, for a person to play a held card that they were not asked about."""
        return None if self.waiting else self.frame.held[faction].missed
