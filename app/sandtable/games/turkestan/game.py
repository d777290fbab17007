"""Turkestan as the rest of Sandtable sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from sandtable.core.chance import digest
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.decision import Answered
from sandtable.core.display import Display, Setting, Stack
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.facts import Check
from sandtable.core.game import Game, Rule
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.files.locations import SCENARIOS
from sandtable.games.turkestan import editing, hidden, position_format, sequence, victory
from sandtable.games.turkestan.bots import guide
from sandtable.games.turkestan.bots.bot import TurkestanBot
from sandtable.games.turkestan.components import ENGINEER, FACTIONS, RAILROAD, SIDE_NAME, STOCK
from sandtable.games.turkestan.data import FOLDER, TurkestanData
from sandtable.games.turkestan.display import ABOUT, display, progress, stack
from sandtable.games.turkestan.features import features, stage
from sandtable.games.turkestan.house_rules import HOUSE_RULES
from sandtable.games.turkestan.story import TurkestanStory
from sandtable.games.turkestan.titles import title


class Turkestan(Game):
    id = "turkestan"
    title = "Turkestan"
    house_rules = HOUSE_RULES
    about = ABOUT
    factions = FACTIONS
    secrets = True
    resources = FOLDER
    scenarios = SCENARIOS / "turkestan"
    default_scenario = "conquest"
    search_margin = 0.1

    def __init__(self, edition: Edition = SHIPPED) -> None:
        super().__init__(edition)
        self.data = TurkestanData(edition)
        self.board = self.data.board

    def checks(self) -> list[Check]:
        from sandtable.games.turkestan.checks import checks  # few games need it, and all would wait

        return checks(self, self.data)

    def passages(self) -> list[str]:
        from sandtable.games.turkestan.passages import passages  # only a corrected game needs it

        return passages(self, self.data)

    def read(self, data: Mapping[str, Any]) -> Position:
        return position_format.read(self.data, data)

    def write(self, position: Position) -> dict[str, Any]:
        return position_format.write(self.data, position)

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        ready = hidden.fill_in(self.data, position, Random(digest(seed, "deal")))
        ready.tracks |= dict.fromkeys(terms.options if terms else (), 1)
        for at in self.data.around:
            if ready.counts[at][ENGINEER] and not ready.tracks[RAILROAD]:
                Move(at, STOCK, ENGINEER, ENGINEER, 1).apply(ready)
        return ready

    def step(self, table: Table) -> Rule:
        return sequence.step(self.data, table)

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, SetTrack) and (track := self.data.tracks.get(command.name)):
            return None if track.low <= command.new <= track.high else "that is off the track"
        if isinstance(command, Move):
            if command.kind != command.becomes:
                return "a counter cannot become another kind"
            if command.kind not in position.counts[command.dst]:
                return "it does not belong there"
        return None

    def violations(self, position: Position) -> list[str]:
        return position_format.violations(self.data, position)

    @cached_property
    def story(self) -> TurkestanStory:
        return TurkestanStory(self.data)

    def called(self, faction: str) -> str:
        return SIDE_NAME[faction]

    def scores(self, position: Position) -> dict[str, int]:
        return victory.scores(self.data, position)

    def view(self, position: Position, faction: str | None) -> Position:
        return hidden.view(self.data, position, faction)

    def sample(self, view: Position, random: Random) -> Position:
        return hidden.fill_in(self.data, view, random)

    def turn_title(self, choices: Sequence[Answered]) -> str:
        return title(self.data, choices)

    def features(self, position: Position) -> dict[str, float]:
        return features(self.data, position)

    def stage(self, position: Position) -> tuple[float, ...]:
        return stage(position)

    def display(self, view: Position) -> Display:
        return display(self.data, view)

    def progress(self, view: Position) -> str:
        return progress(view)

    def piece(self, kind: str) -> Stack:
        return stack(self.data, kind, 1)

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        return editing.settings(self.data, position, place)

    def repair(self, position: Position) -> list[Command]:
        return editing.repair(self.data, position)

    def bot_guide(self) -> str:
        return guide.page(self.data)

    def table_bot(self) -> Bot:
        return TurkestanBot(self.data)
