"""The seven Viceroys (2.5): the price shown, and the price paid."""

import pytest

from tests.support.gandhi import described, gandhi

BOARD = "delhi calcutta: 2 sepoy; assam sind: sepoy, active, guerrilla"
STEPS = {
    "deploy": ("madras available:sepoy done", "bombay"),
    "sweep": ("assam", "sind"),
    "assault": ("assam", "sind"),
    "garrison": ("rail_delhi_sukkur delhi:sepoy done", "rail_bombay_manmad"),
}
"""For each Operation, the answers that use Sepoys in a first space, and a second space."""


def shown(game, space):
    """What the options say that Sepoys cost in a space: on the space, or else on the piece."""
    if cost := game.decision.option(space).cost:
        return cost
    game.play(space)
    option = game.decision.option("available:sepoy")
    game.match.undo()
    return option.cost if option else 0


@pytest.mark.parametrize("operation", STEPS)
@pytest.mark.parametrize("viceroy", range(73, 80))
def test_the_sepoy_cost_is_restraint_unless_the_viceroy_lowers_it(viceroy, operation):
    cheap = {73: "assault", 75: "sweep", 76: "deploy"}.get(viceroy) == operation
    later = 1 if cheap else 4
    first = 0 if viceroy == 74 else later
    answers, second = STEPS[operation]
    game = gandhi(BOARD, viceroy=viceroy).play(f"op:{operation}")
    assert shown(game, answers.split()[0]) == first
    game.play(answers)
    while game.decision.purpose != "select":
        game.play("done")
    assert game.track("raj") == 20 - first
    assert shown(game, second) == later


def test_reading_spends_his_free_space_on_troops_too():
    game = gandhi(viceroy=74).play("op:deploy delhi available:troop done madras available:sepoy")
    assert game.track("raj") == 16


def test_reading_pays_for_a_limited_operation_with_an_empty_purse():
    game = gandhi(
        "assam: sepoy, active", viceroy=74, raj_resources=0, acted={"league": "operation"}
    )
    game.play_turn("op:assault assam done")
    assert game.changes() == described("assam: -1 active")


@pytest.mark.parametrize(("viceroy", "unrest"), [(77, 0), (73, 1)])
def test_linlithgows_martial_law_adds_no_unrest(viceroy, unrest):
    game = gandhi("bihar: sepoy, protest, -1 support", viceroy=viceroy).play("sa:martial_law bihar")
    assert (game.count("bihar", "unrest"), game.count("bihar", "protest")) == (unrest, 0)


def test_wavell_sweeps_one_assault_space_free_and_the_assault_is_paid():
    game = gandhi("east_bengal: 2 sepoy; assam west_bengal: guerrilla", viceroy=78)
    game.play("op:assault +west_bengal")
    assert game.decision.option("assam").cost == 4
    game.play("assam done =")
    assert game.changes() == described(
        "east_bengal: -1 sepoy; assam: sepoy, -1 guerrilla; tracks: -4 raj"
    )


def test_wavells_sweep_counts_sepoys_that_the_assault_does_not_pay_for():
    game = gandhi("assam: troop, sepoy, 2 guerrilla", viceroy=78).play("op:assault assam done")
    assert game.changes() == described("assam: -2 guerrilla, active")


def test_wavells_sweep_is_optional_and_no_other_viceroy_has_it():
    position = "assam: troop, active, guerrilla; sind: troop, guerrilla"
    gandhi(position, viceroy=78).play("op:assault assam +sweep done +sind")
    assert gandhi(position, viceroy=73).play("op:assault").spaces == {"assam"}


@pytest.mark.parametrize(("viceroy", "price"), [(79, 2), (73, 3)])
def test_mountbatten_lowers_the_price_of_imperialism_by_govern(viceroy, price):
    game = gandhi("bihar: sepoy", viceroy=viceroy).play("sa:govern bihar")
    assert game.decision.option("imperialism:shift").cost == price
    assert game.play("imperialism:shift").track("raj") == 20 - price


def test_mountbattens_price_holds_in_the_support_phase_that_ends_his_term():
    game = gandhi("bihar: sepoy, troop", viceroy=79, phase="support", deck=[73, 1, 2, 74])
    game.play("bihar")
    assert game.decision.option("imperialism:shift").cost == 2
    assert game.play("imperialism:shift").track("raj") == 16
