"""Plays games between bots for the search bot to learn from."""

from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import NamedTuple

from sandtable.bots.effort import SEARCH, Effort
from sandtable.bots.random_bot import RandomBot
from sandtable.bots.search.bot import SearchBot
from sandtable.core.chance import Chance, digest
from sandtable.core.commands import Command
from sandtable.core.decision import CHANCE, END_TURN
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import TABLE, Seat, Terms
from sandtable.core.step import Step
from sandtable.core.table import WINNERS
from sandtable.core.view import View, known_to
from sandtable.files.catalogue import load_game
from sandtable.files.corrections import shipped_scenarios
from sandtable.files.scenarios import read_scenario

_SLIP_AT_FIRST, _SLIP_LATER = 0.04, 0.004
"""How often a random answer opens a turn, and comes within one. Slips show what matters."""
_USUAL_SCENARIO, _EACH_OPTION = 0.8, 0.05
_NOT_ALL_TABLE_BOTS, _HARDEST = 0.08, 0.15
"""Shares of the games of a lone player."""


class Played(NamedTuple):
    """One step."""

    commands: tuple[Command, ...]
    slipped: bool = False
    taught: tuple[str, ...] = ()
    """Its answers, if it was searched well enough to learn habits from."""


@dataclass
class Episode:
    """One game to learn from."""

    searching: tuple[str, ...]
    start: Position
    steps: list[Played]
    winners: tuple[str, ...]
    scores: dict[str, int]

    @cached_property
    def positions(self) -> list[Position]:
        """After each step but the last."""
        position, found = self.start.copy(), []
        for step in self.steps[:-1]:
            for command in step.commands:
                command.apply(position)
            found.append(position.copy())
        return found


class Practice(NamedTuple):
    """How the games of one round are played."""

    budget: int
    """With 0, the table bot plays the searching seats, by the rules for people."""
    deep_budget: int = 0
    deep_share: float = 0
    """The share of steps that get the deep budget, and teach the habits."""
    factions: tuple[str, ...] = ()
    """If any are given, they search in turn. If not, mostly one side does, as a person sits."""
    among_players: bool = False
    """Whether every faction searches in every game."""
    alone: bool = False
    """Whether one side has a lone person's terms of victory in every game."""


def episode_of(match: Match) -> Episode:
    assert match.result is not None
    searching = tuple(faction for faction, seat in match.seats.items() if seat.who == SEARCH)
    steps: list[Played] = []
    for entry in match.history:
        earlier = () if entry.option is None else steps.pop().commands
        steps.append(Played(earlier + entry.commands))
    return Episode(searching, match.start, steps, *match.result)


def seating(game: Game, searching: tuple[str, ...]) -> dict[str, Seat]:
    usual = TABLE if game.table_bot() else "random"
    return {faction: Seat(SEARCH if faction in searching else usual) for faction in game.factions}


def play(game_id: str, seed: int, practice: Practice) -> Episode:
    """It keeps no log and no history, which halves the time of a game."""
    game, random = load_game(game_id), Random(seed)
    searching, start = _set_up(game, seed, practice, random)
    position, chance, steps = start.copy(), Chance(seed), list[Played]()
    plain = game.table_bot() or RandomBot()
    while not position.flags[WINNERS]:
        deep = random.random() < practice.deep_share
        budget = practice.deep_budget if deep else practice.budget
        searcher = SearchBot(Effort(budget), explains=False) if budget else plain
        luck, opening = digest(seed, len(steps)), position.copy()
        step, given, slipped = Step(game, position, is_read=False), list[tuple[str, str]](), False
        while (decision := step.decision) is not None:
            seat, slip = decision.faction, _SLIP_LATER if given else _SLIP_AT_FIRST
            # With no rival to slip too, slips would only lower the odds.
            may_slip = seat in searching and not (deep or game.cooperative)
            if seat == CHANCE:
                answer = chance.answer(decision, position, start)
            elif decision.purpose == END_TURN:
                answer = decision.options[0].id
            elif may_slip and decision.kind != "interrupt" and random.random() < slip:
                answer, slipped = random.choice(decision.options).id, True
            else:
                bot = searcher if seat in searching else plain
                answer = bot.choose(_view(game, step, opening, given, luck)).option
            given.append((seat, answer))
            step.answer(answer)
        teaches = deep and any(seat in searching for seat, _ in given)
        steps.append(Played(step.take()[0], slipped, tuple(each for _, each in given) * teaches))
    winners = tuple(f for f in position.flags[WINNERS].split() if f in game.factions)
    return Episode(searching, start, steps, winners, game.scores(position))


def _view(game: Game, step: Step, start: Position, given: list[tuple[str, str]], luck: int) -> View:
    decision = step.decision
    assert decision is not None
    return View(
        game,
        decision,
        known_to(game, decision.faction, given),
        luck,
        lambda: game.glance(step.position, decision.faction),
        lambda: game.glance(start, decision.faction),
        lambda: Step(game, start.copy(), [answer for _, answer in given], is_read=False),
        step.token,
    )


def _set_up(
    game: Game, seed: int, practice: Practice, random: Random
) -> tuple[tuple[str, ...], Position]:
    """Who searches, and from what position."""
    opening = _opening(game, random)
    sides = game.sides(opening)
    if practice.among_players:
        chosen = list(sides)
    elif practice.alone:
        chosen = random.sample(list(sides), 1 + (random.random() < _NOT_ALL_TABLE_BOTS))
    elif factions := practice.factions:
        chosen = [side for side in sides if factions[seed % len(factions)] in side]
    else:
        count = random.choices((1, 2, len(sides)), (16, 1, 3))[0]
        chosen = random.sample(list(sides), min(count, len(sides)))
    searching = tuple(faction for side in chosen for faction in side)
    bots = tuple(f for f in game.seated(opening) if f not in searching and game.table_bot())
    options = tuple(each.id for each in game.about.switches if random.random() < _EACH_OPTION)
    solo, difficulty = tuple[str, ...](), ""
    if practice.alone:
        solo, hardest = tuple(random.choice(chosen)), game.about.difficulties[-1].id
        difficulty = hardest if random.random() < _HARDEST else game.about.default_difficulty
    terms = Terms(non_players=bots, solo=solo, difficulty=difficulty, options=options)
    return searching, game.set_up(opening, seed, terms)


def _opening(game: Game, random: Random) -> Position:
    openings = _openings(game)
    return openings[0] if random.random() < _USUAL_SCENARIO else random.choice(openings)


@cache
def _openings(game: Game) -> list[Position]:
    """Those of the scenarios that bots can play, the default first."""
    every = (read_scenario(game, name).position for name in shipped_scenarios(game))
    return [position for position in every if not game.refereed(position)]
