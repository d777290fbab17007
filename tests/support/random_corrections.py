"""Corrections made at random: as the guided pass would make them, and as a slip in a file might."""

from random import Random

from sandtable.bots.roster import make_bot
from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.core.facts import Pick
from sandtable.core.seats import Seat
from sandtable.files import box
from sandtable.files.catalogue import load_game
from sandtable.files.changes import changes, checks_of, map_changes, values_of
from sandtable.files.corrections import shipped_scenarios
from sandtable.files.differences import entries
from sandtable.files.matches import new_match
from sandtable.files.reference import read_reference
from sandtable.files.saves import dump, parse_save
from sandtable.lessons.aids import read_aids

MOST_ANSWERS = 30_000
ODD = (None, 0, 1, -1, 99, True, "", "x", "{0} <b>", [], {}, ["x"], 2.5)


def _value_for(fact, random):
    keys = list(fact.choices)
    if fact.kind == "number":
        return random.choice(
            (fact.low, fact.high, *[random.randint(fact.low, min(fact.high, fact.low + 6))] * 2)
        )
    if fact.kind == "choice":
        return random.choice(keys)
    if fact.kind in ("several", "order"):
        return random.sample(
            keys, len(keys) if fact.kind == "order" else random.randint(0, len(keys))
        )
    if fact.kind == "text":
        return random.choice(("", "Zoë's {0} <b>*", "Another name"))
    return random.random() < 0.5


def by_the_pass(game, random):
    checks = checks_of(game)
    topic = random.choice(sorted({check.topic for check in checks}))
    check = random.choice([each for each in checks if each.topic == topic])
    if check.sentences is None:
        fact = random.choice(check.facts)
        if fact.kind == "border" and random.random() < 0.5:
            fact = random.choice([each for each in check.facts if each.read(values_of(game))])
        return box.with_fact(game, fact, _value_for(fact, random))
    for _ in range(4):
        lines = check.sentences(values_of(game)(check.place))
        pick = random.choice(
            [part for line in lines for part in line.parts if isinstance(part, Pick)]
        )
        answers = list(pick.answers().values())
        game = box.corrected(game, {check.place: random.choice(answers[: random.choice((5, 999))])})
    return game


def by_a_slip(game, random):
    """Put an odd value, or a neighbouring one, at any place in any file."""
    parts = [name.removesuffix(".json") for name in game.correctable]
    place = random.choice([*parts, *parts, *(f"setups.{name}" for name in shipped_scenarios(game))])
    node, beside = values_of(game)(place), []
    while (inside := entries(node)) and (not beside or random.random() < 0.85):
        key = random.choice(list(inside))
        place, node, beside = f"{place}.{key}", inside[key], list(inside.values())
    cut = [node[:-1], node[::-1], node + node[:1]] if isinstance(node, list) else []
    return box.corrected(game, {place: random.choice(random.choice((ODD, beside + cut)))})


def corrected_at_random(game_id, seed, tries):
    """The game with each of so many corrections that is accepted, and the sentences of the rest."""
    game, random, refusals = load_game(game_id, SHIPPED), Random(seed), []
    for _ in range(tries):
        try:
            game = random.choice((by_the_pass, by_the_pass, by_a_slip))(game, random)
        except InputError as error:
            refusals.append(str(error))
    return game, refusals


def play_to_the_end(game, seed):
    """Table bots and random bots share the seats, and all that shows the game is made too."""
    random = Random(seed)
    seats = {f: Seat(random.choice(("table", "table", "random"))) for f in game.factions}
    match = new_match(game, random.choice(list(shipped_scenarios(game))), seed, seats)
    bots = {who: make_bot(game, who) for who in ("table", "random")}
    while decision := match.decision:
        assert match.cursor < MOST_ANSWERS, "the game does not end"
        if random.random() < 0.02:
            game.display(game.view(match.position, decision.faction))
            game.features(match.position)
        match.play_bot(bots[seats[decision.faction].who])
    assert game.violations(match.position) == []
    assert game.scores(parse_save(dump(match).decode()).position()) == game.scores(match.position)
    assert all((read_reference(game), read_aids(game), map_changes(game)))
    assert bool(changes(game)) == bool(game.edition.corrections)
    game.cards()
    game.bot_guide()
    return match
