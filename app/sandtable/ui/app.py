"""Opens the window."""

import gc
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from sandtable.core.errors import InputError
from sandtable.files.locations import RESOURCES
from sandtable.lessons.lesson import Lesson
from sandtable.lessons.session import open_lesson
from sandtable.session.interface import Session
from sandtable.ui.basics import preferences, theme
from sandtable.ui.basics.screens import fit_to_screen, has_display, picture_of, room_for
from sandtable.ui.lessons.controller import LessonController
from sandtable.ui.play.controller import Controller
from sandtable.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from sandtable.online.remote import RemoteSession

FULL_SIZE = (1600, 1000)
_COLLECT_AFTER = 100_000
"""New objects. The table collects its garbage between clicks, so this is seldom reached."""


class _Application(QApplication):
    file_opened = Signal(Path)
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    def event(self, event: QEvent) -> bool:
        # It also echoes the command line's words as files, and those have been dealt with.
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(
    shown: Session | Lesson | None = None,
    screenshot: Path | None = None,
    file: Path | None = None,
    joined: "RemoteSession | None" = None,
) -> int:
    """Show a game, a lesson or the start screen, until the user quits. Returns the exit status.

    With `screenshot`, save a picture of the window there instead. A `file` is opened as if from
    the menu, unless `shown` has been read from it already. `joined` is a seat in a game on a
    network, and is shown in place of all those.
    """
    app = application(visible=screenshot is None)
    window = MainWindow()
    if screenshot is not None:
        if joined:
            window.network.sit(joined)
        elif shown is None:
            window.show_start()
        elif isinstance(shown, Lesson):
            window.show_table(LessonController(open_lesson(shown, remembers=False)))
        else:
            window.show_table(Controller(shown, paused=True))
        photograph(window, screenshot)
        window.close()
        return 0

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        if isinstance(error, InputError):  # such as a host that cannot be reached just now
            (window.controller.refused.emit if window.controller else window.warn)(str(error))
            return
        sys.__excepthook__(kind, error, at)
        window.show_fault("Something went wrong.", "".join(traceback.format_exception(error)))

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C may end it at once: all is saved
    if joined:
        window.network.sit(joined)
    elif shown is None:
        window.show_start()
    elif isinstance(shown, Lesson):
        window.show_table(LessonController(open_lesson(shown)))
    elif file is None:
        window.play(shown)
    _show_fitted(window)
    if shown is not None and not isinstance(shown, Lesson) and file is not None:
        window.resume(shown, file)
    elif file is not None:
        window.open(file)
    if isinstance(app, _Application):
        app.file_opened.connect(window.open)
    gc.freeze()  # or each full collection would go through every module again, in mid-click
    gc.set_threshold(_COLLECT_AFTER)
    gc.enable()
    return app.exec()


def _show_fitted(window: MainWindow) -> None:
    """Where it was last time or else in the middle, and maximised if the screen is small."""
    window.resize(*FULL_SIZE)
    if not window.restore_layout():
        room = room_for(window)
        window.move(room.center() - window.rect().center())
        if window.width() > room.width() or window.height() > room.height():
            fit_to_screen(window)
            window.setWindowState(Qt.WindowState.WindowMaximized)
    if window.windowState() == Qt.WindowState.WindowNoState:
        fit_to_screen(window)
    window.show()


def application(*, visible: bool = True) -> QApplication:
    """The one QApplication, dressed in the theme. One that need not be visible needs no display."""
    app, settings = QApplication.instance(), preferences.recall()
    if not isinstance(app, QApplication):
        if visible and settings.text_size != 100:
            # All that is around the text grows with it, so that nothing is clipped.
            theme.scale_by(settings.text_size)
        arguments = ["sandtable"]
        if not has_display():
            if visible:
                raise InputError("There is no display to open the window on.")
            arguments += ["-platform", "offscreen"]
        app = _Application(arguments)
    app.setApplicationName("Sandtable")
    app.setDesktopFileName("sandtable")  # how Wayland finds the icon
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    theme.apply(app, light=visible and settings.theme == "light")
    return app


def photograph(window: MainWindow, path: Path, size: tuple[int, int] = FULL_SIZE) -> None:
    """Save a picture of the window without putting it on the screen."""
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.resize(*size)
    window.show()
    for _ in range(3):  # nested layouts settle one level a pass
        QApplication.processEvents()
    if not picture_of(window).save(str(path), None if path.suffix else "PNG"):
        raise InputError(f"The picture cannot be written to {path}.")
