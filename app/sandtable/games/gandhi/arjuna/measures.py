"""The conditions that a column of priorities may name, each about one space."""

from collections.abc import Callable
from dataclasses import replace

from sandtable.coin.components import AVAILABLE, PieceGroup
from sandtable.coin.priorities import Measure
from sandtable.core.board import Space
from sandtable.games.gandhi import components as the
from sandtable.games.gandhi.arjuna import gains, moving, redeploying
from sandtable.games.gandhi.arjuna.context import ArjunaContext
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
    activists_are_active,
    exposed,
    gandhi_is_jailed,
    in_crisis,
    is_state,
    protests_available,
    raj_controls,
    room,
)
from sandtable.games.gandhi.turn import can_become_state, unity

Of = Callable[[ArjunaContext, Space], float]
MEASURES: dict[str, Measure[ArjunaContext]] = {}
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


def _counting(group: PieceGroup) -> Measure[ArjunaContext]:
    wording, kind = f"it has {{}}{group.plural}", group[0]
    if len(group) == 1:
        return Measure(wording, lambda context, space: context.position.counts[space.id][kind])
    return Measure(wording, lambda context, space: context.count(space, group))


MEASURES |= {
    "cubes": _counting(CUBE),
    "troops": _counting(the.TROOP),
    "activists": _counting(the.ACTIVIST),
    "gandhi": replace(
        _counting(the.GANDHI), wording="Gandhi is there", opposite="Gandhi is not there"
    ),
    "guerrillas": _counting(GUERRILLA),
    "underground_guerrillas": _counting(the.UNDERGROUND),
    "active_guerrillas": _counting(the.ACTIVE_GUERRILLA),
    "protest": replace(
        _counting(the.PROTEST), wording="it has a Protest", opposite="it has no Protest"
    ),
    "unrest": replace(_counting(the.UNREST), wording="it has {}Unrest"),
    "muslim_state": replace(
        _counting(the.MUSLIM_STATE),
        wording="it is a Muslim State",
        opposite="it is not a Muslim State",
    ),
    "railway": Measure("it is a Railway", lambda _, s: s.kind == "railway", "it is not a Railway"),
    "province": Measure(
        "it is a Province", lambda _, s: s.kind == "province", "it is not a Province"
    ),
    "state": Measure(
        "it is a State", lambda context, s: is_state(context.position, s), "it is not a State"
    ),
    "muslim": Measure(
        "it is a Muslim space", lambda _, s: "muslim" in s.traits, "it is not a Muslim space"
    ),
    "two_population": Measure(
        "it has 2 Population",
        lambda _, s: s.kind != "railway" and s.value == 2,
        "it has less than 2 Population",
    ),
    "econ": Measure("it has {}Econ value", lambda _, s: s.value if s.kind == "railway" else 0),
    "raj_control": Measure(
        "it has {}Raj Control", lambda context, s: raj_controls(context.position, s)
    ),
    "support": Measure(
        "it has {}Support", lambda context, s: max(0, context.level(s)), least="least"
    ),
    "opposition": Measure(
        "it has {}Opposition", lambda context, s: max(0, -context.level(s)), least="least"
    ),
    "neutral": Measure(
        "it is Neutral", lambda context, s: context.level(s) == 0, "it has Support or Opposition"
    ),
    "active_opposition": Measure(
        "it is at Active Opposition",
        lambda context, s: context.level(s) == -2,
        "its Opposition can still rise",
    ),
    "own_pieces": Measure(
        "it has {}friendly pieces", lambda context, s: context.count(s, PIECES_OF[context.faction])
    ),
    "adversaries": Measure(
        "it has {}adversaries", lambda context, s: context.count(s, _ADVERSARIES[context.faction])
    ),
    "active_adversaries": Measure(
        "it has {}Active adversaries", lambda context, s: active_non_raj(context.position, s)
    ),
    "origin": Measure(
        "Guerrillas have Marched from it",
        lambda context, s: s.id in context.decision.chosen,
        "no Guerrilla has Marched from it",
    ),
    "spare_pieces": Measure("it has {}pieces to spare", moving.spare_in_all),
    "spare_cubes_in_reach": Measure("it has {}spare cubes within reach", moving.cubes_in_reach),
    "spare_activists_in_reach": Measure(
        "it has {}spare Activists in adjacent spaces", moving.activists_in_reach
    ),
    "gain": Measure("it offers {}points to gain or to take from rivals", gains.of_space),
}
MEASURES |= {
    "sepoys": _counting(the.SEPOY),
    "congress_activists": _counting(the.CONGRESS_ACTIVIST),
    "league_activists": _counting(the.LEAGUE_ACTIVIST),
    "bases": _counting(the.BASE),
    "league_bases": _counting(the.LEAGUE_BASE),
    "revolutionaries_bases": _counting(the.REVOLUTIONARIES_BASE),
    "congress_pieces": _counting(PIECES_OF[CONGRESS]),
    "league_pieces": _counting(PIECES_OF[LEAGUE]),
    "revolutionaries_pieces": _counting(PIECES_OF[the.REVOLUTIONARIES]),
    "strike": replace(
        _counting(the.STRIKE), wording="it has a Strike", opposite="it has no Strike"
    ),
    "active_activists": Measure(
        "it has {}Active Activists",
        lambda context, s: (
            context.count(s, the.ACTIVIST) * activists_are_active(context.position, s)
        ),
    ),
    "population": Measure(
        "it has {}Population", lambda _, s: s.value * (s.kind != "railway"), least="least"
    ),
    "room": Measure(
        "it has {}room for Bases",
        lambda context, s: room(context.position, s, "league_base"),
        least="least",
    ),
    "city": Measure("it is a City", lambda _, s: s.kind == "city", "it is not a City"),
    "princely_state": Measure(
        "it is a Princely State",
        lambda _, s: s.kind == "princely_state",
        "it is not a Princely State",
    ),
    "active_support": Measure(
        "it is at Active Support",
        lambda context, s: context.level(s) == 2,
        "it is not at Active Support",
    ),
}


def _nearby(words: str, of: Of) -> Measure[ArjunaContext]:
    return Measure(
        f"it has {{}}{words} in adjacent spaces",
        lambda context, space: sum(of(context, s) for s in context.board.neighbours(space)),
    )


MEASURES |= {
    "adjacent_own_pieces": _nearby("friendly pieces", MEASURES["own_pieces"].of),
    "adjacent_cubes": _nearby("cubes", MEASURES["cubes"].of),
    "adjacent_activists": _nearby("Activists", MEASURES["activists"].of),
    "adjacent_guerrillas": _nearby("Guerrillas", MEASURES["guerrillas"].of),
    "adjacent_protests": _nearby("Protests", MEASURES["protest"].of),
}


def _row(context: ArjunaContext, space: Space) -> dict[str, int]:
    return context.position.counts[space.id]


@measure("it has {}adversaries in adjacent spaces")
def adjacent_adversaries(context: ArjunaContext, space: Space) -> int:
    return sum(
        context.count(s, _ADVERSARIES[context.faction]) for s in context.board.neighbours(space)
    )


@measure("it needs this piece")
def need(context: ArjunaContext, space: Space) -> bool:
    return any(redeploying.needs(context, space, kind) for kind in context.decision.pieces[:1])


@measure("it offers {}gain from removing a rival's piece")
def removal(context: ArjunaContext, space: Space) -> float:
    """The best that taking one piece would do. Gandhi is fair game only for the Raj."""
    kinds = exposed(context.position, space, context.faction)
    if context.decision.source in ("sa:assassinate", "sa:infiltrate"):
        kinds = [kind for kind in _ADVERSARIES[context.faction] if _row(context, space)[kind]]
    able = (kind for kind in kinds if kind != "gandhi" or context.faction == RAJ)
    return round(max((gains.removing(context, space, kind) for kind in able), default=0), 2)


@measure("it scores {}points for a rival who is close to winning")
def leader_points(context: ArjunaContext, space: Space) -> int:
    """What the space scores for rivals within reach of their thresholds."""
    row, level, near = _row(context, space), context.level(space), context.appraiser.near_victory
    if space.kind == "railway" or not near:
        return 0
    opposition = max(-level, 0)
    points = {
        RAJ: max(level, 0) + raj_controls(context.position, space),
        CONGRESS: opposition,
        LEAGUE: opposition * ("muslim" in space.traits) + 2 * row["muslim_state"],
        the.REVOLUTIONARIES: row["unrest"] > 0,
    }
    return space.value * sum(points[faction] for faction in near)


# The Raj


@measure("there are cubes Available to place in it")
def deployable(context: ArjunaContext, space: Space) -> bool:
    stock, usable = context.position.counts[AVAILABLE], context.decision.pieces or CUBE
    sepoys = "sepoy" in usable and stock["sepoy"] > 0
    return sepoys or (stock["troop"] > 0 and _row(context, space)["troop"] < 3)


@measure("cubes would be of use there")
def sweepable(context: ArjunaContext, space: Space) -> bool:
    """Guerrillas to expose, Control to take, or a State to Govern, and cubes to do it with."""
    row, usable = _row(context, space), context.decision.pieces or CUBE
    if row["guerrilla_underground"] and context.count(space, usable):
        return True
    if is_state(context.position, space):
        purpose = not row["sepoy"] and (context.level(space) < 2 or row["muslim_state"])
    else:
        purpose = not raj_controls(context.position, space)
    return (
        bool(purpose or row["guerrilla_underground"]) and moving.cubes_in_reach(context, space) > 0
    )


@measure("it has a Protest that Govern can end")
def empty_protest(context: ArjunaContext, space: Space) -> bool:
    return _row(context, space)["protest"] > 0 and not context.count(space, the.ACTIVIST)


@measure("its Support can still rise")
def imperialism(context: ArjunaContext, space: Space) -> bool:
    row = _row(context, space)
    useful = context.level(space) < 2 or row["unrest"] or row["muslim_state"]
    return bool(useful) and space.kind != "railway" and not active_non_raj(context.position, space)


@measure("it has Opposition, or Activists at a Protest")
def defiance(context: ArjunaContext, space: Space) -> bool:
    """Martial Law costs Support and adds Unrest, so it is kept for spaces that have little."""
    row, level = _row(context, space), context.level(space)
    return level < 0 or (
        level == 0 and row["protest"] > 0 and context.count(space, the.ACTIVIST) > 0
    )


# Congress and the League


@measure("there is a piece Available to place in it")
def recruit(context: ArjunaContext, space: Space) -> bool:
    unit = ACTIVIST_OF.get(context.faction, the.UNDERGROUND)
    return context.position.count(AVAILABLE, unit) > 0 or bool(base_ready(context, space))


@measure("it has {}Support for the person who plays the Raj")
def persons_support(context: ArjunaContext, space: Space) -> int:
    return 0 if context.is_non_player(RAJ) else max(0, context.level(space))


@measure("it has a friendly Base", "it has no friendly Base")
def own_base(context: ArjunaContext, space: Space) -> int:
    return (
        _row(context, space)[_UNIT_AND_BASE[context.faction][1]]
        if context.faction in _UNIT_AND_BASE
        else 0
    )


@measure("it has enough pieces to trade for a Base")
def base_ready(context: ArjunaContext, space: Space) -> bool:
    if context.faction not in _UNIT_AND_BASE:
        return False
    unit, base = _UNIT_AND_BASE[context.faction]
    if context.faction == LEAGUE and (_row(context, space)[base] or space.kind != "province"):
        return False
    guard = context.count(space, CUBE) > 0 or context.faction == LEAGUE
    return context.count(space, unit) >= unity(context) + guard and context.can_put(space, base) > 0


@measure("a Protest can start there")
def protestable(context: ArjunaContext, space: Space) -> bool:
    return (
        protests_available(context.game, context.position) > 0
        and not _row(context, space)["protest"]
    )


@measure("its Protest has done its work and is needed elsewhere")
def spent_protest(context: ArjunaContext, space: Space) -> bool:
    finished = _row(context, space)["protest"] > 0 and context.level(space) == -2
    return finished and not protests_available(context.game, context.position)


@measure("it has enough Activists to end Raj Control")
def outnumbering(context: ArjunaContext, space: Space) -> bool:
    row = _row(context, space)
    waking = 0 if row["protest"] else row["congress_activist"] + row["league_activist"]
    actives = active_non_raj(context.position, space) + waking
    return is_state(context.position, space) or actives >= context.count(space, CUBE)


@measure("it could use more Activists")
def undermanned(context: ArjunaContext, space: Space) -> bool:
    absent = not context.count(space, ACTIVIST_OF.get(context.faction, the.ACTIVIST))
    return absent or moving.activists_short(context, space) >= 0


@measure("Opposition there would help the League")
def league_ground(context: ArjunaContext, space: Space) -> bool:
    """Opposition scores in a Muslim space, and opens the way to a State in any Province."""
    if "muslim" in space.traits:
        return context.level(space) > -2
    return context.level(space) >= 0 and space.value == 2 and can_become_state(context, space)


def _lead(context: ArjunaContext, space: Space) -> int:
    """By how many League pieces outnumber Congress pieces."""
    return context.count(space, PIECES_OF[LEAGUE]) - context.count(space, PIECES_OF[CONGRESS])


@measure("it can become a Muslim State")
def state_on_offer(context: ArjunaContext, space: Space) -> bool:
    if not can_become_state(context, space) or raj_controls(context.position, space):
        return False
    if context.decision.source == "sa:infiltrate":
        return in_crisis(context.position) and _row(context, space)["league_base"] > 0
    return context.level(space) < 0 and _lead(context, space) > 0


@measure("Negotiating there can remove a Muslim State or free Gandhi")
def concession(context: ArjunaContext, space: Space) -> bool:
    if _row(context, space)["muslim_state"] and _lead(context, space) < 0:
        return True
    cheap = context.level(space) >= 0 and not _row(context, space)["protest"]
    return cheap and gandhi_is_jailed(context.position)


# The Revolutionaries


@measure("it has a Base with no Guerrilla to guard it")
def unguarded_base(context: ArjunaContext, space: Space) -> bool:
    return _row(context, space)["revolutionaries_base"] > 0 and not context.count(space, GUERRILLA)


@measure("it has Unrest with no Guerrilla to keep it going")
def unguarded_unrest(context: ArjunaContext, space: Space) -> bool:
    return _row(context, space)["unrest"] > 0 and not context.count(space, GUERRILLA)


@measure("it has 1 or 2 Guerrillas and no Base")
def small_cell(context: ArjunaContext, space: Space) -> bool:
    return (
        context.count(space, GUERRILLA) in (1, 2)
        and not _row(context, space)["revolutionaries_base"]
    )


@measure("it has 3 or more Guerrillas", "it has fewer than 3 Guerrillas")
def three_guerrillas(context: ArjunaContext, space: Space) -> bool:
    return context.count(space, GUERRILLA) >= 3


@measure("a Base can be placed there")
def base_on_offer(context: ArjunaContext, space: Space) -> bool:
    free = in_crisis(context.position) and not raj_controls(context.position, space)
    return free and context.can_put(space, "revolutionaries_base") > 0


@measure("Unrest there would score or would hurt a rival")
def worth_unrest(context: ArjunaContext, space: Space) -> bool:
    if space.kind == "railway":
        return not _row(context, space)["strike"] and not context.is_non_player(RAJ)
    new = not _row(context, space)["unrest"] and context.can_put(space, "unrest") > 0
    return new or context.appraiser.level(context.position, space, 0) > 1


@measure("its Guerrillas can go Underground or raise Resources")
def aid_wanted(context: ArjunaContext, space: Space) -> bool:
    poor = context.keeps_resources() and context.position.tracks["revolutionaries_resources"] < 4
    return _row(context, space)["guerrilla_active"] > 0 or (poor and space.kind != "railway")
