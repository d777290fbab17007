"""All that the window and the engine protocol can do with a game in progress."""

from concurrent.futures import Future
from pathlib import Path
from typing import Protocol

from sandtable.bots.coach.hints import Hint
from sandtable.bots.effort import Effort
from sandtable.core.game import Game
from sandtable.core.seats import Seat
from sandtable.core.story import CardState
from sandtable.session.checklist import ChecklistItem, ChecklistProgress
from sandtable.session.coaching import GameReview, Rating, TurnPlayed
from sandtable.session.editing import Adjustable
from sandtable.session.frames import BranchSummary, Frame, LogEntry, Snapshot, Status, Viewer
from sandtable.session.piles import Pile
from sandtable.session.preview import Preview
from sandtable.session.requests import Request
from sandtable.session.story.moments import Happening, RoundSummary
from sandtable.session.story.recap import Recap


class Session(Protocol):
    """Every argument and result is plain data, and holds only what `seat` may know.

    What returns a Future may be answered later, and cancelling it stops the work. A refusal is an
    InputError, with a sentence for the player.
    """

    @property
    def game(self) -> Game:
        """The rules and data, which are no secret."""

    def status(self) -> Status: ...

    def frame(self, seat: Viewer, at: int | None = None, since: int | None = None) -> Frame:
        """The table now or `at` an earlier cursor, with the moves made `since` another."""

    def snapshot(self, seat: Viewer) -> Snapshot: ...

    def log(self, seat: Viewer, since: int = 0) -> list[LogEntry]: ...

    def submit(self, seat: Viewer, revision: int, request: Request) -> Future[None]:
        """Change the game. A request for an earlier revision is refused."""

    # What an answer would do.

    def preview(self, seat: Viewer, option: str, closing: bool = False) -> Future[Preview]:
        """With `closing`, the option is one of the prompt's `following`, and `done` comes first."""

    def achieves_nothing(self, seat: Viewer, answers: tuple[str, ...]) -> Future[bool]:
        """Whether a person should be warned that the action does nothing in the space chosen."""

    def why_not(self, seat: Viewer, space: str) -> Future[str]:
        """Why a space is not offered. Empty if the rule gives no reason."""

    def destinations(self, seat: Viewer, pile: Pile) -> Future[dict[str, int]]:
        """The spaces to which a pile can be dragged, each with its cost."""

    def route(
        self, seat: Viewer, pile: Pile, target: str, count: int | None
    ) -> Future[tuple[str, ...]]:
        """The answers that move `count` pieces, or all, to `target`. Empty if it is barred."""

    def repeats(self, seat: Viewer, option: str) -> Future[tuple[str, ...]]:
        """An answer once for each piece in its pile, or for as long as it is offered."""

    # Bots and the coach.

    def think(self) -> Future[None]:
        """Begin any thinking that the bot to play needs. It is done when the bot can answer."""

    def move_now(self) -> None:
        """Have the bot that is thinking settle for the best turn that it has found."""

    def set_thinking_seconds(self, seconds: int) -> None:
        """Give Hard so long for a turn, on every core of this computer."""

    def hint(self, seat: Viewer, effort: Effort) -> Future[list[Hint]]:
        """Up to three different plans, the best first."""

    def threats(self, seat: Viewer, effort: Effort) -> Future[list[Hint]]:
        """The rivals' best next turns, as far as the seat can guess them."""

    def review(self, seat: Viewer) -> GameReview: ...

    def turns(self, seat: Viewer, factions: tuple[str, ...]) -> list[TurnPlayed]: ...

    def rate(self, seat: Viewer, turn: TurnPlayed, effort: Effort) -> Future[Rating]: ...

    # What has happened.

    def has_news(self, seat: Viewer, factions: tuple[str, ...]) -> bool:
        """Whether anything has happened since the latest choice of the person who plays these."""

    def recap(self, seat: Viewer, factions: tuple[str, ...]) -> Recap | None:
        """What happened when that person last had to wait for others."""

    def happenings(self, seat: Viewer, since: int) -> list[Happening]: ...

    def round_summary(self, seat: Viewer, end: int) -> RoundSummary:
        """Of the round that ended at this cursor."""

    def card_states(self, seat: Viewer) -> dict[str, CardState]: ...

    # Looking back.

    def warning(self, cursor: int) -> str:
        """What a person must agree to before going back to `cursor`. Empty if nothing."""

    def branches(self, seat: Viewer) -> list[BranchSummary]: ...

    def last_turn(self, factions: tuple[str, ...]) -> int:
        """The cursor just after a person's latest choice for these factions, or 0."""

    def choice_from(self, cursor: int) -> int | None:
        """The first place from `cursor` on at which play could be taken up again."""

    def changed_by_bots(self, seat: Viewer) -> frozenset[str]:
        """The spaces that bots have changed since a person last chose."""

    def checklist(self, seat: Viewer, since: int) -> list[ChecklistItem] | None:
        """What bots have changed, to be done on a real board. None until a bot's turn has ended."""

    def keep_checklist(self, progress: ChecklistProgress) -> None:
        """Note how far the real board has got, for when the game is next opened."""

    def kept_checklist(self) -> ChecklistProgress: ...

    # Seats, edit mode and files.

    def seating_notes(self, seats: dict[str, Seat]) -> str:
        """What people should know before the seats change."""

    def settings(self, place: str = "") -> list[Adjustable]:
        """What edit mode can change. These show secrets, so the window warns first."""

    def autosave(self) -> bool:
        """Bring the automatic save, if there is one, up to date. False if that fails."""

    def save(self, path: Path) -> None: ...

    def save_scenario(self, title: str, keep_deck: bool) -> Path: ...

    def write_report(self, trace: str) -> Path:
        """Keep the game and a traceback in a folder, which is returned."""

    def dealt_again(self) -> "Session":
        """A new game with the same seats, deck and dice."""

    def close(self) -> None: ...
