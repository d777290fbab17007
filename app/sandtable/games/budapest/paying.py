"""Paying for a Revolutionary action with up to three cards (5.1)."""

from collections.abc import Mapping

from sandtable.core.wording import counted, listed
from sandtable.games.budapest.components import DISCARDS, HAND
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.turn import BudapestTurn
from sandtable.games.budapest.wording import ICONS, name_of

MOST_CARDS = 3


def budget(
    data: BudapestData, hand: Mapping[str, int], icon: str = "", cards: int = MOST_CARDS
) -> int:
    """The most ops that so many cards can give, one of them with the icon. -1 if none has it."""
    best = sorted(
        (data.rebel_cards[c] for c, n in hand.items() for _ in range(n)), key=lambda c: -c.ops
    )
    if not icon:
        return sum(card.ops for card in best[:cards])
    match = next((card for card in best if card.icon == icon), None)
    if match is None or not cards:
        return -1
    best.remove(match)
    return match.ops + sum(card.ops for card in best[: cards - 1])


def _still_needed(data: BudapestData, icon: str, card: str) -> str:
    return "" if data.rebel_cards[card].icon == icon else icon


async def pay(turn: BudapestTurn, cost: int, icon: str = "") -> None:
    """Only cards with which the whole cost can still be met are offered."""
    data = turn.data
    played: list[str] = []
    while cost > 0 or icon:
        hand, after = turn.hand, MOST_CARDS - len(played) - 1
        able = []
        for card, n in hand.items():
            rest = budget(data, {**hand, card: n - 1}, _still_needed(data, icon, card), after)
            if rest >= max(0, cost - data.rebel_cards[card].ops):
                able.append(card)
        owed = [counted(cost, "op")] * (cost > 0) + [
            f"a card with the {ICONS.get(icon)} icon"
        ] * bool(icon)
        prompt = f"Play a card to pay. You {'still ' * bool(played)}need {listed(owed)}."
        card = await turn.card(prompt, able, "pay", due=max(cost, 0), pieces=(icon,) * bool(icon))
        turn.move(HAND[turn.faction], DISCARDS, card)
        played.append(name_of(data, card))
        cost, icon = cost - data.rebel_cards[card].ops, _still_needed(data, icon, card)
    if played:
        turn.say(f"Pays with {listed(played)}.")
