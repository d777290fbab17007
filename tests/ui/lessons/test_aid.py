"""The player aids at the window."""

import re
from pathlib import Path

from tests.ui.player import Player, turn_with


def test_the_aid_opens_at_the_faction_whose_turn_it_is(player: Player) -> None:
    player.sit(turn_with("op:rally", "league"))
    player.window.menus.aids.trigger()
    dialog = player.window.help.aids[player.window.game]
    assert "Muslim League" in dialog.page.toPlainText()
    player.click(dialog.tabs["raj"])
    assert "Martial Law" in dialog.page.toPlainText()


def test_the_aids_are_saved_as_a_page_each_or_refused_in_words(player: Player, tmp_path: Path):
    player.window.menus.aids.trigger()
    dialog = player.window.help.aids[player.window.game]
    dialog.save_pdf(tmp_path / "aids.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "aids.pdf").read_bytes())) == 4
    dialog.save_pdf(tmp_path / "nowhere" / "aids.pdf")
    assert "no such folder" in dialog.banner.text
