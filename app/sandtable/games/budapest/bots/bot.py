"""Hands each Decision to the procedure for its side and purpose."""

from sandtable.core.view import Choice, View
from sandtable.games.budapest.bots import revolutionary, soviet
from sandtable.games.budapest.components import SOVIET
from sandtable.games.budapest.data import BudapestData


class BudapestBot:
    def __init__(self, data: BudapestData) -> None:
        self.data = data

    def choose(self, view: View) -> Choice:
        """Raises KeyError for a purpose that has no procedure: a bot never guesses."""
        decision = view.decision
        if len(decision.options) == 1:
            return Choice(decision.options[0].id)
        procedures = soviet.PROCEDURES if decision.faction == SOVIET else revolutionary.PROCEDURES
        return procedures[decision.purpose](self.data, view)
