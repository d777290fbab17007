"""Plays games between bots, and keeps the position after every step."""

from random import Random
from typing import NamedTuple

from sandtable.bots.effort import SEARCH, Effort
from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.planning import stand_in_for
from sandtable.core.decision import END_TURN
from sandtable.core.game import Game
from sandtable.core.history import step_ends
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.scenarios import read_scenario, scenario_paths

_SLIP_AT_FIRST, _SLIP_LATER = 0.04, 0.005
"""How often a random answer opens a turn, and comes within one. Slips show what matters."""
_USUAL_SCENARIO, _EACH_OPTION = 0.7, 0.08


class Episode(NamedTuple):
    """One game to learn from."""

    searching: tuple[str, ...]
    positions: list[Position]
    winners: tuple[str, ...]
    scores: dict[str, int]


def episode_of(match: Match) -> Episode:
    assert match.result is not None
    searching = tuple(faction for faction, seat in match.seats.items() if seat.who == SEARCH)
    return Episode(searching, list(step_ends(match.start, match.history))[:-1], *match.result)


def seating(game: Game, searching: tuple[str, ...]) -> dict[str, Seat]:
    usual = TABLE if game.table_bot() else "random"
    return {faction: Seat(SEARCH if faction in searching else usual) for faction in game.factions}


def play(game_id: str, seed: int, budget: int, factions: tuple[str, ...] = ()) -> Episode:
    """One of `factions` searches, or else mostly one side, as a person would sit.

    With a budget of 0, the table bot plays the searching seats, by the rules for people.
    """
    game, random = load_game(game_id), Random(seed)
    sides = game.sides(read_scenario(game).position)
    if factions:
        chosen = [side for side in sides if factions[seed % len(factions)] in side]
    else:
        count = random.choices((0, 1, 2, len(sides)), (1, 16, 2, 1))[0]
        chosen = random.sample(list(sides), min(count, len(sides)))
    seats = seating(game, tuple(faction for side in chosen for faction in side))
    options = [switch.id for switch in game.about.switches if random.random() < _EACH_OPTION]
    match = new_match(game, _scenario(game, random), seed, seats, options=options)
    stand_in = stand_in_for(match.view())
    bots = {
        faction: SearchBot(Effort(budget), explains=False)
        if budget and seat.who == SEARCH
        else stand_in
        for faction, seat in match.seats.items()
    }
    while (decision := match.decision) is not None:
        opening = match.step_start == match.cursor - 1
        slip = random.random() < (_SLIP_AT_FIRST if opening else _SLIP_LATER)
        slip &= not game.cooperative  # with no rival to slip too, they would only lower the odds
        if slip and decision.kind != "interrupt" and decision.purpose != END_TURN:
            match.choose(random.choice(decision.options).id, "bot")
        else:
            match.play_bot(bots[decision.faction])
    return episode_of(match)


def _scenario(game: Game, random: Random) -> str:
    if random.random() < _USUAL_SCENARIO:
        return game.default_scenario
    names = scenario_paths(game)
    return random.choice([s for s in names if not game.refereed(read_scenario(game, s).position)])
