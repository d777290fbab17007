"""Giving a game secrets that nobody can work out, before it goes online."""

import secrets
from collections.abc import Iterator
from random import Random

from sandtable.core.chance import Chance
from sandtable.core.commands import MoveCard
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.position import HIDDEN, Position

_DEALT_AGAIN = "The cards that nobody has seen are shuffled, so that no old save gives them away."


def secret_seed() -> int:
    """A short seed could be found by trying them all against the dice already rolled."""
    return secrets.randbits(128)


def taken_online(old: Match, seed: int) -> Match:
    """A copy with new dice and a new order for its unseen cards, and with nothing to redo.

    If the game has such cards, the turn in progress begins again.
    """
    match = Match(
        old.game,
        old.start,
        Chance(seed),
        scenario=old.scenario,
        seats=old.seats,
        interactive=True,
        history=old.history[: old.cursor],
        manual_chance=old.manual_chance,
        armed=sorted(old.armed),
    )
    if not match.over:
        position = match.position_at(match.step_start)
        if moves := list(_moves_to(position, _shuffled(match.game, position, Random(seed)))):
            match.edit(moves, _DEALT_AGAIN, "The game goes online")
    return match


def _shuffled(game: Game, position: Position, random: Random) -> dict[str, tuple[str, ...]]:
    if not game.secrets:  # the game's own guess keeps the structure of its deck
        return game.sample(game.view(position, None), random).zones
    views = [game.view(position, faction) for faction in game.seated(position)]
    zones = {}
    for name, cards in position.zones.items():
        unseen = [n for n in range(len(cards)) if all(v.zones[name][n] == HIDDEN for v in views)]
        source = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
        zones[name] = tuple(cards[source.get(n, n)] for n in range(len(cards)))
    return zones


def _moves_to(position: Position, wanted: dict[str, tuple[str, ...]]) -> Iterator[MoveCard]:
    """Put the cards in their places one by one. Those that are placed are not taken again."""
    position, placed = position.copy(), dict.fromkeys(wanted, 0)
    for zone, cards in wanted.items():
        for depth, card in enumerate(cards):
            holders = (z for z in (zone, *wanted) if card in position.zones[z][placed[z] :])
            source = next(holders)
            found_at = position.zones[source].index(card, placed[source])
            if (source, found_at) != (zone, depth):
                (move := MoveCard(card, source, found_at, zone, depth)).apply(position)
                yield move
            placed[zone] += 1
