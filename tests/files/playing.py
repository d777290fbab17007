"""Matches part-way through, for the tests of files."""

from sandtable.bots.random_bot import RandomBot
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match

WHOLE_GAME = 100_000


def play(match: Match, choices: int) -> Match:
    for _ in range(choices):
        if match.over:
            break
        match.play_bot(RandomBot())
    return match


def played(choices: int, seed: int = 1, **options) -> Match:
    return play(new_match(load_game("gandhi"), "short", seed, **options), choices)


def facts(match: Match) -> tuple:
    """All that must survive a save."""
    setting = match.game.id, match.scenario, match.chance, match.seats
    return (*setting, match.start, match.history, match.cursor, match.position)
