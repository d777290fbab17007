"""What the recap and summaries of Nights of Fire need to know."""

from sandtable.core.position import Position
from sandtable.core.story import CardState, Storyteller
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    HEADLINE,
    HEADLINE_STACKS,
    OLD_NEWS,
    PHASE,
    PHASES,
    REBELS,
    SOVIET,
)
from sandtable.games.budapest.data import BudapestData


class BudapestStory(Storyteller):
    def __init__(self, data: BudapestData) -> None:
        self._data = data

    def phase(self, before: Position) -> str:
        return before.flags[PHASE].title()

    def ends_round(self, before: Position, after: Position) -> bool:
        return before.flags[PHASE] == PHASES[-1]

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
        for card, news in self._data.headlines.items():
            if card == view.flags[HEADLINE]:
                states[news.title] = "in_play"
            elif view.counts[HEADLINE_STACKS][card]:
                states[news.title] = "may_come"
            else:
                states[news.title] = "played" if view.counts[OLD_NEWS][card] else "out"
        return states
