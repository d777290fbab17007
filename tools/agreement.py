"""Plays turns as Hint suggests, and counts those that Review then calls mistakes.

    python tools/agreement.py                     # 40 turns in each game
    python tools/agreement.py gandhi --turns 200

One seat follows the hints for ten turns of each game, and table bots play all the rest.
"""

import argparse
import sys
from itertools import count as every
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from fitting.selfplay import seating
from sandtable.bots.coach import review
from sandtable.bots.coach.hints import suggest
from sandtable.bots.effort import HINT, REVIEW, Effort
from sandtable.bots.search.finding import stand_in_for
from sandtable.bots.search.interrupts import is_reflex
from sandtable.cli.arguments import count, game_named
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.catalogue import game_ids
from sandtable.files.matches import new_match
from sandtable.session.coaching import is_mistake

GOAL_PERCENT = 5
_IN_A_GAME = 10


class Followed(NamedTuple):
    mistakes: list[bool]
    jumps: list[float]
    """From the chance that each hint gave to that of the next."""


def follow(game: Game, seed: int, turns: int) -> Followed:
    """Games take the seats in turn, and begin to follow the hints at four different points."""
    match = new_match(game, None, seed, {})
    sides = game.sides(match.start)
    side, skipped = sides[seed % len(sides)], seed % 4 * 3
    match = new_match(game, None, seed, seating(game, side))
    stand_in, steps, chances = stand_in_for(match.view()), list[int](), list[float]()
    while (decision := match.decision) is not None:
        asked = decision.faction in side and len(decision.options) > 1
        asked = asked and not is_reflex(match.view())
        if asked and match.step_start not in steps:
            if len(steps) == skipped + turns:
                break
            steps.append(match.step_start)
        if not asked or len(steps) <= skipped:
            match.play_bot(stand_in)
            continue
        hint = suggest(match.view(), Effort(HINT.positions))[0]
        chances.append(hint.chance or 0)
        for answer in hint.answers:
            while (now := match.decision) and [o.id for o in now.options] == ["done"]:
                match.play_bot(stand_in)  # as the window would
            match.choose(answer)
    verdicts = [review.weigh(game, turn, REVIEW) for turn in review.turns_of(match, side)]
    return Followed(list(map(is_mistake, verdicts)), [b - a for a, b in pairwise(chances)])


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", metavar="GAME", nargs="*", help="default: all")
    parser.add_argument("--turns", metavar="N", type=count, default=40, help="default: 40")
    args = parser.parse_args()
    try:
        games = [game_named(name) for name in args.names or game_ids()]
    except InputError as error:
        print(f"agreement: {error}", file=sys.stderr)
        return 2
    overall: list[bool] = []
    for game in games:
        mistakes, jumps, seeds = list[bool](), list[float](), every()
        while (left := args.turns - len(mistakes)) > 0:
            followed = follow(game, next(seeds), min(left, _IN_A_GAME))
            mistakes += followed.mistakes
            jumps += followed.jumps
        print(
            f"{game.title}: Review faulted {sum(mistakes)} of {len(mistakes)} hinted turns. From "
            f"one hint to the next the chance moved by {100 * fmean(map(abs, jumps or [0])):.1f} "
            f"points on average, and drifted by {100 * fmean(jumps or [0]):+.1f}.",
            flush=True,
        )
        overall += mistakes
    print(f"In all {sum(overall)} of {len(overall)}, {fmean(overall):.1%}; goal {GOAL_PERCENT}%.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
