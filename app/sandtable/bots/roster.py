"""Who can take a seat."""

from sandtable.bots.random_bot import RandomBot
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import TABLE
from sandtable.core.view import Bot


def bots_for(game: Game) -> dict[str, Bot]:
    """The bots that can play a game, by the id that `--seat` takes, the best first."""
    table = game.table_bot()
    return ({TABLE: table} if table else {}) | {"random": RandomBot()}


def make_bot(game: Game, who: str) -> Bot:
    bots = bots_for(game)
    if who not in bots:
        raise InputError(f"{game.title} has no bot {who!r}; its bots are {', '.join(bots)}.")
    return bots[who]
