"""What Turkestan's recap and summaries need to know."""

from sandtable.core.position import Position
from sandtable.core.story import Storyteller
from sandtable.core.wording import capital
from sandtable.games.turkestan import victory
from sandtable.games.turkestan.components import PHASE, PHASES, RUSSIA, SIDE_NAME, TURN
from sandtable.games.turkestan.data import TurkestanData


class TurkestanStory(Storyteller):
    def __init__(self, data: TurkestanData) -> None:
        self._data = data

    def phase(self, before: Position) -> str:
        return PHASES[before.flags[PHASE]]

    def ends_round(self, before: Position, after: Position) -> bool:
        return after.tracks[TURN] > before.tracks[TURN]

    def turning_points(self, before: Position, after: Position) -> list[str]:
        data = self._data
        return [
            f"{capital(data.names[at])} has fallen to {SIDE_NAME[after.flags[at]]}. Russia now has "
            f"{victory.scores(data, after)[RUSSIA]} of the {victory.target(after)} victory points "
            "that it needs."
            for at in data.prizes
            if before.flags[at] != after.flags[at]
        ]
