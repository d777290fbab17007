"""The history, guides and glossaries, and the mistakes that their files can hold."""

import shutil

import pytest

from sandtable.core.errors import InputError
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.library import position_path, read_articles, vocabulary
from sandtable.games.gandhi import Gandhi
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.lessons.tips import read_tips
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
def test_every_coin_card_has_its_own_history_and_picture(game_id, count):
    game = load_game(game_id)
    assert len({card.history for card in game.cards()} - {""}) == count
    pictures = {(game.resources / f"art/{card.art}.svg").read_bytes() for card in game.cards()}
    assert len(pictures) == count


def test_the_guide_to_the_bots_changes_with_the_flowchart_that_they_follow(monkeypatch):
    game, chart = load_game("liberty"), CHARTS["british"]
    first, *rest = chart.start.diamonds
    assert f"| {first.question}? | **Garrison** | Go on |" in game.bot_guide()
    start = chart.start._replace(diamonds=tuple(rest))
    monkeypatch.setitem(CHARTS, "british", chart._replace(start=start))
    assert first.question not in game.bot_guide()


@pytest.mark.parametrize("game_id", game_ids())
def test_every_game_has_tips_a_glossary_and_a_guide_to_its_bots(game_id):
    game = load_game(game_id)
    assert read_tips(game)
    assert len([term for term in vocabulary(game).terms if not term.spoken]) > 20
    assert "How the table bots play" in [article.title for article in read_articles(game)]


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
        ("library/names.json", '{"names": {"Sind": 3}}', r"names\.json: names\.Sind"),
        (
            "tips.json",
            '{"version": 1, "tips": [{"rules": ["99"], "title": "A", "text": "B"}]}',
            r"tips\.json: tips\.0\.rules: there is no rule '99'",
        ),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, name, text, complaint):
    game = Gandhi()
    (tmp_path / "library").mkdir()
    shutil.copy(game.resources / "rules.md", tmp_path)
    game.resources = tmp_path
    (tmp_path / name).write_text(text, encoding="utf-8")
    read = {"tips.json": read_tips, "library/names.json": vocabulary}.get(name, read_articles)
    with pytest.raises(InputError, match=complaint):
        read(game)
