"""Reads the board and the cards from resources/liberty/."""

from sandtable.coin.box import read_board, read_card, read_json
from sandtable.files.locations import RESOURCES
from sandtable.games.liberty.components import KINDS

FOLDER = RESOURCES / "liberty"
_cards = read_json("liberty", "cards.json")

BOARD, _forces = read_board("liberty")
WEST_INDIES = BOARD["west_indies"]
CITIES = tuple(space for space in BOARD.spaces if space.kind == "city")
FORCES = _forces | {kind.id: 1 for kind in KINDS.values() if kind.leader}
CARDS = {card.id: card for card in map(read_card, _cards["events"] + _cards["winter_quarters"])}
STROKE_CARDS = {card.id: card for card in map(read_card, _cards["brilliant_strokes"])}
PERIODS: dict[str, str] = {str(card["number"]): card["period"] for card in _cards["events"]}
ICONS: dict[str, dict[str, str]] = {str(c["number"]): c.get("icons", {}) for c in _cards["events"]}
"""The `sword` or `musket` under a faction's symbol, which only non-players heed (8.1)."""
