"""The keyboard, screen readers, and the settings that are remembered."""

import shutil
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from sandtable.core.decision import DONE, Option
from sandtable.files.settings import read_settings
from sandtable.ui.app import application
from sandtable.ui.basics import theme
from sandtable.ui.board.targets import KeyTarget
from sandtable.ui.models.rows import spoken
from sandtable.ui.panels.options import OptionButton
from sandtable.ui.widgets.rows import RowsView
from sandtable.ui.window.main_window import MainWindow
from tests.ui.player import Player, gandhi, liberty, reach, shortest

FIXTURE = Path(__file__).parents[1] / "fixtures" / "version-1.settings.json"
Key = Qt.Key


@pytest.fixture
def typist(player: Player, qtbot) -> Player:
    with qtbot.waitActive(player.window):
        player.window.activateWindow()
    return player


def press(key: Key) -> None:
    QTest.keyClick(QApplication.focusWidget(), key)


def has_focus(option: Option) -> bool:
    focus = QApplication.focusWidget()
    if isinstance(focus, KeyTarget):
        wanted = (option.space, "") if option.space else (option.origin, option.piece)
        return (focus.space, focus.kind) == wanted
    return isinstance(focus, OptionButton) and focus.option == option and not focus.closing


def test_a_whole_game_is_played_by_keyboard(typist: Player) -> None:
    typist.sit(shortest("liberty", seed=2))
    random = Random(2)
    while decision := typist.match.decision:
        option, cursor = random.choice(decision.options), typist.match.cursor
        if option.id == DONE and typist.controller.asking.safe_to_end:
            press(Key.Key_Return)
        else:
            for _ in typist.table.keys.answers:
                if not has_focus(option):
                    press(Key.Key_Right)
            press(Key.Key_Space)
            if "would change nothing" in typist.table.banner.text:
                press(Key.Key_Space)
        assert typist.match.history[cursor].option == option.id
    assert typist.table.centre.ending.isVisible()


def test_a_die_is_typed(typist: Player) -> None:
    typist.sit(
        reach(shortest("gandhi", manual_chance=True), lambda decision: decision.kind == "die")
    )
    cursor = typist.match.cursor
    press(Key.Key_4)
    assert typist.match.history[cursor].option == "4"


def test_letters_typed_into_a_search_set_off_no_shortcut(typist: Player) -> None:
    typist.sit(liberty())
    typist.window.menus.edit.trigger()
    typist.table.editor.space.click()
    QTest.keyClicks(QApplication.focusWidget(), "boston")
    press(Key.Key_Return)
    assert (typist.controller.editing, typist.table.editor.place) == (True, "boston")


def test_tab_reaches_the_side_panels_and_escape_leaves_edit_mode(typist: Player) -> None:
    typist.sit(liberty())
    for _ in range(60):
        if not typist.table.right.held.hasFocus():
            press(Key.Key_Tab)
    press(Key.Key_Space)
    assert typist.match.armed == {"british"}
    typist.window.menus.edit.trigger()
    press(Key.Key_Escape)
    press(Key.Key_Right)
    assert isinstance(QApplication.focusWidget(), OptionButton)


def test_controls_and_spaces_have_accessible_names(player: Player, qtbot) -> None:
    player.window.show_start()
    player.sit(reach(gandhi(), lambda decision: decision.options[0].origin == "punjab"))
    qtbot.waitUntil(lambda: not player.table.spare_time.busy)
    named = {}
    for widget in player.window.findChildren(QWidget):
        ours = widget.window() is player.window and not widget.objectName().startswith("qt_")
        if ours and isinstance(widget, QAbstractButton | QLineEdit | RowsView):
            face = QAccessible.queryAccessibleInterface(widget)
            assert face.text(QAccessible.Text.Name), widget
            named[face.text(QAccessible.Text.Name)] = face.text(QAccessible.Text.Description)
    assert all(space.name in named for space in player.controller.display.spaces.values())
    assert "Population" in named["Punjab"]
    assert any(name.endswith(", Punjab") for name in named)
    for view in (*player.table.left.lists, *player.table.right.lists):
        assert not any("=" in spoken(row) for row in view.rows.rows)


def test_appearance_and_layout_are_remembered(player: Player, qtbot) -> None:
    player.sit(gandhi())
    appearance = player.window.menus.appearance
    dark = player.window.grab().toImage().pixelColor(4, 400)
    appearance.themes["Light"].trigger()
    appearance.animations["Off"].trigger()
    assert (
        dark.lightness() < 60 < 200 < player.window.grab().toImage().pixelColor(4, 400).lightness()
    )
    assert player.table.animation_ms == 0
    appearance.sizes["Largest"].trigger()
    assert "too small" in player.window.banner.text
    player.window.resize(1200, 640)
    player.window.close()
    application()
    qtbot.addWidget(window := MainWindow())
    assert theme.is_light()
    assert window.menus.appearance.animations["Off"].isChecked()
    assert window.restore_layout()
    assert window.height() == 640


def test_settings_of_version_1_are_read(data_folder: Path, player: Player) -> None:
    shutil.copy(FIXTURE, data_folder / "settings.json")
    assert (read_settings().theme, read_settings().text_size) == ("light", 115)
    player.sit(gandhi())
    assert player.controller.pace.name == "Fast"
    assert player.window.start.game.id == "liberty"


def test_a_theme_is_read_in_any_letter_case(data_folder: Path, player: Player) -> None:
    (data_folder / "settings.json").write_text('{"theme": "Light "}', encoding="utf-8")
    assert read_settings().theme == "light"


@pytest.mark.parametrize("text", ['{"version": 2}', '{"theme": 3}', "{"])
def test_newer_or_damaged_settings_are_left_alone(
    data_folder: Path, player: Player, text: str
) -> None:
    path = data_folder / "settings.json"
    path.write_text(text, encoding="utf-8")
    player.sit(gandhi())
    player.window.menus.appearance.animations["Off"].trigger()
    assert "settings.json" in player.window.banner.text
    assert path.read_text(encoding="utf-8") == text
