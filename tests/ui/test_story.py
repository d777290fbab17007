"""Following the game from the window: the recap, stops, the log and the deck."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.core.log import Line
from sandtable.files.catalogue import load_game
from sandtable.files.settings import read_settings
from sandtable.session.frames import LogEntry
from sandtable.session.story.changes import ScoreCause
from sandtable.session.story.episodes import Episode
from sandtable.session.story.recap import Recap, ScoreChange
from sandtable.ui.models.log import LogFilter, LogModel
from sandtable.ui.panels.cards import DeckKey
from sandtable.ui.panels.recap import ReplayKey
from sandtable.ui.play.controller import PACES
from tests.ui.player import Player, gandhi

BOTS = {"raj": "table", "league": "table", "revolutionaries": "table"}


def click_row(player: Player, view, number: int) -> None:
    QApplication.processEvents()
    view.scroll_to(number)
    player.click(view, view.row_rect(number).topLeft() + QPoint(60, 9))


def play_until(player: Player, wanted) -> None:
    """Congress passes, and the bots are stepped."""
    controller = player.controller
    while not wanted():
        assert not controller.over
        if controller.stopped:
            player.click(player.table.telling.go_on)
        elif asking := controller.asking:
            controller.answer((asking.option("pass") or asking.options[-1]).id)
        else:
            controller.step()


def back_to_me(player: Player, qtbot) -> None:
    player.sit(gandhi(**BOTS))
    controller = player.controller
    play_until(player, lambda: controller.status.cursor > 30 and controller.bot_to_play)
    play_until(player, lambda: controller.asking)
    qtbot.waitUntil(lambda: player.table.right.history.showing_recap)


def test_the_recap_comes_by_itself_goes_by_itself_and_can_be_opened_again(player, qtbot) -> None:
    back_to_me(player, qtbot)
    history, board = player.table.right.history, player.table.board
    told = history.recap.text
    assert told.startswith("Your score")
    assert (
        history.mapTo(player.window, QPoint()).x()
        > board.mapTo(player.window, board.rect().topRight()).x()
    )
    player.give(player.decision.options[0])
    qtbot.wait(200)
    assert not history.showing_recap
    player.click(history.recap_tab)
    assert (history.showing_recap, history.recap.text) == (True, told)


def test_the_recap_opens_with_the_cause_of_a_loss_that_comes_in_a_later_turn(player) -> None:
    rally = Episode(0, 1, "league", "Rally", (), None, (), (), ())
    loss = ScoreCause("Opposition falls in {}", ("bihar",), (("congress", -2),))
    govern = rally._replace(faction="raj", title="Govern", causes=(loss,))
    player.sit(gandhi(**BOTS))
    view = player.table.right.history.recap
    view.show_recap(Recap(("congress",), (ScoreChange("congress", 9, 7),), (rally, govern)))
    assert view.text.startswith(
        "Your score fell from 9 to 7. −2: Opposition falls in Bihar, on the turn of the Raj. League"
    )


def test_pointing_at_a_turn_rings_it_and_a_click_replays_it(player, qtbot, monkeypatch) -> None:
    back_to_me(player, qtbot)
    view, controller, ringed, shown = player.table.right.history.recap, player.controller, [], []
    episode = next(each for each in view.recap.episodes if each.spaces)
    key, cursor = ReplayKey(episode.start, episode.end, episode.spaces), player.match.cursor
    monkeypatch.setattr(player.table.board, "point_at", ringed.append)
    player.hover(view, view.point_of(key))
    assert ringed[-1] == episode.spaces
    controller.set_pace(PACES[-1])
    controller.changed.connect(lambda: shown.append(controller.shown_cursor))
    player.click_key(view, key)
    qtbot.waitUntil(lambda: controller.asking is not None)
    assert shown[0] == episode.start < shown[-2] <= episode.end
    assert shown[-1] == player.match.cursor == cursor
    assert player.table.right.history.showing_recap


def test_play_stops_at_a_rounds_end_with_its_summary_until_continue(player, qtbot) -> None:
    player.window.menus.stops["rounds"].trigger()
    assert read_settings().stop_for == ("rounds",)
    player.sit(gandhi(**BOTS))
    controller, panel = player.controller, player.table.telling.summary
    play_until(player, lambda: controller.stopped)
    controller.set_paused(False)
    controller.set_pace(PACES[-1])
    cursor = player.match.cursor
    qtbot.waitUntil(panel.isVisible)
    assert panel.title.text() == "End of Campaign Round 1"
    titles = [phase.title for phase in panel.summary.phases]
    assert titles == ["Victory check", "Resources", "Support", "Redeploy", "Reset"]
    assert player.table.board.geometry().contains(panel.geometry())
    assert (controller.asking, player.match.cursor) == (None, cursor)
    player.window.menus.finish.trigger()
    assert not panel.isVisible()
    assert not controller.stopped
    controller.set_paused(True)
    player.table.go_back(controller.undo_point())
    assert not controller.stopped


def test_an_event_shows_its_card_and_stops_play_only_if_that_is_chosen(player: Player) -> None:
    player.sit(gandhi(**BOTS))
    card, controller = player.table.telling.card, player.controller
    play_until(player, lambda: hasattr(card.shown, "card"))
    assert card.isVisible()
    assert not controller.stopped
    assert card.accessibleName() == card.shown.card.title
    player.window.menus.stops["events"].trigger()
    play_until(player, lambda: controller.stopped)
    assert card.shown.card == controller.display.cards[0]


def test_the_log_has_a_row_a_turn_which_opens_and_is_searched_and_filtered(player: Player) -> None:
    player.sit(gandhi(**BOTS))
    play_until(player, lambda: player.match.cursor > 80 and player.controller.bot_to_play)
    log = player.table.right.log
    assert len(log.log.rows) < len(log.log.entries) / 2
    number = next(n for n, row in enumerate(log.log.rows) if row.kind == "turn" and row.line.spaces)
    click_row(player, log, number)
    assert log.log.rows[number + 1].kind == "line"
    heading = next(n for n, row in enumerate(log.log.rows) if row.kind == "heading")
    tips = [spot.tip.title for spot in log._spots(heading) if spot.tip]
    assert any(tip in {card.title for card in player.match.game.cards()} for tip in tips)
    player.click(player.table.right.history.enlarge)
    window = player.table.log_window
    QApplication.processEvents()

    def turns():
        return [row.line for row in window.view.log.rows if row.kind == "turn"]

    everything = turns()
    player.click(window.factions.buttons["raj"])
    assert turns() == [line for line in everything if line.faction == "raj"] != []
    player.click(window.factions.buttons[""])
    space = log.log.rows[number].line.spaces[0]
    player.click(window.place)
    QTest.keyClicks(window.picker.search, player.match.game.board[space].name)
    window.picker.list.pressed_spot.emit(space)
    assert turns() == [line for line in everything if space in line.spaces]
    assert {space in row.line.spaces for row in window.view.log.rows if row.found} == {True}
    QTest.keyClicks(window.search, "no such words")
    assert turns() == []
    assert window.nothing.isVisible()


def test_a_bots_first_reason_is_listed_under_its_own_part_of_a_phase() -> None:
    log = LogModel(load_game("gandhi"))
    lines = [
        Line("Redeploy", "action", "raj"),
        Line("It is needed in Assam.", "reason", "league"),
        Line("Redeploy", "action", "league"),
    ]
    for cursor, line in enumerate(lines, 1):
        log._add(LogEntry(cursor=cursor, turn=0, line=line))
    log.set_filter(LogFilter(("assam",)))
    assert [row.line.faction for row in log.rows if row.kind == "turn"] == ["league"]


def test_a_click_on_the_deck_lists_the_cards_played_and_to_come(player: Player) -> None:
    player.sit(gandhi(**BOTS))
    play_until(player, lambda: player.match.cursor > 60)
    player.click_key(player.table.right.cards, DeckKey())
    browser, zones = player.window.help.browsers[player.match.game], player.match.position.zones
    QApplication.processEvents()
    assert set(zones["deck"][2:]) < {browser.cards[place].id for place in browser.found}
    player.click(browser.sorts.buttons["played"])
    assert {browser.cards[place].id for place in browser.found} == set(zones["discards"])
    assert {row.mark for row in browser.contents.rows.rows} == {"Played"}


def test_pass_keeps_its_place_from_card_to_card(player: Player) -> None:
    player.sit(gandhi(**BOTS))
    places: dict[frozenset[str], int] = {}

    def seen_enough() -> bool:
        asking = player.controller.asking
        if asking and asking.option("pass") and not player.controller.stopped:
            captions = frozenset(option.leaves for option in asking.options)
            places[captions] = player.table.prompt.button("pass").x()
        return len(places) == 3

    play_until(player, seen_enough)
    assert len(set(places.values())) == 1
