"""Each line of the player aid, in its order. Combat values are those of board.json."""

import pytest

from tests.games.budapest.harness import budapest

CARD = "hand_revolutionary: medic_1"


def soviet(text, cards, **keys):
    """The Soviet has played the first of these cards in Buda."""
    game = budapest(f"{text}; hand_soviet: {cards}; {keys.pop('rebel', CARD)}", **keys)
    return game.play(f"card:{cards.split(',')[0]} buda")


def adjust(text="", **keys):
    return budapest(text, phase="adjustment", **keys)


def draw_all(game):
    while game.match.decision.faction == "chance":
        game.play(game.match.decision.options[0].id)
    return game


# Tactics card options


def test_up_to_two_cards_a_turn():
    soviet("var: regiment", "advance, column, occupy").play("card:column -card:occupy")


def test_cards_apply_to_one_sector_only():
    soviet("var belvaros: regiment", "advance, column").play(
        "+var:regiment -belvaros:regiment card:column -belvaros:regiment"
    )


def test_a_disabled_regiment_can_only_be_rallied():
    game = soviet("var: regiment_disabled, snipers_revealed", "regroup")
    assert game.options == {"rally:var:regiment", "done"}
    game.play("rally:var:regiment +var:regiment +probe:var")


def test_move_neither_leaves_the_sector_nor_returns_to_staging():
    soviet("kelenfold: regiment", "advance").play(
        "kelenfold:regiment +rozsadomb -belvaros -ferencvaros -staging_buda"
    )


@pytest.mark.parametrize("obstacle", ["barricade", "rubble", "snipers_revealed"])
def test_pinning_stops_a_regiment_for_the_turn(obstacle):
    game = soviet(f"obuda: regiment; rozsadomb: {obstacle}", "advance")
    game.play("obuda:regiment -var rozsadomb -rozsadomb:regiment +garrison:rozsadomb")


def test_a_hidden_insurgent_does_not_pin():
    soviet("obuda: regiment; rozsadomb: snipers", "advance").play(
        "obuda:regiment +var rozsadomb +rozsadomb:regiment"
    )


def test_recon_reveals_one_and_adds_one_readiness_in_all():
    game = soviet("var: regiment, 3 snipers", "sweep").play("recon:var snipers")
    assert (game.at("var")["snipers_revealed"], game["readiness"]) == (1, 4)
    game.play("recon:var snipers")
    assert (game.at("var")["snipers_revealed"], game["readiness"]) == (2, 4)


def test_no_recon_or_assault_at_night():
    soviet("var: regiment, snipers", "storm", round=3).play("-recon:var -assault:var")
    soviet("var: regiment, snipers", "storm", round=4).play("+recon:var +assault:var")


def test_no_probe_at_a_barricade():
    soviet("var: regiment, snipers_revealed, barricade", "patrol").play("-probe:var")


@pytest.mark.parametrize("attack", ["probe", "assault"])
def test_the_revolutionary_may_counterattack(attack):
    game = soviet(
        "var: regiment, soldiers, 3 snipers_revealed",
        "house_to_house",
        rebel="hand_revolutionary: counterattack_1, ambush_3",
    )
    game.play(f"{attack}:var advance" + " var:snipers_revealed" * (attack == "assault"))
    game.play("card:counterattack_1 var:soldiers")
    assert (game.at("var")["regiment_disabled"], game["momentum"]) == (1, 1)


@pytest.mark.parametrize(
    ("victim", "attack", "prestige"),
    [("medics", "assault", 29), ("snipers", "assault", 30), ("medics", "probe", 30)],
)
def test_an_assault_that_kills_the_unarmed_costs_prestige(victim, attack, prestige):
    game = soviet(f"var: regiment, {victim}_revealed_wounded", "house_to_house").play(
        f"{attack}:var advance"
    )
    assert (game.at("killed_arrested"), game["prestige"]) == ({victim: 1}, prestige)


def test_clear_removes_one_token_where_a_regiment_is():
    game = soviet("var: regiment, barricade, rubble; obuda: rubble", "engineers")
    game.play("-clear:obuda:rubble +clear:var:rubble clear:var:barricade -clear:var:rubble")
    assert game.at("var") == {"regiment": 1, "rubble": 1}


def test_a_garrison_needs_an_objective_and_a_regiment_and_stands_alone():
    game = soviet(
        "var hegyvidek: regiment; kelenfold: regiment, garrison_disabled", "advance, occupy"
    )
    game.play(
        "-garrison:hegyvidek -garrison:obuda -garrison:kelenfold garrison:var"
        " card:occupy -garrison:var"
    )
    assert game.at("var")["garrison"] == 1


def test_rally_reaches_anywhere_in_the_sector():
    game = soviet("obuda belvaros: garrison_disabled", "cordon")
    game.play("-rally:belvaros:garrison rally:obuda:garrison")
    assert game.at("obuda") == {"garrison": 1}


def test_no_rally_after_the_revolutionary_has_passed():
    soviet("obuda: garrison_disabled", "cordon, advance", passed=["revolutionary"]).play(
        "-rally:obuda:garrison"
    )


def test_rally_lasts_until_both_revolutionaries_have_passed():
    keys = {"revolutionary_seats": 2, "rebel": "hand_revolutionary_2: medic_1"}
    for passed, sign in ((["revolutionary"], "+"), (["revolutionary", "revolutionary_2"], "-")):
        game = soviet("obuda: garrison_disabled", "cordon, advance", passed=passed, **keys)
        game.play(f"{sign}rally:obuda:garrison")


def test_arrest_and_recon_need_a_regiment_in_the_district():
    soviet("var: regiment; obuda: garrison, civilian_2, snipers", "occupy, sweep").play(
        "-arrest:obuda card:sweep -recon:obuda"
    )


def test_arrest_removes_one_civilian_and_lowers_readiness():
    game = soviet("var: regiment, 2 civilian_2, snipers", "occupy").play("arrest:var civilian_2")
    assert (game.at("killed_arrested"), game["readiness"]) == ({"civilian_2": 1}, 2)


def test_a_revealed_insurgent_prevents_arrest():
    soviet("var: regiment, civilian_2, medics_revealed", "occupy").play("-arrest:var")


def test_resolving_a_headline_is_outside_the_limit_and_repeats_an_action():
    game = soviet("var obuda: regiment, civilian_1", "occupy, column, storm", headline="cardinal")
    game.play("-resolve card:column arrest:var civilian_1 -arrest:obuda resolve card:storm")
    assert game.options == {"arrest:obuda", "done"}
    game.play("arrest:obuda civilian_1 -resolve")
    assert (game["prestige"], game.size("killed_arrested")) == (31, 2)
    headings = [line.text for line in game.match.log() if line.style == "action"]
    assert headings[-2:] == ["Resolve Headline", "More orders in Buda"]


def test_a_headline_can_be_resolved_even_after_passing():
    text = "killed_arrested: civilian_1; var: snipers; hand_soviet: storm"
    game = budapest(
        f"{text}; hand_revolutionary: 2 medic_2", up="", passed=["soviet"], headline="cardinal"
    )
    game.play("defy var:snipers done card:medic_2 resolve card:storm")
    assert game["prestige"] == 31


# Morale adjustment


@pytest.mark.parametrize(
    ("text", "morale"),
    [
        ("killed_arrested: snipers", 23),
        ("killed_arrested: 2 snipers, civilian_3", 22),
        ("killed_arrested: 2 snipers, 2 civilian_1", 21),
        ("var obuda: garrison", 23),
        ("var obuda csepel: garrison", 22),
        ("var obuda csepel: garrison; var: snipers_revealed", 23),
        ("var obuda csepel: garrison; var: snipers, medics_revealed", 22),
        ("var obuda: garrison; csepel: garrison_disabled", 23),
        ("var obuda csepel ujpest: garrison_disabled", 24),
    ],
)
def test_morale_adjustment(text, morale):
    assert adjust(text)["morale"] == morale


# Round sequence


@pytest.mark.parametrize(
    ("seats", "morale", "cards"), [(1, 19, 12), (1, 18, 8), (2, 19, 7), (2, 18, 5)]
)
def test_cards_drawn(seats, morale, cards):
    game = draw_all(budapest(phase="draw", morale=morale, revolutionary_seats=seats))
    hands = [game.size("hand_revolutionary"), game.size("hand_revolutionary_2")]
    assert hands == [cards, cards * (seats - 1)]


@pytest.mark.parametrize(("seats", "limit"), [(1, 12), (2, 8)])
def test_hand_limits(seats, limit):
    game = draw_all(
        budapest("hand_revolutionary: 2 medic_1", phase="draw", revolutionary_seats=seats)
    )
    while game.match.decision.purpose == "discard":
        game.play("card:medic_1")
    assert game.size("hand_revolutionary") == limit


def test_six_tactics_less_the_unavailable_plus_the_leftover_and_then_a_headline():
    game = budapest("hand_soviet: storm; tactics_unavailable: raid, sweep", phase="tactics")
    game.play("-card:raid -card:storm card:advance card:column card:occupy card:patrol")
    assert game.size("hand_soviet") == 5
    assert game.play("corvin").match.position.flags["headline"] == "corvin"


def test_reinforcement_is_skipped_in_the_first_round():
    assert (
        budapest(
            "hand_revolutionary: reinforce_2", phase="reinforcement", up=""
        ).match.decision.kind
        == "turn"
    )


def test_reinforcements_number_the_ops_and_avoid_lone_garrisons():
    text = "hand_revolutionary: reinforce_2, ambush_3; var obuda: garrison; obuda: medics"
    game = budapest(text, phase="reinforcement", round=2, up="")
    game.play("-card:ambush_3 card:reinforce_2 snipers soldiers -var obuda csepel")
    assert (game.at("obuda")["snipers"], game.at("csepel")) == (1, {"soldiers": 1})
    assert game.match.decision.kind == "turn"


def test_turns_alternate_and_a_seat_out_of_cards_must_pass():
    game = budapest("var: 2 snipers; hand_revolutionary: 2 ambush_2; hand_soviet: advance", up="")
    game.play("defy var:snipers done card:ambush_2")
    assert game.match.decision.faction == "soviet"
    game.play("card:advance buda defy var:snipers card:ambush_2")
    assert game["round"] == 2


def test_a_soviet_turn_follows_each_of_two_revolutionaries():
    hands = "hand_revolutionary hand_revolutionary_2: 2 ambush_2; hand_soviet: advance, column"
    game = budapest(f"var: 3 snipers; {hands}", up="", revolutionary_seats=2)
    defy, order = "defy var:snipers done card:ambush_2", []
    for turn in (defy, "card:advance buda done", defy, "card:column buda"):
        order.append(game.match.decision.faction)
        game.play(turn)
    assert order == ["revolutionary", "soviet", "revolutionary_2", "soviet"]


def test_the_phase_ends_when_all_have_passed():
    game = budapest(f"{CARD}; hand_soviet: advance", up="").play("pass pass")
    assert game.match.position.flags["phase"] == "adjustment"


def test_up_to_three_revolutionary_cards():
    text = "var: civilian_1, snipers; hand_revolutionary: 5 ambush_1"
    budapest(text, up="").play("-flee")
    budapest(text.replace("var", "obuda"), up="").play("+flee")


def test_an_unresolved_headline_is_penalised():
    assert adjust(headline="anniversary")["prestige"] == 28
    assert adjust(headline="anniversary", headline_resolved=True)["prestige"] == 30


@pytest.mark.parametrize(("momentum", "prestige", "left"), [(0, 30, 0), (4, 28, 0), (5, 28, 1)])
def test_momentum_costs_prestige_and_an_odd_one_stays(momentum, prestige, left):
    game = adjust(momentum=momentum)
    assert (game["prestige"], game["readiness"], game["momentum"]) == (prestige, 2, left)


@pytest.mark.parametrize(
    ("text", "keys", "winner"),
    [
        ("", {"prestige": 1, "momentum": 2}, "revolutionary"),
        ("", {"round": 10}, "soviet"),
        ("fled: 2 civilian_3, civilian_1", {"round": 10}, "revolutionary"),
        ("", {"army": False}, "soviet"),
        ("var: 5 residents, snipers_wounded, 3 medics", {"army": False}, "soviet"),
        ("killed_arrested: 2 snipers", {"morale": 1}, "soviet"),
    ],
)
def test_the_ways_in_which_the_game_ends(text, keys, winner):
    match = adjust(text, **keys).match
    assert (match.result.winners, match.decision) == ((winner,), None)


def test_seven_armed_insurgents_fight_on():
    assert not adjust("var: 5 residents, 2 snipers", army=False).match.over


def test_one_card_is_kept_and_one_lost_for_three_disabled_units_which_recover():
    game = adjust(
        "var: 3 regiment_disabled; obuda csepel: garrison_disabled; hand_soviet: storm, raid"
    )
    game.play("card:storm -storm raid")
    assert (game.at("hand_soviet"), game.at("tactics_unavailable")) == ({"storm": 1}, {"raid": 1})
    assert (game.at("var"), game.at("obuda"), game["round"]) == (
        {"regiment": 3},
        {"garrison": 1},
        2,
    )


@pytest.mark.parametrize(("garrisons", "lost"), [("obuda", 1), ("obuda csepel", 2)])
def test_disabled_units_are_counted_in_full_threes(garrisons, lost):
    game = adjust(f"var belvaros: 2 regiment_disabled; {garrisons}: garrison_disabled")
    game.play("raid" + " storm" * (lost - 1))
    assert game.size("tactics_unavailable") == lost


def test_clean_up_hides_insurgents_and_empties_the_box():
    game = adjust("var: snipers_revealed_wounded; killed_arrested: medics")
    assert (game.at("var"), game.at("killed_arrested")) == ({"snipers_wounded": 1}, {})


# Attack types


@pytest.mark.parametrize(
    ("attack", "cover", "round_", "card", "hits", "rubble"),
    [
        ("probe", "", 1, "storm", 3, True),
        ("probe", "", 3, "storm", 2, False),
        ("probe", ", rubble", 1, "occupy", 1, True),
        ("probe", "", 3, "advance", 0, False),
        ("assault", "", 1, "advance", 2, False),
        ("assault", ", barricade", 1, "occupy", 2, True),
        ("assault", ", barricade, rubble", 1, "storm", 3, True),
    ],
)
def test_attack_values_and_rubble(attack, cover, round_, card, hits, rubble):
    game = soviet(
        f"var: regiment, 6 street_fighters_revealed_wounded{cover}", "house_to_house", round=round_
    )
    game.play(f"{attack}:var {card}")
    assert (game.size("killed_arrested"), "rubble" in game.at("var")) == (hits, rubble)


def test_a_point_wounds_or_kills_the_wounded():
    game = soviet("var: regiment, 2 snipers_revealed", "patrol").play("probe:var storm")
    game.play("var:snipers_revealed_wounded")
    assert game.at("var") == {"regiment": 1, "snipers_revealed_wounded": 1, "rubble": 1}


def test_an_assault_is_a_regiments_last_action():
    soviet("var: regiment, 3 snipers", "storm").play(
        "assault:var advance snipers done -recon:var -var:regiment"
    )


@pytest.mark.parametrize(
    ("roll", "left", "readiness"),
    [
        (2, None, 4),
        (3, "snipers_revealed_wounded", 4),
        (5, "snipers_revealed_wounded", 4),
        (6, "snipers_revealed", 6),
    ],
)
def test_soviet_counterattack(roll, left, readiness):
    game = budapest("var: garrison, snipers; hand_revolutionary: 3 ambush_2", up="", readiness=5)
    game.play(f"attack var var:snipers done card:ambush_2 card:ambush_2 {roll}")
    assert game.at("var") == {"garrison_disabled": 1} | ({left: 1} if left else {})
    assert game["readiness"] == readiness
