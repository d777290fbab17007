"""Branches, edits, changes of seat and real dice, in every game."""

from random import Random

import pytest

from sandtable.bots.random_bot import RandomBot
from sandtable.core.commands import Move
from sandtable.core.errors import InputError
from sandtable.core.log import Line, seen_by
from sandtable.core.seats import Seat
from sandtable.files.autosave import Autosave
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save, save
from tests.games.empires.harness import empires
from tests.support.gandhi import GAME, gandhi

every_game = pytest.mark.parametrize("game", [*map(load_game, game_ids())], ids=game_ids())


def play(match, choices, random):
    for _ in range(choices):
        if match.over:
            break
        match.choose(random.choice(match.decision.options).id)
    return match


@every_game
def test_going_back_keeps_the_old_line_through_save_and_autosave(game, tmp_path):
    match = play(new_match(game, seed=1), 60, Random(1))
    autosave, old_end = Autosave(match), match.position.copy()
    autosave.sync()
    for _ in range(40):
        match.undo()
    new_end = play(match, 30, Random(2)).position.copy()
    autosave.sync()
    save(match, tmp_path / "game.sandtable")
    assert new_end != old_end
    for opened in (match, open_save(tmp_path / "game.sandtable"), open_save(autosave.path)):
        assert (opened.position, len(opened.branches)) == (new_end, 1)
        opened.switch(*opened.branches)
        assert opened.position == old_end
        assert opened.decision.purpose != "outdated"
        opened.switch(*opened.branches)
        assert opened.position == new_end


def test_a_slip_mended_within_a_turn_leaves_no_branch():
    game = gandhi(turn="raj").play("op:deploy delhi")
    game.match.undo()
    assert len(game.play("bombay").match.branches) == 0


def test_a_last_turn_without_dice_is_kept_when_it_is_played_again():
    game = empires("britain").play("report fact:war_ends allies")
    won = game.match.result
    game.match.undo()
    assert game.play("axis").match.result.winners == ()
    game.match.switch(*game.match.branches)
    assert game.match.result == won


@every_game
def test_any_offered_edit_is_made_or_refused_and_undoes_exactly(game, tmp_path):
    random, made = Random(3), 0
    match = new_match(game, seed=3)
    for _ in range(60):
        if play(match, 5, random).over:
            break
        before, start = match.position.copy(), match.position_at(match.step_start)
        settings = game.settings(start, random.choice(["", random.choice(game.board.spaces).id]))
        assert all(setting.value in setting.choices for setting in settings)
        if not settings:
            continue
        try:
            match.edit(random.choice([*random.choice(settings).choices.values()]), "A change.")
        except InputError:
            assert match.position == before
            continue
        made, after = made + 1, match.position.copy()
        match.undo()
        assert match.position == before
        match.redo()
        assert match.position == after
    assert made > 10
    save(match, tmp_path / "edited.sandtable")
    assert open_save(tmp_path / "edited.sandtable").position == match.position


def test_an_edit_in_mid_turn_begins_the_turn_again():
    game = gandhi(turn="raj").play("op:deploy delhi available:troop")
    game.match.edit([Move("available", "bihar", "sepoy", "sepoy", 2)], "Two Sepoys to Bihar.")
    assert (game.count("bihar", "sepoy"), game.count("delhi", "troop")) == (2, 0)
    assert (game.decision.kind, "Two Sepoys to Bihar." in game.log()) == ("turn", True)


def test_an_edit_cannot_break_stacking():
    game = gandhi(turn="raj")
    with pytest.raises(InputError, match="no room"):
        game.match.edit([Move("available", "mysore", "troop", "troop", 1)], "A Troop to a State.")
    assert game.count("mysore", "troop") == 0


def test_a_seat_changes_hands_with_the_rules_for_non_players():
    match = new_match(GAME, "short", 1)
    match.reseat({"raj": Seat("table")})
    assert GAME.write(match.position)["non_players"] == ["raj"]
    assert "the 30 that the Raj had" in GAME.takeover_note(match.position, "raj")
    match.reseat({"raj": Seat("human", "Asha")})
    assert "non_players" not in GAME.write(match.position)


@every_game
def test_a_whole_game_with_any_dice_and_cards_typed_in(game, tmp_path):
    match, random, typed = new_match(game, seed=4, manual_chance=True), Random(4), 0
    while not match.over:
        if match.decision.faction == "chance":
            typed += 1
            play(match, 1, random)
            game.display(game.view(match.position, None))
            game.sample(game.view(match.position, game.factions[0]), random)
        else:
            match.play_bot(RandomBot())
    assert typed
    assert game.violations(match.position) == []
    save(match, tmp_path / "typed.sandtable")
    assert open_save(tmp_path / "typed.sandtable").manual_chance


def test_a_card_from_a_real_deck_is_the_one_revealed():
    game = gandhi(turn="raj", card=1, eligible=["raj"], deck=[1, 2, 3, 4, 79])
    game.match.manual_chance = True
    game.play("pass 60")
    assert game.position.zones["deck"] == ("2", "60", "4", "79")


def test_a_secret_line_is_read_only_by_its_faction():
    lines = [Line("Drew Tanks.", secret="a", public="Drew a card."), Line("Why.", secret="a")]
    assert [line.text for line in seen_by(lines, "a")] == ["Drew Tanks.", "Why."]
    assert [line.text for line in seen_by(lines, "b")] == ["Drew a card."]
