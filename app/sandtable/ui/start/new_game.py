"""The form that starts a game: scenario, who sits where, and solo difficulty."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from sandtable.bots.effort import LEVELS
from sandtable.bots.roster import bots_for
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import HUMAN, TABLE, Seat, terms_of
from sandtable.files.scenarios import list_scenarios, read_scenario, scenario_paths
from sandtable.lessons.outline import first_taught
from sandtable.session.opening import NewGame, new_game
from sandtable.ui.basics import preferences, theme
from sandtable.ui.panels.seat_row import SeatRow
from sandtable.ui.play.seating import BOTS, usual_bot, usual_seats
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.labels import Heading, Label
from sandtable.ui.widgets.toggle import Toggle

_HEIGHT_FOR_A_TITLE = 760
_FIDELITY = "Before you set up, compare this version with your box. "


class NewGameForm(QFrame):
    started = Signal(object)
    """The new Session."""
    refused = Signal(str)
    invite_wanted = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._seated = game.factions
        self._refereed = False
        self._solo = True
        """Whether Solo was the last of the presets to be picked."""
        self._scenarios = {scenario.id: scenario for scenario in list_scenarios(game)}
        titles = {key: scenario.title for key, scenario in self._scenarios.items()}
        self.scenario = Choices(titles, self._lay_seats, 28)
        counts = range(1, len(game.factions) + 1)
        presets = {str(n): f"{n} people" if n > 1 else "Solo" for n in counts} | {"0": "Watch bots"}
        self.people = Choices(presets, self._seat_people, 28)
        self._bot = usual_bot(game)
        # The random bot is no opponent, so it is offered only seat by seat.
        bots = {who: BOTS[who].name for who in bots_for(game) if who == TABLE or who in LEVELS}
        self.bots = Choices(bots, self._seat_bots, 28)
        for who, button in self.bots.buttons.items():
            button.setToolTip(BOTS[who].help)
            button.setAccessibleName(f"Every bot's seat: {BOTS[who].name}")
        self.seats = {style.id: SeatRow(game, style) for style in game.about.factions}
        levels = {level.id: level.name for level in game.about.difficulties}
        self.difficulty = Choices(levels, self._describe, 28)
        self.switches = {each.id: Toggle(each.name, each.help) for each in game.about.switches}
        self.cardboard = Toggle("Beside the cardboard", "Use your own board, dice and cards.")
        self.cardboard.toggled.connect(lambda: self._describe())
        self.fidelity = Label(
            _FIDELITY + game.about.fidelity, theme.sans(13), theme.GOLD, wrap=True
        )
        self.start = Button("Start the game", self._start, Tone.PRIMARY, height=42)
        self.invite = Button("Invite friends…", self.invite_wanted.emit, height=42)
        self.invite.setToolTip(
            "Play this game over a network, with each person at their own computer."
        )
        self._title = Label("New game", theme.serif(24))
        self._scenario_note = Label("", theme.sans(13), theme.MUTED, wrap=True)
        self._solo_heading = Heading("Solo victory", 20)
        self.terms = Label("", theme.sans(14), wrap=True)
        self._lay_out()
        self.scenario.select(game.default_scenario)
        self.difficulty.select(game.about.default_difficulty)
        self._seat_people("1")
        self._lay_seats(game.default_scenario)
        for faction, row in self.seats.items():
            row.edited.connect(self._describe)
            row.who.chosen.connect(partial(self._give_seat, faction))

    @property
    def stale(self) -> bool:
        """Whether a scenario has been saved or taken away since the form was made."""
        return list(self._scenarios) != list(scenario_paths(self._game))

    def seating(self) -> dict[str, Seat]:
        return {faction: self.seats[faction].seat for faction in self._seated}

    def chosen(self) -> NewGame:
        options = tuple(name for name, switch in self.switches.items() if switch.isChecked())
        return NewGame(
            self._game,
            self.scenario.value,
            self.seating(),
            self.difficulty.value,
            options,
            self.cardboard.isChecked(),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window the title gives up its room, so that Start is in sight."""
        self._title.setVisible(self.window().height() >= _HEIGHT_FOR_A_TITLE)
        super().resizeEvent(event)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        self.setObjectName("panel")
        column.setContentsMargins(20, 5, 20, 12)
        column.setSpacing(3)
        widgets: list[QWidget] = [self._title]
        widgets += [Heading("Scenario", 20), self.scenario, self._scenario_note]
        widgets += [
            Heading("Who sits where", 20),
            self.people,
            self.bots,
            _gap(),
            *self.seats.values(),
        ]
        widgets += [self._solo_heading, self.difficulty, self.terms]
        widgets += [Heading("Options", 20), *self.switches.values(), self.cardboard, self.fidelity]
        for widget in widgets:
            column.addWidget(widget)
        column.addStretch(1)
        buttons = QHBoxLayout()
        buttons.setSpacing(8)
        buttons.addWidget(self.start, 1)
        buttons.addWidget(self.invite)
        column.addLayout(buttons)

    def _lay_seats(self, scenario: str) -> None:
        """Show the seats of the factions that take part."""
        game, was_refereed = self._game, self._refereed
        try:
            position = read_scenario(game, scenario).position
            self._seated, self._refereed = game.seated(position), game.refereed(position)
        except InputError as error:
            self.refused.emit(str(error))
        if self._refereed and not was_refereed:
            self._solo = False
            for row in self.seats.values():
                row.set_seat(Seat(HUMAN))
        elif was_refereed and not self._refereed:
            self._seat_people("1")
        for faction, row in self.seats.items():
            row.setHidden(faction not in self._seated)
        for count, button in self.people.buttons.items():
            button.setHidden(int(count) > len(self._seated))
        self._describe()

    def _seat_bots(self, who: str) -> None:
        self._bot = who
        for row in self.seats.values():
            if row.seat.who != HUMAN:
                row.set_seat(Seat(who))
        self._describe()

    def _seat_people(self, count: str) -> None:
        last = self._solo_faction() if count == "1" and not self._game.cooperative else None
        self._solo = count == "1"
        seats = usual_seats(self._game, self._seated, int(count), self._bot)
        if last in seats:
            seats = {faction: Seat(HUMAN if faction == last else self._bot) for faction in seats}
        for faction, seat in seats.items():
            self.seats[faction].set_seat(seat)
        self._describe()

    def _solo_faction(self) -> str:
        """The one last played alone or, for a newcomer, the one that the first lesson teaches."""
        if last := preferences.recall().solo_seats.get(self._game.id):
            return last
        try:
            return first_taught(self._game)
        except InputError:  # the list of lessons says what is wrong with them
            return ""

    def _give_seat(self, faction: str, who: str) -> None:
        """In Solo, the faction that is chosen becomes the person's only one."""
        if who == HUMAN and self._solo and not self._game.cooperative:
            for other, row in self.seats.items():
                if other != faction and row.seat.who == HUMAN:
                    row.set_seat(Seat(self._bot))
            self._describe()

    def _describe(self, _: str = "") -> None:
        game, seats = self._game, self.seating()
        terms = terms_of(seats, game.teams)
        people = {seat.name or faction for faction, seat in seats.items() if seat.who == HUMAN}
        self.people.select(str(len(people)))
        bots = {seat.who for seat in seats.values()} - {HUMAN}
        self.bots.setEnabled(bool(bots))
        self.bots.select(bots.pop() if len(bots) == 1 else "")
        self._scenario_note.setText(_first_paragraph(self._scenarios[self.scenario.value].note))
        rules = {level.id: level.rule for level in game.about.difficulties}
        solo = bool(terms.solo and rules)
        self.fidelity.setVisible(self.cardboard.isChecked())
        for row in self.seats.values():  # owners know the goals, and the words need their room
            row.goal.setHidden(self.cardboard.isChecked())
        self._solo_heading.setVisible(solo)
        self.difficulty.setVisible(solo)
        teams = (" and ".join(game.about.faction(f).name for f in team) for team in terms.teams)
        sentences = [f"{team} are one person's, and win together." for team in teams]
        self.terms.setText(" ".join([rules[self.difficulty.value]] if solo else sentences))
        self.terms.setVisible(bool(self.terms.text()))

    def _start(self) -> None:
        game, new = self._game, self.chosen()
        try:
            session = new_game(
                game,
                new.scenario,
                new.seats,
                difficulty=new.difficulty,
                options=new.options,
                manual_chance=new.manual_chance,
            )
        except InputError as error:
            self.refused.emit(str(error))
        else:
            people = [faction for faction, seat in self.seating().items() if seat.who == HUMAN]
            if len(people) == 1:
                solo_seats = preferences.recall().solo_seats | {game.id: people[0]}
                preferences.remember(solo_seats=solo_seats)
            self.started.emit(session)


def _gap() -> QWidget:
    gap = QWidget()
    gap.setFixedHeight(3)
    return gap


def _first_paragraph(note: str) -> str:
    return note.partition("\n")[0]
