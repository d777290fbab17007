"""What each request of the engine protocol does, and the reply that it gets."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandtable.bots.roster import make_bot
from sandtable.cli import requests
from sandtable.cli.arguments import game_named
from sandtable.cli.check import tell
from sandtable.cli.replies import Reply, reply_from
from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import TABLE, Seat, terms_of
from sandtable.files.matches import fresh_seed, new_match
from sandtable.files.reading import located
from sandtable.files.saves import read_save
from sandtable.files.scenarios import game_of
from sandtable.files.validation import resolve
from sandtable.session.frames import REFEREE
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession

if TYPE_CHECKING:
    from sandtable.cli.joined_seat import JoinedSeat


class Engine:
    """Holds the caller's session. A request that raises has changed nothing."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._seat: JoinedSeat | None = None
        """In a game on another computer."""

    def handle(self, data: Mapping[str, Any]) -> Reply:
        match request := requests.read_request(data):
            case requests.New():
                return self._begin(_new(request))
            case requests.Load():
                return self._begin(_load(request))
            case requests.Open(path=path):
                saved = read_save(path)
                tell(saved.note)
                return self._begin(saved.match())
            case requests.Join():
                return self._join(request)
        if self._seat:
            return self._seat.handle(request)
        if self._session is None:
            raise InputError("There is no game yet; send new, load, open or join first.")
        if isinstance(request, requests.Wait | requests.Consent):
            raise InputError("That request is for a game on a network; send join first.")
        return _go_on(self._session, request)

    def _begin(self, match: Match) -> Reply:
        reply = reply_from(session := LocalSession(match), since=0)
        self.close()
        self._session = session
        return reply

    def _join(self, request: requests.Join) -> Reply:
        from sandtable.cli.joined_seat import JoinedSeat  # it loads the network's libraries

        seat = JoinedSeat(request)
        self.close()
        self._seat = seat
        return seat.reply(0)

    def close(self) -> None:
        if self._seat:
            self._seat.close()
        self._session = self._seat = None


def _new(request: requests.New) -> Match:
    game = game_named(request.game)
    seats = _seats(game, request.non_players or ())
    difficulty = game.about.default_difficulty
    return new_match(
        game,
        request.scenario,
        request.seed,
        seats,
        difficulty=difficulty,
        options=request.options or (),
    )


def _load(request: requests.Load) -> Match:
    with located("position"):
        game = game_of(request.position)
        position = game.read(request.position)
    if max(request.dice or [0]) > game.die_sides:
        raise InputError(f"dice: the dice of {game.title} go up to {game.die_sides}.")
    seed = fresh_seed() if request.seed is None else request.seed
    # Unless the caller says otherwise, the terms that the position itself states stand.
    stated = game.write(position).get("non_players", ())
    seats = _seats(game, stated if request.non_players is None else request.non_players)
    terms = terms_of(seats, game.teams, game.about.default_difficulty)
    start = game.set_up(position, seed, None if request.non_players is None else terms)
    title = str(request.position.get("title") or "")
    chance = Chance(seed, tuple(request.dice or ()))
    return Match(game, start, chance, scenario=title, seats=seats)


def _seats(game: Game, non_players: Sequence[str]) -> dict[str, Seat]:
    named = {resolve(word, game.factions, "non_players", "faction") for word in non_players}
    if named:
        make_bot(game, TABLE)  # refuses a game that has no solo system
    return {faction: Seat(TABLE) if faction in named else Seat() for faction in game.factions}


def _go_on(session: Session, request: requests.Request) -> Reply:
    before = session.status()
    if isinstance(request, requests.ViewRequest):
        return reply_from(session, 0, resolve(request.faction, before.seats, "faction", "faction"))
    if isinstance(request, requests.Save):
        session.save(Path(request.path))
    else:
        session.submit(REFEREE, before.revision, requests.change_for(session, request)).result()
    # A turn that no longer replays is begun again, and its log with it.
    again = isinstance(request, requests.Choose | requests.BotRequest)
    again = again and session.status().rewinds != before.rewinds
    return reply_from(session, before.turn_start if again else before.cursor)
