"""The summary that closes a round: what each phase changed, and how the factions stand."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from sandtable.core.display import FactionDisplay
from sandtable.core.game import Game
from sandtable.core.seats import people_of
from sandtable.session.story.episodes import Episode
from sandtable.session.story.moments import RoundSummary, shortfall
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.basics.speech import announce
from sandtable.ui.panels.episodes import draw_outcome, spoken
from sandtable.ui.panels.factions import draw_bar
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.drawing import RIGHT, Drawing
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Heading, Label
from sandtable.ui.widgets.rows import ROOMY, RowsView

_WIDTH = 640
_INNER = _WIDTH - 38
_TITLES = 128


class _PhaseRow(NamedTuple):
    episode: Episode
    yours: tuple[str, ...]
    text: str

    def __str__(self) -> str:
        return self.text


class _StandingRow(NamedTuple):
    faction: FactionDisplay
    name: str

    def __str__(self) -> str:
        return f"{self.name}: {_figures(self.faction)}"


class SummaryPanel(Floating):
    def __init__(self, controller: Controller, over: QWidget) -> None:
        super().__init__(over, "", _WIDTH)
        self.summary: RoundSummary | None = None
        self._controller, game = controller, controller.game
        self.phases = RowsView("What each phase changed", partial(_draw_phase, game), scrolls=True)
        self.standings = RowsView("Standings", partial(_draw_standing, game))
        self.outlook = Label("", theme.sans(15, 600), theme.GOLD, wrap=True)
        self.phases.set_width(_INNER)
        self.standings.set_width(_INNER)
        heading = Heading("Standings", 20)
        for widget in (self.phases, heading, self.standings, self.outlook):
            self.column.addWidget(widget)
        # Where there is just one total, the outlook says all that the standings would.
        self._ranks = not (game.cooperative or controller.display.score_line)
        heading.setVisible(self._ranks)

    def show_summary(self, summary: RoundSummary) -> None:
        game, people = self._controller.game, people_of(self._controller.status.seats)
        yours = people[0] if len(people) == 1 else ()
        self.summary = summary
        self.title.setText(f"End of {summary.title}")
        self.setAccessibleName(self.title.text())
        self.phases.rows.set_rows(
            [_PhaseRow(e, yours, spoken(game, e, yours)) for e in summary.phases]
        )
        self.phases.scroll_to(0)
        self.standings.rows.set_rows(
            [
                _StandingRow(f, game.about.faction(f.id).name)
                for f in summary.standings
                if self._ranks
            ]
        )
        self.outlook.setText(summary.outlook)
        self.outlook.setVisible(bool(summary.outlook))
        self.present()
        rows = (*self.phases.rows.rows, *self.standings.rows.rows, summary.outlook)
        announce(self, " ".join(map(str, (f"{self.title.text()}.", *rows))))

    def place(self) -> None:
        room = self._over.height() - self.standings.height() - 130
        self.phases.setFixedHeight(max(60, min(self.phases.height_with(ROOMY), room)))
        super().place()

    def confirm(self) -> None:
        self._controller.set_mode(None)

    def cancel(self) -> None:
        self.confirm()


def _draw_phase(game: Game, drawing: Drawing, row: _PhaseRow, _: int) -> int:
    episode = row.episode
    drawing.box(QRect(0, 0, drawing.width, 1), theme.EDGE, radius=0)
    title = drawing.text(0, 4, _TITLES - 8, episode.title, theme.serif(16), theme.TEXT)
    if not episode.sentences and not episode.causes:
        episode = episode._replace(sentences=("Nothing changed.",))
    return max(title, draw_outcome(game, drawing, episode, row.yours, _TITLES, 6)) + 5


def _figures(faction: FactionDisplay) -> str:
    if faction.conditions:
        each = (
            f"{name}: {'met' if value >= goal else f'{goal - value} short'}"
            for name, value, goal in faction.conditions
        )
        return " · ".join(each)
    if not faction.goal:
        return f"{faction.score} points"
    short = shortfall(faction)
    return f"{faction.score} of {faction.goal}: " + (f"{short} short" if short > 0 else "met")


def _draw_standing(game: Game, drawing: Drawing, row: _StandingRow, _: int) -> int:
    faction, line = row.faction, QRect(26, 0, drawing.width - 28, 23)
    drawing.picture(emblem(game, faction.id), 0, 2, 19)
    drawing.line(line, row.name, theme.serif(16), theme.TEXT)
    ahead = faction.goal and shortfall(faction) <= 0
    font = theme.sans(12 if faction.conditions else 13, 600)
    drawing.line(
        line.adjusted(120, 0, 0, 0),
        _figures(faction),
        font,
        theme.GOLD if ahead else theme.PROSE,
        RIGHT,
    )
    if faction.goal and not faction.conditions:
        colour = game.about.faction(faction.id).colour
        draw_bar(drawing, QRect(190, 9, 220, 6), faction.score / faction.goal, colour)
    return line.height()
