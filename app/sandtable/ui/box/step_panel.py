"""The panel for one step: what to compare, the values to change, and the way on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from sandtable.core.facts import Fact
from sandtable.files.changes import changes, values_of
from sandtable.session.guided_pass import GuidedPass
from sandtable.ui.basics import theme
from sandtable.ui.box import rows
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView

WIDTH = 440


class StepPanel(QFrame):
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setFixedWidth(WIDTH)
        self._topic = Label("", theme.capitals(), theme.BRASS)
        self.steps = Button("", None, Tone.QUIET, height=24)
        self.title = Label("", theme.serif(25), wrap=True)
        self._note = Label("", theme.sans(13), theme.PROSE, wrap=True)
        self._space = Label("", theme.serif(19), theme.GOLD, wrap=True)
        self.facts = RowsView("Facts", rows.draw_row, scrolls=True)
        self.facts.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.facts.setAutoFillBackground(False)
        self.available = Label("", theme.sans(13), theme.MUTED, wrap=True)
        self.fault = Label("", theme.sans(13), theme.WARNING, wrap=True)
        self.restore = Button("Go back to Sandtable's version", None, Tone.QUIET, height=26)
        self.back = Button("Back", lambda: self.stepped.emit(-1), Tone.QUIET, height=38)
        self.skip = Button("Skip", lambda: self.stepped.emit(1), Tone.QUIET, height=38)
        self.confirm = Button("", None, Tone.PRIMARY, height=38)
        self.confirm.setToolTip("Enter")
        self.unconfirm = Button("✓ Confirmed", None, Tone.CHOSEN, height=24)
        self.unconfirm.setToolTip("Click to mark this step as not confirmed.")
        self.fault.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 11, 12, 12)
        column.setSpacing(5)
        column.addLayout(_row(self._topic, None, self.unconfirm, self.steps))
        for widget in (self.title, self._note, self._space):
            column.addWidget(widget)
        column.addSpacing(3)
        column.addWidget(self.facts, 1)
        column.addWidget(self.available)
        column.addWidget(self.restore)
        column.addWidget(self.fault)
        foot = _row(self.back, self.skip, self.confirm)
        foot.setStretch(2, 1)
        column.addLayout(foot)

    def show_step(self, guide: GuidedPass, facts: list[Fact], space: str) -> None:
        """`space` is the one last clicked on the map, if any."""
        check, ids = guide.check, [each.id for each in guide.in_topic() if not each.spare]
        self._topic.setText(check.topic.upper())
        step = "An extra step" if check.spare else f"Step {ids.index(check.id) + 1} of {len(ids)}"
        self.steps.setText(f"{step}  ▾")
        self.steps.updateGeometry()
        self.title.setText(check.title)
        self._note.setText(check.note)
        self._space.setText(guide.game.board[space].name if space and check.by_space else "")
        self._space.setVisible(bool(self._space.text()))
        self.available.setText(guide.supply())
        self.available.setVisible(bool(self.available.text()))
        self.unconfirm.setVisible(check.id in guide.confirmed)
        self.confirm.setText("Go on" if guide.is_done(check) else "This matches my box")
        changed = any(change.place == check.place for change in changes(guide.game))
        self.restore.setVisible(changed)
        shown: list[rows.FactRow] | list[rows.ChipsRow]
        if check.sentences:
            shown = rows.sentence_rows(check.sentences(values_of(guide.game)(check.place)))
        elif facts and facts[0].kind == "border":
            shown = rows.border_rows(guide, facts)
        else:
            marked = "" if check.by_space else space
            shown = [rows.fact_row(guide, fact, marked=marked in fact.spaces) for fact in facts]
        self.facts.rows.set_rows(shown)
        for number, row in enumerate(shown):
            if isinstance(row, rows.FactRow) and row.marked:
                self.facts.scroll_to(number)

    def refuse(self, sentence: str) -> None:
        self.fault.setText(sentence)
        self.fault.setVisible(bool(sentence))


def _row(*widgets: QWidget | None) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        if widget is None:
            row.addStretch(1)
        else:
            row.addWidget(widget)
    return row
