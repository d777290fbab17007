"""What the recap and summaries of Empires of History need to know."""

from collections.abc import Iterator, Sequence

from sandtable.core.position import Position
from sandtable.core.story import Aims, CardState, Storyteller
from sandtable.core.wording import capital, counted, listed
from sandtable.games.empires import aims, battles, news, odds, pace, state, wording
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import News
from sandtable.games.empires.display import card
from sandtable.games.empires.referee import AXIS
from sandtable.games.empires.state import SCRIPTED, STEP, TURN, US_AT_WAR, US_ENTRY
from sandtable.games.empires.war_display import headline_card

_PHASES = {"before": "News", "after": "Later news", "end": "End of the turn"}


class EmpiresStory(Storyteller):
    names_its_places = True
    rolls_first = True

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
        if before.flags[STEP] in FACTIONS:
            told = self._politics(before, after)
        elif before.flags[STEP] == "end" or not before.tracks[SCRIPTED]:
            return []
        else:
            told = list(self._war(before, after, log))
        if told and (old := before.tracks[US_ENTRY]) != (new := after.tracks[US_ENTRY]):
            in_politics = before.flags[STEP] in FACTIONS
            move = wording.us_entry_moves(old, new) if in_politics else f"US Entry is now {new}"
            told.append(f"{move}.")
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

    def _war(self, before: Position, after: Position, log: Sequence[str]) -> Iterator[str]:
        """The battles and the headlines, each with what it did to US Entry."""
        data = self._data
        moved = state.us_history(after)[len(state.us_history(before)) :]
        shifts = [each.by for each in moved if each.cause == AXIS]
        for battle in odds.pending(data, before) if not after.flags[state.BATTLES] else ():
            outcome = battles.outcome(data, after, battle)
            yield next((line for line in log if line.startswith(outcome)), f"{outcome}.")
            won = state.listed(after, state.WON, battle.id)
            if won and shifts and odds.is_decisive(after, battle):
                change = wording.moves_us_entry(shifts.pop(0))
                yield f"{capital(data.names[battle.army])} won the decisive battle, which {change}."
        for item in self._headlines(before, after):
            yield news.in_full(item)
            if shifts and any(name == "axis_shift" for name, *_ in item.reports):
                yield f"This news {wording.moves_us_entry(shifts.pop(0))}."
        if ahead := [wording.in_a_sentence(each.name) for each in odds.pending(data, after)]:
            yield f"This turn's {'battles are' if ahead[1:] else 'battle is'} {listed(ahead)}."

    def _politics(self, before: Position, after: Position) -> list[str]:
        """With no script the log is quoted instead, since it has the reports too."""
        data, told = self._data, []
        for nation in FACTIONS if before.tracks[SCRIPTED] else ():
            sent = state.gifts(data, before, nation, "sent")
            gifts = state.gifts(data, after, nation, "sent").items()
            grown = ((data.names[to], n) for to, n in gifts if n != sent.get(to))
            if new := [f"{counted(n, 'resource')} to {to}" for to, n in grown]:
                told.append(f"{data.names[nation]} sends {listed(new)}.")
            if chosen := [
                f"“{each.label}”"
                for each in data.policies_of[nation]
                if state.listed(after, state.USED, each.id)
                > state.listed(before, state.USED, each.id)
                and each.kind != "aid"
            ]:
                told.append(f"{data.names[nation]} chooses {listed(chosen)}.")
        return told
