"""Remake the pictures of the window in docs/images/.

Run it with the project's Python: `.venv/bin/python tools/screenshots.py [FOLDER]`.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtTest import QTest

from sandtable.bots.roster import bots_for
from sandtable.core.decision import Decision
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.scenarios import new_match
from sandtable.ui.app import FULL_SIZE, application, photograph
from sandtable.ui.panels.tips import space_tip
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.gestures import by_space
from sandtable.ui.window import MainWindow

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
LAPTOP = (1366, 768)
PLAYER = "revolutionaries"
CARDS_PLAYED = 7


def play_until(match: Match, wanted: Callable[[Match], bool]) -> None:
    """Let the best bot answer for every seat."""
    bot = next(iter(bots_for(match.game).values()))
    while not match.over and not wanted(match):
        match.let(bot)


def mid_game() -> Match:
    """The player's turn, some cards in, in the first deal that has a lively Unrest on offer."""
    game = load_game("gandhi")
    seats = dict.fromkeys(game.factions, Seat(next(iter(bots_for(game))))) | {PLAYER: Seat()}
    for seed in range(100):
        level = game.about.default_difficulty
        match = new_match(game, None, seed, seats, difficulty=level, attended=True)
        play_until(match, is_lively)
        if not match.over:
            return match
    raise SystemExit("No deal reaches a position worth a picture.")


def is_lively(match: Match) -> bool:
    """Whether an Event is open, and Unrest would still light several spaces after its first."""
    decision = match.view().decision
    if not (decision.option("op:unrest") and decision.option("event:shaded")):
        return False
    step = match.view().trial()
    step.answer("op:unrest")
    step.answer(lit_spaces(step.decision)[-1])
    cards = sum(line.style == "card" for line in match.log())
    return cards > CARDS_PLAYED and len(lit_spaces(step.decision)) >= 4


def lit_spaces(decision: Decision | None) -> list[str]:
    return list(by_space(decision)) if decision else []


def save_hover_card(window: MainWindow, space: str, path: Path) -> None:
    table = window.table
    assert table is not None
    table.hover.offer(lambda: space_tip(table.controller, space), QRect())
    QTest.qWait(600)
    table.hover.grab().save(str(path))
    table.hover.dismiss()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    application(visible=False)
    window = MainWindow()

    def shoot(name: str, size: tuple[int, int] = FULL_SIZE) -> None:
        photograph(window, folder / f"{name}.png", size)
        QTest.qWait(600)  # pieces land, and the map is drawn sharp at its new size
        photograph(window, folder / f"{name}.png", size)

    window.show_start()
    shoot("start", LAPTOP)
    match = mid_game()
    controller = Controller(match, paused=True)
    window.show_table(controller)
    shoot("turn", LAPTOP)
    controller.answer("op:unrest")
    space = lit_spaces(controller.decision)[-1]
    save_hover_card(window, space, folder / "preview.png")
    controller.answer(space)
    shoot("table")
    play_until(match, lambda _: False)
    window.show_table(Controller(match))
    shoot("ending", LAPTOP)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["SANDTABLE_DATA"] = data  # no picture shows anyone's own games
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else IMAGES)
