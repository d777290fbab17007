"""A turn in a few words, for the search bot's reasons and the coach."""

from collections.abc import Sequence

from sandtable.core.decision import DONE, Answered, Option
from sandtable.core.wording import some
from sandtable.games.turkestan.data import TurkestanData

_PHRASES = {
    "recruit": "Recruit {}",
    "marker": "Markers for {}",
    "target": "Attack {}",
    "destination": "March to {}",
    "retreat": "Retreat to {}",
    "lose": "Lose {}",
    "first": "Activate {}",
    "holy_war": "Activate {}",
    "kaufmann": "Von Kaufmann to {}",
}
"""By a Decision's purpose, the most telling first."""
_OF_HEXES = ("target", "destination", "retreat", "kaufmann")


def _name(data: TurkestanData, purpose: str, option: Option) -> str:
    """What an option chooses, without its price, as the middle of a sentence has it."""
    if option.space:
        return data.names[option.space]
    if purpose == "recruit":
        return data.types[option.id.removeprefix("raise:")].name
    return data.name_of(option.piece) if purpose == "marker" else option.label


def title(data: TurkestanData, choices: Sequence[Answered]) -> str:
    for purpose, phrase in _PHRASES.items():
        names = [
            _name(data, purpose, option)
            for decision, option in choices
            if decision.purpose == purpose
            and option.id != DONE
            and (option.space or purpose not in _OF_HEXES)
        ]
        if names:
            return phrase.format(some(names))
    decision, first = choices[0]
    return "Stay in place" if decision.purpose == "move" else first.label
