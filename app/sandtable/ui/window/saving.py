"""Saving the open game to a file, and making sure that leaving it loses nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sandtable.core.errors import InputError
from sandtable.files import saves
from sandtable.files.reading import fingerprint
from sandtable.ui.basics import theme
from sandtable.ui.dialogs.files import ask_to_write
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.banner import Banner

FILTER = f"Sandtable games (*{saves.SUFFIX});;All files (*)"
Action = Callable[[], object]


class Saving:
    """`path` is the file that the game was opened from or last saved to, if any."""

    def __init__(
        self, window: QWidget, banner: Banner, controller: Controller, path: Path | None
    ) -> None:
        self.path = path
        self._window, self._banner, self._controller = window, banner, controller
        self._on_disk = fingerprint(path) if path else None
        self._saved = controller.status.revision if path else None

    def save(self, then: Action | None = None) -> None:
        """`then` is done once the game is safely in a file."""
        if self.path is None:
            self.save_as(then)
        elif fingerprint(self.path) in (None, self._on_disk):
            self.save_to(self.path, then)
        else:
            self._banner.say(
                f"Another window or program has changed {self.path.name} since you last opened "
                "or saved it. Replacing it would lose those changes.",
                ("Save as…", partial(self.save_as, then)),
                ("Replace it", partial(self.save_to, self.path, then)),
                ("Cancel", None),
                edge=theme.WARNING,
            )

    def save_as(self, then: Action | None = None) -> None:
        offered = self.path or Path(f"{self._controller.game.title}{saves.SUFFIX}")
        with self._controller.held():
            path = ask_to_write(self._window, "Save the game", offered, saves.SUFFIX, FILTER)
        if path:
            self.save_to(path, then)

    def save_to(self, path: Path, then: Action | None = None) -> None:
        try:
            self._controller.session.save(path)
        except InputError as error:
            elsewhere = [("Save as…", partial(self.save_as, then))] if then else []
            self._banner.say(str(error), *elsewhere, ("Close", None), edge=theme.WARNING)
            return
        self.path, self._on_disk, self._saved = (
            path,
            fingerprint(path),
            self._controller.status.revision,
        )
        self._banner.say(f"Saved as {path.name}.", edge=theme.GOOD)
        if then:
            then()

    def may_leave(self, then: Action) -> bool:
        """Whether all play is in a file. If not, ask, and do `then` once leaving is settled."""
        controller = self._controller
        if self._saved == controller.status.revision or controller.try_autosave():
            return True
        controller.set_paused(True)
        self._banner.say(
            "This game could not be saved automatically. Do you want to save it?",
            ("Save", partial(self.save, then)),
            ("Leave without saving", partial(self._give_up, then)),
            ("Cancel", None),
            edge=theme.WARNING,
        )
        return False

    def _give_up(self, then: Action) -> None:
        self._saved = self._controller.status.revision
        then()
