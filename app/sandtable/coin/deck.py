"""A COIN deck: piles of Events, each with one scoring card shuffled in near its bottom."""

from collections.abc import Collection, Sequence
from random import Random
from typing import TYPE_CHECKING, Final, NamedTuple

from sandtable.core.commands import Command, MoveCard, SetTrack
from sandtable.core.decision import CHANCE, Decision
from sandtable.core.position import HIDDEN, Position
from sandtable.core.table import Table

if TYPE_CHECKING:
    from sandtable.coin.game import CoinGame

DECK: Final = "deck"
DISCARDS: Final = "discards"
UNUSED: Final = "unused"
FACE_UP: Final = 2


class Recipe(NamedTuple):
    """How a deck was stacked, which everyone knows. Each field is a track of the position."""

    campaigns: int
    events_per_campaign: int
    """Zero for a deck that follows no recipe."""
    campaign_card_among_last: int

    @classmethod
    def of(cls, position: Position) -> "Recipe":
        return cls._make(map(position.tracks.__getitem__, cls._fields))

    def depths(self, rank: int, size: int) -> range:
        """Where the scoring card `rank` from the bottom (0 is the last) can lie, face down."""
        return self._by_recipe(rank, size) or range(FACE_UP, size - rank)

    def _by_recipe(self, rank: int, size: int) -> range:
        """Empty if there is no recipe, or if cards from a real deck have strayed from it."""
        if not self.events_per_campaign:
            return range(0)
        bottom = size - rank * (self.events_per_campaign + 1)
        return range(max(FACE_UP, bottom - self.campaign_card_among_last - 1), bottom)

    def fits(self, deck: Sequence[str], scoring: Collection[str]) -> bool:
        depths = [i for i in reversed(range(FACE_UP, len(deck))) if deck[i] in scoring]
        return all(depth in self._by_recipe(rank, len(deck)) for rank, depth in enumerate(depths))

    def fault(self, game: "CoinGame") -> str:
        """Why the game's cards cannot be stacked so, if they cannot."""
        scoring = len(game.scoring_cards)
        events = len(game.deck) - scoring
        if self.campaigns > scoring:
            return f"deck_recipe.campaigns: there are cards for {scoring} at most."
        if self.campaigns * self.events_per_campaign > events:
            return f"deck_recipe: this needs more than the game's {events} Events."
        if self.campaign_card_among_last > self.events_per_campaign:
            return "deck_recipe.campaign_card_among_last: this is more than a campaign's Events."
        return ""

    def deal(self, events: Sequence[str], scoring: Sequence[str], random: Random) -> list[str]:
        size = self.events_per_campaign
        drawn = random.sample(events, self.campaigns * size)
        deck: list[str] = []
        for number, card in enumerate(random.sample(scoring, self.campaigns)):
            pile = drawn[number * size : (number + 1) * size]
            pile.insert(size - random.randint(0, self.campaign_card_among_last), card)
            deck += pile
        return deck


def recipe_followed(game: "CoinGame", position: Position, claimed: Recipe) -> Recipe:
    """The recipe that a laid-out deck follows: the one claimed, or the usual one, or none."""
    deck, scoring = position.zones[DECK], game.scoring_cards
    campaigns = sum(card in scoring for card in deck + position.zones[DISCARDS])
    for each in (claimed, game.recipe):
        recipe = each._replace(campaigns=campaigns)
        possible = campaigns and recipe.events_per_campaign and not recipe.fault(game)
        if possible and recipe.fits(deck, scoring):
            return recipe
    return Recipe(campaigns, 0, 0)


def tidy(game: "CoinGame", position: Position) -> list[Command]:
    """After cards have been moved by hand, sort the unused ones and keep the recipe true."""
    commands: list[Command] = []
    unused = list(position.zones[UNUSED])
    for depth, card in enumerate([card for card in game.deck if card in unused]):
        if (now := unused.index(card)) != depth:
            commands.append(MoveCard(card, UNUSED, now, UNUSED, depth))
            unused.insert(depth, unused.pop(now))
    old = Recipe.of(position)
    changes = zip(Recipe._fields, old, recipe_followed(game, position, old), strict=True)
    return commands + [SetTrack(name, was, new) for name, was, new in changes if was != new]


def scoring_cards_unseen(position: Position, scoring: Collection[str]) -> int:
    """How many are still face down, from what everyone knows."""
    seen = position.zones[DISCARDS] + position.zones[DECK][:FACE_UP]
    return position.tracks["campaigns"] - sum(map(scoring.__contains__, seen))


def cards_until_scoring(position: Position, scoring: Collection[str]) -> tuple[int, int] | None:
    """The fewest and most cards, the current one included, before the next face-down round."""
    unseen = scoring_cards_unseen(position, scoring)
    if unseen <= 0 or not position.zones[DECK]:
        return None
    depths = Recipe.of(position).depths(unseen - 1, len(position.zones[DECK]))
    # A scoring card strikes as soon as it is revealed, which is one card before its own turn.
    return depths[0] - 1, depths[-1] - 1


def hide(position: Position) -> Position:
    """The same position, not a copy, except that only the face-up cards can be told apart."""
    deck, zones = position.zones[DECK], position.zones.copy()
    zones[DECK] = deck[:FACE_UP] + (HIDDEN,) * len(deck[FACE_UP:])
    zones[UNUSED] = (HIDDEN,) * len(zones[UNUSED])
    return Position(position.counts, position.tracks, position.flags, zones, position.vacant)


def guess(
    view: Position,
    cards: Collection[str],
    scoring: Collection[str],
    aside: Collection[str],
    random: Random,
) -> Position:
    """Fill a view's face-down cards at random. Those in `aside` are known not to be in the deck."""
    deck, how_soon = list(view.zones[DECK]), random.random()  # a search spreads this one evenly
    known = {*deck, *view.zones[DISCARDS], *aside}
    unseen = [card for card in cards if card not in known]
    random.shuffle(unseen)
    rounds = [card for card in unseen if card in scoring]
    events = [card for card in unseen if card not in scoring]
    recipe, count = Recipe.of(view), scoring_cards_unseen(view, scoring)
    ranges = [recipe.depths(rank, len(deck)) for rank in range(count)]
    depths = [*map(random.choice, ranges[:-1]), *(r[int(how_soon * len(r))] for r in ranges[-1:])]
    if len(set(depths)) < count:
        depths = random.sample(range(FACE_UP, len(deck)), count)
    for depth in depths:
        deck[depth] = rounds.pop()
    position = view.copy()
    position.zones[DECK] = tuple(events.pop() if card == HIDDEN else card for card in deck)
    placed = {*position.zones[DECK], *view.zones[DISCARDS]}
    position.zones[UNUSED] = tuple(card for card in cards if card not in placed)
    return position


def bring_to(position: Position, card: str, depth: int, scoring: Collection[str]) -> list[MoveCard]:
    """Put a card at a depth of the deck, from lower down or from outside it.

    One from outside pushes out the first card of its own sort, so that the number of Events and
    of scoring rounds to come stays the same. With none to push out, there is no way.
    """
    deck = position.zones[DECK]
    if card in deck:
        return [MoveCard(card, DECK, deck.index(card), DECK, depth)] * (deck.index(card) != depth)
    alike = (i for i in range(depth, len(deck)) if (deck[i] in scoring) == (card in scoring))
    if (out := next(alike, None)) is None:
        return []
    unused = list(position.zones[UNUSED])
    in_order = sum(int(each) < int(deck[out]) for each in unused)
    unused.insert(in_order, deck[out])
    return [
        MoveCard(deck[out], DECK, out, UNUSED, in_order),
        MoveCard(card, UNUSED, unused.index(card), DECK, depth),
    ]


async def advance(game: "CoinGame", table: Table) -> None:
    """Discard the current card and reveal the one after the next.

    Chance is offered every unseen card, the top of the deck first: the seeded deck takes that,
    and a real deck on a real table may name any.
    """
    position, scoring = table.position, game.scoring_cards
    deck = position.zones[DECK]
    if face_down := deck[FACE_UP:]:
        sorts, aside = {card in scoring for card in face_down}, game.cards_aside(position)
        spare = [c for c in position.zones[UNUSED] if (c in scoring) in sorts and c not in aside]
        options = [game.card_options[card] for card in (*face_down, *spare)]
        drawn = await Decision(CHANCE, "draw", "Reveal the next card.", options, title="Draw")
        for command in bring_to(position, drawn.id, FACE_UP, scoring):
            table.do(command)
    table.move_card(deck[0], DECK, DISCARDS)
