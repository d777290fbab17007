"""What a game supplies. Everything else in Sandtable is written against this class."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Coroutine, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from sandtable.core.board import Board, Space
from sandtable.core.commands import Command, Move
from sandtable.core.decision import Answered
from sandtable.core.display import About, ActionGroup, CardDisplay, Display, Purse, Setting, Stack
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.facts import Check, House, HouseRule, Trial
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.story import Storyteller
from sandtable.core.table import Table
from sandtable.core.view import Bot

Rule = Coroutine[Any, Any, None]


class Game(ABC):
    """A game's rules, and the data of one edition. It keeps no state, so it serves every match."""

    id: str
    title: str
    factions: tuple[str, ...]
    teams: tuple[tuple[str, ...], ...] = ()
    """The groups of factions that one person may run, and that then win together."""
    cooperative = False
    """Whether all the factions win together, so that the people share out all the seats."""
    secrets = False
    """Whether seats know different things, so that people at one computer must take turns."""
    partners: tuple[tuple[str, ...], ...] = ()
    """The groups of factions that have no secrets from each other."""
    die_sides = 6
    """Of its largest die."""
    correctable: tuple[str, ...] = ("board.json",)
    """The data files that an owner may correct."""
    correctable_places: Mapping[str, str] = MappingProxyType({})
    """For a file of which only some places may be corrected, a pattern that they match."""
    house_rules: tuple[HouseRule[Any], ...] = ()
    edition = SHIPPED
    house = House()
    about: About
    board: Board
    resources: Path
    """The folder of its map, art, rules reference and lessons."""
    scenarios: Path
    """The folder of its scenarios."""
    default_scenario: str
    option_cards = False
    """Whether its Decisions lay their options out as cards, for which the window keeps room."""
    skips_turns = False
    """Whether some of its Decisions can be `idle`, so that the window passes over them."""
    names_features = False
    """Whether the search bot may name its `features` to a player, among the reasons for a turn."""
    gifts: Collection[str] = ()
    """The ids of the options that hand something to another faction, before a turn's action."""
    search_margin = 0.01
    """The log-odds that the search bot must gain by each change to the table bot's turn.

    Where a move pays off many turns later, the table bot's ways are sounder than a small gain.
    """

    def __init__(self, edition: Edition = SHIPPED) -> None:
        """A game with data files reads them here. A mistake in one raises InputError."""
        self.edition, self.house = edition, House(edition)

    def check_corrections(self) -> None:  # noqa: B027
        """Read any data that would otherwise wait until it is needed. Raises InputError."""

    def fitted(self, setup: dict[str, Any], corrected: Collection[str]) -> dict[str, Any]:
        """A shipped scenario, with what follows from the corrected piece counts and places."""
        return setup

    def other_piece_counts(self, position: Mapping[str, Any]) -> dict[str, int]:
        """The corrections under which the box would hold just the pieces in a position's file."""
        return {}

    def passages(self) -> Sequence[str]:
        """The phrases of its rules and aids that give several figures, as this edition has them.

        Every edition gives them in the same order, and each takes the place of the shipped one.
        """
        return ()

    def checks(self) -> Sequence[Check]:
        """What an owner can compare with their box, the most important first."""
        return ()

    def try_check(self, check: Check, position: Position, seed: int) -> Trial:
        """What the bot's card or priorities in a check that has `sentences` would do."""
        raise NotImplementedError

    @abstractmethod
    def read(self, data: Mapping[str, Any]) -> Position:
        """Check a position in the file format and build it. Nothing is dealt.

        Raises InputError, with the place of the mistake.
        """

    @abstractmethod
    def write(self, position: Position) -> dict[str, Any]:
        """A position or a view of one in the file format. `read` gives the position back."""

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        """A copy that is ready to play: dealt, if it is not yet, and on these terms, if given."""
        return position.copy()

    @abstractmethod
    def step(self, table: Table) -> Rule:
        """The rule for the next step, chosen from `table.position` alone."""

    def forbids(self, position: Position, command: Command) -> str | None:
        """The limit that no rule may break and this command would, if any."""
        return None

    def violations(self, position: Position) -> list[str]:
        """Each way in which a position is impossible, as a sentence. Empty for a sound one."""
        return []

    @abstractmethod
    def scores(self, position: Position) -> dict[str, int]:
        """Each faction's victory total."""

    def victory_margins(self, view: Position) -> dict[str, int]:
        """How far each faction is beyond the least that wins. Below zero, it is so many short."""
        factions, found = self.display(view).factions, {}
        for each in factions:
            leads = [value - least for _, value, least in each.conditions]
            rivals = [other.score for other in factions if other is not each]
            if leads:
                found[each.id] = sum(lead for lead in leads if lead < 0) or min(leads)
            else:
                found[each.id] = each.score - (each.goal or max(rivals, default=-1) + 1)
        return found

    def purse(self, view: Position, faction: str) -> Purse | None:
        """What a faction pays for its turns with, if anything."""
        funds = next(each.resources for each in self.display(view).factions if each.id == faction)
        return None if funds is None else Purse(funds, self.about.currency)

    def view(self, position: Position, faction: str | None) -> Position:
        """A copy without what this faction, or with None an onlooker, may not know."""
        return position.copy()

    def glance(self, position: Position, faction: str) -> Position:
        """A view that may share parts of the position, and so holds only until that changes."""
        return self.view(position, faction)

    def sample(self, view: Position, random: Random) -> Position:
        """A whole position that the viewer could not tell from the real one."""
        return view.copy()

    @abstractmethod
    def display(self, view: Position) -> Display:
        """All that the window shows of a view."""

    def progress(self, view: Position) -> str:
        """The display's `progress` alone. A game may have a quicker way to it."""
        return self.display(view).progress

    @abstractmethod
    def piece(self, kind: str) -> Stack:
        """How one piece or marker of a kind looks, for a button or a key."""

    def cards(self) -> tuple[CardDisplay, ...]:
        """Every card in the game, for the card browser."""
        return ()

    @cached_property
    def card_text_options(self) -> frozenset[str]:
        """The ids of the options that play a text on a card."""
        return frozenset(t.option for card in self.cards() for t in card.texts if t.option)

    @cached_property
    def story(self) -> Storyteller:
        """Where its rounds end, and what its turning points are."""
        return Storyteller()

    def action_groups(self) -> tuple[ActionGroup, ...]:
        """How the actions of a turn are sorted into rows. Any others come after these."""
        return (ActionGroup("op", self.about.operation), ActionGroup("event", "Event"))

    def called(self, faction: str) -> str:
        """A faction as a sentence names it: `the Raj`."""
        return self.about.faction(faction).name

    def at(self, space: Space) -> str:
        """Where something is, in words: `in Delhi`."""
        return f"in {space.name}"

    def seated(self, position: Position) -> tuple[str, ...]:
        """The factions that take part, where that depends on the scenario."""
        return self.factions

    def refereed(self, position: Position) -> bool:
        """Whether a scenario keeps the record of a game elsewhere, so that bots are not wanted."""
        return False

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        """What edit mode can change in a space or, with none named, around the table."""
        return []

    def relocate(self, position: Position, src: str, dst: str, kind: str, n: int) -> list[Command]:
        """The commands for pieces dragged from one place to another in edit mode."""
        return [Move(src, dst, kind, kind, n)]

    def repair(self, position: Position) -> list[Command]:
        """What must follow an edit to keep a position whole, such as a count of markers."""
        return []

    def takeover_note(self, position: Position, faction: str) -> str:
        """What a person should know on taking a faction over from the game's own bot."""
        return ""

    def table_bot(self) -> Bot | None:
        """The game's own solo system, if it has one."""
        return None

    def non_players(self, position: Position) -> Collection[str]:
        """The factions that play by the rules for its own bots, if it has such rules."""
        return ()

    def lone_players(self, position: Position) -> Collection[str]:
        """The factions of one person among bots, if that person has harder terms of victory."""
        return ()

    def bot_guide(self) -> str:
        """Its table bots' priorities as Markdown for the library, made from what they follow."""
        return ""

    def sides(self, position: Position) -> tuple[tuple[str, ...], ...]:
        """The groups of factions that always win or lose together."""
        seated = self.seated(position)
        groups = (next((g for g in self.partners if f in g), (f,)) for f in seated)
        return tuple(dict.fromkeys(tuple(f for f in group if f in seated) for group in groups))

    def turn_title(self, choices: Sequence[Answered]) -> str:
        """A turn in a few words, from the real choices that one seat made in it."""
        return choices[0][1].label

    def features(self, position: Position) -> Mapping[str, float]:
        """The figures by which the search bot judges a position, named in a player's words.

        They count only with weights fitted to them. Without those, it judges by `scores`.
        """
        return {}

    def interrupt_margin(self, view: Position, faction: str) -> float | None:
        """The log-odds that the search bot must gain by breaking in where the table bot would not.

        None if that is not worth its thought now.
        """
        return None

    def to_act(self, position: Position) -> str:
        """Whose turn the next step is, where a game can tell without beginning it."""
        return ""

    def space_features(self, space: Space, level: int, row: Mapping[str, int]) -> dict[str, int]:
        """The figures of one space, from its track and its counts, for a judge with a network."""
        return {}

    def imminent_win(self, position: Position) -> tuple[Collection[str], float]:
        """Who would win at a victory check now, and the chance that one comes before any turn."""
        return (), 0

    def stage(self, position: Position) -> tuple[float, ...]:
        """How far the game is in each of its stages, adding up to 1. Each has its own weights."""
        return (1.0,)


def side_of(game: Game, position: Position, faction: str) -> Sequence[str]:
    """The factions that win or lose with this one, itself among them."""
    return next(side for side in game.sides(position) if faction in side)
