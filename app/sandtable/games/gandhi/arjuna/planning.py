"""A bot's choice of Event, Operation or Pass, and the card that it draws for an Operation."""

from typing import NamedTuple

from sandtable.coin import eligibility
from sandtable.coin.activity import Action, Activity
from sandtable.coin.deck import DECK
from sandtable.core.decision import Decision
from sandtable.core.view import Choice
from sandtable.games.gandhi.arjuna import rehearsal
from sandtable.games.gandhi.arjuna.answering import column_for, wavells_sweep
from sandtable.games.gandhi.arjuna.questions import QUESTIONS
from sandtable.games.gandhi.arjuna.sight import Sight
from sandtable.games.gandhi.arjuna.tables import EventNote, Side, tables
from sandtable.games.gandhi.arjuna.worth import points
from sandtable.games.gandhi.components import JAIL, RAJ
from sandtable.games.gandhi.factions import REPERTOIRES
from sandtable.games.gandhi.state import gandhis_place

ACTIVITIES = {
    faction: {each.id: each for each in (*own.operations, *own.specials)}
    for faction, own in REPERTOIRES.items()
}
_NO_NOTE = EventNote()


class Plan(NamedTuple):
    """The bot's first answer of the turn, and the side of the card that guides the rest."""

    opening: Choice
    side: Side | None = None


def wants(sight: Sight, activity: Activity) -> bool:
    """Whether an activity has a legal space that the bot's column would take."""
    if activity.consent and gandhis_place(sight.position) == JAIL and sight.is_non_player(RAJ):
        return False  # a bot Raj never agrees to release him
    spaces = Action(sight.as_turn(), ()).spaces(activity)
    imagined = Decision(sight.faction, "space", "", (), activity.id, "select")
    sight = sight.facing(imagined)
    return bool(
        column_for(sight.game, imagined).wanted(sight, spaces) or wavells_sweep(sight, spaces)
    )


def first_wanted(sight: Sight, ids: list[str]) -> Activity | None:
    """The first of these that is on offer and has a space worth selecting."""
    offered = (ACTIVITIES[sight.faction][each] for each in ids if sight.decision.option(each))
    return next((activity for activity in offered if wants(sight, activity)), None)


def make_plan(sight: Sight) -> Plan:
    """Decide the turn from its first Decision."""
    own, working = tables(sight.game)[sight.faction], list[str]()
    card, upcoming = sight.position.zones[DECK][0], _first_claim(sight)
    earlier = eligibility.actions_taken(sight.position, sight.game.factions)
    limited = bool(earlier) and earlier[0] != eligibility.EVENT
    offered = [side for side in _sides(sight, card) if sight.decision.option(f"event:{side}")]
    side, gain = _best_side(sight, card, offered, "this", working)

    def plan(option: str, reason: str) -> Plan:
        return Plan(Choice(option, reason, tuple(working)))

    event = (f"event:{side}", f"Event: it gains or denies {points(gain)}")
    critical, next_critical = _critical(sight, card), _critical(sight, upcoming)
    if critical and gain > 0:
        return plan(event[0], f"Event: it is Critical, and gains or denies {points(gain)}")
    if side and critical is None and gain >= own.critical:
        return plan(*event)
    if next_critical:
        return plan("pass", "Pass: to be first on the next Event, which is Critical")
    if side and limited and gain >= own.worthwhile:
        return plan(*event)
    if upcoming and next_critical is None:
        _, later = _best_side(sight, upcoming, _sides(sight, upcoming), "the next", working)
        if later >= own.critical + (0 if limited else own.worthwhile):
            return plan("pass", "Pass: to be first on the next Event")
    if drawn := _draw_cards(sight, working):
        return drawn
    if gain > 0:
        return plan(*event)
    return plan("pass", "Pass: no Operation or Event would help")


def _note(sight: Sight, card: str) -> EventNote:
    return tables(sight.game)[sight.faction].events.get(card, _NO_NOTE)


def _sides(sight: Sight, card: str) -> list[str]:
    """The texts of a card that the bot considers."""
    side = _note(sight, card).side.get(sight.faction)
    return [side] if side else tables(sight.game)[sight.faction].sides


def _never_plays(sight: Sight, card: str) -> bool:
    note = _note(sight, card)
    return sight.faction in note.never + note.never_against_a_bot_raj * sight.is_non_player(RAJ)


def _critical(sight: Sight, card: str) -> bool | None:
    """Whether a card is Critical for the bot, or None if that must be judged by trying it."""
    note = _note(sight, card)
    if sight.faction in note.not_critical:
        return False
    return not _never_plays(sight, card) if sight.faction in note.critical else None


def _best_side(
    sight: Sight, card: str, sides: list[str], which: str, working: list[str]
) -> tuple[str, float]:
    if sides and _never_plays(sight, card):
        working.append(f"It never plays {sight.game.deck[card].title}.")
        return "", 0
    values = {side: rehearsal.gain(sight, card, side) for side in sides}
    working += [f"Tried {which} card's {side} text: {points(v)}." for side, v in values.items()]
    return max(values.items(), key=lambda entry: entry[1], default=("", 0))


def _first_claim(sight: Sight) -> str:
    """The next card, if passing would surely give the bot first choice on it."""
    position = sight.position
    for upcoming in position.zones[DECK][1:2]:
        for faction in sight.game.deck[upcoming].order:
            if faction == sight.faction:
                barred = (
                    position.flags[eligibility.next_status_of(faction)] == eligibility.INELIGIBLE
                )
                return "" if barred else upcoming
            if eligibility.eligible_next(position, faction):
                break
    return ""


def _asks(sight: Sight, card: str, name: str, working: list[str], facts: list[str]) -> bool:
    question = QUESTIONS[name]
    count = question.count(sight)
    roll = sight.luck.die(card, name) if question.rolls else 1
    if fact := question.yes if roll <= count else question.no:
        numbers = f" (rolled {roll}, needing {count} or less)" if question.rolls else ""
        working.append(f"Card {card}: {fact}{numbers}.")
        facts.append(fact)
    return roll <= count


def _draw_cards(sight: Sight, working: list[str]) -> Plan | None:
    cards = tables(sight.game)[sight.faction].cards
    for name in sight.luck.shuffled(list(cards)):
        facts: list[str] = []
        if not _asks(sight, name, cards[name].applies, working, facts):
            continue
        side: Side | None = cards[name]
        while side and side.ask:
            side = side.yes if _asks(sight, name, side.ask, working, facts) else side.no
        assert side is not None
        if operation := first_wanted(sight, [side.operation]):
            special = first_wanted(sight, side.first)
            what = f"{special.name}, then {operation.name}" if special else operation.name
            opening = Choice(
                (special or operation).id, f"{what}: {', and '.join(facts[-2:])}", tuple(working)
            )
            return Plan(opening, side)
        activity = ACTIVITIES[sight.faction][side.operation]
        working.append(f"Card {name}: {activity.name} has no useful space, so draw again.")
    every = [each.id for each in REPERTOIRES[sight.faction].operations]
    if operation := first_wanted(sight, every):
        return Plan(Choice(operation.id, f"{operation.name}: no card applies", tuple(working)))
    return None
