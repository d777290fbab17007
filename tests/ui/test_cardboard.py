"""Playing beside a real board, with real dice and cards."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.core.seats import TABLE, Seat
from sandtable.files.autosave import Autosave
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.session.checklist import PLAYED
from sandtable.session.local import LocalSession
from sandtable.ui.play.controller import PACES
from tests.ui.player import Player, shortest, turn_with


def test_new_game_says_how_faithful_it_is_and_asks_for_the_first_cards(player: Player) -> None:
    player.window.show_start()
    QApplication.processEvents()
    form = player.window.start.form
    player.click(form.cardboard)
    assert form.fidelity.isVisible()
    assert player.window.start.game.about.fidelity in form.fidelity.text()
    form.start.click()
    QApplication.processEvents()
    editor, deck = player.table.editor, player.match.position.zones["deck"]
    card = next(card for card in ("7", "8", "9") if card not in deck[:2])
    player.click_key(editor.list, player.setting("Cards", "Current card", 0))
    QTest.keyClicks(editor.picker.search, card)
    player.table.confirm()
    player.click(editor.done)
    assert player.match.manual_chance
    assert player.controller.display.cards[0].id == card
    assert not player.controller.waiting


def test_dice_and_cards_are_typed_and_each_bot_turn_waits_for_its_checklist(player: Player) -> None:
    game = load_game("gandhi")
    seats = dict.fromkeys(game.factions, Seat(TABLE))
    player.sit(new_match(game, "short", 1, seats, manual_chance=True, interactive=True))
    controller, modes = player.controller, player.table.modes
    player.click(modes.editor.done)
    controller.set_pace(PACES[-1])
    met: list[str] = []
    while met.count("draw") < 2:
        QApplication.processEvents()
        cursor = player.match.cursor
        if modes.checklist.isVisible():
            met.append("checklist")
            controller.step()
            assert player.match.cursor == cursor
            player.click_key(modes.checklist.list, controller.checklist[1].where)
            assert controller.checklist[1].done
            player.click(modes.checklist.done)
            controller.set_paused(False)
        elif controller.asking and controller.asking.kind == "draw":
            met.append("draw")
            listed = [int(row.key) for row in modes.draw.list.rows.rows]
            assert listed == sorted(listed)
            assert not player.table.prompt.buttons
            wanted = player.decision.options[5]
            QTest.keyClicks(modes.draw.search, wanted.id)
            player.table.confirm()
            assert player.match.history[cursor].option == wanted.id
        elif controller.asking:
            met.append("die")
            player.press("2")
    assert "die" in met
    assert met.count("checklist") >= 3


@pytest.mark.parametrize("name", game_ids())
def test_every_game_has_checklists(player: Player, name: str) -> None:
    game = load_game(name)
    seats = dict.fromkeys(game.factions, Seat("random"))
    player.sit(new_match(game, None, 1, seats, manual_chance=True, interactive=True))
    controller, listed = player.controller, 0
    while listed < 6:
        listed += bool(controller.checklist)
        if controller.mode:
            player.table.confirm()
        elif controller.asking:
            controller.answer(controller.asking.options[0].id)
        else:
            controller.step()
        assert not player.window.banner.text


def test_libertys_checklist_names_the_markers_of_its_board() -> None:
    game = load_game("liberty")
    match = new_match(game, "1776", 1, dict.fromkeys(game.factions, Seat(TABLE)))
    bot = game.table_bot()
    while match.cursor < 400:
        match.play_bot(bot)
    while not (chores := LocalSession(match).checklist(None, 0)):
        match.play_bot(bot)
    tracks = next(str(chore) for chore in chores if chore.where == "Tracks")
    assert "Total Support" in tracks or "Total Opposition" in tracks
    assert "score" not in tracks


def test_the_checklist_names_the_action_and_lists_a_flip_as_a_flip() -> None:
    match = turn_with("op:sweep")
    since, hidden = match.cursor, match.position.counts["bihar"]["guerrilla_underground"]
    assert hidden == 1
    for option in ("op:sweep", "bihar"):
        match.choose(option, "bot")
    while match.step_start < since:
        match.choose("sepoys" if match.decision.option("sepoys") else "done", "bot")
    listed = {item.where: item for item in LocalSession(match).checklist(None, since)}
    assert str(listed[PLAYED]) == "What was played: Raj: Sweep"
    assert str(listed["Bihar"]) == "Bihar: Flip 1 Underground Guerrilla, to show Active Guerrilla"


def test_the_checklist_and_its_ticks_are_kept_until_it_is_done(player: Player) -> None:
    game = load_game("liberty")
    seats = dict.fromkeys(game.factions, Seat(TABLE))
    player.sit(new_match(game, "1776", 1, seats, manual_chance=True, interactive=True))
    player.table.confirm()
    while not player.controller.checklist:
        if asking := player.controller.asking:
            player.controller.answer(asking.options[0].id)
        player.controller.step()
    player.click_key(player.table.modes.checklist.list, player.controller.checklist[1].where)
    left, path = player.controller.checklist, player.controller.status.autosave

    def reopen() -> None:
        player.controller.close()
        autosave = Autosave.resume(path)
        player.window.play(LocalSession(autosave.match, autosave))

    reopen()
    assert player.controller.checklist == left
    assert left[1].done
    assert player.table.modes.checklist.isVisible()
    player.table.confirm()
    reopen()
    assert not player.controller.checklist


def test_a_battle_says_how_many_dice_and_keeps_its_figures_up(player: Player) -> None:
    match = shortest("liberty", manual_chance=True)
    while not (match.decision.kind == "die" and " dice " in match.decision.prompt):
        ids = [option.id for option in match.decision.options]
        match.choose(next((each for each in ("fight", "op:battle") if each in ids), ids[0]))
    player.sit(match)
    figures = player.table.centre.figures
    assert figures.isVisible()
    dice = {row[0]: row[1:] for row in figures.figures.rows}["Three-sided dice"]
    assert player.table.prompt.sentence.split()[1] in dice
