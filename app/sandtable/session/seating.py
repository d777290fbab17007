"""Changing the seats in mid-game."""

from collections.abc import Mapping

from sandtable.core.match import EDIT, Match
from sandtable.core.seats import HUMAN, TABLE, Seat, terms_of


def reseat(match: Match, seats: Mapping[str, Seat]) -> None:
    """A lone person keeps the game's difficulty, or gets the usual one."""
    level = match.position.flags.get("difficulty") or match.start.flags.get("difficulty")
    match.reseat(seats, level or match.game.about.default_difficulty)


def keep_terms(match: Match) -> None:
    """Undo leaves the seats as they are, so play from before they changed takes today's terms."""
    if match.interactive and any(entry.option == EDIT for entry in match.history[match.cursor :]):
        reseat(match, {})


def seating_notes(match: Match, seats: Mapping[str, Seat]) -> str:
    game, seats = match.game, match.seats | dict(seats)
    notes = [
        game.takeover_note(match.position, faction)
        for faction, seat in seats.items()
        if seat.who == HUMAN and match.seats[faction].who == TABLE
    ]
    begun = match.chosen_since(match.step_start)
    if begun and terms_of(seats, game.teams) != terms_of(match.seats, game.teams):
        notes.append("The turn in progress begins again.")
    return " ".join(filter(None, notes))
