"""Each of the booklet's 58 options, with its figures as printed (or as read, where it is torn)."""

import pytest

from sandtable.core.wording import signed
from sandtable.lessons.aids import read_aids
from tests.games.empires.harness import GAME, empires

FRANCE_FALLEN = {"fates": {"france": "germany"}}
FREE_FRANCE = {"fates": {"france": "germany", "free_france": ""}}
VICHY = {
    "fates": {"france": "germany", "free_france": "", "vichy": ""},
    "flags": {"vichy_declared": 1},
    "holders": {"indochina": "vichy"},
}
EXILE = {
    "fates": {"poland": "germany"},
    "holders": {"warsaw": "germany"},
    "taken": {"poland_3": 1},
    "host": "britain",
    "flags": {"warsaw_partisans": 1},
}
OCCUPIED_COAST = FRANCE_FALLEN | {"holders": {"french_channel_coast": "germany"}}
OTHER_COAST = {"holders": {"french_channel_coast": "germany", "french_atlantic_coast": "germany"}}

# The option: its chance in 10, its shift, the answers up to the roll, and what makes it legal.
BOOKLET = {
    "britain_1": (10, -1, "", {}),
    "britain_2": (10, -1, "", {}),
    "britain_3": (7, -1, "", {"fates": {"netherlands": "germany"}}),
    "britain_4": (3, -1, "5", {"war": "russia/germany"}),
    "britain_5": (4, 1, "5", {}),
    "britain_6": (4, 1, "5", {}),
    "britain_7": (0, 0, "5", FREE_FRANCE),
    "britain_8": (7, -1, "", {}),
    "britain_9": (2, -1, "report fact:landing", OCCUPIED_COAST),
    "britain_10": (8, 1, "5", {}),
    "britain_11": (10, -2, "", {}),
    "britain_12": (7, 1, "5", {}),
    "britain_13": (10, 1, "", {}),
    "britain_14": (8, 1, "", {}),
    "britain_15": (10, 1, "", {}),
    "britain_16": (10, -2, "xing", {}),
    "britain_17": (4, -1, "spain", {}),
    "france_1": (5, 1, "5", {}),
    "france_2": (6, 1, "5", {}),
    "france_3": (0, 0, "5", {}),
    "france_4": (2, 1, "5", {}),
    "france_5": (5, -1, "-spain belgium", {}),
    "france_6": (8, -1, "", {}),
    "france_7": (10, -1, "", {}),
    "france_8": (10, -1, "", {}),
    "france_9": (10, 1, "", {}),
    "france_10": (9, 1, "", FRANCE_FALLEN),
    "free_france_1": (8, -1, "-vichy spain", VICHY),
    "free_france_2": (10, 1, "", VICHY),
    "free_france_3": (0, 0, "", FREE_FRANCE),
    "free_france_4": (0, 0, "", FREE_FRANCE),
    "free_france_5": (10, -1, "", FREE_FRANCE),
    "free_france_6": (2, 1, "5", FREE_FRANCE),
    "poland_1": (8, -1, "", {}),
    "poland_2": (3, -1, "lithuania", {}),
    "poland_3": (8, 1, "", {}),
    "poland_4": (0, 0, "8", EXILE),
    "poland_5": (7, 1, "7", EXILE),
    "russia_1": (10, -1, "", {}),
    "russia_2": (10, -1, "", {}),
    "russia_3": (10, -4, "", {}),
    "russia_5": (10, -4, "", {}),
    "russia_6": (10, -2, "", {}),
    "russia_7": (3, -1, "", {}),
    "russia_8": (8, -1, "5", {}),
    "russia_9": (10, -1, "1", {}),
    "russia_10": (2, -1, "5", {"sides": {"bulgaria": "axis"}}),
    "china_nationalist_1": (1, 1, "", {}),
    "china_nationalist_2": (0, 0, "", VICHY),
    "china_nationalist_3": (5, -1, "-xing tibet", {}),
    "china_nationalist_4": (10, -1, "report fact:capture peking china_nationalist", {}),
    "china_nationalist_5": (10, 1, "", {"war": "britain/japan"}),
    "china_nationalist_6": (1, -1, "", {}),
    "china_communist_1": (4, -1, "", {}),
    "china_communist_2": (2, -1, "", {}),
    "china_communist_3": (3, -1, "-mongolia tibet", {}),
    "china_communist_4": (0, 0, "report fact:capture peking china_communist", {}),
    "china_communist_5": (2, 1, "", {}),
}


def taken(option, **more):
    _, _, answers, keys = BOOKLET[option]
    game = empires(option.rpartition("_")[0], **keys | more)
    return game.play(answers if answers.startswith("report") else f"{option} {answers}")


def rolling_for_us_entry(game):
    return "US Entry" in game.match.decision.prompt and game.match.decision.kind == "die"


def test_the_booklet_has_58_options_and_so_do_we():
    assert len(BOOKLET) == 58
    assert BOOKLET.keys() == GAME.data.policies.keys()


@pytest.mark.parametrize("option", BOOKLET)
def test_an_option_moves_us_entry_as_printed(option):
    chance, shift, *_ = BOOKLET[option]
    game = taken(option)
    assert game[f"taken:{option}"] == 1
    assert rolling_for_us_entry(game) == (0 < chance < 10)
    if 0 < chance < 10:
        assert taken(option).play(str(chance + 1))["us_entry"] == 0
        game.play(str(chance))
    assert game["us_entry"] == shift


@pytest.mark.parametrize("option", [each for each in BOOKLET if each != "china_nationalist_5"])
def test_nothing_moves_once_the_us_is_at_war(option):
    game = taken(option, flags=BOOKLET[option][3].get("flags", {}) | {"us_at_war": 1})
    assert (rolling_for_us_entry(game), game["us_entry"]) == (False, 0)


@pytest.mark.parametrize(
    ("option", "enemy"),
    [
        *zip(
            (f"britain_{n}" for n in range(13, 18)),
            ("russia", "italy", "japan", "xing", "spain"),
            strict=True,
        ),
        *zip(
            (f"france_{n}" for n in range(5, 10)),
            ("belgium", "japan", "italy", "spain", "russia"),
            strict=True,
        ),
        *zip(
            (f"free_france_{n}" for n in range(1, 6)),
            ("spain", "vichy", "japan", "italy", "russia"),
            strict=True,
        ),
        *zip(
            (f"china_nationalist_{n}" for n in (1, 2, 3)), ("xing", "vichy", "tibet"), strict=True
        ),
        *zip(
            (f"china_communist_{n}" for n in (1, 2, 3)), ("mongolia", "xing", "tibet"), strict=True
        ),
        *zip((f"russia_{n}" for n in (3, 5, 6)), ("japan", "germany", "poland"), strict=True),
        ("poland_1", "russia"),
        ("poland_2", "lithuania"),
    ],
)
def test_a_declaration_starts_its_war(option, enemy):
    game = taken(option)
    if rolling_for_us_entry(game):
        game.play("10")
    assert game.at_war(option.rpartition("_")[0], enemy)


@pytest.mark.parametrize(
    ("option", "limit"),
    [(f"britain_{n}", 30) for n in (4, 5, 6, 7, 10, 12)]
    + [(f"france_{n}", 20) for n in (1, 2, 3, 4)]
    + [("russia_8", 40)],
)
def test_aid_has_a_limit_each_turn_and_rolls_only_the_first_time(option, limit):
    game = taken(option)
    if rolling_for_us_entry(game):
        game.play("10")
    game.play(f"{option} -{limit - 4} {limit - 5} -{option}")
    game.until(option.rpartition("_")[0], 2).play(f"{option} -{limit + 1} {limit} +done")
    assert game["us_entry"] == 0


@pytest.mark.parametrize("option", ["britain_12", "france_2"])
def test_partisans_get_at_most_10_and_share_yugoslavias_roll(option):
    game = empires(option.rpartition("_")[0], flags={"yugoslav_partisans": 1})
    game.play(f"{option} yugoslav_partisans -11 10 1 -{option}")
    game.play("done").until(option.rpartition("_")[0], 2).play(f"{option} yugoslavia 20 +done")
    assert game["us_entry"] == 1


@pytest.mark.parametrize(("option", "limit"), [("britain_12", 30), ("france_2", 20)])
@pytest.mark.parametrize("to", ["yugoslavia", "yugoslav_partisans"])
def test_a_turns_aid_goes_to_yugoslavia_or_its_partisans_and_never_both(option, limit, to):
    giver, limit = option.rpartition("_")[0], limit if to == "yugoslavia" else 10
    game = empires(giver, flags={"yugoslav_partisans": 1})
    game.play(f"{option} {to} 4 10 {option} -{limit - 3} {limit - 4} -{option}")
    assert GAME.write(game.position)["sent"] == {f"{giver}:{to}": limit}


def test_each_giver_chooses_for_itself_and_both_gifts_of_an_old_save_are_not_repeated():
    keys = {"flags": {"yugoslav_partisans": 1}, "sent": {"france:yugoslavia": 5}}
    empires("britain", **keys).play("britain_12 +yugoslavia +yugoslav_partisans")
    last = {"britain:yugoslavia": 30}
    empires("britain", last=last, **keys).play("+repeat")
    empires("britain", last=last | {"britain:yugoslav_partisans": 10}, **keys).play("-repeat")


@pytest.mark.parametrize(
    "option",
    [
        "britain_17",
        "france_5",
        "free_france_1",
        "poland_2",
        "china_nationalist_3",
        "china_communist_3",
    ],
)
def test_a_neutral_ally_cannot_declare_war_on_itself(option):
    nation = option.rpartition("_")[0]
    game = empires(nation, sides={nation: "neutral"}, fates={"free_france": ""})
    game.play(f"{option} +sweden -{nation}")
    assert game.decision.why_not(nation) == "A nation cannot declare war on itself."


@pytest.mark.parametrize(
    ("option", "keys"),
    [
        ("britain_3", {}),
        ("britain_3", {"fates": {"netherlands": "france"}}),
        ("britain_3", {"fates": {"netherlands": "germany"}, "flags": {"japan_occupied_indies": 1}}),
        ("britain_4", {}),
        ("britain_5", {"cut": ["britain:poland"]}),
        ("britain_7", {}),
        ("britain_10", {"holders": {"china_coast": "japan", "burma_road": "japan"}}),
        ("france_1", FRANCE_FALLEN),
        ("france_10", {}),
        ("poland_3", {"fates": {"poland": "germany"}}),
        ("poland_5", EXILE | {"flags": {}}),
        ("russia_5", {"taken": {"russia_1": 1}, "turn": 12}),
        ("russia_6", {"taken": {"russia_1": 1}}),
        ("russia_10", {}),
        ("china_nationalist_2", VICHY | {"holders": {"indochina": "free_france"}}),
        ("china_nationalist_5", {}),
        ("china_nationalist_5", {"war": "britain/japan", "flags": {"us_at_war": 1}}),
    ],
)
def test_an_option_is_barred_with_a_reason_when_its_condition_fails(option, keys):
    game = empires(option.rpartition("_")[0], **keys).play(f"-{option}")
    [barred] = (each for each in game.match.decision.barred() if each.id == f"option:{option}")
    assert barred.note.endswith(".")


def test_the_burma_road_serves_a_china_with_no_coast():
    game = empires("britain", holders={"china_coast": "japan"}).play("britain_10 30 10")
    assert game["sent:britain:china_nationalist"] == 30


def test_every_landing_rolls_but_none_in_vichy_france():
    keys = VICHY | {"holders": OTHER_COAST["holders"] | {"french_south_coast": "vichy"}}
    game = empires("britain", **keys)
    game.play("report fact:landing -french_south_coast french_channel_coast 2")
    assert game.play("report fact:landing 1")["us_entry"] == -2


@pytest.mark.parametrize("option", ["china_nationalist_6", "china_communist_5"])
def test_an_attack_on_the_other_china_rolls_once_in_each_turn(option):
    game = taken(option).play(f"1 -{option}").until(option.rpartition("_")[0], 2)
    assert abs(game.play(f"{option} 1")["us_entry"]) == 2


def test_a_landing_in_vichy_france_does_not_count_though_vichy_has_joined_the_axis():
    keys = VICHY | {"holders": {"french_south_coast": "vichy"}, "sides": {"vichy": "axis"}}
    empires("britain", **keys).play("report -fact:landing")


def test_peking_moves_us_entry_only_when_taken_from_japan():
    game = empires("china_nationalist", holders={"peking": "china_communist"})
    game.play("report fact:capture peking china_nationalist")
    assert (game["holder:peking"], game["us_entry"]) == ("china_nationalist", 0)


@pytest.mark.parametrize("number", range(1, 10))
def test_frances_options_close_when_it_falls(number):
    empires("france", **FRANCE_FALLEN).play(f"-france_{number} +france_10")


def test_the_player_aids_give_every_option_with_its_printed_odds():
    actions = {
        action.id.removeprefix("option:"): action
        for aid in read_aids(GAME).values()
        for group in aid.groups
        for action in group.actions
    }
    assert actions.keys() == BOOKLET.keys()
    for option, (chance, shift, *_) in BOOKLET.items():
        odds = signed(shift) + f" on a roll of {'1 to ' * (chance > 1)}{chance}" * (chance < 10)
        assert actions[option].where.partition(",")[0] == (odds if shift else "No effect")
        assert actions[option].effect.endswith(GAME.data.policies[option].text)


def test_an_attempt_shows_its_chance_of_success_before_it_is_paid_for():
    keys = {"sides": {"bulgaria": "axis"}, "flags": {"russia_borders_bulgaria": 1}}
    cards = empires("russia", **keys).match.decision.cards()
    odds = {card.title: [term.value for term in card.terms[1:3]] for card in cards}
    assert odds["Unite Xing"] == ["10%", f"{signed(-1)} (10%)"]
    assert odds["Turn Bulgaria"] == ["80%", f"{signed(-1)} (20%)"]
