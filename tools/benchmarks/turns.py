"""Single turns as a search plays them: on a copy of a position, with no match and no history."""

import time
from typing import NamedTuple

from sandtable.bots.judge import judge_of
from sandtable.bots.roster import make_bot
from sandtable.core.chance import Chance, digest
from sandtable.core.decision import CHANCE
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.seats import TABLE, Seat
from sandtable.core.step import Step
from sandtable.core.table import WINNERS
from sandtable.core.view import Bot, view_of
from sandtable.files.matches import start_match
from sandtable.files.scenarios import read_scenario

MOST_TURNS = 2000


class Timing(NamedTuple):
    turns: int
    seconds: float
    """Of CPU time."""


def play_step(game: Game, position: Position, bot: Bot, luck: int) -> str:
    """Play one step in place, and give the first seat that had a real choice in it, if any."""
    start, chance, mover = position.copy(), Chance(luck), ""
    step, answers = Step(game, position), list[str]()

    def replay() -> Step:
        return Step(game, start.copy(), answers)

    while (decision := step.decision) is not None:
        seat = decision.faction
        if len(decision.options) == 1:
            answer = decision.options[0].id
        elif seat == CHANCE:
            answer = chance.answer(decision, position, start)
        else:
            if not mover and decision.kind != "interrupt":
                mover = seat
            answer = bot.choose(view_of(game, step, start, tuple(answers), luck, replay)).option
        answers.append(answer)
        step.answer(answer)
    return mover


def sample(game: Game, games: int, scenario: str | None) -> list[Position]:
    """Where turns began in the table bots' games of seeds 1 to `games`, thinned evenly."""
    opening, bot = read_scenario(game, scenario), make_bot(game, TABLE)
    seats, starts = dict.fromkeys(game.factions, Seat(TABLE)), list[Position]()
    for seed in range(1, games + 1):
        position, steps = start_match(game, opening, seed, seats).start.copy(), 0
        while not position.flags[WINNERS]:
            start, steps = position.copy(), steps + 1
            if play_step(game, position, bot, digest(seed, steps)):
                starts.append(start)
    return starts[:: 1 + len(starts) // MOST_TURNS]


def play(game: Game, starts: list[Position]) -> Timing:
    """Play a turn from each start, score its end, and take it back by dropping the copy."""
    bot, judge, turns = make_bot(game, TABLE), judge_of(game, starts[0]), 0
    began = time.process_time()
    for luck, start in enumerate(starts):
        position = start.copy()
        if mover := play_step(game, position, bot, luck):
            judge.worth(position, mover)
            turns += 1
    return Timing(turns, time.process_time() - began)
