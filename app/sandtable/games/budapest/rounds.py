"""The round (section 4), a step for each phase and for each turn of Operations."""

from collections.abc import Awaitable, Callable

from sandtable.core.board import Space
from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.core.wording import counted, listed, signed
from sandtable.games.budapest import forecast, revolutionary, soviet, state
from sandtable.games.budapest.components import (
    COMBAT_DECK,
    DECK,
    DISABLED,
    DISCARDS,
    DRAWN,
    FLIGHTS,
    GARRISON,
    GONE,
    HAND,
    HEADLINE,
    HEADLINE_STACKS,
    LOST,
    MOMENTUM,
    MORALE,
    NAMES,
    NEXT_REBEL,
    OLD_NEWS,
    PASSED,
    PHASE,
    PHASES,
    PLAYED,
    POOL,
    PRESTIGE,
    READINESS,
    REBELS,
    RESERVE,
    RESOLVED,
    ROUND,
    SOVIET,
    UNAVAILABLE,
    UP,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.house_rules import SOVIET_WINS_TIES
from sandtable.games.budapest.turn import BudapestTurn, card_option
from sandtable.games.budapest.wording import name_of

HIGH_MORALE = 19
DRAWS = {1: (12, 8, 12), 2: (7, 5, 8)}
"""By the number of seats: cards drawn at high Morale, cards drawn below it, and the hand limit."""
TACTICS_PICKS = 6


async def _confirm(turn: BudapestTurn, label: str) -> None:
    await turn.ask("confirm", "Confirm, or undo to choose again.", [Option(DONE, label)], END_TURN)


def _names(data: BudapestData, cards: list[str]) -> str:
    return listed(name_of(data, each) for each in cards)


async def draw(turn: BudapestTurn) -> None:
    data = turn.data
    position = turn.position
    day, seats = data.rounds[position.tracks[ROUND] - 1], state.rebels(position)
    turn.table.log(Line(f"Round {day.round} · {day.date}, {day.time}", "card", rule="4"))
    high, low, limit = DRAWS[len(seats)]
    for seat in seats:
        rebel, drawn = turn.doing("draw", "Draw", "4.1", seat), []
        rebel.announce()
        for _ in range(high if position.tracks[MORALE] >= HIGH_MORALE else low):
            if not state.size(position, DECK):
                rebel.move_all(DISCARDS, DECK)
            if state.size(position, DECK):
                drawn.append(await rebel.draw("Draw a Revolutionary card.", DECK, data.rebel_cards))
                rebel.move(DECK, HAND[seat], drawn[-1])
        rebel.say(f"{NAMES[seat]} draws {counted(len(drawn), 'card')}.")
        discarded = []
        for left in range(state.hand_size(position, seat) - limit, 0, -1):
            card = await rebel.card(
                f"You may hold only {limit} cards. Discard {left} more.", rebel.hand, "discard"
            )
            rebel.move(HAND[seat], DISCARDS, card)
            discarded.append(name_of(data, card))
        if discarded:
            rebel.say(f"{NAMES[seat]} discards {listed(discarded)}, to hold only {limit}.")


async def tactics(turn: BudapestTurn) -> None:
    data = turn.data
    picker, position = turn.doing("tactics", "Tactics", "4.2", SOVIET), turn.position
    picked: list[str] = []
    picks = min(
        TACTICS_PICKS - state.size(position, UNAVAILABLE), state.size(position, COMBAT_DECK)
    )
    for left in range(picks, 0, -1):
        options = [
            card_option(data, card, COMBAT_DECK)
            for card in state.held(position, COMBAT_DECK, data.tactics)
        ]
        more = " more" * bool(picked)
        prompt = f"Choose {left}{more} of your Tactics cards. Your attacks will draw from the rest."
        picked.append((await picker.ask("choice", prompt, options, "pick")).piece)
        picker.move(COMBAT_DECK, HAND[SOVIET], picked[-1])
    if picked:
        picker.announce()
        picker.say(
            f"The Soviet chooses {_names(data, picked)}.",
            public=f"The Soviet chooses {counted(len(picked), 'Tactics card')} in secret.",
        )
        await _confirm(picker, "Keep these")


async def headline(turn: BudapestTurn) -> None:
    data = turn.data
    position = turn.position
    stack = data.rounds[position.tracks[ROUND] - 1].headline_stack
    due = [news.id for news in data.headlines.values() if news.stack == stack]
    if not state.held(position, HEADLINE_STACKS, due):
        return
    news = data.headlines[await turn.draw("Reveal a Headline.", HEADLINE_STACKS, due)]
    turn.move(HEADLINE_STACKS, OLD_NEWS, news.id)
    turn.table.set_flag(HEADLINE, news.id)
    turn.doing("headline", f"Headline: {news.title}", "4.3").announce()
    if state.size(position, POOL):
        civilian, district = (
            await turn.draw("Draw a civilian.", POOL, data.civilians),
            data.board[news.civilian],
        )
        turn.move(POOL, district.id, civilian)
        where = f"appears in {district.name}."
        turn.say(
            f"A {name_of(data, civilian).lower()} {where}", district, public=f"A civilian {where}"
        )
    await soviet.offer_resolution(turn)


async def reinforcement(turn: BudapestTurn) -> None:
    position = turn.position
    if position.tracks[ROUND] == 1 or not state.size(position, RESERVE):
        return
    for seat in state.rebels(position):
        rebel = turn.doing("reinforce", "Reinforcement", "4.4", seat)
        cards = [card for card in rebel.hand if turn.data.rebel_cards[card].icon == "reinforce"]
        prompt = "You may play one Reinforce card. It brings a new insurgent for each of its ops."
        if not cards:
            prompt = "You hold no Reinforce card, so no new insurgents come this round."
        if rebel.hand and (
            card := await rebel.card(prompt, cards, "reinforce", "No reinforcements")
        ):
            await _reinforce(rebel, card)
            return


def reinforcement_lack(turn: BudapestTurn, space: Space) -> str:
    watched = turn.count(space, (GARRISON, DISABLED[GARRISON])) and not turn.count(
        space, turn.data.any_insurgent
    )
    return "it has a Garrison and no insurgent" if watched else ""


async def _reinforce(turn: BudapestTurn, card: str) -> None:
    data = turn.data
    turn.announce()
    turn.move(HAND[turn.faction], DISCARDS, card)
    turn.say(f"{NAMES[turn.faction]} plays {name_of(data, card)}.")
    drawn: list[str] = []
    for _ in range(min(data.rebel_cards[card].ops, state.size(turn.position, RESERVE))):
        drawn.append(
            await turn.draw("Draw a block from the reserve.", RESERVE, data.insurgents, drawn)
        )
    for number, kind in enumerate(drawn):
        if all(reinforcement_lack(turn, space) for space in data.districts):
            return
        later = ", ".join(data.insurgents[each].name for each in drawn[number + 1 :])
        space = await turn.space(
            f"Choose a district for the {data.insurgents[kind].name}.",
            lambda space: reinforcement_lack(turn, space),
            "place",
            pieces=(kind,),
            terms=later and f"Still to place: {later}",
        )
        turn.move(RESERVE, space.id, kind)
        where = f"in {space.name}."
        turn.say(
            f"The new {data.insurgents[kind].name} {data.blocks[kind].are} placed {where}",
            space,
            public=f"A hidden insurgent is placed {where}",
        )
    await _confirm(turn, "Done")


def whose_turn(turn: BudapestTurn) -> str:
    """Nobody's, once all have passed. A seat that has passed is skipped."""
    position = turn.position
    seats = sorted(state.rebels(position), key=lambda seat: seat != position.flags[NEXT_REBEL])
    order = (SOVIET, *seats) if position.flags[UP] == SOVIET else (*seats, SOVIET)
    return next((seat for seat in order if not state.has_passed(position, seat)), "")


async def operations(turn: BudapestTurn) -> None:
    """One seat's turn."""
    position, table, seat = turn.position, turn.table, whose_turn(turn)
    player = turn.doing("turn", "Your turn", "6.1" if seat == SOVIET else "5.1", seat)
    if not player.hand:
        acted = False
    elif seat == SOVIET:
        acted = await soviet.SovietTurn(player).play()
    else:
        acted = await revolutionary.take_turn(player)
    if not acted:
        player.doing(
            "pass", "Pass" if player.hand else "Pass, with no cards left", "4.5"
        ).announce()
        table.set_flag(PASSED, " ".join([*position.flags[PASSED].split(), seat]))
    table.set_flag(UP, "" if seat == SOVIET else SOVIET)
    if seat != SOVIET:
        table.set_flag(
            NEXT_REBEL, next((other for other in state.rebels(position) if other != seat), seat)
        )
        if state.has_passed(position, SOVIET):
            await soviet.offer_resolution(turn)


def ending(turn: BudapestTurn) -> str:
    """Why the game ends before Morale is adjusted, if it does (4.6)."""
    data = turn.data
    position = turn.position
    if not position.tracks[PRESTIGE]:
        return "Soviet Prestige has fallen to 0."
    if not state.on_map(data, position, (*data.any_insurgent, *data.any_civilian)):
        return "Every Revolutionary unit has been killed or arrested."
    if state.armed_left(data, position) <= state.SURRENDER_AT:
        return "Too few armed insurgents are left, and the city surrenders."
    return "The last round is over." if position.tracks[ROUND] == len(data.rounds) else ""


def _end(turn: BudapestTurn, why: str) -> None:
    scores = state.scores(turn.data, turn.position)
    won = scores[SOVIET] + turn.data.house[SOVIET_WINS_TIES] > scores[REBELS[0]]
    turn.say(
        f"{why} Prestige is {scores[SOVIET]}, against {scores[REBELS[0]]} for the Revolutionaries."
    )
    winners = (SOVIET,) if won else tuple(seat for seat in scores if seat != SOVIET)
    victors = NAMES[SOVIET] if won else "The Revolutionaries"
    turn.table.log(
        Line(f"Victory for {victors[0].lower()}{victors[1:]}", "card", winners[0], rule="8.2")
    )
    turn.table.end(winners)


async def adjustment(turn: BudapestTurn) -> None:
    position = turn.position
    turn.doing("adjustment", "Adjustment", "4.6").announce()
    if news := state.headline(turn.data, position):
        for track, by in news.penalty.items():
            turn.adjust(track, by, "because the Soviet did not resolve the Headline")
    momentum = position.tracks[MOMENTUM]
    turn.adjust(PRESTIGE, -(momentum // 2), f"because of {momentum} Momentum (1 for every 2)")
    turn.adjust(READINESS, -1, "as it does every round")
    if why := ending(turn):
        _end(turn, why)
    causes = forecast.morale_causes(turn.data, position)
    why = listed(f"{cause.what} ({signed(cause.by)})" for cause in causes)
    if by := forecast.change(causes, MORALE):
        turn.adjust(MORALE, by, f"because of {why}")
    elif causes:
        turn.say(f"Morale stays at {position.tracks[MORALE]}: {why} cancel out.")
    if not position.tracks[MORALE]:
        _end(turn, "Morale has fallen to 0, and the city surrenders.")
    await _sort_tactics(turn.doing("keep", "Tactics", "4.6", SOVIET))
    _clean_up(turn)


async def _sort_tactics(turn: BudapestTurn) -> None:
    data = turn.data
    position, kept = turn.position, ""
    if turn.hand:
        kept = await turn.card(
            "You may keep one unplayed card, as an extra card next round.",
            turn.hand,
            "keep",
            "Keep none",
        )
    for box in (HAND[SOVIET], PLAYED, DRAWN, UNAVAILABLE):
        turn.move_all(box, COMBAT_DECK)
    if kept:
        turn.move(COMBAT_DECK, HAND[SOVIET], kept)
        turn.say(
            f"The Soviet keeps {name_of(data, kept)}.", public="The Soviet keeps a Tactics card."
        )
    disabled = sum(
        position.count(space.id, tuple(DISABLED.values())) for space in data.board.spaces
    )
    for _ in range(min(disabled // 3, state.size(position, COMBAT_DECK))):
        card = await turn.draw(
            "Draw a Tactics card to make unavailable.", COMBAT_DECK, data.tactics
        )
        turn.move(COMBAT_DECK, UNAVAILABLE, card)
        why = f"cannot be used next round, because {disabled} Soviet units are Disabled."
        turn.say(f"{name_of(data, card)} {why}", public=f"A Tactics card {why}")


def _clean_up(turn: BudapestTurn) -> None:
    data = turn.data
    position, table = turn.position, turn.table
    for space in data.board.spaces:
        for unit, down in DISABLED.items():
            if n := position.counts[space.id][down]:
                turn.move(space.id, space.id, down, unit, n)
        for kind, n in state.held(position, space.id, data.revealed).items():
            turn.move(space.id, space.id, kind, data.blocks[kind]._replace(revealed=False).id, n)
    turn.move_all(LOST, GONE)
    turn.say("Disabled units recover, and every insurgent hides again.")
    turn.adjust(MOMENTUM, -2 * (position.tracks[MOMENTUM] // 2), "now that it has cost Prestige")
    table.set_track(ROUND, position.tracks[ROUND] + 1)
    table.set_track(FLIGHTS, 0)
    for flag in (HEADLINE, RESOLVED, PASSED, UP, NEXT_REBEL):
        table.set_flag(flag, "")


_RULES: dict[str, Callable[[BudapestTurn], Awaitable[None]]] = {
    rule.__name__: rule for rule in (draw, tactics, headline, reinforcement, operations, adjustment)
}


async def step(data: BudapestData, table: Table) -> None:
    phase, turn = table.position.flags[PHASE], BudapestTurn(data, table, "", "phase", "", "4")
    if phase != "operations" or whose_turn(turn):
        await _RULES[phase](turn)
    if phase != "operations" or not whose_turn(turn):
        table.set_flag(PHASE, PHASES[(PHASES.index(phase) + 1) % len(PHASES)])
