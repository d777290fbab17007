"""The CPU time of whole games between bots, with no window."""

import time
from dataclasses import dataclass

from sandtable.bots.roster import make_bot
from sandtable.coin.deck import DISCARDS
from sandtable.core.commands import MoveCard
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.matches import start_match
from sandtable.files.scenarios import read_scenario


@dataclass
class Played:
    """Totals over some games."""

    games: int = 0
    seconds: float = 0
    steps: int = 0
    cards: int = 0
    """Those that reached the discards."""
    longest: Match | None = None


def play(game: Game, who: str, games: int, scenario: str | None) -> Played:
    """Seeds 1 to `games`, with `who` in every seat. Dealing is timed, but not reading files."""
    opening, bot = read_scenario(game, scenario), make_bot(game, who)
    seats = dict.fromkeys(game.factions, Seat(who))
    played = Played(games)
    for seed in range(1, games + 1):
        began = time.process_time()
        match = start_match(game, opening, seed, seats)
        while match.decision is not None:
            match.play_bot(bot)
        played.seconds += time.process_time() - began
        played.steps += sum(beat.option is None for beat in match.history)
        played.cards += sum(
            isinstance(command, MoveCard) and command.dst == DISCARDS
            for beat in match.history
            for command in beat.commands
        )
        if played.longest is None or len(match.history) > len(played.longest.history):
            played.longest = match
    return played
