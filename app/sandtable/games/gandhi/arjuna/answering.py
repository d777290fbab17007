"""A bot's answer to any Decision inside an action, by the Decision's source and purpose."""

from collections.abc import Callable, Sequence

from sandtable.coin.game import CoinGame
from sandtable.coin.priorities import Column
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Decision, Option
from sandtable.core.view import Choice
from sandtable.core.wording import capital
from sandtable.games.gandhi.actions.raj_operations import could_sweep
from sandtable.games.gandhi.arjuna import gains, measures, moving, redeploying
from sandtable.games.gandhi.arjuna.sight import Sight
from sandtable.games.gandhi.arjuna.tables import tables
from sandtable.games.gandhi.arjuna.worth import points
from sandtable.games.gandhi.components import CUBE, KINDS, VICEROY, WAVELL
from sandtable.games.gandhi.factions import REPERTOIRES

_PROCEDURES: dict[str, Callable[[Sight], Choice]] = {
    "op:deploy place": moving.deploy,
    "op:garrison move": moving.move_cubes,
    "op:sweep move": moving.move_cubes,
    "op:assault move": moving.move_cubes,
    "sa:treaty move": moving.move_cubes,
    "op:demonstrate move": moving.move_activists,
    "op:civil_disobedience move": moving.block_railways,
    "op:march move": moving.march,
    "phase:redeploy move": redeploying.choose_piece,
}
BEST_PIECE = "best piece"
"""In a list of options: the piece whose move gains the most, if any gains."""
_ACTIVITY_NAMES = {
    activity.id: activity.name
    for repertoire in REPERTOIRES.values()
    for activity in (*repertoire.operations, *repertoire.specials)
}


def column_for(game: CoinGame, decision: Decision) -> Column[Sight]:
    """Raises KeyError for a Decision that has no column: a bot never guesses."""
    name = f"{decision.source} {decision.purpose}".removesuffix(" select")
    return tables(game)[decision.faction].spaces["event" if name.startswith("event:") else name]


def wavells_sweep(sight: Sight, spaces: Sequence[Space]) -> Sequence[Space]:
    """Those of an Assault's spaces that the Raj would first Sweep into, under Wavell (8.3)."""
    decision = sight.decision
    if (
        decision.source != "op:assault"
        or decision.chosen
        or sight.position.flags[VICEROY] != WAVELL
    ):
        return []
    able = [s for s in spaces if s.kind != "railway" and could_sweep(sight, s, CUBE)]
    return tables(sight.game)[sight.faction].spaces["op:sweep"].wanted(sight, able)


def answer(sight: Sight) -> Choice:
    decision = sight.decision
    if decision.kind == "space":
        return _choose_space(sight)
    if procedure := _PROCEDURES.get(f"{decision.source} {decision.purpose}"):
        return procedure(sight)
    if decision.kind == "number":
        return Choice(max(decision.options, key=lambda option: int(option.id)).id)
    return prefer(sight, tables(sight.game)[sight.faction].options[decision.purpose])


def _choose_space(sight: Sight) -> Choice:
    decision = sight.decision
    spaces = [sight.board[option.space] for option in decision.options if option.space]
    may_decline = decision.option(DONE) is not None
    note = tables(sight.game)[sight.faction].events.get(
        decision.source.partition("event:")[2].split(":")[0]
    )
    if note and sight.faction in note.muslim_spaces_only and decision.toward is not None:
        muslim = [space for space in spaces if "muslim" in space.traits]
        spaces = muslim if muslim or may_decline else spaces
    if not spaces:
        return Choice(DONE)
    column = column_for(sight.game, decision)
    what = "Event" if decision.source.startswith("event:") else decision.title
    if swept := wavells_sweep(sight, spaces):
        column, spaces = tables(sight.game)[sight.faction].spaces["op:sweep"], list(swept)
        what = "Sweep and then Assault"
    ranking = column.rank(sight, spaces, sight.break_tie, may_decline=may_decline)
    space, reason, working = ranking.space, ranking.reason, ranking.working
    if space is None:
        return Choice(DONE, f"{what} stops: {reason}", working)
    name = sight.game.place_names[space.id]
    if decision.purpose == "destination":
        name = f"To {name}"
    elif decision.source == "op:march":
        name = f"March from {name}"
    elif decision.source.startswith(("op:", "sa:")):
        name = f"{what if swept else _ACTIVITY_NAMES[decision.source]} {sight.game.at(space)}"
    return Choice(space.id, f"{capital(name)}: {reason}", working)


def prefer(sight: Sight, wishes: Sequence[str]) -> Choice:
    """Take the first wish that can be met: an option's id or its start, or `best piece`.

    A wish may end `if CONDITION`, which the space being resolved must meet.
    """
    decision = sight.decision
    for wish in wishes:
        start, _, condition = wish.partition(" if ")
        if start == BEST_PIECE:
            if choice := _best_piece(sight, must=False):
                return choice
            continue
        option = next((o for o in decision.options if o.id.startswith(start)), None)
        if option is None:
            continue
        if not condition:
            return _listed(sight, option, "first on its list")
        measure = measures.MEASURES[condition]
        if measure.of(sight, sight.board[decision.place]) > 0:
            return _listed(sight, option, measure.wording)
    if decision.option(DONE):
        return Choice(DONE)
    return _best_piece(sight, must=True) or Choice(decision.options[0].id)


def _listed(sight: Sight, option: Option, why: str) -> Choice:
    others = [o.label for o in sight.decision.options if o.id not in (option.id, DONE)]
    if not others or sight.decision.kind == "piece":
        return Choice(option.id)  # to do as much as it can is the rule, and needs no line
    return Choice(option.id, f"{option.label}: {why}", (f"Ahead of: {'; '.join(others)}.",))


def _best_piece(sight: Sight, *, must: bool) -> Choice | None:
    decision = sight.decision
    pieces = [option for option in decision.options if option.origin]
    if decision.purpose in ("place", "recall") and not must:
        pieces = [option for option in pieces if option.origin not in sight.board.by_id]
    values = {option: gains.of_piece(sight, option) for option in pieces}
    if not values or (max(values.values()) <= 0 and not must):
        return None
    best = max(values.values())
    option = sight.break_tie([option for option, value in values.items() if value == best])
    if len(values) == 1 or decision.purpose in ("place", "release"):
        return Choice(option.id)
    ranked = sorted(values, key=values.__getitem__, reverse=True)[:5]
    working = tuple(f"{_name(sight, each)}: {points(values[each])}." for each in ranked)
    why = "gains the most" if best > 0 else "loses the least"
    return Choice(option.id, f"{_name(sight, option)}: {why}", working)


def _name(sight: Sight, option: Option) -> str:
    where = sight.board.by_id.get(option.origin)
    return KINDS[option.piece].name + (f" {sight.game.at(where)}" if where else "")
