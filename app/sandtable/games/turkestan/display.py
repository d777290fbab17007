"""A view of Turkestan in the terms of the window."""

from functools import lru_cache

from sandtable.core.display import (
    About,
    BoxDisplay,
    Display,
    FactionDisplay,
    FactionStyle,
    Marker,
    Notice,
    SpaceDisplay,
    Stack,
    Switch,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.games.turkestan import command, outfitting, victory
from sandtable.games.turkestan.components import (
    ABJECT_LESSON,
    AGENT,
    AMBUSH,
    APOCALYPSE,
    ARRIVED,
    DIPLOMACY,
    DRAWN,
    ENGINEER,
    FACE_DOWN,
    FACTIONS,
    FORCED_MARCH,
    HAND,
    INDEX,
    INITIATIVE,
    KAUFMANN,
    KHANATE_PICKS,
    KHANATES,
    LAST_TURN,
    MORALE,
    OP,
    PERSIA,
    PERSIAN_FRIEND,
    PHASE,
    PHASES,
    POOL,
    RAILHEAD,
    RAILROAD,
    REORGANIZATION,
    RUSSIA,
    SIDE_NAME,
    STOCK,
    TURN,
    WAR,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, strength
from sandtable.games.turkestan.sequence import years

ABOUT = About(
    subtitle="Russia against the Khanates, 1864–1887",
    credit="Built round a sheet of errata and optional rules for an unidentified magazine game.",
    fidelity=(
        "A game of our own, not the printed one. Only its errata and four optional rules were at "
        "hand, and those are followed exactly. The map, units, charts, scenarios and all other "
        "rules are ours; the rules mark each."
    ),
    cover="cover",
    factions=(
        FactionStyle(
            RUSSIA,
            "Russia",
            "Russia",
            "#4f9a62",
            "emblem_russia",
            "End the last turn with fortresses worth the scenario's target.",
        ),
        FactionStyle(
            KHANATES,
            "Khanates",
            "Khanates",
            "#dd9136",
            "emblem_khanates",
            "Keep Russia short of its target until the end.",
        ),
    ),
    switches=(
        Switch(RAILROAD, "Railroad", "Russia builds a line for movement, supply and VP (26.0)."),
        Switch(MORALE, "Morale", "Storming a fortress with a marker shifts the index (27.0)."),
        Switch(
            REORGANIZATION,
            "Russian reorganization",
            "Until turn 4, regulars cost more and their cavalry pursues less (28.0).",
        ),
        Switch(WAR, "Anglo-Russian war", "A clash raises the index, and may end the game (29.0)."),
    ),
    operation="Activation",
    order_heading="Initiative",
    currency="OP",
)
_UNSEEN_MARKER = "marker_unseen"
_HELP = {
    ABJECT_LESSON: "Attacking: one column right.",
    AGENT: "Attacking a fortress: its defenders are not doubled.",
    AMBUSH: "Defending: one column left.",
    FORCED_MARCH: "As your activation starts: +2 MP for its field units.",
    DIPLOMACY: "After your draw: move the index 1, either way.",
    FACE_DOWN: "Only its holder knows it.",
    KAUFMANN: "One column for Russians who fight from his hex, and a fourth free marker.",
    _UNSEEN_MARKER: "Picked at random from the Khanates' set. Nobody knows which it is.",
}


@lru_cache(maxsize=2048)
def stack(data: TurkestanData, kind: str, n: int) -> Stack:
    name, text, sub = data.name_of(kind), _HELP.get(kind, ""), ""
    if unit := data.units.get(kind):
        sub, traits = unit.sub, data.types[unit.type]
        text = f"Strength {unit.strength}. " + (f"{unit.move} MP." if unit.move else "Never moves.")
        text += " Pursues two hexes." * traits.mounted
        text += " One column right against a fortress." * traits.siege
        text += " Cannot attack, and has no zone of control." * (not unit.field)
    elif kind in data.activates:
        sub, text = (
            data.activates[kind],
            f"Activates {name if data.activates[kind] in data.subs else 'a Khanate'}.",
        )
    elif kind == _UNSEEN_MARKER:
        name = "Khanate marker"
    side = RUSSIA if sub in data.russian or kind == KAUFMANN else KHANATES if sub else ""
    return Stack(kind, kind, n, name, side, text)


def _stacks(data: TurkestanData, view: Position, place: str) -> tuple[Stack, ...]:
    return tuple(stack(data, kind, n) for kind, n in view.counts[place].items() if n)


@lru_cache(maxsize=2048)
def _bare(data: TurkestanData, at: str) -> SpaceDisplay:
    words = [
        data.terrain[at].title(),
        *([data.river[at]] if at in data.river else []),
        f"{data.cost[at]} MP",
    ]
    if not (place := data.places.get(at)):
        return SpaceDisplay(f"Hex {at}", " · ".join(words), (), ())
    worth = f"{place.vp} VP" if place.vp else data.subs[place.home].name
    text = {
        "fortress": f"{data.subs[place.home].name} home. Defenders are doubled; no zone enters.",
        "port": "A source of Russian supply. Russia loses its VP if it falls.",
        "base": "It cannot be attacked, or entered by others.",
    }[place.kind]
    return SpaceDisplay(
        place.name, " · ".join([place.kind.title(), worth, *words]), (), (), (), text
    )


def _spaces(data: TurkestanData, view: Position) -> dict[str, SpaceDisplay]:
    forces = Forces(data, view)
    fed, line = forces.supplied(), data.route[: forces.built]
    spaces = {at: _bare(data, at) for at in data.around}
    for at in {*forces.units, *data.prizes, *line, forces.kaufmann} - {""}:
        markers, facts = [], []
        if at in data.prizes:
            side = view.flags[at]
            markers.append(Marker("control", f"flag_{side}", 1, f"Held by {SIDE_NAME[side]}"))
        if at in forces.units:
            facts.append(("Strength", str(strength(data, forces.units[at]))))
        if forces.sub_at(at) in data.russian and at not in fed:
            text = "Attacks at half strength, and risks attrition."
            markers.append(Marker("unsupplied", "unsupplied", 1, "Out of supply", text))
        if line[-1:] == (at,):
            markers.append(Marker(RAILHEAD, RAILHEAD, 1, "Railhead", "The line is built to here."))
        spaces[at] = spaces[at]._replace(
            markers=tuple(markers),
            stacks=tuple(
                sorted(_stacks(data, view, at), key=lambda s: s.kind.endswith("garrison"))
            ),
            facts=tuple(facts),
            ground=f"track_{at}" * (at in line),
        )
    return spaces


def _faction(data: TurkestanData, view: Position, side: str) -> FactionDisplay:
    target, parts = victory.target(view), victory.parts(data, view)
    if side == KHANATES:
        parts = {"Base": 2 * target - 1, "Russia's VP": -sum(parts.values())}
    kinds = [k for k in data.raised_by[side] if k != ENGINEER or view.tracks[RAILROAD]]
    return FactionDisplay(
        side,
        sum(parts.values()),
        target,
        "Victory points" if side == RUSSIA else "Must hold to the end",
        tuple(parts.items()),
        view.tracks[OP[side]],
        tuple(stack(data, kind, n) for kind in kinds if (n := view.counts[STOCK][kind])),
        {side: "Draws first", "": "Not rolled"}.get(view.flags[INITIATIVE], "Second"),
        True,
        "The side with the initiative gains 1 OP more, and draws the first marker.",
        defends=side == KHANATES,
    )


def _tracks(data: TurkestanData, view: Position) -> tuple[TrackDisplay, ...]:
    entry = ", ".join(
        f"{sub.name} from {sub.min_index}" for sub in data.subs.values() if sub.min_index
    )
    texts = {
        TURN: "Each turn is three years.",
        INDEX: f"Who intervenes: {entry}. Each point above {victory.PENALTY_ABOVE} costs 1 VP.",
    }
    if view.tracks[RAILROAD]:
        texts[RAILHEAD] = "From Krasnovodsk. Geok Tepe is the 6th hex, Merv the 10th."
    return tuple(
        TrackDisplay(name, data.tracks[name].name, view.tracks[name], *data.tracks[name][1:3], text)
        for name, text in texts.items()
    )


def _boxes(data: TurkestanData, view: Position) -> tuple[BoxDisplay, ...]:
    picks = view.tracks[KHANATE_PICKS]
    pool = _stacks(data, view, POOL) + (stack(data, _UNSEEN_MARKER, picks),) * bool(picks)
    return (
        BoxDisplay(POOL, "Command pool", pool, "The sides take turns to draw one at random."),
        BoxDisplay(DRAWN, "Drawn this turn", _stacks(data, view, DRAWN)),
        *(
            BoxDisplay(
                hand,
                f"Incidents: {side.title()}",
                _stacks(data, view, hand),
                hand=True,
                face_down=bool(view.counts[hand][FACE_DOWN]),
                hide_empty=True,
                noun="marker",
            )
            for side, hand in HAND.items()
        ),
    )


def _notices(data: TurkestanData, view: Position) -> tuple[Notice, ...]:
    active = [s.name for s in data.subs.values() if 0 < s.min_index <= view.tracks[INDEX]]
    title = " and ".join(active) + " may act" if active else "No Afghans or British act"
    text = "The index rises as Russia takes fortresses, and falls in a turn when it takes none."
    notices = [Notice("The Great Game", title, text, urgent=len(active) > 1)]
    if PERSIA in view.flags[ARRIVED]:
        title = f"Sides with {SIDE_NAME[view.flags[PERSIAN_FRIEND]]}"
        notices.append(Notice("Persia", title, "Until its marker is next drawn."))
    if outfitting.unreformed(view):
        text = "Regulars cost 1 OP more, and their cavalry pursues one hex."
        notices.append(Notice("Reorganization", "Not until turn 4", text))
    return tuple(notices)


def progress(view: Position) -> str:
    turn, phase = view.tracks[TURN], PHASES[view.flags[PHASE]]
    if view.flags[PHASE] == "operations":
        phase += f", {command.pool_size(view)} to draw"
    return f"Turn {turn} of {view.tracks[LAST_TURN]} · {years(turn)} · {phase}"


def display(data: TurkestanData, view: Position) -> Display:
    verdict = ""
    if view.flags[WINNERS]:
        verdict = "Open war between the empires ended the game. " * view.tracks[APOCALYPSE]
        verdict += (
            f"Russia has {victory.scores(data, view)[RUSSIA]} VP and needed {victory.target(view)}."
        )
    return Display(
        progress=progress(view),
        spaces=_spaces(data, view),
        factions=tuple(_faction(data, view, side) for side in FACTIONS),
        supply=(STOCK, "Stock"),
        tracks_heading="The campaign",
        tracks=_tracks(data, view),
        boxes=_boxes(data, view),
        cards=(),
        deck_size=0,
        notices=_notices(data, view),
        verdict=verdict,
    )
