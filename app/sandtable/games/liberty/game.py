"""Liberty or Death as the rest of Sandtable sees it."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any

from sandtable.coin import position_format, rounds, sequence
from sandtable.coin.components import AVAILABLE, MARKERS, Kind, PieceGroup, resources_of
from sandtable.coin.deck import DECK, Recipe
from sandtable.coin.features import chance_of_a_check, sequence_features, stage
from sandtable.coin.game import PHASE, CoinGame
from sandtable.coin.loading import read_board, read_cards
from sandtable.coin.turn import ActionRun, Turn
from sandtable.core.board import Space
from sandtable.core.commands import Command, SetFlag, SetTrack
from sandtable.core.display import Choices, Display, Purse, Setting, Stack
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.facts import Check
from sandtable.core.game import Rule
from sandtable.core.position import Position
from sandtable.core.seats import Terms
from sandtable.core.table import Table
from sandtable.core.view import Bot
from sandtable.files.locations import RESOURCES, SCENARIOS
from sandtable.games.liberty import components, scoring, set_up, state, strokes, winter
from sandtable.games.liberty.bots.bot import NonPlayers
from sandtable.games.liberty.components import CASUALTIES, CUBE, FNI, OUT_OF_PLAY, UNAVAILABLE
from sandtable.games.liberty.display import ABOUT, card_displays, display, progress, stack
from sandtable.games.liberty.events import EVENTS
from sandtable.games.liberty.factions import REPERTOIRES
from sandtable.games.liberty.features import features, space_features
from sandtable.games.liberty.house_rules import HOUSE_RULES
from sandtable.games.liberty.set_up import PERIOD_EVENTS
from sandtable.games.liberty.story import LibertyStory
from sandtable.games.liberty.strokes import STROKE
from sandtable.games.liberty.turn import LibertyTurn


class Liberty(CoinGame):
    id = "liberty"
    title = "Liberty or Death"
    correctable = ("board.json", "cards.json")
    correctable_places = MappingProxyType(
        {"cards": r"events\.\d+\.(title|order|icons(\.\w+)?)|winter_quarters\.\d+\.title"}
    )
    house_rules = HOUSE_RULES
    about = ABOUT
    factions = components.FACTIONS
    teams = (components.ROYALISTS, components.REBELS)
    names = components.NAMES
    operation = PieceGroup("Command")
    always_neutral = frozenset({"indian_reserve", "west_indies"})
    kinds = components.KINDS
    boxes = components.BOXES
    tracks = components.TRACKS
    events = EVENTS
    recipe = Recipe(campaigns=4, events_per_campaign=10, campaign_card_among_last=4)
    phases = ("card", *winter.PHASES)
    resources = RESOURCES / "liberty"
    scenarios = SCENARIOS / "liberty"
    search_margin = 0.004
    default_scenario = "1776"

    def __init__(self, edition: Edition = SHIPPED) -> None:
        super().__init__(edition)
        self.board, forces = read_board(self.id, edition)
        self.forces = forces | {kind.id: 1 for kind in self.kinds.values() if kind.leader}
        self.deck = read_cards(self, "events", "winter_quarters")
        self.card_displays = card_displays(self.deck, read_cards(self, "brilliant_strokes"))

    def checks(self) -> list[Check]:
        from sandtable.games.liberty.checks import checks  # few games need it, and all would wait

        return checks(self)

    def read(self, data: Mapping[str, Any]) -> Position:
        return set_up.read(self, data)

    def write(self, position: Position) -> dict[str, Any]:
        return set_up.write(self, position)

    def set_up(self, position: Position, seed: int, terms: Terms | None = None) -> Position:
        ready = position.copy()
        if terms is not None:
            position_format.set_terms(self, ready, terms)
            ready.tracks[PERIOD_EVENTS] |= PERIOD_EVENTS in terms.options
        set_up.deal(self, ready, seed)
        return ready

    def step(self, table: Table) -> Rule:
        position, referee = table.position, LibertyTurn(self, table, "", ActionRun("phase", ""))
        phase, stroke = position.flags[PHASE], position.flags[STROKE]
        if faction := self.to_act(position):
            turn = referee.for_faction(faction, ActionRun("turn", "Your turn", "2.3"))
            return sequence.take_turn(turn, REPERTOIRES[faction])
        if phase in winter.PHASES:
            return rounds.play_phase(referee, winter.PHASES, phase)
        if not position.zones[DECK]:
            return winter.final_scoring(referee)
        if rounds.due(self, position):
            return rounds.play_phase(referee, winter.PHASES, "victory")
        if strokes.undecided(position):
            return strokes.offer(referee)
        if stroke in strokes.OWNERS:
            return strokes.execute(referee)
        return self._next_card(referee)

    def interrupt_margin(self, view: Position, faction: str) -> float | None:
        """A Brilliant Stroke is kept for the end of the game, or to stop a rival from winning."""
        near_the_end = self.stage(view)[-1]
        if near_the_end > 0.3 or self.story.danger(view, faction):
            return 0.05 + 0.4 * (1 - near_the_end)
        return None

    def to_act(self, position: Position) -> str:
        stroke = position.flags[STROKE]
        if stroke in strokes.OWNERS or stroke == strokes.PLAYED or strokes.undecided(position):
            return ""
        return rounds.next_to_act(self, position)

    async def _next_card(self, turn: Turn) -> None:
        turn.table.set_flag(STROKE, "")
        await sequence.next_card(self, turn.table)

    room = staticmethod(state.room)
    control = staticmethod(state.control)

    def may_hold(self, box: str, kind: Kind) -> bool:
        if kind.leader:
            return box in (AVAILABLE, OUT_OF_PLAY)
        if box == UNAVAILABLE:
            return kind.id in CUBE or kind.id == "blockade"
        if box == CASUALTIES:
            return kind.id in CUBE
        return box in (AVAILABLE, MARKERS) and super().may_hold(box, kind)

    def violations(self, position: Position) -> list[str]:
        return super().violations(position) or set_up.faults(self, position)

    def repair(self, position: Position) -> list[Command]:
        blockades = sum(position.counts[city.id]["blockade"] for city in self.cities)
        level = position.tracks[FNI]
        return super().repair(position) + [SetTrack(FNI, level, blockades)] * (level != blockades)

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        settings = super().settings(position, place)
        return settings if place else settings + _held_cards(position)

    @cached_property
    def story(self) -> LibertyStory:
        return LibertyStory(self)

    def scores(self, position: Position) -> dict[str, int]:
        return scoring.margins(self, position)

    def purse(self, view: Position, faction: str) -> Purse:
        return Purse(view.tracks[resources_of(faction)], self.about.currency)

    def features(self, position: Position) -> dict[str, float]:
        return features(self, position) | sequence_features(self, position)

    def space_features(self, space: Space, level: int, row: Mapping[str, int]) -> dict[str, int]:
        return space_features(self.board, space, level, row)

    def imminent_win(self, position: Position) -> tuple[tuple[str, ...], float]:
        chance = chance_of_a_check(self, position)
        if not (chance and position.tracks[winter.VICTORY_CHECKS]):
            return (), 0
        return scoring.winners_at_check(self, position, rounds.played(self, position)), chance

    def stage(self, position: Position) -> tuple[float, ...]:
        return stage(self, position)

    def display(self, view: Position) -> Display:
        return display(self, view)

    def progress(self, view: Position) -> str:
        return progress(self, view)

    def piece(self, kind: str) -> Stack:
        return stack(kind, 1)

    def bot_guide(self) -> str:
        from sandtable.games.liberty.bots import guide  # only the library needs it

        return guide.pages(self)

    def table_bot(self) -> Bot:
        return NonPlayers(self)


def _held_cards(position: Position) -> list[Setting]:
    settings, old = [], position.flags[components.STROKES]
    held = set(old.split())
    for card, owner in strokes.OWNERS.items():
        hands = {"Played": held - {card}, "Held": held | {card}}
        choices: Choices = {
            label: (SetFlag(components.STROKES, old, " ".join(sorted(hand))),)
            for label, hand in hands.items()
        }
        name = "Treaty of Alliance" if card == components.TREATY_CARD else owner.title()
        value = "Held" if card in held else "Played"
        settings.append(Setting("Brilliant Strokes", name, value, choices))
    return settings
