"""What happens in a turn of Gandhi beside its action: gifts, arrests and the outcry."""

from sandtable.ui.widgets.button import Tone
from tests.ui.player import Player, gandhi, reach, turn_with


def first(wanted):
    return next(m for seed in range(40) if not (m := reach(gandhi(seed), wanted, seed)).over)


def test_resources_are_given_by_clicks_and_the_turn_goes_on(player: Player) -> None:
    player.sit(turn_with("give", "raj"))
    before = dict(player.match.position.tracks)
    player.press("give")
    player.press("2")
    purses = {each.id: each.resources for each in player.controller.display.factions}
    assert purses["raj"] == before["raj_resources"] - 2
    assert purses["revolutionaries"] == before["revolutionaries_resources"] + 2
    assert (player.decision.kind, player.decision.faction) == ("turn", "raj")
    assert player.table.prompt.button("give").tone is Tone.BARRED


def test_congress_is_shown_acting_in_the_outcry_at_an_arrest(player: Player) -> None:
    def in_anothers_turn(decision) -> bool:
        return decision.source == "backlash" and decision.faction == "congress"

    player.sit(first(in_anothers_turn))
    row = player.table.right._order[1][0]
    assert [each.faction for each in row if each.status == "Acting"] == ["congress"]
    assert [each.faction for each in row if each.acting] == ["congress"]


def test_sending_an_activist_to_jail_is_called_an_arrest() -> None:
    def jails(decision) -> bool:
        targets = {option.target for option in decision.options} - {""}
        event = decision.source.startswith("event:")
        return event and decision.purpose == "remove" and targets == {"jail"}

    assert first(jails).decision.prompt.startswith("Arrest ")
