"""The options as cards."""

from tests.games.empires.harness import GAME


def test_each_option_has_a_picture_of_its_subject_and_none_is_unused():
    art = {card.title.partition(": ")[2]: card.art for card in GAME.cards()}
    assert (art["Naval blockade of Germany"], art["Support Russia"]) == (
        "cards/blockade",
        "cards/convoy",
    )
    drawn = {f"cards/{path.stem}" for path in (GAME.resources / "art" / "cards").iterdir()}
    assert {card.art for card in GAME.cards()} == drawn
