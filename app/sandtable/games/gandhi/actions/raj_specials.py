"""Treaty, Govern and Martial Law (4.2)."""

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import NEUTRAL
from sandtable.coin.turn import Turn, labelled, shared_option
from sandtable.coin.where import Where, has
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.gandhi.actions import imperialism
from sandtable.games.gandhi.actions.raj_operations import (
    assault_in,
    capture,
    could_assault,
    could_sweep,
    sweep_in,
)
from sandtable.games.gandhi.actions.sepoys import SepoyPayment
from sandtable.games.gandhi.components import (
    ACTIVIST,
    CUBE,
    KINDS,
    LINLITHGOW,
    PROTEST,
    RAJ,
    UNREST,
    VICEROY,
)
from sandtable.games.gandhi.house_rules import MARTIAL_LAW_ON_RAILWAYS
from sandtable.games.gandhi.state import (
    NOT_RAILWAY,
    STATE,
    active_non_raj,
    exposed,
    in_crisis,
    targets,
)
from sandtable.games.gandhi.turn import captured_to


def _treaty_options(turn: Turn, state: Space) -> list[Option]:
    ways = (("sweep", "Sweep in", could_sweep), ("assault", "Assault", could_assault))
    return [shared_option(way, label) for way, label, could in ways if could(turn, state, CUBE)]


async def _treaty_in(turn: Turn, state: Space) -> None:
    prompt = f"Choose whether to Sweep into {state.name} or to Assault there. Both are free."
    if (await turn.choose(prompt, _treaty_options(turn, state), "effect", state)).id == "sweep":
        await sweep_in(turn, state)
    else:
        await assault_in(turn, state, SepoyPayment(turn, state))


TREATY = Activity(
    "sa:treaty",
    "Treaty",
    "4.2.1",
    "In up to 2 States, Sweep in with Sepoys or Assault, at no cost.",
    "Choose a State for a free Sweep or Assault.",
    where=lambda turn: (
        STATE
        & turn.wherever("be one that your Sepoys can Sweep into or Assault in", _treaty_options)
    ),
    each=_treaty_in,
    terms=lambda turn: "Choose up to 2 States. They cost nothing.",
    most=lambda turn: 2,
)


def _govern_options(turn: Turn, space: Space) -> list[Option]:
    position = turn.position
    options = [
        labelled(turn.offer(space.id, kind, captured_to(kind)), f"Remove {KINDS[kind].one}")
        for kind in targets(turn.game, position, space, RAJ)
    ]
    if not turn.count(space, ACTIVIST):
        options += [
            shared_option(f"remove:{marker}", f"Remove the {KINDS[marker].name}", piece=marker)
            for marker in ("protest", "strike")
            if position.counts[space.id][marker]
        ]
    if not active_non_raj(position, space):
        options += imperialism.steps(turn, space)
    return options


async def _govern_in(turn: Turn, space: Space) -> None:
    prompt = f"Choose how to Govern {turn.game.place_names[space.id]}."
    options = turn.table.work_out(lambda: _govern_options(turn, space))
    option = await turn.ask(
        "choice", prompt, options, "govern", place=space, always=options[0].cost > 0
    )
    if option.origin:
        capture(turn, space, option.piece)
    elif option.id.startswith("remove:"):
        turn.take(space, (option.piece,))
    else:
        await imperialism.buy(turn, space, option)


_UNOPPOSED_OR_EXPOSED = Where(
    "have an Active adversary that can be removed, or none at all",
    lambda position, space: exposed(position, space, RAJ) or not active_non_raj(position, space),
)


def _govern_where(turn: Turn) -> Where:
    must = "have a piece or marker that Govern can remove, or Support that can rise"
    useful = turn.wherever(must, _govern_options)
    if turn.table.is_read:
        useful = useful.explained_by(_UNOPPOSED_OR_EXPOSED, imperialism.affordable(turn))
    return has(CUBE) & useful


GOVERN = Activity(
    "sa:govern",
    "Govern",
    "4.2.2",
    "In up to 2 spaces with cubes, remove an Active piece, a Protest or a Strike, or buy Support.",
    "Choose a space with cubes to Govern.",
    where=_govern_where,
    each=_govern_in,
    terms=lambda turn: f"Choose up to 2 spaces. {imperialism.terms(turn)}".strip(),
    most=lambda turn: 2,
    opening=imperialism.allot,
)


def _stirs_unrest(turn: Turn) -> bool:
    return turn.position.flags[VICEROY] != LINLITHGOW


def _martial_law_bites(turn: Turn, space: Space) -> object:
    """Whether it changes something even if no Activist is removed."""
    unrest = _stirs_unrest(turn) and turn.can_put(space, "unrest")
    return unrest or turn.count(space, PROTEST) or turn.level(space)


def _martial_law_where(turn: Turn) -> Where:
    where = has(CUBE) if turn.game.house[MARTIAL_LAW_ON_RAILWAYS] else NOT_RAILWAY & has(CUBE)
    if turn.is_non_player() and _stirs_unrest(turn):
        where &= has(UNREST)  # 8.1
    return where & Where(
        "be one where this would change something",
        lambda _, space: turn.count(space, ACTIVIST) or _martial_law_bites(turn, space),
    )


async def _martial_law_in(turn: Turn, space: Space) -> None:
    most = turn.count(space, CUBE)
    if not _martial_law_bites(turn, space):
        most -= len(await pieces.remove(turn, ACTIVIST, 1, space))
    await pieces.remove(turn, ACTIVIST, most, space, optional=True)
    turn.take(space, PROTEST)
    turn.shift(space, NEUTRAL)
    if _stirs_unrest(turn):
        turn.put(space, "unrest")
    else:
        turn.say("Martial Law adds no Unrest while Lord Linlithgow is Viceroy.", space, "2.5")


MARTIAL_LAW = Activity(
    "sa:martial_law",
    "Martial Law",
    "4.2.3",
    "In one space, each cube removes an Activist. Remove the Protest, "
    "shift a level toward Neutral and add Unrest.",
    "Choose a space with cubes for Martial Law.",
    where=_martial_law_where,
    each=_martial_law_in,
    terms=lambda turn: "Choose 1 space, or 2 in a Crisis. They cost nothing.",
    most=lambda turn: 2 if in_crisis(turn.position) else 1,
)
