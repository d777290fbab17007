"""A bot's answer to any Decision inside an action, by the Decision's source and purpose."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter

from sandtable.coin.game import CoinGame
from sandtable.coin.priorities import Column
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Decision, Option
from sandtable.core.view import Choice
from sandtable.core.wording import capital
from sandtable.games.gandhi.actions.raj_operations import could_sweep
from sandtable.games.gandhi.arjuna import gains, measures, moving, redeploying
from sandtable.games.gandhi.arjuna.appraisal import points
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.tables import tables
from sandtable.games.gandhi.components import CUBE, JAIL, KINDS, RAJ, VICEROY, WAVELL
from sandtable.games.gandhi.state import raj_controls

_PROCEDURES: dict[str, Callable[[ArjunaContext], Choice]] = {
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
_DEEDS = {
    "op:deploy": "Deploys {at}",
    "op:garrison": "Garrisons {name}",
    "op:sweep": "Sweeps into {name}",
    "op:assault": "Assaults {at}",
    "op:rally": "Rallies {at}",
    "op:demonstrate": "Demonstrates {at}",
    "op:march": "Marches from {name}",
    "op:attack": "Attacks {at}",
    "op:unrest": "Stirs Unrest {at}",
    "sa:govern": "Governs {name}",
    "sa:martial_law": "Declares Martial Law {at}",
    "sa:negotiate": "Negotiates {at}",
    "sa:satyagraha": "Sends Gandhi to {name}",
    "sa:persuade": "Persuades {at}",
    "sa:infiltrate": "Infiltrates {name}",
    "sa:assassinate": "Assassinates {at}",
}
"""How a reason begins when a space is selected, where the action has a verb."""


def column_for(game: CoinGame, decision: Decision) -> Column[ArjunaContext]:
    """Raises KeyError for a Decision that has no column: a bot never guesses."""
    return _column(game, decision.faction, decision.source, decision.purpose)


@lru_cache(maxsize=512)
def _column(game: CoinGame, faction: str, source: str, purpose: str) -> Column[ArjunaContext]:
    name = f"{source} {purpose}".removesuffix(" select")
    return tables(game)[faction].spaces["event" if name.startswith("event:") else name]


def wavells_sweep(context: ArjunaContext, spaces: Sequence[Space]) -> Sequence[Space]:
    """Those of an Assault's spaces that the Raj would first Sweep into, under Wavell (8.3)."""
    decision = context.decision
    if (
        decision.source != "op:assault"
        or decision.chosen
        or context.position.flags[VICEROY] != WAVELL
    ):
        return []
    able = [s for s in spaces if s.kind != "railway" and could_sweep(context, s, CUBE)]
    return tables(context.game)[context.faction].spaces["op:sweep"].wanted(context, able)


def answer(context: ArjunaContext) -> Choice:
    decision = context.decision
    if decision.kind == "space":
        return _choose_space(context)
    if procedure := _PROCEDURES.get(f"{decision.source} {decision.purpose}"):
        return procedure(context)
    if decision.kind == "number":
        return Choice(max(decision.options, key=lambda option: int(option.id)).id)
    return prefer(context, tables(context.game)[context.faction].options[decision.purpose])


def _muslim_spaces_only(context: ArjunaContext) -> bool:
    card = context.decision.source.partition("event:")[2].split(":")[0]
    note = tables(context.game)[context.faction].events.get(card)
    return note is not None and context.faction in note.muslim_spaces_only


def _choose_space(context: ArjunaContext) -> Choice:
    decision = context.decision
    by_id = context.board.by_id
    spaces = [by_id[option.space] for option in decision.options if option.space]
    may_decline = decision.option(DONE) is not None
    if decision.toward is not None and _muslim_spaces_only(context):
        muslim = [space for space in spaces if "muslim" in space.traits]
        spaces = muslim if muslim or may_decline else spaces
    if not spaces:
        return Choice(DONE)
    column = column_for(context.game, decision)
    if swept := wavells_sweep(context, spaces):
        column, spaces = tables(context.game)[context.faction].spaces["op:sweep"], list(swept)
    if not decision.is_read:
        space = column.pick(context, spaces, context.break_tie, may_decline=may_decline)
        return Choice(space.id if space else DONE)
    what = "the Event" if decision.source.startswith("event:") else decision.title
    what = "a Sweep and then an Assault" if swept else what
    ranking = column.rank(context, spaces, context.break_tie, may_decline=may_decline)
    space, reason, working = ranking.space, ranking.reason, ranking.working
    if space is None:
        return Choice(DONE, f"Chooses no more spaces for {what}: {reason}.", working)
    name = context.game.place_names[space.id]
    if decision.purpose in ("destination", "evacuate"):
        deed = f"Sends {KINDS[decision.pieces[0]].one} to {name}"
    elif decision.purpose == "select" and decision.source in _DEEDS and not swept:
        deed = _DEEDS[decision.source].format(name=name, at=context.game.at(space))
    else:
        deed = f"Chooses {name} for {what}"
    return Choice(space.id, f"{deed}: {reason}.", working)


def prefer(context: ArjunaContext, wishes: Sequence[str]) -> Choice:
    """Take the first wish that can be met: an option's id or its start, or `best piece`.

    A wish may end `if CONDITION`, which the space being resolved must meet.
    """
    decision = context.decision
    for wish in wishes:
        start, _, condition = wish.partition(" if ")
        if start == BEST_PIECE:
            if choice := _best_piece(context, must=False):
                return choice
            continue
        option = next((o for o in decision.options if o.id.startswith(start)), None)
        if option is None:
            continue
        if not condition:
            return _listed(context, option, "that comes first on its list of choices")
        measure = measures.MEASURES[condition]
        if (space := context.board.by_id.get(decision.place)) and measure.of(context, space) > 0:
            return _listed(context, option, measure.wording.format(""))
    if decision.option(DONE):
        return Choice(DONE)
    return _best_piece(context, must=True) or Choice(decision.options[0].id)


def _listed(context: ArjunaContext, option: Option, why: str) -> Choice:
    if not context.decision.is_read:
        return Choice(option.id)
    others = [o.label for o in context.decision.options if o.id not in (option.id, DONE)]
    if not others or context.decision.kind == "piece":
        return Choice(option.id)  # to do as much as it can is the rule, and needs no line
    return Choice(
        option.id,
        f"Chooses “{option.label}”: {why}.",
        (f"It preferred this to: {'; '.join(others)}.",),
    )


def _best_piece(context: ArjunaContext, *, must: bool) -> Choice | None:
    decision = context.decision
    pieces = [option for option in decision.options if option.origin]
    if decision.purpose in ("place", "recall") and not must:
        pieces = [option for option in pieces if option.origin not in context.board.by_id]
    values = [gains.of_piece(context, option) for option in pieces]
    if not values or ((best := max(values)) <= 0 and not must):
        return None
    worths = list(zip(pieces, values, strict=True))
    option = context.break_tie([option for option, value in worths if value == best])
    if not decision.is_read or len(values) == 1 or decision.purpose in ("place", "release"):
        return Choice(option.id)
    worths.sort(key=itemgetter(1), reverse=True)
    working = tuple(
        f"{_name(context, each)} is worth {points(value)} to it." for each, value in worths[:5]
    )
    return Choice(option.id, _why_piece(context, option, helps=best > 0), working)


def _why_piece(context: ArjunaContext, option: Option, *, helps: bool) -> str:
    purpose, space = context.decision.purpose, context.board.by_id.get(option.origin)
    why = "that helps it most" if helps else "that costs it least"
    if purpose == "activate":
        verb = "Activates"
    elif purpose in ("replace", "infiltrate"):
        verb = "Replaces"
    elif space is None or option.target in context.board.by_id:
        verb = "Moves"
    else:
        verb = "Arrests" if option.target == JAIL else "Removes"
        if helps and _tips_control(context, space, option.piece):
            if raj_controls(context.position, space):
                why = why if context.faction == RAJ else "that ends Raj Control"
            elif context.faction == RAJ:
                why = "that wins back Control"
    where = f" {context.game.at(space)}" if space else ""
    return f"{verb} {KINDS[option.piece].one}{where}, because {why}."


def _tips_control(context: ArjunaContext, space: Space, kind: str) -> bool:
    """Whether Raj Control would change with one piece fewer."""
    row, before = context.position.counts[space.id], raj_controls(context.position, space)
    row[kind] -= 1
    after = raj_controls(context.position, space)
    row[kind] += 1
    return before != after


def _name(context: ArjunaContext, option: Option) -> str:
    where = context.board.by_id.get(option.origin)
    return capital(KINDS[option.piece].one) + (f" {context.game.at(where)}" if where else "")
