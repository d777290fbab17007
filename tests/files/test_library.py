"""The history, guides and glossaries, and the mistakes that their files can hold."""

import shutil

import pytest

from sandtable.core.errors import InputError
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.library import position_path, read_articles, vocabulary
from sandtable.games.gandhi import Gandhi
from sandtable.session.opening import try_position


@pytest.mark.parametrize("game_id", game_ids())
def test_the_shipped_pages_have_sound_links_and_positions_that_open(game_id):
    game = load_game(game_id)
    titles = [article.title for article in read_articles(game)]
    assert len(set(titles)) == len(titles)
    for path in position_path(game, "").parent.glob("*.json"):
        status = try_position(game, path).status()
        assert [f for f, seat in status.seats.items() if seat.who == "human"] == [status.asked]


@pytest.mark.parametrize(("game_id", "count"), [("gandhi", 79), ("liberty", 109)])
def test_every_coin_card_has_its_own_history(game_id, count):
    assert len({card.history for card in load_game(game_id).cards()} - {""}) == count


def test_a_card_gives_its_note_for_non_players():
    notes = {card.id: card.non_players for card in load_game("gandhi").cards()}
    assert notes["3"] == "No non-player plays this Event."
    assert notes["1"] == ""
    notes = {card.id: card.non_players for card in load_game("liberty").cards()}
    assert "The French never play this Event." in notes["18"]


def test_terms_and_names_are_found_in_a_sentence():
    text = "Sweep Gujarat with 2 Sepoys, and sweep the floor."
    found = vocabulary(load_game("gandhi")).found_in(text)
    assert [(text[at.start : at.stop], term.spoken) for at, term in found] == [
        ("Sweep", False),
        ("Gujarat", True),
        ("Sepoys", False),
    ]


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        (
            "library/more.md",
            "# More\n\nSee [this](card:99).",
            r"more\.md: line 3: there is no card '99'",
        ),
        ("reading.json", '{"books": [{"title": "A"}]}', r"reading\.json: books\.0\.author"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, name, text, complaint):
    game = Gandhi()
    (tmp_path / "library").mkdir()
    shutil.copy(game.resources / "rules.md", tmp_path)
    game.resources = tmp_path
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=complaint):
        read_articles(game)
