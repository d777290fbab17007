"""Reads the board and the cards from resources/gandhi/."""

from sandtable.coin.box import read_board, read_card, read_json
from sandtable.files.locations import RESOURCES

FOLDER = RESOURCES / "gandhi"
_STOCKS = {"guerrilla": "guerrilla_underground", "unrest_or_strike": "unrest"}

BOARD, _forces = read_board("gandhi")
FORCES = {_STOCKS.get(name, name): count for name, count in _forces.items()}

_cards = read_json("gandhi", "cards.json")
CARDS = {card.id: card for card in map(read_card, _cards["events"] + _cards["viceroys"])}
CAMPAIGN_CARDS = frozenset(card.id for card in CARDS.values() if not card.order)
