"""What the COIN games show alike: the sequence of play, cards, and the coming scoring round."""

from collections.abc import Callable
from functools import lru_cache

from sandtable.coin import eligibility, rounds
from sandtable.coin.components import SHADED, Card
from sandtable.coin.deck import DECK, DISCARDS, FACE_UP, cards_until_scoring
from sandtable.coin.game import PHASE, CoinGame
from sandtable.core.board import Space
from sandtable.core.display import CardDisplay, CardText, Notice, SpaceDisplay
from sandtable.core.position import Position
from sandtable.core.table import WINNERS

_STATUSES = {
    eligibility.ELIGIBLE: ("Eligible", "It may act on this card, until two factions have."),
    eligibility.INELIGIBLE: ("Ineligible", "It is Ineligible, so it cannot act on this card."),
    eligibility.PASS: ("Passed", "It passed."),
    eligibility.EVENT: ("Event", "It played the Event."),
    eligibility.OPERATION: ("No Special", "It carried out {one} with no Special Activity."),
    eligibility.WITH_SPECIAL: (
        "With Special",
        "It carried out {one} with a Special Activity.",
    ),
    eligibility.LIMITED: ("Limited", "It carried out a Limited {name}, in one space."),
}


DescribeSpace = Callable[[Position, Space], SpaceDisplay]


def spaces_shown(
    game: CoinGame, view: Position, describe: DescribeSpace
) -> dict[str, SpaceDisplay]:
    """A move changes few spaces, so each is described once for the contents that it has.

    `describe` is given a position that holds that one space and nothing else.
    """
    counts, tracks = view.counts, view.tracks
    return {
        space.id: _shown(describe, space, tuple(row), tuple(row.values()), tracks.get(space.id, 0))
        for space in game.board.spaces
        for row in [counts[space.id]]
    }


@lru_cache(maxsize=8192)
def _shown(
    describe: DescribeSpace, space: Space, kinds: tuple[str, ...], row: tuple[int, ...], level: int
) -> SpaceDisplay:
    alone = Position({space.id: dict(zip(kinds, row, strict=True))}, {space.id: level})
    return describe(alone, space)


def card_display(facts: Card, prefix: str = "") -> CardDisplay:
    texts = tuple(
        CardText(
            text, f"event:{side}" * bool(facts.order), side == SHADED, facts.rulings.get(side, "")
        )
        for side, text in facts.texts.items()
    )
    return CardDisplay(
        facts.id,
        prefix + facts.title,
        f"cards/{facts.art}",
        facts.order,
        texts,
        history=facts.history,
        non_players=facts.non_players,
    )


def standing(game: CoinGame, view: Position, faction: str) -> tuple[str, bool, str]:
    """A faction's `status`, `in_play` and `status_help`. `short` abbreviates an Operation."""
    if view.flags[PHASE] != game.phases[0] and not view.flags[WINNERS]:
        return (
            "In play",
            True,
            "Every faction takes part in this phase, whether it is Eligible or not.",
        )
    on_a_card, waiting = _on_a_card(game, view), _waiting(game, view)
    status, word = view.flags[eligibility.status_of(faction)], game.operation
    label, meaning = (text.format(one=word.some(1), name=word.name) for text in _STATUSES[status])
    if faction in waiting[:2]:
        label = "Acting" if faction == waiting[0] else "Next"
    later = "Eligible" if eligibility.eligible_next(view, faction) else "Ineligible"
    in_play = faction in waiting or (not on_a_card and status == eligibility.ELIGIBLE)
    return label, in_play, f"{meaning} As things stand it is {later} for the next card."


def acting(game: CoinGame, view: Position) -> str:
    return next(iter(_waiting(game, view)), "")


def _on_a_card(game: CoinGame, view: Position) -> bool:
    playing = view.flags[PHASE] == game.phases[0] and not view.flags[WINNERS]
    return playing and bool(view.zones[DECK])


def _waiting(game: CoinGame, view: Position) -> list[str]:
    if not _on_a_card(game, view):
        return []
    return eligibility.waiting(view, game.deck[view.zones[DECK][0]].order)


def card_number(game: CoinGame, view: Position) -> int:
    return len(view.zones[DISCARDS]) - rounds.played(game, view) + 1


def next_round(game: CoinGame, view: Position, heading: str, phases: str) -> Notice:
    if any(each in game.scoring_cards for each in view.zones[DECK][:FACE_UP]):
        return Notice(heading, "Now", phases, urgent=True)
    if (span := cards_until_scoring(view, game.scoring_cards)) is None:
        return Notice(heading, "None is left", "The game ends when the deck runs out.")
    soonest, latest = span
    if latest == 1:
        title = "After this card"
    else:
        title = f"In {soonest} to {latest} cards" if soonest < latest else f"In {latest} cards"
    text = (
        "It can come right after this card."
        if soonest == 1
        else "This count includes the current card."
    )
    return Notice(heading, title, text, urgent=soonest == 1)
