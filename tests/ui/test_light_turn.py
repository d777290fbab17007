"""How few gestures a turn takes, and that none of them surprises the player."""

from collections.abc import Iterator
from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from sandtable.coin.components import ACTIVE_OPPOSITION
from sandtable.core.commands import SetTrack
from sandtable.core.decision import DONE
from sandtable.files.catalogue import game_ids
from sandtable.session.local import LocalSession
from sandtable.session.piles import by_pile
from sandtable.session.requests import Answer
from sandtable.ui.panels.tips import space_tip
from sandtable.ui.widgets.button import Tone
from tests.ui.player import LEFT, NO_KEY, Player, gandhi, liberty, reach, shortest, turn_with

HIDDEN = "guerrilla_underground"


class Presses(QObject):
    """Counts each press of a mouse button or a key. A drag begins with one."""

    count = 0

    def eventFilter(self, watched, event) -> bool:
        pressed = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
        self.count += pressed and isinstance(watched, QWidget)
        return False


@pytest.fixture
def presses(player: Player) -> Iterator[Presses]:
    counter = Presses()
    QApplication.instance().installEventFilter(counter)
    yield counter
    QApplication.instance().removeEventFilter(counter)


def begin(player: Player, operation: str) -> None:
    player.sit(turn_with(operation))
    player.press(operation)


def undo(player: Player) -> None:
    player.window.menus.undo.trigger()


def test_six_cubes_in_two_cities_and_two_spaces_governed_take_11_clicks(player, presses) -> None:
    player.sit(turn_with("op:deploy"))
    before, turn = player.match.position.copy(), player.match.step_start
    player.press("op:deploy")
    player.click_space("delhi")
    player.take("available:troop", 3)
    player.click_space("bombay")
    player.take("available:sepoy", 3)
    player.press_next("sa:govern")
    player.click_space("orissa")
    player.click_space("mysore")
    player.press(DONE)
    player.take("out_of_play:troop", 2)
    player.press(DONE)
    assert presses.count == 11
    assert player.match.step_start > turn
    for place, kind, more in (("delhi", "troop", 3), ("bombay", "sepoy", 3)):
        assert player.count(place, kind) == before.counts[place][kind] + more
    assert player.count("out_of_play", "troop") == before.counts["out_of_play"]["troop"] - 2
    for space in ("orissa", "mysore"):
        assert player.match.position.tracks[space] == before.tracks[space] + 1


def test_a_group_split_between_two_destinations_marches_in_6_gestures(player, presses) -> None:
    player.sit(turn_with("op:march"))
    before, turn = player.match.position.copy(), player.match.step_start
    assert player.count("punjab", HIDDEN) == 2
    player.press("op:march")
    player.drag("punjab", HIDDEN, "rajputana")
    player.click(player.table.prompt.recounts[0])
    player.drag("punjab", HIDDEN, "sind")
    player.press(DONE)
    player.press(DONE)
    assert presses.count == 6
    assert player.match.step_start > turn
    for space in ("rajputana", "sind"):
        assert player.count(space, HIDDEN) == before.counts[space][HIDDEN] + 1


def test_a_march_to_two_destinations_in_liberty_takes_5_gestures(player, presses) -> None:
    player.sit(liberty())
    before, turn = player.match.position.copy(), player.match.step_start
    moves = {"north_carolina": "virginia", "south_carolina": "georgia"}
    player.press("op:march")
    for origin, target in moves.items():
        player.drag(origin, "militia_underground", target)
    player.press(DONE)
    player.press(DONE)
    assert presses.count == 5
    assert player.match.step_start > turn
    for origin, target in moves.items():
        marched = before.counts[origin]["militia_underground"]
        assert player.count(target, "militia_underground") == marched > 1


@pytest.mark.parametrize("how", ["wheel", "digit"])
def test_a_drag_carries_as_many_as_are_asked_for(player: Player, how: str) -> None:
    begin(player, "op:sweep")
    board, had = player.table.board, player.count("delhi", "sepoy")
    start, end = board.piece_point("delhi", "sepoy"), board.space_point("united_provinces")
    QTest.mousePress(board.viewport(), LEFT, NO_KEY, start)
    QTest.mouseMove(board.viewport(), end)
    if how == "digit":
        QTest.keyClicks(board, str(had - 1))
    else:
        at, phase = QPointF(end), Qt.ScrollPhase.NoScrollPhase
        turn = QWheelEvent(at, at, QPoint(), QPoint(0, -120), LEFT, NO_KEY, phase, False)
        QApplication.sendEvent(board.viewport(), turn)
    QTest.mouseRelease(board.viewport(), LEFT, NO_KEY, end)
    assert player.count("delhi", "sepoy") == 1
    assert board.fitted


def test_each_undo_and_redo_is_one_gesture(player: Player) -> None:
    begin(player, "op:sweep")
    cursors = [player.match.cursor]
    for origin, target in (("delhi", "united_provinces"), ("calcutta", "west_bengal")):
        player.drag(origin, "sepoy", target)
        assert player.match.cursor > cursors[-1] + 2
        cursors.append(player.match.cursor)
    for cursor in reversed(cursors[:-1]):
        undo(player)
        assert player.match.cursor == cursor
    for cursor in cursors[1:]:
        player.window.menus.redo.trigger()
        assert player.match.cursor == cursor


def test_pieces_that_must_redeploy_are_all_ringed_and_one_undo_brings_them_back(player) -> None:
    player.sit(reach(gandhi(3), lambda d: len(d.must) > 1))
    scene, due = player.table.board.board, player.decision.must
    for pile, [option] in by_pile(player.decision.options).items():
        middle = scene.spaces[pile.place].pieces(pile.kind)[0].placed.box.center()
        assert scene.rings.path().contains(middle) == (option.id in due)
    pile = max(by_pile(player.decision.options), key=lambda pile: player.count(*pile))
    had, target = (
        player.count(*pile),
        next(iter(player.controller.session.destinations(None, pile).result())),
    )
    assert had > 1
    player.drag(*pile, target)
    assert player.count(*pile) < had - 1
    undo(player)
    assert player.count(*pile) == had


def test_buttons_keep_their_places_as_cubes_are_placed(player: Player) -> None:
    begin(player, "op:deploy")
    prompt = player.table.prompt

    def place(button):
        return button.mapTo(player.window, QPoint()), button.size()

    govern = place(prompt.button("sa:govern"))
    player.click_space("delhi")
    player.press("available:troop")
    player.click_space("bombay")

    def places():
        cubes = [prompt.button(f"available:{kind}") for kind in ("troop", "sepoy")]
        return [place(each) for each in (*cubes, *prompt.counts["available:sepoy"])]

    before = places()
    for kind in ("sepoy", "troop", "troop", "troop"):
        player.press(f"available:{kind}")
        assert places() == before
        assert place(prompt.button("sa:govern")) == govern
    assert prompt.button("available:troop").tone is Tone.BARRED


@pytest.mark.parametrize("first", ["event:unshaded", "pay"])
def test_a_barred_choice_keeps_the_first_place(player: Player, first: str) -> None:
    def barred(decision) -> bool:
        return (
            first in decision.order[:1]
            and not decision.option(first)
            and (first == "pay" or "event:shaded" in decision.order)
        )

    matches = (reach(liberty(seed), barred, seed) for seed in range(20))
    player.sit(next(match for match in matches if not match.over))
    button, second = map(player.table.prompt.button, player.decision.order[:2])
    assert (button.option.id, button.tone) == (first, Tone.BARRED)
    assert button.x() < second.x()


def test_a_stack_stays_under_the_mouse_until_its_last_piece_has_gone(player: Player) -> None:
    begin(player, "op:deploy")
    player.click_space("delhi")
    player.take("available:sepoy", 6)
    player.press(DONE)
    while not player.decision.option("op:sweep"):
        player.give(player.decision.option("pass") or player.decision.option(DONE))
    player.press("op:sweep")
    player.click_space("united_provinces")
    board, troops = player.table.board, player.count("delhi", "troop")
    point, beside = board.piece_point("delhi", "sepoy"), board.piece_point("delhi", "troop")
    for left in reversed(range(player.count("delhi", "sepoy"))):
        player.click(board.viewport(), point)
        assert (player.count("delhi", "sepoy"), player.count("delhi", "troop")) == (left, troops)
        assert board.piece_point("delhi", "troop") == beside
    player.hover(board.viewport(), board.space_point("sind"))
    assert board.piece_point("delhi", "troop") != beside


@pytest.mark.parametrize(
    ("game", "label"), [("gandhi", "Move none"), ("turkestan", "Stay outside")]
)
def test_enter_gives_nothing_away(player: Player, game: str, label: str) -> None:
    def wanted(decision) -> bool:
        return (done := decision.option(DONE)) and done.label == label

    # Random play may go a whole game without storming a fortress.
    matches = (reach(shortest(game), wanted, seed) for seed in range(20))
    player.sit(next(match for match in matches if not match.over))
    if player.controller.waiting:
        player.table.confirm()
    cursor = player.match.cursor
    assert all(button.tone is not Tone.PRIMARY for button in player.table.prompt.buttons)
    player.table.confirm()
    assert player.match.cursor == cursor
    assert label in player.table.banner.text


def test_a_space_where_nothing_would_happen_says_so_first(player: Player) -> None:
    match = turn_with("op:non_cooperation")
    trial = match.view().trial()
    trial.answer("op:non_cooperation")
    space = trial.decision.options[0].space
    match.edit([SetTrack(space, match.position.tracks[space], ACTIVE_OPPOSITION)], "For a test.")
    player.sit(match)
    player.press("op:non_cooperation")
    before = match.position.copy()
    assert "Nothing would change" in space_tip(player.controller, space).then
    player.click_space(space)
    assert "would change nothing" in player.table.banner.text
    assert match.position == before
    player.click_space(space)
    assert space in player.decision.chosen
    assert match.position.counts == before.counts


@pytest.mark.parametrize("game", game_ids())
def test_a_sole_answer_is_asked_for_only_where_there_is_a_reason(game: str) -> None:
    session = LocalSession(match := shortest(game, seed=2))
    random = Random(2)
    while (asked := match.decision) and match.cursor < 500:
        answer = Answer((random.choice(asked.options).id,))
        turn = match.step_start
        session.submit(asked.faction, session.status().revision, answer).result()
        if (now := match.decision) and len(now.options) == 1:
            changes_hands = now.faction != asked.faction or match.step_start != turn
            stop = now.purpose in ("end_turn", "destination") or now.kind == "turn" or now.sheet
            assert stop or (match.game.secrets and changes_hands), now.prompt


def test_a_defender_with_no_ambush_is_still_asked_in_front_of_the_attacker() -> None:
    def defends(decision) -> bool:
        return decision.purpose == "defend" and len(decision.options) == 1

    match = reach(shortest("turkestan"), defends)
    attack = match.history[match.cursor - 1]
    match.undo()
    session = LocalSession(match)
    session.submit(attack.faction, 0, Answer((attack.option,))).result()
    assert defends(match.decision)


def test_libertys_bars_agree_with_its_victory_conditions(player: Player) -> None:
    player.sit(liberty())
    leads = {faction.id: [] for faction in player.controller.display.factions}
    for bar in player.table.left.contests.rows.rows:
        for end, other in ((bar.left, bar.right), (bar.right, bar.left)):
            for faction in end.factions:
                leads[faction].append((end.value - other.value, bar.lead))
    for faction in player.controller.display.factions:
        assert leads[faction.id] == [(value, goal) for _, value, goal in faction.conditions]
    assert player.table.left.verticalScrollBar().maximum() == 0
