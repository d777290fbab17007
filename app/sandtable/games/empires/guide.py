"""The table bots' priorities as a page of the library, made from the lists that they follow."""

from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import BotPriority


def page(data: EmpiresData) -> str:
    """Markdown."""
    parts = [
        "# How the table bots play",
        "A table bot reads down its nation's list, and takes each option that is allowed and whose "
        "reason applies. It does not look at how many points a battle is worth.",
    ]
    for nation in FACTIONS:
        rows = [_row(data, n, each) for n, each in enumerate(data.history.bots[nation], 1)]
        table = "\n".join(["| | Option | Reason |", "| --- | --- | --- |", *rows])
        parts += [f"**{data.names[nation]}**", table if rows else "It takes no options."]
    return "\n\n".join(parts)


def _row(data: EmpiresData, number: int, priority: BotPriority) -> str:
    what = data.policies[priority.option].label
    if priority.amount:
        what = f"Send {priority.amount} to {data.names[priority.target]}"
    return f"| {number} | {what} | {priority.why} |"
