"""The form that starts a game."""

from sandtable.core.seats import HUMAN, Seat
from sandtable.files.catalogue import load_game
from sandtable.ui.screens.new_game import NewGameForm


def people(form: NewGameForm) -> list[str]:
    return [faction for faction, seat in form.seating().items() if seat.who == HUMAN]


def test_solo_offers_the_faction_last_played_alone(qtbot) -> None:
    first = NewGameForm(load_game("gandhi"))
    qtbot.addWidget(first)
    assert people(first) == ["raj"]
    first.seats["raj"].set_seat(Seat("table"))
    first.seats["congress"].set_seat(Seat(HUMAN))
    first.start.click()
    second = NewGameForm(load_game("gandhi"))
    qtbot.addWidget(second)
    assert people(second) == ["congress"]
