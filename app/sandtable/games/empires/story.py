"""What the recap and summaries of Empires of History need to know."""

from sandtable.core.position import Position
from sandtable.core.story import CardState, Storyteller
from sandtable.core.wording import capital
from sandtable.games.empires import state
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.display import card
from sandtable.games.empires.state import STEP, TURN, US_AT_WAR

_PHASES = {"before": "News", "after": "Later news", "end": "End of the turn"}


class EmpiresStory(Storyteller):
    def __init__(self, data: EmpiresData) -> None:
        self._data = data

    def phase(self, before: Position) -> str:
        return _PHASES.get(before.flags[STEP], "Politics")

    def ends_round(self, before: Position, after: Position) -> bool:
        return after.tracks[TURN] > before.tracks[TURN]

    def turning_points(self, before: Position, after: Position) -> list[str]:
        names = self._data.names
        points = [
            f"{capital(names[nation])} has been conquered by {names[state.fate(after, nation)]}."
            for nation in FACTIONS
            if state.conquered(after, nation) and not state.conquered(before, nation)
        ]
        if after.tracks[US_AT_WAR] and not before.tracks[US_AT_WAR]:
            points.append("The United States has entered the war.")
        return points

    def card_states(self, view: Position) -> dict[str, CardState]:
        return {
            card(policy).key: "played" if state.taken(view, policy.id) else "may_come"
            for policy in self._data.policies.values()
        }
