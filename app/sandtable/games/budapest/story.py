"""What the recap and summaries of Nights of Fire need to know."""

from collections.abc import Callable, Sequence

from sandtable.core.commands import Command, Move, SetFlag
from sandtable.core.display import CardDisplay
from sandtable.core.position import Position
from sandtable.core.story import Aims, Announcement, CardState, Storyteller
from sandtable.games.budapest import aims, state
from sandtable.games.budapest.account import fighting, recruits
from sandtable.games.budapest.cards import card
from sandtable.games.budapest.components import (
    HEADLINE,
    HEADLINE_STACKS,
    OLD_NEWS,
    PHASE,
    PHASES,
    PLAYED,
    REBELS,
    RESOLVED,
    SOVIET,
)
from sandtable.games.budapest.data import BudapestData


class BudapestStory(Storyteller):
    names_its_places = True
    has_events = False

    def __init__(self, data: BudapestData) -> None:
        self._data = data

    def phase(self, before: Position) -> str:
        return before.flags[PHASE].title()

    def ends_round(self, before: Position, after: Position) -> bool:
        return before.flags[PHASE] == PHASES[-1]

    def aims(self, before: Position, after: Position, faction: str) -> Aims:
        return aims.aims(self._data, before, after, faction)

    def account(self, before: Position, after: Position, log: Sequence[str]) -> Sequence[str]:
        """The Soviet gives too many orders to quote. All else is as the log has it."""
        ordered = state.size(after, PLAYED) > state.size(before, PLAYED)
        if ordered and before.flags[PHASE] == "operations":
            return list(fighting(self._data, before, after)) or log
        if before.flags[PHASE] == "headline" and log and after.flags[HEADLINE]:
            return [f"The Headline is “{self._data.headlines[after.flags[HEADLINE]].title}”.", *log]
        if before.flags[PHASE] == "reinforcement" and (
            joined := recruits(self._data, before, after)
        ):
            return [joined]
        return log

    def announcements(
        self, commands: Sequence[Command], view: Callable[[], Position]
    ) -> list[Announcement]:
        if not any(isinstance(c, SetFlag) and c.name == RESOLVED and c.new for c in commands):
            return []
        title = self._data.headlines[view().flags[HEADLINE]].title
        text = "The Soviet has done what it asks and spent a card, and so gains 1 Prestige."
        return [Announcement("Headline resolved", title, text, "emblem_soviet")]

    def card_played(self, commands: Sequence[Command]) -> CardDisplay | None:
        """A Tactics card, unless it is only spent on the Headline."""
        if any(isinstance(each, SetFlag) and each.name == RESOLVED for each in commands):
            return None
        for each in commands:
            if isinstance(each, Move) and each.dst == PLAYED:
                played = card(self._data, each.kind)
                return played._replace(texts=played.texts[:1])  # its combat values play no part
        return None

    def turning_points(self, before: Position, after: Position) -> list[str]:
        old, new = (state.scores(self._data, each) for each in (before, after))
        ahead = new[SOVIET] > new[REBELS[0]]
        if ahead == (old[SOVIET] > old[REBELS[0]]):
            return []
        return [
            f"The lead passes to the {'Soviet' if ahead else 'Revolutionaries'}. Prestige is "
            f"{new[SOVIET]}, against {new[REBELS[0]]} for Morale and the civilians who have fled."
        ]

    def card_states(self, view: Position) -> dict[str, CardState]:
        """Only the Headlines, since the other cards are shuffled and come again."""
        states: dict[str, CardState] = {}
        for name, news in self._data.headlines.items():
            if name == view.flags[HEADLINE]:
                states[news.title] = "in_play"
            elif view.counts[HEADLINE_STACKS][name]:
                states[news.title] = "may_come"
            else:
                states[news.title] = "played" if view.counts[OLD_NEWS][name] else "out"
        return states
