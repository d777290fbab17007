"""Placing, removing and replacing pieces, where the acting faction chooses which."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter

from sandtable.coin.components import AVAILABLE, PieceGroup
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import Tally, Turn
from sandtable.coin.where import ANYWHERE, Where
from sandtable.core.board import Space
from sandtable.core.decision import Option

Boxes = Mapping[str, int]
"""The boxes that pieces may come from, with the most that each may give."""
FROM_AVAILABLE: Boxes = {AVAILABLE: UNLIMITED}

Taken = tuple[Space, str]
Allow = Callable[[Turn, Space, str, Sequence[Taken]], bool]
"""Whether a kind may be taken from a space, given what has been taken so far."""


def recallable(turn: Turn, kind: str, space: Space, enough: int = UNLIMITED) -> list[Taken]:
    """Own pieces on the map that could be taken off to be placed as `kind` in `space`."""
    game, counts = turn.game, turn.position.counts
    if (
        game.kinds[kind].faction != turn.faction
        or counts[AVAILABLE][kind]
        or not turn.may_recall(kind)
    ):
        return []
    sides, found = game.sides_of[kind], []
    for origin in game.board.spaces:
        row = counts[origin.id]
        for side in sides:
            if row[side] and (origin is not space or side != kind):
                found.append((origin, side))
                if len(found) == enough:
                    return found
    return found


def obtainable(turn: Turn, space: Space, kind: str) -> int:
    """How many of a kind could be placed in a space, from Available and then from the map."""
    game, counts = turn.game, turn.position.counts
    stock = counts[AVAILABLE][kind]
    if game.kinds[kind].faction == turn.faction and turn.may_recall(kind):
        rows = list(map(counts.__getitem__, game.board.by_id))
        for side in game.sides_of[kind]:
            stock += sum(map(itemgetter(side), rows))
        stock -= counts[space.id][kind]
    return min(stock, game.room(turn.position, space, kind))


def can_place(
    turn: Turn, space: Space, kinds: Iterable[str], boxes: Boxes = FROM_AVAILABLE
) -> bool:
    game, counts = turn.game, turn.position.counts
    for kind in kinds:
        if game.kinds[kind].reverse_of or game.room(turn.position, space, kind) <= 0:
            continue
        for box, most in boxes.items():
            if most and counts[box][kind]:
                return True
        if boxes.get(AVAILABLE) and recallable(turn, kind, space, 1):
            return True
    return False


def can_replace(turn: Turn, space: Space, by: PieceGroup) -> bool:
    return turn.removes_unreplaced or can_place(turn, space, by)


def _sources(
    turn: Turn, space: Space, kinds: PieceGroup, boxes: Boxes, used: Boxes
) -> tuple[list[Option], bool]:
    """Every piece that could be placed in a space, and whether one of them is in a box."""
    game, counts = turn.game, turn.position.counts
    boxed, recalled = [], []
    for kind in kinds:
        if game.kinds[kind].reverse_of or game.room(turn.position, space, kind) <= 0:
            continue
        for box, most in boxes.items():
            if most == used.get(box, 0):
                continue
            if counts[box][kind]:
                boxed.append(turn.offer(box, kind, space.id))
            elif box == AVAILABLE:
                own = recallable(turn, kind, space)
                recalled += [turn.offer(origin.id, side, space.id) for origin, side in own]
    return boxed + recalled, bool(boxed)


async def place(
    turn: Turn,
    space: Space,
    kinds: PieceGroup,
    n: int = 1,
    *,
    optional: bool = False,
    promised: bool = False,
    boxes: Boxes = FROM_AVAILABLE,
) -> Counter[str]:
    """Place up to `n` pieces in a space, and say how many came from each box.

    Taking one's own piece off the map to place it can be declined, unless it was `promised`.
    """
    used: Counter[str] = Tally()
    for left in range(n, 0, -1):
        offers, boxed = turn.table.work_out(lambda: _sources(turn, space, kinds, boxes, used))
        prompt = ""
        if turn.table.is_read:
            at, some = (
                turn.game.at(space),
                f"{'up to ' * (optional and left > 1)}{kinds.some(left)}",
            )
            recall = f"You have no {kinds.plural} Available. Take one from the map to place {at}."
            prompt = f"Place {some} {at}." if boxed else recall
        may_stop = optional or not (boxed or promised)
        done = ("Place no more" if used else "Place none") if may_stop else ""
        option = await turn.piece(
            prompt, offers, "place" if boxed else "recall", done=done, place=space, up_to=left
        )
        if option is None:
            break
        box = option.origin
        if box not in boxes:
            turn.take(turn.board[box], (option.piece,), 1)
            box = AVAILABLE
        used[box] += turn.put(space, turn.game.kinds[option.piece].stock, 1, box)
    return used


async def spread(
    turn: Turn,
    kinds: PieceGroup,
    n: int,
    where: Where = ANYWHERE,
    *,
    optional: bool = False,
    boxes: Boxes = FROM_AVAILABLE,
    most_spaces: int = UNLIMITED,
) -> list[Space]:
    """Place up to `n` pieces among the spaces that meet `where`, and say which got any."""
    remaining, reached = dict(boxes), dict[str, Space]()
    if most_spaces < n:
        where &= Where(
            f"be one of the {most_spaces} spaces that you have already chosen",
            lambda position, space: len(reached) < most_spaces or space.id in reached,
        )
    where &= Where(
        f"have room for {kinds.some(1)}",
        lambda position, space: can_place(turn, space, kinds, remaining),
    )
    for left in range(n, 0, -1):
        counts = turn.position.counts
        boxed = any(most and counts[box][k] for box, most in remaining.items() for k in kinds)
        space = await turn.space(
            f"Choose a space for {kinds.some(1)}" + (f" ({left} left to place)." if n > 1 else "."),
            where,
            "place" if boxed else "recall",
            done="Place no more" if optional or not boxed else "",
            pieces=kinds,
            chosen=reached,
        )
        if space is None:
            break
        for box in await place(turn, space, kinds, promised=True, boxes=remaining):
            remaining[box] -= 1
        reached[space.id] = space
    return list(reached.values())


def present(
    turn: Turn,
    spaces: Iterable[Space],
    kinds: Iterable[str],
    allow: Allow | None = None,
    taken: Sequence[Taken] = (),
) -> list[Taken]:
    """Each stack of these kinds in these spaces that a piece may be taken from."""
    counts = turn.position.counts
    return [
        (space, kind)
        for space in spaces
        for kind in kinds
        if counts[space.id][kind] and (allow is None or allow(turn, space, kind, taken))
    ]


def _spaces(turn: Turn, where: Where | Space) -> list[Space]:
    return [where] if isinstance(where, Space) else turn.find(where)


async def remove(
    turn: Turn,
    kinds: PieceGroup,
    n: int,
    where: Where | Space = ANYWHERE,
    *,
    to: str | Callable[[str, int], str] = "",
    optional: bool = False,
    allow: Allow | None = None,
) -> list[Taken]:
    """Remove up to `n` pieces from the spaces that meet `where` as this begins.

    They go home, or `to` a box, which may depend on the kind and on how many went before.
    """
    only, taken = where if isinstance(where, Space) else None, list[Taken]()
    spaces = [only] if only else turn.table.work_out(lambda: _spaces(turn, where))
    # Any rule but "Bases last" may spare a piece, and then the order decides which.
    every_one = (
        not optional
        and allow in (None, bases_last)
        and sum([turn.count(space, kinds) for space in spaces]) <= n
    )

    def offered() -> list[Option]:
        offers = []
        for space, kind in present(turn, spaces, kinds, allow, taken):
            box = to if isinstance(to, str) else to(kind, len(taken))
            offers.append(turn.offer(space.id, kind, box or turn.game.kinds[kind].home))
        # If all of them go, there is nothing to choose.
        return offers[:1] if every_one and isinstance(to, str) else offers

    for left in range(n, 0, -1):
        offers = turn.table.work_out(offered)
        prompt = ""
        if turn.table.is_read:
            how_many = f"{'up to ' * (optional and left > 1)}{kinds.some(left)}"
            verb = "Move" if to in turn.board.by_id else "Remove"
            prompt = _removal_prompt(turn, verb, how_many, only, offers)
        done = ("No more" if taken else "None") if optional else ""
        option = await turn.piece(prompt, offers, "remove", done=done, place=only)
        if option is None:
            break
        turn.move(option.origin, option.target, option.piece)
        taken.append((turn.board[option.origin], option.piece))
    return taken


def _removal_prompt(
    turn: Turn, verb: str, how_many: str, only: Space | None, offers: Sequence[Option]
) -> str:
    names = turn.game.place_names
    boxes = {offer.target for offer in offers if offer.target in names}
    bound = boxes.pop() if len(boxes) == 1 else ""
    if word := turn.sending_verbs.get(bound):
        return f"{word} {how_many}" + (f" {turn.game.at(only)}." if only else ".")
    return (
        f"{verb} {how_many}"
        + (f" from {names[only.id]}" if only else "")
        + (f" to {names[bound]}." if bound else ".")
    )


async def replace(
    turn: Turn,
    kinds: PieceGroup,
    by: PieceGroup,
    n: int = 1,
    where: Where | Space = ANYWHERE,
    *,
    optional: bool = False,
    allow: Allow | None = None,
) -> list[Taken]:
    """Replace up to `n` pieces among the spaces that meet `where` as this begins."""
    spaces, taken = _spaces(turn, where), list[Taken]()
    only = where if isinstance(where, Space) else None
    for left in range(n, 0, -1):
        offers = [
            turn.offer(space.id, kind, turn.game.kinds[kind].home)
            for space, kind in present(turn, spaces, kinds, allow, taken)
            if can_replace(turn, space, _other_than(turn, by, kind))
        ]
        prompt = (
            f"Replace {'up to ' * (optional and left > 1)}{kinds.some(left)}"
            + (f" {turn.game.at(only)}" if only else "")
            + f" with {by.plural if left > 1 else by.some(1)}."
        )
        done = ("Replace no more" if taken else "Replace none") if optional else ""
        option = await turn.piece(prompt, offers, "replace", done=done, place=only)
        if option is None:
            break
        space = turn.board[option.origin]
        turn.take(space, (option.piece,), 1)
        await place(turn, space, _other_than(turn, by, option.piece), promised=True)
        taken.append((space, option.piece))
    return taken


def _other_than(turn: Turn, group: PieceGroup, kind: str) -> PieceGroup:
    """A piece is never replaced with itself."""
    if kind not in group:
        return group
    return PieceGroup(group.name, *(other for other in group if other != kind), plural=group.plural)


async def transfer(
    turn: Turn,
    kinds: PieceGroup,
    n: int,
    src: str,
    dst: str,
    *,
    at_least: int = 0,
    allow: Callable[[str, Sequence[str]], bool] | None = None,
) -> list[str]:
    """Move up to `n` pieces from one box to another, and say which kinds moved."""
    moved: list[str] = []
    names, row = turn.game.boxes, turn.position.counts[src]
    for left in range(n, 0, -1):
        offers = [
            turn.offer(src, kind, dst)
            for kind in kinds
            if row[kind] and (allow is None or allow(kind, moved))
        ]
        optional = len(moved) >= at_least
        if not optional and allow is None and sum(row[k] for k in kinds) <= at_least - len(moved):
            offers = offers[:1]  # all of them go, so there is nothing to choose
        how_many = f"{'up to ' * (optional and left > 1)}{kinds.some(left)}"
        verb = "You may move" if optional else "Move"
        prompt = f"{verb} {how_many} from {names[src]} to {names[dst]}."
        done = ("Move no more" if moved else "Move none") if optional else ""
        option = await turn.piece(prompt, offers, "release", done=done, up_to=left)
        if option is None:
            break
        turn.move(src, dst, option.piece)
        moved.append(option.piece)
    return moved


def per_space(most: int) -> Allow:
    return lambda turn, space, kind, taken: (
        len(taken) < most or [s for s, _ in taken].count(space) < most
    )


def from_spaces(most: int) -> Allow:
    return lambda turn, space, kind, taken: (
        len(taken) < most or len({space, *[s for s, _ in taken]}) <= most
    )


def bases_last(turn: Turn, space: Space, kind: str, taken: Sequence[Taken] = ()) -> bool:
    """A Base can be taken only when its faction has no other piece in the space."""
    kinds, row = turn.game.kinds, turn.position.counts[space.id]
    owner = kinds[kind].faction
    return not kinds[kind].base or not any(
        row[other.id] for other in kinds.values() if other.faction == owner and not other.base
    )
