"""Which piece to place or remove (8.1.2)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter

from sandtable.coin.components import AVAILABLE
from sandtable.coin.priorities import having
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.measures import Line, fact, ranks
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    BASE,
    CASUALTIES,
    CUBE,
    FACTIONS,
    FRENCH_REGULAR,
    KINDS,
    REGULAR,
    UNAVAILABLE,
    enemies_of,
)

Row = Mapping[str, int]
Key = tuple[int, ...]
Preference = Callable[[Row, str, str], Key]
"""Ranks a kind, lowest first, given what is in the space and the kind dealt with just before."""

_BOXES = (UNAVAILABLE, CASUALTIES, AVAILABLE)
_REGULARS = (*REGULAR, *FRENCH_REGULAR)


def for_placing(row: Row, kind: str, last: str) -> Key:
    """Forts and Villages, irregulars, then cubes by turns from whichever is fewest."""
    if kind not in CUBE:
        return (kind not in BASE, kind.endswith("active"))
    return (2, kind == last, row[kind], kind not in _REGULARS)


for_enemies = for_placing
"""Enemy pieces go in the order in which one's own are placed, the Underground first."""


def for_friends(row: Row, kind: str, last: str) -> Key:
    """Cubes by turns from whichever is most, sparing the last that is no Regular, and so on."""
    if kind not in CUBE:
        return (4 if kind in BASE else 1 if kind.endswith("active") else 2,)
    if row[kind] == 1 and kind not in _REGULARS:
        return (3,)
    return (0, kind == last, -row[kind], kind not in _REGULARS)


def for_skirmish(row: Row, kind: str, last: str) -> Key:
    """The British take cubes before Militia, and first the type that is fewest (8.4.1)."""
    return (kind not in CUBE, row[kind], *for_enemies(row, kind, last))


def _in_order(row: Row, kinds: Iterable[str], n: int, preference: Preference) -> list[str]:
    left, taken = dict(row), [""]
    while len(taken) <= n and (present := [kind for kind in kinds if left[kind]]):
        taken.append(min(present, key=lambda kind: preference(left, kind, taken[-1])))
        left[taken[-1]] -= 1
    return taken[1:]


def given_up(context: BotContext, space: Space, kinds: Sequence[str], n: int) -> list[str]:
    return _in_order(context.position.counts[space.id], kinds, n, for_friends)


def struck(context: BotContext, space: Space, kinds: Sequence[str], n: int) -> list[str]:
    return _in_order(context.position.counts[space.id], kinds, n, for_enemies)


def is_enemy(context: BotContext, kind: str) -> bool:
    return kind in enemies_of(context.faction)


_CLAIMS = {
    faction: {
        kind.id: 2 if kind.id in enemies_of(faction) else int(kind.faction != faction)
        for kind in KINDS.values()
    }
    for faction in FACTIONS
}


def claim(context: BotContext, kind: str) -> int:
    """0 for its own piece, 1 for its ally's and 2 for an enemy's (8.3.5)."""
    return _CLAIMS[context.faction][kind]


def _last_kind(context: BotContext, place: str) -> str:
    purpose, where, kind = context.memory.last_piece
    return kind if (purpose, where) == (context.decision.purpose, place) else ""


def place(context: BotContext, wanted: Sequence[str] = ()) -> Choice:
    """A friendly piece, from Unavailable if it can. One from the map only if it must (8.1)."""
    space, last = context.here, _last_kind(context, context.decision.place)
    row = context.position.counts[space.id]

    def key(option: Option) -> Key:
        kind, origin = option.piece, option.origin
        recalled = origin in context.board.by_id and origin != "west_indies"
        return (
            recalled or is_enemy(context, kind),
            kind not in wanted,
            claim(context, kind),
            origin != UNAVAILABLE,
            *for_placing(row, kind, last),
            _BOXES.index(origin) if origin in _BOXES else len(_BOXES),
        )

    option = min([each for each in context.decision.options if each.origin], key=key)
    return Choice(DONE if context.offers(DONE) and key(option)[0] else option.id)


_BEGUN = having(
    fact(
        "the bot has already removed a piece there",
        lambda context, space: bool(_last_kind(context, space.id)),
    )
)


def remove(
    context: BotContext, first: tuple[Line, ...] = (), preference: Preference = for_enemies
) -> Choice:
    """An enemy piece, else the ally's, else its own. The lines in `first` choose its space."""
    claims = _CLAIMS[context.faction]
    options = [option for option in context.decision.options if option.origin]
    side = max([claims[option.piece] for option in options])
    moving = options[0].target in context.board.by_id
    if side < 2 and context.offers(DONE) and not moving:
        return Choice(DONE)
    counts, order = context.position.counts, preference if side == 2 else for_friends
    ranked = [
        (order(counts[option.origin], option.piece, _last_kind(context, option.origin)), option)
        for option in options
        if claims[option.piece] == side
    ]
    ranked.sort(key=itemgetter(0))
    best: dict[Space, Option] = {}
    foremost: list[Space] = []
    for key, option in ranked:
        if (space := context.board.by_id[option.origin]) not in best:
            best[space] = option
            foremost += [space] * (key[0] == ranked[0][0][0])
    if len(best) == 1:
        return Choice(ranked[0][1].id)
    wanted = fact(
        "it has the kind of piece that the bot removes first", lambda _, space: space in foremost
    )
    pick = context.best(ranks(*first, wanted, _BEGUN), list(best))
    assert pick is not None
    option = best[pick.space]
    if _last_kind(context, pick.space.id):
        return Choice(option.id)
    return Choice(
        option.id,
        because(f"Takes {KINDS[option.piece].one} from {pick.space.name}", pick.why),
        pick.working,
    )
