"""The screen on which an owner goes through a game's facts, with the map in the middle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from sandtable.core.errors import InputError
from sandtable.core.facts import Fact, Pick
from sandtable.core.wording import counted
from sandtable.files import box
from sandtable.files.changes import changes, map_changes, values_of
from sandtable.files.saves import SUFFIX
from sandtable.session.guided_pass import GuidedPass
from sandtable.ui.basics import theme
from sandtable.ui.basics.own_map import map_image
from sandtable.ui.board.view import BoardView
from sandtable.ui.box.change_list import ChangeList
from sandtable.ui.box.rows import Key
from sandtable.ui.box.step_panel import StepPanel
from sandtable.ui.box.topics import TopicRow, draw_topic
from sandtable.ui.box.trial_panel import TrialPanel
from sandtable.ui.dialogs.files import ask_to_read, ask_to_write
from sandtable.ui.panels.cards import CardRow, draw_card
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.picker import Picker
from sandtable.ui.widgets.rows import RowsView
from sandtable.ui.widgets.text_question import TextQuestion
from sandtable.ui.widgets.toggle import Toggle

_SIDE = 226
_CARD = 330
_FILES = "Sandtable corrections (*.json)"


class BoxScreen(QWidget):
    left = Signal()
    told = Signal(str)
    refused = Signal(str)

    def __init__(self, game_id: str) -> None:
        """Raises InputError if the corrections in the data folder are faulty."""
        super().__init__()
        guide = self.guide = GuidedPass(game_id)
        self._space, self._roll, self._at = "", 0, ""
        self.board = BoardView(guide.game, image=map_image(guide.game))
        self.board.set_animation_ms(0)
        self.card = RowsView("Card", partial(draw_card, guide.game))
        self.panel, self.trial = StepPanel(), TrialPanel()
        self._middle = QStackedWidget()
        self._lay_out()
        self.picker = Picker(self._middle, optional=True)
        self.picker.setFixedWidth(560)
        self.picker.list.setFixedHeight(364)
        self.typing = TextQuestion(self._middle, "Type it as it is printed", "", "Keep", 80)
        self.changes = ChangeList(self._middle)
        self._forms: tuple[Floating, ...] = (self.picker, self.typing, self.changes)
        self._connect()
        self.refresh()

    def _lay_out(self) -> None:
        self._middle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._middle.addWidget(self.board)
        self._middle.addWidget(table := QWidget())
        self.card.setFixedWidth(_CARD)
        self.card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QHBoxLayout(table).addWidget(self.card, 0, Qt.AlignmentFlag.AlignCenter)
        middle = QVBoxLayout()
        middle.addWidget(self._middle, 1)
        middle.addWidget(self.trial)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 10, 12, 10)
        row.setSpacing(10)
        row.addWidget(self._side())
        row.addLayout(middle, 1)
        row.addWidget(self.panel)

    def _side(self) -> QWidget:
        side = QWidget()
        side.setFixedWidth(_SIDE)
        self.progress = Label("", theme.sans(13), theme.PROSE, wrap=True)
        self.topics = RowsView("Topics", draw_topic, scrolls=True)
        self.stated = Toggle("Also show known facts")
        self.stated.setToolTip(
            "Also list the facts that we took from a published source. They should match already."
        )
        self.listing = Button("", self.list_corrections, height=30)
        self.exporting = Button("Export…", self._ask_to_export, Tone.QUIET, height=28)
        self.importing = Button("Import…", self._ask_to_import, Tone.QUIET, height=28)
        self.leave = Button("Stop for now", self.left.emit, height=38)
        files = QHBoxLayout()
        files.addWidget(self.exporting)
        files.addWidget(self.importing)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(Label(self.guide.game.title.upper(), theme.capitals(), theme.BRASS))
        column.addWidget(Label("Check against my box", theme.serif(23)))
        column.addWidget(self.progress)
        column.addSpacing(3)
        column.addWidget(self.topics, 1)
        column.addWidget(self.stated)
        column.addWidget(self.listing)
        column.addLayout(files)
        column.addWidget(self.leave)
        return side

    def _connect(self) -> None:
        guide, panel, do = self.guide, self.panel, self._do
        self.topics.pressed_spot.connect(lambda name: do(guide.open_topic, name))
        self.stated.toggled.connect(lambda shown: do(guide.show_stated, shown))
        self.board.space_clicked.connect(self._click_space)
        self.board.piece_clicked.connect(lambda space, *_: self._click_space(space))
        panel.stepped.connect(lambda by: do(guide.step, by))
        panel.confirm.clicked.connect(lambda: do(guide.confirm))
        panel.unconfirm.clicked.connect(lambda: do(guide.unconfirm))
        panel.restore.clicked.connect(lambda: do(guide.undo, guide.check.place))
        panel.steps.clicked.connect(self._choose_step)
        panel.facts.pressed_spot.connect(self._press)
        self.trial.again.clicked.connect(self._roll_again)
        self.trial.another.clicked.connect(lambda: do(guide.next_position))
        self.trial.saved.clicked.connect(self._ask_for_save)
        self.changes.undo_wanted.connect(self._undo)
        for keys, act in (("Return", self._enter), ("Enter", self._enter), ("Esc", self._escape)):
            shortcut = QShortcut(QKeySequence(keys), self, act)
            shortcut.setAutoRepeat(False)

    def refresh(self) -> None:
        guide = self.guide
        if guide.check.id != self._at:
            self._at, self._space = guide.check.id, ""
            self.panel.facts.scroll_to(0)
        topics, made = guide.topics(), len(changes(guide.game))
        self.topics.rows.set_rows([TopicRow(*t, t.name == guide.check.topic) for t in topics])
        done, total = sum(t.confirmed for t in topics), sum(t.total for t in topics)
        if done < total:
            words = f"You have confirmed {done} of {total} steps. The first topics matter most."
        else:
            words = f"You have confirmed all {total} steps."
        self.progress.setText(f"{words} Each change is kept at once, for new games.")
        self.listing.setText(f"Your corrections ({made})…")
        self.exporting.setEnabled(made > 0)
        self.panel.show_step(guide, self._facts(), self._space)
        self._show_middle()

    def _facts(self) -> list[Fact]:
        """A stated fact is shown too once it has been changed."""
        guide, check = self.guide, self.guide.check
        facts = [f for f in check.facts if not check.by_space or self._space in f.spaces]
        if guide.with_stated or (facts and facts[0].kind == "border"):
            return facts
        return [f for f in facts if not f.stated or guide.value(f) != guide.ours(f)]

    def _show_middle(self) -> None:
        guide, check = self.guide, self.guide.check
        card = next((card for card in guide.game.cards() if card.key == check.card), None)
        self._middle.setCurrentIndex(card is not None)
        self.trial.setVisible(check.sentences is not None)
        if card:
            self.card.rows.set_rows([CardRow(card, "")])
            return
        self.board.corrections.show(map_changes(guide.game))
        self.board.show_spaces(guide.spaces())
        facts, pointed = self._facts(), check.spaces
        lit = [f.spaces[-1] for f in facts if f.spaces and (f.kind != "border" or guide.value(f))]
        if check.sentences:
            trial = guide.trial(self._roll)
            self.trial.show_trial(guide.position_name, trial)
            pointed = trial.spaces
        self.board.light([self._space] if check.by_space and self._space else lit, ())
        self.board.point_at(pointed)

    def _do(self, act: Callable[..., object], *arguments: Any) -> None:
        for form in self._forms:
            form.hide()
        try:
            act(*arguments)
        except InputError as error:
            self.panel.refuse(str(error))
        else:
            self.panel.refuse("")
        self.refresh()

    def _click_space(self, space: str) -> None:
        facts = self.guide.check.facts
        border = next((f for f in facts if f.kind == "border" and f.spaces[1] == space), None)
        if border:
            self._do(self.guide.set_fact, border, not self.guide.value(border))
        elif any(fact.kind != "border" and space in fact.spaces for fact in facts):
            self._space = space
            self.refresh()

    def _press(self, key: Key) -> None:
        guide, check = self.guide, self.guide.check
        fact = next((fact for fact in check.facts if fact.place == key.place), None)
        if key.act == "pick" and check.sentences:
            line, part = key.value
            pick = check.sentences(values_of(guide.game)(check.place))[line].parts[part]
            assert isinstance(pick, Pick)
            self._choose(pick.question, dict(pick.answers()), guide.set_whole)
        elif fact is None:
            others = {
                f.label: f for f in sorted(check.facts, key=lambda f: f.label) if not guide.value(f)
            }
            self._choose("Add a neighbour", others, lambda border: guide.set_fact(border, True))
        elif key.act == "set":
            self._do(guide.set_fact, fact, key.value)
        else:
            self._ask_for_value(fact)

    def _ask_for_value(self, fact: Fact) -> None:
        now, give = self.guide.value(fact), partial(self.guide.set_fact, fact)
        if fact.kind == "text":
            self.picker.hide()
            self.typing.title.setText(fact.name or fact.label)
            self.typing.ask(lambda text: self._do(give, text or None), now or "")
        elif fact.kind == "number":
            self._choose(fact.label, {str(n): n for n in range(fact.low, fact.high + 1)}, give)
        elif fact.kind == "several":
            more = {name: [*now, key] for key, name in fact.choices.items() if key not in now}
            self._choose(fact.label, more, give)
        else:
            self._choose(fact.label, {name: key for key, name in fact.choices.items()}, give)

    def _choose(self, title: str, answers: dict[str, Any], act: Callable[[Any], object]) -> None:
        self.typing.hide()
        self.picker.list.setFixedHeight(26 * min(max(len(answers), 2), 14))
        labels = {label: label for label in answers}
        self.picker.ask(title, labels, lambda label: self._do(act, answers[label]))

    def _choose_step(self) -> None:
        guide = self.guide
        steps = {
            check.title + ("  (new)" if check.spare else "  ✓" * guide.is_done(check)): partial(
                guide.go_to, check.id
            )
            for check in guide.in_topic()
        }
        rest = {"Confirm every step of this topic": partial(guide.confirm, whole_topic=True)}
        self._choose(guide.check.topic, steps | rest, lambda act: act())

    def _roll_again(self) -> None:
        self._roll += 1
        self.refresh()

    def _open_form(self) -> Floating | None:
        return next((form for form in self._forms if not form.isHidden()), None)

    def _enter(self) -> None:
        if form := self._open_form():
            form.confirm()
        else:
            self._do(self.guide.confirm)

    def _escape(self) -> None:
        if form := self._open_form():
            form.cancel()

    def list_corrections(self) -> None:
        made = changes(self.guide.game)
        places = [change.place for change in made]
        note = "New games use these. Games already begun keep their own, and lessons use none."
        undo_all = ("Undo all…", self._ask_to_undo_all, Tone.PLAIN)
        self.changes.show_changes(
            "Your corrections",
            note if made else "You have made none.",
            made,
            places,
            undo_all if made else None,
        )

    def _ask_to_undo_all(self) -> None:
        places = [each.place for each in self.guide.game.edition.corrections]
        note = "This takes back every correction. To keep a copy of them, export them first."
        self.changes.show_changes(
            "Undo all?", note, (), (), ("Undo all", partial(self._undo, *places), Tone.PRIMARY)
        )

    def _undo(self, *places: str) -> None:
        try:
            self.guide.undo(*places)
        except InputError as error:
            self.changes.refuse(str(error))
        else:
            self.refresh()
            self.list_corrections()

    def _ask_for_save(self) -> None:
        if path := ask_to_read(self, "Choose a game to try it on", f"Sandtable games (*{SUFFIX})"):
            self._do(self.guide.use_save, path)

    def _ask_to_export(self) -> None:
        offered = Path(f"{self.guide.game.title} corrections.json")
        if path := ask_to_write(self, "Export your corrections", offered, ".json", _FILES):
            self.export(path)

    def export(self, path: Path) -> None:
        try:
            box.export_corrections(self.guide.game, path)
        except InputError as error:
            self.refused.emit(str(error))
        else:
            self.told.emit(f"Exported as {path.name}.")

    def _ask_to_import(self) -> None:
        if path := ask_to_read(self, "Import corrections", _FILES):
            self.preview_import(path)

    def preview_import(self, path: Path) -> None:
        game = self.guide.game
        try:
            result = box.imported(game, path)
        except InputError as error:
            self.refused.emit(str(error))
            return
        found = changes(result, game.edition)
        note = (
            f"{path.name} would make {counted(len(found), 'change')}. Your other corrections stay."
        )
        take = ("Import", partial(self._do, self.guide.adopt, result), Tone.PRIMARY)
        self.changes.show_changes(
            "Import corrections",
            note if found else f"{path.name} would change nothing.",
            found,
            (),
            take if found else None,
        )
