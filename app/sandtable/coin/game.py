"""What a COIN game must tell the shared rules, and what follows from that."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Collection, KeysView, Mapping, Sequence
from functools import cached_property
from itertools import compress, dropwhile
from random import Random
from typing import TYPE_CHECKING, Any, Final

from sandtable.coin import editing
from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, Card, Kind, PieceGroup
from sandtable.coin.deck import Recipe, guess, hide, tidy
from sandtable.coin.set_up_boxes import fit_boxes, pieces_in
from sandtable.core.board import Space
from sandtable.core.commands import Command, Move, SetTrack
from sandtable.core.decision import DONE, Answered, Option
from sandtable.core.display import ActionGroup, CardDisplay, Setting
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.tracks import TrackLimits

if TYPE_CHECKING:
    from sandtable.coin.turn import Turn

PHASE: Final = "phase"
NON_PLAYERS: Final = "non_players"
TEAMS: Final = "teams"
SOLO: Final = "solo"
DIFFICULTY: Final = "difficulty"
UNLIMITED: Final = 999

Event = Callable[["Turn"], Awaitable[None]]


class CoinGame(Game):
    kinds: Mapping[str, Kind]
    forces: Mapping[str, int]
    """How many there are of each stock of pieces and markers."""
    boxes: Mapping[str, str]
    """The name of each box for pieces."""
    tracks: Mapping[str, TrackLimits]
    names: Mapping[str, str]
    """Each faction as a sentence names it: `the Raj`."""
    phases: tuple[str, ...]
    """The first is the play of an Event card."""
    deck: Mapping[str, Card]
    card_displays: Mapping[str, CardDisplay]
    """Every card as the window shows it, with any that are never in the deck."""
    events: Mapping[tuple[str, str], Event]
    """The rule for each card and side."""
    recipe: Recipe
    """The usual way to stack the deck."""
    routes: frozenset[str] = frozenset()
    """The kinds of space that are lines, which pieces stand on and not in."""
    always_neutral: frozenset[str] = frozenset()
    """The kinds of space that have no level of Support."""
    operation = PieceGroup("Operation")
    """What this game calls one."""

    def fitted(self, setup: dict[str, Any], corrected: Collection[str]) -> dict[str, Any]:
        return fit_boxes(self.kinds, self.forces, setup, corrected)

    def other_piece_counts(self, position: Mapping[str, Any]) -> dict[str, int]:
        held = pieces_in(self.kinds, position)
        facts = (fact for check in self.checks() for fact in check.facts if fact.stock in held)
        return {f.place: held[f.stock] for f in facts if held[f.stock] != self.forces[f.stock]}

    def action_groups(self) -> tuple[ActionGroup, ...]:
        operations, event = super().action_groups()
        return operations, ActionGroup("sa", "Special first", "Special Activity"), event

    @abstractmethod
    def room(self, position: Position, space: Space, kind: str) -> int:
        """How many more of a kind may enter a space. Negative if it holds too many."""

    @abstractmethod
    def control(self, position: Position, space: Space) -> str | None:
        """Who controls a space."""

    def cards_aside(self, view: Position) -> tuple[str, ...]:
        """Cards that everyone can see are not in the deck, besides the discards."""
        return ()

    def cards(self) -> tuple[CardDisplay, ...]:
        return tuple(self.card_displays.values())

    @cached_property
    def cities(self) -> tuple[Space, ...]:
        return tuple(space for space in self.board.spaces if space.kind == "city")

    @cached_property
    def sides_of(self) -> dict[str, tuple[str, ...]]:
        """By kind, the kinds that count as it off the map."""
        kinds = self.kinds
        return {kind: tuple(k for k in kinds if kinds[k].stock == kind) for kind in kinds}

    @cached_property
    def scoring_cards(self) -> KeysView[str]:
        return dict.fromkeys(card.id for card in self.deck.values() if not card.order).keys()

    @cached_property
    def card_options(self) -> dict[str, Option]:
        return {card.id: Option(card.id, f"{card.id}. {card.title}") for card in self.deck.values()}

    @cached_property
    def space_options(self) -> dict[str, Option]:
        return {space.id: Option(space.id, space.name, space.id) for space in self.board.spaces}

    @cached_property
    def place_names(self) -> dict[str, str]:
        """Each space and box as a sentence names it."""
        return dict(self.boxes) | {
            space.id: f"the {space.name}" if space.kind in self.routes else space.name
            for space in self.board.spaces
        }

    @cached_property
    def bounds(self) -> dict[str, tuple[int, int]]:
        """The ends of every track that has any, the spaces' levels among them."""
        return {name: (track.low, track.high) for name, track in self.tracks.items()} | {
            space.id: (0, 0)
            if space.kind in self.always_neutral
            else (ACTIVE_OPPOSITION, ACTIVE_SUPPORT)
            for space in self.board.spaces
        }

    def non_players(self, position: Position) -> list[str]:
        return position.flags[NON_PLAYERS].split()

    def lone_players(self, position: Position) -> list[str]:
        return position.flags[SOLO].split()

    def called(self, faction: str) -> str:
        return self.names[faction]

    def at(self, space: Space) -> str:
        """`in Delhi`, or `on the Delhi-Sukkur Railway`."""
        return f"{'on' if space.kind in self.routes else 'in'} {self.place_names[space.id]}"

    def forbids(self, position: Position, command: Command) -> str | None:
        if isinstance(command, Move):
            if self.kinds[command.kind].stock != self.kinds[command.becomes].stock:
                return "a piece cannot become another kind"
            space = self.board.by_id.get(command.dst)
            if space and self.room(position, space, command.becomes) < command.n:
                return "there is no room"
        elif isinstance(command, SetTrack) and command.name in self.bounds:
            low, high = self.bounds[command.name]
            if not low <= command.new <= high:
                return "that is off the track"
        return None

    def violations(self, position: Position) -> list[str]:
        found = []
        totals = dict.fromkeys(self.forces, 0)
        for place, row in position.counts.items():
            space = self.board.by_id.get(place)
            for kind in compress(self.kinds.values(), map(row.__getitem__, self.kinds)):
                n = row[kind.id]
                totals[kind.stock] += n
                if space and self.room(position, space, kind.id) < 0:
                    found.append(f"spaces.{place}: there is no room for {kind.some(n)}.")
                elif not space and n > 0 and not self.may_hold(place, kind):
                    found.append(f"boxes.{place}: {kind.plural} cannot be there.")
                elif n < 0:
                    found.append(f"There are too many {kind.plural} on the map.")
        found += [
            f"The game has {self.kinds[stock].some(count)} ({stock}), "
            f"but the spaces and boxes hold {totals[stock]}."
            for stock, count in self.forces.items()
            if totals[stock] != count
        ]
        for name, (low, high) in self.bounds.items():
            if not low <= position.tracks[name] <= high:
                where = f"tracks.{name}" if name in self.tracks else f"spaces.{name}.support"
                span = f"from {low} to {high}" if low < high else str(low)
                found.append(f"{where}: this should be {span}.")
        if sorted(card for zone in position.zones.values() for card in zone) != sorted(self.deck):
            found.append("Each card must be in the deck, the discards or the box, once.")
        if position.flags[PHASE] not in self.phases:
            found.append("The phase is not one of this game's.")
        if not set(position.flags[TEAMS].replace("+", " ").split()) <= set(self.factions):
            found.append("teams: these are not all factions of this game.")
        if min(Recipe.of(position)) < 0:
            found.append("deck_recipe: no number in it can be below 0.")
        return found

    def may_hold(self, box: str, kind: Kind) -> bool:
        """Whether a kind can lie in a box."""
        return not kind.reverse_of and (box in self.boxes) == bool(kind.faction)

    def turn_title(self, choices: Sequence[Answered]) -> str:
        first, *later = (option for _, option in choices)
        rest = list(dropwhile(lambda choice: choice[0].kind != "turn", choices[1:]))
        if first.id in self.gifts and rest:
            return f"{self.turn_title(rest)}, after a gift"
        if (opening := choices[0][0]).source != "turn" and opening.title:
            return first.label if first.id == DONE else f"{opening.title} ({first.label})"
        others = (o for o in later if o.id.startswith(("op:", "sa:")) and o.id != first.id)
        second = next(others, None)
        return f"{first.label} with {second.label}" if second else first.label

    def settings(self, position: Position, place: str = "") -> list[Setting]:
        if place:
            return editing.in_space(self, position, self.board[place])
        return editing.around_table(self, position)

    def relocate(self, position: Position, src: str, dst: str, kind: str, n: int) -> list[Command]:
        return [
            Move(src, dst, kind, kind if dst in self.board.by_id else self.kinds[kind].stock, n)
        ]

    def repair(self, position: Position) -> list[Command]:
        return tidy(self, position)

    def view(self, position: Position, faction: str | None) -> Position:
        return hide(position.copy())

    def glance(self, position: Position, faction: str) -> Position:
        return hide(position)

    def sample(self, view: Position, random: Random) -> Position:
        return guess(view, self.deck, self.scoring_cards, self.cards_aside(view), random)
