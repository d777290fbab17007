"""A view of Turkestan in the terms of the window."""

from functools import lru_cache

from sandtable.core.display import (
    About,
    BoxDisplay,
    Display,
    FactionDisplay,
    FactionStyle,
    Notice,
    ScoreLine,
    SpaceDisplay,
    Stack,
    Switch,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.core.wording import capital, counted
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
from sandtable.games.turkestan.data import TurkestanData, Unit
from sandtable.games.turkestan.forces import Forces, strength
from sandtable.games.turkestan.house_rules import FORCED_MARCH_POINTS, PENALTY_ABOVE
from sandtable.games.turkestan.legend import END_OF_THE_LINE, HELD, LEGEND, PRINTED, UNSUPPLIED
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
        Switch(
            RAILROAD, "Railroad", "Russia builds a line for movement, supply and points (26.0)."
        ),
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
    currency="Outfitting points",
)
_UNSEEN_MARKER = "marker_unseen"
_HELP = {
    ABJECT_LESSON: "Your attack is one column better.",
    AGENT: "A fortress that you attack is not doubled.",
    AMBUSH: "An attack on you is one column worse.",
    DIPLOMACY: "Move the Great Game index by 1 as a turn starts.",
    FACE_DOWN: "Only its holder knows what it is.",
    KAUFMANN: "Russians in his hex fight one column better. Russia gets a fourth free marker.",
    _UNSEEN_MARKER: "It was picked at random from the Khanates' set. Nobody knows which it is.",
}


@lru_cache(maxsize=2048)
def stack(data: TurkestanData, kind: str, n: int) -> Stack:
    name, text, sub = data.name_of(kind), _HELP.get(kind, ""), ""
    if unit := data.units.get(kind):
        sub, text = unit.sub, outfitting.abilities(data, unit.type)
        text += " It cannot attack, and does not stop enemies beside it." * (not unit.field)
    elif kind in data.activates:
        sub = data.activates[kind]
        text = (
            f"When it is drawn, {name if sub in data.subs else 'any one Khanate'} moves and "
            "attacks."
        )
    elif kind == _UNSEEN_MARKER:
        name = "Khanate marker"
    side = RUSSIA if sub in data.russian or kind == KAUFMANN else KHANATES if sub else ""
    if kind == FORCED_MARCH:
        text = (
            f"One command gets {counted(data.house[FORCED_MARCH_POINTS], 'more movement point')}."
        )
    return Stack(
        kind, kind, n, name, side, text, label=_corrected_figures(data, unit) if unit else ""
    )


def _corrected_figures(data: TurkestanData, unit: Unit) -> str:
    printed = data.printed_types[unit.type]
    same = (unit.strength, unit.move) == (printed.strength, printed.move)
    return "" if same else f"{unit.strength}-{unit.move}"


def _stacks(data: TurkestanData, view: Position, place: str) -> tuple[Stack, ...]:
    return tuple(stack(data, kind, n) for kind, n in view.counts[place].items() if n)


@lru_cache(maxsize=2048)
def _bare(data: TurkestanData, at: str) -> SpaceDisplay:
    words = [
        data.terrain[at].title(),
        *([data.river[at]] if at in data.river else []),
        f"{data.cost[at]} MP to enter",
    ]
    if not (place := data.places.get(at)):
        return SpaceDisplay(capital(data.names[at]), " · ".join([f"Hex {at}", *words]), (), ())
    worth = f"{place.vp} VP" if place.vp else data.subs[place.home].name
    text = {
        "fortress": f"It is a home fortress of {data.subs[place.home].name}, and doubles "
        "its defenders.",
        "port": PRINTED["key_port"][1],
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
            markers.append(HELD[view.flags[at]])
            facts.append(("Held by", SIDE_NAME[view.flags[at]]))
        total = strength(data, forces.units.get(at, ()))
        if total:
            facts.append(("Strength", str(total)))
        if total and at in data.fortresses:
            facts.append(("Defends with", str(2 * total)))
        if forces.sub_at(at) in data.russian and at not in fed:
            markers.append(UNSUPPLIED)
        if line[-1:] == (at,):
            markers.append(END_OF_THE_LINE)
        spaces[at] = spaces[at]._replace(
            markers=tuple(markers),
            stacks=tuple(
                sorted(_stacks(data, view, at), key=lambda s: s.kind.endswith("garrison"))
            ),
            facts=tuple(facts),
            ground=f"track_{at}" * (at in line),
            pile_label=str(total),
        )
    return spaces


def _faction(data: TurkestanData, view: Position, side: str) -> FactionDisplay:
    target, parts = victory.target(view), victory.parts_by_place(data, view)
    if side == KHANATES:
        parts = {"Twice Russia's target, less 1": 2 * target - 1} | {
            name: -n for name, n in parts.items()
        }
    kinds = [k for k in data.raised_by[side] if k != ENGINEER or view.tracks[RAILROAD]]
    first = view.flags[INITIATIVE] or RUSSIA * command.is_opening(view)
    return FactionDisplay(
        side,
        sum(parts.values()),
        target,
        "Victory points" if side == RUSSIA else "Score",
        tuple(parts.items()),
        view.tracks[OP[side]],
        tuple(stack(data, kind, n) for kind in kinds if (n := view.counts[STOCK][kind])),
        {side: "Draws first", "": "Not rolled"}.get(first, "Draws second"),
        True,
        "The side with the initiative gains 1 more Outfitting point, and draws the first marker.",
        defends=side == KHANATES,
    )


def _score_line(data: TurkestanData, view: Position) -> ScoreLine:
    parts, target = victory.parts_by_place(data, view), victory.target(view)
    points, later = sum(parts.values()), view.tracks[LAST_TURN] - view.tracks[TURN]
    if points < target:
        note = f"Russia needs {target - points} more to win."
    else:
        note = f"The Khanates must win back {points - target + 1}."
    time_left = f"{later + 1} turns left" if later else "Last turn"
    return ScoreLine(
        "Victory points",
        RUSSIA,
        points,
        target,
        sum(data.places[at].vp for at in data.fortresses),
        "Game over" if view.flags[WINNERS] else time_left,
        note,
        tuple(parts.items()),
        "Russia wins if it has its target when the last turn ends. Otherwise the Khanates win.",
    )


def _tracks(data: TurkestanData, view: Position) -> tuple[TrackDisplay, ...]:
    entry = " and ".join(
        f"{sub.name} acts from {sub.min_index}" for sub in data.subs.values() if sub.min_index
    )
    texts = {
        TURN: "Each turn is three years.",
        INDEX: (
            f"It measures how alarmed Russia's rivals are. {entry}. Each point above "
            f"{data.house[PENALTY_ABOVE]} costs Russia 1 victory point."
        ),
    }
    if view.tracks[RAILROAD]:
        texts[RAILHEAD] = (
            "The line starts in Krasnovodsk. Geok Tepe is its 6th hex, and Merv its 10th."
        )
    return tuple(
        TrackDisplay(name, data.tracks[name].name, view.tracks[name], *data.tracks[name][1:3], text)
        for name, text in texts.items()
    )


def _boxes(data: TurkestanData, view: Position) -> tuple[BoxDisplay, ...]:
    picks = view.tracks[KHANATE_PICKS]
    pool = _stacks(data, view, POOL) + (stack(data, _UNSEEN_MARKER, picks),) * bool(picks)
    return (
        BoxDisplay(
            POOL,
            "Markers still to draw",
            pool,
            "The sides take turns to draw one at random from this pool.",
            hide_empty=True,
        ),
        BoxDisplay(DRAWN, "Drawn this turn", _stacks(data, view, DRAWN), hide_empty=True),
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


def _great_game(data: TurkestanData, view: Position) -> Notice:
    active = [s.name for s in data.subs.values() if 0 < s.min_index <= view.tracks[INDEX]]
    title = " and ".join(active) + " may act" if active else "Afghans and British stay out"
    text = "The index rises as Russia takes fortresses, and falls in a turn when it takes none."
    return Notice("The Great Game", title, text, urgent=len(active) > 1)


def _notices(data: TurkestanData, view: Position) -> tuple[Notice, ...]:
    notices = []
    if PERSIA in view.flags[ARRIVED]:
        title = f"Sides with {SIDE_NAME[view.flags[PERSIAN_FRIEND]]}"
        notices.append(Notice("Persia", title, "It joins the side that next draws its marker."))
    if outfitting.unreformed(view):
        text = "Regulars cost 1 more Outfitting point, and their cavalry pursues only one hex."
        notices.append(Notice("Reorganization", "Not until turn 4", text))
    return tuple(notices)


def progress(view: Position) -> str:
    turn, phase = view.tracks[TURN], PHASES[view.flags[PHASE]]
    if view.flags[PHASE] == "operations" and command.pool_size(view):
        phase += f", {counted(command.pool_size(view), 'marker')} to draw"
    return f"Turn {turn} of {view.tracks[LAST_TURN]} · {years(turn)} · {phase}"


def display(data: TurkestanData, view: Position) -> Display:
    verdict = ""
    if view.flags[WINNERS]:
        verdict = "Open war between the empires ended the game. " * view.tracks[APOCALYPSE]
        points = counted(victory.scores(data, view)[RUSSIA], "victory point")
        verdict += f"Russia has {points} and needed {victory.target(view)}."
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
        briefs=(_great_game(data, view),),
        verdict=verdict,
        score_line=_score_line(data, view),
        legend=LEGEND,
    )
