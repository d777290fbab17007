"""What edit mode can set."""

from sandtable.core.commands import Command, Move, SetFlag
from sandtable.core.display import Choices, Setting
from sandtable.core.position import Position
from sandtable.games.budapest import wording
from sandtable.games.budapest.components import (
    COMBAT_DECK,
    DECK,
    HAND,
    HEADLINE,
    SEATS,
    SOVIET,
    TRACKS,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.position_format import stacking_fault


def _count(
    data: BudapestData, position: Position, place: str, kind: str, home: str, group: str
) -> list[Setting]:
    """Fewer go home. More come from the same piece in another state there, and then from home."""
    stock, row = data.stock_of.get(kind, kind), position.counts[place]
    here = row[kind]
    choices: Choices = {str(n): (Move(place, home, kind, stock, here - n),) for n in range(here)}
    choices[str(here)] = ()
    others = [
        (place, other)
        for other in row
        if other != kind and data.stock_of.get(other, other) == stock
    ]
    moves: list[Command] = []
    for source, side in (*others, (home, stock)):
        for _ in range(position.counts[source][side]):
            space = data.board.by_id.get(place)
            if source == place or not (
                space and stacking_fault(data, position, space, kind, len(moves) + 1)
            ):
                moves.append(Move(source, place, side, kind, 1))
                choices[str(here + len(moves))] = tuple(moves)
    return [Setting(group, wording.name_of(data, kind), str(here), choices, kind)] * (
        len(choices) > 1
    )


def settings(data: BudapestData, position: Position, place: str) -> list[Setting]:
    found: list[Setting] = []
    if place:
        for kind in position.counts[place]:
            if home := data.home_of.get(data.stock_of.get(kind, kind)):
                found += _count(data, position, place, kind, home, "Pieces and markers")
        return found
    for name, track in TRACKS.items():
        old, values = position.tracks[name], range(track.low, track.high + 1)
        found.append(Setting.number("Tracks", track.name, name, old, values))
    old_news = position.flags[HEADLINE]
    titles = {"": "None"} | {news.id: news.title for news in data.headlines.values()}
    choices: Choices = {
        title: (SetFlag(HEADLINE, old_news, news),) for news, title in titles.items()
    }
    found.append(Setting("Cards", "Headline", titles[old_news], choices))
    for number, (seat, hand) in enumerate(list(HAND.items())[: 1 + position.tracks[SEATS]]):
        group = ("Soviet hand", "Revolutionary hand", "Second Revolutionary's hand")[number]
        for card in data.boxes[hand]:
            if card in data.home_of:
                found += _count(
                    data, position, hand, card, COMBAT_DECK if seat == SOVIET else DECK, group
                )
    return found
