"""The conditions that a column of priorities may name, each about one space."""

from collections.abc import Callable

from sandtable.coin.components import AVAILABLE, Group
from sandtable.coin.priorities import Measure
from sandtable.core.board import Space
from sandtable.games.gandhi import components as the
from sandtable.games.gandhi.arjuna import gains, moving, redeploying
from sandtable.games.gandhi.arjuna.sight import Sight
from sandtable.games.gandhi.components import (
    ACTIVIST_OF,
    CONGRESS,
    CUBE,
    GUERRILLA,
    LEAGUE,
    PIECES_OF,
    RAJ,
    adversaries_of,
)
from sandtable.games.gandhi.state import (
    active_non_raj,
    exposed,
    gandhis_place,
    in_crisis,
    is_state,
    protests_available,
    raj_controls,
)
from sandtable.games.gandhi.turn import can_become_state, unity

Of = Callable[[Sight, Space], float]
MEASURES: dict[str, Measure[Sight]] = {}
_ADVERSARIES = {faction: adversaries_of(faction) for faction in the.FACTIONS}
_UNIT_AND_BASE = {
    LEAGUE: (the.LEAGUE_ACTIVIST, "league_base"),
    the.REVOLUTIONARIES: (GUERRILLA, "revolutionaries_base"),
}


def measure(wording: str, opposite: str = "") -> Callable[[Of], Of]:
    """Make a function a condition, under its own name."""

    def register(of: Of) -> Of:
        MEASURES[of.__name__] = Measure(wording, of, opposite)
        return of

    return register


def _counting(group: Group, wording: str = "") -> Measure[Sight]:
    return Measure(wording or group.plural, lambda sight, space: sight.count(space, group))


MEASURES |= {
    "cubes": _counting(CUBE),
    "troops": _counting(the.TROOP),
    "activists": _counting(the.ACTIVIST),
    "gandhi": _counting(the.GANDHI),
    "guerrillas": _counting(GUERRILLA),
    "underground_guerrillas": _counting(the.UNDERGROUND),
    "active_guerrillas": _counting(the.ACTIVE_GUERRILLA),
    "protest": _counting(the.PROTEST, "Protest"),
    "unrest": _counting(the.UNREST, "Unrest"),
    "muslim_state": _counting(the.MUSLIM_STATE, "Muslim State"),
    "railway": Measure("a Railway", lambda _, s: s.kind == "railway", "not a Railway"),
    "province": Measure("a Province", lambda _, s: s.kind == "province", "not a Province"),
    "state": Measure("a State", lambda sight, s: is_state(sight.position, s), "not a State"),
    "muslim": Measure("a Muslim space", lambda _, s: "muslim" in s.traits, "not Muslim"),
    "two_population": Measure(
        "2 Population", lambda _, s: s.kind != "railway" and s.value == 2, "1 Population"
    ),
    "econ": Measure("Econ", lambda _, s: s.value if s.kind == "railway" else 0),
    "raj_control": Measure("Raj Control", lambda sight, s: raj_controls(sight.position, s)),
    "support": Measure("Support", lambda sight, s: max(0, sight.level(s)), least="least"),
    "opposition": Measure("Opposition", lambda sight, s: max(0, -sight.level(s)), least="least"),
    "neutral": Measure("Neutral", lambda sight, s: sight.level(s) == 0, "Support or Opposition"),
    "active_opposition": Measure(
        "Active Opposition", lambda sight, s: sight.level(s) == -2, "room to shift to Opposition"
    ),
    "own_pieces": Measure("own pieces", lambda sight, s: sight.count(s, PIECES_OF[sight.faction])),
    "adversaries": Measure(
        "adversaries", lambda sight, s: sight.count(s, _ADVERSARIES[sight.faction])
    ),
    "active_adversaries": Measure(
        "Active adversaries", lambda sight, s: active_non_raj(sight.position, s)
    ),
    "origin": Measure(
        "a March from it", lambda sight, s: s.id in sight.decision.chosen, "no March from it"
    ),
    "spare_pieces": Measure("pieces to spare", moving.spare_in_all),
    "spare_cubes_in_reach": Measure("spare cubes in reach", moving.cubes_in_reach),
    "spare_activists_in_reach": Measure("spare Activists next door", moving.activists_in_reach),
    "gain": Measure("points to gain or deny", gains.of_space),
}


def _row(sight: Sight, space: Space) -> dict[str, int]:
    return sight.position.counts[space.id]


@measure("adversaries next door")
def adjacent_adversaries(sight: Sight, space: Space) -> int:
    return sum(sight.count(s, _ADVERSARIES[sight.faction]) for s in sight.board.neighbours(space))


@measure("a need for this piece")
def need(sight: Sight, space: Space) -> bool:
    return redeploying.needs(sight, space, sight.decision.pieces[0])


@measure("gain from removing a rival's piece")
def removal(sight: Sight, space: Space) -> float:
    """The best that taking one piece would do. Gandhi is fair game only for the Raj."""
    kinds = exposed(sight.position, space, sight.faction)
    if sight.decision.source in ("sa:assassinate", "sa:infiltrate"):
        kinds = [kind for kind in _ADVERSARIES[sight.faction] if _row(sight, space)[kind]]
    able = (kind for kind in kinds if kind != "gandhi" or sight.faction == RAJ)
    return round(max((gains.removing(sight, space, kind) for kind in able), default=0), 2)


@measure("points of a rival close to victory")
def leader_points(sight: Sight, space: Space) -> int:
    """What the space scores for rivals within reach of their thresholds."""
    row, level, near = _row(sight, space), sight.level(space), sight.judge.near_victory
    if space.kind == "railway" or not near:
        return 0
    opposition = max(-level, 0)
    points = {
        RAJ: max(level, 0) + raj_controls(sight.position, space),
        CONGRESS: opposition,
        LEAGUE: opposition * ("muslim" in space.traits) + 2 * row["muslim_state"],
        the.REVOLUTIONARIES: row["unrest"] > 0,
    }
    return space.value * sum(points[faction] for faction in near)


# The Raj


@measure("room for the cubes at hand")
def deployable(sight: Sight, space: Space) -> bool:
    stock, usable = sight.position.counts[AVAILABLE], sight.decision.pieces or CUBE
    sepoys = "sepoy" in usable and stock["sepoy"] > 0
    return sepoys or (stock["troop"] > 0 and _row(sight, space)["troop"] < 3)


@measure("something for cubes to do")
def sweepable(sight: Sight, space: Space) -> bool:
    """Guerrillas to expose, Control to take, or a State to Govern, and cubes to do it with."""
    row, usable = _row(sight, space), sight.decision.pieces or CUBE
    if row["guerrilla_underground"] and sight.count(space, usable):
        return True
    if is_state(sight.position, space):
        purpose = not row["sepoy"] and (sight.level(space) < 2 or row["muslim_state"])
    else:
        purpose = not raj_controls(sight.position, space)
    return bool(purpose or row["guerrilla_underground"]) and moving.cubes_in_reach(sight, space) > 0


@measure("a Protest that Govern can end")
def empty_protest(sight: Sight, space: Space) -> bool:
    return _row(sight, space)["protest"] > 0 and not sight.count(space, the.ACTIVIST)


@measure("a step of Imperialism open")
def imperialism(sight: Sight, space: Space) -> bool:
    row = _row(sight, space)
    useful = sight.level(space) < 2 or row["unrest"] or row["muslim_state"]
    return bool(useful) and space.kind != "railway" and not active_non_raj(sight.position, space)


@measure("a Protest or Opposition to break")
def defiance(sight: Sight, space: Space) -> bool:
    """Martial Law costs Support and adds Unrest, so it is kept for spaces that have little."""
    row, level = _row(sight, space), sight.level(space)
    return level < 0 or (level == 0 and row["protest"] > 0 and sight.count(space, the.ACTIVIST) > 0)


# Congress and the League


@measure("a piece Available to place")
def recruit(sight: Sight, space: Space) -> bool:
    unit = ACTIVIST_OF.get(sight.faction, the.UNDERGROUND)
    return sight.position.count(AVAILABLE, unit) > 0 or bool(base_ready(sight, space))


@measure("Support for a Raj that a person plays")
def persons_support(sight: Sight, space: Space) -> int:
    return 0 if sight.is_non_player(RAJ) else max(0, sight.level(space))


@measure("own Base")
def own_base(sight: Sight, space: Space) -> int:
    return _row(sight, space)[_UNIT_AND_BASE[sight.faction][1]] if sight.faction != CONGRESS else 0


@measure("enough pieces for a Base")
def base_ready(sight: Sight, space: Space) -> bool:
    if sight.faction not in _UNIT_AND_BASE:
        return False
    unit, base = _UNIT_AND_BASE[sight.faction]
    if sight.faction == LEAGUE and (_row(sight, space)[base] or space.kind != "province"):
        return False
    guard = sight.count(space, CUBE) > 0 or sight.faction == LEAGUE
    return sight.count(space, unit) >= unity(sight) + guard and sight.can_put(space, base) > 0


@measure("room for a Protest")
def protestable(sight: Sight, space: Space) -> bool:
    return protests_available(sight.game, sight.position) > 0 and not _row(sight, space)["protest"]


@measure("a Protest that is needed elsewhere")
def spent_protest(sight: Sight, space: Space) -> bool:
    finished = _row(sight, space)["protest"] > 0 and sight.level(space) == -2
    return finished and not protests_available(sight.game, sight.position)


@measure("enough Activists to deny Raj Control")
def outnumbering(sight: Sight, space: Space) -> bool:
    row = _row(sight, space)
    waking = 0 if row["protest"] else row["congress_activist"] + row["league_activist"]
    actives = active_non_raj(sight.position, space) + waking
    return is_state(sight.position, space) or actives >= sight.count(space, CUBE)


@measure("a use for more Activists")
def undermanned(sight: Sight, space: Space) -> bool:
    absent = not sight.count(space, ACTIVIST_OF[sight.faction])
    return absent or moving.activists_short(sight, space) >= 0


@measure("points for the League")
def league_ground(sight: Sight, space: Space) -> bool:
    """Opposition scores in a Muslim space, and opens the way to a State in any Province."""
    if "muslim" in space.traits:
        return sight.level(space) > -2
    return sight.level(space) >= 0 and space.value == 2 and can_become_state(sight, space)


def _lead(sight: Sight, space: Space) -> int:
    """By how many League pieces outnumber Congress pieces."""
    return sight.count(space, PIECES_OF[LEAGUE]) - sight.count(space, PIECES_OF[CONGRESS])


@measure("a Muslim State to be had")
def state_on_offer(sight: Sight, space: Space) -> bool:
    if not can_become_state(sight, space) or raj_controls(sight.position, space):
        return False
    if sight.decision.source == "sa:infiltrate":
        return in_crisis(sight.position) and _row(sight, space)["league_base"] > 0
    return sight.level(space) < 0 and _lead(sight, space) > 0


@measure("a Muslim State to undo, or Gandhi to free")
def concession(sight: Sight, space: Space) -> bool:
    if _row(sight, space)["muslim_state"] and _lead(sight, space) < 0:
        return True
    cheap = sight.level(space) >= 0 and not _row(sight, space)["protest"]
    return cheap and gandhis_place(sight.position) == the.JAIL


# The Revolutionaries


@measure("an unguarded Base")
def unguarded_base(sight: Sight, space: Space) -> bool:
    return _row(sight, space)["revolutionaries_base"] > 0 and not sight.count(space, GUERRILLA)


@measure("unguarded Unrest")
def unguarded_unrest(sight: Sight, space: Space) -> bool:
    return _row(sight, space)["unrest"] > 0 and not sight.count(space, GUERRILLA)


@measure("1 or 2 Guerrillas and no Base")
def small_cell(sight: Sight, space: Space) -> bool:
    return (
        sight.count(space, GUERRILLA) in (1, 2) and not _row(sight, space)["revolutionaries_base"]
    )


@measure("3 or more Guerrillas", "fewer than 3 Guerrillas")
def three_guerrillas(sight: Sight, space: Space) -> bool:
    return sight.count(space, GUERRILLA) >= 3


@measure("a Base to be had")
def base_on_offer(sight: Sight, space: Space) -> bool:
    free = in_crisis(sight.position) and not raj_controls(sight.position, space)
    return free and sight.can_put(space, "revolutionaries_base") > 0


@measure("new Unrest or a level to undo")
def worth_unrest(sight: Sight, space: Space) -> bool:
    if space.kind == "railway":
        return not _row(sight, space)["strike"] and not sight.is_non_player(RAJ)
    new = not _row(sight, space)["unrest"] and sight.can_put(space, "unrest") > 0
    return new or sight.judge.level(sight.position, space, 0) > 1


@measure("Guerrillas to hide or funds to raise")
def aid_wanted(sight: Sight, space: Space) -> bool:
    poor = sight.keeps_resources() and sight.position.tracks["revolutionaries_resources"] < 4
    return _row(sight, space)["guerrilla_active"] > 0 or (poor and space.kind != "railway")
