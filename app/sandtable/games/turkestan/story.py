"""What Turkestan's recap and summaries need to know, and what is announced over the map."""

from collections.abc import Callable, Sequence

from sandtable.core.commands import Command, Move, SetFlag
from sandtable.core.position import Position
from sandtable.core.story import Aims, Announcement, Storyteller
from sandtable.core.wording import capital, counted
from sandtable.games.turkestan import account, aims, command, victory
from sandtable.games.turkestan.components import (
    ARRIVED,
    DRAWN,
    HOLY_WAR,
    INDEX,
    KAUFMANN,
    KHANATES,
    LAST_TURN,
    PHASE,
    PHASES,
    RUSSIA,
    SIDE_NAME,
    STOCK,
    TURN,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.introductions import INTRODUCTIONS

_OUTFITTING = {"russian_outfitting": RUSSIA, "khanate_outfitting": KHANATES}


def _nothing_changed(log: Sequence[str]) -> Sequence[str]:
    """The log says why, if there is a reason. A whole turn's log is too long to repeat."""
    return log if len(log) <= 2 else ["No unit was lost, and no place changed hands."]


class TurkestanStory(Storyteller):
    names_its_places = True
    rolls_first = True

    def __init__(self, data: TurkestanData) -> None:
        self._data = data

    def phase(self, before: Position) -> str:
        return PHASES[before.flags[PHASE]]

    def ends_round(self, before: Position, after: Position) -> bool:
        return after.tracks[TURN] > before.tracks[TURN]

    def outlook(self, view: Position) -> str:
        points, target = victory.scores(self._data, view)[RUSSIA], victory.target(view)
        left = counted(view.tracks[LAST_TURN] - view.tracks[TURN] + 1, "turn")
        if points < target:
            return f"Russia has {left} in which to gain {counted(target - points, 'more point')}."
        needed = counted(points - target + 1, "point")
        return f"Russia has reached its target. The Khanates have {left} to win back {needed}."

    def aims(self, before: Position, after: Position, faction: str) -> Aims:
        return aims.aims(self._data, before, after, faction)

    def account(self, before: Position, after: Position, log: Sequence[str]) -> Sequence[str]:
        data, phase = self._data, before.flags[PHASE]
        if (side := _OUTFITTING.get(phase)) and after.flags[PHASE] != phase:
            return [account.of_outfitting(data, before, after, side)] * bool(log)
        if phase not in ("first_activation", "operations"):
            return log
        return list(account.of_operations(data, before, after, log)) or _nothing_changed(log)

    def announcements(
        self, commands: Sequence[Command], view: Callable[[], Position]
    ) -> list[Announcement]:
        data, found = self._data, []
        for each in commands:
            if isinstance(each, Move) and each.dst == DRAWN:
                found.append(self._draw(each.kind, view()))
            elif isinstance(each, Move) and (each.src, each.kind) == (STOCK, KAUFMANN):
                title, text = INTRODUCTIONS[KAUFMANN]
                found.append(Announcement("A new leader", title, text, KAUFMANN, (each.dst,), True))
            elif isinstance(each, SetFlag) and each.name in data.prizes:
                found.append(self._fall(each.name, view()))
            elif isinstance(each, SetFlag) and each.name == ARRIVED:
                new = set(each.new.split()) - set(each.old.split())
                found += map(self._arrival, sorted(new & INTRODUCTIONS.keys()))
        return found

    def _draw(self, marker: str, view: Position) -> Announcement:
        data = self._data
        sub, name = data.activates[marker], data.name_of(marker)
        if sub == HOLY_WAR:
            text = "The Khanates choose any one Khanate to move and attack."
        elif view.tracks[INDEX] < (least := data.subs[sub].min_index):
            text = f"It does nothing, because the Great Game index is below {least}."
        else:
            side = Forces(data, view).side_of(sub)
            text = f"Its units may now move and attack for {SIDE_NAME[side]}."
        left = command.pool_size(view)
        text += f" The pool has {counted(left, 'marker')} left." if left else " It was the last."
        return Announcement("Marker drawn", name, text, marker)

    def _fall(self, at: str, view: Position) -> Announcement:
        data, side = self._data, view.flags[at]
        place = data.places[at]
        text = (
            f"It is worth {counted(place.vp, 'victory point')}. Russia now has "
            f"{victory.scores(data, view)[RUSSIA]} of the {victory.target(view)} that it needs."
        )
        if at in data.fortresses:
            text += f" The Great Game index is now {view.tracks[INDEX]}."
        title = f"{capital(place.name)} falls to {SIDE_NAME[side]}"
        return Announcement(f"A {place.kind} falls", title, text, f"taken_{side}", (at,), True)

    def _arrival(self, sub: str) -> Announcement:
        title, text = INTRODUCTIONS[sub]
        data = self._data
        return Announcement("A new army", title, text, data.marker[sub], (data.bases[sub],), True)
