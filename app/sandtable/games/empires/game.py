"""Empires of History as the rest of Sandtable sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from sandtable.core.commands import Command, SetTrack
from sandtable.core.decision import Answered
from sandtable.core.display import CardDisplay, Display, Purse, Setting, Stack
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.facts import Check
from sandtable.core.game import Game, Rule
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.core.wording import some
from sandtable.files.locations import SCENARIOS
from sandtable.games.empires import editing, guide, position_format, sequence, state
from sandtable.games.empires.bot import EmpiresBot
from sandtable.games.empires.data import FACTIONS, FOLDER, EmpiresData
from sandtable.games.empires.display import ABOUT, card, display, progress
from sandtable.games.empires.features import features, stage
from sandtable.games.empires.house_rules import HOUSE_RULES
from sandtable.games.empires.story import EmpiresStory
from sandtable.games.empires.war_display import headline_card


class Empires(Game):
    """It has no pieces and no secrets: a position is tracks and flags, and a view is a copy."""

    id = "empires"
    title = "Empires of History"
    correctable = ("board.json", "history.json")
    correctable_places = MappingProxyType({"history": r"par|allowance\.\w+"})
    house_rules = HOUSE_RULES
    about = ABOUT
    factions = FACTIONS
    die_sides = 10
    resources = FOLDER
    scenarios = SCENARIOS / "empires"
    default_scenario = "history"
    cooperative = True
    option_cards = True
    skips_turns = True

    def __init__(self, edition: Edition = SHIPPED) -> None:
        super().__init__(edition)
        self.data = EmpiresData(edition)
        self.search_margin = 0.01 if self.data.battles else 0.15
        self.board = self.data.board
        self._spans = position_format.spans(self.data)

    def checks(self) -> list[Check]:
        from sandtable.games.empires.checks import checks  # few games need it, and all would wait

        return checks(self, self.data)

    def read(self, data: Mapping[str, Any]) -> Position:
        return position_format.read(self.data, data)

    def write(self, position: Position) -> dict[str, Any]:
        return position_format.write(self.data, position)

    def step(self, table: Table) -> Rule:
        return sequence.step(self.data, table)

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, SetTrack) and (span := self._spans.get(command.name)):
            return None if command.new in span else "that is off the track"
        return None

    def violations(self, position: Position) -> list[str]:
        return position_format.violations(self.data, position)

    @cached_property
    def story(self) -> EmpiresStory:
        return EmpiresStory(self.data)

    def called(self, faction: str) -> str:
        return self.data.names[faction]

    def victory_margins(self, view: Position) -> dict[str, int]:
        return dict.fromkeys(self.factions, state.allied_total(view) - self.data.history.par)

    def purse(self, view: Position, faction: str) -> Purse | None:
        funds = state.funds(self.data, view, faction)
        spends = funds is not None and self.data.history.allowance[faction]
        return Purse(funds or 0, "resources for this turn") if spends else None

    def scores(self, position: Position) -> dict[str, int]:
        return state.scores(position)

    def turn_title(self, choices: Sequence[Answered]) -> str:
        ids = [o.id.removeprefix("option:") for _, o in choices if o.id.startswith("option:")]
        taken = [self.data.policies[each].label for each in ids]
        if (opening := choices[0][0]).source.startswith("option:"):
            taken.insert(0, opening.title)
        return some(taken or [choices[0][1].label])

    def features(self, position: Position) -> dict[str, float]:
        return features(self.data, position)

    def stage(self, position: Position) -> tuple[float, ...]:
        return stage(position)

    def sides(self, position: Position) -> tuple[tuple[str, ...], ...]:
        return (self.factions,)

    def display(self, view: Position) -> Display:
        return display(self.data, view)

    def progress(self, view: Position) -> str:
        return progress(view)

    def piece(self, kind: str) -> Stack:
        return Stack(kind, kind, 1, self.data.names.get(kind, kind), "")

    def cards(self) -> tuple[CardDisplay, ...]:
        options = (card(self.data, each) for each in self.data.policies.values())
        return (*options, *map(headline_card, self.data.history.script))

    def refereed(self, position: Position) -> bool:
        return not position.tracks[state.SCRIPTED]

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        return editing.settings(self.data, position, place)

    def repair(self, position: Position) -> list[Command]:
        return editing.repair(position)

    def bot_guide(self) -> str:
        return guide.page(self.data)

    def table_bot(self) -> Bot:
        return EmpiresBot(self.data)
