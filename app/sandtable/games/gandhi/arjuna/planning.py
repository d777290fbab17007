"""A bot's choice of Event, Operation or Pass, and the card that it draws for an Operation."""

from functools import lru_cache
from typing import NamedTuple

from sandtable.coin import eligibility
from sandtable.coin.activity import Activity, OperationAndSpecial
from sandtable.coin.deck import DECK
from sandtable.coin.game import CoinGame
from sandtable.coin.priorities import clauses
from sandtable.core.decision import Decision
from sandtable.core.view import Choice
from sandtable.games.gandhi.arjuna import rehearsal
from sandtable.games.gandhi.arjuna.answering import column_for, wavells_sweep
from sandtable.games.gandhi.arjuna.appraisal import points
from sandtable.games.gandhi.arjuna.comparisons import Comparison
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.tables import CardSide, EventNote, tables
from sandtable.games.gandhi.components import RAJ
from sandtable.games.gandhi.factions import repertoires
from sandtable.games.gandhi.house_rules import ONLY_MARKED
from sandtable.games.gandhi.state import gandhi_is_jailed

_NO_NOTE = EventNote()


@lru_cache(maxsize=128)
def activities(game: CoinGame, faction: str) -> dict[str, Activity]:
    own = repertoires(game)[faction]
    return {each.id: each for each in (*own.operations, *own.specials)}


class TurnPlan(NamedTuple):
    """The bot's first answer of the turn, and the side of the card that guides the rest."""

    opening: Choice
    side: CardSide | None = None


def wants(context: ArjunaContext, activity: Activity) -> bool:
    """Whether an activity has a legal space that the bot's column would take."""
    if activity.consent and gandhi_is_jailed(context.position) and context.is_non_player(RAJ):
        return False  # a bot Raj never agrees to release him
    spaces = OperationAndSpecial(context.as_turn(), ()).spaces(activity)
    imagined = Decision(context.faction, "space", "", (), activity.id, "select")
    context = context.facing(imagined)
    return bool(
        column_for(context.game, imagined).wanted(context, spaces) or wavells_sweep(context, spaces)
    )


def first_wanted(context: ArjunaContext, ids: list[str]) -> Activity | None:
    """The first of these that is on offer and has a space worth selecting."""
    own = activities(context.game, context.faction)
    offered = (own[each] for each in ids if context.decision.option(each))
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
    if context.faction in note.critical:
        return not _never_plays(context, card)
    return False if context.game.house[ONLY_MARKED] else None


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
    question = tables(context.game)[context.faction].questions[name]
    if isinstance(question, Comparison):
        yes, fact = question.answer(context, lambda *which: context.luck.die(card, name, *which))
        working.append(f"Its bot card {card} finds that {fact}.")
        facts.append(fact)
        return yes
    count = question.count(context)
    roll = context.luck.die(card, name) if question.rolls else 1
    if fact := question.yes if roll <= count else question.no:
        numbers = f" (it needed {count} or less, and rolled {roll})" if question.rolls else ""
        working.append(f"Its bot card {card} finds that {fact}{numbers}.")
        facts.append(fact)
    return roll <= count


def follow_card(context: ArjunaContext, name: str, working: list[str]) -> TurnPlan | None:
    """What one card has the bot do. None if it must draw another."""
    card, facts = tables(context.game)[context.faction].cards[name], list[str]()
    if not _asks(context, name, card.applies, working, facts):
        return None
    side: CardSide | None = card
    while side and side.ask:
        side = side.yes if _asks(context, name, side.ask, working, facts) else side.no
    assert side is not None
    if side.draw:
        working.append(f"Its bot card {name} says to draw another.")
        return None
    if operation := first_wanted(context, [side.operation]):
        own = activities(context.game, context.faction)
        allowed = [s for s in side.first if operation.id in (own[s].goes_with or (operation.id,))]
        special = first_wanted(context, allowed)
        what = f"{special.name} and then {operation.name}" if special else operation.name
        reason = f"Chooses {what}: {clauses(facts[-2:]) or 'its bot card says so'}."
        return TurnPlan(Choice((special or operation).id, reason, tuple(working)), side)
    activity = activities(context.game, context.faction)[side.operation]
    working.append(
        f"Its bot card {name} calls for {activity.name}, which would help nowhere, "
        "so it draws another."
    )
    return None


def _draw_cards(context: ArjunaContext, working: list[str]) -> TurnPlan | None:
    for name in context.luck.shuffled(list(tables(context.game)[context.faction].cards)):
        if plan := follow_card(context, name, working):
            return plan
    every = [each.id for each in repertoires(context.game)[context.faction].operations]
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
