"""The 96 Events, by card number. Their texts are in resources/liberty/cards.json."""

from sandtable.games.liberty.events import cards_01_24, cards_25_48, cards_49_72, cards_73_96
from sandtable.games.liberty.events.vocabulary import event

EVENTS = event

__all__ = ["EVENTS", "cards_01_24", "cards_25_48", "cards_49_72", "cards_73_96"]
