"""The Help menu's windows. Each game's are made once, when they are first wanted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.seats import people_of
from sandtable.files.library import position_path
from sandtable.session.opening import try_position
from sandtable.ui.dialogs.card_browser import CardBrowser
from sandtable.ui.dialogs.legend import Legend
from sandtable.ui.dialogs.manual import Manual
from sandtable.ui.dialogs.reading import Reading, about
from sandtable.ui.dialogs.reference import Reference

if TYPE_CHECKING:
    from sandtable.ui.dialogs.aids import AidDialog
    from sandtable.ui.dialogs.library import Library
    from sandtable.ui.window.main_window import MainWindow

Shown = TypeVar("Shown")


class Help:
    def __init__(self, window: "MainWindow") -> None:
        self.references: dict[Game, Reference] = {}
        self.browsers: dict[Game, CardBrowser] = {}
        self.aids: dict[Game, AidDialog] = {}
        self.libraries: dict[Game, Library] = {}
        self.manual: Manual | None = None
        self._window = window

    def show_rule(self, number: str = "", game: Game | None = None) -> None:
        if reference := self._kept(self.references, Reference, game):
            reference.open_rule(number)

    def show_card(self, card: str = "", game: Game | None = None) -> None:
        game = game or self._window.game
        if not game.cards():
            self._window.warn(f"{game.title} has no cards.")
        elif browser := self._kept(self.browsers, CardBrowser, game):
            browser.open_card(card or self._current_card())
            self.mark_cards()

    def _current_card(self) -> str:
        controller = self._window.controller
        return next((card.key for card in controller.display.cards), "") if controller else ""

    def show_deck(self) -> None:
        self.show_card()
        if browser := self.browsers.get(self._window.game):
            browser.show_only("may_come")

    def mark_cards(self) -> None:
        """Keep an open card browser's marks true to the game in view."""
        controller = self._window.controller
        for game, browser in self.browsers.items():
            if browser.isVisible():
                playing = controller if controller and controller.game is game else None
                browser.mark(playing.session.card_states(playing.viewer) if playing else {})

    def show_aid(self) -> None:
        """Open the player aids at the faction of the person who is at the window."""
        from sandtable.ui.dialogs.aids import AidDialog  # kept out of the launch

        window, controller = self._window, self._window.controller
        seats = controller.status.seats if controller else window.start.form.seating()
        here = controller.people if controller else people_of(seats)
        people = [faction for person in here for faction in person]
        likely = (controller.viewer, controller.status.asked) if controller else ()
        if aids := self._kept(self.aids, AidDialog):
            aids.open_at(next((f for f in (*likely, *people) if f and f in people), ""))

    def show_library(self, article: str = "") -> None:
        if library := self._kept(self.libraries, self._make_library):
            library.open_article(article)

    def _make_library(self, parent: QWidget, game: Game) -> "Library":
        from sandtable.ui.dialogs.library import Library  # kept out of the launch

        library = Library(parent, game)
        library.card_wanted.connect(partial(self.show_card, game=game))
        library.rule_wanted.connect(partial(self.show_rule, game=game))
        library.position_wanted.connect(partial(self._try_position, library, game))
        return library

    def _try_position(self, library: "Library", game: Game, name: str) -> None:
        try:
            session = try_position(game, position_path(game, name))
        except InputError as error:
            self._window.warn(str(error))
        else:
            library.hide()
            self._window.play(session)

    def show_legend(self) -> None:
        if controller := self._window.controller:
            Legend(self._window, controller.game, controller.display).show()

    def show_manual(self, page: str = "") -> None:
        self.manual = self.manual or Manual(self._window)
        self.manual.open_page(page)

    def show_about(self) -> None:
        Reading(self._window, "About Sandtable", about(self._window.game)).show()

    def _kept(
        self,
        made: dict[Game, Shown],
        make: Callable[[QWidget, Game], Shown],
        game: Game | None = None,
    ) -> Shown | None:
        game = game or self._window.game
        try:
            if game not in made:
                made[game] = make(self._window, game)
        except InputError as error:
            self._window.warn(str(error))
        return made.get(game)
