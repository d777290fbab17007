"""Reads the board and the cards from resources/gandhi/."""

import json
from typing import Any

from sandtable.coin.components import SHADED, UNSHADED, Card
from sandtable.core.board import Board, Space
from sandtable.files.locations import RESOURCES

FOLDER = RESOURCES / "gandhi"


def _load(name: str) -> Any:
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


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


def _card(facts: dict[str, Any]) -> Card:
    texts: dict[str, str] = {
        side: facts[side] for side in (UNSHADED, SHADED, "ability") if side in facts
    }
    order = tuple(facts.get("order", ()))
    return Card(
        str(facts["number"]), facts["title"], facts["art"], order, texts, facts.get("rulings", {})
    )


_board, _cards = _load("board.json"), _load("cards.json")
_STOCKS = {"guerrilla": "guerrilla_underground", "unrest_or_strike": "unrest"}

BOARD = Board(map(_space, _board["spaces"]))
FORCES: dict[str, int] = {
    _STOCKS.get(name, name): count for name, count in (_board["forces"] | _board["markers"]).items()
}
CARDS = {card.id: card for card in map(_card, _cards["events"] + _cards["viceroys"])}
CAMPAIGN_CARDS = frozenset(card.id for card in CARDS.values() if not card.order)
