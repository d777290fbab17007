"""Which pieces a bot moves in the Redeploy Phase. Where they go is a column of its table."""

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.games.gandhi.arjuna import moving
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.components import (
    CONGRESS,
    CUBE,
    GUERRILLA,
    KINDS,
    LEAGUE,
    PIECES_OF,
    RAJ,
)
from sandtable.games.gandhi.state import active_non_raj, is_state, raj_controls


def _held(context: ArjunaContext, space: Space) -> bool:
    """Whether cubes may be in a space at the end, by Control as the Raj's moves began."""
    return space.kind == "city" or raj_controls(context.start(), space)


def needs(context: ArjunaContext, space: Space, kind: str) -> bool:
    """Whether a faction would move a piece to a space that it need not."""
    position, row = context.position, context.position.counts[space.id]
    if space.kind == "railway":
        return False
    if context.faction == RAJ:
        if kind == "troop":
            return not row["troop"] and (space.kind == "city" or not context.keeps_resources())
        return not row["sepoy"] or context.count(space, CUBE) <= active_non_raj(position, space)
    own = context.count(space, PIECES_OF[context.faction])
    if context.faction == CONGRESS:
        return space.value == 2 and context.level(space) > -2 and own < 2
    if context.faction == LEAGUE:
        site = "muslim" in space.traits and space.kind == "province" and not row["muslim_state"]
        return site and row["league_activist"] < space.value
    guarded = context.count(space, GUERRILLA) > 0
    return not guarded and bool(row["unrest"] or row["revolutionaries_base"] or space.value == 2)


def _open_to(context: ArjunaContext, space: Space) -> bool:
    if context.faction == RAJ:
        return _held(context, space)
    base = {LEAGUE: "league_base", CONGRESS: ""}.get(context.faction, "revolutionaries_base")
    at_base = base and context.position.counts[space.id][base]
    return bool(at_base) or not raj_controls(context.position, space)


def _idle(context: ArjunaContext, space: Space, kind: str) -> int:
    """How many of a kind could leave without leaving a need behind."""
    row = context.position.counts[space.id]
    if context.faction == RAJ:
        return min(moving.spare(context, space, kind), row[kind] - 1)
    if kind == "gandhi" or (context.faction == LEAGUE and row["league_base"] and row[kind] < 2):
        return 0
    row[kind] -= 1
    missed = needs(context, space, kind)
    row[kind] += 1
    return 0 if missed else row[kind]


def _stranded(context: ArjunaContext, option: Option) -> bool:
    space = context.board[option.origin]
    if space.kind == "railway":
        return option.id in context.decision.must
    return (
        context.faction == RAJ
        and not is_state(context.position, space)
        and not _held(context, space)
    )


def choose_piece(context: ArjunaContext) -> Choice:
    decision = context.decision
    movers = [option for option in decision.options if option.origin]
    if decision.option(DONE) is None:
        unpaid = (
            o for o in movers if o.piece == "troop" and context.board[o.origin].kind != "city"
        )
        option = next((o for o in movers if _stranded(context, o)), None) or next(unpaid)
        return Choice(
            option.id, f"Moves {_whose(context, option)}: the rules do not let it stay there."
        )
    open_spaces = [space for space in context.board.spaces if _open_to(context, space)]
    for kind in decision.pieces:
        if any(needs(context, space, kind) for space in open_spaces):
            idle = {
                o: _idle(context, context.board[o.origin], kind) for o in movers if o.piece == kind
            }
            option = max(idle, key=idle.__getitem__)
            if idle[option] > 0:
                return Choice(
                    option.id, f"Moves {_whose(context, option)}: it is needed more elsewhere."
                )
    return Choice(DONE)


def _whose(context: ArjunaContext, option: Option) -> str:
    return f"{KINDS[option.piece].one} from {context.game.place_names[option.origin]}"
