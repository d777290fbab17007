"""Matches stopped where a seat has a choice to make."""

from itertools import islice

from sandtable.bots.effort import Effort
from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.interrupts import is_reflex
from sandtable.core.seats import TABLE, Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match

GAMES = ["gandhi", "liberty", "budapest", "turkestan", "empires"]


def sitting(game_id, faction, seed=1, scenario=None):
    game = load_game(game_id)
    seats = {each: Seat("search" if each == faction else TABLE) for each in game.factions}
    return new_match(game, scenario, seed, seats)


def turns(match, faction):
    """Stop at the opening of each of a faction's turns. The table bot plays them all."""
    bot = match.game.table_bot()
    while (decision := match.decision) is not None:
        opening = match.step_start == match.cursor - 1
        choice = decision.faction == faction and len(decision.options) > 1
        if opening and choice and not is_reflex(match.view()):
            yield match
        match.play_bot(bot)


def at_turn(game_id, faction, number, seed=1):
    return next(islice(turns(sitting(game_id, faction, seed), faction), number, None))


def move_of(match, positions=45):
    """The search bot's answers and reason, up to the first roll, reply or end of its turn."""
    bot, seat, start = SearchBot(Effort(positions)), match.decision.faction, match.cursor
    said = []
    while match.decision and all(beat.faction == seat for beat in match.history[start:]):
        if match.decision.faction != seat:
            break
        said.append(choice := bot.choose(match.view()))
        match.choose(choice.option, "bot")
    return said
