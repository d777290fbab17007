"""A bot's choice of Event, Operation or Pass, and the card that it draws for an Operation."""

from typing import NamedTuple

from sandtable.coin import eligibility
from sandtable.coin.activity import Activity, OperationAndSpecial
from sandtable.coin.deck import DECK
from sandtable.coin.priorities import clauses
from sandtable.core.decision import Decision
from sandtable.core.view import Choice
from sandtable.games.gandhi.arjuna import rehearsal
from sandtable.games.gandhi.arjuna.answering import column_for, wavells_sweep
from sandtable.games.gandhi.arjuna.appraisal import points
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.questions import QUESTIONS
from sandtable.games.gandhi.arjuna.tables import CardSide, EventNote, tables
from sandtable.games.gandhi.components import JAIL, RAJ
from sandtable.games.gandhi.factions import REPERTOIRES
from sandtable.games.gandhi.state import gandhis_place

ACTIVITIES = {
    faction: {each.id: each for each in (*own.operations, *own.specials)}
    for faction, own in REPERTOIRES.items()
}
_NO_NOTE = EventNote()


class TurnPlan(NamedTuple):
    """The bot's first answer of the turn, and the side of the card that guides the rest."""

    opening: Choice
    side: CardSide | None = None


def wants(context: ArjunaContext, activity: Activity) -> bool:
    """Whether an activity has a legal space that the bot's column would take."""
    if activity.consent and gandhis_place(context.position) == JAIL and context.is_non_player(RAJ):
        return False  # a bot Raj never agrees to release him
    spaces = OperationAndSpecial(context.as_turn(), ()).spaces(activity)
    imagined = Decision(context.faction, "space", "", (), activity.id, "select")
    context = context.facing(imagined)
    return bool(
        column_for(context.game, imagined).wanted(context, spaces) or wavells_sweep(context, spaces)
    )


def first_wanted(context: ArjunaContext, ids: list[str]) -> Activity | None:
    """The first of these that is on offer and has a space worth selecting."""
    offered = (ACTIVITIES[context.faction][each] for each in ids if context.decision.option(each))
    return next((activity for activity in offered if wants(context, activity)), None)


def make_plan(context: ArjunaContext) -> TurnPlan:
    """Decide the turn from its first Decision."""
    own, working = tables(context.game)[context.faction], list[str]()
    card, upcoming = context.position.zones[DECK][0], _first_claim(context)
    earlier = eligibility.actions_taken(context.position, context.game.factions)
    limited = bool(earlier) and earlier[0] != eligibility.EVENT
    offered = [side for side in _sides(context, card) if context.decision.option(f"event:{side}")]
    side, gain = _best_side(context, card, offered, "this", working)

    def plan(option: str, reason: str) -> TurnPlan:
        return TurnPlan(Choice(option, reason, tuple(working)))

    event = (
        f"event:{side}",
        f"Plays the Event: it is worth {points(gain)}, counting what rivals lose.",
    )
    critical, next_critical = _critical(context, card), _critical(context, upcoming)
    if critical and gain > 0:
        return plan(
            event[0],
            f"Plays the Event: this card is marked Critical for it, and is worth {points(gain)}.",
        )
    if side and critical is None and gain >= own.critical:
        return plan(*event)
    if next_critical:
        return plan(
            "pass", "Passes so as to act first on the next card, which is marked Critical for it."
        )
    if side and limited and gain >= own.worthwhile:
        return plan(*event)
    if upcoming and next_critical is None:
        _, later = _best_side(context, upcoming, _sides(context, upcoming), "the next", working)
        if later >= own.critical + (0 if limited else own.worthwhile):
            return plan(
                "pass",
                "Passes so as to act first on the next card, whose Event would help it more.",
            )
    if drawn := _draw_cards(context, working):
        return drawn
    if gain > 0:
        return plan(*event)
    return plan("pass", "Passes: no Operation or Event would help it.")


def _note(context: ArjunaContext, card: str) -> EventNote:
    return tables(context.game)[context.faction].events.get(card, _NO_NOTE)


def _sides(context: ArjunaContext, card: str) -> list[str]:
    """The texts of a card that the bot considers."""
    side = _note(context, card).side.get(context.faction)
    return [side] if side else tables(context.game)[context.faction].sides


def _never_plays(context: ArjunaContext, card: str) -> bool:
    note = _note(context, card)
    return context.faction in note.never + note.never_against_a_bot_raj * context.is_non_player(RAJ)


def _critical(context: ArjunaContext, card: str) -> bool | None:
    """Whether a card is Critical for the bot, or None if that must be judged by trying it."""
    note = _note(context, card)
    if context.faction in note.not_critical:
        return False
    return not _never_plays(context, card) if context.faction in note.critical else None


def _best_side(
    context: ArjunaContext, card: str, sides: list[str], which: str, working: list[str]
) -> tuple[str, float]:
    if sides and _never_plays(context, card):
        working.append(f"It never plays {context.game.deck[card].title}.")
        return "", 0
    values = {side: rehearsal.gain(context, card, side) for side in sides}
    working += [
        f"The {side} text of {which} card is worth {points(v)} to it." for side, v in values.items()
    ]
    return max(values.items(), key=lambda entry: entry[1], default=("", 0))


def _first_claim(context: ArjunaContext) -> str:
    """The next card, if passing would surely give the bot first choice on it."""
    position = context.position
    for upcoming in position.zones[DECK][1:2]:
        for faction in context.game.deck[upcoming].order:
            if faction == context.faction:
                barred = (
                    position.flags[eligibility.next_status_of(faction)] == eligibility.INELIGIBLE
                )
                return "" if barred else upcoming
            if eligibility.eligible_next(position, faction):
                break
    return ""


def _asks(
    context: ArjunaContext, card: str, name: str, working: list[str], facts: list[str]
) -> bool:
    question = QUESTIONS[name]
    count = question.count(context)
    roll = context.luck.die(card, name) if question.rolls else 1
    if fact := question.yes if roll <= count else question.no:
        numbers = f" (it needed {count} or less, and rolled {roll})" if question.rolls else ""
        working.append(f"Its bot card {card} finds that {fact}{numbers}.")
        facts.append(fact)
    return roll <= count


def _draw_cards(context: ArjunaContext, working: list[str]) -> TurnPlan | None:
    cards = tables(context.game)[context.faction].cards
    for name in context.luck.shuffled(list(cards)):
        facts: list[str] = []
        if not _asks(context, name, cards[name].applies, working, facts):
            continue
        side: CardSide | None = cards[name]
        while side and side.ask:
            side = side.yes if _asks(context, name, side.ask, working, facts) else side.no
        assert side is not None
        if operation := first_wanted(context, [side.operation]):
            special = first_wanted(context, side.first)
            what = f"{special.name} and then {operation.name}" if special else operation.name
            opening = Choice(
                (special or operation).id,
                f"Chooses {what}: {clauses(facts[-2:]) or 'its bot card says so'}.",
                tuple(working),
            )
            return TurnPlan(opening, side)
        activity = ACTIVITIES[context.faction][side.operation]
        working.append(
            f"Its bot card {name} calls for {activity.name}, which would help nowhere, "
            "so it draws another."
        )
    every = [each.id for each in REPERTOIRES[context.faction].operations]
    if operation := first_wanted(context, every):
        return TurnPlan(
            Choice(
                operation.id,
                f"Chooses {operation.name}: none of its bot cards applies, "
                "and this is the first Operation that helps.",
                tuple(working),
            )
        )
    return None
