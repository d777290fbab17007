"""The list of games."""

from sandtable.files import catalogue


def test_the_titles_are_listed_without_loading_a_game(monkeypatch):
    own = {key: catalogue.load_game(key).title for key in catalogue.game_ids()}
    monkeypatch.delattr(catalogue, "load_game")
    assert catalogue.game_titles() == own
