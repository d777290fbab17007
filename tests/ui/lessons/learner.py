"""A person who takes a lesson with only a mouse."""

from PySide6.QtWidgets import QApplication

from sandtable.files.catalogue import load_game
from sandtable.lessons.lesson import find_lesson
from sandtable.lessons.run import LessonRun
from sandtable.ui.lessons.panel import LessonPanel
from sandtable.ui.play.controller import PACES
from tests.ui.player import Player


class Learner(Player):
    @property
    def panel(self) -> LessonPanel:
        return self.table.panel

    @property
    def run(self) -> LessonRun:
        return self.controller.session.run

    def take(self, name: str, title: str = "", game: str = "gandhi") -> None:
        """Open a lesson, at the step with this title if one is given."""
        self.window.teach(find_lesson(load_game(game), name))
        self.controller.set_pace(PACES[-1])
        if title:
            titles = [page.step.title for page in self.run.lesson.pages]
            self.controller.turn_to(titles.index(title))
        self.settle()

    def settle(self) -> None:
        """Let the lesson finish playing, and the layouts come to rest."""
        while getattr(self.window.controller, "showing", False):
            QApplication.processEvents()
        for _ in range(2):
            QApplication.processEvents()

    def push(self, button) -> None:
        self.click(button)
        self.settle()

    def play(self, answers: str) -> None:
        for answer in answers.split():
            self.give(self.decision.option(answer))
            self.settle()

    def task(self) -> list[str]:
        page = self.panel.page
        return [label.text() for label in (page.heading, *page.lines) if label.isVisible()]
