"""The sequence of play on an Event card: whose turn it is, and what they may do."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from sandtable.coin import deck, eligibility, events, rounds
from sandtable.coin.activity import Activity, OperationAndSpecial
from sandtable.coin.components import Card
from sandtable.coin.deck import DECK, DISCARDS
from sandtable.coin.eligibility import EVENT, LIMITED, OPERATION, PASS, WITH_SPECIAL
from sandtable.coin.game import CoinGame
from sandtable.coin.turn import Turn, shared_option
from sandtable.core.decision import DONE, END_TURN, Decision, Option
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.core.wording import capital


@dataclass(frozen=True, slots=True)
class Deal:
    """Something that a faction may do on its turn before it chooses its action."""

    offer: Callable[[Turn], Option | None]
    make: Callable[[Turn], Awaitable[None]]


class _Menu(NamedTuple):
    options: tuple[Option, ...]
    barred_events: tuple[Option, ...]
    prompt: str
    order: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Repertoire:
    """All that one faction can do on its turn, the Event apart."""

    operations: Sequence[Activity]
    specials: Sequence[Activity]
    passing: Callable[[Turn], Awaitable[None]]
    passing_summary: str
    deal: Deal | None = None
    unlimited: Callable[[Turn], bool] = lambda turn: False
    """Whether a faction, this or the next, takes a full Operation in place of a Limited one."""
    special_needs_operation: bool = False
    """Whether a Special Activity is refused first when no Operation could follow it."""


async def take_turn(turn: Turn, repertoire: Repertoire) -> None:
    """One faction's choice on the current card, carried out and confirmed."""
    card = turn.game.deck[turn.position.zones[DECK][0]]
    earlier = _earlier(turn, card)
    limited = earlier in (OPERATION, WITH_SPECIAL, LIMITED) and not repertoire.unlimited(turn)
    action = OperationAndSpecial(turn, repertoire.specials, limited=limited)
    if repertoire.special_needs_operation:
        action.needs_one_of = repertoire.operations
    if turn.table.is_read and eligibility.untouched(turn.position, card.order):
        head_card(turn)
    while True:
        choice = (await _choose_action(turn, repertoire, action, card, earlier)).id
        if choice == PASS:
            turn.announce("Pass")
            await repertoire.passing(turn)
            did = PASS
        elif choice.startswith("event:"):
            side = choice.removeprefix("event:")
            turn.announce(
                f"Event: {card.title}, {side} text"
                if len(card.texts) > 1
                else f"Event: {card.title}"
            )
            await events.play(turn, card.id, side)
            did = EVENT
        elif choice.startswith("op:") or (choice.startswith("sa:") and await action.use(choice)):
            await _operate(turn, repertoire, action, choice)
            did = LIMITED if limited else WITH_SPECIAL if action.special else OPERATION
        else:
            if repertoire.deal and not choice.startswith("sa:"):
                await repertoire.deal.make(turn)
            continue
        break
    if END_TURN not in turn.notes:
        leaves = _leaves(turn, repertoire, card, earlier)[did] if turn.table.is_read else ""
        await confirm_end(turn, leaves)
    turn.table.set_flag(eligibility.status_of(turn.faction), did)


def _earlier(turn: Turn, card: Card) -> str | None:
    """What the faction that acted first on this card did."""
    return next(iter(eligibility.actions_taken(turn.position, card.order)), None)


def head_card(turn: Turn) -> None:
    """Begin the current card's part of the log."""
    zones = turn.position.zones
    number = 1 + len(zones[DISCARDS]) - rounds.played(turn.game, turn.position)
    turn.table.log(Line(f"Card {number} · {turn.game.deck[zones[DECK][0]].title}", "card"))


async def confirm_end(turn: Turn, leaves: str = "") -> None:
    end = shared_option(DONE, "End turn", leaves=leaves)
    await turn.question(
        "confirm", "End your turn, or undo to play it another way.", [end], END_TURN
    )


def _menu(
    turn: Turn, repertoire: Repertoire, action: OperationAndSpecial, card: Card, earlier: str | None
) -> _Menu:
    options, barred, leaves = [], [], _leaves(turn, repertoire, card, earlier)
    for side, text in card.texts.items():
        label = f"{side.capitalize()} Event" if len(card.texts) > 1 else "Event"
        event = partial(shared_option, f"event:{side}", label, rule="5.1")
        if earlier not in (None, WITH_SPECIAL):
            why = (
                "it has already been played"
                if earlier == EVENT
                else "the first faction used no Special Activity"
            )
            barred.append(event(note=f"You cannot play the Event, because {why}."))
        elif events.can_change(turn, card.id, side):
            options.append(event(note=text, leaves=leaves[EVENT]))
        else:
            barred.append(event(note="This Event would change nothing now."))
    options += action.offers(repertoire.operations, leaves[""])
    options += action.offers(repertoire.specials, leaves[WITH_SPECIAL])
    if repertoire.deal and (deal := repertoire.deal.offer(turn)):
        options.append(deal)
    summary = repertoire.passing_summary
    options.append(shared_option(PASS, "Pass", note=summary, leaves=leaves[PASS], rule="2.3.3"))
    word = turn.game.operation
    choices = f"a Limited {word.name} (one space)" if action.limited else word.some(1)
    if earlier in (None, WITH_SPECIAL):
        choices = f"the Event or {choices}"
    order = [f"event:{side}" for side in card.texts]
    order += [each.id for each in (*repertoire.operations, *repertoire.specials)]
    return _Menu(tuple(options), tuple(barred), f"Choose {choices}, or pass.", tuple(order))


def _choose_action(
    turn: Turn, repertoire: Repertoire, action: OperationAndSpecial, card: Card, earlier: str | None
) -> Decision:
    menu = turn.table.work_out(partial(_menu, turn, repertoire, action, card, earlier))
    decision = turn.question("turn", menu.prompt, menu.options, "turn")
    if decision.is_read:
        decision.order = menu.order
        decision.barred = lambda: [
            *menu.barred_events,
            *action.barred([*repertoire.operations, *repertoire.specials]),
        ]
    return decision


async def _operate(
    turn: Turn, repertoire: Repertoire, action: OperationAndSpecial, choice: str
) -> None:
    """Run the Operation chosen, or the one that follows a Special Activity taken first."""
    operations = repertoire.operations
    if action.special:
        options = turn.table.work_out(lambda: action.offers(operations))
        if not options:
            turn.say(f"No {turn.game.operation.name} can follow, so the turn ends.", rule="4.1")
            return
        prompt = f"Choose the {turn.game.operation.name} to go with {action.special.name}."
        option = await turn.ask(
            "choice",
            prompt,
            options,
            "operation",
            barred=lambda: action.barred(operations),
            order=[each.id for each in operations],
            always=True,
        )
        choice = option.id
    await action.operate(next(each for each in operations if each.id == choice))
    if action.limited or action.special:
        return
    card = turn.game.deck[turn.position.zones[DECK][0]]
    leaves = _leaves(turn, repertoire, card, _earlier(turn, card))
    after = partial(action.offers, repertoire.specials, leaves[WITH_SPECIAL])
    while options := turn.table.work_out(after):
        end = shared_option(DONE, "End turn", leaves=leaves[OPERATION])
        prompt = "Add a Special Activity, or end your turn without one."
        option = await turn.ask(
            "choice",
            prompt,
            [*options, end],
            "special",
            barred=lambda: action.barred(repertoire.specials),
            order=[each.id for each in repertoire.specials],
        )
        if option.id == DONE:
            turn.notes.add(END_TURN)
            return
        await action.use(option.id)


def _leaves(
    turn: Turn, repertoire: Repertoire, card: Card, earlier: str | None
) -> Mapping[str, str]:
    """What each action leaves to the next faction. No action is an Operation not yet played."""
    others = [f for f in eligibility.waiting(turn.position, card.order) if f != turn.faction]
    follower = turn.game.names[others[0]] if others else ""
    unlimited = bool(others) and repertoire.unlimited(turn.for_faction(others[0], turn.run))
    return _left_to(turn.game, follower, bool(earlier), unlimited)


@lru_cache(maxsize=64)
def _left_to(game: CoinGame, follower: str, second: bool, unlimited: bool) -> Mapping[str, str]:
    name = game.operation.name
    then, full = f"{capital(follower)} can then take", f"a full {name}"
    rest = full if unlimited else f"a Limited {name}"
    undecided = f"{then} {rest}, or the Event if you add a Special Activity."
    leaves = {
        EVENT: f"{then} {full}.",
        OPERATION: f"{then} {full}." if unlimited else f"{then} only {rest}.",
        WITH_SPECIAL: f"{then} the Event or {rest}.",
        LIMITED: undecided,
        "": undecided,
    }
    if second or not follower:
        leaves = dict.fromkeys(leaves, "Nobody acts after you.")
    return leaves | {PASS: "You stay Eligible for the next card."}


async def next_card(game: CoinGame, table: Table) -> None:
    eligibility.renew(table, game.factions)
    await deck.advance(game, table)
