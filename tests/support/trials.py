"""Seeded trials of any game: odd positions that it accepts, and play mixed with edits and undo."""

import copy
import json
from functools import cache
from random import Random

from sandtable.bots.random_bot import RandomBot
from sandtable.core.errors import InputError
from sandtable.core.history import step_ends
from sandtable.core.seats import TABLE, Seat
from sandtable.files.matches import start_match
from sandtable.files.saves import dump, parse_save
from sandtable.files.scenarios import StartingPosition, read_scenario
from tests.files.mutation import mutate_value


def scenario_ids(game):
    return sorted(path.stem for path in game.scenarios.glob("*.json"))


def as_json(game, position):
    return json.loads(json.dumps(game.write(position)))


def answer(match):
    """The table bot answers for its own seats, and the random bot for the rest."""
    seat = match.seats[match.decision.faction]
    match.play_bot(match.game.table_bot() if seat.who == TABLE else RandomBot())


def look(match):
    """All that the window and the search bot ask of a position."""
    game, position = match.game, match.position
    for faction in (None, *match.seats) if game.secrets else (None,):
        game.display(game.view(position, faction))
    game.features(game.sample(game.view(position, game.factions[0]), Random(0)))
    game.write(position)
    game.stage(position)


def play_on(match, answers):
    for _ in range(answers):
        if match.over:
            break
        answer(match)
    look(match)


def _start(game, opening, seed):
    """A match with any share of table bots, optional rules and difficulty."""
    random = Random(seed)
    share = random.choice((0, 0.5, 0.75, 1)) if game.table_bot() else 0
    seats = {f: Seat(TABLE) if random.random() < share else Seat(name="Ann") for f in game.factions}
    return start_match(
        game,
        opening,
        seed,
        seats,
        options=[switch.id for switch in game.about.switches if random.random() < 0.5],
        difficulty=random.choice(["", *(level.id for level in game.about.difficulties)]),
        interactive=seed % 2 == 1,
    )


@cache
def _samples(game):
    """Each scenario, positions from a game of it, and views of those, as JSON."""
    samples = []
    for seed, name in enumerate(scenario_ids(game)):
        opening = read_scenario(game, name)
        match = _start(game, opening, seed)
        play_on(match, 1500)
        ends = list(step_ends(match.start, match.history))
        ends = ends[:: len(ends) // 150 + 1]
        ends += [game.view(position, game.factions[0]) for position in ends[::8]]
        ends += [opening.position] * (len(ends) // 8)
        samples += [as_json(game, position) for position in ends]
    return samples


@cache
def _values(game):
    """The different values that each key has in the samples, so that rare ones get their turn."""
    values = {}
    for sample in _samples(game):
        for key, value in sample.items():
            values.setdefault(key, {})[json.dumps(value)] = value
    return {key: list(each.values()) for key, each in values.items()}


def _slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def _borrow(game, data, random):
    """Take one key from another position, or go without it."""
    key, values = random.choice(list(_values(game).items()))
    if random.random() < 0.2:
        return {name: value for name, value in data.items() if name != key}
    return data | {key: random.choice(values)}


def _renumber(game, data, random):
    data = copy.deepcopy(data)
    part = data["tracks"] if data.get("tracks") and random.random() < 0.7 else data
    if numbers := [(parent, key) for parent, key in _slots(part) if type(parent[key]) is int]:
        parent, key = random.choice(numbers)
        parent[key] = random.choice((0, 1, parent[key] + 1, random.randrange(60), 999_999))
    return data


def _shorten(game, data, random):
    data = copy.deepcopy(data)
    if lists := [value for value in data.values() if value and isinstance(value, list)]:
        part = random.choice(lists)
        random.shuffle(part)
        del part[random.choice((0, 1, 2, len(part))) :]
    return data


def _shift_pieces(game, data, random):
    """Move some of a place's pieces, or all of them, to another, with no regard for the rules."""
    position = game.read(data)
    counts = position.counts = {place: dict(row) for place, row in position.counts.items()}
    boxes = [place for place in counts if place not in game.board.by_id] or list(counts)
    src, dst = (random.choice(random.choice((boxes, list(counts)))) for _ in range(2))
    kinds = [kind for kind, n in counts[src].items() if n and kind in counts[dst]]
    for kind in random.sample(kinds, random.choice((len(kinds), min(1, len(kinds))))):
        n = random.choice((1, counts[src][kind]))
        counts[src][kind] -= n
        counts[dst][kind] += n
    return as_json(game, position)


def _clear_kinds(game, data, random):
    """Take from the map all that begins with one word, such as a faction's pieces."""
    data = copy.deepcopy(data)
    rows = [(p, key) for p, key in _slots(data.get("spaces", {})) if type(p[key]) is int]
    word = random.choice(rows)[1].partition("_")[0] if rows else ""
    for parent, key in rows:
        if key.startswith(word):
            del parent[key]
    if boxes := data.get("boxes"):
        del boxes[random.choice((next(iter(boxes)), random.choice(list(boxes))))]
    return data


def _damage(game, data, random):
    return mutate_value(data, random)


_CHANGES = (
    _borrow,
    _borrow,
    _renumber,
    _shorten,
    _shift_pieces,
    _shift_pieces,
    _clear_kinds,
    _damage,
)


def odd_position(game, random):
    """A position as JSON, after those of many changes that the game accepts."""
    data = random.choice(_samples(game))
    for _ in range(random.choice((3, 10, 30))):
        changed = random.choice(_CHANGES)(game, data, random)
        try:
            game.read(changed)
        except InputError:
            continue
        data = changed
    return data


def play_odd_position(game, seed, answers):
    random = Random(seed)
    position = game.read(odd_position(game, random))
    assert game.read(as_json(game, position)) == position
    game.display(game.view(position, None))
    match = _start(game, StartingPosition("Odd", position), seed)
    look(match)
    play_on(match, answers)
    check_save(match)


def check_save(match):
    opened = parse_save(dump(match).decode()).match(interactive=match.interactive)
    assert (opened.start, opened.position) == (match.start, match.position)
    assert (opened.history, opened.cursor) == (match.history, match.cursor)
    assert [b.history() for b in opened.branches] == [b.history() for b in match.branches]
    assert opened.over or opened.decision.prompt == match.decision.prompt


def _some_edit(game, position, random):
    """The commands of a setting or a drag, as edit mode would make them."""
    held = [(at, kind) for at, row in position.counts.items() for kind, n in row.items() if n]
    if held and random.random() < 0.3:
        display = game.display(position)
        boxes = [box.id for box in display.boxes if box.id in position.counts]
        spaces = list(game.board.by_id)
        src, kind = random.choice([each for each in held if each[0] in (*boxes, *spaces)] or held)
        dst = random.choice(random.choice((spaces, [*boxes, display.supply[0]])))
        n = random.choice((1, position.counts[src][kind]))
        return game.relocate(position, src, dst, kind, n) if src != dst else ()
    settings = game.settings(position, random.choice(("", random.choice(game.board.spaces).id)))
    if not settings:
        return ()
    group = random.choice(sorted({setting.group for setting in settings}))
    choices = list(random.choice([s for s in settings if s.group == group]).choices.values())
    return random.choice((choices[0], choices[-1], random.choice(choices)))


def _breaks_a_limit(game, position, commands):
    """The only good reason to refuse an edit. One that cannot be read back is the game's fault."""
    for make in (lambda: commands, lambda: game.repair(position)):
        for command in make():
            if game.forbids(position, command):
                return True
            command.apply(position)
    return bool(game.violations(position))


def play_with_edits(game, scenario, seed, turns):
    """Returns how many edits were accepted."""
    random, edits = Random(seed), 0
    match = _start(game, read_scenario(game, scenario), seed)
    for _ in range(turns):
        if match.over or random.random() < 0.15:
            if match.last_choice() is not None:
                match.undo()
            continue
        position = match.position_at(match.step_start)
        commands = _some_edit(game, position, random)
        try:
            match.edit(commands, "An edit.")
        except InputError:
            assert _breaks_a_limit(game, position, commands)
        else:
            edits += 1
            position = match.position_at(match.step_start)
            assert game.read(as_json(game, position)) == position
        for _ in range(random.choice((0, 0, 1, 4, 12))):
            if not match.over:
                answer(match)
    play_on(match, 20)
    check_save(match)
    return edits
