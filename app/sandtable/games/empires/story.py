"""What the recap and summaries of Empires of History need to know."""

from collections.abc import Sequence

from sandtable.core.position import Position
from sandtable.core.story import Aims, CardState, Storyteller
from sandtable.core.wording import capital, listed
from sandtable.games.empires import aims, battles, news, odds, pace, state, wording
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import News
from sandtable.games.empires.display import card
from sandtable.games.empires.state import SCRIPTED, STEP, TURN, US_AT_WAR, US_ENTRY
from sandtable.games.empires.war_display import headline_card

_PHASES = {"before": "News", "after": "Later news", "end": "End of the turn"}


class EmpiresStory(Storyteller):
    def __init__(self, data: EmpiresData) -> None:
        self._data = data

    def phase(self, before: Position) -> str:
        if before.flags[STEP] == "after" and before.flags[state.BATTLES]:
            return "Battles"
        return _PHASES.get(before.flags[STEP], "Politics")

    def ends_round(self, before: Position, after: Position) -> bool:
        """A scripted turn with no battle needs no summary."""
        turn, data = before.tracks[TURN], self._data
        fought = (after.flags[state.WON] + " " + after.flags[state.LOST]).split()
        quiet = data.battles and all(data.battles[each].turn != turn for each in fought)
        return after.tracks[TURN] > turn and not (quiet and after.tracks[SCRIPTED])

    def turning_points(self, before: Position, after: Position) -> list[str]:
        names, date = self._data.names, state.date(before.tracks[TURN])
        major = (each for each in self._headlines(before, after) if each.major)
        points = [f"{date}: {news.in_full(each)}" for each in major] or [
            f"{capital(names[nation])} has been conquered by {names[state.fate(after, nation)]}."
            for nation in FACTIONS
            if state.conquered(after, nation) and not state.conquered(before, nation)
        ]
        if after.tracks[US_AT_WAR] and not before.tracks[US_AT_WAR]:
            points.append(f"{date}: The United States has entered the war.")
        return points

    def aims(self, before: Position, after: Position, faction: str) -> Aims:
        return aims.aims(self._data, before, after, faction)

    def danger(self, view: Position, faction: str) -> str:
        return aims.danger(self._data, view)

    def account(self, before: Position, after: Position, log: Sequence[str]) -> list[str]:
        data = self._data
        if before.flags[STEP] in FACTIONS:
            told = self._politics(before, after)
        elif before.flags[STEP] == "end" or not before.tracks[SCRIPTED]:
            return []
        else:
            fought = odds.pending(data, before) if not after.flags[state.BATTLES] else []
            told = [f"{battles.outcome(data, after, each)}." for each in fought]
            told += map(news.in_full, self._headlines(before, after))
            if ahead := odds.pending(data, after):
                told.append(f"To be fought this turn: {listed(each.name for each in ahead)}.")
        if told and (old := before.tracks[US_ENTRY]) != (new := after.tracks[US_ENTRY]):
            told.append(f"{wording.us_entry_moves(old, new)}.")
        if told and after.tracks[US_AT_WAR] and not before.tracks[US_AT_WAR]:
            bonus = state.early_entry_bonus(after) * after.tracks[SCRIPTED]
            early = f", and the Allies score {bonus} points because it is early" * bool(bonus)
            told.append(f"The United States enters the war{early}.")
        return told

    def outlook(self, view: Position) -> str:
        if not view.tracks[SCRIPTED]:
            return ""
        total, due = state.allied_total(view), pace.points_due(self._data, view)
        return (
            f"The Allies have {total} points, and need {self._data.history.par} by the end. "
            f"They are {pace.against(total, due).lower()}."
        )

    def card_states(self, view: Position) -> dict[str, CardState]:
        data, turn = self._data, view.tracks[TURN]
        states: dict[str, CardState] = {
            card(data, policy).key: "played" if state.taken(view, policy.id) else "may_come"
            for policy in data.policies.values()
        }
        for item in data.history.script:
            late = not view.tracks[SCRIPTED] or turn > (item.until or item.turn)
            states[headline_card(item).key] = "out" if late else "may_come"
        return states | {headline_card(item).key: "played" for _, item in news.so_far(data, view)}

    def _headlines(self, before: Position, after: Position) -> list[News]:
        earlier = len(news.so_far(self._data, before))
        return [item for _, item in news.so_far(self._data, after)[earlier:]]

    def _politics(self, before: Position, after: Position) -> list[str]:
        """With no script the log is quoted instead, since it has the reports too."""
        data, told = self._data, []
        for nation in FACTIONS if before.tracks[SCRIPTED] else ():
            sent = state.gifts(data, before, nation, "sent")
            gifts = state.gifts(data, after, nation, "sent").items()
            if new := [f"{n} to {data.names[to]}" for to, n in gifts if n != sent.get(to)]:
                told.append(f"{data.names[nation]} sends resources: {listed(new)}.")
            if chosen := [
                f"“{each.label}”"
                for each in data.policies_of[nation]
                if state.listed(after, state.USED, each.id)
                > state.listed(before, state.USED, each.id)
                and each.kind != "aid"
            ]:
                told.append(f"{data.names[nation]} chooses {listed(chosen)}.")
        return told
