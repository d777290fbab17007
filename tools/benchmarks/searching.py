"""The CPU time of searches with one budget, here and in another checkout.

It is run as a script with either checkout on the path, so it uses only what both of them have.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from sandtable.bots.effort import Effort
from sandtable.bots.search.planning import think
from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import Seat, terms_of
from sandtable.files.catalogue import load_game
from sandtable.files.scenarios import read_scenario

BUDGET = 200
_TURNS_A_SEAT, _EVERY = 3, 4


def milliseconds(checkout: Path, game_id: str, seed: int) -> float:
    """For each position that a checkout's search tries, over turns of every seat."""
    done = subprocess.run(
        [sys.executable, "-P", __file__, game_id, str(seed)],
        env=os.environ | {"PYTHONPATH": str(checkout / "app")},
        capture_output=True,
        text=True,
        check=True,
    )
    return float(done.stdout)


def _measure(game_id: str, seed: int) -> float:
    game, seconds, positions = load_game(game_id), 0.0, 0
    bot = game.table_bot()
    assert bot is not None
    for faction in game.factions:
        seats = dict.fromkeys(game.factions, Seat("table")) | {faction: Seat("search")}
        start = game.set_up(read_scenario(game).position, seed, terms_of(seats, game.teams))
        match, turns = Match(game, start, Chance(seed), seats=seats), 0
        while (decision := match.decision) and turns < _TURNS_A_SEAT * _EVERY:
            if decision.faction == faction and decision.kind == "turn" and decision.options[1:]:
                turns += 1
                if turns % _EVERY == 0:
                    began = time.process_time()
                    positions += think(match.view(), Effort(BUDGET)).spent.positions or 0
                    seconds += time.process_time() - began
            match.choose(bot.choose(match.view()).option)
    return 1000 * seconds / max(1, positions)


if __name__ == "__main__":
    print(_measure(sys.argv[1], int(sys.argv[2])))
