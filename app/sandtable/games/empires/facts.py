"""What can be reported from the players' board, or by the script: when, and to what effect."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, NamedTuple

from sandtable.core.position import Position
from sandtable.core.wording import counted
from sandtable.games.empires import conquest, legality, state
from sandtable.games.empires.data import FACTIONS, PARTISANS, EmpiresData
from sandtable.games.empires.referee import AXIS, Referee
from sandtable.games.empires.state import at_war, exists, holder, side, taken


class ReportQuestion(NamedTuple):
    prompt: str
    values: Sequence[Any] | Callable[[EmpiresData], Iterable[str]]

    def answers(self, data: EmpiresData) -> Sequence[Any]:
        return tuple(self.values(data)) if callable(self.values) else self.values


class Fact(NamedTuple):
    label: str
    needs: str
    """When it can be reported, in a sentence."""
    questions: tuple[ReportQuestion, ...]
    legal: Callable[..., object]
    """Of the game's data, a position and an answer to each question."""
    effect: Callable[..., Awaitable[None] | None]
    """Of a Referee and those answers."""


def _nation(prompt: str) -> ReportQuestion:
    return ReportQuestion(prompt, lambda data: data.nations)


def _territory(prompt: str) -> ReportQuestion:
    return ReportQuestion(prompt, lambda data: data.territories)


def _under_the_pact(data: EmpiresData, position: Position, place: str, by: str) -> object:
    return by == "russia" and place in data.world.pact and taken(position, "russia_1")


def _may_declare(data: EmpiresData, position: Position, by: str, on: str) -> bool:
    if by == on or at_war(position, by, on) or not (exists(position, by) and exists(position, on)):
        return False
    declarations = (each for each in data.policies_of.get(by, ()) if each.kind == "declaration")
    return not any(legality.covers(data, position, each, on) for each in declarations)


def _may_conquer(data: EmpiresData, position: Position, nation: str, by: str) -> object:
    both = exists(position, nation) and exists(position, by)
    return both and (at_war(position, nation, by) or _under_the_pact(data, position, nation, by))


def _may_capture(data: EmpiresData, position: Position, territory: str, by: str) -> object:
    facts, loser = data.territories[territory], holder(position, territory)
    claim = by in (facts.owner, facts.home) or _under_the_pact(data, position, territory, by)
    return by != loser and exists(position, by) and (claim or at_war(position, by, loser))


def _may_land(data: EmpiresData, position: Position, territory: str) -> bool:
    defender = holder(position, territory)
    occupied = side(position, defender) == "axis" and defender not in ("vichy", "britain")
    fallen = state.conquered(position, "france") and exists(position, "britain")
    return data.territories[territory].french_coast and occupied and fallen


def _may_hand_over(data: EmpiresData, position: Position, colony: str, to: str) -> bool:
    loser = holder(position, colony)
    french = colony in data.world.colonies and loser in ("vichy", "france")
    return french and to != loser and exists(position, to)


def _make_peace(referee: Referee, a: str, b: str) -> None:
    referee.include(state.WARS, state.pair(a, b), False)
    referee.say(f"{referee.data.names[a]} and {referee.data.names[b]} make peace.", a, b)


def _join_the_axis(referee: Referee, nation: str) -> None:
    referee.table.set_flag(f"side:{nation}", "axis")
    referee.say(f"{referee.data.names[nation]} joins the Axis.", nation)


def _occupy_the_indies(referee: Referee) -> None:
    referee.date("japan_occupied_indies")
    referee.say("Japan claims the East Indies.", "east_indies")
    if holder(referee.position, "east_indies") == "netherlands":
        referee.hand("east_indies", "japan")


def _set_route(referee: Referee, giver: str, to: str, is_open: bool) -> None:
    referee.include(state.CUT, f"{giver}:{to}", not is_open)
    now = "open again" if is_open else "cut"
    referee.say(
        f"The route from {referee.data.names[giver]} to {referee.data.names[to]} is {now}.",
        giver,
        to,
    )


def _sink(referee: Referee, giver: str, to: str, amount: int) -> None:
    referee.add(f"sunk:{giver}:{to}", amount)
    referee.say(
        f"Aid from {referee.data.names[giver]} to {referee.data.names[to]} is sunk: "
        f"{counted(amount, 'resource')}.",
        to,
    )


def _switch(label: str, track: str, yes: str, no: str, place: str) -> Fact:
    def effect(referee: Referee, true: bool) -> None:
        referee.date(track, true)
        referee.say(yes if true else no, place)

    return Fact(
        label,
        f"Report one of two things. {yes} Or: {no}",
        (ReportQuestion(f"{yes} Is that so?", (True, False)),),
        lambda data, position, true: true != bool(position.tracks[track]),
        effect,
    )


def _count(referee: Referee, **amounts: int) -> None:
    for counter, amount in amounts.items():
        referee.add(counter, amount)
        referee.say(f"{state.COUNTERS[counter]}: {referee.position.tracks[counter]}.")


def _near_warsaw(referee: Referee) -> None:
    referee.date("warsaw_partisans")
    referee.say("Two partisan units can reach Warsaw this turn.", "warsaw")


_GIVER = ReportQuestion("Who sends the aid?", FACTIONS)
_RECIPIENT = ReportQuestion("To whom?", lambda data: dict.fromkeys(to for _, to in data.routes))
FACTS = {
    "declaration": Fact(
        "War declared",
        "Both must be in play and at peace. An Ally declares war with one of its own options.",
        (_nation("Click the nation that declares war."), _nation("Click its new enemy.")),
        _may_declare,
        Referee.start_war,
    ),
    "peace": Fact(
        "Peace",
        "The two must be at war.",
        (_nation("Click one of the nations that make peace."), _nation("Click the other.")),
        lambda data, p, a, b: at_war(p, a, b),
        _make_peace,
    ),
    "joins_axis": Fact(
        "Joins the Axis",
        "It must be a neutral nation that is in play.",
        (_nation("Click the nation that joins the Axis."),),
        lambda data, p, nation: exists(p, nation) and side(p, nation) == "neutral",
        _join_the_axis,
    ),
    "conquest": Fact(
        "Conquest",
        "Both nations must be in play and at war, unless the Pact gives it to Russia.",
        (_nation("Click the nation that has been conquered."), _nation("Click its conqueror.")),
        _may_conquer,
        conquest.conquer,
    ),
    "liberation": Fact(
        "Liberation",
        "It must be a conquered nation.",
        (_nation("Click the nation that has been freed."),),
        lambda data, p, nation: state.conquered(p, nation),
        conquest.liberate,
    ),
    "capture": Fact(
        "Territory taken",
        "The captor must be at war with the territory's holder, or have a claim to it.",
        (_territory("Click the territory that has been taken."), _nation("Click its captor.")),
        _may_capture,
        conquest.capture,
    ),
    "landing": Fact(
        "Landing",
        "France must be conquered, and the Axis must hold the coast. Vichy's does not count.",
        (_territory("Click the coast that the British have taken from the sea."),),
        _may_land,
        conquest.land,
    ),
    "vichy": Fact(
        "Vichy set up",
        "France must be in play and at war with Germany, and Vichy is set up only once.",
        (),
        lambda data, p: (
            exists(p, "france")
            and exists(p, "germany")
            and at_war(p, "france", "germany")
            and not p.tracks["vichy_declared"]
        ),
        conquest.set_up_vichy,
    ),
    "handover": Fact(
        "Colony defects",
        "It must be a colony that France or Vichy holds, and go to another nation in play.",
        (_territory("Click the French colony."), _nation("Click the nation that it goes to.")),
        _may_hand_over,
        Referee.hand,
    ),
    "japan_occupies_indies": Fact(
        "Japan in the Indies",
        "Japan must be in play, and chooses this only once.",
        (),
        lambda data, p: exists(p, "japan") and not p.tracks["japan_occupied_indies"],
        _occupy_the_indies,
    ),
    "axis_shift": Fact(
        "US Entry moves",
        "It is for an Axis option or any other cause, while the United States is neutral.",
        (ReportQuestion("By how much does US Entry move?", (*range(-5, 0), *range(1, 6))),),
        lambda data, p, by: not p.tracks[state.US_AT_WAR],
        lambda referee, by: referee.shift_us_entry(by, AXIS),
    ),
    "us_enters": Fact(
        "US enters",
        "The United States must still be neutral.",
        (),
        lambda data, p: not p.tracks[state.US_AT_WAR],
        Referee.bring_in_the_us,
    ),
    "route": Fact(
        "Supply route",
        "A route for aid is cut, or open again. Some aid option must join the two nations.",
        (_GIVER, _RECIPIENT, ReportQuestion("Is the route open?", (True, False))),
        lambda data, p, giver, to, is_open: (
            (giver, to) in data.routes and is_open == state.listed(p, state.CUT, f"{giver}:{to}")
        ),
        _set_route,
    ),
    "convoy_loss": Fact(
        "Aid sunk",
        "The aid must be on its way this turn.",
        (_GIVER, _RECIPIENT, ReportQuestion("How much is lost?", range(1, 41))),
        lambda data, p, giver, to, n: (
            (giver, to) in data.routes and n <= state.in_transit(p, giver, to)
        ),
        _sink,
    ),
    "partisans": _switch(
        "Yugoslav partisans",
        PARTISANS,
        "Yugoslav partisans are in the field.",
        "No Yugoslav partisans are left.",
        "yugoslavia",
    ),
    "borders_bulgaria": _switch(
        "Bulgarian border",
        "russia_borders_bulgaria",
        "Russia holds land next to Bulgaria.",
        "Russia holds no land next to Bulgaria.",
        "bulgaria",
    ),
    "border_losses": Fact(
        "Border losses",
        "Russia and Japan must be fighting their limited war.",
        (
            ReportQuestion("Click the nation that took losses.", ("russia", "japan")),
            ReportQuestion("How many resources did it lose?", range(1, 11)),
        ),
        lambda data, p, nation, amount: p.tracks["limited_war"],
        Referee.lose_on_the_border,
    ),
    "poles_escape": Fact(
        "Poles escape",
        "Units reach Romania. The Free Poles must be established, and Poland not yet conquered.",
        (ReportQuestion("How many units reach Romania?", range(1, 11)),),
        lambda data, p, units: taken(p, "poland_3") and not state.conquered(p, "poland"),
        lambda referee, units: _count(referee, free_polish_units=units, free_polish_max=units),
    ),
    "partisan_escapes": Fact(
        "Partisan escapes",
        "It reaches Romania, and the Free Poles, if established, may have one more infantry unit.",
        (),
        lambda data, p: taken(p, "poland_3"),
        lambda referee: _count(referee, free_polish_max=1),
    ),
    "free_polish_built": Fact(
        "Free Pole built",
        "Fewer Free Polish units must be in play than are allowed.",
        (ReportQuestion("How much Manpower does the unit take?", (0, 1)),),
        lambda data, p, manpower: p.tracks["free_polish_units"] < p.tracks["free_polish_max"],
        lambda referee, n: _count(referee, free_polish_units=1, polish_manpower_spent=n),
    ),
    "free_polish_lost": Fact(
        "Free Pole lost",
        "A Free Polish unit must be in play.",
        (),
        lambda data, p: p.tracks["free_polish_units"],
        lambda referee: _count(referee, free_polish_units=-1),
    ),
    "warsaw_partisans": Fact(
        "Warsaw partisans",
        "The Axis must hold Warsaw, with two Polish partisan units able to reach it this turn.",
        (),
        lambda data, p: side(p, holder(p, "warsaw")) == "axis" and not p.tracks["warsaw_partisans"],
        _near_warsaw,
    ),
    "city_bombed": Fact(
        "City bombed",
        "Britain must have chosen unrestricted bombing. Report each city once a turn.",
        (
            ReportQuestion("How many hits did the bombers score?", range(1, 21)),
            ReportQuestion("What is the city's fortification value?", range(21)),
        ),
        lambda data, p, hits, walls: taken(p, "britain_11"),
        lambda referee, hits, walls: _count(referee, german_manpower_lost=min(hits, walls)),
    ),
    "war_ends": Fact(
        "War over",
        "It ends the game.",
        (ReportQuestion("Who has won the war?", ("allies", "axis")),),
        lambda data, p, winner: not p.tracks[state.SCRIPTED],
        lambda referee, winner: referee.table.end(FACTIONS if winner == "allies" else ()),
    ),
}
