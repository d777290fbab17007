"""Giving a person's answers, and letting the bots give theirs."""

import time

from sandtable.core.decision import DONE, Decision
from sandtable.core.errors import InputError
from sandtable.core.log import Line
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, people_of
from sandtable.session.bot_seats import BotSeats
from sandtable.session.gestures import needs_no_asking
from sandtable.session.requests import LONGEST_NOTE, Answer
from sandtable.session.seating import keep_terms

_OVERRULED = "A player makes this choice for the bot."


def answer(match: Match, request: Answer, *, any_seat: bool, apart: bool) -> None:
    """Only the first answer must be on offer. With `any_seat`, it may be for a bot's faction.

    Where people sit `apart`, or have secrets, the answers stop when another faction is asked.
    """
    keep_terms(match)
    if (asked := match.decision) is None:
        raise InputError("The game is over.")
    if not request.options:
        raise InputError("No answer was given.")
    first, *rest = request.options
    if request.for_bot:
        match.choose(first, "person", Line(_OVERRULED, "reason", asked.faction))
        return
    if _is_bot(match, asked.faction) and not any_seat:
        raise InputError("A bot is playing now. Wait for your turn.")
    match.choose(first)
    for option in rest:
        decision = match.decision
        if decision is None or _is_bot(match, decision.faction) or not decision.option(option):
            return
        if (apart or match.game.secrets) and decision.faction != asked.faction:
            return
        match.choose(option)


def skip_sole_answers(match: Match) -> None:
    """Answer the questions that leave a person no choice.

    With secrets and several people, a question is skipped only while the computer stays with the
    one who last answered: otherwise its absence would tell the others what a hand lacks.
    """
    while asked := match.decision:
        if _is_idle(match, asked):
            match.choose(DONE, "auto")
            continue
        if not needs_no_asking(asked):
            return
        entries = reversed(match.history[match.step_start : match.cursor])
        last = next((entry.faction for entry in entries if entry.by != "auto"), "")
        if _is_bot(match, asked.faction) or asked.faction in match.programs:
            return
        if last == asked.faction:
            if asked.sheet:  # they see the odds before they commit
                return
        elif match.manual_chance or (match.game.secrets and len(people_of(match.seats)) > 1):
            return
        match.choose(asked.options[0].id, "auto")


def play_bots(match: Match, bots: BotSeats, seconds: float) -> None:
    """It stops early at a bot that must think first, and at each turn's end on a real board."""
    keep_terms(match)
    before, deadline, shown = match.cursor, time.monotonic() + seconds, False
    while (bot := bots.to_play()) and (thinking := bots.think()).done():
        thinking.result()
        cursor = match.cursor
        match.play_bot(bot)
        shown = shown or any(entry.lines for entry in match.history[cursor : match.cursor])
        turn_ended = match.manual_chance and match.step_start >= before
        if turn_ended or (shown and time.monotonic() >= deadline):
            return


def add_note(match: Match, text: str) -> None:
    if not (text := " ".join(text.split())) or len(text) > LONGEST_NOTE:
        raise InputError(f"A note needs from 1 to {LONGEST_NOTE} letters.")
    match.annotate(max(0, match.cursor - 1), [Line(f"Note: {text}", "reason")], after=True)


def _is_idle(match: Match, asked: Decision) -> bool:
    """Whether a person's turn has just opened with nothing worth deciding."""
    if asked.idle is None or _is_bot(match, asked.faction) or asked.faction in match.armed:
        return False
    return not match.chosen_since(match.step_start) and asked.idle()


def _is_bot(match: Match, faction: str) -> bool:
    return faction in match.seats and match.seats[faction].who != HUMAN
