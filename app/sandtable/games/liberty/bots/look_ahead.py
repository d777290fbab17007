"""Looking for the choices within its own Event that answer a bot's questions (8.3.5).

It plays the Event out once for each option, keeps the options that do most, and lets its usual
priorities choose among those.
"""

from collections.abc import Collection
from typing import NamedTuple

from sandtable.coin.priorities import NO_PREFERENCE
from sandtable.core.decision import DONE, Decision, Option
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import answering
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.instructions import instruction_for
from sandtable.games.liberty.bots.measures import ranks
from sandtable.games.liberty.bots.memory import Shortlist
from sandtable.games.liberty.bots.outcome import EventOutcome
from sandtable.games.liberty.bots.questions import QUESTIONS, first_met
from sandtable.games.liberty.bots.reasons import Reason
from sandtable.games.liberty.bots.rehearsal import play_out
from sandtable.games.liberty.components import (
    BASE,
    BRITISH,
    CONTINENTAL,
    FRENCH,
    FRENCH_REGULAR,
    INDIANS,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    VILLAGE,
)

PLAIN = {
    *(f"event:{card}:unshaded" for card in (7, 10, 16, 21, 25, 27, 30, 39, 41, 43, 46, 47, 82, 93)),
    *(f"event:{card}:shaded" for card in (2, 11, 13, 16, 19, 24, 41, 46, 78)),
}
"""Texts that only shift, or place one kind at a time. The usual priorities do best there."""
_OF_THE_TEXT = ("place", "remove", "replace", "shift", "set", "lift", "victim", "effect")
_ATTACKS = ("op:march", "op:scout", "op:battle", "sa:skirmish")
_PREY = {
    BRITISH: (*CONTINENTAL, *FRENCH_REGULAR, *PATRIOT_FORT),
    PATRIOTS: VILLAGE,
    FRENCH: PIECES_OF[BRITISH],
    INDIANS: PATRIOT_FORT,
}
"""What a space must hold, for a free attack there to answer one of the faction's questions."""
_RECRUITS = "67"
"""The Event whose free Rally or Muster answers a question in some spaces and not in others."""


class _Merit(NamedTuple):
    """What an Event does for a bot. The earlier fields count first, and more is better."""

    obeys: bool
    effective: bool
    question: int
    """Minus the number of the first question that it answers."""
    matches: int
    shifts: tuple[int, int] = (0, 0)
    material: tuple[int, int] = (0, 0)
    questions: int = 0
    """How many it answers in all."""


def _merit(outcome: EventOutcome, *, for_command: bool) -> _Merit:
    """A free Command has priorities of its own, so there any question is as good as another."""
    obeys = bool(instruction_for(outcome.faction, outcome.card).needs(outcome))
    effective, (number, matches) = not outcome.flaw(), first_met(outcome)
    if for_command:
        return _Merit(obeys, effective, 0, matches > 0)
    met = sum(question.matches(outcome) > 0 for question in QUESTIONS[outcome.faction])
    return _Merit(obeys, effective, -number, matches, outcome.shifts(), outcome.material(), met)


def _why(best: _Merit, others: list[_Merit], outcome: EventOutcome) -> str:
    """What tells the best options from the next best."""
    rival = max(others)
    if best.obeys > rival.obeys:
        return "that follows its instruction for this card"
    if best.effective > rival.effective:
        return "otherwise the Event would not help it"
    if best[:4] > rival[:4]:
        return f"the Event then {QUESTIONS[outcome.faction][first_met(outcome)[0]].does}"
    if best.shifts > rival.shifts:
        return "that gives it the best shift in Support and Opposition"
    if best.material > rival.material:
        return "that gains it the most in Forts, Villages and other pieces"
    return "the Event then does more of what it wants"


def _is_command(context: BotContext) -> bool:
    """Whether the choice is the space of a free Command or Special Activity, or which to take."""
    decision = context.decision
    if decision.purpose == "effect":
        return decision.options[0].id.startswith(("op:", "sa:"))
    return decision.purpose in _ATTACKS or (decision.purpose, context.event) == (
        "select",
        _RECRUITS,
    )


def _candidates(context: BotContext) -> list[Option]:
    """The options that are worth trying, if the choice is one for trying."""
    decision = context.decision
    options = [option for option in decision.options if option.id != DONE]
    if decision.purpose in _ATTACKS:
        return [o for o in options if context.count(context.board[o.space], _PREY[context.faction])]
    if _is_command(context):
        return options
    if decision.kind == "piece":  # only a choice of Fort or Village can change the answers
        bases = [option for option in options if option.piece in BASE]
        several = decision.purpose == "remove" and len({option.piece for option in bases}) > 1
        return bases if several and decision.source.startswith("event:") else []
    if decision.purpose not in _OF_THE_TEXT or not decision.source.startswith("event:"):
        return []
    instruction = instruction_for(context.faction, context.event)
    if decision.kind != "space":
        return [option for option in options if option.id in instruction.targets] or options
    if decision.source in PLAIN and decision.purpose != "lift":
        return []
    if not instruction.spaces:
        return options
    spaces = context.offered
    for line in ranks(*instruction.spaces).order:
        spaces = line.keep(context, spaces) or spaces
    return [option for option in options if context.board[option.space] in spaces]


def _among(context: BotContext, ids: Collection[str]) -> BotContext:
    whole = context.decision
    options = [option for option in whole.options if option.id in ids]
    part = Decision(whole.faction, whole.kind, "", options, whole.source, whole.purpose)
    part.pieces, part.place, part.chosen = whole.pieces, whole.place, whole.chosen
    part.toward, part.is_read = whole.toward, whole.is_read
    return BotContext(context.game, context.position, part, context.memory)


def _as_usual(context: BotContext) -> Choice:
    """How the rest of a trial goes. It looks ahead only where a text has two alternatives."""
    return answer(context) if context.decision.purpose == "effect" else answering.answer(context)


def _try(context: BotContext, ids: Collection[str]) -> EventOutcome:
    """What comes of the option that its usual priorities take among these."""
    trial = _among(context, ids)
    trial.memory, trial.decision.is_read = context.memory.copy(), False
    trial.memory.note(trial.decision, answering.answer(trial).option)
    return play_out(context.game, trial.memory, _as_usual)


def _shortlist(context: BotContext, candidates: list[Option]) -> Shortlist:
    everything = tuple(option.id for option in context.decision.options)
    for_command = _is_command(context)
    if for_command and first_met(_try(context, everything))[1]:
        return Shortlist(everything)
    outcomes = {option.id: _try(context, [option.id]) for option in candidates}
    merits = {key: _merit(each, for_command=for_command) for key, each in outcomes.items()}
    if context.decision.purpose == "victim":  # who is harmed does not depend on how much
        merits = {key: merit._replace(material=(0, 0)) for key, merit in merits.items()}
    best = max(merits.values())
    ids = tuple(key for key, merit in merits.items() if merit == best)
    others = [merit for merit in merits.values() if merit < best]
    if for_command:
        if not best.matches:
            return Shortlist(everything)
        return Shortlist(ids, _why(best, [best._replace(matches=0)], outcomes[ids[0]]))
    if not others:
        return Shortlist(everything)
    return Shortlist((*ids, DONE), _why(best, others, outcomes[ids[0]]))


def answer(context: BotContext) -> Choice:
    """A bot's answer inside an action or a phase, looking ahead if the Event is its own."""
    memory = context.memory
    if context.faction != memory.executor or "fight" in memory.answers:
        return answering.answer(context)
    if (heading := tuple(memory.answers)) not in memory.shortlists:
        candidates = _candidates(context)
        if len(candidates) < (1 if _is_command(context) else 2):
            return answering.answer(context)
        memory.shortlists[heading] = _shortlist(context, candidates)
    ids, why = memory.shortlists[heading]
    if not why:
        return answering.answer(context)
    narrowed = _among(context, ids)
    choice = answering.answer(narrowed)
    if choice.option == DONE or not context.decision.is_read:
        return choice
    best = [option.label for option in narrowed.decision.options if option.id != DONE]
    given = choice.reason
    what, usual = (given.what, given.why) if isinstance(given, Reason) else (given.rstrip("."), "")
    label = next(o.label for o in narrowed.decision.options if o.id == choice.option)
    what = what or f"Chooses “{label}”"
    reason = (
        f"{what}: {why}. Also, {usual}."
        if usual and usual != NO_PREFERENCE and best[1:]
        else f"{what}: {why}."
    )
    tried = f"It tried the Event with each option, and kept the best: {', '.join(best)}."
    return Choice(choice.option, reason, (tried, *choice.working))
