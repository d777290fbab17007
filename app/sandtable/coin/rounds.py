"""The frame of a scoring round: how it begins, passes from phase to phase, and ends the game."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple, NoReturn

from sandtable.coin import eligibility
from sandtable.coin.deck import DECK, DISCARDS, FACE_UP
from sandtable.coin.game import PHASE, CoinGame
from sandtable.coin.turn import ActionRun, Turn
from sandtable.core.log import Line
from sandtable.core.position import Position


class Phase(NamedTuple):
    title: str
    rule: str
    play: Callable[[Turn], Awaitable[None]]


def due(game: CoinGame, position: Position) -> bool:
    """Whether a scoring card has been revealed, and must be played before anyone acts."""
    face_up = position.zones[DECK][:FACE_UP]
    if game.scoring_cards.isdisjoint(face_up):
        return False
    return face_up[0] in game.scoring_cards or eligibility.untouched(position, game.factions)


def next_to_act(game: CoinGame, position: Position) -> str:
    """Whose turn it is on the current card. Nobody's, if that is over or a round comes first."""
    deck = position.zones[DECK]
    if position.flags[PHASE] != game.phases[0] or not deck or due(game, position):
        return ""
    return next(iter(eligibility.waiting(position, game.deck[deck[0]].order)), "")


def begin(turn: Turn, name: str) -> None:
    """The scoring card goes ahead of the current card."""
    deck = turn.position.zones[DECK]
    if deck[0] not in turn.game.scoring_cards:
        turn.table.move_card(deck[1], DECK, DECK)
    turn.table.log(Line(f"{name} {played(turn.game, turn.position) + 1}", "card", rule="6"))


def played(game: CoinGame, position: Position) -> int:
    return sum(map(game.scoring_cards.__contains__, position.zones[DISCARDS]))


def to_come(turn: Turn) -> int:
    """Scoring cards in the deck, below the one being played."""
    return sum(card in turn.game.scoring_cards for card in turn.position.zones[DECK][1:])


async def play_phase(turn: Turn, phases: Mapping[str, Phase], name: str) -> None:
    title, rule, play = phases[name]
    turn.table.set_flag(PHASE, name)
    await play(turn.for_faction("", ActionRun(f"phase:{name}", title, rule)))
    order = [*phases, turn.game.phases[0]]
    turn.table.set_flag(PHASE, order[order.index(name) + 1])


def end_game(turn: Turn, winners: tuple[str, ...]) -> NoReturn:
    who = " and ".join(turn.game.names[faction] for faction in winners)
    text = f"Victory for {who}" if winners else "Stalemate"
    turn.table.log(Line(text, "card", winners[0] if winners else "", rule="7.3"))
    turn.table.end(winners)
