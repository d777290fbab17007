"""The same answers and dice give the same position for a person and for a non-player.

The stated non-player rules are kept out of the way. The person is rich, the non-player wins each
roll that stands in for Resources, and a turn is followed only until pieces or money run low.
"""

from random import Random

import pytest

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.deck import DECK
from sandtable.coin.game import NON_PLAYERS
from sandtable.core.chance import ROLLS
from sandtable.core.decision import CHANCE, DONE
from sandtable.core.step import Step
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from tests.support.random_play import decisions

NOTED_CARDS = {"gandhi": {"5", "14", "39", "43", "46", "49", "56", "58"}, "liberty": set()}
"""Events that work otherwise for a non-player."""
RICH, POOR = 50, 6
MOST_PLACED = 4
"""With fewer than this Available, a person may be offered more than a non-player."""
INSTEAD_OF_RESOURCES = ("whether the bot goes on", "steps of Imperialism")


def turns(game, seed):
    """The faction and position at the start of each turn of a random game, for a rich person."""
    match = new_match(game, None, seed)
    for decision in decisions(match):
        if decision.kind != "turn" or match.step_start != match.cursor - 1:
            continue
        position = match.position_at(match.step_start)
        if eligibility.actions_taken(position, game.factions) and game.id == "liberty":
            continue  # a non-player there takes a full Command in place of a Limited one
        if position.zones[DECK][0] in NOTED_CARDS[game.id]:
            continue
        if resources_of(decision.faction) in position.tracks:
            position.tracks[resources_of(decision.faction)] = RICH
        if position.flags.get("viceroy") == "74":  # Reading does nothing for a non-player
            position.flags["viceroy"] = ""
        yield decision.faction, position


def facts(game, position, faction):
    """All of a position that both kinds of seat keep. In Gandhi that leaves out its Resources."""
    unkept = (ROLLS, resources_of(faction)) if game.id == "gandhi" else ()
    tracks = {name: n for name, n in position.tracks.items() if name not in unkept}
    return position.counts, tracks, position.zones, position.flags | {NON_PLAYERS: ""}


def ran_out(game, position, faction):
    """Whether a person could be about to take pieces from the map."""
    no_piece = any(
        position.counts[AVAILABLE][kind.stock] < (1 if kind.base else MOST_PLACED)
        for kind in game.kinds.values()
        if kind.faction == faction and kind.id != "gandhi" and not kind.leader
    )
    return no_piece and faction != "raj"


def compare(game, faction, start, random):
    """Play a turn both ways at random, and count the answers after which the positions agreed."""
    seated = start.copy()
    seated.flags[NON_PLAYERS] = faction
    person, bot, answers = Step(game, start.copy()), Step(game, seated), []
    while True:
        while bot.decision and any(word in bot.decision.prompt for word in INSTEAD_OF_RESOURCES):
            bot.answer("6")
        if person.position.tracks.get(resources_of(faction), RICH) < POOR:
            return len(answers)
        same = facts(game, person.position, faction) == facts(game, bot.position, faction)
        if not (same and person.decision and bot.decision):
            ended_alike = same and person.decision is bot.decision
            assert ended_alike or ran_out(game, bot.position, faction), " ".join(answers)
            return len(answers)
        ids, bots_ids = ([o.id for o in step.decision.options] for step in (person, bot))
        asks = person.decision
        if asks.kind != "turn" and asks.purpose not in ("select", "special") and ids != bots_ids:
            out_of_steps = sum(answer.startswith("imperialism:") for answer in answers) >= 4
            assert out_of_steps or ran_out(game, bot.position, faction), " ".join(answers)
            return len(answers)
        shared = [each for each in bots_ids if each in ids and each != "sa:martial_law"]
        if asks.kind == "confirm" and asks.faction != CHANCE and random.random() < 0.7:
            shared = [each for each in shared if each != DONE] or shared
        answers.append(random.choice(shared))
        person.answer(answers[-1])
        bot.answer(answers[-1])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", ["gandhi", "liberty"])
def test_the_same_answers_and_dice_give_the_same_position(game_id, seed):
    game, random = load_game(game_id), Random(seed)
    compared = sum(
        compare(game, faction, start, random)
        for faction, start in turns(game, seed)
        for _ in range(8)
    )
    assert compared > 500
