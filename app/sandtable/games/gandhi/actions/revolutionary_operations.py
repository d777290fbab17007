"""Rally, March, Attack and Unrest (3.4)."""

from collections import Counter

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import AVAILABLE, NEUTRAL, PieceGroup
from sandtable.coin.turn import Tally, Turn
from sandtable.coin.where import SUPPORT, Where, among, has
from sandtable.core.board import Space
from sandtable.core.facts import HouseRule
from sandtable.core.wording import counted
from sandtable.games.gandhi import house_rules
from sandtable.games.gandhi.actions.nonviolent_operations import lower_restraint
from sandtable.games.gandhi.actions.recruiting import can_recruit, recruit
from sandtable.games.gandhi.components import (
    CONGRESS_ACTIVIST,
    CUBE,
    GUERRILLA,
    LEAGUE_ACTIVIST,
    OUT_OF_PLAY,
    PROTEST,
    REVOLUTIONARIES_BASE,
    STRIKE,
    UNDERGROUND,
)
from sandtable.games.gandhi.state import NO_RAJ_CONTROL, NOT_RAILWAY, in_crisis
from sandtable.games.gandhi.turn import restraint

_RIDE_ENDERS = {"cube": CUBE, "strike": STRIKE, "protest": PROTEST}
UNSEEN_MARCH = 3
"""The most Guerrillas and cubes together that let a March stay Underground."""


def _priced(turn: Turn, terms: str) -> str:
    return terms if turn.keeps_resources() else ""


def unrest_side(space: Space) -> str:
    """Unrest that is due on a Railway goes there as a Strike (1.11)."""
    return "strike" if space.kind == "railway" else "unrest"


# Rally


async def _rally_in(turn: Turn, space: Space) -> None:
    most = 1 + turn.count(space, REVOLUTIONARIES_BASE)
    await recruit(turn, space, GUERRILLA, REVOLUTIONARIES_BASE, most)


async def _bring_in_guerrilla(turn: Turn) -> None:
    await pieces.transfer(turn, GUERRILLA, 1, OUT_OF_PLAY, AVAILABLE, at_least=not turn.run.moves)


_WELCOME = NOT_RAILWAY & (~SUPPORT | has(REVOLUTIONARIES_BASE)).said(
    "have your Base, because it has Support"
)

RALLY = Activity(
    "op:rally",
    "Rally",
    "3.4.1",
    "Place Guerrillas in spaces without Support (more where you have a Base), "
    "or trade some for a Base.",
    "Choose a space to Rally in.",
    where=lambda turn: _WELCOME & can_recruit(turn, GUERRILLA, REVOLUTIONARIES_BASE),
    each=_rally_in,
    cost=lambda turn, space: 1,
    terms=lambda turn: _priced(turn, "Each space costs 1 Resource."),
    closing=_bring_in_guerrilla,
    needs_no_space=lambda turn: turn.position.count(OUT_OF_PLAY, GUERRILLA),
)


# March


def _unmoved(turn: Turn, space: Space) -> list[str]:
    """The kinds of Guerrilla in a space that include one that has not yet Marched."""
    row, arrived = turn.position.counts[space.id], turn.run.tally
    # Aid may have turned the newcomers over, so the total binds as well as each kind.
    if arrived and turn.count(space, GUERRILLA) <= sum([arrived[space.id, k] for k in GUERRILLA]):
        return []
    return [kind for kind in GUERRILLA if row[kind] > arrived[space.id, kind]]


def _ride_enders(turn: Turn) -> list[PieceGroup]:
    return [_RIDE_ENDERS[name] for name in turn.game.house[house_rules.RIDE_ENDED_BY]]


def _price(turn: Turn, rule: HouseRule[int]) -> str:
    return counted(turn.game.house[rule], "Resource")


def ride(turn: Turn, origin: Space) -> set[str]:
    """Where an Underground Guerrilla can get to by rail."""
    blocks = tuple(kind for end in _ride_enders(turn) for kind in end)
    clear = {s.id for s in turn.board.spaces if s.kind == "railway" and not turn.count(s, blocks)}
    passable = clear | {space.id for space in turn.board.spaces if space.kind == "city"}
    chain: set[str] = set()
    for first in turn.board.neighbours(origin):
        if first.id in clear and first.id not in chain:
            chain |= turn.board.chain(first, passable)
    reach = set(chain)
    for link in chain:
        beside = turn.board.neighbours(turn.board[link])
        reach.update(space.id for space in beside if link in clear or space.kind == "railway")
    return reach - {origin.id}


async def _march_from(turn: Turn, origin: Space) -> None:
    name, by_rail = turn.game.place_names[origin.id], None
    marched: dict[Space, Counter[str]] = {}
    while offers := [turn.offer(origin.id, kind) for kind in _unmoved(turn, origin)]:
        prompt = f"Choose a Guerrilla to March from {name}."
        done = "Done here" if marched else ""
        if not (mover := await turn.piece(prompt, offers, "move", done=done, place=origin)):
            break
        where = among(
            origin.adjacent,
            f"be next to {name}, because only Underground Guerrillas travel by Railway",
        )
        if mover.piece in UNDERGROUND:
            by_rail = by_rail or turn.table.work_out(lambda: ride(turn, origin))
            enders = " or ".join(end.name for end in _ride_enders(turn))
            must = f"be next to {name}, or be reached along Railways"
            must += f" that have no {enders}" * bool(enders)
            where = among(by_rail.union(origin.adjacent), must)
        prompt = "Choose where the Guerrilla goes."
        to = await turn.space(prompt, where, "destination", pieces=(mover.piece,), place=origin)
        assert to is not None
        turn.move(origin.id, to.id, mover.piece)
        marched.setdefault(to, Tally())[mover.piece] += 1
    for space, group in marched.items():
        _arrive(turn, space, group)


def _arrive(turn: Turn, space: Space, group: Counter[str]) -> None:
    watched = space.kind == "railway" or turn.level(space) > 0
    hidden = group["guerrilla_underground"]
    if watched and hidden and group.total() + turn.count(space, CUBE) > UNSEEN_MARCH:
        turn.say(
            "The Marching Guerrillas turn Active, "
            f"because they and the cubes {turn.game.at(space)} number more than 3.",
            space,
            "3.4.2",
        )
        turn.flip(space, "guerrilla_underground", "guerrilla_active", hidden)
        group = Counter(guerrilla_active=group.total())
    turn.run.tally.update({(space.id, kind): n for kind, n in group.items()})


MARCH = Activity(
    "op:march",
    "March",
    "3.4.2",
    "Move Guerrillas to adjacent spaces, or far along the Railways if they are Underground.",
    "Choose a space to March from.",
    where=lambda turn: (
        has(GUERRILLA) & turn.wherever("have a Guerrilla that has not just arrived", _unmoved)
    ),
    each=_march_from,
    cost=lambda turn, space: turn.game.house[house_rules.MARCH_COST] * (space.kind != "railway"),
    terms=lambda turn: _priced(
        turn,
        f"Each space that you March from costs {_price(turn, house_rules.MARCH_COST)}. "
        "Railways cost nothing.",
    ),
)


# Attack

_SEPOYS_FIRST = PieceGroup("cube", "sepoy", "troop")


async def attack_in(turn: Turn, space: Space) -> None:
    turn.flip(space, "guerrilla_underground", "guerrilla_active")
    strength = turn.count(space, GUERRILLA)
    what_for = f"for the Attack {turn.game.at(space)}"
    if not await turn.roll_against(
        what_for, strength, "The Attack succeeds", "The Attack fails", space
    ):
        return
    most = min(turn.game.house[house_rules.ATTACK_CUBES], turn.count(space, CUBE))
    prompt = "The Attack succeeds. How many cubes do you remove? Sepoys go first."
    turn.take(space, _SEPOYS_FIRST, await turn.number(prompt, range(most, -1, -1), "remove", space))
    if turn.meets(space, has(PROTEST) | NO_RAJ_CONTROL):
        turn.put(space, unrest_side(space))


ATTACK = Activity(
    "op:attack",
    "Attack",
    "3.4.3",
    "Activate your Guerrillas in a space and roll a die. If it is no more than their number, "
    "remove up to 2 cubes.",
    "Choose a space to Attack in.",
    where=lambda turn: has(GUERRILLA) & has(CUBE),
    each=attack_in,
    cost=lambda turn, space: turn.game.house[house_rules.ATTACK_COST],
    terms=lambda turn: _priced(turn, f"Each space costs {_price(turn, house_rules.ATTACK_COST)}."),
)


# Unrest

_BOTH_MOVEMENTS = has(CONGRESS_ACTIVIST) & has(LEAGUE_ACTIVIST)


def _riots(turn: Turn, space: Space) -> bool:
    return in_crisis(turn.position) and turn.meets(space, _BOTH_MOVEMENTS)


def _unrest_where(turn: Turn) -> Where:
    if not in_crisis(turn.position):
        return has(UNDERGROUND)
    must = "have an Underground Guerrilla, or Activists of both Congress and the League"
    return (has(UNDERGROUND) | _BOTH_MOVEMENTS).said(must) & Where(
        "be one where this would change something",
        lambda _, s: not _riots(turn, s) or turn.level(s) or turn.can_put(s, unrest_side(s)),
    )


async def _unrest_in(turn: Turn, space: Space) -> None:
    if not _riots(turn, space):
        turn.flip(space, "guerrilla_underground", "guerrilla_active", 1)
    turn.put(space, unrest_side(space))
    turn.shift(space, NEUTRAL)


STIR_UNREST = Activity(
    "op:unrest",
    "Unrest",
    "3.4.4",
    "Activate a Guerrilla to add Unrest and shift toward Neutral. Restraint then falls by 1.",
    "Choose a space with an Underground Guerrilla.",
    where=_unrest_where,
    each=_unrest_in,
    cost=lambda turn, space: restraint(turn),
    terms=lambda turn: _priced(
        turn, f"Each space costs as many Resources as Restraint, which is {restraint(turn)}."
    ),
    closing=lower_restraint,
)
