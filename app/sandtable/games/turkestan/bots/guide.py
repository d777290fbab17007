"""The table bots' priorities as a page of the library, made from the lists that they follow."""

from collections.abc import Sequence
from typing import Any

from sandtable.games.turkestan.bots import bot, marching, recruiting
from sandtable.games.turkestan.bots.priorities import Priority
from sandtable.games.turkestan.data import TurkestanData


def page(data: TurkestanData) -> str:
    """Markdown."""
    lists: dict[str, Sequence[Priority[Any, Any]]] = {
        "What Russia buys": recruiting.RUSSIA_BUYS,
        "What the Khanates buy": recruiting.KHANATES_BUY,
        "What moves next": marching.WHAT_MOVES,
        "Where it goes": marching.WHERE_IT_GOES,
    }
    parts = [
        "# How the table bots play",
        "A table bot reads down each list, and does the first thing that applies. Each command has "
        "a goal. A Khanate's is its own fortress nearest to the Russians. Any other command, and a "
        "Khanate with no fortress left, heads for the nearest enemy fortress or port.",
    ]
    for heading, priorities in lists.items():
        rows = (f"{n}. {each.words}" for n, each in enumerate(priorities, 1))
        parts += [f"**{heading}**", "\n".join(rows)]
    habits = (marching.when_it_attacks(data), *bot.HABITS)
    return "\n\n".join([*parts, "**Other choices**", "\n".join(f"- {each}" for each in habits)])
