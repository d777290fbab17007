"""Measures how soon a window reacts to the mouse when its host is far away.

    python tools/benchmark_distance.py [--round-trip MILLISECONDS]

A real window joins a game of Gandhi through a relay that delays every byte. It then Marches
Guerrillas by dragging them, and pauses over each piece and space as briefly as a quick player.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import defaultdict

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.hosting import Relay, free_address, serving
from benchmarks.waiting import wait_for
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.online.hosted import add_hosted
from sandtable.online.remote import RemoteSession
from sandtable.ui.app import application
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.window.main_window import MainWindow

FACTION, PIECE = "revolutionaries", "guerrilla_underground"
PAUSE = 0.2
DRAGS = 10
LEFT = Qt.MouseButton.LeftButton


def pause() -> None:
    end = time.perf_counter() + PAUSE
    wait_for(lambda: time.perf_counter() > end)


def ready_to_march() -> Match:
    match = new_match(load_game("gandhi"), "short", 1, interactive=True)
    while not (match.decision.faction == FACTION and match.decision.option("op:march")):
        match.choose("pass" if match.decision.option("pass") else match.decision.options[-1].id)
    match.choose("op:march")
    return match


def lit_spaces(table: TableScreen) -> set[str]:
    return {space for space, item in table.board.board.spaces.items() if item.lit}


def drag_and_undo(window: MainWindow, table: TableScreen, origin: str) -> dict[str, float]:
    board, controller, times = table.board, table.controller, {}
    target = controller.game.board[origin].adjacent[0]
    start, end, view = board.piece_point(origin, PIECE), board.space_point(target), board.viewport()
    QTest.mouseMove(window.windowHandle(), view.mapTo(window, start))
    pause()
    lit_before = lit_spaces(table)
    QTest.mousePress(view, LEFT, pos=start)
    QTest.mouseMove(view, start + (end - start) * 0.9)
    times["a drag begins, to its destinations lit"] = wait_for(
        lambda: lit_spaces(table) != lit_before and target in lit_spaces(table)
    )
    QTest.mouseMove(view, end)
    pause()
    before = controller.display
    QTest.mouseRelease(view, LEFT, pos=end)
    times["a drop, to the host's confirmation"] = wait_for(lambda: controller.display != before)
    pause()
    window.menus.undo.trigger()
    wait_for(lambda: controller.display == before)
    pause()
    QTest.mouseMove(window.windowHandle(), view.mapTo(window, board.space_point(origin)))
    times["resting on a space, to its hover card"] = wait_for(lambda: table.hover.tip)
    times["from then, to the preview in it"] = wait_for(lambda: controller.preview(origin))
    return times


def measure(window: MainWindow, session: RemoteSession) -> None:
    window.network.sit(session)
    table, times = window.table, defaultdict(list)
    pause()
    origins = [each.space for each in table.controller.asking.options if each.space]
    for number in range(DRAGS):
        for name, taken in drag_and_undo(window, table, origins[number % len(origins)]).items():
            times[name].append(taken)
    for name, taken in times.items():
        print(f"{name:<42}median {statistics.median(taken):4.0f} ms, worst {max(taken):4.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--round-trip", type=int, default=150)
    address = free_address()
    relay = Relay(address, parser.parse_args().round_trip / 1000)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SANDTABLE_DATA"] = folder
        hosted = add_hosted(ready_to_march(), relay.address, hints=False, first_cursor=0)
        guest = next(each for each in hosted.guests if FACTION in each.factions)
        application(visible=False)
        window = MainWindow()
        window.resize(1366, 768)
        window.show()
        with serving(address):
            measure(window, RemoteSession(hosted.invitation(guest), "window"))
            window.close()


if __name__ == "__main__":
    main()
