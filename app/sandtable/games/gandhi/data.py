"""Reads the board and the cards from resources/gandhi/."""

from typing import Any

from sandtable.coin.box import read_card, read_json
from sandtable.core.board import Board, Space
from sandtable.files.locations import RESOURCES

FOLDER = RESOURCES / "gandhi"


def _space(facts: dict[str, Any]) -> Space:
    return Space(
        facts["id"],
        facts["name"],
        facts["kind"],
        tuple(facts["adjacent"]),
        facts.get("population", facts.get("econ", 0)),
        facts.get("base_slots", 0),
        frozenset(["muslim"] if facts["muslim"] else []),
    )


_board, _cards = read_json(FOLDER / "board.json"), read_json(FOLDER / "cards.json")
_STOCKS = {"guerrilla": "guerrilla_underground", "unrest_or_strike": "unrest"}

BOARD = Board(map(_space, _board["spaces"]))
FORCES: dict[str, int] = {
    _STOCKS.get(name, name): count for name, count in (_board["forces"] | _board["markers"]).items()
}
CARDS = {card.id: card for card in map(read_card, _cards["events"] + _cards["viceroys"])}
CAMPAIGN_CARDS = frozenset(card.id for card in CARDS.values() if not card.order)
