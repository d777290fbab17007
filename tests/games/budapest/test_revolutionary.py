"""The Revolutionaries' actions and two seats, which are our own rules (section 5)."""

from tests.games.budapest.harness import budapest


def rebel(text, hand, **keys):
    return budapest(f"{text}; hand_revolutionary: {hand}; hand_soviet: advance", up="", **keys)


def test_move_costs_an_op_a_step_and_stops_at_active_soviet_units():
    game = rebel("obuda: soldiers, snipers; rozsadomb: garrison", "ambush_3")
    game.play(
        "move -obuda:snipers obuda:soldiers -var +rozsadomb zuglo -zuglo:soldiers done"
        " card:ambush_3"
    )
    assert game.at("zuglo") == {"soldiers": 1}


def test_attack_is_cheaper_for_each_attacker_and_a_regiment_gives_momentum():
    game = rebel("var: regiment, 3 snipers, medics", "medic_2")
    game.play("attack var -var:medics var:snipers var:snipers -done var:snipers card:medic_2 6")
    assert (game.at("var")["regiment_disabled"], game["momentum"]) == (1, 1)


def test_flight_needs_an_escort_and_costs_more_past_soviet_units():
    rebel("obuda: civilian_3", "ambush_3").play("-flee")
    rebel("obuda: civilian_3, medics, garrison", "ambush_3").play("-flee")
    game = rebel("obuda: civilian_3, medics, garrison_disabled", "ambush_3")
    assert game.play("flee obuda:civilian_3 card:ambush_3").at("fled") == {"civilian_3": 1}


def test_one_flight_by_day_and_two_at_night():
    flee = "flee obuda:civilian_1 card:ambush_3"
    text, keys = "obuda: 3 civilian_1, medics", {"passed": ["soviet"]}
    rebel(text, "3 ambush_3", **keys).play(f"{flee} -flee")
    rebel(text, "3 ambush_3", round=3, **keys).play(f"{flee} {flee} -flee")


def test_ambush_needs_the_icon_and_a_hidden_block_and_draws_no_fire():
    rebel("var: regiment, snipers", "medic_3").play("-ambush")
    rebel("var: regiment, snipers_revealed", "ambush_3").play("-ambush")
    game = rebel("var: regiment, snipers", "ambush_1, medic_3").play(
        "ambush var:snipers card:medic_3 card:ambush_1"
    )
    assert game.at("var") == {"regiment_disabled": 1, "snipers_revealed": 1}
    assert game.match.decision.faction == "soviet"


def test_only_cards_that_can_complete_the_payment_are_offered():
    game = rebel("csepel: radio_team", "radio_1, 3 ambush_1").play("broadcast csepel:radio_team")
    game.play("card:ambush_1 card:ambush_1 -card:ambush_1 card:radio_1")
    assert game["momentum"] == 2


def test_a_barricade_cannot_go_up_beside_an_active_regiment():
    game = rebel("var obuda: students; var: regiment", "barricade_2")
    game.play("barricade -var:students obuda:students card:barricade_2")
    assert game.at("obuda") == {"students_revealed": 1, "barricade": 1}


def test_heal_leaves_a_patient_hidden():
    game = rebel("var: medics, 2 snipers_wounded", "medic_1").play(
        "heal var:medics var:snipers_wounded card:medic_1"
    )
    assert game.at("var") == {"medics_revealed": 1, "snipers": 1, "snipers_wounded": 1}


def test_two_seats_alternate_with_the_second_leading_in_even_rounds():
    hands = (
        "hand_revolutionary hand_revolutionary_2: 2 ambush_2; hand_soviet: advance, column, storm"
    )
    game = budapest(f"var: 3 snipers; {hands}", up="", round=2, revolutionary_seats=2)
    order = []
    for answers in (
        "defy var:snipers done card:ambush_2",
        "card:advance buda done",
        "pass",
        "card:column buda done",
        "pass",
    ):
        order.append(game.match.decision.faction)
        game.play(answers)
    assert order == ["revolutionary_2", "soviet", "revolutionary", "soviet", "revolutionary_2"]
