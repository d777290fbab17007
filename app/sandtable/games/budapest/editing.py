"""What edit mode can set."""

from sandtable.core.commands import Command, Move, SetFlag
from sandtable.core.display import Choices, Setting
from sandtable.core.position import Position
from sandtable.games.budapest import wording
from sandtable.games.budapest.components import (
    BOXES,
    COMBAT_DECK,
    DECK,
    HAND,
    HEADLINE,
    HOME_OF,
    SEATS,
    SOVIET,
    STOCK_OF,
    TRACKS,
)
from sandtable.games.budapest.data import BOARD, HEADLINES
from sandtable.games.budapest.position_format import stacking_fault


def _count(position: Position, place: str, kind: str, home: str, group: str) -> list[Setting]:
    """Fewer go home. More come from the same piece in another state there, and then from home."""
    stock, row = STOCK_OF.get(kind, kind), position.counts[place]
    here = row[kind]
    choices: Choices = {str(n): (Move(place, home, kind, stock, here - n),) for n in range(here)}
    choices[str(here)] = ()
    others = [
        (place, other) for other in row if other != kind and STOCK_OF.get(other, other) == stock
    ]
    moves: list[Command] = []
    for source, side in (*others, (home, stock)):
        for _ in range(position.counts[source][side]):
            space = BOARD.by_id.get(place)
            if source == place or not (
                space and stacking_fault(position, space, kind, len(moves) + 1)
            ):
                moves.append(Move(source, place, side, kind, 1))
                choices[str(here + len(moves))] = tuple(moves)
    return [Setting(group, wording.name_of(kind), str(here), choices, kind)] * (len(choices) > 1)


def settings(position: Position, place: str) -> list[Setting]:
    found: list[Setting] = []
    if place:
        for kind in position.counts[place]:
            if home := HOME_OF.get(STOCK_OF.get(kind, kind)):
                found += _count(position, place, kind, home, "Pieces and markers")
        return found
    for name, track in TRACKS.items():
        old, values = position.tracks[name], range(track.low, track.high + 1)
        found.append(Setting.number("Tracks", track.name, name, old, values))
    old_news = position.flags[HEADLINE]
    titles = {"": "None"} | {news.id: news.title for news in HEADLINES.values()}
    choices: Choices = {
        title: (SetFlag(HEADLINE, old_news, news),) for news, title in titles.items()
    }
    found.append(Setting("Cards", "Headline", titles[old_news], choices))
    for number, (seat, hand) in enumerate(list(HAND.items())[: 1 + position.tracks[SEATS]]):
        group = ("Soviet hand", "Revolutionary hand", "Second Revolutionary's hand")[number]
        for card in BOXES[hand]:
            if card in HOME_OF:
                found += _count(
                    position, hand, card, COMBAT_DECK if seat == SOVIET else DECK, group
                )
    return found
