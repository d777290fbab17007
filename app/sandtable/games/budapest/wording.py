"""The name of each piece and card, and what it does, in a player's words."""

from functools import lru_cache

from sandtable.core.decision import Option
from sandtable.games.budapest.components import TRACKS
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.data_format import Headline, HeadlineCondition

_FIXED = {
    "regiment": (
        "Regiment",
        "Moves within its sector and carries out the options of Tactics cards.",
    ),
    "regiment_disabled": (
        "Disabled Regiment",
        "It does nothing until it is Rallied or the round ends.",
    ),
    "garrison": (
        "Garrison",
        "Every 3 that are neither Disabled nor Blocked cost 1 Morale a round.",
    ),
    "garrison_disabled": (
        "Disabled Garrison",
        "Every 3 raise Morale by 1 at the end of the round.",
    ),
    "block": ("Hidden insurgent", "Recon or an Assault would show what it is."),
    "block_wounded": ("Hidden insurgent, wounded", "One more hit kills it."),
    "civilian": (
        "Civilian",
        "Worth 1 to 3 to the Revolutionaries if it flees. It can be Arrested.",
    ),
    "card": ("Card", "Face down."),
    "barricade": ("Barricade", "Stops a Regiment that enters, bars Probes and weakens an Assault."),
    "rubble": ("Rubble", "Stops a Regiment that enters, and weakens Probes and Assaults."),
}
_ICONS = {
    "ambush": "Ambush",
    "barricade": "Barricade",
    "counterattack": "Counterattack",
    "medic": "Heal",
    "radio": "Broadcast",
    "reinforce": "Reinforce",
}
_COUNTS = {
    "active_regiments": "an Active Regiment",
    "active_garrisons": "an Active Garrison",
    "pacified": "an Active Garrison and no insurgent",
}


@lru_cache(maxsize=2048)
def name_of(data: BudapestData, kind: str) -> str:
    if block := data.blocks.get(kind):
        states = ["hidden"] * (not block.revealed) + ["wounded"] * block.wounded
        return block.type.name + (f" ({', '.join(states)})" if states else "")
    if kind in data.civilians:
        return f"Civilian worth {data.civilians[kind].value}"
    if card := data.rebel_cards.get(kind):
        return f"{_ICONS[card.icon]} {card.ops}"
    if kind in data.tactics:
        return data.tactics[kind].name
    return data.headlines[kind].title if kind in data.headlines else _FIXED[kind][0]


@lru_cache(maxsize=2048)
def help_of(data: BudapestData, kind: str) -> str:
    if block := data.blocks.get(kind):
        facts = block.type
        traits = "Armed" if facts.armed else "Unarmed"
        traits += ", mobile." if facts.mobile else ", cannot move."
        shown = " It stops Regiments and prevents Arrests." * block.revealed
        hurt = " One more hit kills it." * block.wounded
        return f"{traits} With a matching card it can {_ICONS[facts.icon]}.{shown}{hurt}"
    if kind in data.civilians:
        return "It scores its value if it flees, and costs Morale if it is Arrested."
    if card := data.rebel_cards.get(kind):
        icon = f"Its icon lets you {_ICONS[card.icon]}."
        return f"{card.ops} op{'s' * (card.ops > 1)} for any action. {icon}"
    if tactics := data.tactics.get(kind):
        orders = ", ".join(order.title() for order in tactics.options)
        probe = f"Probe {tactics.probe_day} ({tactics.probe_night} at night)"
        return f"{orders}. If drawn: {probe}, Assault {tactics.assault}."
    return _FIXED[kind][1]


def demand(data: BudapestData, condition: HeadlineCondition) -> str:
    n = condition.at_least
    if condition.count == "killed":
        return f"Kill {n} insurgent{'s' * (n > 1)} this round."
    if condition.count == "arrested":
        return f"Arrest {n} civilian{'s' * (n > 1)} this round."
    names = ", ".join(data.board[district].name for district in condition.among)
    where = names if len(condition.among) == 1 else f"{n} of {names}" if names else f"{n} districts"
    return f"Have {_COUNTS[condition.count]} in {where}."


def penalty(headline: Headline) -> str:
    return ", ".join(f"{TRACKS[track].name} {by:+}" for track, by in headline.penalty.items())


@lru_cache(maxsize=32)
def draw_options(data: BudapestData) -> dict[str, Option]:
    """Each kind as a thing that chance can draw."""
    kinds = (kind for kinds in (data.pieces, *data.boxes.values()) for kind in kinds)
    return {kind: Option(kind, name_of(data, kind)) for kind in kinds}
