"""What has happened since the last Frame, and which of it play stops for."""

from collections.abc import Collection

from sandtable.core.game import Game
from sandtable.core.story import Announcement
from sandtable.files.settings import StopKind
from sandtable.session.frames import Status
from sandtable.session.interface import Session
from sandtable.session.story.episodes import PlayedEvent, Roll
from sandtable.session.story.moments import Happening
from sandtable.ui.play.mode import Mode


class Stops:
    def __init__(self, status: Status, kinds: Collection[StopKind] = ()) -> None:
        self.kinds = kinds
        self._told = status
        self._waiting: list[Happening] = []
        self._passing: list[Happening] = []

    @property
    def current(self) -> Happening | None:
        return self._waiting[0] if self._waiting else None

    def follow(self, session: Session, status: Status, viewer: str | None) -> None:
        """Only new play counts: Undo and Redo stop for nothing, and the end has its own screen."""
        told, self._told = self._told, status
        if status.revision == told.revision:
            return
        played_on = status.rewinds == told.rewinds and status.cursor == status.end
        if not played_on or status.result:
            self.clear()
            return
        new = session.happenings(viewer, told.cursor)
        self._waiting += [each for each in new if _kind(each) in self.kinds]
        # What a round's summary has told would be out of date when play goes on.
        summed_up = max((each.cursor for each in self._waiting if each.ends_round), default=0)
        self._passing = [
            each for each in new if _kind(each) not in self.kinds and each.cursor > summed_up
        ]

    def take_latest(self, bots: Collection[str]) -> PlayedEvent | Roll | Announcement | None:
        """What to show in passing. A person knows which Event they have played themselves."""
        passing, self._passing = self._passing, []
        events = (each.event for each in passing if each.event and each.event.faction in bots)
        others = filter(None, (each.roll or each.announcement for each in passing[::-1]))
        return next(events, None) or next(others, None)

    def go_on(self) -> None:
        del self._waiting[:1]

    def clear(self) -> None:
        self._waiting, self._passing = [], []


def mode_for(game: Game, stop: Happening) -> Mode:
    if stop.event:
        who = game.about.faction(stop.event.faction).name
        what = "Event" if stop.event.option else "Card played"
        return Mode("stop", f"{who}  ·  {what}", stop.event.card.title, stop.cursor)
    if stop.roll:
        return Mode("stop", "A roll of the dice", stop.roll.line.text, stop.cursor)
    if told := stop.announcement:
        return Mode("stop", told.heading, f"{told.title}.", stop.cursor)
    if stop.turning_point:
        return Mode("stop", "A turning point", stop.turning_point, stop.cursor)
    return Mode(
        "stop",
        "The round is over",
        "Read the summary, and press Continue when you are ready.",
        stop.cursor,
    )


def _kind(happening: Happening) -> StopKind:
    if happening.announcement:
        return "turning_points" if happening.announcement.turning_point else "events"
    if happening.event or happening.roll:
        return "events" if happening.event else "dice"
    return "rounds" if happening.ends_round else "turning_points"
