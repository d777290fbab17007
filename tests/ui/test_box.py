"""Check against my box, by mouse and keys."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from sandtable.core.edition import SHIPPED
from sandtable.files.catalogue import load_game
from sandtable.files.own_corrections import corrections_folder, keep_corrections
from sandtable.games.gandhi.arjuna.tables import tables
from sandtable.ui.basics import preferences
from sandtable.ui.box.rows import Key
from sandtable.ui.panels.tips import space_tip
from tests.support.editions import game_with
from tests.ui.player import LEFT, Player

DELHI = "board.spaces.delhi.population"


def open_box(player: Player, step: str = ""):
    player.window.show_start()
    QTest.mouseClick(player.window.start.box, LEFT)
    box = player.window.box
    if step:
        box.guide.go_to(step)
        box.refresh()
    QTest.qWait(1)
    return box


def press(view, key) -> None:
    QTest.mouseClick(view, LEFT, pos=view.point_of(key))


def press_words(box, words: str) -> None:
    chips = (chip for row in box.panel.facts.rows.rows for chip in row.chips)
    press(box.panel.facts, next(chip.key for chip in chips if words in chip.text and chip.key))


def pick(box, words: str) -> None:
    QTest.keyClicks(box.picker.search, words)
    press(box.picker.list, box.picker.list.rows.rows[0].key)


def click_space(box, space: str) -> None:
    QTest.mouseClick(box.board.viewport(), LEFT, pos=box.board.space_point(space))


def test_a_population_is_corrected_and_reaches_the_table_with_no_restart(player: Player) -> None:
    box = open_box(player)
    QTest.mouseClick(box.panel.confirm, LEFT)
    press(box.panel.facts, Key("set", DELHI, 2))
    assert box.board.corrections.shown.figures == {"delhi": "2"}
    QTest.mouseClick(box.leave, LEFT)
    QTest.mouseClick(player.window.start.form.start, LEFT)
    window, table = player.window, player.window.table
    assert table.controller.display.factions[0].score == 24 + 2
    assert table.board.corrections.shown.slots == {"delhi": 2}
    tip = space_tip(table.controller, "delhi")
    assert "Population 2" in tip.subtitle
    assert window.header.corrections.text() == "2 corrections"
    QTest.mouseClick(window.header.corrections, LEFT)
    press(window.corrections.list, DELHI)
    assert load_game("gandhi").board["delhi"].value == 1
    assert table.controller.game.board["delhi"].value == 2
    QTest.keyClick(window.corrections, Qt.Key.Key_Escape)
    assert window.corrections.isHidden()


def test_the_pass_goes_on_where_it_was_left(player: Player) -> None:
    box = open_box(player)
    QTest.mouseClick(box.panel.confirm, LEFT)
    QTest.mouseClick(box.panel.skip, LEFT)
    QTest.mouseClick(box.panel.confirm, LEFT)
    QTest.mouseClick(box.leave, LEFT)
    box = open_box(player)
    assert box.guide.check.id == "population"
    assert "confirmed 2 of" in box.progress.text()
    assert "Punjab" not in [row.label for row in box.panel.facts.rows.rows]
    QTest.mouseClick(box.stated, LEFT)
    assert "Punjab" in [row.label for row in box.panel.facts.rows.rows]


def test_borders_are_changed_on_the_map_and_a_space_is_never_cut_off(player: Player) -> None:
    box = open_box(player, "borders.assam")
    click_space(box, "east_bengal")
    assert box.panel.fault.text().endswith("Assam would be cut off from the map.")
    assert load_game("gandhi").edition == SHIPPED
    click_space(box, "bihar")
    click_space(box, "east_bengal")
    board = load_game("gandhi").board
    assert (board["assam"].adjacent, "assam" in board["bihar"].adjacent) == (("bihar",), True)
    shown = box.board.corrections.shown
    assert [set(*shown.joined), set(*shown.parted)] == [
        {"assam", "bihar"},
        {"assam", "east_bengal"},
    ]
    QTest.mouseClick(box.leave, LEFT)
    QTest.mouseClick(player.window.start.form.start, LEFT)
    assert "Next to Bihar." in space_tip(player.window.controller, "assam").text


def test_a_set_up_is_changed_space_by_space_and_available_follows(player: Player) -> None:
    box = open_box(player, "setup.main")
    assert "4 Troops" in box.panel.available.text()
    click_space(box, "sind")
    press(box.panel.facts, Key("choose", "setups.main.spaces.sind.pieces.troop"))
    pick(box, "2")
    assert "2 Troops" in box.panel.available.text()
    press(box.panel.facts, Key("set", "setups.main.spaces.sind.pieces.troop", 0))
    assert load_game("gandhi").edition == SHIPPED


def test_a_cards_title_order_and_marks_are_entered(player: Player) -> None:
    box = open_box(player, "card.1")
    press(box.panel.facts, Key("choose", "cards.events.1.title"))
    QTest.keyClicks(box.typing.field, "The Army")
    QTest.mouseClick(box.typing.ok, LEFT)
    press_words(box, "Congress")
    press(box.panel.facts, Key("set", "arjuna.events.1.critical", ("raj",)))
    game = load_game("gandhi")
    assert (game.deck["1"].title, game.deck["1"].order[:2]) == ("The Army", ("congress", "raj"))
    note = tables(game)["raj"].events["1"]
    assert (note.critical, note.not_critical) == (["raj"], [])
    assert box.card.rows.rows[0].card.title == "The Army"


def test_a_bot_card_is_put_together_from_lists_and_tried(player: Player) -> None:
    """The main scenario begins with 4 Troops Available."""
    box = open_box(player, "bot.raj.C")
    press_words(box, "10 or more cubes")
    pick(box, "Count pieces")
    press_words(box, "the number of cubes")
    pick(box, "number of Troops")
    press_words(box, "on the map")
    pick(box, "Available")
    outcome, first, *_ = map(str, box.trial.lines.rows.rows)
    assert first.endswith("the number of Troops Available (4) is not at least 6.")
    assert outcome == "The bot draws another card."
    press_words(box, "is at least")
    pick(box, "less than")
    assert str(box.trial.lines.rows.rows[0]).startswith("Chooses Deploy")
    box.guide.use_save(Path(__file__).parents[1] / "fixtures" / "version-1.sandtable")
    assert box.guide.trial(0).working
    QTest.mouseClick(box.panel.restore, LEFT)
    assert load_game("gandhi").edition == SHIPPED


def test_an_import_is_shown_before_it_is_made(player: Player, tmp_path: Path) -> None:
    keep_corrections(game_with("gandhi", {DELHI: 3}))
    box = open_box(player)
    box.export(path := tmp_path / "theirs.json")
    QTest.mouseClick(box.listing, LEFT)
    for _ in range(2):  # Undo all, and again to mean it
        QTest.mouseClick(box.changes.act, LEFT)
    box.preview_import(path)
    assert list(map(str, box.changes.list.rows.rows)) == ["Population of Delhi: 3, in place of 1"]
    assert load_game("gandhi").edition == SHIPPED
    QTest.mouseClick(box.changes.act, LEFT)
    assert load_game("gandhi").board["delhi"].value == 3


def test_a_faulty_file_stops_neither_the_window_nor_the_lessons(player: Player) -> None:
    player.window.show_start()
    lessons = list(player.window.start.lessons.view.rows.rows)
    (folder := corrections_folder("gandhi")).mkdir(parents=True)
    (path := folder / "board.json").write_text(
        '{"game": "gandhi",, "forces": {}}', encoding="utf-8"
    )
    assert open_box(player) is None
    start = player.window.start
    assert start.corrections_fault.startswith(f"{path}: column 19 is not valid JSON")
    assert player.window.banner.text.startswith(str(path))
    assert list(start.lessons.view.rows.rows) == lessons != []
    path.unlink()
    assert open_box(player) is not None
    assert start.corrections_fault == ""


@pytest.mark.parametrize("game", ["budapest", "empires", "gandhi", "liberty", "turkestan"])
def test_each_topic_of_each_game_fits_a_laptop(player: Player, game: str) -> None:
    preferences.remember(game=game)
    box = open_box(player)
    frame = player.window.findChild(QScrollArea)
    for topic in box.guide.topics():
        press(box.topics, topic.name)
        QTest.qWait(1)
        assert box.guide.check.topic == topic.name
        assert box.panel.facts.rows.rows or box.guide.check.by_space
        assert frame.verticalScrollBar().maximum() == frame.horizontalScrollBar().maximum() == 0
