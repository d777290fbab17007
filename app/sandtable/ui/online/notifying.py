"""Telling a player who is in another program that a game waits for them."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

_SHOWN_MS = 10_000


class Notifier(QObject):
    """The desktop shows a notification only for a program with an icon in its tray."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.tray = QSystemTrayIcon(QApplication.windowIcon(), self)
        self.tray.messageClicked.connect(window.activateWindow)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.tray.hide)

    def notify(self, title: str, sentence: str) -> None:
        """Some desktops read markup in the words, so they must not be another user's."""
        if self._window.isActiveWindow():
            return
        QApplication.alert(self._window)
        self.tray.show()
        self.tray.showMessage(title, sentence, QApplication.windowIcon(), _SHOWN_MS)
        self._timer.start()
