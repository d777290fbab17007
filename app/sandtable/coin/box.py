"""Reading a COIN game's data files."""

import json
from pathlib import Path
from typing import Any

from sandtable.coin.components import SHADED, UNSHADED, Card


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def read_card(facts: dict[str, Any]) -> Card:
    """An Event has an order and one or two sides; any other card has an `ability`."""
    texts: dict[str, str] = {s: facts[s] for s in (UNSHADED, SHADED, "ability") if s in facts}
    order, rulings = tuple(facts.get("order", ())), facts.get("rulings", {})
    return Card(str(facts["number"]), facts["title"], facts["art"], order, texts, rulings)
