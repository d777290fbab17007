"""Seeded games between random bots."""

from sandtable.bots.random_bot import RandomBot
from sandtable.files.matches import new_match
from tests.support.gandhi import GAME


def decisions(match):
    """Yield each Decision of a match, and then have the random bot answer it."""
    bot = RandomBot()
    while (decision := match.decision) is not None:
        assert match.cursor < 20_000, "the game does not end"
        yield decision
        match.play_bot(bot)


def random_match(scenario, seed, game=GAME):
    """A finished game, by default of Gandhi."""
    match = new_match(game, scenario, seed)
    for _ in decisions(match):
        pass
    return match
