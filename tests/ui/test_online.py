"""Two real windows play over the loopback address."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.bots.effort import Effort
from sandtable.online import room
from sandtable.online.joined import join, joined_games
from sandtable.online.server import running_server
from sandtable.ui.online.players import COPY, TO_A_BOT, PlayerKey
from sandtable.ui.start.game_list import GameKey
from sandtable.ui.window.main_window import MainWindow
from tests.ui.player import PATIENCE, Player, turn_with
from tools.benchmarks.hosting import free_address


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def friend(qtbot, player):
    window = MainWindow()
    qtbot.addWidget(window)
    window.resize(1366, 768)
    window.show()
    window.show_start()
    yield Player(window)
    window.close()


def open_to_friends(player: Player, until, **who: str) -> None:
    form = player.window.network.form
    form.name.setText("Ann & <b>Co</b>")
    form.address.setText(str(free_address()))
    assert "this computer only" in form.opened.text()
    for faction, choice in who.items():
        player.click(form.players[faction].buttons[choice])
    assert running_server() is None
    player.click(form.ok)
    until(lambda: player.window.controller and not player.controller.local)


def bring_in(host: Player, friend: Player, until, faction: str) -> None:
    QGuiApplication.clipboard().clear()
    host.table.open_seats()
    host.click_key(host.table.players.list, PlayerKey(faction, COPY))
    until(QGuiApplication.clipboard().text)
    host.click(host.table.players.done)
    friend.click(friend.window.start.join)
    QTest.keyClicks(friend.window.network.form.name, "Bo")
    friend.window.network.form.name.setText("Bo")
    friend.click(friend.window.network.form.ok)
    until(lambda: friend.window.controller and faction in host.controller.company.present)


@pytest.fixture
def pair(player, friend, until, monkeypatch):
    """Ann is to play the Revolutionaries, in a game that she has opened to Bo as the Raj."""
    monkeypatch.setattr(room, "BOT_PACE", 0)
    player.sit(turn_with("op:march", "revolutionaries"))
    player.window.menus.invite.trigger()
    open_to_friends(player, until, raj="friend", congress="bot", league="bot", revolutionaries="me")
    bring_in(player, friend, until, "raj")
    return player, friend


def act(player: Player, until, gesture) -> None:
    before = player.controller.status.revision
    gesture()
    until(lambda: player.controller.status.revision != before)


def test_moves_drags_and_going_back_reach_the_other_window(pair, until):
    ann, bo = pair
    assert bo.controller.asking is None
    assert bo.table.prompt.sentence == "Waiting for Ann & <b>Co</b>."
    start, kind = ann.controller.display, "guerrilla_underground"
    act(ann, until, lambda: ann.press("op:march"))
    origin = next(
        space
        for space in ann.controller.game.board.spaces
        if any(stack.kind == kind for stack in start.spaces[space.id].stacks)
    )
    act(ann, until, lambda: ann.drag(origin.id, kind, origin.adjacent[0]))
    until(lambda: bo.controller.display == ann.controller.display)
    assert bo.controller.display.spaces[origin.id] != start.spaces[origin.id]
    act(ann, until, ann.window.menus.restart.trigger)
    assert ann.controller.display == start
    act(ann, until, lambda: ann.press("pass"))
    act(ann, until, lambda: ann.press("done"))
    until(lambda: bo.controller.asking or ann.controller.asking)
    ann.window.menus.undo.trigger()
    ann.reply(ann.table.banner, "Ask them")
    until(lambda: bo.table.question.buttons)
    assert "asks to take back" in bo.table.question.text
    act(bo, until, lambda: bo.reply(bo.table.question, "Agree"))
    until(lambda: ann.controller.asking and ann.controller.display == bo.controller.display)
    assert ann.controller.status.asked == "revolutionaries"
    assert not (ann.window.banner.isVisible() or bo.window.banner.isVisible())


def test_continue_opens_the_online_game_and_not_its_original(player, until):
    player.sit(turn_with("op:march", "revolutionaries"))
    player.press("pass")
    player.window.menus.invite.trigger()
    open_to_friends(player, until, raj="friend", congress="bot", league="bot", revolutionaries="me")
    before, start = player.controller, player.window.start
    player.window.show_start()
    until(lambda: {bool(row.link) for row in start.recent.rows.rows} == {True, False})
    player.click(start.resume)
    until(lambda: player.window.controller not in (None, before))
    assert not player.controller.local


def test_chat_and_a_ping_are_shown(pair, until):
    ann, bo = pair
    ann.click(ann.table.chat_button)
    QTest.keyClicks(ann.table.chat.field, "<i>Hello</i>")
    QTest.keyClick(ann.table.chat.field, Qt.Key.Key_Return)
    until(lambda: bo.table.passing.text == "Ann & <b>Co</b>: <i>Hello</i>")
    assert bo.table.chat_button.text() == "Chat (1 new)"
    view, at = bo.table.board.viewport(), bo.table.board.space_point("delhi")
    reason = QContextMenuEvent.Reason.Mouse
    QApplication.sendEvent(view, QContextMenuEvent(reason, at, view.mapToGlobal(QPoint(at))))
    until(lambda: ann.table.passing.text == "Bo points at Delhi.")


def test_a_dropped_connection_comes_back_and_the_list_opens_the_game(pair, until):
    ann, bo = pair
    ann.window.menus.stop_hosting.trigger()
    until(lambda: "Reconnecting" in bo.table.state.text())
    until(lambda: "You are not hosting" in ann.table.question.text)
    ann.window.show_start()
    rows = ann.window.start.recent.rows
    until(lambda: any("You host" in row.people for row in rows.rows))
    row = next(row for row in rows.rows if "You host" in row.people)
    ann.window.start.recent.pressed_spot.emit(GameKey("open", row))
    ann.reply(ann.window.banner, "Start hosting")
    until(lambda: ann.window.controller and "2 of 2" in bo.table.state.text())
    assert bo.table.question.isHidden()
    act(ann, until, lambda: ann.press("pass"))
    until(lambda: bo.controller.display == ann.controller.display)


def test_a_new_game_is_hosted_and_a_seat_goes_to_a_bot(player, friend, until, monkeypatch):
    player.window.show_start()
    player.click(player.window.start.form.invite)
    open_to_friends(player, until, raj="me", congress="friend", league="friend")
    until(player.table.players.isVisible)
    bring_in(player, friend, until, "congress")
    player.click(player.table.players_button)
    rows = player.table.players.list.rows.rows
    assert [row.state for row in rows[:3]] == ["You", "Bo is here", "Nobody has joined yet"]
    for _ in range(2):
        player.click_key(player.table.players.list, PlayerKey("congress", TO_A_BOT))
    until(lambda: "has cancelled your invitation" in friend.table.question.text)
    until(lambda: "congress" in player.controller.bots)
    assert friend.controller.asking is None
    assert friend.table.prompt.sentence == "You are no longer connected to this game."
    friend.window.show_start()
    rows = friend.window.start.recent.rows
    until(lambda: any("Ask for a new invitation" in row for row in rows.rows))


def test_an_address_is_typed_letter_by_letter(player):
    player.window.show_start()
    player.click(player.window.start.form.invite)
    form = player.window.network.form
    for text, words in (
        ("127.0.0", "is not an address"),
        ("[::1:]:80", "is not an address"),
        ("127.example.org", "every network"),
        ("127.0.0.1:7000", "this computer only"),
    ):
        form.address.clear()
        QTest.keyClicks(form.address, text)
        assert words in form.opened.text()
    assert running_server() is None


def test_review_opens_when_hints_are_off(player, until):
    player.sit(turn_with("op:march", "revolutionaries"))
    player.window.menus.invite.trigger()
    player.window.network.form.hints.setChecked(False)
    open_to_friends(player, until, revolutionaries="me")
    until(player.table.players.isVisible)
    player.click(player.table.players.done)
    player.table.review.open()
    assert player.table.review.isVisible()
    assert "turned hints off" in player.table.review.turns.status.text()


def test_a_costly_turn_is_looked_at_and_nobody_is_asked_to_go_back(pair, until):
    ann, _ = pair
    start = ann.controller.status.cursor
    act(ann, until, lambda: ann.press("pass"))
    act(ann, until, lambda: ann.press("done"))
    review = ann.table.review
    review.ratings.effort = Effort(2)
    review.open()
    until(lambda: review.ratings.finished)
    review.turns.chosen.emit(review.ratings.verdicts[-1])
    ann.controller.session.catch_up()
    assert ann.controller.shown_cursor == start < ann.controller.status.cursor
    assert ann.controller.company.proposal is None


def test_without_the_host_review_and_the_past_leave_the_table_as_it_is(pair, until):
    ann, bo = pair
    bo.table.timeline.look_at(bo.controller.status.cursor)
    before = bo.controller.mode
    ann.window.menus.stop_hosting.trigger()
    until(lambda: "Reconnecting" in bo.table.state.text())
    for look in (lambda: bo.table.timeline.look_at(1), bo.table.review.open):
        bo.table.banner.dismiss()
        look()
        assert bo.controller.mode in (before, None)
        assert "needs the host" in bo.table.banner.text
    assert bo.controller.mode is None


def test_messages_stay_new_until_they_have_been_read(pair, until):
    ann, bo = pair

    def come_back() -> str:
        old = bo.controller
        old.session.catch_up()
        bo.window.network.sit(join(invitation, "Bo"))
        assert bo.controller is not old
        return bo.table.chat_button.text()

    invitation = next(each for each in joined_games() if each.name == "Bo").invitation
    ann.controller.session.say("", "Hello").result()
    assert come_back() == "Chat (1 new)"
    bo.click(bo.table.chat_button)
    assert come_back() == "Chat"


def test_a_player_who_is_elsewhere_is_told_of_their_turn(pair, until, monkeypatch):
    ann, bo = pair
    told = []
    monkeypatch.setattr(bo.window, "isActiveWindow", lambda: False)
    monkeypatch.setattr(
        bo.window.network.notifier.tray, "showMessage", lambda *w: told.append(w[:2])
    )
    while not bo.controller.asking:
        until(lambda: bo.controller.asking or ann.controller.asking)
        if asking := ann.controller.asking:
            option = asking.option("pass") or asking.options[-1]
            act(ann, until, lambda option=option: ann.give(option))
    assert told == [("Gandhi", "It is your turn.")]
