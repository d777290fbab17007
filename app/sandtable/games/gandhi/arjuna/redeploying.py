"""Which pieces a bot moves in the Redeploy Phase. Where they go is a column of its table."""

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.core.wording import capital
from sandtable.games.gandhi.arjuna import moving
from sandtable.games.gandhi.arjuna.sight import Sight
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


def _held(sight: Sight, space: Space) -> bool:
    """Whether cubes may be in a space at the end, by Control as the Raj's moves began."""
    return space.kind == "city" or raj_controls(sight.start(), space)


def needs(sight: Sight, space: Space, kind: str) -> bool:
    """Whether a faction would move a piece to a space that it need not."""
    position, row = sight.position, sight.position.counts[space.id]
    if space.kind == "railway":
        return False
    if sight.faction == RAJ:
        if kind == "troop":
            return not row["troop"] and (space.kind == "city" or not sight.keeps_resources())
        return not row["sepoy"] or sight.count(space, CUBE) <= active_non_raj(position, space)
    own = sight.count(space, PIECES_OF[sight.faction])
    if sight.faction == CONGRESS:
        return space.value == 2 and sight.level(space) > -2 and own < 2
    if sight.faction == LEAGUE:
        site = "muslim" in space.traits and space.kind == "province" and not row["muslim_state"]
        return site and row["league_activist"] < space.value
    guarded = sight.count(space, GUERRILLA) > 0
    return not guarded and bool(row["unrest"] or row["revolutionaries_base"] or space.value == 2)


def _open_to(sight: Sight, space: Space) -> bool:
    if sight.faction == RAJ:
        return _held(sight, space)
    base = {LEAGUE: "league_base", CONGRESS: ""}.get(sight.faction, "revolutionaries_base")
    at_base = base and sight.position.counts[space.id][base]
    return bool(at_base) or not raj_controls(sight.position, space)


def _idle(sight: Sight, space: Space, kind: str) -> int:
    """How many of a kind could leave without leaving a need behind."""
    row = sight.position.counts[space.id]
    if sight.faction == RAJ:
        return min(moving.spare(sight, space, kind), row[kind] - 1)
    if kind == "gandhi" or (sight.faction == LEAGUE and row["league_base"] and row[kind] < 2):
        return 0
    row[kind] -= 1
    missed = needs(sight, space, kind)
    row[kind] += 1
    return 0 if missed else row[kind]


def _stranded(sight: Sight, option: Option) -> bool:
    space = sight.board[option.origin]
    if space.kind == "railway":
        return option.piece not in ("sepoy", *GUERRILLA)
    return sight.faction == RAJ and not is_state(sight.position, space) and not _held(sight, space)


def choose_piece(sight: Sight) -> Choice:
    decision = sight.decision
    movers = [option for option in decision.options if option.origin]
    if decision.option(DONE) is None:
        unpaid = (o for o in movers if o.piece == "troop" and sight.board[o.origin].kind != "city")
        option = next((o for o in movers if _stranded(sight, o)), None) or next(unpaid)
        return Choice(option.id, f"{_whose(sight, option)} may not stay")
    open_spaces = [space for space in sight.board.spaces if _open_to(sight, space)]
    for kind in decision.pieces:
        if any(needs(sight, space, kind) for space in open_spaces):
            idle = {o: _idle(sight, sight.board[o.origin], kind) for o in movers if o.piece == kind}
            option = max(idle, key=idle.__getitem__)
            if idle[option] > 0:
                return Choice(option.id, f"{_whose(sight, option)} is needed more elsewhere")
    return Choice(DONE)


def _whose(sight: Sight, option: Option) -> str:
    return f"{capital(KINDS[option.piece].one)} {sight.game.at(sight.board[option.origin])}"
