"""Which pieces a bot leaves behind, and which it brings (the Move Priorities)."""

from collections.abc import Sequence

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.games.gandhi.actions.raj_operations import sweep_origins
from sandtable.games.gandhi.arjuna.sight import Sight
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
    RAJ: "Leaves enough to keep Control, and a Troop and a Sepoy at 2 Population short of "
    "Active Support.",
    CONGRESS: "Leaves 2 Activists at a Protest.",
    LEAGUE: "Leaves 2 Activists at a Protest and 1 at a Base.",
    REVOLUTIONARIES: "Leaves 1 at a Base or Unrest, 3 elsewhere, and enough to deny Raj Control.",
}


def spare(sight: Sight, space: Space, kind: str) -> int:
    """How many of a kind the faction is willing to move out of a space."""
    row = sight.position.counts[space.id]
    if not row[kind]:
        return 0
    if sight.faction == RAJ:
        return _spare_cubes(sight, space, kind)
    if sight.faction == REVOLUTIONARIES:
        return _spare_guerrillas(sight, space, kind)
    keep = 2 if row["protest"] else int(sight.faction == LEAGUE and row["league_base"] > 0)
    if space.kind == "railway" and not row["strike"] and not sight.is_non_player(RAJ):
        keep = max(keep, 1)
    if sight.faction == LEAGUE and not sight.is_non_player(CONGRESS) and space.kind == "province":
        rivals = sight.count(space, PIECES_OF[CONGRESS])
        keep = max(keep, rivals and rivals + (not row["muslim_state"]))
    return max(0, row[kind] - keep)


def _spare_cubes(sight: Sight, space: Space, kind: str) -> int:
    position, row = sight.position, sight.position.counts[space.id]
    guard = space.kind != "railway" and space.value == 2 and sight.level(space) < 2
    free = row[kind] - guard
    if raj_controls(position, space):
        free = min(free, sight.count(space, CUBE) - active_non_raj(position, space) - 1)
    return max(0, free)


def _spare_guerrillas(sight: Sight, space: Space, kind: str) -> int:
    position, row = sight.position, sight.position.counts[space.id]
    keep = 1 if row["unrest"] else 0 if space.kind == "railway" else 3
    free = min(row[kind], sight.count(space, GUERRILLA) - keep)
    cubes = sight.count(space, CUBE)
    contested = cubes and not is_state(position, space) and not raj_controls(position, space)
    if kind == "guerrilla_active" and contested and space.kind != "railway":
        free = min(free, active_non_raj(position, space) - cubes)
    return max(0, free)


def spare_in_all(sight: Sight, space: Space) -> int:
    """The faction's spare pieces in a space, of the kinds that could move now."""
    if sight.faction == RAJ:
        return sum(spare(sight, space, kind) for kind in sight.decision.pieces or CUBE)
    if sight.faction == REVOLUTIONARIES:
        return max(spare(sight, space, kind) for kind in GUERRILLA)
    return spare(sight, space, ACTIVIST_OF[sight.faction][0])


def cubes_in_reach(sight: Sight, space: Space) -> int:
    """The spare cubes that a Sweep or Garrison could bring."""
    position, counts = sight.position, sight.position.counts
    origins = sight.board.spaces if space.kind == "railway" else sweep_origins(sight, space)
    kinds = [
        k for k in sight.decision.pieces or CUBE if k != "troop" or not is_state(position, space)
    ]
    return sum(
        spare(sight, origin, kind)
        for origin in origins
        for kind in kinds
        if counts[origin.id][kind]
        and not counts[origin.id]["protest"]
        and origin is not space
        and origin.id not in sight.decision.chosen
    )


def activists_in_reach(sight: Sight, space: Space) -> int:
    origins = (s for s in sight.board.neighbours(space) if s.id not in sight.decision.chosen)
    return sum(spare_in_all(sight, origin) for origin in origins)


def cubes_short(sight: Sight, space: Space) -> int:
    """How many more cubes would outnumber the adversaries, once a Sweep has exposed them."""
    adversaries = active_non_raj(sight.position, space) + sight.count(space, UNDERGROUND)
    return adversaries + (space.kind != "railway") - sight.count(space, CUBE)


def activists_short(sight: Sight, space: Space) -> int:
    """How many more Activists would bring the nonviolent pieces level with the cubes."""
    return sight.count(space, CUBE) - sight.count(space, ACTIVIST) - sight.count(space, GANDHI)


def _fullest(sight: Sight, options: Sequence[Option], kind: str) -> Option | None:
    """A piece of this kind from the origin that can spare the most."""
    able = [o for o in options if o.piece == kind and spare(sight, sight.board[o.origin], kind)]
    return max(able, key=lambda o: spare_in_all(sight, sight.board[o.origin]), default=None)


def _finish(sight: Sight, option: Option | None, brings: str) -> Choice:
    options = sight.decision.options
    if option is None:
        option = sight.decision.option(DONE) or options[0]
    if not sight.just_selected or option.id == DONE:
        return Choice(option.id)
    return Choice(
        option.id, brings, ("Takes from the space that can spare the most.", KEEPS[sight.faction])
    )


def move_cubes(sight: Sight) -> Choice:
    space, options = sight.board[sight.decision.place], sight.decision.options
    row, wants = sight.position.counts[space.id], []
    if space.kind != "railway":
        if not row["troop"] or (sight.just_selected and row["guerrilla_underground"]):
            wants.append("troop")
        if not row["sepoy"]:
            wants.append("sepoy")
    if cubes_short(sight, space) > 0:
        wants += ["sepoy", "troop"]
    option = next(filter(None, (_fullest(sight, options, kind) for kind in wants)), None)
    return _finish(
        sight, option, "Brings a Troop and a Sepoy, then enough to outnumber adversaries"
    )


def move_activists(sight: Sight) -> Choice:
    space, options = sight.board[sight.decision.place], sight.decision.options
    own, option = ACTIVIST_OF[sight.faction][0], None
    if sight.decision.option(DONE) is None or activists_short(sight, space) > 0:
        option = _fullest(sight, options, own)
    if option is None and sight.faction == CONGRESS:
        option = next((o for o in options if o.piece and o.piece != own), None)
    return _finish(sight, option, "Brings an Activist, then enough to equal the cubes")


def block_railways(sight: Sight) -> Choice:
    """Strikes hurt only a Raj that keeps Resources, so only then is an Activist spent on one."""
    space, mover = sight.board[sight.decision.place], sight.decision.options[0]
    open_line = any(
        s.kind == "railway" and not sight.count(s, ACTIVIST) for s in sight.board.neighbours(space)
    )
    idle = spare_in_all(sight, space) > 1 and activists_short(sight, space) < 0
    worthwhile = open_line and idle and not sight.is_non_player(RAJ)
    return _finish(
        sight, mover if worthwhile else None, "Sends an idle Activist to block a Railway"
    )


def march(sight: Sight) -> Choice:
    options = sight.decision.options
    option = next(filter(None, (_fullest(sight, options, kind) for kind in GUERRILLA)), None)
    return _finish(sight, option, "Moves one Guerrilla at a time, Underground first")


def deploy(sight: Sight) -> Choice:
    city = sight.position.counts[sight.decision.place]
    wants = ("troop", "sepoy") if city["troop"] < 3 else ("sepoy",)
    options = sight.decision.options
    option = next((o for kind in wants for o in options if o.piece == kind), None)
    choice = _finish(sight, option, "Brings the City to 3 Troops, then adds Sepoys")
    return choice._replace(working=())
