"""What the search bot weighs in every COIN game: who acts next, and how near the scoring is."""

from sandtable.coin import deck, eligibility, rounds
from sandtable.coin.deck import DECK, FACE_UP
from sandtable.coin.game import NON_PLAYERS, PHASE, CoinGame
from sandtable.core.position import Position

_FAR = 10
"""A scoring round that is this many cards off is as good as any further."""
_OPEN_TO_SECOND = {
    None: "_{} has the first choice",
    eligibility.EVENT: "_{} may follow with a full action",
    eligibility.WITH_SPECIAL: "_{} may follow with the Event",
}


def order_of_play(game: CoinGame, position: Position) -> dict[str, float]:
    """Who is to act on this card and the next, and who plays by the rules for people."""
    bots = position.flags[NON_PLAYERS].split()
    found: dict[str, float] = {f"_{f} is a player": 1 for f in game.factions if f not in bots}
    cards = position.zones[DECK][:FACE_UP]
    orders = [game.deck[card].order for card in cards]
    if not orders or position.flags[PHASE] != game.phases[0]:
        return found
    waiting = eligibility.waiting(position, orders[0])
    earlier = next(iter(eligibility.actions_taken(position, orders[0])), None)
    acting = waiting[: 1 if earlier else 2]
    if acting:
        found[_OPEN_TO_SECOND.get(earlier, "_{} may follow in one space").format(acting[0])] = 1
    for faction in acting[1:]:
        found[f"_{faction} has the second choice"] = 1
    following = orders[-1] or game.factions
    later = [f for f in following if f not in acting and eligibility.eligible_next(position, f)]
    for faction, place in zip(later, ("first", "second"), strict=False):
        found[f"_{faction} is {place} on the next card"] = 1
    return found


def stage(game: CoinGame, position: Position) -> tuple[float, ...]:
    """Early and late in the game, each far from a victory check and close to one."""
    scoring, face_up = game.scoring_cards, position.zones[DECK][:FACE_UP]
    unseen = deck.scoring_cards_unseen(position, scoring)
    if position.flags[PHASE] == game.phases[0] and face_up and rounds.due(game, position):
        after, close = unseen, 1.0
    elif span := deck.cards_until_scoring(position, scoring):
        after, close = unseen - 1, max(0.0, 1 - (sum(span) / 2 - 1) / _FAR)
    else:
        after, close = 0, 1.0
    late = 0.5 ** max(0, after)
    return (1 - late) * (1 - close), (1 - late) * close, late * (1 - close), late * close
