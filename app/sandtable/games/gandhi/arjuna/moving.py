"""Which pieces a bot leaves behind, and which it brings (the Move Priorities)."""

from collections.abc import Sequence

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.games.gandhi.actions.raj_operations import sweep_origins
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.components import (
    ACTIVIST,
    ACTIVIST_OF,
    CONGRESS,
    CUBE,
    GANDHI,
    GUERRILLA,
    LEAGUE,
    PIECES_OF,
    RAJ,
    REVOLUTIONARIES,
    UNDERGROUND,
)
from sandtable.games.gandhi.state import active_non_raj, is_state, raj_controls

KEEPS = {
    RAJ: "It leaves enough cubes to keep Control, and a Troop and a Sepoy in each space with 2 "
    "Population that is not yet at Active Support.",
    CONGRESS: "It leaves 2 Activists at each Protest.",
    LEAGUE: "It leaves 2 Activists at each Protest and 1 at each Base.",
    REVOLUTIONARIES: "It leaves 1 Guerrilla with Unrest, 3 elsewhere, "
    "and enough to prevent Raj Control.",
}


def spare(context: ArjunaContext, space: Space, kind: str) -> int:
    """How many of a kind the faction is willing to move out of a space."""
    row = context.position.counts[space.id]
    if not row[kind]:
        return 0
    if context.faction == RAJ:
        return _spare_cubes(context, space, kind)
    if context.faction == REVOLUTIONARIES:
        return _spare_guerrillas(context, space, kind)
    keep = 2 if row["protest"] else int(context.faction == LEAGUE and row["league_base"] > 0)
    if space.kind == "railway" and not row["strike"] and not context.is_non_player(RAJ):
        keep = max(keep, 1)
    if (
        context.faction == LEAGUE
        and not context.is_non_player(CONGRESS)
        and space.kind == "province"
    ):
        rivals = context.count(space, PIECES_OF[CONGRESS])
        keep = max(keep, rivals and rivals + (not row["muslim_state"]))
    return max(0, row[kind] - keep)


def _spare_cubes(context: ArjunaContext, space: Space, kind: str) -> int:
    position, row = context.position, context.position.counts[space.id]
    guard = space.kind != "railway" and space.value == 2 and context.level(space) < 2
    free = row[kind] - guard
    if raj_controls(position, space):
        free = min(free, context.count(space, CUBE) - active_non_raj(position, space) - 1)
    return max(0, free)


def _spare_guerrillas(context: ArjunaContext, space: Space, kind: str) -> int:
    position, row = context.position, context.position.counts[space.id]
    keep = 1 if row["unrest"] else 0 if space.kind == "railway" else 3
    free = min(row[kind], context.count(space, GUERRILLA) - keep)
    cubes = context.count(space, CUBE)
    contested = cubes and not is_state(position, space) and not raj_controls(position, space)
    if kind == "guerrilla_active" and contested and space.kind != "railway":
        free = min(free, active_non_raj(position, space) - cubes)
    return max(0, free)


def spare_in_all(context: ArjunaContext, space: Space) -> int:
    """The faction's spare pieces in a space, of the kinds that could move now."""
    if context.faction == RAJ:
        return sum(spare(context, space, kind) for kind in context.decision.pieces or CUBE)
    if context.faction == REVOLUTIONARIES:
        return max(spare(context, space, kind) for kind in GUERRILLA)
    return spare(context, space, ACTIVIST_OF[context.faction][0])


def cubes_in_reach(context: ArjunaContext, space: Space) -> int:
    """The spare cubes that a Sweep or Garrison could bring."""
    position, counts = context.position, context.position.counts
    origins = context.board.spaces if space.kind == "railway" else sweep_origins(context, space)
    kinds = [
        k for k in context.decision.pieces or CUBE if k != "troop" or not is_state(position, space)
    ]
    return sum(
        spare(context, origin, kind)
        for origin in origins
        for kind in kinds
        if counts[origin.id][kind]
        and not counts[origin.id]["protest"]
        and origin is not space
        and origin.id not in context.decision.chosen
    )


def activists_in_reach(context: ArjunaContext, space: Space) -> int:
    origins = (s for s in context.board.neighbours(space) if s.id not in context.decision.chosen)
    return sum(spare_in_all(context, origin) for origin in origins)


def cubes_short(context: ArjunaContext, space: Space) -> int:
    """How many more cubes would outnumber the adversaries, once a Sweep has exposed them."""
    adversaries = active_non_raj(context.position, space) + context.count(space, UNDERGROUND)
    return adversaries + (space.kind != "railway") - context.count(space, CUBE)


def activists_short(context: ArjunaContext, space: Space) -> int:
    """How many more Activists would bring the nonviolent pieces level with the cubes."""
    return (
        context.count(space, CUBE) - context.count(space, ACTIVIST) - context.count(space, GANDHI)
    )


def _fullest(context: ArjunaContext, options: Sequence[Option], kind: str) -> Option | None:
    """A piece of this kind from the origin that can spare the most."""
    able = [o for o in options if o.piece == kind and spare(context, context.board[o.origin], kind)]
    return max(able, key=lambda o: spare_in_all(context, context.board[o.origin]), default=None)


def _finish(context: ArjunaContext, option: Option | None, brings: str) -> Choice:
    options = context.decision.options
    if option is None:
        option = context.decision.option(DONE) or options[0]
    if not context.just_selected or option.id == DONE:
        return Choice(option.id)
    return Choice(
        option.id,
        brings,
        ("It takes pieces from the space that can spare the most.", KEEPS[context.faction]),
    )


def move_cubes(context: ArjunaContext) -> Choice:
    space, options = context.board[context.decision.place], context.decision.options
    row, wants = context.position.counts[space.id], []
    if space.kind != "railway":
        if not row["troop"] or (context.just_selected and row["guerrilla_underground"]):
            wants.append("troop")
        if not row["sepoy"]:
            wants.append("sepoy")
    if cubes_short(context, space) > 0:
        wants += ["sepoy", "troop"]
    option = next(filter(None, (_fullest(context, options, kind) for kind in wants)), None)
    return _finish(
        context,
        option,
        "Brings in a Troop and a Sepoy if it can, "
        "and then enough cubes to outnumber its adversaries.",
    )


def move_activists(context: ArjunaContext) -> Choice:
    space, options = context.board[context.decision.place], context.decision.options
    own, option = ACTIVIST_OF[context.faction][0], None
    if context.decision.option(DONE) is None or activists_short(context, space) > 0:
        option = _fullest(context, options, own)
    if option is None and context.faction == CONGRESS:
        option = next((o for o in options if o.piece and o.piece != own), None)
    return _finish(
        context, option, "Brings in an Activist, and then enough to equal the cubes there."
    )


def block_railways(context: ArjunaContext) -> Choice:
    """Strikes hurt only a Raj that keeps Resources, so only then is an Activist spent on one."""
    space, mover = context.board[context.decision.place], context.decision.options[0]
    open_line = any(
        s.kind == "railway" and not context.count(s, ACTIVIST)
        for s in context.board.neighbours(space)
    )
    idle = spare_in_all(context, space) > 1 and activists_short(context, space) < 0
    worthwhile = open_line and idle and not context.is_non_player(RAJ)
    return _finish(
        context,
        mover if worthwhile else None,
        "Sends an Activist that it can spare to block a Railway.",
    )


def march(context: ArjunaContext) -> Choice:
    options = context.decision.options
    option = next(filter(None, (_fullest(context, options, kind) for kind in GUERRILLA)), None)
    return _finish(
        context, option, "Moves the Guerrillas that it can spare, the Underground ones first."
    )


def deploy(context: ArjunaContext) -> Choice:
    city = context.position.counts[context.decision.place]
    wants = ("troop", "sepoy") if city["troop"] < 3 else ("sepoy",)
    options = context.decision.options
    option = next((o for kind in wants for o in options if o.piece == kind), None)
    choice = _finish(context, option, "Places Troops until the City has 3, and then adds Sepoys.")
    return choice._replace(working=())
