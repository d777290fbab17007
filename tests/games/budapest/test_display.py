"""What the table says of a position."""

import pytest

from tests.games.budapest.harness import GAME, budapest


@pytest.mark.parametrize(
    ("headline", "forecast", "morale", "prestige"),
    [
        ("anniversary", "Prestige \N{MINUS SIGN}3", 23, 27),
        ("bridges", "Prestige \N{MINUS SIGN}2", 23, 28),
        ("corvin", "Morale +1, Prestige \N{MINUS SIGN}1", 24, 29),
    ],
)
def test_the_forecast_of_the_round_counts_an_unresolved_headline(
    headline, forecast, morale, prestige
):
    before = budapest("hand_soviet: storm", headline=headline, momentum=3).match.position
    assert GAME.display(before).notices[0].title == forecast
    after = budapest(phase="adjustment", headline=headline, momentum=3)
    assert (after["morale"], after["prestige"]) == (morale, prestige)
