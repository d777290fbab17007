"""Gandhi's table bot on small positions."""

from sandtable.coin.table_bots import BotDice
from sandtable.games.gandhi.arjuna.bot import Arjuna
from tests.support.gandhi import GAME, gandhi


class Scripted(Arjuna, BotDice):
    def __init__(self, card, card_die, ties):
        Arjuna.__init__(self, GAME)
        self.card, self.card_die, self.ties = card, card_die, list(ties)

    def luck(self, view):
        return self

    def shuffled(self, names):
        return [self.card]

    def die(self, *purpose):
        return self.card_die

    def pick(self, items, *purpose):
        """Each scripted tie must come up in turn, among just those spaces."""
        if self.ties and {item.id for item in items} == set(self.ties[0][0].split()):
            return GAME.board[self.ties.pop(0)[1]]
        return items[0]


def bot_turn(game):
    bot = GAME.table_bot()
    while not game.turn_over:
        game.match.play_bot(bot)
    return game


def non_player(faction, text="", *, people=(), **more):
    """A position in which a non-player is first to act. The rest are too, apart from `people`."""
    bots = [each for each in GAME.factions if each not in people]
    return gandhi(text, turn=faction, non_players=bots, **more)


def choice(game, bot=None):
    """What the bot would answer now."""
    return (bot or GAME.table_bot()).choose(game.match.view())
