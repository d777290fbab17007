"""The View menu's choices of theme, text size and animation."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sandtable.ui.basics import preferences, theme
from sandtable.ui.table.screen import LEAST_TABLE
from sandtable.ui.widgets.labels import Label

if TYPE_CHECKING:
    from sandtable.ui.window.main_window import MainWindow

Value = TypeVar("Value")

_THEMES = {"Dark": "dark", "Light": "light"}
_SIZES = {"Normal": 100, "Large": 115, "Larger": 130, "Largest": 150}
_ANIMATIONS = {"Slow": 520, "Normal": 260, "Fast": 120, "Off": 0}


class Appearance:
    def __init__(self, window: "MainWindow", menu: QMenu) -> None:
        self._window = window
        now = preferences.recall()
        self.animation_ms = now.animation_ms
        self.themes = choices(menu.addMenu("T&heme"), _THEMES, now.theme, self._set_theme)
        self.sizes = choices(menu.addMenu("Te&xt size"), _SIZES, now.text_size, self._set_size)
        self.animations = choices(
            menu.addMenu("&Animation"), _ANIMATIONS, now.animation_ms, self._set_animation
        )

    def _set_theme(self, name: str) -> None:
        if isinstance(app := QApplication.instance(), QApplication):
            theme.apply(app, light=name == "light")
        for widget in QApplication.allWidgets():
            if isinstance(widget, Label):
                widget.set_colour(widget.colour)
            QWidget.update(widget)  # in PySide6 6.8, an item view's own `update` hides this
        if table := self._window.table:
            table.board.resetCachedContent()
            table.controller.changed.emit(())
        self._keep(theme=name)

    def _set_size(self, size: int) -> None:
        window = self._window
        room = window.screen().availableSize() * window.devicePixelRatioF()
        least = LEAST_TABLE + QSize(0, window.header.height())
        needed = least * (window.devicePixelRatioF() * size / 100 / theme.text_scale)
        if size > 100 and needed.boundedTo(room) != needed:
            window.warn("This screen is too small to show the whole table at that size.")
            kept = preferences.recall().text_size
            for name, action in self.sizes.items():
                action.setChecked(_SIZES[name] == kept)
        elif self._keep(text_size=size):
            window.banner.say("The new text size applies when Sandtable is next opened.")

    def _set_animation(self, ms: int) -> None:
        self.animation_ms = ms
        if table := self._window.table:
            table.animation_ms = ms
        self._keep(animation_ms=ms)

    def _keep(self, **changes: object) -> bool:
        if fault := preferences.remember(**changes):
            self._window.warn(f"That cannot be remembered. {fault}")
        return not fault


def choices(
    menu: QMenu, values: Mapping[str, Value], now: Value, choose: Callable[[Value], None]
) -> dict[str, QAction]:
    group, actions = QActionGroup(menu), {}
    for name, value in values.items():
        action = actions[name] = group.addAction(menu.addAction(name))
        action.setCheckable(True)
        action.setChecked(value == now)
        action.triggered.connect(lambda _=False, value=value: choose(value))
    return actions
