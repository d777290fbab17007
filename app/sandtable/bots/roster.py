"""Who can take a seat."""

from sandtable.bots.effort import LEVELS, SLACK, Effort
from sandtable.bots.random_bot import RandomBot
from sandtable.bots.search.bot import SearchBot
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import TABLE
from sandtable.core.view import Bot


def bots_for(game: Game) -> dict[str, Bot]:
    """The bots that can play a game, by the id that `--seat` takes, the usual one first."""
    table = game.table_bot()
    searchers = {who: SearchBot(effort, SLACK.get(who, 0)) for who, effort in LEVELS.items()}
    return {**({TABLE: table} if table else {}), **searchers, "random": RandomBot()}


def make_bot(game: Game, who: str, effort: Effort | None = None) -> Bot:
    """`effort` takes the place of a search bot's own."""
    bots = bots_for(game)
    if who not in bots:
        raise InputError(f"{game.title} has no bot {who!r}; its bots are {', '.join(bots)}.")
    return SearchBot(effort, SLACK.get(who, 0)) if effort and who in LEVELS else bots[who]
