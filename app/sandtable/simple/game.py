"""A game in which the factions take turns for some rounds, and the highest score wins."""

import inspect
from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

from sandtable.core.commands import Command, SetTrack
from sandtable.core.decision import DONE, END_TURN, Decision, Option
from sandtable.core.display import Display, Setting, Stack
from sandtable.core.game import Game
from sandtable.core.log import Line
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.simple import position_format
from sandtable.simple.components import ROUND, TURN, Piece, Track
from sandtable.simple.display import display, stack

_CONFIRM = "End your turn, or undo to play it another way."
_SCORES_TO_EDIT = 100


class SimpleGame(Game):
    """Give `id`, `title`, `about`, `board`, `pieces` and `rounds`, and write `turn`.

    The factions play in the order of `about.factions`. Each has a track of its own name, which
    holds its score. The game's files lie beside the module that defines it.
    """

    pieces: tuple[Piece, ...]
    rounds: int
    tracks: tuple[Track, ...] = ()
    boxes: Mapping[str, str] = MappingProxyType({})
    """The names of the places off the map, by id."""
    measure = "Score"
    """A few words on what the score counts."""
    default_scenario = "standard"

    def __init__(self) -> None:
        self.factions = tuple(faction.id for faction in self.about.factions)
        self.resources = Path(inspect.getfile(type(self))).parent
        self.scenarios = self.resources / "scenarios"

    @abstractmethod
    async def turn(self, table: Table, faction: str) -> None:
        """Play one faction's turn. Whatever outlives it must be in `table.position`."""

    @cached_property
    def shown_tracks(self) -> tuple[Track, ...]:
        return (Track(ROUND, "Round", 1, self.rounds, "Each faction has a turn."), *self.tracks)

    async def step(self, table: Table) -> None:
        position = table.position
        faction, number = position.flags[TURN], position.tracks[ROUND]
        place = self.factions.index(faction)
        if place == 0:
            table.log(Line(f"Round {number}", "card"))
        await self.turn(table, faction)
        await Decision(faction, "confirm", _CONFIRM, [Option(DONE, "End turn")], purpose=END_TURN)
        if faction == self.factions[-1]:
            if number == self.rounds:
                table.end(self._leaders(position))
            table.set_track(ROUND, number + 1)
        table.set_flag(TURN, self.factions[(place + 1) % len(self.factions)])

    def _leaders(self, position: Position) -> tuple[str, ...]:
        """Those with the highest score. If all are level, nobody has won."""
        scores = self.scores(position)
        leaders = tuple(f for f in self.factions if scores[f] == max(scores.values()))
        return () if len(leaders) == len(self.factions) > 1 else leaders

    def scores(self, position: Position) -> dict[str, int]:
        return {faction: position.tracks[faction] for faction in self.factions}

    @property
    def search_margin(self) -> float:  # type: ignore[override]
        return self.caution

    def takeover_note(self, position: Position, faction: str) -> str:
        return self.inheritance(position, faction)

    names_features = True
    caution = Game.search_margin
    """The name by which an outside game sets `search_margin`."""

    def inheritance(self, position: Position, faction: str) -> str:
        """The name by which an outside game gives its `takeover_note`."""
        return ""

    def read(self, data: Mapping[str, Any]) -> Position:
        return position_format.read(self, data)

    def write(self, position: Position) -> dict[str, Any]:
        return position_format.write(self, position)

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, SetTrack):
            for track in self.shown_tracks:
                if track.id == command.name and not track.low <= command.new <= track.high:
                    return f"{track.name} runs from {track.low} to {track.high}"
        return None

    def violations(self, position: Position) -> list[str]:
        return [
            f"tracks.{track.id}: this should be from {track.low} to {track.high}."
            for track in self.shown_tracks
            if not track.low <= position.tracks[track.id] <= track.high
        ]

    def display(self, view: Position) -> Display:
        return display(self, view)

    def piece(self, kind: str) -> Stack:
        return stack(next(piece for piece in self.pieces if piece.id == kind), 1)

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        if place:
            return []
        now = position.tracks
        tracks = [
            Setting.number("Tracks", t.name, t.id, now[t.id], range(t.low, t.high + 1))
            for t in self.shown_tracks
        ]
        return tracks + [
            Setting.number(
                "Scores", f.name, f.id, now[f.id], sorted({*range(_SCORES_TO_EDIT), now[f.id]})
            )
            for f in self.about.factions
        ]
