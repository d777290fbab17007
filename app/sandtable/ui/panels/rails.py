"""The columns on either side of the map."""

from collections.abc import Collection, Iterator
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from sandtable.core.game import Game
from sandtable.session.piles import by_pile
from sandtable.ui.panels.cards import CardRow, draw_card
from sandtable.ui.panels.contests import ContestRow, draw_contest
from sandtable.ui.panels.factions import (
    FactionRow,
    Standings,
    draw_faction,
    draw_standings,
    standings_of,
)
from sandtable.ui.panels.hands import CardPlaces, draw_hand
from sandtable.ui.panels.history import HistoryPanel
from sandtable.ui.panels.holdings import BoxRow, draw_box, draw_notice, draw_title, draw_track
from sandtable.ui.panels.interrupts import HeldRow, draw_held
from sandtable.ui.panels.prospects import ProspectRow, draw_prospect
from sandtable.ui.panels.race import RaceRow, draw_race
from sandtable.ui.panels.score_line import ScoreLineRow, draw_score_line
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.seating import seat_name
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.rows import ROOMY, SNUG, TIGHT, RowsView

_MARGIN = 10
_TOP = 4
_ROOM_FOR_THE_LOG = (265, 290, 320)
_ROOMS = ((ROOMY, ROOMY), (ROOMY, SNUG), (SNUG, SNUG), (SNUG, TIGHT), (TIGHT, TIGHT))
"""The ways to draw a rail, best first: the room of its chief list, and of the others."""


def _box_rows(controller: Controller) -> list[BoxRow]:
    """In edit mode every box is a plain tray, for things to be dragged to and from."""
    boxes = controller.display.boxes
    if controller.editing:
        return [BoxRow(box._replace(hand=False), frozenset()) for box in boxes]
    piles = by_pile(controller.asking.options) if controller.asking else {}
    return [
        BoxRow(box, frozenset(pile.kind for pile in piles if pile.place == box.id))
        for box in boxes
        if box.stacks or not box.hide_empty
    ]


def _is_read(row: BoxRow) -> bool:
    return row.box.hand and not row.box.face_down


def _draw_holding(game: Game, drawing: Drawing, row: BoxRow, room: int) -> int:
    return (draw_hand if row.box.hand else draw_box)(game, drawing, row, room)


class Rail(QScrollArea):
    """Draws its lists as roomily as its height allows, and scrolls only as a last resort."""

    def __init__(self) -> None:
        super().__init__()
        self.lists: list[RowsView] = []
        self._chief: RowsView | None = None
        self._reserve = (0, 0, 0)
        """The height to leave over, by room."""
        self._body = QWidget()
        self.column = QVBoxLayout(self._body)
        self.column.setContentsMargins(_MARGIN, _TOP, 0, _TOP)
        self.column.setSpacing(0)
        self.setWidget(self._body)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, view: RowsView) -> RowsView:
        self.lists.append(view)
        self.column.addWidget(view, alignment=Qt.AlignmentFlag.AlignLeft)
        return view

    def add_title(self, title: str) -> RowsView:
        view = self.add(RowsView(title, draw_title))
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.rows.set_rows([title])
        return view

    def set_width(self, width: int) -> None:
        self.setFixedWidth(width)
        for view in self.lists:
            view.setFixedWidth(width - 2 * _MARGIN)
            view.set_width(width - 2 * _MARGIN)
        self.fit()

    def fit(self) -> None:
        for rooms in _ROOMS:
            plan = [(view, rooms[view is not self._chief]) for view in self.lists]
            needed = sum(view.height_with(room) for view, room in plan) + self._reserve[rooms[1]]
            if needed <= self.height() - 2 * _TOP:
                break
        for view, room in plan:
            view.set_room(room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()


class StateRail(Rail):
    """Factions, tracks, boxes and notices."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._contests_title = self.add_title("Victory")
        self.contests = self.add(RowsView("Victory conditions", partial(draw_contest, game)))
        self.race = self.add(RowsView("Scores", partial(draw_race, game)))
        self.score_line = self.add(RowsView("Score", partial(draw_score_line, game)))
        self.add_title("Factions")
        self.factions = self._chief = self.add(RowsView("Factions", partial(draw_faction, game)))
        self._prospects_title = self.add_title("To come")
        self.prospects = self.add(RowsView("Rolls to come", partial(draw_prospect, game)))
        self._tracks_title = self.add_title("Tracks")
        self.tracks = self.add(RowsView("Tracks", partial(draw_track, game)))
        self.boxes = self.add(RowsView("Boxes", partial(_draw_holding, game)))
        self.notices = self.add(RowsView("Notices", partial(draw_notice, game)))
        self.column.addStretch()

    def likely_rows(self) -> Iterator[tuple[RowsView, object]]:
        """What may be shown when another faction is asked."""
        for row in self.factions.rows.rows:
            yield self.factions, row._replace(acting=not row.acting, lit=frozenset())

    def box_at(self, point: QPoint) -> str:
        """The box at a point of the screen, if any. A faction's panel stands for the supply."""
        for view in (self.factions, self.boxes):
            inside = view.mapFromGlobal(point)
            if view.rect().contains(inside):
                row = view.rows.rows[view.row_at(inside.y())]
                return str(row.supply[0] if view is self.factions else row.box.id)
        return ""

    def show_frame(self, controller: Controller, open_scores: Collection[str]) -> None:
        display, asking = controller.display, controller.asking
        acting = "" if controller.mode else controller.status.asked
        piles = by_pile(asking.options) if asking else {}

        race = display.race

        def lit(box: str) -> frozenset[str]:
            return frozenset(pile.kind for pile in piles if pile.place == box)

        self.factions.rows.set_rows(
            [
                FactionRow(
                    # Its place in the order of play is shown elsewhere, and would have it redrawn.
                    faction._replace(status="", in_play=True, status_help=""),
                    controller.game.about.faction(faction.id).name,
                    seat_name(controller.status.seats, faction.id),
                    seat_name(controller.status.seats, faction.id, brief=True),
                    faction.id == acting,
                    display.supply,
                    lit(display.supply[0]) & {stack.kind for stack in faction.supply},
                    faction.id in open_scores,
                    controller.game.about.currency,
                    bool(display.contests or race),
                    scored=display.score_line is None,
                )
                for faction in display.factions
            ]
        )
        self._contests_title.rows.set_rows(["Victory"] * bool(display.contests or race))
        self.race.rows.set_rows([RaceRow(*race)] if race else [])
        self.contests.rows.set_rows([ContestRow(*each) for each in display.contests])
        line = display.score_line
        self.score_line.rows.set_rows([ScoreLineRow(*line)] if line else [])
        self._prospects_title.rows.set_rows([display.prospects_heading] * bool(display.prospects))
        self.prospects.rows.set_rows([ProspectRow(*each) for each in display.prospects])
        elsewhere = {*(race.tracks if race else ()), *(each.track for each in display.gauges)}
        tracks = [each for each in display.tracks if each.id not in elsewhere]
        self._tracks_title.rows.set_rows(
            [display.tracks_heading] * bool(tracks or not display.gauges)
        )
        self.tracks.rows.set_rows(tracks)
        self.boxes.rows.set_rows([row for row in _box_rows(controller) if not _is_read(row)])
        self.notices.rows.set_rows(display.notices)
        self.fit()


class CardRail(Rail):
    """The face-up cards, who may act on them, the open hands, and the log."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._reserve = _ROOM_FOR_THE_LOG
        self._cramped = False
        self._places = CardPlaces()
        self._order: tuple[list[str], list[Standings]] = ([], [])
        self.cards = self._chief = self.add(RowsView("Cards", partial(draw_card, game)))
        self.briefs = self.add(RowsView("Briefs", partial(draw_notice, game)))
        self._order_title = self.add_title(order := game.about.order_heading)
        self.standings = self.add(RowsView(order, partial(draw_standings, game)))
        self.hands = self.add(RowsView("Hands", partial(draw_hand, game)))
        self._held_title = self.add_title("Held cards")
        self.held = self.add(RowsView("Held cards", partial(draw_held, game)))
        self.history = HistoryPanel(game)
        self.log = self.history.log
        self.history.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.column.addWidget(self.history, 1)
        self.column.addStretch()

    def foot_of_the_card(self) -> int:
        """How far down the current card ends. It is 0 in a game that shows none."""
        if not self.cards.rows.rows:
            return 0
        return self.cards.mapTo(self, self.cards.row_rect(0).bottomLeft()).y()

    def make_way(self, *, keep_log: bool) -> None:
        """Share the column with a lesson: the log shrinks to its least, or goes."""
        self._reserve = (self.history.minimumHeight() * keep_log,) * 3
        self.history.setVisible(keep_log)
        self._cramped = not keep_log
        self._show_order()
        self.fit()

    def set_width(self, width: int) -> None:
        super().set_width(width)
        self.history.set_width(width - _MARGIN)

    def show_frame(self, controller: Controller) -> None:
        display, asking = controller.display, controller.asking
        acting = "" if controller.mode else controller.status.asked
        rows = []
        for number, card in enumerate(display.cards):
            if number:
                rows.append(CardRow(card, "Next card", f"{display.deck_size} in deck", False))
            else:
                lit = (each.option for each in card.texts if asking and asking.option(each.option))
                rows.append(CardRow(card, controller.game.about.card_heading, lit=frozenset(lit)))
        self.cards.rows.set_rows(rows)
        self.briefs.rows.set_rows(display.briefs)
        listed = (each.id for each in display.factions)
        order = (*(display.cards[0].order if display.cards else ()), *listed)
        in_order = sorted(display.factions, key=lambda each: order.index(each.id))
        standings = Standings(standings_of(controller.game, in_order, display.acting, acting))
        turn = controller.status.turn_start, controller.status.rewinds, acting
        hands = filter(_is_read, _box_rows(controller))
        self.hands.rows.set_rows([self._places.keep(turn, row) for row in hands])
        self._order = [controller.game.about.order_heading], [standings]
        self._show_order()
        held = [
            HeldRow(
                each.id,
                each.interrupts,
                controller.frame.held[each.id].armed,
                controller.interrupt_point(each.id) is not None,
            )
            for each in display.factions
            if each.interrupts and each.id in controller.frame.held
        ]
        self._held_title.rows.set_rows(["Held cards"] * bool(held))
        self.held.rows.set_rows(held)
        self.fit()
        self.history.follow(controller)

    def likely_rows(self, controller: Controller) -> Iterator[tuple[RowsView, object]]:
        """The cards as each would be shown in play, with its texts offered or not, and the log."""
        for closed in self.log.likely_rows():
            yield self.log, closed
        for card in controller.display.cards:
            row = CardRow(card, controller.game.about.card_heading)
            options = [text.option for text in card.texts if text.option]
            for lit in ([], options, *([option] for option in options)):
                yield self.cards, row._replace(lit=frozenset(lit))

    def _show_order(self) -> None:
        """Beside a lesson in a low window, a hand takes the place of the order of play."""
        title, rows = ([], []) if self._cramped and self.hands.rows.rows else self._order
        self._order_title.rows.set_rows(title)
        self.standings.rows.set_rows(rows)
