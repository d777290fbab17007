"""The ways in which a window puts a game online."""

from collections.abc import Mapping

from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.matches import new_match
from sandtable.online.dealing import secret_seed, taken_online
from sandtable.online.hosted import add_hosted
from sandtable.online.invitation import Address, Invitation
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession
from sandtable.session.opening import NewGame
from sandtable.session.seating import reseat


def host(
    source: NewGame | Session, seats: Mapping[str, Seat], own: str, address: Address, *, hints: bool
) -> Invitation:
    """Host a new game, or a copy of one in progress.

    Returns the invitation for the faction `own` or, if that is empty, the one for watchers.
    """
    if isinstance(source, NewGame):
        match, first = _new(source, seats), 0
    elif isinstance(source, LocalSession):
        match = taken_online(source.match, secret_seed())
        reseat(match, dict(seats))
        first = match.cursor
    else:
        raise InputError("Only a game on this computer can be opened to friends.")
    hosted = add_hosted(match, address, hints=hints, first_cursor=first)
    return hosted.invitation(next(g for g in hosted.guests if own in (g.factions or ("",))))


def _new(new: NewGame, seats: Mapping[str, Seat]) -> Match:
    return new_match(
        new.game,
        new.scenario,
        secret_seed(),
        seats,
        difficulty=new.difficulty,
        options=new.options,
        manual_chance=new.manual_chance,
        interactive=True,
    )
