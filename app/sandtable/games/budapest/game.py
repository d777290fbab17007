"""Nights of Fire as the rest of Sandtable sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from sandtable.core.chance import digest
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.decision import Answered
from sandtable.core.display import CardDisplay, Display, Setting, Stack
from sandtable.core.game import Game, Rule
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.files.locations import SCENARIOS
from sandtable.games.budapest import data, editing, hidden, looks, position_format, rounds, state
from sandtable.games.budapest.bots.bot import TableBot
from sandtable.games.budapest.components import FACTIONS, REBELS, SEATS, STOCK_OF, TRACKS
from sandtable.games.budapest.features import features, stage
from sandtable.games.budapest.titles import title


class Budapest(Game):
    id = "budapest"
    title = "Nights of Fire"
    about = looks.ABOUT
    factions = FACTIONS
    secrets = True
    partners = (REBELS,)
    board = data.BOARD
    resources = data.FOLDER
    scenarios = SCENARIOS / "budapest"
    default_scenario = "standard"
    caution = 0.04

    def read(self, data: Mapping[str, Any]) -> Position:
        return position_format.read(data)

    def write(self, position: Position) -> dict[str, Any]:
        return position_format.write(position)

    def seated(self, position: Position) -> tuple[str, ...]:
        return FACTIONS[: 1 + position.tracks[SEATS]]

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        """Its bots play by the rules for people, so the terms change nothing."""
        return hidden.fill_in(position, Random(digest(seed, "deal")))

    def step(self, table: Table) -> Rule:
        return rounds.step(table)

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, SetTrack) and (track := TRACKS.get(command.name)):
            return None if track.low <= command.new <= track.high else "that is off the track"
        if not isinstance(command, Move):
            return None
        src, dst, kind, becomes, n = command
        if STOCK_OF.get(kind, kind) != STOCK_OF.get(becomes, becomes):
            return "a piece cannot become another kind"
        if becomes not in position.counts[dst]:
            return "it does not belong there"
        space = self.board.by_id.get(dst)
        return (
            position_format.stacking_fault(position, space, becomes, n * (src != dst))
            if space
            else None
        )

    def violations(self, position: Position) -> list[str]:
        return position_format.violations(position)

    def scores(self, position: Position) -> dict[str, int]:
        return state.scores(position)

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

    def cards(self) -> tuple[CardDisplay, ...]:
        return tuple(map(looks.card, (*data.HEADLINES, *data.TACTICS, *data.REBEL_CARDS)))

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        return editing.settings(position, place)

    def relocate(self, position: Position, src: str, dst: str, kind: str, n: int) -> list[Command]:
        return [
            Move(src, dst, kind, kind if dst in self.board.by_id else STOCK_OF.get(kind, kind), n)
        ]

    def table_bot(self) -> Bot:
        return TableBot()
