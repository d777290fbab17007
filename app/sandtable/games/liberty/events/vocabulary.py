"""The places and effects that these cards speak of, beyond those of every COIN game."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from sandtable.coin import eligibility, pieces
from sandtable.coin.activity import OperationAndSpecial
from sandtable.coin.components import AVAILABLE, PieceGroup
from sandtable.coin.effects import Effect, at_once, if_any, in_spaces, later, stay_eligible
from sandtable.coin.events import Events
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, adjacent_to, among, has
from sandtable.core.board import Board, Space
from sandtable.core.decision import Option
from sandtable.core.wording import capital
from sandtable.games.liberty.components import (
    HIDDEN_MILITIA,
    NAMES,
    PIECES_OF,
    UNAVAILABLE,
    WEST_INDIES,
    enemies_of,
)
from sandtable.games.liberty.factions import ACTIVITIES
from sandtable.games.liberty.state import MAP
from sandtable.games.liberty.turn import activate, on_behalf

event = Events()

RESERVES_FIRST = {UNAVAILABLE: UNLIMITED, AVAILABLE: UNLIMITED}
"""Pieces may come from Unavailable or from Available."""


def named(turn: Turn, *ids: str) -> Where:
    return _named(turn.board, ids)


@lru_cache(maxsize=128)
def _named(board: Board, ids: tuple[str, ...]) -> Where:
    *first, last = (board[space].name for space in ids)
    return among(ids, f"be {', '.join(first)} or {last}" if first else f"be {last}")


CAROLINAS = ("north_carolina", "south_carolina")
DEEP_SOUTH = ("south_carolina", "georgia")
THE_SOUTH = ("virginia", "georgia", "north_carolina", "south_carolina")

ACTIVATE_MILITIA = Effect(
    "Activate all Militia",
    "activate",
    lambda turn, space: turn.count(space, HIDDEN_MILITIA),
    at_once(lambda turn, space: activate(turn, space, HIDDEN_MILITIA)),
    HIDDEN_MILITIA,
)


def granted(turn: Turn, faction: str, **tally: int) -> OperationAndSpecial:
    """The terms on which an Event lets a faction act: free, and with no Special Activity."""
    action = OperationAndSpecial(on_behalf(turn, faction), (), free=True)
    action.tally = dict(tally.items())
    return action


@cache
def free(faction: str, activity_id: str, *, may: bool = False, **tally: int) -> Effect:
    """A free Command or Special Activity in the space, which the faction `may` decline."""
    activity = ACTIVITIES[faction][activity_id]

    def can(turn: Turn, space: Space) -> bool:
        return granted(turn, faction, **tally).can_select(activity, space)

    async def do(turn: Turn, space: Space) -> None:
        if not can(turn, space):
            return
        yes = Option(activity.id.replace(":", "_"), activity.name)
        prompt = f"You may use {activity.name} {turn.game.at(space)}, at no cost."
        if not may or await on_behalf(turn, faction).confirm(prompt, yes, "Decline", space):
            await granted(turn, faction, **tally).carry_out(activity, space)

    return Effect(f"carry out a free {activity.name}", activity_id, can, do, compulsory=not may)


def free_now(
    turn: Turn, faction: str, activity_id: str, *, may: bool = False, **tally: int
) -> Effect:
    """The same, for a space that is chosen before anything changes. All are found in one go."""
    activity = ACTIVITIES[faction][activity_id]
    spaces = turn.table.work_out(lambda: set(granted(turn, faction, **tally).spaces(activity)))
    effect = free(faction, activity_id, may=may, **tally)
    return effect._replace(can=lambda _, space: space in spaces)


async def free_in(turn: Turn, faction: str, activity_id: str, where: Where, n: int) -> list[Space]:
    """One free Command in `n` spaces, or in all that can take it (5.1.3), and which they were."""
    activity = replace(ACTIVITIES[faction][activity_id], owed=lambda turn: True)
    action = granted(turn, faction)
    action.within, action.most = where, n
    if action.bar(activity):
        return []
    return [turn.board[space] for space in (await action.operate(activity)).selected]


async def march_and_battle(
    turn: Turn,
    faction: str,
    where: Where = MAP,
    *then: Effect,
    may: bool = False,
    may_battle: bool = False,
    **tally: int,
) -> None:
    """A faction Marches to one space and Battles there, both free, as far as it can."""
    march = free_now(turn, faction, "op:march")
    battle = free_now(turn, faction, "op:battle", may=may_battle, **tally)

    def can_fight(turn: Turn, space: Space) -> object:
        return turn.count(space, enemies_of(faction)) and (
            march.can(turn, space) or battle.can(turn, space)
        )

    async def fight(turn: Turn, space: Space) -> None:
        in_place = turn.count(space, PIECES_OF[faction]) and turn.count(space, enemies_of(faction))
        await free(faction, "op:march", may=bool(in_place) and not may_battle).do(turn, space)
        await battle.do(turn, space)

    attack = Effect("fight a free Battle", "op:battle", can_fight, fight, compulsory=not may_battle)
    effects = (later(march), attack, *map(if_any, then))
    await in_spaces(on_behalf(turn, faction), where, *effects, up_to=1 if may else None)


async def choose_faction(turn: Turn, factions: Iterable[str], prompt: str, purpose: str) -> str:
    """Nothing, if there is none to choose."""
    options = [Option(faction, capital(NAMES[faction])) for faction in factions]
    return (await turn.choose(prompt, options, purpose)).id if options else ""


def make_eligible(turn: Turn, faction: str) -> None:
    """An Ineligible faction is Eligible at once. Any other stays so for the next card."""
    status = eligibility.status_of(faction)
    if turn.position.flags[status] == eligibility.INELIGIBLE:
        turn.table.set_flag(status, eligibility.ELIGIBLE)
        turn.say(f"{capital(NAMES[faction])} are Eligible at once.", rule="5.1")
    else:
        stay_eligible(turn, faction)


async def relocate(
    turn: Turn, kinds: PieceGroup, n: int, to: Space, *, optional: bool = False
) -> list[pieces.Taken]:
    """Move pieces from anywhere else on the map to one space, if they may be there."""
    fitting = [kind for kind in kinds if turn.game.room(turn.position, to, kind) > 0]
    movers = PieceGroup(kinds.name, *fitting, plural=kinds.plural)
    elsewhere = MAP & ~among([to.id], "be the destination")
    return await pieces.remove(turn, movers, n, elsewhere, to=to.id, optional=optional)


async def withdraw(
    turn: Turn, kinds: PieceGroup, origins: Iterable[Space], *, from_each: bool = False
) -> None:
    """Move units to adjacent spaces, no more from each origin than stood there at the start."""
    left = {(s.id, kind): turn.count(s, (kind,)) for s in origins for kind in kinds}
    origin_ids, vacated = {origin for origin, _ in left}, set[str]()
    while offers := [turn.offer(origin, kind) for (origin, kind), n in left.items() if n]:
        done = "Move no more" if (vacated == origin_ids if from_each else vacated) else ""
        unit = await turn.piece(
            "Choose a unit to move to an adjacent space.", offers, "withdraw", done=done
        )
        if unit is None:
            return
        origin, kind = turn.board[unit.origin], unit.piece
        fits = [
            s.id
            for s in turn.board.neighbours(origin)
            if turn.game.room(turn.position, s, kind) > 0
        ]
        to = await turn.space(
            "Choose where it goes.",
            adjacent_to(origin) & among(fits, "be one that this unit is allowed to enter"),
            "destination",
            pieces=(kind,),
            place=origin,
        )
        assert to is not None  # every space borders a Province
        turn.move(origin.id, to.id, kind)
        left[origin.id, kind] -= 1
        vacated.add(origin.id)


def shift_box(turn: Turn, kind: str, n: int, src: str, dst: str) -> None:
    """Move up to `n` of a kind between boxes, the West Indies being one."""
    n = min(n, turn.position.counts[src][kind])
    if dst == WEST_INDIES:
        n = min(n, turn.game.room(turn.position, turn.board[WEST_INDIES], kind))
    if n > 0:
        turn.move(src, dst, kind, n)


def swap_all(old: PieceGroup, new: PieceGroup, each: int = 1) -> Effect:
    """Replace every piece of one group with some of another, while any is to be had."""

    async def do(turn: Turn, space: Space) -> None:
        await pieces.place(turn, space, new, each * turn.take(space, old))

    wording = f"replace each {old.name} with {new.some(each)}"
    return Effect(wording, "replace", lambda turn, space: turn.meets(space, has(old)), do, old)


async def activate_anywhere(turn: Turn, hidden: PieceGroup, n: int) -> None:
    for left in range(n, 0, -1):
        offers = [
            turn.offer(s.id, kind, s.id)
            for s, kind in pieces.present(turn, turn.board.spaces, hidden)
        ]
        if found := await turn.piece(f"Activate {hidden.some(left)}.", offers, "activate"):
            activate(turn, turn.board[found.origin], hidden, 1)
