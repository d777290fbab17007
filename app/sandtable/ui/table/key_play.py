"""Playing by keyboard: the arrows go round the answers, and Space gives one."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from sandtable.session.piles import on_the_map
from sandtable.ui.board.targets import KeyTarget, Targets
from sandtable.ui.panels.centre import Centre
from sandtable.ui.panels.options import OptionButton
from sandtable.ui.play.controller import Controller
from sandtable.ui.table.map_play import MapPlay
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.rows import ARROWS


class KeyPlay(QObject):
    reached = Signal(object)
    """The KeyTarget or OptionButton that the player has moved to."""

    def __init__(
        self, controller: Controller, table: QWidget, centre: Centre, map_play: MapPlay
    ) -> None:
        super().__init__(table)
        self._controller, self._table, self._prompt, self._map = (
            controller,
            table,
            centre.prompt,
            map_play,
        )
        self._digits = ""
        self._placed = False
        self.targets = Targets(centre.board)
        self.targets.made.connect(self._adopt)
        table.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        table.installEventFilter(self)
        self._prompt.focused.connect(self._listen_to)

    @property
    def answers(self) -> list[QAbstractButton]:
        """What is lit on the map, and then the buttons as they are read."""
        self.place_targets()
        cards = self._prompt.cards.buttons
        rest = (each for each in self._prompt.buttons if each not in cards)
        buttons = sorted(rest, key=lambda b: (b.geometry().bottom() // 20, b.x()))
        return [*self.targets.lit, *cards, *buttons]

    def move(self, by: int) -> None:
        if answers := self.answers:
            focus = self._table.focusWidget()
            at = next((n + by for n, each in enumerate(answers) if each is focus), min(by, 0))
            if isinstance(answer := answers[at % len(answers)], OptionButton):
                self._prompt.reveal(answer.option.id)
            answer.setFocus()
            self.reached.emit(answer)

    def take_focus(self) -> None:
        """Give the keys to the table, unless a form on it wants them."""
        if all(form.isHidden() for form in self._table.findChildren(Floating)):
            self._table.setFocus()

    @contextmanager
    def renewing(self) -> Iterator[None]:
        """Around a refresh: whoever was on an answer stays on it, or gets the first of the new."""
        table = self._table
        before = table.focusWidget()
        held = before is not None and before.hasFocus()
        by_keys = held and isinstance(before, KeyTarget | OptionButton)
        if by_keys:
            table.setFocus()  # or Qt would hand it to whatever comes next
        yield
        if held and before and not by_keys and not before.isVisible():
            self.take_focus()
        self._digits, self._placed = "", False
        answers = [each for each in self.answers if not each.isHidden()] if by_keys else []
        if answers and table.hasFocus():
            next((each for each in self.targets.lit if each is before), answers[0]).setFocus()

    def place_targets(self) -> None:
        """They are not seen, so this waits for spare time or for a key that needs them."""
        if self._placed:
            return
        self._placed, controller = True, self._controller
        mapped = on_the_map(controller.game, controller.asking.options) if controller.asking else ()
        lit = {(each.space, "") if each.space else (each.origin, each.piece) for each in mapped}
        lit |= {(space, "") for space in self._map.lit_spaces}
        self.targets.show(controller.display.spaces, lit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if (by := ARROWS.get(event.key())) is not None:
            if (amount := self._prompt.amount).options:
                amount.slider.setValue(amount.slider.value() + by)
            self.move(by)
            return True
        if event.text().isdecimal():
            self._type(event.text())
            return True
        return False

    def _listen_to(self, answer: QWidget) -> None:
        """Only once it has the focus, since a filter slows every event that it is sent."""
        answer.installEventFilter(self)

    def _adopt(self, target: KeyTarget) -> None:
        self._listen_to(target)
        target.clicked.connect(lambda: self._give(target))

    def _give(self, target: KeyTarget) -> None:
        if target.kind:
            whole = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
            self._map.click_pile(target.space, target.kind, bool(whole))
        else:
            self._map.click_space(target.space)

    def _type(self, digit: str) -> None:
        """A die's face answers at once if no other begins with it. A number waits for Space."""
        asking = self._controller.asking
        if asking is None or asking.kind not in ("die", "number"):
            return
        ids = [option.id for option in asking.options]
        longer = self._digits + digit
        self._digits = longer if any(each.startswith(longer) for each in ids) else digit
        self._prompt.reveal(self._digits)
        if asking.kind == "die" and [e for e in ids if e.startswith(self._digits)] == [
            self._digits
        ]:
            self._controller.answer(self._digits)
        elif button := self._prompt.button(self._digits):
            button.setFocus()
