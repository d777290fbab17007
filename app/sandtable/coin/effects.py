"""What an Event does in one space, as values that know their wording and when they would work.

await in_spaces(turn, STATE, shift(ACTIVE_SUPPORT), up_to=3)
"""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from sandtable.coin import pieces
from sandtable.coin.components import LEVELS, PieceGroup
from sandtable.coin.eligibility import ELIGIBLE, INELIGIBLE, next_status_of, status_of
from sandtable.coin.pieces import FROM_AVAILABLE, Allow, Boxes
from sandtable.coin.turn import Turn, shared_option
from sandtable.coin.where import Where, among, not_of_kind, outside
from sandtable.core.board import Space
from sandtable.core.wording import capital


class Effect(NamedTuple):
    wording: str
    """An order without a full stop: `add a Protest`."""
    purpose: str
    can: Callable[[Turn, Space], object]
    """Whether it would change anything there."""
    do: Callable[[Turn, Space], Awaitable[object]]
    pieces: tuple[str, ...] = ()
    toward: int | None = None
    compulsory: bool = True

    @property
    def key(self) -> str:
        """Its id as an option."""
        return f"{self.purpose}:{self.pieces[0]}" if self.pieces else self.purpose


def at_once(change: Callable[[Turn, Space], object]) -> Callable[[Turn, Space], Awaitable[None]]:
    """Make an Effect's `do` out of a change that asks nothing."""

    async def do(turn: Turn, space: Space) -> None:
        change(turn, space)

    return do


@cache
def shift(toward: int, levels: int = 1) -> Effect:
    return Effect(
        f"shift {'a level' if levels == 1 else f'{levels} levels'} toward {LEVELS[toward]}",
        "shift",
        lambda turn, space: turn.can_shift(space, toward),
        at_once(lambda turn, space: turn.shift(space, toward, levels)),
        toward=toward,
    )


@cache
def set_to(level: int) -> Effect:
    return shift(level, len(LEVELS))._replace(
        wording=f"set the level to {LEVELS[level]}", purpose="set"
    )


def mark(marker: PieceGroup, n: int = 1) -> Effect:
    """Add markers, as the first of their sides that fits the space."""

    def side(turn: Turn, space: Space) -> str:
        for kind in marker:
            if turn.can_put(space, kind):
                return kind
        return ""

    def put(turn: Turn, space: Space) -> None:
        if kind := side(turn, space):
            turn.put(space, kind, n)

    return Effect(f"add {marker.some(n)}", "place", side, at_once(put), marker)


def add(
    kinds: PieceGroup, n: int = 1, *, up_to: bool = False, boxes: Boxes = FROM_AVAILABLE
) -> Effect:
    return Effect(
        f"add {'up to ' * up_to}{kinds.some(n)}",
        "place",
        lambda turn, space: pieces.can_place(turn, space, kinds, boxes),
        lambda turn, space: pieces.place(turn, space, kinds, n, optional=up_to, boxes=boxes),
        kinds,
        compulsory=not up_to,
    )


def remove(
    kinds: PieceGroup,
    n: int = 1,
    *,
    per: PieceGroup | None = None,
    to: str = "",
    up_to: bool = False,
    allow: Allow | None = None,
    verb: str = "remove",
) -> Effect:
    """Remove `n` pieces, or one `per` piece of another group there."""

    def number(turn: Turn, space: Space) -> int:
        return turn.count(space, per) if per else n

    def can(turn: Turn, space: Space) -> object:
        if not (turn.count(space, kinds) and number(turn, space)):
            return False
        return allow is None or pieces.present(turn, [space], kinds, allow)

    return Effect(
        f"{verb} {'up to ' * up_to}{kinds.some(n)}" + (f" for each {per.name}" if per else ""),
        "remove",
        can,
        lambda turn, space: pieces.remove(
            turn, kinds, number(turn, space), space, to=to, optional=up_to, allow=allow
        ),
        kinds,
        compulsory=not up_to,
    )


def clear(kinds: PieceGroup, *, to: str = "", verb: str = "remove") -> Effect:
    """Remove all that are there."""
    return Effect(
        f"{verb} all {kinds.plural}",
        "remove",
        lambda turn, space: turn.count(space, kinds),
        at_once(lambda turn, space: turn.take(space, kinds, to=to)),
        kinds,
    )


def replace(kinds: PieceGroup, by: PieceGroup, n: int = 1, *, up_to: bool = False) -> Effect:
    return Effect(
        f"replace {'up to ' * up_to}{kinds.some(n)} with {by.plural if n > 1 else by.some(1)}",
        "replace",
        lambda turn, space: turn.count(space, kinds) and pieces.can_replace(turn, space, by),
        lambda turn, space: pieces.replace(turn, kinds, by, n, space, optional=up_to),
        kinds,
        compulsory=not up_to,
    )


def if_any(effect: Effect) -> Effect:
    """An effect that a space need not be able to take."""
    return effect._replace(compulsory=False)


def later(effect: Effect) -> Effect:
    """An effect that makes a space worth choosing, but is carried out once all are chosen."""
    return effect._replace(compulsory=False, do=at_once(lambda turn, space: None))


def only_if(where: Where, effect: Effect) -> Effect:
    return effect._replace(
        can=lambda turn, space: turn.meets(space, where) and effect.can(turn, space)
    )


def _any_can(effects: tuple[Effect, ...]) -> Callable[[Turn, Space], bool]:
    def can(turn: Turn, space: Space) -> bool:
        for effect in effects:  # noqa: SIM110, as any() takes twice as long
            if effect.can(turn, space):
                return True
        return False

    return can


def either(*effects: Effect) -> Effect:
    """One of the effects that would work, chosen anew in each space."""
    keys = [effect.key for effect in effects]
    if len(set(keys)) < len(keys):
        keys = [f"{key}:{number}" for number, key in enumerate(keys, 1)]

    async def do(turn: Turn, space: Space) -> None:
        able = {
            k: effect for k, effect in zip(keys, effects, strict=True) if effect.can(turn, space)
        }
        if able:
            options = [shared_option(key, capital(effect.wording)) for key, effect in able.items()]
            prompt = f"Choose what happens {turn.game.at(space)}."
            option = await turn.choose(prompt, options, "effect", space)
            await able[option.id].do(turn, space)

    return effects[0]._replace(
        wording=" or ".join(effect.wording for effect in effects),
        can=_any_can(effects),
        do=do,
        toward=next((effect.toward for effect in effects if effect.toward is not None), None),
        compulsory=any(effect.compulsory for effect in effects),
    )


def _fittest(turn: Turn, where: Where, effects: tuple[Effect, ...]) -> Where:
    """Narrow `where` to the spaces in which the most of a text can be carried out."""
    if any(effect.toward is not None and effect.compulsory for effect in effects):
        where &= not_of_kind(turn.game.always_neutral, "be one that can have Support or Opposition")

    def able(effect: Effect) -> Where:
        return turn.wherever(f"be one where you can {effect.wording}", effect.can)

    if len(effects) == 1:
        return where & able(effects[0])
    whole = where
    for effect in effects:
        if effect.compulsory:
            whole &= able(effect)
    if whole is not where and turn.finds(whole):
        return whole
    return where & turn.wherever("be one where this would change something", _any_can(effects))


async def apply(turn: Turn, space: Space, *effects: Effect) -> None:
    for effect in effects:
        await effect.do(turn, space)


def _prompt(effects: tuple[Effect, ...], number: int, n: int, up_to: bool) -> str:
    *first, last = (effect.wording for effect in effects if effect.wording)
    what = f"{', '.join(first)} and {last}" if first else last
    which = f" (space {number} of {'up to ' * up_to}{n})" * (n > 1)
    return f"Choose a space in which to {what}{which}."


async def pick(
    turn: Turn, where: Where, effects: tuple[Effect, ...], chosen: list[Space], n: int, up_to: bool
) -> Space | None:
    """Choose the next of `n` distinct spaces for some effects."""
    ids = [space.id for space in chosen]
    prompt = _prompt(effects, len(ids) + 1, n, up_to) if turn.table.is_read else ""
    # The effect on the level matters most to a bot, wherever it comes in the text.
    main = next((effect for effect in effects if effect.toward is not None), effects[0])
    if ids:
        where = outside(ids, "have been chosen already") & where
    return await turn.space(
        prompt,
        _fittest(turn, where, effects),
        main.purpose,
        done=("No more spaces" if chosen else "No space") if up_to else "",
        pieces=main.pieces,
        toward=main.toward,
        chosen=ids,
    )


async def in_spaces(
    turn: Turn, where: Where, *effects: Effect, n: int = 1, up_to: int | None = None
) -> list[Space]:
    """Carry out effects in `n` spaces, or in `up_to` some number, and say which they were."""
    most = n if up_to is None else up_to
    chosen: list[Space] = []
    while len(chosen) < most:
        space = await pick(turn, where, effects, chosen, most, up_to is not None)
        if space is None:
            break
        chosen.append(space)
        await apply(turn, space, *effects)
    return chosen


async def branch(turn: Turn, **ways: tuple[str, object]) -> str:
    """Choose among an Event's alternatives, each given as its label and whether it would work."""
    options = [shared_option(key, label) for key, (label, works) in ways.items() if works]
    if not options:
        return ""
    return (
        await turn.choose("The Event gives you a choice. Choose what happens.", options, "branch")
    ).id


def works(turn: Turn, where: Where, effect: Effect) -> bool:
    """Whether an effect would change something in some space that meets `where`."""
    return any(effect.can(turn, space) for space in turn.find(where))


def those(spaces: list[Space]) -> Where:
    return among([space.id for space in spaces], "be one of the spaces chosen")


def stay_eligible(turn: Turn, faction: str = "") -> None:
    faction = faction or turn.faction
    turn.table.set_flag(next_status_of(faction), ELIGIBLE)
    turn.say(f"{capital(turn.game.names[faction])} will be Eligible for the next card.", rule="5.1")


def make_ineligible(turn: Turn, faction: str) -> None:
    """Ineligible at once, and for the next card."""
    if faction != turn.faction and turn.position.flags[status_of(faction)] == ELIGIBLE:
        turn.table.set_flag(status_of(faction), INELIGIBLE)
    turn.table.set_flag(next_status_of(faction), INELIGIBLE)
    name = capital(turn.game.names[faction])
    turn.say(f"{name} will be Ineligible until the end of the next card.", rule="5.1")
