"""The guide's positions do what it says that they do."""

from sandtable.files.library import position_path
from sandtable.files.matches import new_match
from sandtable.games.turkestan.odds import chance_to_win, odds
from tests.games.turkestan.harness import DATA, GAME, Play


def tried(name):
    return Play(new_match(GAME, str(position_path(GAME, name)), 0, manual_chance=True))


def test_two_new_units_and_an_agent_storm_tashkent_at_three_to_one():
    game = tried("tashkent")
    game.play("raise:infantry orenburg_infantry 1904 raise:cavalry orenburg_cavalry 1904")
    game.play("marker_orenburg*2 marker_siberia marker_orenburg 1904 1906 done 2006")
    assert game.decision.option("agent").label.endswith("at 3:1")


def test_a_five_wins_the_game_with_the_last_marker():
    game = tried("last_throw").play("marker_orenburg done 2207 attack 5")
    while not game.match.over:
        game.match.play_bot(GAME.table_bot())
    assert GAME.scores(game.position)["russia"] == 15 + 4


def test_one_more_unit_halves_the_chance_against_tashkent():
    game = tried("first_line")
    army = [("1906", f"orenburg_{kind}") for kind in ("infantry", "artillery", "cossack")]
    before = odds(game.forces, army, "2006")
    game.play("raise:horse khokand_horse 2006")
    after = odds(game.forces, army, "2006")
    assert (before.defence, after.defence) == (8, 12)
    assert [chance_to_win(DATA, each.column) for each in (before, after)] == ["33%", "17%"]


def test_the_british_can_win_samarkand_back():
    game = tried("win_it_back")
    while game.decision.kind != "draw":
        game.match.play_bot(GAME.table_bot())
    game.play("marker_british done 1808")
    assert game.decision.option("attack").label == "Attack at 3:1"
    game.play("attack stand 3 all")
    assert GAME.scores(game.position)["russia"] == 15
