"""Remake the pictures of the window in docs/images/.

Run it with the project's Python: `.venv/bin/python tools/screenshots.py [FOLDER]`.
While the example game is installed, it remakes that game's picture and no other.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QRect
from PySide6.QtTest import QTest

from benchmarks.hosting import free_address
from benchmarks.waiting import wait_for
from sandtable.bots.effort import HINT, Effort
from sandtable.bots.roster import bots_for
from sandtable.core.decision import Decision
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN, TABLE, Seat
from sandtable.files.box import corrected
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.online.hosted import hosted_folder, read_hosted
from sandtable.online.remote import RemoteSession
from sandtable.session.local import LocalSession
from sandtable.session.piles import by_space
from sandtable.ui.app import FULL_SIZE, application, photograph
from sandtable.ui.basics import preferences
from sandtable.ui.panels.tips import space_tip
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.seating import usual_seats
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.window.main_window import MainWindow

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
LAPTOP = (1366, 768)
PLAYER = "revolutionaries"
CARDS_PLAYED = 7
ANSWERS_GIVEN = {"budapest": 285, "turkestan": 600}
SEATS = {"budapest": "revolutionary"}
EXAMPLE = {"levant": 20}


def play_until(match: Match, wanted: Callable[[Match], bool]) -> None:
    """Let the best bot answer for every seat."""
    bot = next(iter(bots_for(match.game).values()))
    while not match.over and not wanted(match):
        match.play_bot(bot)


def play_by_hand(match: Match) -> None:
    """To the end, with the table bot's answers for the player going down as a person's."""
    bot = bots_for(match.game)[TABLE]
    while decision := match.decision:
        if decision.faction != PLAYER:
            match.play_bot(bot)
        elif len(decision.options) == 1:
            match.choose(decision.options[0].id)
        else:
            match.choose(bot.choose(match.view()).option)


def coaching(window: MainWindow) -> Iterator[str]:
    """Set the window up for each picture of the coach, and yield its name."""

    def wait_for_the_workers(table: TableScreen) -> None:
        while not table.controller.session.workers.idle:
            QTest.qWait(50)
        if window.banner.text:
            raise SystemExit(window.banner.text)

    table = sit(window, match := mid_game())
    table.hints.effort = Effort(HINT.positions)  # not by the clock, so that the picture repeats
    table.hints.ask()
    wait_for_the_workers(table)
    yield "hint"
    seats, level = match.seats, match.game.about.default_difficulty
    match = new_match(
        match.game, None, match.chance.seed, seats, difficulty=level, interactive=True
    )
    play_by_hand(match)
    table = sit(window, match)
    table.review.open()
    wait_for_the_workers(table)
    yield "review"


def checking_a_box(window: MainWindow) -> Iterator[str]:
    """It leaves corrections in the data folder, so it comes last."""
    window.show_start()
    window.start.games.buttons["gandhi"].click()
    window.check_box()
    screen = window.box
    assert screen is not None
    question = {"left": "die", "is": "<=", "right": {"count": "troops", "in": "available"}}
    corrections = {
        "board.spaces.delhi.population": 2,
        "board.spaces.assam.adjacent.bihar": True,
        "board.spaces.bihar.adjacent.orissa": False,
        "arjuna.factions.raj.cards.B.ask": question,
    }
    screen.guide.adopt(corrected(screen.guide.game, corrections))
    for topic in ("Pieces", "Figures on the map"):
        screen.guide.open_topic(topic)
        screen.guide.confirm(whole_topic=True)
    for name, step in (("box", "borders.bihar"), ("box-card", "bot.raj.B")):
        screen.guide.go_to(step)
        screen.refresh()
        yield name


def sit(window: MainWindow, match: Match) -> TableScreen:
    window.show_table(Controller(LocalSession(match), paused=True))
    assert window.table is not None
    return window.table


def mid_game() -> Match:
    """The player's turn, some cards in, in the first deal that has a lively Unrest on offer."""
    game = load_game("gandhi")
    seats = dict.fromkeys(game.factions, Seat(next(iter(bots_for(game))))) | {PLAYER: Seat()}
    for seed in range(100):
        level = game.about.default_difficulty
        match = new_match(game, None, seed, seats, difficulty=level, interactive=True)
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
    return list(by_space(decision.options)) if decision else []


def save_hover_card(window: MainWindow, space: str, path: Path) -> None:
    table = window.table
    assert table is not None
    table.hover.offer(lambda: space_tip(table.controller, space), QRect())
    QTest.qWait(600)
    table.hover.grab().save(str(path))
    table.hover.dismiss()


def ways_of_playing(window: MainWindow) -> Iterator[str]:
    """Set the window up for each picture of those pages, and yield its name."""
    table = sit(window, mid_game())
    table.modes.seats.open()
    table.modes.seats.rows["raj"].who.person.click()
    yield "seats"
    table.timeline.open()
    table.timeline.scrubber.setValue(table.timeline.scrubber.maximum() * 2 // 3)
    yield "timeline"
    table.editor.open()
    table.editor.show_place("punjab")
    yield "edit"

    liberty = load_game("liberty")
    names = ("Ada", "Ben", "Ben", "Ada")
    seats = {f: Seat(HUMAN, name) for f, name in zip(liberty.factions, names, strict=True)}
    match = first_battle(liberty, seats)
    sit(window, match)
    yield "battle"
    while (decision := match.decision) and decision.kind != "turn":
        match.choose(decision.options[-1].id)
    sit(window, match)
    window.offer_playback()
    yield "by-file"

    budapest = load_game("budapest")
    sit(
        window,
        new_match(
            budapest,
            None,
            1,
            dict.fromkeys(budapest.factions[1:2], Seat(HUMAN, "Ada")),
            interactive=True,
        ),
    )
    yield "hot-seat"

    gandhi = load_game("gandhi")
    bots = dict.fromkeys(gandhi.factions[:-1], Seat(TABLE))
    controller = sit(
        window, new_match(gandhi, "short", 1, bots, manual_chance=True, interactive=True)
    ).controller
    controller.set_mode(None)
    while not controller.checklist:
        if controller.asking:
            controller.answer(controller.asking.options[2].id)
        controller.step()
    yield "checklist"

    table = sit(window, mid_game())
    window.menus.appearance.themes["Light"].trigger()
    table.controller.answer("op:unrest")
    yield "light"


def following(window: MainWindow) -> Iterator[str]:
    """Congress against three table bots: a recap in which its score fell, and a round's end."""
    game = load_game("gandhi")
    seats = dict.fromkeys(game.factions, Seat(TABLE)) | {"congress": Seat()}
    match, random = new_match(game, None, 3, seats, interactive=True), Random(1)
    controller, wanted = sit(window, match).controller, {"recap", "summary"}
    controller.stops.kinds = ("rounds",)
    while wanted and not controller.over:
        if controller.stopped:
            yield from {"summary"} & wanted
            wanted.discard("summary")
            controller.set_mode(None)
        elif asking := controller.asking:
            recap = controller.session.recap(None, ("congress",))
            scores = recap.scores if recap and asking.kind == "turn" else ()
            if any(each.faction == "congress" and each.new < each.old for each in scores):
                yield from {"recap"} & wanted
                wanted.discard("recap")
            controller.answer(random.choice(asking.options).id)
        else:
            controller.step()


def hosting(window: MainWindow) -> Iterator[str]:
    """The host's list of players, with one friend at the table."""
    sit(window, mid_game())
    window.invite_friends()
    form = window.network.form
    form.name.setText("Ada")
    form.address.setText(str(free_address()))
    form.players["league"].buttons["bot"].click()
    form.ok.click()
    wait_for(lambda: not window.controller.local)
    session = window.controller.session
    [hosted] = map(read_hosted, (path.name for path in hosted_folder().iterdir() if path.is_dir()))
    guest = next(each for each in hosted.guests if each.factions == ("raj",))
    with closing(RemoteSession(hosted.invitation(guest), "window", "Ben")):
        window.table.open_seats()
        wait_for(lambda: "raj" in session.company.present)
        yield "online"
    window.show_start()
    window.network.stop_hosting()


def under_way(window: MainWindow, answers_given: dict[str, int]) -> Iterator[str]:
    """A seat's turn, some way into each of these games. It is the first, unless `SEATS` says."""
    for name, answers in answers_given.items():
        game = load_game(name)
        player = SEATS.get(name, game.factions[0])
        others = (faction for faction in game.factions if faction != player)
        seats = {player: Seat()} | dict.fromkeys(others, Seat(next(iter(bots_for(game)))))
        match = new_match(game, None, 1, seats, interactive=True)
        play_until(match, partial(is_opening, player, answers))
        sit(window, match)
        yield name


def as_all_the_allies(window: MainWindow) -> Iterator[str]:
    """Britain's choice in the spring of 1941, with three battles to share its resources between."""
    game = load_game("empires")
    seats = usual_seats(game, game.factions, 1, TABLE)
    match, bot = new_match(game, None, 3, seats, interactive=True), bots_for(game)[TABLE]
    while (match.position.tracks["turn"], match.position.flags["step"]) != (10, "britain"):
        match.choose(bot.choose(match.view()).option)
    sit(window, match).controller.answer("option:britain_12", "20")
    yield "empires"


def is_opening(faction: str, answers: int, match: Match) -> bool:
    """Whether a faction is about to make its first choice of a step, after so many answers."""
    fresh = all(beat.faction != faction for beat in match.history[match.step_start + 1 :])
    return fresh and match.cursor > answers and match.view().decision.faction == faction


def first_battle(game: Game, seats: dict[str, Seat]) -> Match:
    """Random play with a taste for Battle, up to one that is worth a picture."""
    for seed in range(100):
        match, random = new_match(game, "1776", seed, seats, interactive=True), Random(seed)
        while (decision := match.decision) and match.cursor < 150:
            if is_hard_fought(decision):
                return match
            match.choose((decision.option("op:battle") or random.choice(decision.options)).id)
    raise SystemExit("No deal reaches a Battle worth a picture.")


def is_hard_fought(decision: Decision) -> bool:
    """Whether a Battle is about to be given in which both sides roll dice."""
    return bool(decision.sheet and decision.place and "0" not in decision.sheet().rows[1])


def new_window() -> MainWindow:
    application(visible=False)
    preferences.remember(tips=False)
    return MainWindow()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    window = new_window()

    def shoot(name: str, size: tuple[int, int] = FULL_SIZE) -> None:
        photograph(window, folder / f"{name}.png", size)
        QTest.qWait(600)  # pieces land, and the map is drawn sharp at its new size
        photograph(window, folder / f"{name}.png", size)

    def snap(names: Iterator[str]) -> None:
        for name in names:
            QTest.qWait(600)
            window.grab().save(str(folder / f"{name}.jpg"), quality=85)

    if EXAMPLE.keys() <= set(game_ids()):
        photograph(window, folder / "levant.jpg", LAPTOP)  # gives the window its size
        snap(under_way(window, EXAMPLE))
        window.close()
        return
    window.show_start()
    shoot("start", LAPTOP)
    match = mid_game()
    controller = Controller(LocalSession(match), paused=True)
    window.show_table(controller)
    shoot("turn", LAPTOP)
    controller.answer("op:unrest")
    space = lit_spaces(match.decision)[-1]
    save_hover_card(window, space, folder / "preview.png")
    controller.answer(space)
    shoot("table")
    play_until(match, lambda _: False)
    window.show_table(Controller(LocalSession(match)))
    shoot("ending", LAPTOP)
    for name in coaching(window):
        shoot(name, LAPTOP)
    snap(under_way(window, ANSWERS_GIVEN))
    snap(as_all_the_allies(window))
    snap(following(window))
    snap(hosting(window))
    snap(ways_of_playing(window))
    snap(checking_a_box(window))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["SANDTABLE_DATA"] = data  # no picture shows anyone's own games
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else IMAGES)
