"""Reads the bots' cards and priorities, and checks every name in them."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from pydantic import Field

from sandtable.coin.game import CoinGame
from sandtable.coin.priorities import Column, priority
from sandtable.core.errors import InputError
from sandtable.files import corrections
from sandtable.files.validation import Form, one_of, parse, resolve, resolve_keys
from sandtable.games.gandhi.arjuna.context import ArjunaContext
from sandtable.games.gandhi.arjuna.measures import MEASURES
from sandtable.games.gandhi.arjuna.questions import QUESTIONS
from sandtable.games.gandhi.components import FACTIONS
from sandtable.games.gandhi.factions import REPERTOIRES


class CardSide(Form):
    """One side of a card: a further question, or what to do."""

    ask: str = ""
    yes: "CardSide | None" = None
    no: "CardSide | None" = None
    first: list[str] = Field(default_factory=list)
    """Special Activities to take before the Operation, in order of preference."""
    operation: str = ""
    then: list[str] = Field(default_factory=list)
    """Special Activities to take after it, if none came first."""


class BotCard(CardSide):
    applies: str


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
    note: list[str]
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


def _column(form: _ColumnForm, where: str) -> Column[ArjunaContext]:
    only, order = (
        [priority(text, MEASURES, where) for text in part] for part in (form.only, form.order)
    )
    return Column(tuple(only), tuple(order))


def _check(side: CardSide, faction: str, where: str) -> None:
    if side.ask:
        side.ask = resolve(side.ask, QUESTIONS, f"{where}.ask", "question")
        for name, branch in (("yes", side.yes), ("no", side.no)):
            _check(branch or CardSide(), faction, f"{where}.{name}")
        return
    repertoire = REPERTOIRES[faction]
    operations = [each.id.removeprefix("op:") for each in repertoire.operations]
    specials = [each.id.removeprefix("sa:") for each in repertoire.specials]
    side.operation = "op:" + resolve(side.operation, operations, f"{where}.operation", "Operation")
    for names in (side.first, side.then):
        names[:] = ["sa:" + resolve(name, specials, where, "Special Activity") for name in names]


def _check_note(game: CoinGame, note: EventNote, card: str) -> None:
    where = f"events.{card}"
    note.critical = [one_of(f, FACTIONS, f"{where}.critical", "faction") for f in note.critical]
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
    for faction, own in resolve_keys(form.factions, FACTIONS, "factions", "faction").items():
        for name, card in own.cards.items():
            where = f"factions.{faction}.cards.{name}"
            card.applies = resolve(card.applies, QUESTIONS, f"{where}.applies", "question")
            _check(card, faction, where)
        columns = {
            name: _column(column, f"factions.{faction}.spaces.{name}")
            for name, column in (form.spaces | own.spaces).items()
        }
        options = form.options | own.options
        tables[faction] = BotTables(
            own.critical, own.worthwhile, own.sides, own.cards, columns, options, events
        )
    return tables


@lru_cache(maxsize=32)
def tables(game: CoinGame) -> dict[str, BotTables]:
    """Read when a bot first needs them, so that a mistake in them stops no game among people."""
    return corrections.read_data(game.id, game.edition, "arjuna.json", partial(read_tables, game))
