"""Review, with real workers."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.bots.effort import Effort
from sandtable.core.match import Match
from sandtable.core.seats import TABLE
from sandtable.ui.coach.curves import Curve, spread, ticks_for
from sandtable.ui.coach.review import Review
from tests.ui.player import PATIENCE, Player, gandhi, reach, shortest

OPPONENTS = dict.fromkeys(("raj", "congress", "league"), TABLE)


def idler(passes: int) -> Match:
    """A person who passes whenever they may, at their turn after so many."""
    match = gandhi(**OPPONENTS)
    bot = match.game.table_bot()
    while decision := match.decision:
        if decision.faction in OPPONENTS:
            match.play_bot(bot)
        elif not decision.option("pass"):
            match.choose(decision.options[-1].id)
        elif passes:
            match.choose("pass")
            passes -= 1
        else:
            break
    return match


def open_review(player: Player, match: Match) -> Review:
    player.sit(match)
    player.table.review.ratings.effort = Effort(30)
    player.window.menus.review.trigger()
    QApplication.processEvents()
    return player.table.review


def weighed(review: Review, qtbot) -> Review:
    qtbot.waitUntil(lambda: review.ratings.finished, timeout=PATIENCE)
    QApplication.processEvents()
    return review


def test_a_costly_turn_is_played_again_as_a_branch(player: Player, qtbot) -> None:
    review = weighed(open_review(player, idler(4)), qtbot)
    line, card = tuple(player.match.history), review.turns.cards[0]
    verdict = card.verdict
    assert verdict.played.title == "Pass"
    assert verdict.better_chance > verdict.chance
    player.click(card)
    QApplication.processEvents()
    assert not review.isVisible()
    assert player.match.cursor == verdict.played.cursor
    assert player.table.hints.hint == verdict.better
    player.click(player.table.hints.card.play)
    assert player.match.history[verdict.played.cursor].option == verdict.better.answers[0]
    assert [each.history() for each in player.match.branches] == [list(line)]


def test_back_from_a_turn_the_review_is_whole_at_once(player: Player, qtbot) -> None:
    review = weighed(open_review(player, idler(4)), qtbot)
    end, listed = player.match.cursor, [card.verdict for card in review.turns.cards]
    player.click(review.turns.cards[0])
    QApplication.processEvents()
    player.click(player.table.hints.card.back)
    assert review.isVisible()
    assert review.ratings.finished
    assert player.match.cursor == end
    player.click(review.turns.cards[0])
    player.window.menus.review.trigger()
    assert review.chart.moments[-1].cursor == end
    assert [card.verdict for card in review.turns.cards] == listed


def test_the_chart_reads_out_a_card_and_a_click_looks_at_it(player: Player) -> None:
    review = open_review(player, idler(3))
    chart, end = review.chart, player.match.cursor
    at = QPoint(chart.x_of(2), 100)
    player.hover(chart, at)
    assert chart.accessibleDescription().startswith(chart.moments[2].heading)
    player.click(chart, at)
    assert player.table.timeline.active
    assert player.table.prompt.sentence == chart.moments[2].heading
    assert player.match.cursor == end


def test_the_chart_is_worked_by_keys(player: Player) -> None:
    review = open_review(player, idler(3))
    review.activateWindow()
    QApplication.processEvents()
    QTest.keyClick(review, Qt.Key.Key_Tab)
    assert review.focusWidget() is review.chart
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(review.chart, key)
    assert player.table.prompt.sentence == review.chart.moments[1].heading


def test_closing_it_cancels_the_weighing(player: Player, qtbot) -> None:
    review = open_review(player, idler(4))
    assert "0 of" in review.turns.status.text()
    player.click(review.leave)
    qtbot.waitUntil(lambda: player.controller.session.workers.idle, timeout=PATIENCE)
    assert not review.ratings.verdicts
    assert player.controller.asking


def test_it_says_why_there_is_nothing_to_weigh(player: Player) -> None:
    assert "not finished a turn" in open_review(player, gandhi()).turns.status.text()
    watched = gandhi(**OPPONENTS, revolutionaries=TABLE)
    assert "Only bots" in open_review(player, watched).turns.status.text()


def test_the_ending_leads_to_it_and_comes_back(player: Player) -> None:
    player.sit(idler(99))
    player.click(player.table.centre.ending.review)
    QApplication.processEvents()
    assert player.table.review.chart.moments[-1].heading == "The end"
    player.click(player.table.review.leave)
    assert player.table.centre.ending.isVisible()


def test_while_there_are_secrets_only_the_viewers_turns_are_weighed(player: Player) -> None:
    match = shortest("budapest")
    player.sit(reach(match, lambda _: match.cursor > 80))
    assert not player.window.menus.review.isEnabled()
    player.click(player.table.cover.ready)
    player.window.menus.review.trigger()
    review = player.table.review
    assert review.whose is None
    assert {turn.faction for turn in review.ratings.turns} == {player.controller.viewer}


def test_without_secrets_each_person_has_a_list(player: Player) -> None:
    match = gandhi()
    review = open_review(player, reach(match, lambda _: match.cursor > 120))
    for faction in ("raj", "league"):
        player.click(review.whose.buttons[faction])
        assert {turn.faction for turn in review.ratings.turns} == {faction}


def test_a_fault_in_the_weighing_is_shown(player: Player, qtbot, monkeypatch) -> None:
    monkeypatch.setattr("sandtable.session.jobs.verdict", divmod)
    review = open_review(player, idler(2))
    qtbot.waitUntil(player.window.banner.isVisible, timeout=PATIENCE)
    assert "A fault stopped the review" in review.turns.status.text()


def test_scales_are_round_and_labels_keep_apart() -> None:
    assert list(ticks_for([Curve((), "", (-3, 14), False)], 5)) == [-5, 0, 5, 10, 15]
    assert list(ticks_for([Curve((), "", (0, 0), False)], 5)) == [0, 1]
    assert spread([0, 95, 100, 100], 10, 0, 100) == [0, 80, 90, 100]
