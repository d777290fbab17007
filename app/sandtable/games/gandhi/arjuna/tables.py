"""Reads the bots' cards and priorities, and checks every name in them."""

import json
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from pydantic import Field

from sandtable.coin.components import SHADED, UNSHADED
from sandtable.coin.game import CoinGame
from sandtable.coin.priorities import Column
from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.files import corrections
from sandtable.files.validation import Form, check_all_there, one_of, parse, resolve, resolve_keys
from sandtable.games.gandhi.arjuna.comparisons import Comparison, conditions
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.measures import MEASURES
from sandtable.games.gandhi.arjuna.questions import QUESTIONS, CardQuestion
from sandtable.games.gandhi.components import FACTIONS
from sandtable.games.gandhi.factions import REPERTOIRES

MOST_QUESTIONS = 6
"""On the way from a card's top to what it says to do."""
MOST_CARDS = 26
_Questions = dict[str, CardQuestion | Comparison]


class CardSide(Form):
    """One side of a card: a further question, or what to do."""

    ask: Any = ""
    """A question's name, or a comparison. Once checked, it is a key of `BotTables.questions`."""
    yes: "CardSide | None" = None
    no: "CardSide | None" = None
    first: list[str] = Field(default_factory=list)
    """Special Activities to take before the Operation, in order of preference."""
    operation: str = ""
    then: list[str] = Field(default_factory=list)
    """Special Activities to take after it, if none came first."""
    draw: bool = False
    """Whether the bot draws another card instead."""


class BotCard(CardSide):
    applies: Any


class _ColumnForm(Form):
    only: list[str] = Field(default_factory=list)
    order: list[str] = Field(default_factory=list)


class _FactionForm(Form):
    critical: float
    worthwhile: float
    sides: list[str]
    cards: dict[str, BotCard]
    spaces: dict[str, _ColumnForm]
    options: dict[str, list[str]]


class EventNote(Form):
    """What the printed card and its notes say of one Event for non-players."""

    never: list[str] = Field(default_factory=list)
    critical: list[str] = Field(default_factory=list)
    not_critical: list[str] = Field(default_factory=list)
    side: dict[str, str] = Field(default_factory=dict)
    """By faction, the one text that it plays."""
    never_against_a_bot_raj: list[str] = Field(default_factory=list)
    muslim_spaces_only: list[str] = Field(default_factory=list)
    prefer: dict[str, list[str]] = Field(default_factory=dict)


class _TablesForm(Form):
    note: Any = None
    spaces: dict[str, _ColumnForm]
    options: dict[str, list[str]]
    factions: dict[str, _FactionForm]
    events: dict[str, EventNote]


@dataclass(frozen=True, slots=True)
class BotTables:
    """One faction's bot."""

    critical: float
    """The gain for which it takes an Event over a full Operation, or passes to get one."""
    worthwhile: float
    """The gain for which it takes an Event over a Limited Operation."""
    sides: list[str]
    cards: dict[str, BotCard]
    spaces: dict[str, Column[ArjunaContext]]
    options: dict[str, list[str]]
    events: dict[str, EventNote]
    questions: dict[str, CardQuestion | Comparison]


def _column(form: _ColumnForm, where: str) -> Column[ArjunaContext]:
    return Column(conditions(form.only, where), conditions(form.order, where))


def _question(asked: Any, questions: _Questions, where: str) -> str:
    if not isinstance(asked, dict):
        return resolve(str(asked), QUESTIONS, where, "question")
    questions[key := json.dumps(asked, sort_keys=True)] = Comparison.read(asked, where)
    return key


def _check(side: CardSide, faction: str, questions: _Questions, where: str, depth: int = 0) -> None:
    if side.ask:
        if depth == MOST_QUESTIONS:
            raise InputError(
                f"{where}: a card may ask at most {MOST_QUESTIONS} questions in a row."
            )
        side.ask = _question(side.ask, questions, f"{where}.ask")
        for name, branch in (("yes", side.yes), ("no", side.no)):
            if branch is None:
                raise InputError(f"{where}.{name}: this is missing.")
            _check(branch, faction, questions, f"{where}.{name}", depth + 1)
        return
    if side.draw:
        return
    repertoire = REPERTOIRES[faction]
    operations = [each.id.removeprefix("op:") for each in repertoire.operations]
    specials = [each.id.removeprefix("sa:") for each in repertoire.specials]
    side.operation = "op:" + resolve(side.operation, operations, f"{where}.operation", "Operation")
    for names in (side.first, side.then):
        names[:] = ["sa:" + resolve(name, specials, where, "Special Activity") for name in names]


def _check_wishes(wishes: dict[str, list[str]], where: str) -> None:
    for name, listed in wishes.items():
        for number, (start, word, test) in enumerate(wish.partition(" if ") for wish in listed):
            if word:
                listed[number] = (
                    start + word + resolve(test, MEASURES, f"{where}.{name}", "condition")
                )


def _check_note(game: CoinGame, note: EventNote, card: str) -> None:
    where = f"events.{card}"
    for name in (
        "never",
        "critical",
        "not_critical",
        "never_against_a_bot_raj",
        "muslim_spaces_only",
    ):
        named = getattr(note, name)
        named[:] = [one_of(faction, FACTIONS, f"{where}.{name}", "faction") for faction in named]
    note.prefer = resolve_keys(note.prefer, FACTIONS, f"{where}.prefer", "faction")
    _check_wishes(note.prefer, f"{where}.prefer")
    if both := [faction for faction in note.critical if faction in note.not_critical]:
        raise InputError(f"{where}: {both[0]} is under both critical and not_critical.")
    note.side = {
        faction: one_of(side, game.deck[card].texts, f"{where}.side.{faction}", "side")
        for faction, side in resolve_keys(note.side, FACTIONS, f"{where}.side", "faction").items()
    }


def read_tables(game: CoinGame, data: Any) -> dict[str, BotTables]:
    form, tables = parse(_TablesForm, data), {}
    events = resolve_keys(form.events, game.deck, "events", "card")
    for number, note in events.items():
        _check_note(game, note, number)
    factions = resolve_keys(form.factions, FACTIONS, "factions", "faction")
    check_all_there("factions", factions, FACTIONS)
    _check_wishes(form.options, "options")
    shared = {name: _column(column, f"spaces.{name}") for name, column in form.spaces.items()}
    for faction, own in factions.items():
        where, questions = f"factions.{faction}", _Questions(QUESTIONS)
        if len(own.cards) > MOST_CARDS:
            raise InputError(f"{where}.cards: there are more than the limit of {MOST_CARDS}.")
        for name, card in own.cards.items():
            card.applies = _question(card.applies, questions, f"{where}.cards.{name}.applies")
            _check(card, faction, questions, f"{where}.cards.{name}")
        _check_wishes(own.options, f"{where}.options")
        columns = shared | {
            name: _column(column, f"{where}.spaces.{name}") for name, column in own.spaces.items()
        }
        sides = [one_of(side, (UNSHADED, SHADED), f"{where}.sides", "side") for side in own.sides]
        options = form.options | own.options
        tables[faction] = BotTables(
            own.critical, own.worthwhile, sides, own.cards, columns, options, events, questions
        )
    return tables


def _read_corrected(game: CoinGame, data: Any) -> dict[str, BotTables]:
    """A bot never guesses, so it must have a list for each choice that ours has one for."""
    found = read_tables(game, data)
    shipped = corrections.read_data(game.id, SHIPPED, "arjuna.json", dict)
    for faction, own in found.items():
        for part, given in (("spaces", own.spaces), ("options", own.options)):
            ours = {name: f"{part}.{name}" for name in shipped[part]}
            ours |= {
                n: f"factions.{faction}.{part}.{n}" for n in shipped["factions"][faction][part]
            }
            if missing := [place for name, place in ours.items() if name not in given]:
                raise InputError(f"{missing[0]}: this is missing.")
    return found


@lru_cache(maxsize=32)
def tables(game: CoinGame) -> dict[str, BotTables]:
    """The shipped ones are read only when a bot first needs them."""
    read = _read_corrected if game.edition.corrections else read_tables
    return corrections.read_data(game.id, game.edition, "arjuna.json", partial(read, game))
