"""Gandhi as the rest of Sandtable sees it."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any

from sandtable.coin import position_format, rounds, sequence
from sandtable.coin.components import AVAILABLE, Kind, resources_of
from sandtable.coin.deck import DECK, FACE_UP, Recipe
from sandtable.coin.features import chance_of_a_check, sequence_features, stage
from sandtable.coin.game import DIFFICULTY, PHASE, CoinGame
from sandtable.coin.loading import read_board, read_cards
from sandtable.coin.turn import ActionRun
from sandtable.core.board import Space
from sandtable.core.commands import SetFlag
from sandtable.core.display import Choices, Display, Purse, Setting, Stack
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.errors import InputError
from sandtable.core.facts import Check, Trial
from sandtable.core.game import Rule
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.files.locations import RESOURCES, SCENARIOS
from sandtable.games.gandhi import (
    campaign,
    components,
    factions,
    scoring,
    set_up,
    state,
)
from sandtable.games.gandhi.arjuna.bot import Arjuna
from sandtable.games.gandhi.arjuna.tables import tables
from sandtable.games.gandhi.components import CONGRESS, JAIL, LEAGUE, RAJ, REVOLUTIONARIES, VICEROY
from sandtable.games.gandhi.display import ABOUT, card_displays, display, progress, stack
from sandtable.games.gandhi.events import EVENTS
from sandtable.games.gandhi.factions import GIVE
from sandtable.games.gandhi.features import features, space_features
from sandtable.games.gandhi.house_rules import HOUSE_RULES
from sandtable.games.gandhi.set_up import CARD_PHASE, SETUP_PHASE
from sandtable.games.gandhi.story import GandhiStory
from sandtable.games.gandhi.turn import GandhiTurn

_STOCKS = {"guerrilla": "guerrilla_underground", "unrest_or_strike": "unrest"}
"""The kind that stands for each of these counts in board.json."""


class Gandhi(CoinGame):
    id = "gandhi"
    title = "Gandhi"
    correctable = ("board.json", "cards.json", "arjuna.json")
    correctable_places = MappingProxyType({"cards": r"(events|viceroys)\.\d+\.(title|order)"})
    house_rules = HOUSE_RULES
    about = ABOUT
    factions = components.FACTIONS
    teams = ((CONGRESS, LEAGUE), (RAJ, REVOLUTIONARIES))
    names = components.NAMES
    routes = always_neutral = frozenset({"railway"})
    kinds = components.KINDS
    boxes = components.BOXES
    tracks = components.TRACKS
    events = EVENTS
    recipe = Recipe(campaigns=4, events_per_campaign=12, campaign_card_among_last=6)
    phases = (CARD_PHASE, SETUP_PHASE, *campaign.PHASES)
    resources = RESOURCES / "gandhi"
    scenarios = SCENARIOS / "gandhi"
    gifts = (GIVE,)
    search_margin = 0.004
    default_scenario = "main"

    def __init__(self, edition: Edition = SHIPPED) -> None:
        super().__init__(edition)
        self.board, forces = read_board(self.id, edition)
        self.forces = {_STOCKS.get(name, name): count for name, count in forces.items()}
        self.deck = read_cards(self, "events", "viceroys")
        self.card_displays = card_displays(self.deck)

    def check_corrections(self) -> None:
        if self.forces["gandhi"] != 1:
            raise InputError("board.forces.gandhi: this should be 1.")
        tables(self)

    def checks(self) -> list[Check]:
        from sandtable.games.gandhi.checks import checks  # few games need it, and all would wait

        return checks(self)

    def try_check(self, check: Check, position: Position, seed: int) -> Trial:
        from sandtable.games.gandhi.arjuna.checks import try_check

        return try_check(self, check, position, seed)

    def read(self, data: Mapping[str, Any]) -> Position:
        return set_up.read(self, data)

    def write(self, position: Position) -> dict[str, Any]:
        return set_up.write(self, position)

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        ready = position.copy()
        set_up.deal(self, ready, seed)
        if terms is not None:
            position_format.set_terms(self, ready, terms)
        return ready

    def step(self, table: Table) -> Rule:
        position = table.position
        phase, face_up = position.flags[PHASE], position.zones[DECK][:FACE_UP]
        if faction := self.to_act(position):
            run = ActionRun("turn", "Your turn", "2.3")
            return factions.take_turn(GandhiTurn(self, table, faction, run))
        if phase == SETUP_PHASE:
            return set_up.place_gandhi(
                GandhiTurn(self, table, CONGRESS, ActionRun("setup", "Set-up", "2.1"))
            )
        if phase != CARD_PHASE:
            return rounds.play_phase(self._referee(table), campaign.PHASES, phase)
        if not face_up:
            return campaign.final_scoring(self._referee(table))
        if rounds.due(self, position):
            return rounds.play_phase(self._referee(table), campaign.PHASES, "victory")
        return sequence.next_card(self, table)

    def to_act(self, position: Position) -> str:
        return rounds.next_to_act(self, position)

    def _referee(self, table: Table) -> GandhiTurn:
        return GandhiTurn(self, table, "", ActionRun("phase", ""))

    room = staticmethod(state.room)

    def control(self, position: Position, space: Space) -> str | None:
        return RAJ if state.raj_controls(position, space) else None

    def may_hold(self, box: str, kind: Kind) -> bool:
        if box == JAIL:
            return kind.id in components.ACTIVIST | components.GANDHI
        return super().may_hold(box, kind) and (kind.id != "gandhi" or box == AVAILABLE)

    def violations(self, position: Position) -> list[str]:
        return super().violations(position) or set_up.phase_faults(self, position)

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        settings = super().settings(position, place)
        if place:
            return settings
        old = position.flags[VICEROY]
        free = (
            card for card in self.scoring_cards if card == old or card not in position.zones[DECK]
        )
        choices: Choices = {"None": (SetFlag(VICEROY, old, ""),)}
        choices |= {self.deck[card].title: (SetFlag(VICEROY, old, card),) for card in free}
        return [
            *settings,
            Setting("Cards", "Viceroy", self.deck[old].title if old else "None", choices),
        ]

    def takeover_note(self, position: Position, faction: str) -> str:
        if (track := resources_of(faction)) not in self.tracks:
            return ""
        return (
            f"The table bot keeps no Resources, so you get the {position.tracks[track]} that "
            f"{self.names[faction]} had when it took the seat."
        )

    def cards_aside(self, view: Position) -> tuple[str, ...]:
        return (view.flags[VICEROY],)

    @cached_property
    def story(self) -> GandhiStory:
        return GandhiStory(self)

    def scores(self, position: Position) -> dict[str, int]:
        return scoring.scores(self, position)

    def purse(self, view: Position, faction: str) -> Purse | None:
        track = resources_of(faction)
        keeps = track in self.tracks and faction not in self.non_players(view)
        return Purse(view.tracks[track], self.about.currency) if keeps else None

    def lone_players(self, position: Position) -> list[str]:
        easy = position.flags[DIFFICULTY] == scoring.EASY.id
        return [] if easy else super().lone_players(position)

    def features(self, position: Position) -> dict[str, float]:
        return features(self, position) | sequence_features(self, position)

    def space_features(self, space: Space, level: int, row: Mapping[str, int]) -> dict[str, int]:
        return space_features(self.board, space, level, row)

    def imminent_win(self, position: Position) -> tuple[tuple[str, ...], float]:
        if not (chance := chance_of_a_check(self, position)):
            return (), 0
        last = position.tracks["campaigns"] - rounds.played(self, position) == 1
        return scoring.winners_at_check(self, position, last_round=last), chance

    def stage(self, position: Position) -> tuple[float, ...]:
        return stage(self, position)

    def display(self, view: Position) -> Display:
        return display(self, view)

    def progress(self, view: Position) -> str:
        return progress(self, view)

    def piece(self, kind: str) -> Stack:
        return stack(kind, 1)

    def bot_guide(self) -> str:
        from sandtable.games.gandhi.arjuna import guide  # only the library needs it

        return guide.pages(self)

    def table_bot(self) -> Bot:
        return Arjuna(self)
