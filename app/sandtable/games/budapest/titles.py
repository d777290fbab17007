"""A turn in a few words, for the search bot's reasons and the coach."""

from collections.abc import Sequence

from sandtable.core.decision import DONE, Answered
from sandtable.core.wording import some
from sandtable.games.budapest.data import BudapestData

_WITH_CARDS = {"pick": "Take", "discard": "Discard", "reinforce": "Play", "counterattack": "Play"}
_WITH_PIECE = {"hit": "Put the hit on", "target": "Strike"}


def title(data: BudapestData, choices: Sequence[Answered]) -> str:
    decision, first = choices[0]
    if first.id == DONE:
        return first.label
    if verb := _WITH_CARDS.get(decision.purpose):
        return f"{verb} {some(_cards(choices, decision.purpose))}"
    if verb := _WITH_PIECE.get(decision.purpose):
        return f"{verb} {first.label}"
    if first.id.startswith("card:"):
        sector = next((o.label for d, o in choices if d.purpose == "sector"), "")
        cards = some(_cards(choices, decision.purpose, "order") or [first.label])
        return f"{cards} in {sector}" if sector else cards
    if decision.kind != "turn":
        return first.label
    if first.id == "move" and (goals := [o.label for _, o in choices if o.space]):
        return f"Move to {some(goals)}"
    places = (data.board.by_id.get(option.space or option.origin) for _, option in choices)
    where = next((place.name for place in places if place), "")
    link = "from" if first.id in ("flee", "move") else "in"
    return f"{first.label} {link} {where}" if where else first.label


def _cards(choices: Sequence[Answered], *purposes: str) -> list[str]:
    return [o.label for d, o in choices if d.purpose in purposes and o.id.startswith("card:")]
