"""What the guided pass asks in each game, and the texts that follow a correction."""

import json
import re

import pytest

from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.files.catalogue import load_game
from sandtable.files.changes import checks_of, phrase_pattern, values_of
from sandtable.files.locations import RESOURCES
from sandtable.files.reference import read_reference, section_for
from sandtable.games.gandhi.arjuna.planning import activities
from sandtable.lessons.aids import read_aids
from tests.support.editions import game_with

GAMES = ["budapest", "empires", "gandhi", "liberty", "turkestan"]
SOURCES = RESOURCES.parent / "app" / "sandtable" / "games"


def facts_of(game):
    return [fact for check in checks_of(game) for fact in check.facts]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_fact_has_a_value_in_its_range_and_every_house_rule_is_asked(game_id):
    game = load_game(game_id, SHIPPED)
    ids = [check.id for check in checks_of(game)]
    assert len(set(ids)) == len(ids)
    sections = read_reference(game)
    for fact in facts_of(game):
        value = fact.read(values_of(game))
        if fact.kind == "number":
            assert fact.low <= value <= fact.high, fact.place
        elif fact.kind == "choice":
            assert value in fact.choices, fact.place
        else:
            assert value is not None, fact.place
        assert not fact.rule or section_for(sections, fact.rule), fact.place
    asked = {fact.place for fact in facts_of(game)}
    assert {rule.fact().place for rule in game.house_rules} <= asked


@pytest.mark.parametrize("game_id", GAMES)
def test_each_phrase_that_a_correction_rewrites_is_in_the_games_texts(game_id):
    """Or a new wording in the rules would leave our figure there after a correction."""
    game = load_game(game_id, SHIPPED)
    texts = [(game.resources / "rules.md").read_text(encoding="utf-8")]
    texts.append(
        json.dumps([aid.model_dump() for aid in read_aids(game).values()], ensure_ascii=False)
    )
    for path in (SOURCES / game_id).rglob("*.py"):
        if path.stem not in ("house_rules", "checks"):
            texts.append(re.sub(r'"\s+f?"', "", path.read_text(encoding="utf-8")))
    whole = "\n".join(texts)
    phrases = {p for fact in facts_of(game) for p in fact.says(fact.read(values_of(game)))}
    phrases |= {*game.passages()}
    assert [phrase for phrase in phrases if not re.search(phrase_pattern(phrase), whole)] == []


def test_the_rules_reference_and_the_aids_follow():
    game = game_with(
        "gandhi",
        {
            "house_rules.garrison_cubes": 4,
            "house_rules.revolutionaries_infiltrate_also_goes_with": ["attack", "unrest"],
            "house_rules.assassinate_goes_with": ["rally"],
            "board.markers.muslim_state": 7,
            "cards.events.1.title": "<b>Army</b> [link](rule:1)",
        },
    )
    sections, aids = read_reference(game), read_aids(game)
    assert "at most 4 in the whole Operation" in section_for(sections, "3.2.2").text
    assert "at most 6" not in section_for(sections, "3.2.2").text
    assert "15 of the first and 7 of the second" in section_for(sections, "1.11").text
    assert "| Infiltrate | 1 [P] | Rally, Attack or Unrest |" in section_for(sections, "4.1.2").text
    assert sections[1].title == "Your corrections"
    assert r"\<b\>Army\</b\> \[link\]" in sections[1].text
    assert aids["raj"].groups[0].actions[1].effect.startswith("Move in up to 4 cubes in all")
    _, infiltrate, assassinate = aids["revolutionaries"].groups[1].actions
    assert infiltrate.effect.endswith("It goes only with Rally, Attack or Unrest.")
    assert assassinate.effect.endswith("It goes only with Rally.")


def test_a_corrected_counter_shows_its_own_figures():
    game = game_with("turkestan", {"board.unit_types.infantry.strength": 5})
    assert (game.piece("orenburg_infantry").label, game.piece("orenburg_cossack").label) == (
        "5-4",
        "",
    )


def test_a_pairing_that_a_source_states_is_no_setting():
    with pytest.raises(InputError, match="no such choice"):
        game_with("gandhi", {"house_rules.aid_also_goes_with": ["attack"]})
    values = {
        "house_rules.aid_also_goes_with": [],
        "house_rules.congress_negotiate_goes_with": ["non_cooperation"],
    }
    game = game_with("gandhi", values)
    congress, league = (activities(game, f)["sa:negotiate"] for f in ("congress", "league"))
    assert activities(game, "revolutionaries")["sa:aid"].goes_with == ("op:attack", "op:unrest")
    assert congress.goes_with == ("op:non_cooperation",)
    assert "op:non_cooperation" not in league.goes_with


def test_turkestans_tables_follow():
    values = {
        "board.unit_types.cossack.strength": 5,
        "board.outfitting.khanates.costs.garrison": 2,
        "board.results.0.0": "DE",
        "board.places.merv.vp": 7,
        "setups.transcaspia.tracks.target": 22,
    }
    game = game_with("turkestan", values)
    sections, aid = read_reference(game), read_aids(game)["russia"]
    counters = section_for(sections, "2.0").text
    assert "| Cossacks | 5 | 6 | 2 | mounted |\n| horse | 2 | 6 | 2 |" in counters
    assert "| garrison | 2 | 0 | Russia 1, Khanates 2 |" in counters
    assert "Geok Tepe 3, Merv 7" in counters
    assert "| 1 | DE | AL | AL | AR | NE | EX |" in section_for(sections, "16.0").text
    assert "target is 22, or 17" in section_for(sections, "25.2").text
    assert aid.groups[0].actions[1].effect == "They have strength 5 and move 6."
    assert aid.notes["The roll that drives defenders out"].startswith("At 1:2 you need 1. At 1:1")


def test_the_sums_in_the_rules_of_nights_of_fire_follow():
    values = {
        "board.rounds.3.night": False,
        "board.insurgents.students.count": 4,
        "setups.standard.tracks.morale": 25,
    }
    sections = read_reference(game_with("budapest", values))
    assert "Rounds 6 and 9 are **night**" in section_for(sections, "1").text
    assert "Morale starts at 25 (0 to 30)" in section_for(sections, "1").text
    assert "There are 32 **insurgents**" in section_for(sections, "2").text
