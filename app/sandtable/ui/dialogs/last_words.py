"""Says why the program cannot start, to someone who has no terminal to read it in."""

from PySide6.QtWidgets import QApplication, QDialog, QVBoxLayout

from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import has_display
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label


def show_last_words(sentence: str) -> None:
    """Returns when the window has been closed. It reads no settings: they may be at fault."""
    if not has_display():
        return
    app = QApplication.instance()
    theme.apply(app if isinstance(app, QApplication) else QApplication(["sandtable"]))
    dialog = QDialog()
    dialog.setWindowTitle("Sandtable cannot start")
    dialog.setMinimumWidth(480)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(20, 14, 20, 18)
    column.setSpacing(12)
    column.addWidget(Label(dialog.windowTitle(), theme.serif(24)))
    column.addWidget(Label(sentence, theme.sans(15), wrap=True))
    column.addWidget(Button("Close", dialog.accept, Tone.PRIMARY))
    dialog.exec()
