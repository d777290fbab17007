"""Who sits where, and what that means for the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

HUMAN = "human"
TABLE = "table"


class Seat(NamedTuple):
    """`who` is `human` or a bot's id. Human seats with one `name` are one person's."""

    who: str = HUMAN
    name: str = ""


@dataclass(frozen=True, slots=True)
class Terms:
    """The parts of the seating that the rules care about. They go into the position."""

    non_players: tuple[str, ...] = ()
    """Factions run by the game's own solo system."""
    teams: tuple[tuple[str, ...], ...] = ()
    """Factions that one person runs and that win together."""
    solo: tuple[str, ...] = ()
    """The factions of a lone person who faces bots."""
    difficulty: str = ""
    options: tuple[str, ...] = ()
    """The optional rules that are switched on."""


def people_of(seats: Mapping[str, Seat]) -> list[tuple[str, ...]]:
    """The factions of each person."""
    people: dict[tuple[str, str], tuple[str, ...]] = {}
    for faction, seat in seats.items():
        if seat.who == HUMAN:
            person = (seat.name, "" if seat.name else faction)
            people[person] = (*people.get(person, ()), faction)
    return list(people.values())


def terms_of(
    seats: Mapping[str, Seat], teams: tuple[tuple[str, ...], ...], difficulty: str = ""
) -> Terms:
    """Read the terms off a seating. `teams` are the groups that the game lets win together."""
    held = [set(factions) for factions in people_of(seats)]
    alone = len(held) == 1 and len(held[0]) < len(seats)
    return Terms(
        non_players=tuple(faction for faction, seat in seats.items() if seat.who == TABLE),
        teams=tuple(team for team in teams if set(team) in held),
        solo=tuple(faction for faction in seats if alone and faction in held[0]),
        difficulty=difficulty if alone else "",
    )
