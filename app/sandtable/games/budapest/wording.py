"""The name of each piece and card, and what it does, in a player's words."""

from functools import lru_cache

from sandtable.core.decision import Option
from sandtable.core.wording import counted, listed
from sandtable.games.budapest.components import TRACKS
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.data_format import Headline, HeadlineCondition, TacticsCard

_FIXED = {
    "regiment": (
        "Regiment",
        "It carries out the orders on Tactics cards, and never leaves its sector.",
    ),
    "regiment_disabled": (
        "Disabled Regiment",
        "It can do nothing until the Soviet Rallies it or the round ends.",
    ),
    "garrison": (
        "Garrison",
        "At the end of a round, Morale falls by 1 for every 3 that are not Disabled or Blocked.",
    ),
    "garrison_disabled": (
        "Disabled Garrison",
        "At the end of the round, Morale rises by 1 for every 3 Disabled Garrisons.",
    ),
    "block": ("Hidden insurgent", "Recon or an Assault would show the Soviet what it is."),
    "block_wounded": ("Hidden insurgent, wounded", "One more hit kills it."),
    "civilian": (
        "Civilian",
        "If it flees, the Revolutionaries score 1 to 3 for it. The Soviet can Arrest it first.",
    ),
    "card": ("Card", "It is face down."),
    "barricade": (
        "Barricade",
        "A Regiment that enters must stop. It cannot Probe here, and an Assault has 1 hit fewer.",
    ),
    "rubble": (
        "Rubble",
        "A Regiment that enters must stop. A Probe or an Assault here has 1 hit fewer.",
    ),
}
ICONS = {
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
        return f"{ICONS[card.icon]} {card.ops}"
    if kind in data.tactics:
        return data.tactics[kind].name
    return data.headlines[kind].title if kind in data.headlines else _FIXED[kind][0]


@lru_cache(maxsize=2048)
def help_of(data: BudapestData, kind: str) -> str:
    if block := data.blocks.get(kind):
        facts = block.type
        traits = f"It is {'armed' if facts.armed else 'unarmed'}, and "
        traits += "it can move." if facts.mobile else "it cannot move."
        shown = " While it is revealed, it stops Regiments and prevents Arrests." * block.revealed
        hurt = " One more hit kills it." * block.wounded
        return f"{traits} With a card of the same icon it can {ICONS[facts.icon]}.{shown}{hurt}"
    if kind in data.civilians:
        return (
            "If it flees, the Revolutionaries score its number. "
            "If it is Arrested, it counts among the round's losses, which lower Morale."
        )
    if card := data.rebel_cards.get(kind):
        icon = f"Its icon also lets you {ICONS[card.icon]}."
        return f"It pays {counted(card.ops, 'op')} toward any action. {icon}"
    if tactics := data.tactics.get(kind):
        return f"{orders(tactics)} {combat_values(tactics)}"
    return _FIXED[kind][1]


def orders(card: TacticsCard) -> str:
    return f"Its orders are {listed(order.title() for order in card.options)}."


def combat_values(card: TacticsCard) -> str:
    return (
        f"If it is drawn in combat, a Probe has {counted(card.probe_day, 'hit')} "
        f"({card.probe_night} at night) and an Assault has {card.assault}."
    )


def demand(data: BudapestData, condition: HeadlineCondition) -> str:
    """It follows "The Soviet must"."""
    n = condition.at_least
    if condition.count == "killed":
        return f"kill {counted(n, 'insurgent')} this round"
    if condition.count == "arrested":
        return f"arrest {counted(n, 'civilian')} this round"
    names = listed(data.board[district].name for district in condition.among)
    where = names if len(condition.among) == n else f"{n} of {names}" if names else f"{n} districts"
    return f"have {_COUNTS[condition.count]} in {where}"


def penalty(headline: Headline) -> str:
    return listed(
        f"{TRACKS[track].name} {'rises' if by > 0 else 'falls'} by {abs(by)}"
        for track, by in headline.penalty.items()
    )


def changed(track: str, old: int, new: int) -> str:
    return f"{TRACKS[track].name} {'rises' if new > old else 'falls'} from {old} to {new}"


@lru_cache(maxsize=32)
def draw_options(data: BudapestData) -> dict[str, Option]:
    """Each kind as a thing that chance can draw."""
    kinds = (kind for kinds in (data.pieces, *data.boxes.values()) for kind in kinds)
    return {kind: Option(kind, name_of(data, kind)) for kind in kinds}
