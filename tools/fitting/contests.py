"""One search bot against others, with no slips and no optional rules, as `simulate` plays it."""

import pickle
from dataclasses import replace
from pathlib import Path
from time import process_time
from typing import NamedTuple

from sandtable.bots.effort import LEVELS, SEARCH, Effort
from sandtable.bots.roster import make_bot
from sandtable.bots.search.bot import SearchBot
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import TABLE, Seat, terms_of
from sandtable.files.catalogue import load_game
from sandtable.files.scenarios import read_scenario

from .released import released_bot
from .selfplay import Episode, episode_of, seating


class Contest(NamedTuple):
    game: str
    who: str = SEARCH
    budget: int | None = None
    """In place of that level's own."""
    against: str | Path = TABLE
    """A bot's id, or a checkout of the release 9dbbd4c, whose Normal search bot then plays."""
    kept: Path | None = None
    """A folder for its games. One that is there already is not played again."""
    alone: bool = False
    """Whether it has a lone person's terms of victory, at the game's usual difficulty."""


class Measured(NamedTuple):
    side: tuple[str, ...]
    seed: int
    turns: int
    """The steps in which the search bot had to think."""
    seconds: float
    episode: Episode

    @property
    def won(self) -> bool:
        return self.side[0] in self.episode.winners


def play(contest: Contest, side: tuple[str, ...], seed: int) -> Measured:
    if contest.kept is None:
        return _play(contest, side, seed)
    if not (path := contest.kept / f"{side[0]}-{seed}.pickle").is_file():
        contest.kept.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(_play(contest, side, seed)))
    measured: Measured = pickle.loads(path.read_bytes())
    return measured


def _play(contest: Contest, side: tuple[str, ...], seed: int) -> Measured:
    game, against = load_game(contest.game), contest.against
    seats = seating(game, side if against == TABLE else game.factions)
    if against in LEVELS or against == "random":
        seats = dict.fromkeys(seats, Seat(str(against)))
    seats |= dict.fromkeys(side, Seat(contest.who))
    terms = terms_of(seats, game.teams)
    if contest.alone:
        terms = replace(terms, solo=side, difficulty=game.about.default_difficulty)
    start = game.set_up(read_scenario(game).position, seed, terms)
    match = Match(game, start, Chance(seed), seats=seats)
    bots = {f: make_bot(game, seat.who) for f, seat in match.seats.items()}
    for faction in bots:
        if faction in side and contest.budget:
            bots[faction] = make_bot(game, contest.who, Effort(contest.budget))
        elif faction not in side and isinstance(against, Path):
            bots[faction] = released_bot(against)
    turns, seconds = set(), 0.0
    while (decision := match.decision) is not None:
        bot, step, began = bots[decision.faction], match.step_start, process_time()
        thinks = decision.faction in side and isinstance(bot, SearchBot) and bot.task(match.view())
        match.play_bot(bot)
        if thinks:
            turns.add((step, decision.faction))
            seconds += process_time() - began
    return Measured(side, seed, len(turns), seconds, episode_of(match))
