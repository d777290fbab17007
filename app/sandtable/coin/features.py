"""What the search bot weighs in every COIN game: who acts next, and how near the scoring is."""

from operator import itemgetter

from sandtable.coin import deck, eligibility, rounds
from sandtable.coin.deck import DECK, DISCARDS, FACE_UP, Recipe
from sandtable.coin.game import NON_PLAYERS, PHASE, CoinGame
from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.position import Position

_Sequence = tuple[dict[str, float], tuple[float, ...], float]
_known = BoundedCache[_Sequence](256)
_RECIPE = itemgetter(*Recipe._fields)
_FAR = 10
"""A scoring round that is this many cards off is as good as any further."""
_OPEN_TO_SECOND = {
    None: "_{} has the first choice",
    eligibility.EVENT: "_{} may follow with a full action",
    eligibility.WITH_SPECIAL: "_{} may follow with the Event",
}


def sequence_features(game: CoinGame, position: Position) -> dict[str, float]:
    """Shared: do not change it."""
    return _of_the_sequence(game, position)[0]


def stage(game: CoinGame, position: Position) -> tuple[float, ...]:
    return _of_the_sequence(game, position)[1]


def chance_of_a_check(game: CoinGame, position: Position) -> float:
    """The chance that a scoring round begins before anyone has another turn."""
    return _of_the_sequence(game, position)[2]


def _of_the_sequence(game: CoinGame, position: Position) -> _Sequence:
    """Few of the turns that a search tries differ in their flags or cards."""
    cards, recipe = position.zones[DECK], _RECIPE(position.tracks)
    key = (
        game,
        *position.flags.values(),
        cards[:FACE_UP],
        len(cards),
        position.zones[DISCARDS],
        recipe,
    )
    if known := _known.get(key):
        return known
    found = _order_of_play(game, position) | _timing(game, position)
    return _known.keep(key, (found, _stage(game, position), _chance_of_a_check(game, position)))


def _chance_of_a_check(game: CoinGame, position: Position) -> float:
    cards = position.zones[DECK]
    if position.flags[PHASE] != game.phases[0] or not cards:
        return 0
    if rounds.due(game, position):
        return 1
    span = deck.cards_until_scoring(position, game.scoring_cards)
    if not span or span[0] > 1 or rounds.next_to_act(game, position):
        return 0
    if Recipe.of(position).events_per_campaign:
        return 1 / span[1]
    return deck.scoring_cards_unseen(position, game.scoring_cards) / len(cards[FACE_UP:])


def _order_of_play(game: CoinGame, position: Position) -> dict[str, float]:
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
        if earlier in (None, eligibility.WITH_SPECIAL):
            found[f"_{acting[0]} may play card {cards[0]}"] = 1
    for faction in acting[1:]:
        found[f"_{faction} has the second choice"] = 1
    following = orders[-1] or game.factions
    later = [f for f in following if f not in acting and eligibility.eligible_next(position, f)]
    for faction, place in zip(later, ("first", "second"), strict=False):
        found[f"_{faction} is {place} on the next card"] = 1
    if later:
        found[f"_{later[0]} may play card {cards[-1]}"] = 1
    return found


def _timing(game: CoinGame, position: Position) -> dict[str, float]:
    """Where play stands among the scoring rounds."""
    scoring, phase = game.scoring_cards, position.flags[PHASE]
    left = position.tracks["campaigns"] - rounds.played(game, position)
    found: dict[str, float] = {f"_{min(left, 5)} scoring rounds are left": 1}
    if phase != game.phases[0]:
        found[f"_the phase is {phase}"] = 1
    elif position.zones[DECK] and rounds.due(game, position):
        found["_a scoring round is due"] = 1
    elif span := deck.cards_until_scoring(position, scoring):
        fewest, most = span
        found["_most cards before the scoring"] = most
        found["_fewest cards before the scoring"] = fewest
        found["_twelfths of a chance that the scoring is next"] = 12 // most * (fewest == 1)
        found["_the scoring may follow the next card"] = fewest <= 2
    return found


def _stage(game: CoinGame, position: Position) -> tuple[float, ...]:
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
