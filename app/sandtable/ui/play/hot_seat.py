"""Whose seat the window shows, when several people share it in a game with secrets."""

from sandtable.core.game import Game
from sandtable.core.seats import people_of
from sandtable.session.frames import Status


class HotSeat:
    def __init__(self, game: Game) -> None:
        self.viewer: str | None = None
        """The faction whose secrets may be shown. None is an onlooker."""
        self.awaited = ""
        """The faction to whose person the computer must be passed before anything is shown."""
        self._game = game
        self._shared = False
        """Whether several people have had seats, so that the last one left may not be here."""

    def follow(self, status: Status) -> None:
        """The viewer stays through other seats' moves, until another person is asked.

        Partners see the same, so the computer passes between them uncovered.
        """
        if not self._game.secrets:
            return
        people = people_of(status.seats)
        asked = next((each for each in people if status.asked in each), None)
        sitting = next((each for each in people if self.viewer in each), None)
        self._shared |= len(people) > 1
        if len(people) == 1 and not self._shared:
            sitting = people[0]
        self.awaited = ""
        present = {*(asked or ()), *(sitting or ())}
        partners = sitting and any(present <= set(each) for each in self._game.partners)
        if asked and (asked == sitting or partners):
            self.viewer = status.asked
        elif asked:
            self.viewer, self.awaited = None, status.asked
        elif sitting is None or self.viewer not in sitting:
            self.viewer = sitting[0] if sitting else None

    def seat(self, faction: str) -> None:
        """The person who plays this faction says that they have the computer."""
        self.viewer, self.awaited = faction, ""
