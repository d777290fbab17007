"""Hands of cards and hidden blocks at the window, in Nights of Fire."""

from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, Seat
from sandtable.files.matches import new_match
from sandtable.session.local import LocalSession
from sandtable.session.piles import Pile
from sandtable.ui.panels.cards import CardKey
from sandtable.ui.panels.tips import option_tip, space_tip
from sandtable.ui.play.controller import Controller
from sandtable.ui.start.new_game import NewGameForm
from sandtable.ui.window.exports import export_log
from tests.games.budapest.harness import GAME, budapest
from tests.ui.board.test_board_layout import assert_shown_clearly
from tests.ui.player import Player, reach

HANDS = "hand_revolutionary: 2 ambush_2, medic_1; hand_soviet: advance, storm"


def sit_as(player: Player, faction: str, text: str, **keys) -> None:
    position = budapest(text, **keys).match.position
    seats = {seat: Seat(HUMAN if seat == faction else "table") for seat in GAME.seated(position)}
    match = Match(GAME, position, Chance(1), seats=seats, interactive=True)
    player.window.show_table(Controller(LocalSession(match), paused=True))
    QApplication.processEvents()


def test_a_hand_is_read_and_played_at_the_right_and_the_other_is_backs(player: Player) -> None:
    sit_as(player, "revolutionary", f"var: snipers, regiment; {HANDS}", up="")
    hands, boxes = player.table.right.hands, player.table.left.boxes
    assert [str(row) for row in hands.rows.rows] == ["Revolutionary's hand: 2 Ambush 2, 1 Heal 1"]
    assert [str(row) for row in boxes.rows.rows] == ["Soviet's hand: 2 Card"]
    ambush = Pile("hand_revolutionary", "ambush_2")
    player.click_key(hands, ambush)
    assert "Choose an action" in player.table.banner.text
    player.press("ambush")  # only the Snipers can spring it, so that is not asked
    assert "ambush_2" in hands.rows.rows[0].lit
    player.click_key(hands, ambush)
    assert player.count(*ambush) == 1


def test_cards_keep_their_places_while_others_are_played(player: Player) -> None:
    hand = "hand_revolutionary: ambush_1, barricade_1, medic_2; hand_soviet: storm"
    sit_as(player, "revolutionary", f"var: snipers, civilian_1; {hand}", up="")
    hands, last = player.table.right.hands, Pile("hand_revolutionary", "medic_2")
    player.press("flee")
    place = hands.point_of(last)
    player.click_key(hands, Pile("hand_revolutionary", "ambush_1"))
    assert player.count("hand_revolutionary", "ambush_1") == 0
    assert hands.point_of(last) == place


def test_a_click_on_a_district_chooses_its_only_lit_piece(player: Player) -> None:
    text = f"var: soldiers, snipers; obuda: soldiers, medics; {HANDS}"
    sit_as(player, "revolutionary", text, up="")
    player.press("move")
    player.click_space("obuda")
    QTest.qWait(50)
    assert player.decision.purpose == "move"
    player.click_space("var")
    assert (player.decision.place, player.decision.pieces) == ("var", ("soldiers",))


@pytest.mark.parametrize(("number", "dark"), [(2, False), (3, True)])
def test_the_map_is_dark_at_night(player: Player, number: int, dark: bool) -> None:
    sit_as(player, "soviet", HANDS, round=number)
    board = player.table.board
    ground = board.viewport().grab().toImage().pixelColor(board.mapFromScene(810, 300))
    assert (ground.lightness() < 128) == dark


def test_large_pieces_never_overlap_in_a_whole_game(player: Player) -> None:
    sit_as(player, "soviet", HANDS)
    match, bot, board = new_match(GAME, "standard", 3), GAME.table_bot(), player.table.board
    while not match.over:
        match.play_bot(bot)
        if match.cursor % 40 == 0:
            board.show_spaces(spaces := GAME.display(match.position).spaces)
            assert_shown_clearly(board, spaces)


def test_a_card_is_played_by_keyboard(player: Player) -> None:
    sit_as(player, "soviet", HANDS)
    hands = player.table.right.hands
    player.window.activateWindow()
    QTest.qWaitForWindowActive(player.window)
    hands.setFocus()
    QTest.keyClick(hands, Qt.Key.Key_Right)
    QTest.keyClick(hands, Qt.Key.Key_Space)
    assert player.decision.pieces == ("storm",)


def test_a_click_on_a_card_with_no_number_opens_that_card(player: Player) -> None:
    sit_as(player, "soviet", HANDS, headline="corvin")
    player.click_key(player.table.right.cards, CardKey("Corvin Will Not Yield"))
    assert (
        player.window.help.browsers[player.controller.game].page.rows.rows[0].title
        == "Corvin Will Not Yield"
    )


def test_empty_boxes_show_only_in_edit_mode(player: Player) -> None:
    sit_as(player, "soviet", HANDS)
    rows = player.table.left.boxes.rows.rows
    assert "fled" not in [row.box.id for row in rows]
    player.window.menus.edit.trigger()
    assert "fled" in [row.box.id for row in rows]


@pytest.mark.parametrize("scenario", ["standard", "two_seats"])
def test_the_columns_need_no_scrolling(player: Player, scenario: str) -> None:
    match = new_match(GAME, scenario, 1, interactive=True)
    player.sit(reach(match, lambda decision: decision.kind == "turn"))
    player.click(player.table.cover.ready)
    QApplication.processEvents()
    for rail in (player.table.left, player.table.right):
        assert rail.verticalScrollBar().maximum() == 0


def test_the_second_revolutionary_has_a_seat_only_in_its_scenario(qtbot) -> None:
    form = NewGameForm(GAME)
    qtbot.addWidget(form)
    assert form.seats["revolutionary_2"].isHidden()
    form.scenario.buttons["two_seats"].click()
    assert not form.seats["revolutionary_2"].isHidden()


def all_shown(player: Player, folder: Path) -> list[object]:
    table, controller = player.table, player.controller
    export_log(controller, folder / "log.txt")
    lists = (*table.left.lists, *table.right.lists)
    shown: list[object] = [table.prompt.sentence, (folder / "log.txt").read_text()]
    shown += [[str(row) for row in view.rows.rows] for view in lists]
    shown += [controller.display, [entry.line for entry in table.right.log.log.entries]]
    shown += [option_tip(controller, button.option) for button in table.prompt.buttons]
    return shown + [space_tip(controller, space) for space in controller.display.spaces]


@pytest.mark.parametrize("faction", ["soviet", "revolutionary"])
def test_the_window_is_the_same_whatever_the_other_sides_secrets(
    player: Player, tmp_path: Path, faction: str
) -> None:
    match = new_match(GAME, "standard", 2)
    reach(match, lambda d: (d.kind, d.faction) == ("turn", faction) and match.cursor > 90)
    other = GAME.sample(GAME.view(match.position, faction), Random(1))
    assert other != match.position
    seats = {seat: Seat(HUMAN if seat == faction else "table") for seat in GAME.seated(other)}
    seen = []
    for position in (match.position, other):
        twin = Match(GAME, position, Chance(1), seats=seats, interactive=True)
        player.window.show_table(Controller(LocalSession(twin), paused=True))
        seen.append(all_shown(player, tmp_path))
    assert seen[0] == seen[1]


def test_another_seats_secret_move_is_the_same_now_and_in_the_timeline(
    player: Player, tmp_path: Path
) -> None:
    seen = []
    for block, card in (("soldiers", "counterattack_1"), ("radio_team", "radio_1")):
        text = f"obuda: {block}; hand_soviet: patrol; hand_revolutionary: medic_1, {card}"
        sit_as(player, "soviet", text, up="")
        shown = []
        for option in ("move", f"obuda:{block}", "rozsadomb", "card:medic_1"):
            player.match.choose(option, "bot")
            player.controller.set_mode(None)
            shown.append(all_shown(player, tmp_path))
        for cursor in range(player.match.cursor + 1):
            player.table.timeline.look_at(cursor)
            shown.append(all_shown(player, tmp_path))
        seen.append(shown)
    assert seen[0] == seen[1]
