"""Which of a question's options stand for a space or for pieces on the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sandtable.core.decision import Option
from sandtable.core.game import Game
from sandtable.session.frames import Prompt

MOVE = "move"
"""The purpose of a Decision that picks a piece to move on the map."""
DESTINATION = "destination"
"""The purpose of a Decision that says where the piece just picked goes."""


class Pile(NamedTuple):
    """The pieces of one kind in one space or box."""

    place: str
    kind: str


def by_space(options: Iterable[Option]) -> dict[str, Option]:
    return {option.space: option for option in options if option.space}


def next_spaces(prompt: Prompt) -> dict[str, Option]:
    """The spaces on which a click finishes the present space and goes on to that one."""
    if prompt.following is None or by_space(prompt.options):
        return {}
    return by_space(each for each in prompt.following.options if each.space != prompt.place)


def by_pile(options: Iterable[Option]) -> dict[Pile, list[Option]]:
    piles: dict[Pile, list[Option]] = {}
    for option in options:
        if option.origin and option.piece and not option.space:
            piles.setdefault(Pile(option.origin, option.piece), []).append(option)
    return piles


def on_the_map(game: Game, options: Sequence[Option]) -> set[Option]:
    """The options that a click on the map gives, with no doubt about which is meant."""
    piles = by_pile(options).items()
    alone = {each[0] for pile, each in piles if len(each) == 1 and pile.place in game.board.by_id}
    return alone | {option for option in options if option.space}
