"""Seatings: the usual ones, and their names in a player's words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sandtable.bots.effort import BEGINNER, EASY, HARD, SEARCH
from sandtable.bots.roster import bots_for
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, TABLE, Seat


class BotWords(NamedTuple):
    name: str
    short: str
    """For a faction's panel, where there is little room."""
    help: str


BOTS = {
    TABLE: BotWords(
        "Table bot",
        "Table",
        "Follows fixed priorities, as a printed bot does, under the game's rules for bots.",
    ),
    BEGINNER: BotWords(
        "Beginner search bot",
        "Beginner",
        "Plays sensible turns, but often not its best, by the same rules as you.",
    ),
    EASY: BotWords(
        "Easy search bot",
        "Easy",
        "Tries a handful of turns and plays a good one, by the same rules as you.",
    ),
    SEARCH: BotWords(
        "Normal search bot",
        "Normal",
        "Compares many turns and the replies to them, by the same rules as you.",
    ),
    HARD: BotWords(
        "Hard search bot",
        "Hard",
        "Searches on every core for as long as the Bots menu allows, by the same rules as you.",
    ),
    "random": BotWords("Random bot", "Random", "Makes any legal choice at all."),
}


def usual_bot(game: Game) -> str:
    return TABLE if TABLE in bots_for(game) else SEARCH


def seat_name(seats: Mapping[str, Seat], faction: str, *, brief: bool = False) -> str:
    """Who plays a faction. Empty for one of several people who gave no name."""
    if (seat := seats.get(faction)) is None:
        return ""
    if seat.who != HUMAN:
        return BOTS[seat.who].short + " bot" * (not brief)
    alone = sum(each.who == HUMAN for each in seats.values()) == 1
    return seat.name or ("You" if alone else "")


def groups_for(game: Game, factions: Sequence[str], people: int) -> list[Sequence[str]]:
    """The factions of each of so many people.

    One person plays the first, against bots. If all win together, the people share them all out.
    """
    if game.cooperative:
        return [factions[number::people] for number in range(people)]
    groups: list[Sequence[str]] = [(faction,) for faction in factions]
    for team in game.teams if people > 1 else ():
        if set(team) <= set(factions) and len(groups) - len(team) + 1 >= people:
            groups = [group for group in groups if group[0] not in team] + [team]
    groups.sort(key=lambda group: min(map(game.factions.index, group)))
    return groups[:people]


def usual_seats(game: Game, factions: Sequence[str], people: int, bot: str) -> dict[str, Seat]:
    seats = dict.fromkeys(factions, Seat(bot))
    alone = "You" * game.cooperative  # it takes a name to make several seats one person's
    for number, group in enumerate(groups_for(game, factions, people), start=1):
        seats |= dict.fromkeys(group, Seat(HUMAN, f"Player {number}" if people > 1 else alone))
    return seats
