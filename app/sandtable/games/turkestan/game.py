"""Turkestan as the rest of Sandtable sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from sandtable.core.chance import digest
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.decision import Answered
from sandtable.core.display import Display, Setting, Stack
from sandtable.core.game import Game, Rule
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.files.locations import SCENARIOS
from sandtable.games.turkestan import (
    data,
    editing,
    hidden,
    looks,
    position_format,
    sequence,
    victory,
)
from sandtable.games.turkestan.bots.bot import TableBot
from sandtable.games.turkestan.components import ENGINEER, FACTIONS, RAILROAD, STOCK, TRACKS
from sandtable.games.turkestan.features import features, stage
from sandtable.games.turkestan.titles import title


class Turkestan(Game):
    id = "turkestan"
    title = "Turkestan"
    about = looks.ABOUT
    factions = FACTIONS
    secrets = True
    board = data.BOARD
    resources = data.FOLDER
    scenarios = SCENARIOS / "turkestan"
    default_scenario = "conquest"
    caution = 0.1

    def read(self, data: Mapping[str, Any]) -> Position:
        return position_format.read(data)

    def write(self, position: Position) -> dict[str, Any]:
        return position_format.write(position)

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        ready = hidden.fill_in(position, Random(digest(seed, "deal")))
        ready.tracks |= dict.fromkeys(terms.options if terms else (), 1)
        for at in data.AROUND:
            if ready.counts[at][ENGINEER] and not ready.tracks[RAILROAD]:
                Move(at, STOCK, ENGINEER, ENGINEER, 1).apply(ready)
        return ready

    def step(self, table: Table) -> Rule:
        return sequence.step(table)

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, SetTrack) and (track := TRACKS.get(command.name)):
            return None if track.low <= command.new <= track.high else "that is off the track"
        if isinstance(command, Move):
            if command.kind != command.becomes:
                return "a counter cannot become another kind"
            if command.kind not in position.counts[command.dst]:
                return "it does not belong there"
        return None

    def violations(self, position: Position) -> list[str]:
        return position_format.violations(position)

    def scores(self, position: Position) -> dict[str, int]:
        return victory.scores(position)

    def view(self, position: Position, faction: str | None) -> Position:
        return hidden.view(position, faction)

    def sample(self, view: Position, random: Random) -> Position:
        return hidden.fill_in(view, random)

    def turn_title(self, choices: Sequence[Answered]) -> str:
        return title(choices)

    def features(self, position: Position) -> dict[str, float]:
        return features(position)

    def stage(self, position: Position) -> tuple[float, ...]:
        return stage(position)

    def display(self, view: Position) -> Display:
        return looks.display(view)

    def piece(self, kind: str) -> Stack:
        return looks.stack(kind, 1)

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        return editing.settings(position, place)

    def repair(self, position: Position) -> list[Command]:
        return editing.repair(position)

    def table_bot(self) -> Bot:
        return TableBot()
