"""What edit mode can set in a COIN game."""

from typing import TYPE_CHECKING

from sandtable.coin import eligibility
from sandtable.coin.components import LEVELS, Kind
from sandtable.coin.deck import DECK, FACE_UP, UNUSED, bring_to
from sandtable.core.board import Space
from sandtable.core.commands import Command, Move, SetFlag, SetTrack
from sandtable.core.display import Choices, Setting
from sandtable.core.position import Position

if TYPE_CHECKING:
    from sandtable.coin.game import CoinGame

_LONGEST_TRACK = 99
_STATUSES = {
    eligibility.ELIGIBLE: "Eligible",
    eligibility.INELIGIBLE: "Ineligible",
}


def in_space(game: "CoinGame", position: Position, space: Space) -> list[Setting]:
    settings = []
    if space.kind not in game.always_neutral:
        level = position.tracks[space.id]
        choices: Choices = {name: (SetTrack(space.id, level, new),) for new, name in LEVELS.items()}
        settings.append(Setting("Markers", "Level", LEVELS[level], choices))
    for kind in sorted(game.kinds.values(), key=lambda kind: bool(kind.faction)):
        choices = _counts(game, position, space, kind)
        if len(choices) > 1:
            name = kind.name if game.forces[kind.stock] == 1 else kind.plural
            group, n = "Pieces" if kind.faction else "Markers", position.counts[space.id][kind.id]
            settings.append(Setting(group, name, str(n), choices, game.piece(kind.id).art))
    return settings


def _counts(game: "CoinGame", position: Position, space: Space, kind: Kind) -> Choices:
    """Fewer go to the kind's own box. More come from it, then from the other side of those here."""
    here, counts = position.counts[space.id][kind.id], position.counts
    home = next(
        (box for box in (kind.home, *game.boxes) if game.may_hold(box, game.kinds[kind.stock])),
        kind.home,
    )
    choices: Choices = {
        str(n): (Move(space.id, home, kind.id, kind.stock, here - n),) for n in range(here)
    }
    choices[str(here)] = ()
    sides = [
        side.id for side in game.kinds.values() if side.stock == kind.stock and side is not kind
    ]
    sources = [(home, kind.stock), *((space.id, side) for side in sides)]
    moves: list[Command] = []
    for place, side in sources:
        for _ in range(counts[place][side]):
            if len(moves) < game.room(position, space, kind.id):
                moves.append(Move(place, space.id, side, kind.id, 1))
                choices[str(here + len(moves))] = tuple(moves)
    return choices


def around_table(game: "CoinGame", position: Position) -> list[Setting]:
    settings = []
    for name, track in game.tracks.items():
        old = position.tracks[name]
        values = range(track.low, min(track.high, max(old, _LONGEST_TRACK)) + 1)
        settings.append(Setting.number("Tracks", track.name, name, old, values))
    for faction in game.about.factions:
        flag = eligibility.status_of(faction.id)
        status = position.flags[flag]
        choices: Choices = {
            label: (SetFlag(flag, status, new),) for new, label in _STATUSES.items()
        }
        value = _STATUSES.get(status, "Passed" if status == eligibility.PASS else "Has acted")
        settings.append(Setting("Eligibility", faction.name, value, choices | {value: ()}))
    deck, for_faction = position.zones[DECK], game.cards_aside(position)
    for depth, name in zip(
        range(min(FACE_UP, len(deck))), ("Current card", "Next card"), strict=False
    ):
        unseen = {*deck[depth:], *position.zones[UNUSED]}.difference(for_faction)
        choices = {}
        for card in (card for card in game.deck if card in unseen or card == deck[depth]):
            moves = bring_to(position, card, depth, game.scoring_cards)
            if moves or card == deck[depth]:
                choices[game.card_options[card].label] = tuple(moves)
        settings.append(Setting("Cards", name, game.card_options[deck[depth]].label, choices))
    return settings
