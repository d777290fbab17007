"""One edition's city, units and cards, and the kinds of piece that follow from them."""

from collections.abc import Callable
from functools import partial
from itertools import product, starmap
from typing import NamedTuple

from sandtable.core.edition import Edition
from sandtable.core.facts import House
from sandtable.files.corrections import read_data
from sandtable.files.locations import RESOURCES
from sandtable.games.budapest.components import (
    ACTIVE_SOVIET,
    COMBAT_DECK,
    DECK,
    DISABLED,
    DISCARDS,
    DRAWN,
    FLED,
    GARRISON,
    GARRISONS,
    GONE,
    HAND,
    HEADLINE_STACKS,
    LOST,
    MARKERS,
    OBSTACLES,
    OLD_NEWS,
    PLAYED,
    POOL,
    REBELS,
    REGIMENT,
    RESERVE,
    SOVIET,
    UNAVAILABLE,
    UNKNOWN_BLOCK,
    UNKNOWN_CARD,
    UNKNOWN_CIVILIAN,
    UNKNOWN_WOUNDED,
)
from sandtable.games.budapest.data_checks import read_corrected
from sandtable.games.budapest.data_format import Insurgent, read_board

FOLDER = RESOURCES / "budapest"


class Block(NamedTuple):
    """One type of insurgent in one state."""

    type: Insurgent
    revealed: bool
    wounded: bool

    @property
    def id(self) -> str:
        return self.type.id + "_revealed" * self.revealed + "_wounded" * self.wounded

    @property
    def name(self) -> str:
        return f"{'wounded ' * self.wounded}{self.type.name}"

    @property
    def are(self) -> str:
        """The verb that goes with its name."""
        return "are" if self.type.name.endswith("s") else "is"


class Family(NamedTuple):
    """Kinds that share a home and, if they can be secret, a back."""

    name: str
    counts: dict[str, int]
    home: str
    unknown: str = ""


class BudapestData:
    """Nothing changes it once it is built, so a cache may have it as a key."""

    def __init__(self, edition: Edition) -> None:
        form, self.board = read_data(
            "budapest", edition._replace(corrections=()), "board.json", read_board
        )
        self.printed_values = {civilian.id: civilian.value for civilian in form.civilians}
        """What the civilians' pictures show."""
        if edition.corrections:
            read = partial(read_corrected, form)
            form, self.board = read_data("budapest", edition, "board.json", read)
        self.house = House(edition)
        self.rounds, self.values, self.bot = form.rounds, form.values, form.table_bot
        self.sectors = {sector.id: sector for sector in form.sectors}
        self.district_facts = {district.id: district for district in form.districts}
        self.districts = tuple(space for space in self.board.spaces if space.kind == "district")
        self.insurgents = {insurgent.id: insurgent for insurgent in form.insurgents}
        self.civilians = {civilian.id: civilian for civilian in form.civilians}
        self.rebel_cards = {card.id: card for card in form.revolutionary_deck}
        self.tactics = {card.id: card for card in form.tactics_cards}
        self.headlines = {headline.id: headline for headline in form.headlines}

        faces = product(self.insurgents.values(), (False, True), (False, True))
        self.blocks = {block.id: block for block in starmap(Block, faces)}
        self.hidden = self._kinds(lambda block: not block.revealed)
        self.revealed = self._kinds(lambda block: block.revealed)
        self.mobile = self._kinds(lambda block: block.type.mobile)
        self.wounded = self._kinds(lambda block: block.wounded)
        self.armed = self._kinds(lambda block: block.type.armed)
        self.armed_and_shown = self._kinds(lambda block: block.type.armed and block.revealed)
        self.hidden_and_armed = self._kinds(lambda block: block.type.armed and not block.revealed)
        self.fit_and_armed = self._kinds(lambda block: block.type.armed and not block.wounded)
        self.ambushers = self._kinds(lambda b: b.type.icon == "ambush" and not b.revealed)
        self.radios = self._kinds(lambda block: block.type.icon == "radio" and not block.revealed)
        self.builders = self._kinds(lambda block: block.type.icon == "barricade")
        self.medics = self._kinds(lambda block: block.type.icon == "medic")
        self.defenders = self._kinds(lambda block: block.type.icon == "counterattack")
        self.any_hidden = (*self.hidden, UNKNOWN_BLOCK, UNKNOWN_WOUNDED)
        self.any_insurgent = (*self.any_hidden, *self.revealed)
        self.any_civilian = (*self.civilians, UNKNOWN_CIVILIAN)
        self.pieces = (*ACTIVE_SOVIET, *DISABLED.values(), *self.any_insurgent, *self.any_civilian)
        self.pins = (*OBSTACLES, *self.revealed)
        """What stops a Regiment that enters its district."""

        units = (*self.insurgents, *self.civilians)
        self.boxes: dict[str, tuple[str, ...]] = {
            RESERVE: (*self.insurgents, UNKNOWN_BLOCK),
            POOL: self.any_civilian,
            GARRISONS: (GARRISON,),
            LOST: units,
            FLED: tuple(self.civilians),
            GONE: (*units, REGIMENT),
            MARKERS: OBSTACLES,
            **dict.fromkeys(
                (DECK, DISCARDS, *(HAND[rebel] for rebel in REBELS)),
                (*self.rebel_cards, UNKNOWN_CARD),
            ),
            **dict.fromkeys(
                (COMBAT_DECK, PLAYED, DRAWN, UNAVAILABLE, HAND[SOVIET]),
                (*self.tactics, UNKNOWN_CARD),
            ),
            **dict.fromkeys((HEADLINE_STACKS, OLD_NEWS), tuple(self.headlines)),
        }
        """What each box can hold."""

        self.stock_of = (
            {kind: block.type.id for kind, block in self.blocks.items()}
            | {disabled: unit for unit, disabled in DISABLED.items()}
            | {UNKNOWN_WOUNDED: UNKNOWN_BLOCK}
        )
        """The kind that a piece is off the map, for those that differ."""
        insurgents = {each.id: each.count for each in form.insurgents}
        civilians = {each.id: each.count for each in form.civilians}
        cards = {each.id: each.count for each in form.revolutionary_deck}
        soviet = {each.id: each.count for each in form.soviet_units}
        self.families = (
            Family("insurgents", insurgents, RESERVE, UNKNOWN_BLOCK),
            Family("civilians", civilians, POOL, UNKNOWN_CIVILIAN),
            Family("Revolutionary cards", cards, DECK, UNKNOWN_CARD),
            Family("Tactics cards", dict.fromkeys(self.tactics, 1), COMBAT_DECK, UNKNOWN_CARD),
            Family("Headlines", dict.fromkeys(self.headlines, 1), HEADLINE_STACKS),
            Family("Regiments", {REGIMENT: soviet[REGIMENT]}, GONE),
            Family("Garrisons", {GARRISON: soviet[GARRISON]}, GARRISONS),
            Family("markers", dict.fromkeys(OBSTACLES, len(self.districts)), MARKERS),
        )
        self.home_of = {kind: family.home for family in self.families for kind in family.counts}

    def _kinds(self, test: Callable[[Block], bool]) -> tuple[str, ...]:
        return tuple(kind for kind, block in self.blocks.items() if test(block))
