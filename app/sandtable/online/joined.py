"""The games on a network in which this user has a seat, for the list of games."""

import asyncio
import time
from collections.abc import Callable

from filelock import FileLock
from pydantic import BaseModel, Field

from sandtable.core.errors import InputError
from sandtable.files.locations import joined_file
from sandtable.files.records import read_record, write_record
from sandtable.files.writing import writing
from sandtable.online.hosted import HostedGame, read_hosted
from sandtable.online.invitation import Invitation, read_invitation
from sandtable.online.link import greet
from sandtable.online.messages import Summary
from sandtable.online.remote import RemoteSession, hello_for
from sandtable.online.server import running_server

_VERSION = 1


class Joined(BaseModel):
    link: str = Field(repr=False)
    name: str
    """The player's."""
    hosted_here: bool
    summary: Summary
    """As it was when the host was last heard from."""
    seen: float

    @property
    def invitation(self) -> Invitation:
        return read_invitation(self.link)


class _List(BaseModel):
    version: int = _VERSION
    games: list[Joined] = []


def joined_games() -> list[Joined]:
    return read_record(joined_file(), _List, _VERSION).games


def keep(game: Joined) -> None:
    """It takes the place of an older invitation to the same seat."""

    def seat(each: Joined) -> object:
        return each.invitation.game, each.summary.factions

    _change(lambda games: [game, *(each for each in games if seat(each) != seat(game))])


def forget(link: str) -> None:
    _change(lambda games: [each for each in games if each.link != link])


def _change(change: Callable[[list[Joined]], list[Joined]]) -> None:
    with writing(path := joined_file()), FileLock(path.with_suffix(".lock")):
        write_record(path, _List(games=change(joined_games())), private=True)


def join(
    invitation: Invitation, name: str, *, hosted_here: bool = False, remember: bool = True
) -> RemoteSession:
    """Take a seat, and put the game on the list. It waits for the host."""
    known = next((each for each in joined_games() if each.link == invitation.link), None)
    hosted_here |= bool(known and known.hosted_here)
    reached, hosted = _way_in(invitation, hosted_here)
    session = RemoteSession(reached, "window", name, hosted.host_key if hosted else "")
    if remember:
        summary = session.welcome.summary
        game = Joined(
            link=invitation.link,
            name=name,
            hosted_here=hosted_here,
            summary=summary,
            seen=time.time(),
        )
        try:
            keep(game)
        except InputError:
            session.close()
            raise
    return session


def _way_in(invitation: Invitation, hosted_here: bool) -> tuple[Invitation, HostedGame | None]:
    """A host goes straight to its own server, since a router may not lead back to it.

    It watches, if it has given its own seat away.
    """
    if not hosted_here or (hosted := read_hosted(invitation.game)) is None:
        return invitation, None
    if (address := running_server()) is None:
        raise InputError("You host this game, and are not serving it now.")
    guest = hosted.guest_with(invitation.token) or hosted.guests[-1]
    return invitation._replace(address=address, token=guest.token), hosted


def look_in() -> dict[str, str]:
    """Ask each unfinished game's host how it stands. Returns, by link, why any gave no answer."""
    games = [each for each in joined_games() if not each.summary.over]
    summaries, faults = dict[str, Summary](), dict[str, str]()

    async def ask(game: Joined) -> None:
        try:
            invitation, _ = _way_in(game.invitation, game.hosted_here)
            socket, welcome = await greet(invitation, hello_for(invitation, "list"))
        except InputError as error:
            faults[game.link] = str(error)
        else:
            await socket.close()
            summaries[game.link] = welcome.summary

    async def ask_all() -> None:
        await asyncio.gather(*map(ask, games))

    def renewed(game: Joined) -> Joined:
        summary = summaries.get(game.link, game.summary)
        news = {"summary": summary, "seen": time.time()}
        return game if summary == game.summary else game.model_copy(update=news)

    asyncio.run(ask_all())
    if any(renewed(game) is not game for game in games):
        _change(lambda listed: [renewed(game) for game in listed])
    return faults
