"""An owner's corrections: making, refusing, sharing and saving them."""

import json
import shutil
from pathlib import Path

import pytest

from sandtable.cli.main import run
from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.errors import InputError
from sandtable.files import box
from sandtable.files.catalogue import load_game
from sandtable.files.changes import checks_of
from sandtable.files.locations import RESOURCES, SCENARIOS
from sandtable.files.matches import new_match
from sandtable.files.own_corrections import corrections_folder
from sandtable.files.saves import dump, parse_save, read_save, save
from sandtable.lessons.lesson import find_lesson
from tests.support.editions import game_with, put_whole_file

MAIN = SCENARIOS / "gandhi" / "main.json"
BOARD = RESOURCES / "gandhi" / "board.json"
OLD_SAVE = Path(__file__).parents[1] / "fixtures" / "version-1.sandtable"
DELHI = "board.spaces.delhi.population"


def raj_score(game):
    """At the start Delhi has Passive Support and Raj Control, so its Population counts twice."""
    return game.scores(new_match(game, "main", 1).position)["raj"]


def corrections_file(folder, corrections, **more):
    folder.mkdir(parents=True, exist_ok=True)
    head = {"format": "sandtable-corrections", "version": 1, "game": "gandhi"}
    (path := folder / "corrections.json").write_text(
        json.dumps(head | {"corrections": corrections} | more), encoding="utf-8"
    )
    return path


def test_a_correction_is_made_listed_and_undone(sandtable):
    sandtable("corrections", "gandhi", "--set", "Board.Spaces.Delhi.Population=2")
    assert raj_score(load_game("gandhi")) == 24 + 2
    assert DELHI in sandtable("corrections", "gandhi")
    sandtable("corrections", "gandhi", "--undo", DELHI)
    assert load_game("gandhi") is load_game("gandhi", SHIPPED)


def test_room_for_bases_goes_back_with_the_population_that_it_followed():
    game = load_game("gandhi")
    fact = next(f for check in checks_of(game) for f in check.facts if f.place == DELHI)
    game = box.with_fact(game, fact, 2)
    assert game.edition.within() == {DELHI: 2, fact.follower: 2}
    assert box.undone(game, DELHI).edition == SHIPPED
    assert box.undone(game, fact.follower).edition.within() == {DELHI: 2}
    own_choice = box.corrected(game, {fact.follower: 3})
    assert box.undone(own_choice, DELHI).edition.within() == {fact.follower: 3}


def test_a_border_changes_both_ways_whichever_side_names_it():
    values = {
        "board.spaces.delhi.adjacent.bihar": True,
        "board.spaces.punjab.adjacent.delhi": False,
    }
    board = game_with("gandhi", values).board
    assert "delhi" in set(board["bihar"].adjacent) - set(board["punjab"].adjacent)
    assert "bihar" in board["delhi"].adjacent
    assert "punjab" not in board["delhi"].adjacent


def test_available_follows_the_piece_counts_and_the_set_up():
    """The main scenario has 18 Sepoys on the map, and the short one 24 with 3 Out of Play."""
    game = game_with(
        "gandhi", {"board.forces.sepoy": 25, "setups.main.spaces.assam.pieces.sepoy": 1}
    )
    main, short = (new_match(game, name, 1).start.counts for name in ("main", "short"))
    assert (main["available"]["sepoy"], main["out_of_play"]["sepoy"]) == (25 - 19 - 5, 5)
    assert (short["available"]["sepoy"], short["out_of_play"]["sepoy"]) == (0, 1)


def test_whole_files_keep_working_and_can_be_undone_without_being_touched(sandtable):
    path = put_whole_file("gandhi", BOARD, lambda data: data["spaces"][0].update(population=2))
    put_whole_file("gandhi", MAIN, lambda data: data["tracks"].update(unity=5))
    written, game = path.read_bytes(), load_game("gandhi")
    assert game.edition.within() == {DELHI: 2, "setups.main.tracks.unity": 5}
    assert (raj_score(game), new_match(game, "main", 1).position.tracks["unity"]) == (26, 5)
    assert json.loads(sandtable("check", MAIN))["scores"]["raj"] == 26
    sandtable("corrections", "gandhi", "--undo", DELHI)
    assert (raj_score(load_game("gandhi")), path.read_bytes()) == (24, written)


def test_a_word_typed_with_capitals_in_a_whole_file_is_no_correction():
    put_whole_file("gandhi", BOARD, lambda data: data["spaces"][5].update(kind=" Province"))
    assert load_game("gandhi").edition == SHIPPED


def test_a_corrected_cards_file_changes_titles_and_orders():
    def change(data):
        data["events"][0] |= {
            "title": "The Army",
            "order": ["league", "Raj", "congress", "revolutionaries"],
        }

    put_whole_file("gandhi", RESOURCES / "gandhi" / "cards.json", change)
    card = load_game("gandhi").deck["1"]
    assert (card.title, card.order[:2]) == ("The Army", ("league", "raj"))


def test_what_is_not_read_is_not_passed_over_in_silence(capsys):
    cards = RESOURCES / "gandhi" / "cards.json"
    path = put_whole_file("gandhi", cards, lambda data: data["events"][0].update(shaded="Win."))
    shutil.copy(RESOURCES / "gandhi" / "weights.json", path.parent)
    assert run(["check", str(path)]) == 0
    told = capsys.readouterr().err
    assert "events.1.shaded differs" in told
    assert "weights.json: Sandtable reads no corrections" in told


FAULTS = [
    (
        "gandhi",
        BOARD,
        lambda d: d["spaces"][0]["adjacent"].append("punjub"),
        "did you mean punjab?",
    ),
    ("gandhi", BOARD, lambda d: d["spaces"][0]["adjacent"].append("assam"), "but not assam to it"),
    ("gandhi", BOARD, lambda d: d["spaces"][5].update(population=-1), "spaces.punjab.population"),
    ("gandhi", BOARD, lambda d: d["forces"].update(sepoy=3), "setups.main: The game has 3 Sepoys"),
    ("gandhi", MAIN, lambda d: d["spaces"]["delhi"]["pieces"].update(troop=2), "has 15 Troops"),
    (
        "gandhi",
        RESOURCES / "gandhi" / "arjuna.json",
        lambda d: d["factions"]["raj"]["cards"]["A"].update(ask="weather"),
        "factions.raj.cards.A.ask: no such question",
    ),
    (
        "gandhi",
        RESOURCES / "gandhi" / "cards.json",
        lambda d: d["events"][4]["order"].pop(),
        "events.5.order",
    ),
    (
        "budapest",
        RESOURCES / "budapest" / "board.json",
        lambda d: d["headlines"].clear(),
        "headlines: there should be at least one",
    ),
    (
        "empires",
        RESOURCES / "empires" / "board.json",
        lambda d: d["territories"].pop(0),
        "territories: suez should be there once",
    ),
    (
        "turkestan",
        RESOURCES / "turkestan" / "board.json",
        lambda d: d["results"].pop(),
        "results: there should be 6 rows",
    ),
]


@pytest.mark.parametrize(("game", "original", "change", "words"), FAULTS)
def test_a_faulty_file_is_named_with_its_place_and_stops_nothing_else(
    sandtable, refusal, game, original, change, words
):
    path = put_whole_file(game, original, change)
    written, sentence = path.read_bytes(), refusal("simulate", game)
    assert sentence.startswith(f"sandtable: {path}: ")
    assert words in sentence
    assert refusal("check", path) == sentence
    assert refusal("corrections", game, "--undo", "board.title") == sentence
    assert "quick_start" in sandtable("games")
    assert load_game("liberty").edition == SHIPPED
    assert path.read_bytes() == written


def test_a_stray_comma_is_named_by_its_line(refusal):
    path = corrections_file(corrections_folder("gandhi"), {})
    path.write_text('{"game": "gandhi",\n,"corrections": {}}', encoding="utf-8")
    assert f"{path}: line 2, column 1 is not valid JSON" in refusal("simulate", "gandhi")


@pytest.mark.parametrize(
    ("corrections", "more", "words"),
    [
        ({"bord.forces.sepoy": 30}, {}, "did you mean board?"),
        (
            {"board.spaces.dehli.population": 2},
            {},
            "board.spaces.dehli: no such entry; did you mean",
        ),
        ({"board.spaces.delhi.populaton": 2}, {}, "did you mean population?"),
        ({DELHI: "two"}, {}, f"{DELHI}: this should be a whole number."),
        ({DELHI: True}, {}, f"{DELHI}: this should be a whole number."),
        ({f"{DELHI}.x": 1}, {}, "there is nothing inside"),
        ({"board.spaces.delhi": None}, {}, "board.spaces"),
        ({"board.spaces.delhi.adjacent.delhi": True}, {}, "cannot be next to itself"),
        ({"board.forces.gandhi": 2}, {}, "this should be 1"),
        ({"cards.events.1.shaded": "Win."}, {}, "cannot be corrected"),
        ({"setups.long.tracks.unity": 1}, {}, "no such scenario"),
        (
            {"setups.main.tracks.unity": 9},
            {},
            "setups.main.tracks.unity: this should be from 1 to 5",
        ),
        ({f"board.x{n}": n for n in range(2001)}, {}, "limit of 2,000"),
        ({}, {"version": 2}, "from a newer Sandtable"),
        ({}, {"game": "liberty"}, "are for 'liberty'"),
    ],
)
def test_a_faulty_correction_is_not_imported(refusal, tmp_path, corrections, more, words):
    path = corrections_file(tmp_path, corrections, **more)
    sentence = refusal("corrections", "gandhi", "--import", path, "--yes")
    assert sentence.startswith(f"sandtable: {path}: ")
    assert words in sentence
    assert not corrections_folder("gandhi").exists()


@pytest.mark.parametrize(
    "path", sorted(RESOURCES.glob("*/board.json")) + sorted(RESOURCES.glob("gandhi/[ac][ra]*.json"))
)
def test_check_takes_a_copy_of_a_shipped_file_under_any_name(sandtable, tmp_path, path):
    checked = json.loads(sandtable("check", shutil.copy(path, tmp_path / "mine.json")))
    assert (checked["game"], checked["corrections"]) == (path.parent.name, {})


def test_corrections_go_to_another_owner_who_first_sees_what_they_change(
    sandtable, tmp_path, monkeypatch
):
    put_whole_file("gandhi", BOARD, lambda data: data["spaces"][0].update(population=2))
    sandtable("corrections", "gandhi", "--export", shared := tmp_path / "mine.json")
    assert shared.stat().st_size < 200
    assert json.loads(sandtable("check", shared))["corrections"] == {DELHI: 2}
    monkeypatch.setenv("SANDTABLE_DATA", str(tmp_path / "other"))
    assert "Population of Delhi: 2, in place of 1" in sandtable(
        "corrections", "gandhi", "--import", shared
    )
    assert raj_score(load_game("gandhi")) == 24
    sandtable("corrections", "gandhi", "--import", shared, "--yes")
    assert raj_score(load_game("gandhi")) == 26


def test_a_save_opens_in_its_own_edition_whatever_the_data_folder_holds(sandtable, tmp_path):
    game = game_with("gandhi", {DELHI: 2, "board.forces.sepoy": 30})
    save(new_match(game, "main", 1), corrected := tmp_path / "corrected.sandtable")
    save(new_match(load_game("gandhi"), "main", 1), shipped := tmp_path / "shipped.sandtable")
    for local in ({}, {DELHI: 5, "board.forces.sepoy": 40}, {DELHI: "faulty"}):
        corrections_file(corrections_folder("gandhi"), local)
        scores = [json.loads(sandtable("check", each))["scores"] for each in (corrected, shipped)]
        assert [each["raj"] for each in scores] == [26, 24]
    assert read_save(corrected).game is game


def test_a_save_with_a_faulty_edition_is_refused():
    header, rest = dump(new_match(load_game("gandhi"), "main", 1)).decode().split("\n", 1)
    edition = {"edition": {"data_version": 2, "corrections": {DELHI: 100}}}
    with pytest.raises(InputError, match=f"line 1: edition: {DELHI}: this should be less"):
        parse_save(f"{json.dumps(json.loads(header) | edition)}\n{rest}")


def old_save_scoring(raj, more_sepoys=0):
    header, rest = OLD_SAVE.read_text(encoding="utf-8").split("\n", 1)
    data = json.loads(header)
    data["start"]["scores"]["raj"] = raj
    data["start"]["boxes"]["available"]["sepoy"] += more_sepoys
    return parse_save(f"{json.dumps(data)}\n{rest}")


@pytest.mark.parametrize(
    ("raj", "local", "used", "words"),
    [
        (26, {DELHI: 2}, {DELHI: 2}, "opened with yours"),
        (24, {DELHI: 2}, {}, "without your corrections"),
        (24, {"board.forces.sepoy": 30}, {}, "without your corrections"),
        (24, {DELHI: "faulty"}, {}, "without your corrections"),
        (24, {"board.spaces.assam.population": 2}, {}, "without your corrections"),
        (26, {DELHI: 3}, {}, "its scores differ"),
    ],
)
def test_an_old_save_takes_the_local_corrections_only_if_they_fit(raj, local, used, words):
    corrections_file(corrections_folder("gandhi"), local)
    saved = old_save_scoring(raj)
    assert saved.game.edition == Edition.of(used, data_version=1)
    assert words in saved.note
    again = parse_save(dump(saved.match()).decode())
    assert (again.game, again.note) == (saved.game, "")


def test_a_new_correction_leaves_an_old_save_with_the_whole_files_that_it_was_played_with():
    put_whole_file("gandhi", BOARD, lambda data: data["spaces"][0].update(population=2))
    corrections_file(corrections_folder("gandhi"), {"board.forces.sepoy": 30, DELHI: 3})
    assert old_save_scoring(26).game.edition.within() == {DELHI: 2}


@pytest.mark.parametrize("raj", [24, 26])
def test_an_old_save_with_other_piece_counts_opens_without_the_corrections(raj):
    saved = old_save_scoring(raj, more_sepoys=2)
    assert saved.game.edition.within() == {"board.forces.sepoy": 37}
    assert "with the piece counts that it holds" in saved.note
    assert ("its scores differ" in saved.note) == (raj != 24)


def test_an_old_save_always_says_which_data_it_was_opened_with():
    """Its starting scores cannot show every correction, so its later ones may still differ."""
    assert old_save_scoring(24).note.endswith("opened with that release's own data.")


def test_lessons_use_the_shipped_edition():
    lesson = find_lesson(game_with("gandhi", {"setups.main.spaces.delhi.pieces.troop": 2}))
    assert lesson.game.edition == SHIPPED
