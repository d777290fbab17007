"""What each request of the engine protocol does, and the reply that it gets."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sandtable.bots.effort import Effort
from sandtable.bots.roster import make_bot
from sandtable.cli import requests
from sandtable.cli.arguments import game_named
from sandtable.core.chance import Chance
from sandtable.core.decision import Option
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.log import merged
from sandtable.core.match import Match
from sandtable.core.seats import TABLE, Seat, terms_of
from sandtable.files.matches import fresh_seed, new_match
from sandtable.files.reading import located
from sandtable.files.saves import open_save
from sandtable.files.scenarios import game_of
from sandtable.files.validation import resolve
from sandtable.session.frames import REFEREE, Prompt
from sandtable.session.interface import Session
from sandtable.session.local import LocalSession
from sandtable.session.requests import Answer, AskBot, Request, Seek

Reply = dict[str, Any]


class Engine:
    """Holds the caller's session. A request that raises has changed nothing."""

    def __init__(self) -> None:
        self._session: Session | None = None

    def handle(self, data: Mapping[str, Any]) -> Reply:
        match request := requests.read_request(data):
            case requests.New():
                return self._begin(_new(request))
            case requests.Load():
                return self._begin(_load(request))
            case requests.Open(path=path):
                return self._begin(open_save(path))
        if self._session is None:
            raise InputError("There is no game yet; send new, load or open first.")
        return _go_on(self._session, request)

    def _begin(self, match: Match) -> Reply:
        reply = _reply(session := LocalSession(match), since=0)
        self._session = session
        return reply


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
        return _reply(session, 0, resolve(request.faction, before.seats, "faction", "faction"))
    if isinstance(request, requests.Save):
        session.save(Path(request.path))
    else:
        session.submit(REFEREE, before.revision, _change(session, request)).result()
    # A turn that no longer replays is begun again, and its log with it.
    again = isinstance(request, requests.Choose | requests.BotRequest)
    again = again and session.status().rewinds != before.rewinds
    return _reply(session, before.turn_start if again else before.cursor)


def _change(session: Session, request: requests.Request) -> Request:
    if isinstance(request, requests.Choose):
        return Answer((request.option,))
    if isinstance(request, requests.BotRequest):
        limited = request.budget or request.think
        return AskBot(request.who, Effort(request.budget, request.think) if limited else None)
    now, undo = session.snapshot(REFEREE), isinstance(request, requests.Undo)
    if (cursor := now.undo if undo else now.redo) is None:
        raise InputError(f"There is nothing to {'undo' if undo else 'redo'}.")
    return Seek(cursor)


def _reply(session: Session, since: int, seat: str = REFEREE) -> Reply:
    """With the log from the cursor `since` on, and without what `seat` may not see."""
    status, now = session.status(), session.snapshot(seat)
    prompt = now.prompt or Prompt(status.asked, "confirm", "Waiting for another seat.", ())
    result = status.result
    return {
        "ok": True,
        "decision": None if result else _decision(prompt, seat),
        "position": now.position,
        "log": [line.text for line in merged(entry.line for entry in session.log(seat, since))],
        "result": {"winners": list(result.winners), "scores": result.scores} if result else None,
    }


def _decision(prompt: Prompt, seat: str) -> dict[str, Any]:
    options = prompt.options if seat in (REFEREE, prompt.faction) else ()
    return {
        "faction": prompt.faction,
        "kind": prompt.kind,
        "prompt": prompt.text,
        "source": prompt.source,
        "purpose": prompt.purpose,
        "options": [_option(option) for option in options],
    }


def _option(option: Option) -> dict[str, Any]:
    extras = ("space", "piece", "origin", "target", "cost", "note")
    present = {name: value for name in extras if (value := getattr(option, name))}
    return {"id": option.id, "label": option.label} | present
