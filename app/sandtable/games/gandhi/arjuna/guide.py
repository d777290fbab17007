"""The bots' cards and priorities as pages to read, made from the tables that the bots follow."""

from collections.abc import Iterator, Sequence

from sandtable.coin.game import CoinGame
from sandtable.core.wording import capital
from sandtable.games.gandhi.arjuna.comparisons import Comparison
from sandtable.games.gandhi.arjuna.planning import activities
from sandtable.games.gandhi.arjuna.tables import BotTables, CardSide, tables
from sandtable.games.gandhi.components import NAMES

_OPENING = """# How the table bots play

These pages are made from the cards and priorities that the bots follow, with any corrections of
yours. [The rules](rule:8.1) say what else differs for a bot.

A bot first weighs the Event. If it wants an Operation, it draws bot cards until one applies and
calls for an Operation that would help. The card also names its Special Activities, of which it
uses the first that helps.

To choose a space, it goes down a numbered list. Each line keeps only the spaces that meet it, and
is skipped if none does. A roll breaks any tie that is left.
"""
_OCCASIONS = {
    "event": "A space in an Event",
    "setup place": "Where Gandhi begins",
    "backlash place": "Protests after Gandhi's arrest",
    "crisis place": "Reinforcements in a Crisis",
    "evacuate evacuate": "Where Troops go from a new Muslim State",
    "phase:imperialism": "Imperialism in a Campaign Round",
    "phase:imperialism place": "Where Gandhi is released in a Campaign Round",
    "phase:programme shift": "The Constructive Programme",
    "phase:base place": "The free Base in a Campaign Round",
    "phase:redeploy destination": "Where pieces Redeploy",
}
_PARTS = {
    "destination": "where pieces go",
    "assault": "the free Assault",
    "place": "Gandhi's place",
}


def pages(game: CoinGame) -> str:
    lines = [_OPENING]
    for faction, own in tables(game).items():
        names = {key: each.name for key, each in activities(game, faction).items()}
        lines += [f"## The bot cards of {NAMES[faction]}", "", *_events(game, faction, own)]
        for name, card in own.cards.items():
            lines += [f"**Card {name}** applies if {_condition(own, card.applies)}.", ""]
            lines += [*_branches(own, names, card, ""), ""]
        lines += [f"## The priorities of {NAMES[faction]}", ""]
        order = [*names, *_OCCASIONS]
        for key, column in sorted(own.spaces.items(), key=lambda each: _rank(order, each[0])):
            if heading := _heading(names, key):
                lines += [f"**{heading}**", "", *column.in_words()]
    return "\n".join(lines)


def _rank(order: Sequence[str], key: str) -> tuple[int, str]:
    return next((n for n, each in enumerate(order) if key.startswith(each)), len(order)), key


def _heading(names: dict[str, str], key: str) -> str:
    """Empty for a shared list that this faction never uses."""
    source, _, part = key.partition(" ")
    if source not in names:
        return _OCCASIONS.get(key, "")
    return f"{names[source]}: {_PARTS.get(part, part)}" if part else names[source]


def _events(game: CoinGame, faction: str, own: BotTables) -> Iterator[str]:
    yield (
        f"It plays an Event that is worth {own.critical:g} points to it, counting what rivals "
        f"lose. If its Operation would be Limited, {own.worthwhile:g} points are enough.\n"
    )
    marks = {
        "It plays these whenever they help, and passes to be first on them": [
            number for number, note in own.events.items() if faction in note.critical
        ],
        "It never plays": [number for number, note in own.events.items() if faction in note.never],
    }
    for words, numbers in marks.items():
        if links := [f"[{game.deck[number].title}](card:{number})" for number in numbers]:
            yield f"{words}: {', '.join(links)}.\n"


def _condition(own: BotTables, name: str) -> str:
    question = own.questions[name]
    if isinstance(question, Comparison):
        return f"{question.left.words} {question.test.words} {question.right.words}"
    if question.rolls:
        return f"a die roll is no more than {question.rolls}"
    return question.yes or "it is drawn"


def _branches(own: BotTables, names: dict[str, str], side: CardSide, indent: str) -> Iterator[str]:
    if not (side.ask and side.yes and side.no):
        yield f"{indent}- {capital(_orders(names, side))}"
        return
    for lead, branch in ((f"If {_condition(own, side.ask)}", side.yes), ("If not", side.no)):
        if branch.ask:
            yield f"{indent}- {lead}:"
            yield from _branches(own, names, branch, indent + "  ")
        else:
            yield f"{indent}- {lead}: {_orders(names, branch)}"


def _orders(names: dict[str, str], side: CardSide) -> str:
    if side.draw:
        return "it draws another card."
    first, then = (" or ".join(names[each] for each in ids) for ids in (side.first, side.then))
    words = f"**{names[side.operation]}**"
    if first:
        later = f" If it used nothing first, {then} may follow." if then else ""
        return f"{first}, and then {words}.{later}"
    return f"{words}, and then {then}." if then else f"{words}."
