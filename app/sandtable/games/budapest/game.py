"""Nights of Fire as the rest of Sandtable sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from sandtable.core.chance import digest
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.decision import Answered
from sandtable.core.display import CardDisplay, Display, Purse, Setting, Stack
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.facts import Check
from sandtable.core.game import Game, Rule
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.files.locations import SCENARIOS
from sandtable.games.budapest import editing, hidden, position_format, rounds, state
from sandtable.games.budapest.bots.bot import BudapestBot
from sandtable.games.budapest.bots.guide import guide
from sandtable.games.budapest.cards import card
from sandtable.games.budapest.components import FACTIONS, REBELS, SEATS, SOVIET, TRACKS
from sandtable.games.budapest.data import FOLDER, BudapestData
from sandtable.games.budapest.display import ABOUT, display, stack
from sandtable.games.budapest.features import features, stage
from sandtable.games.budapest.house_rules import HOUSE_RULES, SOVIET_WINS_TIES
from sandtable.games.budapest.story import BudapestStory
from sandtable.games.budapest.titles import title


class Budapest(Game):
    id = "budapest"
    title = "Nights of Fire"
    house_rules = HOUSE_RULES
    about = ABOUT
    factions = FACTIONS
    secrets = True
    partners = (REBELS,)
    resources = FOLDER
    scenarios = SCENARIOS / "budapest"
    default_scenario = "standard"
    search_margin = 0.04

    def __init__(self, edition: Edition = SHIPPED) -> None:
        super().__init__(edition)
        self.data = BudapestData(edition)
        self.board = self.data.board

    def checks(self) -> list[Check]:
        from sandtable.games.budapest.checks import checks  # few games need it, and all would wait

        return checks(self, self.data)

    def passages(self) -> list[str]:
        from sandtable.games.budapest.passages import passages  # only a corrected game needs it

        return passages(self, self.data)

    def read(self, data: Mapping[str, Any]) -> Position:
        return position_format.read(self.data, data)

    def write(self, position: Position) -> dict[str, Any]:
        return position_format.write(self.data, position)

    def seated(self, position: Position) -> tuple[str, ...]:
        return FACTIONS[: 1 + position.tracks[SEATS]]

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        """Its bots play by the rules for people, so the terms change nothing."""
        return hidden.fill_in(self.data, position, Random(digest(seed, "deal")))

    def step(self, table: Table) -> Rule:
        return rounds.step(self.data, table)

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, SetTrack) and (track := TRACKS.get(command.name)):
            return None if track.low <= command.new <= track.high else "that is off the track"
        if not isinstance(command, Move):
            return None
        src, dst, kind, becomes, n = command
        if self.data.stock_of.get(kind, kind) != self.data.stock_of.get(becomes, becomes):
            return "a piece cannot become another kind"
        if becomes not in position.counts[dst]:
            return "it does not belong there"
        space = self.board.by_id.get(dst)
        return (
            position_format.stacking_fault(self.data, position, space, becomes, n * (src != dst))
            if space
            else None
        )

    def violations(self, position: Position) -> list[str]:
        return position_format.violations(self.data, position)

    @cached_property
    def story(self) -> BudapestStory:
        return BudapestStory(self.data)

    def called(self, faction: str) -> str:
        return f"the {self.about.faction(faction).name}"

    def victory_margins(self, view: Position) -> dict[str, int]:
        scores = self.scores(view)
        lead = scores[SOVIET] + self.house[SOVIET_WINS_TIES] - scores[REBELS[0]]
        return {faction: lead - 1 if faction == SOVIET else -lead for faction in scores}

    def purse(self, view: Position, faction: str) -> Purse:
        return Purse(state.hand_size(view, faction), "cards in hand")

    def scores(self, position: Position) -> dict[str, int]:
        return state.scores(self.data, position)

    def view(self, position: Position, faction: str | None) -> Position:
        return hidden.view(self.data, position, faction)

    def sample(self, view: Position, random: Random) -> Position:
        return hidden.fill_in(self.data, view, random)

    def turn_title(self, choices: Sequence[Answered]) -> str:
        return title(self.data, choices)

    def features(self, position: Position) -> dict[str, float]:
        return features(self.data, position)

    def stage(self, position: Position) -> tuple[float, ...]:
        return stage(self.data, position)

    def display(self, view: Position) -> Display:
        return display(self.data, view)

    def piece(self, kind: str) -> Stack:
        return stack(self.data, kind, 1)

    def cards(self) -> tuple[CardDisplay, ...]:
        return tuple(
            card(self.data, each)
            for each in (*self.data.headlines, *self.data.tactics, *self.data.rebel_cards)
        )

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        return editing.settings(self.data, position, place)

    def relocate(self, position: Position, src: str, dst: str, kind: str, n: int) -> list[Command]:
        return [
            Move(
                src,
                dst,
                kind,
                kind if dst in self.board.by_id else self.data.stock_of.get(kind, kind),
                n,
            )
        ]

    def bot_guide(self) -> str:
        return guide(self.data)

    def table_bot(self) -> Bot:
        return BudapestBot(self.data)
