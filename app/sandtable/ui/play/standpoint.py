"""Where a match stands for the people at the window: who is asked, and what may be shown."""

from PySide6.QtCore import QObject

from sandtable.bots.effort import HARD, Effort
from sandtable.bots.roster import make_bot
from sandtable.core.commands import Move
from sandtable.core.decision import CHANCE, Decision
from sandtable.core.display import Display
from sandtable.core.history import Beat, By
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN
from sandtable.core.view import Bot
from sandtable.files.settings import Settings
from sandtable.ui.play.aside import Aside
from sandtable.ui.play.sight import Sight


class Standpoint(QObject):
    """The half of the controller that only answers questions."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.game = match.game
        self.thinking_seconds = Settings().thinking_seconds
        self.bots = self._seat_bots()
        self._bundle: tuple[int, Beat] | None = None
        """Where some answers that were given as one began, and the last of them."""
        self.aside: Aside | None = None
        self.overruling = False
        """Whether a person is making one choice for a bot."""
        self.decision = match.decision
        self.sight = Sight()
        self.sight.follow(match, self.decision)
        self.display = self._display()

    @property
    def bot_to_play(self) -> bool:
        decision = self.decision
        return decision is not None and decision.faction in self.bots and not self.overruling

    @property
    def editing(self) -> bool:
        return self.aside is not None and self.aside.kind == "edit"

    @property
    def viewer(self) -> str | None:
        """The faction whose secrets the window shows."""
        return self.sight.viewer

    @property
    def awaited(self) -> str:
        """The faction to whose person the computer is being passed, if it is."""
        return self.sight.awaited

    @property
    def seen(self) -> Decision | None:
        """The pending Decision, if the window may show more of it than whose it is."""
        hidden = self.game.secrets and self.decision and self.decision.faction != self.viewer
        return None if self.aside or (hidden and not self.asking) else self.decision

    @property
    def waiting(self) -> str:
        """Why a person's Decision is held back, if it is."""
        return self.aside.sentence if self.aside else "Pass the computer." * bool(self.awaited)

    @property
    def asking(self) -> Decision | None:
        """The Decision that waits for a person, if one does."""
        return None if self.bot_to_play or self.waiting else self.decision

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
        aside, match = self.aside, self.match
        if self.editing:
            return match.step_start
        return match.cursor if aside is None or aside.cursor is None else aside.cursor

    def undo_point(self) -> int | None:
        point, bundle = self.match.last_choice(self._by), self._bundle
        if point is not None and bundle and self.match.history[point] is bundle[1]:
            return bundle[0]
        return point

    def redo_point(self) -> int | None:
        return self.match.next_choice(self._by)

    def restart_point(self) -> int | None:
        """Just before a person's first choice in the running step."""
        match = self.match
        if self.asking is None:
            return None
        beats = range(match.step_start, match.cursor)
        return next((index for index in beats if match.history[index].by == "person"), None)

    def may_interrupt(self, faction: str) -> bool:
        """Whether whoever is at the window decides when this faction plays a held card."""
        ours = faction not in self.bots and (faction == self.viewer or not self.game.secrets)
        return ours and not self.match.over

    def interrupt_point(self, faction: str) -> int | None:
        """Where to go back to, for a person to play a held card that they were not asked about."""
        return None if self.waiting else self.match.missed_interrupt(faction)

    @property
    def _by(self) -> tuple[By, ...]:
        return ("person", "bot") if len(self.bots) == len(self.match.seats) else ("person",)

    def _seat_bots(self) -> dict[str, Bot]:
        by_the_clock = Effort(seconds=self.thinking_seconds)
        return {
            name: make_bot(self.game, seat.who, by_the_clock if seat.who == HARD else None)
            for name, seat in self.match.seats.items()
            if seat.who != HUMAN
        }

    def _moves(self, before: int) -> list[Move]:
        """The moves that the viewer may watch since the cursor `before`, in either direction."""
        now = self.shown_cursor
        beats = self.match.history[min(before, now) : max(before, now)]
        if self.game.secrets:
            beats = [beat for beat in beats if beat.faction == self.viewer]
        moves = [each for beat in beats for each in beat.commands if isinstance(each, Move)]
        return moves if now >= before else [move.inverse() for move in reversed(moves)]

    def _display(self) -> Display:
        position = self.match.position_at(self.shown_cursor)
        return self.game.display(self.game.view(position, self.viewer))
