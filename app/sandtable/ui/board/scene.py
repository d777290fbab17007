"""The board as a scene: shows a position, and says what lies at a point."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from sandtable.core.commands import Move
from sandtable.core.display import SpaceDisplay
from sandtable.ui.basics.art import art_file
from sandtable.ui.basics.spare_time import Job, SpareTime
from sandtable.ui.board import piles, stamps
from sandtable.ui.board.geometry import MapGeometry
from sandtable.ui.board.glows import Glow
from sandtable.ui.board.items import Layer, SpaceItem
from sandtable.ui.board.layout import Layout, Placed, Token, arrange, token_for
from sandtable.ui.board.motion import Flight, Flights, Pointers
from sandtable.ui.board.names import CoveredNames
from sandtable.ui.board.overlay import Overlay

MOST_FLIGHTS = 60
MUST_MOVE = "#e01414"
MANY_LIT = 0.4  # when more than this share of the spaces is lit, each glows less


class Hit(NamedTuple):
    """What is at a point: a space or none, and on it a kind of piece, a marker or nothing."""

    space: str = ""
    thing: str = ""
    is_piece: bool = False


class BoardScene(QGraphicsScene):
    laid_out = Signal(str)
    """A space whose pieces have been placed anew."""

    def __init__(self, chart: MapGeometry, art: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.chart = chart
        self.setSceneRect(self.chart.picture)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.spaces = {
            space: SpaceItem(self, site, self.chart) for space, site in self.chart.sites.items()
        }
        self.overlay = Overlay(self, self.chart)
        self.names = CoveredNames(self, self.chart)
        self.density = 0.0
        """Nothing is drawn until the view has set this."""
        self._art = art
        self._topmost_first = sorted(self.spaces.values(), key=lambda item: -item.layer)
        self._shown: dict[str, SpaceDisplay] = {}
        self._berths: dict[str, QRectF] = {}
        self._animation_ms = 220
        self._flights, self._pointers = Flights(self), Pointers(self)
        self._pointed: list[str] = []
        self._touched: set[str] = set()
        """The spaces that `light` has left other than plain."""
        self.fanned = ""
        """The space whose pile is spread out."""
        self._held: tuple[str, QPointF] = "", QPointF()
        """The space in which a piece was just clicked, and where. Its other pieces keep still."""
        self._ringed: Collection[tuple[str, str]] = ()
        self.rings = self.addPath(QPainterPath(), stamps.pen(MUST_MOVE, 3.4))
        self.rings.setZValue(Layer.FLAG)
        self.spare_time = SpareTime(self)
        self._unprepared: list[tuple[SpaceItem, Glow]] = []

    def show_spaces(self, spaces: Mapping[str, SpaceDisplay], moves: Sequence[Move]) -> None:
        changed = [s for s in self.spaces if s in spaces and spaces[s] != self._shown.get(s)]
        if not changed:
            return
        self._flights.land()
        self.overlay.show_tints(spaces)
        if self.fanned in changed and self.fanned != self._held[0]:
            self.fan("")
        before = {space: item.layout for space, item in self.spaces.items()}
        for space in changed:
            self._berths.pop(space, None)
        for space in changed:
            self._shown[space] = spaces[space]
            self._lay_out(space)
        self._show_names()
        if (
            self.density
            and self._animation_ms
            and (flights := list(self._plan_flights(moves, before)))
        ):
            self._flights.play(flights[:MOST_FLIGHTS], self._animation_ms)

    def fan(self, space: str) -> None:
        """Spread out one space's pile, if it has several counters, and close any other."""
        shown = self._shown.get(space)
        if not (shown and self.spaces[space].site.pile and sum(s.n for s in shown.stacks) > 1):
            space = ""
        if space != self.fanned:
            self._flights.land()
            was, self.fanned = self.fanned, space
            for each in filter(None, (was, space)):
                self._lay_out(each)

    def hold(self, space: str, point: QPointF) -> None:
        """Keep one space's pieces still as some are taken, and let any other's close up."""
        was, self._held = self._held[0], (space, point)
        if was and was != space:
            self._flights.land()
            self._berths.pop(was, None)
            self._lay_out(was)

    @property
    def held(self) -> str:
        return self._held[0]

    def ring_pieces(self, pieces: Collection[tuple[str, str]]) -> None:
        if pieces or self._ringed:
            self._ringed, path = pieces, QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            for space, kind in pieces:
                for item in self.spaces[space].pieces(kind):
                    path.addRoundedRect(item.placed.box.adjusted(-4, -4, 4, 4), 6, 6)
            self.rings.setPath(path.simplified())

    def under_fan(self, point: QPointF) -> bool:
        item = self.spaces.get(self.fanned)
        if item is None or item.site.pile is None or item.layout.tray is None:
            return False
        closed = item.site.pile.adjusted(-5, -5, 4, 4)
        return item.layout.tray.contains(point) or closed.contains(point)

    def _show_names(self) -> None:
        occupied = [self.chart.sites[at] for at, shown in self._shown.items() if shown.stacks]
        if self.density:
            self.names.show(occupied, self.density)

    def _lay_out(self, space: str) -> None:
        item, shown = self.spaces[space], self._shown[space]
        old = item.layout
        if (pile := item.site.pile) is None:
            item.layout = arrange(item.site, shown, self._art, partial(self._berth, space))
        elif space == self.fanned:
            item.layout = piles.fanned(pile, shown, self._art, self.chart.frame)
        else:
            item.layout = piles.piled(item.site, pile, shown, self._art)
        if space == self.held and (pile is None or (old.tray and space == self.fanned)):
            item.layout = piles.held_still(old, item.layout, self._held[1])
        item.ground = art_file(self._art, shown.ground) if shown.ground else None
        item.draw(self.density)
        self.ring_pieces(self._ringed)
        self.laid_out.emit(space)

    def light(
        self,
        spaces: Collection[str],
        pieces: Collection[tuple[str, str]],
        chosen: Collection[str],
        costs: Mapping[str, str],
    ) -> None:
        if self.density:
            self.spare_time.plan(self._highlights_to_come())
        many = len(spaces) > MANY_LIT * len(self.spaces)
        kinds: dict[str, set[str]] = {}
        for space, kind in pieces:
            kinds.setdefault(space, set()).add(kind)
        touched = set(self.spaces) if many else {*spaces, *kinds, *chosen, *costs}
        for space in (touched | self._touched) & self.spaces.keys():
            item = self.spaces[space]
            item.many_lit, item.lit, item.chosen = many, space in spaces, space in chosen
            item.price, item.lit_kinds = costs.get(space, ""), kinds.get(space, ())
            item.draw(self.density)
        self._touched = touched

    def mark_changed(self, spaces: Collection[str]) -> None:
        for space, item in self.spaces.items():
            if item.changed != (space in spaces):
                item.changed = space in spaces
                item.draw(self.density)

    def hover(self, hovered: str) -> None:
        for space, item in self.spaces.items():
            if item.hovered != (space == hovered):
                item.hovered = space == hovered
                item.draw(self.density)

    def point_at(self, spaces: Collection[str]) -> None:
        self._pointed = [space for space in spaces if space in self.spaces]
        places = []
        for site in (self.spaces[space].site for space in self._pointed if self.density):
            if site.pile:
                places.append((site.gather, 0.75))
            elif site.shape == "region" and not site.room.spans:  # it has only a name to ring
                places.append((site.printed[0].center(), 0.8))
            elif site.shape == "region":
                places.append((site.printed[0].center() + QPointF(0, 20), 1.45))
            elif site.plate and site.shape == "disc":
                # Round its name and markers too, since a lesson speaks of those.
                places.append(((site.gather * 3 + site.plate.center() * 2) / 5, 1.7))
            else:
                places.append((site.gather, 1.4 if site.shape == "disc" else 0.8))
        self._pointers.show(places, self.density, moving=self._animation_ms > 0)

    def set_animation_ms(self, ms: int) -> None:
        if ms != self._animation_ms:
            self._animation_ms = max(0, ms)
            self._flights.land()
            self.point_at(self._pointed)

    def set_density(self, density: float) -> None:
        """Draw everything again for `density` device pixels per map unit."""
        self.density = density
        self.overlay.set_density(density)
        self._show_names()
        for item in self.spaces.values():
            item.forget_glows(density)
            item.draw(density)
        self.point_at(self._pointed)
        glows = Glow.CHOSEN, Glow.LEFT_OUT, Glow.LIT_AMONG_MANY, Glow.LIT  # the last comes first
        self._unprepared = [(item, glow) for glow, item in product(glows, self.spaces.values())]
        self.spare_time.plan(self._highlights_to_come())

    def hit(self, point: QPointF) -> Hit:
        on_fan = self.under_fan(point)
        for space in [self.fanned] if on_fan else self.spaces:
            for token, box in reversed(self.spaces[space].layout.placed):
                if box.contains(point) and not (token.is_marker and self._overhangs(space, point)):
                    return Hit(space, token.id, not token.is_marker)
        if on_fan:
            return Hit(self.fanned)
        for space, item in self.spaces.items():
            tray, flagged = item.layout.tray, item.chosen or (item.lit and item.price)
            if (tray and tray.contains(point)) or (flagged and item.site.flag.contains(point)):
                return Hit(space)
        return next(
            (Hit(item.site.id) for item in self._topmost_first if item.covers(point)), Hit()
        )

    def _overhangs(self, space: str, point: QPointF) -> bool:
        """Whether a point of a marker lies outside its hex, and over another that is lit."""
        own = self.spaces[space]
        if own.site.pile is None or own.covers(point):
            return False
        return any(item.lit and item.covers(point) for item in self.spaces.values())

    def is_lit(self, hit: Hit) -> bool:
        item = self.spaces.get(hit.space)
        return item is not None and (item.lit or (hit.is_piece and hit.thing in item.lit_kinds))

    def whole_stack(self, space: str, kind: str) -> Token | None:
        """All of a space's pieces of one kind as a single counted token."""
        stack = next((s for s in self._shown[space].stacks if s.kind == kind), None)
        return None if stack is None else token_for(stack, stack.n, self._art)

    def _berth(self, space: str) -> QRectF | None:
        """Claim the free berth nearest to a space."""
        handle = self.spaces[space].site.handle
        taken = [berth.adjusted(-4, -4, 4, 4) for berth in self._berths.values()]
        for berth in sorted(self.chart.berths, key=lambda b: QLineF(b.center(), handle).length()):
            if not any(map(berth.intersects, taken)):
                self._berths[space] = berth
                return berth
        return None

    def _plan_flights(
        self, moves: Sequence[Move], before: Mapping[str, Layout]
    ) -> Iterator[Flight]:
        departed: list[Placed] = []
        arrived: list[Placed] = []
        for move in moves:
            sources = before[move.src].placed if move.src in before else []
            sources = [p for p in sources if p.token.id == move.kind and not p.token.is_marker]
            targets = self.spaces[move.dst].pieces(move.becomes) if move.dst in self.spaces else []
            if (move.src in before and not sources) or (move.dst in before and not targets):
                continue  # these pieces only passed through
            for _ in range(min(move.n, max(len(sources), len(targets)))):
                # The last loose pieces are the ones that leave and arrive; a counted one stays put.
                source = next((p for p in reversed(sources) if p not in departed), None)
                target = next((t for t in reversed(targets) if t.placed not in arrived), None)
                start = source or (sources[-1] if sources else None)
                end = target.placed if target else (targets[-1].placed if targets else None)
                departed += [source] if source else []
                arrived += [target.placed] if target else []
                if (shown := end or start) is not None:
                    yield Flight(
                        stamps.token(
                            shown.token._replace(n=1, label=""), shown.scale, self.density
                        ),
                        start.box.topLeft() if start else None,
                        end.box.topLeft() if end else None,
                        target if target and target.placed.token.n == 1 else None,
                    )

    def _highlights_to_come(self) -> Iterator[Job]:
        """Glows and halos are drawn ahead, so that lighting many is instant."""
        while self._unprepared:
            item, glow = self._unprepared.pop()
            yield partial(item.glow, glow, self.density)
        pieces = (each for item in self.spaces.values() for each in item.layout.placed)
        for token, scale in {(p.token, p.scale) for p in pieces if not p.token.is_marker}:
            yield partial(stamps.halo, token, scale, self.density)
