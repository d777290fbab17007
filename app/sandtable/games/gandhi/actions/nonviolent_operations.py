"""Rally, Demonstrate, Civil Disobedience and Non-Cooperation (3.3), for Congress and the League."""

from collections import Counter
from collections.abc import Awaitable
from dataclasses import replace
from functools import lru_cache

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import ACTIVE_OPPOSITION, AVAILABLE, PieceGroup
from sandtable.coin.game import CoinGame
from sandtable.coin.turn import Tally, Turn, shared_option
from sandtable.coin.where import SUPPORT, Where, adjacent_to, has
from sandtable.core.board import Space
from sandtable.core.wording import counted
from sandtable.games.gandhi import house_rules
from sandtable.games.gandhi.actions.recruiting import can_recruit, recruit
from sandtable.games.gandhi.components import (
    ACTIVIST,
    ACTIVIST_OF,
    CONGRESS,
    GANDHI,
    JAIL,
    LEAGUE,
    LEAGUE_BASE,
    OUT_OF_PLAY,
    PARTNER_OF,
    PROTEST,
    RESTRAINT,
    TRACKS,
    UNITY,
)
from sandtable.games.gandhi.state import (
    NO_RAJ_CONTROL,
    NOT_RAILWAY,
    RAILWAY,
    in_crisis,
    protests_available,
)
from sandtable.games.gandhi.turn import unity

_STRONGHOLD = {CONGRESS: GANDHI, LEAGUE: LEAGUE_BASE}
_EXEMPT = {CONGRESS: has(PROTEST) | has(GANDHI), LEAGUE: has(LEAGUE_BASE)}
_EXEMPT_WITH = {CONGRESS: (PROTEST, GANDHI), LEAGUE: (LEAGUE_BASE,)}
_LIMIT = {CONGRESS: RESTRAINT, LEAGUE: UNITY}
_BASE = {CONGRESS: None, LEAGUE: LEAGUE_BASE}
_ONLY_EXEMPT = {
    faction: exempt.said(
        f"{exempt.must}, because you have chosen as many other spaces as "
        f"{TRACKS[_LIMIT[faction]].name} allows"
    )
    for faction, exempt in _EXEMPT.items()
}
_COUNTED = "spaces within the limit"


def _own(turn: Turn) -> PieceGroup:
    return ACTIVIST_OF[turn.faction]


def _spaces_left(turn: Turn) -> int:
    return max(0, turn.position.tracks[_LIMIT[turn.faction]] - turn.run.tally[_COUNTED])


def _limited_by_track(operation: Activity) -> Activity:
    """Nonviolent Operations are free, but only so many spaces may lack an exemption (3.3)."""
    resolve = operation.each
    assert resolve is not None

    def where(turn: Turn) -> Where:
        if _spaces_left(turn):
            return operation.where(turn)
        return operation.where(turn) & _ONLY_EXEMPT[turn.faction]

    def each(turn: Turn, space: Space) -> Awaitable[None]:
        turn.run.tally[_COUNTED] += not turn.meets(space, _EXEMPT[turn.faction])
        return resolve(turn, space)

    def terms(turn: Turn) -> str:
        if turn.run.most == 1:
            return "Choose 1 space. It costs nothing."
        exempt = " or ".join(group.some(1) for group in _EXEMPT_WITH[turn.faction])
        left = _spaces_left(turn)
        if not left:
            return f"You may now choose only spaces with {exempt}."
        return (
            f"Choose up to {counted(left, 'more space')}. "
            f"Spaces with {exempt} do not count toward the {left}."
        )

    return replace(operation, where=where, each=each, terms=terms)


async def bring_in_activist(turn: Turn, at_least: int = 0) -> None:
    """Make one Out of Play Activist Available. Helping the other faction raises Unity."""
    moved = await pieces.transfer(turn, ACTIVIST, 1, OUT_OF_PLAY, AVAILABLE, at_least=at_least)
    if moved and moved[0] not in _own(turn):
        turn.adjust(UNITY, 1)


async def _offer_protest(turn: Turn, space: Space, *, must: bool = False) -> None:
    if not _can_protest(turn, space):
        return
    yes = shared_option("protest", "Place a Protest", piece="protest")
    if must or await turn.confirm(
        f"Start a Protest {turn.game.at(space)}?", yes, "No Protest", space
    ):
        turn.put(space, "protest")


def _can_protest(turn: Turn, space: Space) -> bool:
    return not turn.count(space, PROTEST) and protests_available(turn.game, turn.position) > 0


# Rally


_WELCOME = {
    faction: NOT_RAILWAY
    & (~SUPPORT | has(PROTEST) | has(stronghold)).said(
        f"have a Protest or {stronghold.some(1)}, because it has Support"
    )
    for faction, stronghold in _STRONGHOLD.items()
}


def _rally_where(turn: Turn) -> Where:
    return _WELCOME[turn.faction] & can_recruit(turn, _own(turn), _BASE[turn.faction])


async def _release_activists(turn: Turn) -> None:
    if turn.position.count(JAIL, _own(turn)):
        nothing_else = not turn.position.count(OUT_OF_PLAY, ACTIVIST) and not turn.finds(
            _rally_where(turn)
        )
        jailed = turn.position.count(JAIL, _own(turn))
        most = turn.position.tracks.get(turn.game.house[house_rules.RELEASES], jailed)
        await pieces.transfer(turn, _own(turn), most, JAIL, AVAILABLE, at_least=nothing_else)


async def _rally_in(turn: Turn, space: Space) -> None:
    if turn.faction == LEAGUE:
        most = 1 + turn.count(space, LEAGUE_BASE)
    elif turn.count(space, GANDHI):
        most = turn.game.house[house_rules.RALLY_WITH_GANDHI]
    else:
        most = turn.game.house[house_rules.RALLY_ACTIVISTS]
    await recruit(turn, space, _own(turn), _BASE[turn.faction], most)


def _rally(summary: str) -> Activity:
    return _limited_by_track(
        Activity(
            "op:rally",
            "Rally",
            "3.3.1",
            summary,
            "Choose a space to Rally in.",
            where=_rally_where,
            each=_rally_in,
            opening=_release_activists,
            closing=lambda turn: bring_in_activist(turn, at_least=not turn.run.moves),
            needs_no_space=lambda turn: (
                turn.position.count(OUT_OF_PLAY, ACTIVIST)
                or (not turn.run.begun and turn.position.count(JAIL, _own(turn)))
            ),
        )
    )


CONGRESS_RALLY = _rally(
    "Free Activists from Jail, and place one in each space chosen, two with Gandhi."
)
LEAGUE_RALLY = _rally(
    "Free Activists from Jail, and place them on the map or trade some for a Base."
)


# Demonstrate


def _origins(turn: Turn, space: Space) -> list[Space]:
    counts, own, selected = turn.position.counts, _own(turn)[0], turn.run.selected
    return [s for s in turn.board.neighbours(space) if counts[s.id][own] and s.id not in selected]


async def _demonstrate_in(turn: Turn, space: Space) -> None:
    own, companion = _own(turn)[0], ACTIVIST_OF[PARTNER_OF[turn.faction]][0]
    unescorted: Counter[str] = Tally()
    while True:
        offers = [turn.offer(origin.id, own, space.id) for origin in _origins(turn, space)]
        if turn.run.tally["companions"] < unity(turn):
            offers += [
                turn.offer(origin, companion, space.id)
                for origin, places in unescorted.items()
                if places and turn.position.counts[origin][companion]
            ]
        prompt = (
            f"Move your Activists into {space.name}. "
            f"Each may bring along an Activist of {turn.game.names[PARTNER_OF[turn.faction]]}."
        )
        done = "Move no more" if unescorted else ""
        if not (mover := await turn.piece(prompt, offers, "move", done=done, place=space)):
            break
        unescorted[mover.origin] += 1 if mover.piece == own else -1
        turn.run.tally["companions"] += mover.piece == companion
        turn.move(mover.origin, space.id, mover.piece)
    if turn.meets(space, NO_RAJ_CONTROL):
        await _offer_protest(turn, space)


DEMONSTRATE = _limited_by_track(
    Activity(
        "op:demonstrate",
        "Demonstrate",
        "3.3.2",
        "Move Activists into adjacent spaces, and start Protests where the Raj has no Control.",
        "Choose a space to Demonstrate in.",
        where=lambda turn: (
            NOT_RAILWAY
            & turn.wherever("be next to one of your Activists that is free to move", _origins)
        ),
        each=_demonstrate_in,
    )
)


# Civil Disobedience


def _unmoved(turn: Turn, space: Space) -> int:
    return max(0, turn.count(space, _own(turn)) - turn.run.tally[space.id])


@lru_cache(maxsize=256)
def _by_a_railway(game: CoinGame, space: Space) -> bool:
    return any(other.kind == "railway" for other in game.board.neighbours(space))


def _disobedience_where(turn: Turn) -> Where:
    return (
        has(_own(turn))
        & turn.wherever("have an Activist who has not just arrived", _unmoved)
        & Where(
            "be next to a Railway, because you cannot start a Protest there",
            lambda _, space: _by_a_railway(turn.game, space) or _can_protest(turn, space),
        )
    )


async def _disobey_in(turn: Turn, space: Space) -> None:
    own, before = _own(turn), turn.run.moves
    await _offer_protest(turn, space, must=not _by_a_railway(turn.game, space))
    while _by_a_railway(turn.game, space) and _unmoved(turn, space) > 0:
        prompt = (
            f"You may send Activists from {turn.game.place_names[space.id]} onto adjacent Railways."
        )
        done = "Done here" if turn.run.moves > before else ""
        if not await turn.piece(
            prompt, [turn.offer(space.id, own[0])], "move", done=done, place=space
        ):
            return
        railway = await turn.space(
            "Choose a Railway for the Activist.",
            RAILWAY & adjacent_to(space),
            "destination",
            pieces=own,
            place=space,
        )
        assert railway is not None
        turn.move(space.id, railway.id, own[0])
        turn.run.tally[railway.id] += 1


CIVIL_DISOBEDIENCE = _limited_by_track(
    Activity(
        "op:civil_disobedience",
        "Civil Disobedience",
        "3.3.3",
        "Start Protests where you have Activists, even under Raj Control, and block Railways.",
        "Choose a space with one of your Activists.",
        where=_disobedience_where,
        each=_disobey_in,
    )
)


# Non-Cooperation


def _non_cooperation_where(turn: Turn) -> Where:
    where = NOT_RAILWAY & has(PROTEST) & has(_own(turn))
    return (
        where if turn.faction == CONGRESS and in_crisis(turn.position) else where & NO_RAJ_CONTROL
    )


async def _refuse_in(turn: Turn, space: Space) -> None:
    turn.shift(space, ACTIVE_OPPOSITION)


async def lower_restraint(turn: Turn) -> None:
    if turn.run.selected:
        turn.adjust(RESTRAINT, -1)


NON_COOPERATION = _limited_by_track(
    Activity(
        "op:non_cooperation",
        "Non-Cooperation",
        "3.3.4",
        "Shift Protest spaces with your Activists toward Opposition. Restraint then falls by 1.",
        "Choose a Protest space to shift toward Opposition.",
        where=_non_cooperation_where,
        each=_refuse_in,
        closing=lower_restraint,
    )
)
