"""The bots' flowcharts and priorities as pages to read, made from what the bots follow."""

from collections.abc import Iterator, Sequence

from sandtable.coin.game import UNLIMITED, CoinGame
from sandtable.core.wording import capital, counted
from sandtable.games.liberty.bots import specials
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.event_or_command import AT_EASE
from sandtable.games.liberty.bots.flowchart import CommandBox, Fork, Route
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.bots.questions import QUESTIONS
from sandtable.games.liberty.components import NAMES
from sandtable.games.liberty.factions import ACTIVITIES

_OPENING = """# How the table bots play

These pages are made from the flowcharts and priorities that the bots follow.
[The rules](rule:8) say which pieces they move, and how they play Winter Quarters.

A bot first asks whether to play the Event. If it does not, it goes down its flowchart until an
answer gives it a Command. It then follows that Command's instructions in order.

To choose a space, it goes down a numbered list. Each line keeps only the spaces that meet it, and
is skipped if none does. A roll on the Random Spaces table breaks any tie that is left.
"""


def pages(game: CoinGame) -> str:
    lines = [_OPENING]
    for faction, chart in CHARTS.items():
        name = NAMES[faction]
        lines += [f"## The flowchart of {name}", "", *_events(faction)]
        if chart.passes_when_broke:
            lines += ["**Pass.** Otherwise it passes if it has no Resources.", ""]
        lines += ["**Command.** It stops at the first answer that names one.", ""]
        if isinstance(start := chart.start, Fork):
            lines += [f"{start.question}? If not:", "", *_route(faction, start.no)]
            lines += ["If it has:", "", *_route(faction, start.yes)]
        else:
            lines += _route(faction, start)
        lines += [*_cards(game, faction), f"## The priorities of {name}", ""]
        for command, box in chart.boxes.items():
            lines += _box(faction, command, box)
        for (owner, special), column in specials.SPACES.items():
            if owner == faction:
                lines += [f"**{_names(faction, [special])}**", "", *column.in_words()]
    return "\n".join(lines)


def _names(faction: str, activities: Sequence[str]) -> str:
    return ", or else ".join(ACTIVITIES[faction][each].name for each in activities)


def _events(faction: str) -> Iterator[str]:
    yield "**Event.** Unless the card's note rules it out, it plays a useful Event that:\n"
    yield from (f"- {question.does}" for question in QUESTIONS[faction])
    yield f"\n{AT_EASE[faction][0]}? If so, it plays any other useful Event on a 5 or 6.\n"


def _cards(game: CoinGame, faction: str) -> Iterator[str]:
    yield "**Instructions for particular cards**\n"
    for number, card in game.deck.items():
        if wording := instruction_for(faction, number).wording:
            yield f"- [{card.title}](card:{number}): {wording}."
    yield ""


def _route(faction: str, route: Route) -> Iterator[str]:
    yield "| Question | Yes | No |\n| --- | --- | --- |"
    for diamond in route.diamonds:
        onward = f"**{_names(faction, [route.command])}**"
        onward = onward if diamond is route.diamonds[-1] else "Go on"
        taken = f"**{_names(faction, [diamond.command])}**"
        yes, no = (taken, onward) if diamond.when else (onward, taken)
        yield f"| {diamond.question}? | {yes} | {no} |"
    yield ""


def _box(faction: str, command: str, box: CommandBox) -> Iterator[str]:
    timings = {
        "Before it chooses spaces": box.first,
        "Before it carries the Command out": box.before,
        "If its Resources run out": box.when_broke,
        "Afterward, if it has used no Special Activity": box.after,
    }
    facts = [f"It selects at most {counted(box.most, 'space')}."] * (box.most != UNLIMITED)
    facts += [f"{when}, it uses {_names(faction, ids)}." for when, ids in timings.items() if ids]
    if box.otherwise:
        facts.append(f"If it can do nothing, it tries {_names(faction, [box.otherwise])}.")
    yield f"**{_names(faction, [command])}.** {' '.join(facts)}\n"
    for aim, column in box.instructions:
        first, *rest = column.in_words()
        yield f"*{capital(aim)}.* {first}"
        yield from rest
