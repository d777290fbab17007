"""A game with secrets at one computer."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from sandtable.core.log import Line
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import HUMAN, Seat
from sandtable.core.table import Table
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.games.gandhi import Gandhi
from sandtable.session.local import LocalSession
from sandtable.ui.play.controller import Controller
from tests.support.play import log_for
from tests.ui.player import Player

PURSES = {"raj": 0, "revolutionaries": 3}
"""The factions that keep Resources, with their rows in the faction panel."""


class Secretive(Gandhi):
    """Each faction's Resources are its secret, and each is told something at every step."""

    secrets = True

    async def step(self, table: Table) -> None:
        for faction in self.factions:
            table.log(Line(f"For {faction} only.", secret=faction))
        await super().step(table)

    def view(self, position: Position, faction: str | None) -> Position:
        view = super().view(position, faction)
        for other in PURSES.keys() - {faction}:
            view.tracks[f"{other}_resources"] = 0
        return view


def secretive(**seats: Seat) -> Match:
    return new_match(Secretive(), "short", 1, seats, interactive=True)


def told(player: Player) -> set[str]:
    """The factions whose secrets are anywhere in the window."""
    table = player.table
    lines = {row.line.secret for row in table.right.log.log.entries if row.line.secret}
    rows = table.left.factions.rows.rows
    said = {name for name in player.match.seats if f"For {name}" in table.prompt.sentence}
    return lines | said | {name for name, row in PURSES.items() if rows[row].faction.resources}


def test_the_table_is_covered_between_people_and_only_then(player: Player) -> None:
    names = {"raj": "Asha", "congress": "Bo", "league": "Bo", "revolutionaries": "Cy"}
    player.sit(secretive(**{faction: Seat(HUMAN, name) for faction, name in names.items()}))
    cover, sitter, random = player.table.cover, "", Random(1)
    for _ in range(80):
        faction = player.decision.faction
        assert cover.isVisible() == (names[faction] != sitter)
        if cover.isVisible():
            assert cover.geometry() == player.table.rect()
            assert names[faction] in cover.accessibleName()
            assert not told(player)
            assert not player.table.prompt.buttons
            player.click(cover.ready)
            sitter = names[faction]
        assert told(player) == {faction}
        assert [entry.line for entry in player.table.right.log.log.entries] == log_for(
            player.match, faction
        )
        player.give(random.choice(player.decision.options))


def test_undo_does_not_uncover_the_last_persons_table(player: Player) -> None:
    player.sit(secretive())
    player.click(player.table.cover.ready)
    while not player.table.cover.isVisible():
        player.give(player.decision.options[-1])
    player.controller.go_to(player.controller.undo_point())
    assert player.table.cover.isVisible()
    assert not told(player)


def test_a_lone_person_sees_nothing_of_the_bots_choices(player: Player) -> None:
    bots = dict.fromkeys(("congress", "league", "revolutionaries"), Seat("random"))
    controller = Controller(LocalSession(secretive(**bots)), paused=True)
    player.window.show_table(controller)
    animated = []
    controller.changed.connect(animated.extend)
    for _ in range(40):
        assert not player.table.cover.isVisible()
        assert told(player) == {"raj"}
        if controller.asking:
            controller.answer("pass" if player.decision.option("pass") else "done")
            continue
        assert not player.window.menus.overrule.isEnabled()
        assert not any(item.chosen or item.lit for item in player.table.board.board.spaces.values())
        controller.step()
    assert not animated


def test_edit_mode_warns_before_it_shows_secrets(player: Player) -> None:
    player.sit(secretive())
    player.click(player.table.cover.ready)
    player.window.menus.edit.trigger()
    QApplication.processEvents()
    editor = player.table.editor
    assert not editor.list.rows.rows
    player.click(editor.reveal)
    assert editor.list.rows.rows


def test_partners_get_no_cover_between_their_turns(player: Player) -> None:
    player.sit(new_match(load_game("budapest"), "two_seats", 1, interactive=True))
    cover, last, random, passes = player.table.cover, "", Random(1), set()
    while not {("revolutionary", "revolutionary_2"), ("revolutionary_2", "revolutionary")} & passes:
        faction = player.decision.faction
        if faction != last:
            passes.add((last, faction))
            assert cover.isVisible() == (not last or "soviet" in (last, faction))
        if cover.isVisible():
            player.click(cover.ready)
        assert player.controller.viewer == faction
        last = faction
        player.controller.answer(random.choice(player.decision.options).id)


@pytest.mark.parametrize("game", [g for g in game_ids() if load_game(g).secrets])
def test_giving_ones_seat_to_a_bot_shows_nothing_of_the_other_person(player: Player, game) -> None:
    player.sit(new_match(load_game(game), seed=1, interactive=True))
    controller, table = player.controller, player.table
    player.click(table.cover.ready)
    mine = player.decision.faction
    controller.set_paused(True)
    table.modes.seats.open()
    table.modes.seats.rows[mine].set_seat(Seat("table"))
    table.modes.seats.confirm()
    while controller.bot_to_play:
        assert controller.viewer is None
        controller.step()
    assert table.cover.isVisible()
    assert controller.viewer is None
    player.click(table.cover.ready)
    assert controller.viewer == player.decision.faction != mine
