"""What each request of the engine protocol does, and the reply that it gets."""

from collections.abc import Mapping, Sequence
from typing import Any

from sandtable.bots.effort import Effort
from sandtable.bots.roster import make_bot
from sandtable.cli import requests
from sandtable.cli.arguments import game_named
from sandtable.core.chance import Chance
from sandtable.core.decision import Decision, Option
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.history import lines_of
from sandtable.core.log import merged
from sandtable.core.match import OUTDATED, Match
from sandtable.core.seats import TABLE, Seat, terms_of
from sandtable.core.view import Bot
from sandtable.files.reading import located
from sandtable.files.saves import open_save, save
from sandtable.files.scenarios import fresh_seed, game_of, new_match
from sandtable.files.validation import resolve

Reply = dict[str, Any]


class _Bots:
    """One bot of each kind for a match, since a search bot keeps its plan between answers."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[Effort | None, Bot]] = {}

    def get(self, game: Game, request: requests.Bot) -> Bot:
        who, budget, think = request.who, request.budget, request.think
        effort = Effort(budget, think) if budget or think else None
        if who not in self._kept or self._kept[who][0] != effort:
            self._kept[who] = effort, make_bot(game, who, effort)
        return self._kept[who][1]


class Engine:
    """Holds the caller's match. A request that raises has changed nothing."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._bots = _Bots()

    def handle(self, data: Mapping[str, Any]) -> Reply:
        match request := requests.read_request(data):
            case requests.New():
                return self._begin(_new(request))
            case requests.Load():
                return self._begin(_load(request))
            case requests.Open(path=path):
                return self._begin(open_save(path))
        if self._match is None:
            raise InputError("There is no game yet; send new, load or open first.")
        return _go_on(self._match, self._bots, request)

    def _begin(self, match: Match) -> Reply:
        reply = _reply(match, since=0)
        self._match, self._bots = match, _Bots()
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


def _go_on(match: Match, bots: _Bots, request: requests.Request) -> Reply:
    since = match.cursor
    if isinstance(request, requests.Choose | requests.Bot):
        if (decision := match.decision) is None:
            raise InputError("The game is over.")
        if decision.purpose == OUTDATED:
            since = match.step_start
    match request:
        case requests.Choose(option=option):
            match.choose(option)
        case requests.Bot():
            match.let(bots.get(match.game, request))
        case requests.Undo():
            match.undo()
        case requests.Redo():
            match.redo()
        case requests.Save(path=path):
            save(match, path)
        case requests.View(faction=faction):
            viewer = resolve(faction, match.seats, "faction", "faction")
            return _reply(match, since=0, viewer=viewer)
    return _reply(match, since)


def _reply(match: Match, since: int, viewer: str | None = None) -> Reply:
    """With the log from beat `since` on, and without what `viewer`, if any, may not see."""
    game, decision, result = match.game, match.decision, match.result
    position = game.view(match.position, viewer) if viewer else match.position
    log = match.log_for(viewer) if viewer else merged(lines_of(match.history[since : match.cursor]))
    if decision and viewer not in (None, decision.faction) and game.secrets:
        # Even the question can betray a hidden block or a card in hand.
        decision = Decision(decision.faction, "confirm", "Waiting for another seat.", [])
    return {
        "ok": True,
        "decision": _decision(decision, viewer) if decision else None,
        "position": game.write(position),
        "log": [line.text for line in log],
        "result": {"winners": list(result.winners), "scores": result.scores} if result else None,
    }


def _decision(decision: Decision, viewer: str | None) -> dict[str, Any]:
    options = decision.options if viewer in (None, decision.faction) else ()
    return {
        "faction": decision.faction,
        "kind": decision.kind,
        "prompt": decision.prompt,
        "source": decision.source,
        "purpose": decision.purpose,
        "options": [_option(option) for option in options],
    }


def _option(option: Option) -> dict[str, Any]:
    extras = ("space", "piece", "origin", "target", "cost", "note")
    present = {name: value for name in extras if (value := getattr(option, name))}
    return {"id": option.id, "label": option.label} | present
