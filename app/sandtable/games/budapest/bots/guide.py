"""The table bots' priorities as pages to read, made from the tables that the bots follow."""

from collections.abc import Iterable

from sandtable.games.budapest.bots import revolutionary, soviet
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.revolutionary import actions


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    lines = (headings, ("---",) * len(headings), *rows)
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def guide(data: BudapestData) -> str:
    bot = data.bot
    day, night = (
        ", ".join(data.tactics[card].name for card in order if card in data.tactics)
        for order in (bot.tactics_day, bot.tactics_night)
    )
    orders = _table(
        ("Priority", "Order", "It chooses a district because", "Points"),
        (
            (number, each.order.title(), each.why, bot.option_weights[each.order])
            for number, each in enumerate(soviet.PRIORITIES, 1)
        ),
    )
    pulls = _table(("A district has", "Points"), soviet.ATTRACTIONS.items())
    steps = _table(
        ("Priority", "Action", "It chooses a district because"),
        (
            (number, actions(data)[action].name, each.why)
            for number, (action, each) in enumerate(revolutionary.PRIORITIES.items(), 1)
        ),
    )
    return f"""# How the table bots play

A table bot sees only what a person in its seat would see, and follows the lists on these pages.

## The Soviet table bot

**Tactics.** It takes cards from the front of one of these lists.

- By day: {day}.
- At night: {night}.

**Its turn.** It resolves the Headline whenever it can. For each card and sector, it adds up the
points of the orders that would be useful there, and plays the highest. It plays a second card only
if that has {bot.second_card_score} points or more. It passes if no card has any.

**Orders.** It gives the first useful order in this table, and then starts again from the top.

{orders}

**Moves.** A Regiment goes to the district in reach that has the most points. Insurgents count 1
each, up to the figure shown. Each other Regiment there takes away {soviet.CROWDING}.

{pulls}

**Hits.** It hits the wounded first. In an Assault it hits the armed before all others.

## The Revolutionary table bot

It takes the first action in this table that it can pay for and that would help. If there is none,
it passes. It counts Readiness as low at {bot.attack_readiness} or less.

{steps}

It pays with the fewest ops, discards its lowest card, Reinforces with its highest, and
counterattacks whenever it can. It sends insurgents to civilians first, then to Garrisons, and
then to objectives, and avoids districts that already have insurgents.
"""
