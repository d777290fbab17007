"""Whose eyes the window is for, in a game with secrets."""

from collections.abc import Mapping

from sandtable.core.decision import Decision
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, Seat


def people_of(seats: Mapping[str, Seat]) -> list[tuple[str, ...]]:
    """The factions of each person."""
    people: dict[tuple[str, str], tuple[str, ...]] = {}
    for faction, seat in seats.items():
        if seat.who == HUMAN:
            person = (seat.name, "" if seat.name else faction)
            people[person] = (*people.get(person, ()), faction)
    return list(people.values())


class Sight:
    def __init__(self) -> None:
        self.viewer: str | None = None
        """The faction whose secrets may be shown. None is an onlooker."""
        self.awaited = ""
        """The faction to whose person the computer must be passed before anything is shown."""
        self._shared = False
        """Whether several people have had seats, so that the last one left may not be here."""

    def follow(self, match: Match, decision: Decision | None) -> None:
        """The viewer stays through other seats' moves, until another person is asked.

        Partners see the same, so the computer passes between them uncovered.
        """
        if not match.game.secrets:
            return
        people = people_of(match.seats)
        asked = next((each for each in people if decision and decision.faction in each), None)
        sitting = next((each for each in people if self.viewer in each), None)
        self._shared |= len(people) > 1
        if len(people) == 1 and not self._shared:
            sitting = people[0]
        self.awaited = ""
        present = {*(asked or ()), *(sitting or ())}
        partners = sitting and any(present <= set(each) for each in match.game.partners)
        if decision and asked and (asked == sitting or partners):
            self.viewer = decision.faction
        elif decision and asked:
            self.viewer, self.awaited = None, decision.faction
        elif sitting is None or self.viewer not in sitting:
            self.viewer = sitting[0] if sitting else None

    def seat(self, faction: str) -> None:
        """The person who plays this faction says that they have the computer."""
        self.viewer, self.awaited = faction, ""
