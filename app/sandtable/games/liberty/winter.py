"""The Winter Quarters Round (section 6), a step for each phase. Supply is in supply.py."""

from collections.abc import Awaitable, Callable
from typing import Final

from sandtable.coin import deck, eligibility, pieces, rounds
from sandtable.coin.components import AVAILABLE
from sandtable.coin.deck import DECK
from sandtable.coin.rounds import Phase
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import among, has
from sandtable.core.decision import DONE, Option
from sandtable.core.log import Line
from sandtable.core.wording import capital, signed
from sandtable.games.liberty import scoring, supply
from sandtable.games.liberty.actions import support_shifts
from sandtable.games.liberty.actions.support_shifts import SupportShift
from sandtable.games.liberty.components import (
    ACTIVE_MILITIA,
    ACTIVE_WAR_PARTY,
    BRITISH,
    BRITISH_FORT,
    CASUALTIES,
    CBC,
    CRC,
    CUBE,
    FACTIONS,
    FNI,
    FRENCH,
    INDIANS,
    KINDS,
    MILITIA,
    NAMES,
    OUT_OF_PLAY,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    PROPAGANDA,
    RAID,
    REBELLION,
    SUCCESSION,
    UNAVAILABLE,
    VILLAGE,
    WAR_PARTY,
    WEST_INDIES,
)
from sandtable.games.liberty.state import (
    MAP,
    REBELLION_CONTROL,
    allied,
    blockaded,
    control,
    leader_of,
    place_of,
    squadrons,
)
from sandtable.games.liberty.strokes import STROKE
from sandtable.games.liberty.turn import hide, lower_fni, rearrange_blockades

RELEASES: Final = "british_release"
"""The flag that lists what each coming Winter Quarters releases, as `regulars+tories`."""
VICTORY_CHECKS: Final = "victory_checks"
"""A track: 0 in the Sprint, where victory is judged at the end alone."""
WEST_INDIES_INCOME = 5


def _as(turn: Turn, faction: str, title: str = "", rule: str = "") -> Turn:
    run = turn.run
    return turn.for_faction(faction, ActionRun(run.source, title or run.title, rule or run.rule))


async def final_scoring(turn: Turn) -> None:
    turn.table.log(Line("Final scoring", "action", rule="7.3"))
    margins = scoring.margins(turn.game, turn.position)
    for faction in FACTIONS:
        text = f"{capital(NAMES[faction])} end with a victory margin of {signed(margins[faction])}."
        turn.say(text, rule="7.3")
    rounds.end_game(turn, scoring.winners_at_end(turn.game, turn.position))


async def victory_check(turn: Turn) -> None:
    rounds.begin(turn, "Winter Quarters")
    turn.announce()
    total = scoring.totals(turn.game, turn.position)
    turn.say(
        f"Total Support is {total.support}, and Total Opposition is {total.opposition}.", rule="7.2"
    )
    played = rounds.played(turn.game, turn.position)
    if turn.position.tracks[VICTORY_CHECKS] and (
        won := scoring.winners_at_check(turn.game, turn.position, played)
    ):
        rounds.end_game(turn, won)
    turn.say("Nobody wins yet.")


def earnings(turn: Turn) -> dict[str, int]:
    position, total = turn.position, scoring.totals(turn.game, turn.position)
    overseas = control(position, turn.board[WEST_INDIES])
    ports = [
        (control(position, city), city.value)
        for city in turn.game.cities
        if not blockaded(position, city)
    ]
    forts = sum(turn.count(space, BRITISH_FORT) for space in turn.board.spaces)
    british = forts + sum(population for holder, population in ports if holder == BRITISH)
    french = position.tracks[FNI] + sum(
        population for holder, population in ports if holder != BRITISH
    )
    return {
        BRITISH: british + WEST_INDIES_INCOME * (overseas == BRITISH),
        INDIANS: total.villages // 2,
        PATRIOTS: total.forts + len(turn.find(MAP & REBELLION_CONTROL)) // 2,
        FRENCH: french + WEST_INDIES_INCOME * (overseas == REBELLION)
        if allied(position)
        else 2 * squadrons(position),
    }


async def resources(turn: Turn) -> None:
    turn.announce()
    for faction, income in earnings(turn).items():
        turn.earn(faction, income)


async def _sway(turn: Turn, sway: SupportShift) -> None:
    chosen = turn.run.selected
    turn.run.terms = (
        "Each marker removed and each level shifted costs 1 Resource. "
        "A space can shift at most 2 levels."
    )
    where = ~among(chosen, "have been selected already") & support_shifts.open_to(turn, sway)
    prompt = f"Choose a space for {sway.name}."
    while space := await turn.space(prompt, where, "select", done="Finish", toward=sway.toward):
        if not chosen:
            turn.announce()
        chosen.append(space.id)
        await support_shifts.buy(turn, sway, space, most=2)


async def support(turn: Turn) -> None:
    turn.announce()
    for faction, sway in (
        (BRITISH, support_shifts.REWARD_LOYALTY),
        (PATRIOTS, support_shifts.COMMITTEES),
    ):
        await _sway(_as(turn, faction, sway.name, sway.rule), sway)
    if not rounds.to_come(turn):
        await final_scoring(turn)


def _change_leader(turn: Turn) -> None:
    """The first faction on the coming Event card gets its next Leader, if it has one."""
    position = turn.position
    faction = next(iter(turn.game.deck[position.zones[DECK][1]].order), "")
    if not faction or (faction == FRENCH and not allied(position)):
        return
    old, line = leader_of(position, faction), SUCCESSION[faction]
    if old in line[:-1]:
        new, place = line[line.index(old) + 1], place_of(position, old)
        turn.say(f"{KINDS[new].name} takes over from {KINDS[old].name}.", rule="6.5.1")
        turn.move(place, OUT_OF_PLAY, old)
        turn.move(OUT_OF_PLAY, place, new)


async def _redeploy_leader(turn: Turn) -> None:
    if not (leader := leader_of(turn.position, turn.faction)):
        return
    place, name = place_of(turn.position, leader), KINDS[leader].name
    where = has(PIECES_OF[turn.faction]) & ~among([place], "be the one that he is already in")
    options = [turn.game.space_options[space.id] for space in turn.find(where)]
    if place != AVAILABLE:
        options.append(Option(AVAILABLE, "Move him to Available"))
    if options:
        options.append(Option(DONE, f"{name} stays"))
        prompt = f"You may move {name} to any space with your pieces."
        here = turn.board.by_id.get(place)
        to = await turn.ask(
            "space", prompt, options, "redeploy", pieces=(leader,), place=here, where=where
        )
        if to.id != DONE:
            turn.move(place, to.id, leader)


async def redeployment(turn: Turn) -> None:
    turn.announce()
    _change_leader(turn)
    for faction in (INDIANS, FRENCH, BRITISH, PATRIOTS):
        await _redeploy_leader(_as(turn, faction, rule="6.5.2"))
    due, _, later = turn.position.flags[RELEASES].partition(" ")
    for kind, n in zip(
        ("british_regular", "tory"), map(int, due.split("+")) if due else (), strict=False
    ):
        if released := min(n, turn.position.counts[UNAVAILABLE][kind]):
            turn.move(UNAVAILABLE, AVAILABLE, kind, released)
    turn.table.set_flag(RELEASES, later)
    chooser = FRENCH if turn.is_non_player(FRENCH) else BRITISH  # 8.6.9
    await lower_fni(_as(turn, chooser, rule="6.5.4"), by=chooser)
    await rearrange_blockades(_as(turn, FRENCH, rule="6.5.4"))


async def desertion(turn: Turn) -> None:
    turn.announce()
    await supply.patriots_desert(turn)
    await supply.tories_desert(turn)


def _casualty_lead(turn: Turn) -> int:
    return turn.position.tracks[CRC] - turn.position.tracks[CBC]


def _frontier_leader(turn: Turn) -> str:
    """The Patriots or the Indians, if either is ahead in its second victory condition."""
    both = scoring.terms(turn.game, turn.position)
    return next((faction for faction in (PATRIOTS, INDIANS) if both[faction][1] > 0), "")


async def _royals_commit(turn: Turn) -> None:
    turn.earn(FRENCH if _casualty_lead(turn) > 0 else BRITISH, 5)


async def _overconfidence(turn: Turn) -> None:
    turn.earn(BRITISH if _casualty_lead(turn) > 0 else FRENCH, -3)


async def _fortunes_abroad(turn: Turn) -> None:
    lead = _casualty_lead(turn)
    turn.adjust(CRC if lead > 0 else CBC, -(abs(lead) // 2))


async def _storm(turn: Turn) -> None:
    if faction := _frontier_leader(turn):
        turn.earn(faction, -2)


async def _frontier_loss(turn: Turn) -> None:
    if faction := _frontier_leader(turn):
        await pieces.remove(_as(turn, faction), PATRIOT_FORT if faction == PATRIOTS else VILLAGE, 1)
        await turn.settle()


_WINTER_EVENTS: dict[str, Callable[[Turn], Awaitable[None]]] = {
    "97": _royals_commit,
    "98": _overconfidence,
    "99": _fortunes_abroad,
    "100": _fortunes_abroad,
    "101": _storm,
    "102": _frontier_loss,
    "103": _frontier_loss,
    "104": _storm,
}


_MARKERS = RAID | PROPAGANDA
_TIDIED = _MARKERS | ACTIVE_MILITIA | ACTIVE_WAR_PARTY


async def reset(turn: Turn) -> None:
    turn.announce()
    card = turn.game.deck[turn.position.zones[DECK][0]]
    for space in turn.find(has(_TIDIED)):
        turn.take(space, _MARKERS)
        hide(turn, space, MILITIA)
        hide(turn, space, WAR_PARTY)
    for kind in CUBE:
        if fallen := turn.position.counts[CASUALTIES][kind]:
            turn.move(CASUALTIES, AVAILABLE, kind, fallen)
    eligibility.renew(turn.table, FACTIONS, everyone=True)
    turn.table.set_flag(STROKE, "")
    turn.announce(f"Event: {card.title}")
    await _WINTER_EVENTS[card.id](turn)
    await deck.advance(turn.game, turn.table)


PHASES = {
    "victory": Phase("Victory check", "6.1", victory_check),
    "supply": Phase("Supply", "6.2", supply.supply_phase),
    "resources": Phase("Resources", "6.3", resources),
    "support": Phase("Support", "6.4", support),
    "redeployment": Phase("Redeployment", "6.5", redeployment),
    "desertion": Phase("Desertion", "6.6", desertion),
    "reset": Phase("Reset", "6.7", reset),
}
