"""The start screen: the games, a new game, and the games to go on with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.wording import counted
from sandtable.files.catalogue import correctable_class, game_ids, game_titles, left_out, load_game
from sandtable.files.changes import changes
from sandtable.files.game_list import name_game, recent_games
from sandtable.files.locations import RESOURCES
from sandtable.files.own_corrections import unread
from sandtable.files.results import Tally, tallies
from sandtable.ui.basics import preferences, theme
from sandtable.ui.basics.art import art, emblem
from sandtable.ui.start.game_list import GameKey, GameList, GameRow
from sandtable.ui.start.lesson_list import LessonList
from sandtable.ui.start.new_game import NewGameForm
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.drawing import RIGHT, Drawing
from sandtable.ui.widgets.labels import Heading, Label
from sandtable.ui.widgets.rows import ROOMY, RowsView
from sandtable.ui.widgets.text_question import TextQuestion

_MOST_RECENT = 30
_SIDE = 330


class StartScreen(QScrollArea):
    started = Signal(object)
    """A new Session."""
    resume_wanted = Signal(object)
    """The Path of an autosave."""
    lesson_wanted = Signal(object)
    """A Lesson."""
    delete_wanted = Signal(object, str)
    """The Path of an autosave, and what the list calls it."""
    online_game_pressed = Signal(object)
    """The GameKey of a game on a network."""
    invite_wanted = Signal()
    join_wanted = Signal()
    open_wanted = Signal()
    box_wanted = Signal()
    rules_wanted = Signal()
    cards_wanted = Signal()
    library_wanted = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._latest: GameRow | None = None
        self._online: list[GameRow] = []
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        note = "The name is shown in your list of games."
        self.naming = TextQuestion(self.viewport(), "Name this game", note, "Keep the name", 60)
        last = preferences.recall().game
        self._build(last if last in game_ids() else _first_game())

    def refresh(self) -> None:
        """Read the lessons' progress, the recent games and the results again."""
        if self.form.stale or _game_and_fault(self.game.id) != (self.game, self.corrections_fault):
            self._build(self.game.id)
        self.lessons.refresh()
        recent = recent_games()[:_MOST_RECENT]
        self._latest = self.recent.show_games(recent, self._online)
        self.resume.setVisible(self._latest is not None)
        self.recent.setVisible(bool(recent or self._online))
        self.recent.setMaximumHeight(self.recent.height_with(ROOMY))
        self._no_games.setVisible(not recent and not self._online)
        note = "Games that you finish alone against bots are counted here."
        try:
            results = tallies(self.game.id)
        except InputError as error:
            results, note = [], str(error)
        self.results.rows.set_rows(results)
        self.results.setVisible(bool(results))
        self._no_results.setText(note)
        self._no_results.setVisible(not results)

    def show_online_games(self, rows: list[GameRow]) -> None:
        if rows != self._online:
            self._online = rows
            self.refresh()

    def _build(self, game_id: str) -> None:
        self.game, self.corrections_fault = _game_and_fault(game_id)
        self.form = NewGameForm(self.game)
        self.form.started.connect(self.started)
        self.form.refused.connect(self.refused)
        self.form.invite_wanted.connect(self.invite_wanted)
        page = QWidget()
        page.setMaximumSize(1460, 800)
        columns = QHBoxLayout(page)
        columns.setContentsMargins(26, 10, 26, 10)
        columns.setSpacing(24)
        columns.addWidget(self._game_column())
        columns.addWidget(self.form, 1)
        columns.addWidget(self._return_column())
        frame = QWidget()
        centred = QHBoxLayout(frame)
        centred.setContentsMargins(0, 0, 0, 0)
        centred.addWidget(page)
        if old := self.takeWidget():
            old.deleteLater()  # one of its buttons may be in the middle of a click
        self.setWidget(frame)
        self.refresh()

    def _choose_game(self, game_id: str) -> None:
        preferences.remember(game=game_id)
        self._build(game_id)

    def _game_column(self) -> QWidget:
        side, column = _side_column(_SIDE)
        if len(game_ids()) > 1:
            games = self.games = Choices(game_titles(), self._choose_game, 28, _SIDE)
            games.select(self.game.id)
            column.addWidget(games)
        notes = [self.corrections_fault] if self.corrections_fault else unread(self.game)
        for fault in (*left_out(), *notes):
            column.addWidget(Label(fault, theme.sans(13), theme.WARNING, wrap=True))
        cover = RowsView("Game", partial(_draw_game, picture=not notes))
        cover.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cover.set_width(_SIDE)
        cover.rows.set_rows([self.game])
        column.addWidget(cover)
        column.addWidget(Heading("How faithful is it?"))
        column.addWidget(Label(self.game.about.fidelity, theme.sans(13), theme.PROSE, wrap=True))
        made = len(changes(self.game))
        badge = counted(made, "correction") if made else ""
        self.box = Button("Check against my box", self.box_wanted.emit, badge=badge)
        if correctable_class(self.game.id):
            column.addWidget(self.box)
        column.addStretch(1)
        column.addWidget(Label(self.game.about.credit, theme.sans(12), theme.MUTED, wrap=True))
        return side

    def _return_column(self) -> QWidget:
        side, column = _side_column(_SIDE - 40)
        column.addWidget(Heading("Learn to play", 34))
        self.lessons = LessonList(self.game, side.width())
        self.lessons.chosen.connect(self.lesson_wanted)
        self.lessons.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        column.addWidget(self.lessons)
        reading = QHBoxLayout()
        reading.addWidget(Button("Rules", self.rules_wanted.emit))
        if self.game.cards():
            reading.addWidget(Button("Cards", self.cards_wanted.emit))
        reading.addWidget(Button("History and strategy", self.library_wanted.emit))
        column.addLayout(reading)
        column.addSpacing(8)
        column.addWidget(Heading("Your games"))
        self.resume = Button("Continue", self._resume_latest, Tone.PRIMARY, height=40)
        self._no_games = Label(
            "Every choice is saved as you make it. Your games will be listed here.",
            theme.sans(13),
            theme.MUTED,
            wrap=True,
        )
        self.recent = GameList()
        self.recent.pressed_spot.connect(self._press_game)
        self.results = RowsView("Results", partial(_draw_tally, self.game), scrolls=True)
        self._no_results = Label("", theme.sans(13), theme.MUTED, wrap=True)
        for view, least in ((self.recent, 80), (self.results, 24)):
            # They scroll by themselves, or a long list would push Start out of the window.
            view.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            view.setMinimumHeight(least)
        column.addWidget(self.resume)
        column.addWidget(self._no_games)
        column.addWidget(self.recent, 3)
        self.join = Button("Join a game…", self.join_wanted.emit)
        others = QHBoxLayout()
        others.addWidget(Button("Open a saved game…", self.open_wanted.emit))
        others.addWidget(self.join)
        column.addLayout(others)
        column.addSpacing(8)
        column.addWidget(Heading("Solo results"))
        column.addWidget(self._no_results)
        column.addWidget(self.results, 1)
        column.addStretch()
        return side

    def _press_game(self, key: GameKey) -> None:
        path = key.row.path
        if path is None:
            self.online_game_pressed.emit(key)
        elif key.action == "open":
            self.resume_wanted.emit(path)
        elif key.action == "name":
            self.naming.ask(
                lambda name: self.change_list(partial(name_game, path, name)), key.row.name
            )
        else:
            self.delete_wanted.emit(path, key.row.name or key.row.title)

    def change_list(self, change: Callable[[], object]) -> bool:
        """Name, delete or restore a game. False if that is refused."""
        try:
            change()
        except InputError as error:
            self.refused.emit(str(error))
            return False
        self.refresh()
        return True

    def _resume_latest(self) -> None:
        if self._latest:
            self._press_game(GameKey("open", self._latest))


def _game_and_fault(game_id: str) -> tuple[Game, str]:
    """The game with its corrections or, with a sentence on what is wrong with them, without."""
    try:
        return load_game(game_id), ""
    except InputError as error:
        game = load_game(game_id, SHIPPED)
        return game, f"{error} Until that is mended, {game.title} has none of your corrections."


def _first_game() -> str:
    """A newcomer meets the game with the most lessons."""
    return max(game_ids(), key=lambda key: len(list(RESOURCES.glob(f"{key}/lessons/*.json"))))


def _side_column(width: int) -> tuple[QWidget, QVBoxLayout]:
    side = QWidget()
    side.setFixedWidth(width)
    column = QVBoxLayout(side)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(7)
    return side, column


def _draw_game(drawing: Drawing, game: Game, _: int, *, picture: bool) -> int:
    y = 0
    if picture and (cover := art(game, game.about.cover)):
        frame = QRect(0, 4, drawing.width, 250)
        drawing.cover(cover, frame, 10)
        drawing.box(frame, None, theme.BRASS, 10)
        y = frame.bottom() + 8
    y = drawing.text(0, y, drawing.width, game.title, theme.serif(46), theme.TEXT)
    font = theme.serif(19, 400, italic=True)
    return drawing.text(0, y, drawing.width, game.about.subtitle, font, theme.BRASS) + 8


def _draw_tally(game: Game, drawing: Drawing, tally: Tally, _: int) -> int:
    levels = {level.id: level.name for level in game.about.difficulties}
    row = QRect(26, 0, drawing.width - 26, 26)
    drawing.picture(emblem(game, tally.faction), 0, 3, 20)
    record = f"won {tally.won} of {tally.played}"
    used = drawing.line(row, record, theme.sans(13, 700), theme.TEXT, RIGHT)
    words = " · ".join(filter(None, (tally.scenario, levels.get(tally.difficulty))))
    drawing.line(row.adjusted(0, 0, -used - 6, 0), words, theme.sans(13), theme.MUTED)
    return row.height()
