"""The bar under the map: who is to do what, and the answers that are not on the map."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sandtable.core.decision import DONE, SELECT
from sandtable.session.frames import Prompt
from sandtable.session.piles import by_space
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.basics.spare_time import Job
from sandtable.ui.panels.amount import Amount
from sandtable.ui.panels.bot_controls import BotControls
from sandtable.ui.panels.card_row import CardRow
from sandtable.ui.panels.options import (
    CountButton,
    OptionButton,
    Places,
    arrange_turn,
    buttons_for,
    flow,
    in_two_rows,
    lead_in,
)
from sandtable.ui.panels.prompt_words import directions, headline
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Spot, width_of
from sandtable.ui.widgets.terms import term_spot

HEIGHT = 138
"""What the bar takes from the map. If a Decision needs more, the bar grows over the map."""
_PAD = 14
_INDENT = 58
_STRIP = 36
"""The least height of a row of controls."""
_RECOUNT = "How many should go?"
_RECOUNT_HEIGHT = 20
_LOW_ROW = 24
_LEAST_CARD = 146


class PromptBar(QWidget):
    pressed = Signal(object)
    """The OptionButton that was clicked, barred or not."""
    pointed = Signal(object)
    """The OptionButton under the mouse, or None."""
    focused = Signal(object)
    """The OptionButton that has been given the focus."""
    counted = Signal(object, int)
    """An Option that stands for a piece, and how many such pieces are wanted."""
    term_pointed = Signal(object)
    """The Spot of the game's term under the mouse, in screen coordinates, or None."""
    rule_wanted = Signal(str)
    hint_wanted = Signal()
    result_wanted = Signal()

    def __init__(self, controller: Controller, history: Sequence[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self._made: list[OptionButton] = []
        self.counts: dict[str, list[CountButton]] = {}
        """By option, the buttons that take several of its pieces at once."""
        self.recounts: list[CountButton] = []
        """The buttons that change how many pieces the last drag moved."""
        self._made_counts: dict[tuple[str, int], CountButton] = {}
        self._places = Places()
        self.sentence = ""
        self._controller = controller
        self._led = False
        self._area = QRect(0, 0, 800, HEIGHT)
        self._drawing = Drawing(1)
        self._term: Spot | None = None
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # nothing under it is painted
        self._answers = QWidget(self)
        """It holds the buttons that answer, and covers the bar."""
        self._answers.setMouseTracking(True)
        self.bots = BotControls(controller, self)
        self._strips: list[QWidget] = [self.bots]
        self._plain: list[OptionButton] = []
        self.cards = CardRow(controller.game, self._answers, self._adopt)
        self.amount = Amount(controller.game, self, self._adopt)
        self.cards.changed.connect(self._lay_out)
        self.amount.changed.connect(self._lay_out)
        self.give_back = Button(
            "Let the bot choose", partial(controller.overrule, False), height=24
        )
        self.rule = Button("Rule", self._ask_for_rule, Tone.QUIET, height=24)
        self.hint = Button("Hint", self.hint_wanted.emit, Tone.QUIET, height=24)
        self.hint.setToolTip("Show a good turn on the map (H)")
        self.tools = [Button.for_action(action, 24) for action in history]
        self.result = Button("Show the result", self.result_wanted.emit, Tone.PRIMARY, height=40)
        for button in (self.give_back, self.hint, self.rule, *self.tools, self.result):
            button.setParent(self)
            button.adjustSize()
        controller.pacing_changed.connect(self._lay_out)
        controller.thinking_changed.connect(self._tell_of_thinking)

    @property
    def buttons(self) -> list[OptionButton]:
        return [*self._plain, *self.cards.buttons]

    def reveal(self, option: str) -> None:
        """Bring an option's card into view, or set the slider to it."""
        self.cards.reveal(option)
        self.amount.reveal(option)

    def button(self, option: str) -> OptionButton | None:
        """The present question's button, or else that of the question that follows."""
        return next((each for each in self.buttons if each.option.id == option), None)

    def offer_recount(self, moved: int, most: int, choose: Callable[[int], object]) -> None:
        """Until the next change, show figures with which to move another number of pieces."""
        for count in range(1, most + 1):
            button = CountButton(count, f"Move {count} instead", partial(choose, count))
            button.tone = Tone.CHOSEN if count == moved else Tone.ANSWER
            button.resize(button.width(), _RECOUNT_HEIGHT)
            button.setParent(self)
            button.show()
            self.recounts.append(button)
        self._lay_out()

    def dock(self, strip: QWidget) -> None:
        """Give a row of controls the place of the answers. It shows itself when it is wanted."""
        strip.setParent(self)
        strip.hide()
        self._strips.append(strip)

    def stand_in(self, area: QRect) -> None:
        """Take the width and the foot of this part of the parent."""
        self._area = area
        self._lay_out()

    def refresh(self) -> None:
        controller, self._led = self._controller, False
        asking, status = controller.asking, controller.status
        before = [*self._plain, *chain(*self.counts.values())]
        # Qt asks the window system where the mouse is for each widget that is shown. When most
        # buttons will be new, they are shown all at once.
        self._answers.setHidden(len(before) + len(self.cards.buttons) <= 1)
        for old in self.recounts:
            old.hide()
            old.deleteLater()
        self._places.follow((status.turn_start, status.rewinds))
        self.cards.show_prompt(asking, (status.turn_start, status.rewinds))
        self.amount.show_prompt(asking)
        self._plain = [self.amount.button] * bool(self.amount.options)
        if asking and not self._plain:
            self._plain = buttons_for(controller.game, asking, self._places, self._blanks())
        self.recounts, self.counts = [], self._count_buttons(asking) if asking else {}
        self._lay_out()
        shown = [*self._plain, *chain(*self.counts.values())]
        for button in before:
            # Qt tells a button that the mouse is on it only when one is hidden or shown.
            if button not in shown or button.underMouse():
                button.hide()
        for button in shown:
            button.show()
        self._answers.show()

    def drawing_ahead(self) -> Iterator[Job]:
        yield from (button.prepare for button in self._plain if button.tone is not Tone.BARRED)
        yield from self.cards.drawing_ahead()

    def give_way(self, wanted: Collection[str]) -> None:
        """A lesson says what to do next: give no directions, and gild only a button it wants."""
        self._led = True
        for option in wanted:
            self.reveal(option)
        if (done := self.button(DONE)) and DONE not in wanted:
            done.tone = Tone.PLAIN
        self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at_term(
            term_spot(self._controller.game, self._drawing, event.position().toPoint())
        )

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at_term(None)

    def _point_at_term(self, spot: Spot | None) -> None:
        if spot != self._term:
            self._term = spot
            on_screen = spot and spot.rect.translated(self.mapToGlobal(QPoint()))
            self.term_pointed.emit(spot and spot._replace(rect=on_screen or spot.rect))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._drawing.paint(painter, event.rect())

    def _blanks(self) -> Iterator[OptionButton]:
        """The buttons that have been made so far, and then new ones."""
        yield from self._made
        while True:
            self._made.append(button := OptionButton(""))
            self._adopt(button)
            yield button

    def _adopt(self, button: OptionButton) -> None:
        button.setParent(self._answers)
        button.clicked.connect(partial(self._press, button))
        button.focused.connect(self.focused)
        button.pointed.connect(partial(self._point, button))

    def _count_buttons(self, prompt: Prompt) -> dict[str, list[CountButton]]:
        """Figures beside each piece that is taken from a box, if several may be taken."""
        display, counts = self._controller.display, dict[str, list[CountButton]]()
        stock = {(box.id, each.kind): each.n for box in display.boxes for each in box.stacks}
        stock |= {(display.supply[0], s.kind): s.n for f in display.factions for s in f.supply}
        for option in (each.option for each in self.buttons if not each.closing):
            if not option.origin or option.origin in display.spaces:
                continue
            most = min(prompt.up_to, stock.get((option.origin, option.piece), 0))
            for count in range(2, self._places.most(prompt) + 1):
                if (button := self._made_counts.get((option.id, count))) is None:
                    choose = partial(self.counted.emit, option, count)
                    button = CountButton(count, f"{option.label}: take {count}", choose)
                    button.setParent(self._answers)
                    self._made_counts[option.id, count] = button
                button.setEnabled(count <= most and prompt.option(option.id) is not None)
                counts.setdefault(option.id, []).append(button)
        return counts

    def _press(self, button: OptionButton) -> None:
        self.pressed.emit(button)

    def _point(self, button: OptionButton, inside: bool) -> None:
        self.pointed.emit(button if inside else None)

    def _ask_for_rule(self) -> None:
        if asking := self._controller.asking:
            self.rule_wanted.emit(asking.rule)

    def _tell_of_thinking(self) -> None:
        if self._controller.bot_to_play:
            self._lay_out()

    def _lay_out(self) -> None:
        controller, width = self._controller, self._area.width()
        asking, height = controller.asking, self._area.height()
        drawing = self._drawing = Drawing(width)
        y = self._draw_head(drawing, self._place_tools(width))
        self.bots.setVisible(controller.local and controller.bot_to_play and not controller.mode)
        self.result.setVisible(controller.over and not controller.mode)
        if asking is None:
            if not self.bots.isHidden():
                height = max(height, y + _STRIP + 12)
            for strip in self._strips:
                tall = max(_STRIP, strip.sizeHint().height())
                strip.setGeometry(_INDENT, height - 12 - tall, width - _INDENT - _PAD, tall)
            self.result.move(width - _PAD - self.result.width(), height - 54)
        elif asking.cards:
            area = QRect(_PAD, y + 5, width - 2 * _PAD, max(_LEAST_CARD, height - y - 12))
            self.cards.arrange(drawing, area, self._plain)
            y = area.bottom()
        elif self.amount.options:
            self.amount.arrange(drawing, QRect(_INDENT, y + 16, width - _INDENT - _PAD, 0))
        elif asking.kind == "turn":
            for button in self.recounts:
                button.hide()
            area = QRect(QPoint(_PAD, y + 3), QPoint(width - 7, height - 6))
            y = arrange_turn(controller.game, drawing, self.buttons, area)
        else:
            y = self._arrange(drawing, asking, y)
        drawing.height = max(height, y + 6)
        drawing.box(QRect(0, 0, width, 2), theme.CYAN if asking else theme.TRAY, radius=0)
        whole = QRect(0, 0, width, drawing.height)
        drawing.box(whole, ("#1c2f37", "#131e22"), radius=0, behind=True)
        self.setGeometry(whole.translated(self._area.bottomLeft() - whole.bottomLeft()))
        self._answers.resize(whole.size())
        self.setAccessibleName(self.sentence)
        self.update()

    def _place_tools(self, width: int) -> int:
        """Line the small buttons up at the top right. Returns the x at which they begin."""
        asking = self._controller.asking
        rule = asking.rule if asking else ""
        if rule and self.rule.text() != f"Rule {rule}":
            self.rule.setText(f"Rule {rule}")
            self.rule.resize(self.rule.sizeHint())
        self.rule.setVisible(bool(rule))
        x = width - _PAD + 4
        overruling = bool(asking) and self._controller.overruling
        self.give_back.setVisible(overruling)
        self.hint.setVisible(self._controller.may_hint)
        extras = [each for each in (self.give_back, self.hint, self.rule) if not each.isHidden()]
        for button in reversed(extras + self.tools):
            x -= button.width() + 4
            button.move(x, 9)
        return x

    def _draw_head(self, drawing: Drawing, tools: int) -> int:
        controller = self._controller
        kicker, self.sentence = headline(controller)
        if not controller.over and not controller.mode:
            drawing.picture(emblem(controller.game, controller.status.asked), _PAD, 9, 34)
        colour = theme.PALE_CYAN if controller.asking else theme.BRASS
        beside = tools - _INDENT - 8
        drawing.line(QRect(_INDENT, 7, beside, 15), kicker.upper(), theme.capitals(), colour)
        turn = (asking := controller.asking) is not None and (asking.kind == "turn" or asking.cards)
        for size in (20, 18, 16) if turn else (25, 22, 20, 18):
            if width_of(self.sentence, font := theme.serif(size, 400)) <= beside:
                drawing.line(QRect(_INDENT, 21, beside, size + 4), self.sentence, font, theme.TEXT)
                return 45
        room = drawing.width - _INDENT - _PAD
        if controller.mode:  # its controls stand where more lines would go
            return drawing.text(_INDENT, 34, room, self.sentence, theme.serif(16, 400), theme.TEXT)
        for size in (20, 18, 16) if controller.bot_to_play else (20,):
            font = theme.serif(size, 400)
            foot = Drawing(room).text(0, 33, room, self.sentence, font, theme.TEXT)
            if foot + _STRIP + 12 <= self._area.height():
                break
        return drawing.text(_INDENT, 33, room, self.sentence, font, theme.TEXT)

    def _arrange(self, drawing: Drawing, prompt: Prompt, y: int) -> int:
        """The closing button at the right, the terms over it, and the other buttons at the left.

        The buttons that go with choosing a space keep the lowest row, whichever space is in hand.
        """
        right = drawing.width - _PAD
        ends = [each for each in self.buttons if each.option.id == DONE]
        closer = ends.pop(0) if prompt.following else None
        others = [each for each in self.buttons if each.option.id != DONE]
        low = [each for each in others if each.closing or prompt.purpose == SELECT]
        answers = [
            button
            for each in others
            if each not in low
            for button in (each, *self.counts.get(each.option.id, ()))
        ]
        two_rows = bool(low) or in_two_rows(self._controller.game, prompt)
        column = max([130, *(each.width() for each in ends)]) + 12 if ends or two_rows else 0
        y = max(y + 4, 54)
        used = self._draw_terms(drawing, prompt, QRect(_INDENT, y, right - _INDENT, 18))
        y = self._draw_directions(drawing, prompt, y, right - _INDENT - max(column, used + 16))
        width = right - _INDENT - column
        y = max(y + 4, 76 if used or two_rows else 0)
        if two_rows:
            y = flow(answers, _INDENT, y, width) + 3 * bool(answers)
            y = self._place_row(drawing, low, y, width - (closer.width() + 8 if closer else 0), 11)
        else:
            y = self._place_row(drawing, answers, y, width, 15)
        if closer:
            closer.move(_INDENT + width - closer.width(), y - _LOW_ROW)
        for done in ends:
            done.resize(column - 12, done.height())
            done.move(right - done.width(), max(self._area.height() - 11, y) - done.height())
        return y + 5 * two_rows

    def _place_row(
        self, drawing: Drawing, buttons: Sequence[Button], y: int, width: int, below: int
    ) -> int:
        """Place buttons as low as they can stand, after their heading. Returns their foot."""
        options = [each for each in buttons if isinstance(each, OptionButton)]
        lead, font = lead_in(self._controller.game, options), theme.sans(11, 700, 0.8)
        indent = width_of(lead, font) + 10 if lead else 0
        tall = max(_LOW_ROW, flow(buttons, _INDENT + indent, y, width - indent) - y)
        y = max(y, HEIGHT - below - tall)
        drawing.line(QRect(_INDENT, y, indent, tall), lead, font, theme.BRASS)
        flow(buttons, _INDENT + indent, y, width - indent)
        return y + tall

    def _draw_directions(self, drawing: Drawing, prompt: Prompt, y: int, room: int) -> int:
        if self.recounts:
            line = QRect(_INDENT, y - 1, room, _RECOUNT_HEIGHT)
            used = drawing.line(line, _RECOUNT, theme.sans(13, 600), theme.PALE_CYAN) + 8
            return flow(self.recounts, _INDENT + used, y - 1, room - used) - 1
        how = "" if self._led else directions(prompt, self._controller, bool(self.counts))
        return drawing.text(_INDENT, y + 1, room, how, theme.sans(13), theme.MUTED)

    def _draw_terms(self, drawing: Drawing, prompt: Prompt, area: QRect) -> int:
        """The price and what has been paid, at the right. Returns the width that they take."""
        paid = ""
        if prompt.paid:
            factions = self._controller.display.factions
            left = next(each.resources for each in factions if each.id == prompt.faction)
            paid = f"Paid {prompt.paid}" + ("" if left is None else f", {left} left")
        used = drawing.line(area, paid, theme.sans(13), theme.TEXT, RIGHT) + 14 if paid else 0
        area = area.adjusted(0, 0, -used, 0)
        terms = prompt.terms if prompt.kind != "space" or by_space(prompt.options) else ""
        return used + drawing.line(area, terms, theme.sans(13, 700), theme.GOLD, RIGHT)
