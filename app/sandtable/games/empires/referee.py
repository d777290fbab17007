"""The words in which a rule asks and changes things. Every change writes its own log line."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sandtable.core.actor import Actor
from sandtable.core.decision import Kind, Option
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.core.wording import capital, counted
from sandtable.games.empires import state, wording
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.state import TURN, US_AT_WAR, US_ENTRY, WARS

AXIS = "axis"
"""The cause of a shift of US Entry that no Allied option made."""


class Referee(Actor):
    def __init__(self, data: EmpiresData, table: Table, faction: str = "") -> None:
        super().__init__(table, faction, "turn", "", "4")
        self.data = data

    def begin(self, heading: str, source: str, rule: str) -> None:
        self.title, self.source, self.rule = heading, source, rule

    def proclaim(self) -> None:
        """Announce what is no nation's doing."""
        self.table.log(Line(self.title, "action", rule=self.rule))

    def say(self, text: str, *places: str, rule: str = "") -> None:
        spaces = tuple(place for place in places if place in self.data.board.by_id)
        self.table.log(Line(capital(text), "detail", self.faction, spaces, rule))

    async def choose(
        self, kind: Kind, prompt: str, options: Sequence[Option], purpose: str, **facts: Any
    ) -> str:
        """The id of the option chosen. A sole one chooses itself."""
        return (await self.table.ask(self.ask(kind, prompt, options, purpose, **facts))).id

    async def number(self, prompt: str, numbers: Iterable[int], purpose: str, **facts: Any) -> int:
        options = [Option(str(n), str(n)) for n in numbers]
        return int(await self.choose("number", prompt, options, purpose, **facts))

    async def roll(self, what_for: str) -> int:
        return await self.table.roll(f"Roll a ten-sided die {what_for}.", 10)

    async def draw(self, prompt: str, things: Mapping[str, str]) -> str:
        """One of these ids, each as likely as another. They are given with their names."""
        if len(things) == 1:
            return next(iter(things))
        return (await self.table.pick(prompt, {Option(*each): 1 for each in things.items()})).id

    async def happens(self, prompt: str, chance: int) -> bool:
        """Draw for something that has so many chances in 10."""
        if chance >= 10:
            return True
        bag = {Option("yes", "Yes"): chance, Option("no", "No"): 10 - chance}
        return (await self.table.pick(prompt, bag)).id == "yes"

    def add(self, track: str, amount: int) -> None:
        total = self.position.tracks[track] + amount
        self.table.set_track(track, max(-state.MOST, min(state.MOST, total)))

    def date(self, track: str, true: bool = True) -> None:
        """Note that something has come true this turn, or is true no longer."""
        self.table.set_track(track, self.position.tracks[TURN] if true else 0)

    def include(self, flag: str, word: str, present: bool = True) -> None:
        words = set(self.position.flags[flag].split())
        self.table.set_flag(flag, " ".join(sorted(words | {word} if present else words - {word})))

    def score(self, faction: str, points: int) -> None:
        self.add(f"points:{faction}", points)

    def award(self, faction: str, points: int, what_for: str) -> None:
        """Score, and say so."""
        self.score(faction, points)
        if points:
            change = f"{'scores' if points > 0 else 'loses'} {counted(abs(points), 'point')}"
            self.say(f"{self.data.names[faction]} {change} {what_for}.", rule="7")

    def start_war(self, by: str, on: str) -> None:
        if "usa" in (by, on):
            self.bring_in_the_us()
        self.include(WARS, state.pair(by, on))
        self.say(f"{self.data.names[by]} declares war on {self.data.names[on]}.", by, on)
        if (by, on) == ("germany", "russia"):
            self.date("germany_declared_on_russia")
        if {by, on} == {"russia", "japan"}:
            self.date("limited_war", False)

    def end_wars(self, nation: str) -> None:
        for enemy in state.enemies(self.position, nation):
            self.include(WARS, state.pair(nation, enemy), False)

    def set_fate(self, nation: str, fate: str) -> None:
        self.table.set_flag(f"fate:{nation}", fate)

    def hand(self, territory: str, to: str) -> None:
        if state.holder(self.position, territory) != to:
            self.table.set_flag(f"holder:{territory}", to)
            self.say(f"{self.data.names[territory]} passes to {self.data.names[to]}.", territory)

    def bring_in_the_us(self) -> None:
        if self.position.tracks[US_AT_WAR]:
            return
        self.date(US_AT_WAR)
        if state.exists(self.position, "germany") and state.exists(self.position, "usa"):
            self.include(WARS, state.pair("germany", "usa"))
        self.say(
            "The United States enters the war. From now on, nothing moves US Entry.",
            "usa",
            rule="3",
        )

    def shift_us_entry(self, by: int, cause: str, roll: str = "") -> None:
        """`roll` tells of the roll that led to it, if there was one."""
        tracks = self.position.tracks
        old = tracks[US_ENTRY]
        new = max(state.LOWEST_ENTRY, min(state.HIGHEST_ENTRY, old + by))
        if new == old:
            self.say(f"US Entry stays at {old}, which is the end of its track.", "usa", rule="3")
            return
        self.table.set_track(US_ENTRY, new)
        history = f"{self.position.flags[state.US_HISTORY]} {tracks[TURN]}:{cause}:{new - old}"
        self.table.set_flag(state.US_HISTORY, history.strip())
        self.say(f"{wording.us_entry_moves(old, new)} {roll}".strip() + ".", rule="3")
        if cause != AXIS:
            nation, points = self.data.policies[cause].nation, state.POINTS_A_SHIFT * (new - old)
            self.award(nation, points, "for moving US Entry")
        if 0 < tracks[state.THRESHOLD] <= new:
            self.bring_in_the_us()

    def lose_on_the_border(self, nation: str, amount: int) -> None:
        track = f"border_losses_{nation}"
        self.add(track, amount)
        total = self.position.tracks[track]
        lost = f"{self.data.names[nation]} loses {counted(amount, 'resource')} in the border war"
        self.say(f"{lost}, and has now lost {total}. The war ends at 10.", nation)
        if total >= 10:
            self.date("limited_war", False)
            self.say("The border war is over.", rule="6.6")
