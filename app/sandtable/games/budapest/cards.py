"""How the cards look: in a hand, and face up on the table."""

from functools import lru_cache

from sandtable.core.display import CardDisplay, CardFace, CardText
from sandtable.core.position import Position
from sandtable.core.wording import counted
from sandtable.games.budapest import state, wording
from sandtable.games.budapest.components import HEADLINE, RESOLVED
from sandtable.games.budapest.data import BudapestData

_SOVIET_RED = "#a92c26"
_ICON_COLOURS = {
    "ambush": "#a8441c",
    "barricade": "#8a5a1a",
    "counterattack": "#33507e",
    "medic": "#b02a35",
    "radio": "#5c3b86",
    "reinforce": "#25603c",
}


@lru_cache(maxsize=256)
def face(data: BudapestData, card_id: str, *, night: bool) -> CardFace:
    if rebel := data.rebel_cards.get(card_id):
        name, colour = wording.ICONS[rebel.icon], _ICON_COLOURS[rebel.icon]
        ops = counted(rebel.ops, "op")
        return CardFace(name, colour, ops, str(rebel.ops), f"icons/{rebel.icon}")
    tactics = data.tactics[card_id]
    values = f"Probe {tactics.probe_day} Assault {tactics.assault}"
    if night:
        values = f"Night Probe {tactics.probe_night}"
    orders = tuple((f"icons/{order}", order.title()) for order in tactics.options)
    return CardFace(tactics.name, _SOVIET_RED, values, lines=orders)


@lru_cache(maxsize=2048)
def card(data: BudapestData, card_id: str) -> CardDisplay:
    name = wording.name_of(data, card_id)
    if tactics := data.tactics.get(card_id):
        texts = (
            CardText(wording.orders(tactics)),
            CardText(wording.combat_values(tactics), shaded=True),
        )
        return CardDisplay("", name, "cards/armour", (), texts)
    if card_id in data.rebel_cards:
        text = CardText(wording.help_of(data, card_id))
        return CardDisplay("", name, "cards/street", (), (text,))
    return _headline(data, card_id, "", resolved=False)


def current_headline(data: BudapestData, view: Position) -> CardDisplay:
    """With how near the Soviet is to its task."""
    news = data.headlines[view.flags[HEADLINE]]
    have, need = state.progress(data, view, news.condition), news.condition.at_least
    progress = " It has done so." if have >= need else f" So far: {have} of {need}."
    return _headline(data, news.id, progress, resolved=bool(view.flags[RESOLVED]))


def _headline(data: BudapestData, card_id: str, progress: str, *, resolved: bool) -> CardDisplay:
    news = data.headlines[card_id]
    task = f"The Soviet must {wording.demand(data, news.condition)}."
    outcome = f"Then it may spend a card for 1 Prestige. If it does not, {wording.penalty(news)}."
    if resolved:
        progress, outcome = "", "The Soviet has resolved this, and gained 1 Prestige."
    texts = (CardText(task + progress, "resolve"), CardText(outcome, shaded=True))
    return CardDisplay("", news.title, f"cards/{card_id}", (), texts, history=news.history)
