"""Battle figures, held cards, optional rules and long runs of numbers."""

from dataclasses import replace

from PySide6.QtWidgets import QApplication

from sandtable.core.decision import INTERRUPT, Option
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.saves import open_save
from sandtable.session.frames import Prompt
from sandtable.ui.panels.interrupts import ArmKey, PlayNowKey
from sandtable.ui.panels.prompt import HEIGHT
from tests.ui.player import Player, liberty


def test_a_battles_figures_keep_clear_of_its_space(player: Player) -> None:
    match = liberty()
    while not (match.decision.sheet and match.decision.place):
        options = match.decision.options
        match.choose("op:battle" if match.decision.option("op:battle") else options[0].id)
    player.sit(match)
    panel = player.table.centre.figures
    assert panel.isVisible()
    assert panel.figures == player.decision.sheet()
    assert player.table.board.rect().contains(panel.geometry())
    assert not panel.geometry().intersects(player.table.board.space_rect(player.decision.place))


def test_a_held_card_is_played_now_or_armed(player: Player) -> None:
    player.sit(liberty())
    held = player.table.right.held
    faction = next(row.faction for row in held.rows.rows if row.playable)
    player.click_key(held, PlayNowKey(faction))
    assert (player.decision.faction, player.decision.purpose) == (faction, INTERRUPT)
    player.press("done")
    player.click_key(held, ArmKey(faction))
    assert player.match.armed == {faction}
    player.click_key(held, ArmKey(faction))
    assert not player.match.armed


def test_an_armed_card_is_still_armed_and_still_asked_for_on_reopening(player: Player) -> None:
    player.sit(liberty())
    held = player.table.right.held
    faction = next(row.faction for row in held.rows.rows if row.playable)
    player.press("pass")
    player.click_key(held, ArmKey(faction))
    path = player.controller.status.autosave
    assert open_save(path, interactive=True).armed == {faction}
    while player.decision.purpose != INTERRUPT:
        player.press("pass" if player.decision.option("pass") else "done")
    decision = open_save(path, interactive=True).decision
    assert (decision.faction, decision.purpose) == (faction, INTERRUPT)


def test_an_optional_rule_is_ticked_in_new_game(player: Player) -> None:
    player.window.show_start()
    QApplication.processEvents()
    player.click(player.window.start.games.buttons["liberty"])
    QApplication.processEvents()
    form = player.window.start.form
    player.click(form.switches["period_events"])
    player.click(form.start)
    assert player.match.position.tracks["period_events"]


def test_fifty_numbers_fit_under_the_map(player: Player) -> None:
    player.sit(liberty())
    numbers = [Option(str(n), str(n), cost=n) for n in range(1, 51)]
    question = Prompt("french", "number", "How many?", tuple(numbers))
    player.controller.frame = replace(player.controller.frame, prompt=question)
    prompt = player.table.prompt
    prompt.refresh()
    assert prompt.height() == HEIGHT
    assert all(prompt.rect().contains(button.geometry()) for button in prompt.buttons)


def test_a_stalemate_has_an_ending(player: Player) -> None:
    match = liberty()
    match.position.flags[WINNERS] = DRAWN
    player.sit(match)
    assert player.table.centre.ending.headline == "Nobody wins"
