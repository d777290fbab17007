"""Brilliant Strokes and the Treaty of Alliance (2.3.8, 2.3.9).

Who plays one is settled in a step of its own, before any takes effect.
"""

from typing import Final

from sandtable.coin import eligibility, sequence
from sandtable.coin.activity import Activity, OperationAndSpecial
from sandtable.coin.components import AVAILABLE, PieceGroup
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import among
from sandtable.core.board import Space
from sandtable.core.chance import ROLLS
from sandtable.core.commands import Command, SetTrack
from sandtable.core.decision import DONE, INTERRUPT, Option
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.core.wording import capital
from sandtable.games.liberty.actions import french, moving
from sandtable.games.liberty.actions.battle import COMMON_CAUSE
from sandtable.games.liberty.actions.british import COMMON_CAUSE_ACTIVITY
from sandtable.games.liberty.components import (
    BRITISH,
    FACTIONS,
    FRENCH,
    INDIANS,
    NAMES,
    PATRIOTS,
    STROKE_OF,
    STROKES,
    TREATY,
    TREATY_CARD,
    UNAVAILABLE,
    WEST_INDIES,
)
from sandtable.games.liberty.factions import REPERTOIRES
from sandtable.games.liberty.state import (
    allied,
    french_preparations,
    leader_of,
    leaders_space,
    place_of,
)
from sandtable.games.liberty.turn import raise_fni

STROKE: Final = "stroke"
"""The flag for the current card: empty until all have had their chance, then a card or a word."""
DECLINED: Final = "declined"
PLAYED: Final = "played"
PREPARATIONS_NEEDED: Final = 16
AGAIN: Final = "again"
_AGAIN = Option(
    AGAIN,
    "Begin the Stroke again",
    note="This takes back all that the Stroke has done. "
    "You then start with a Command that involves your Leader.",
    rule="1.10",
)
OWNERS = {card: faction for faction, card in STROKE_OF.items()} | {TREATY_CARD: FRENCH}
_WEAKEST_FIRST = (*(STROKE_OF[f] for f in (PATRIOTS, BRITISH, FRENCH, INDIANS)), TREATY_CARD)
_LIMITED = PieceGroup("Limited Command")
_FROM_AFAR = ("op:march", "op:scout", "op:raid", "op:garrison")
"""The Commands that involve a Leader's space when it is only an origin."""


def _command(turn: Turn, command: Activity, leader: Space | None) -> OperationAndSpecial:
    """A free Limited Command, which must involve the `leader` space if one is given."""
    action = OperationAndSpecial(turn, (), limited=True, free=True)
    if leader and command.id in _FROM_AFAR:
        action.tally = {moving.ANCHOR: turn.board.spaces.index(leader)}
    elif leader:
        action.within = among([leader.id], "be your Leader's space")
    return action


def _commands(turn: Turn, leader: Space | None) -> list[Option]:
    commands = [each for each in REPERTOIRES[turn.faction].operations if each.each or not leader]
    return [o for each in commands for o in _command(turn, each, leader).offers([each])]


def _can_involve(turn: Turn, command: Activity, leader: Space) -> bool:
    if command.id in _FROM_AFAR:
        return not _command(turn, command, leader).bar(command)
    return _command(turn, command, None).can_select(command, leader)


def playable(turn: Turn, card: str) -> bool:
    position, faction = turn.position, OWNERS[card]
    if card not in position.flags[STROKES].split():
        return False
    if position.flags[eligibility.status_of(faction)] != eligibility.ELIGIBLE:
        return False
    if card == TREATY_CARD:
        return french_preparations(position) >= PREPARATIONS_NEEDED
    if not allied(position) and (faction == FRENCH or turn.is_non_player(faction)):
        return False
    leader = leaders_space(turn.game, position, faction)
    holder, commands = turn.for_faction(faction, turn.run), REPERTOIRES[faction].operations
    return leader is not None and any(_can_involve(holder, each, leader) for each in commands)


def undecided(position: Position) -> bool:
    return not position.flags[STROKE] and eligibility.untouched(position, FACTIONS)


async def offer(turn: Turn) -> None:
    """Ask each holder, the weakest card first, so that each may trump those before it."""
    played = ""
    for card in _WEAKEST_FIRST:
        if not playable(turn, card):
            continue
        holder = turn.for_faction(OWNERS[card], ActionRun("stroke", "Brilliant Stroke", "2.3.8"))
        name, prompt = "your Brilliant Stroke", "You may cancel this card with {}."
        play = Option("brilliant_stroke", "Play Brilliant Stroke", rule="2.3.8")
        if card == TREATY_CARD:
            name, play = "the Treaty of Alliance", Option(TREATY, "Play the Treaty", rule="2.3.9")
        if played:
            rival = capital(NAMES[OWNERS[played]])
            prompt = f"{rival} play a Brilliant Stroke. You may trump it with {{}}."
        options = (play, Option(DONE, "Keep it"))
        purpose = "trump" if played else INTERRUPT
        if (await holder.ask("interrupt", prompt.format(name), options, purpose)).id == play.id:
            if played:
                holder.say(
                    f"{capital(NAMES[OWNERS[card]])} trump the Brilliant Stroke, "
                    f"so {NAMES[OWNERS[played]]} take their card back.",
                    rule="2.3.8",
                )
            else:
                sequence.head_card(turn)
            played = card
    turn.table.set_flag(STROKE, played or DECLINED)


async def execute(turn: Turn) -> None:
    card = turn.position.flags[STROKE]
    title = "Treaty of Alliance" if card == TREATY_CARD else "Brilliant Stroke"
    player = turn.for_faction(
        OWNERS[card], ActionRun("stroke", title, "2.3.9" if card == TREATY_CARD else "2.3.8")
    )
    player.announce()
    held = (other for other in turn.position.flags[STROKES].split() if other != card)
    turn.table.set_flag(STROKES, " ".join(held))
    await (_treaty(player) if card == TREATY_CARD else _brilliant_stroke(player))
    await player.settle()
    await sequence.confirm_end(player, "The card ends, and every faction is Eligible for the next.")
    for faction in FACTIONS:
        turn.table.set_flag(eligibility.next_status_of(faction), eligibility.ELIGIBLE)
    turn.table.set_flag(STROKE, PLAYED)


async def _treaty(turn: Turn) -> None:
    turn.table.set_track(TREATY, 1)
    leader = leader_of(turn.position, FRENCH)
    turn.notes.add(f"led {leader}")  # he lands with this Muster whatever the French would like
    muster = OperationAndSpecial(turn, (), free=True)
    if not muster.bar(french.MUSTER):
        landing = turn.board[(await muster.operate(french.MUSTER)).selected[0]]
        if leader and turn.position.counts[landing.id]["french_regular"]:
            turn.move(place_of(turn.position, leader), landing.id, leader)
    await raise_fni(turn)
    for regular in ("french_regular", "british_regular"):
        first = turn.put(turn.board[WEST_INDIES], regular, 3, UNAVAILABLE)
        turn.put(turn.board[WEST_INDIES], regular, 3 - first, AVAILABLE)


class _Recorder(Table):
    """The same table, remembering what is done on it so that it can be taken back."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.game, table.position)
        self.commands, self.lines = table.commands, table.lines
        self._done: list[Command] = []

    def do(self, command: Command) -> None:
        super().do(command)
        if not (isinstance(command, SetTrack) and command.name == ROLLS):
            self._done.append(command)

    def take_back(self) -> None:
        while self._done:
            super().do(self._done.pop().inverse())


async def _brilliant_stroke(turn: Turn) -> None:
    """One that has left its Leader nothing to do cannot stand (1.10), so it is played afresh."""
    attempt = turn.for_faction(turn.faction, turn.run)
    attempt.table = table = _Recorder(turn.table)
    if not await _strike(attempt, leader_first=False):
        table.take_back()
        turn.notes.clear()
        turn.sheets.clear()
        turn.say("No Command could involve the Leader, so the Stroke begins again.", rule="1.10")
        await _strike(turn, leader_first=True)


async def _strike(turn: Turn, *, leader_first: bool) -> bool:
    """Two free Limited Commands and a Special Activity, each on its own, in any order.

    False if it was given up, because no Command could involve the Leader any more.
    """
    own, commands_left, involved = REPERTOIRES[turn.faction], 2, False
    special = OperationAndSpecial(turn, own.specials, free=True)
    last: ActionRun | None = None
    while True:
        leader = leaders_space(turn.game, turn.position, turn.faction)
        # A non-player's Leader takes part in its first Command (8.3.7).
        due = not involved and (commands_left == 1 or leader_first or turn.is_non_player())
        anchor = leader if due else None
        options = _commands(turn, anchor) if commands_left and (leader or involved) else []
        stuck = not (options or involved)
        special.follow(last)
        if involved or not leader_first:
            options += special.offers(own.specials)
        prompt = f"Choose a free action. You have {_LIMITED.some(commands_left)} left"
        prompt += ", and the next must involve your Leader's space." if anchor else "."
        if stuck and not leader_first:
            prompt = "No Command can involve your Leader now, and the Stroke needs one that does."
            options.append(_AGAIN)
        elif not options:
            return True
        elif involved:
            options.append(Option(DONE, "Finish the Stroke"))
        option = await turn.ask("choice", prompt, options, "stroke", always=True)
        if option.id in (DONE, AGAIN):
            return option.id == DONE
        if option.id.startswith("sa:"):
            await special.use(option.id)
            continue
        command = next(each for each in own.operations if each.id == option.id)
        run = await _command(turn, command, anchor).operate(command)
        commands_left -= 1
        if leader:
            set_out = command.id in _FROM_AFAR and run.tally[moving.ORIGIN, leader.id] > 0
            involved = involved or set_out or leader.id in run.selected
        if command.id == "op:raid" or not (commands_left or last):
            last = run
        if command.id in COMMON_CAUSE_ACTIVITY.goes_with:
            turn.notes.discard(COMMON_CAUSE)
        turn.notes.difference_update([note for note in turn.notes if note.startswith("led ")])
