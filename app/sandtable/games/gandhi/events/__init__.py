"""The 72 Events, by card number. Their texts are in resources/gandhi/cards.json."""

from sandtable.games.gandhi.events import cards_01_18, cards_19_36, cards_37_54, cards_55_72
from sandtable.games.gandhi.events.vocabulary import event

EVENTS = event

__all__ = ["EVENTS", "cards_01_18", "cards_19_36", "cards_37_54", "cards_55_72"]
