"""A view of Nights of Fire in the terms of the window."""

from functools import lru_cache

from sandtable.core.board import Space
from sandtable.core.display import (
    About,
    BoxDisplay,
    CardDisplay,
    CardText,
    Display,
    FactionDisplay,
    FactionStyle,
    Marker,
    Notice,
    SpaceDisplay,
    Stack,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.core.wording import signed
from sandtable.games.budapest import state, wording
from sandtable.games.budapest.components import (
    ACTIVE_SOVIET,
    COMBAT_DECK,
    DECK,
    FLED,
    GARRISON,
    GARRISONS,
    HAND,
    HEADLINE,
    LOST,
    MOMENTUM,
    MORALE,
    OBSTACLES,
    PHASE,
    PLAYED,
    PRESTIGE,
    READINESS,
    REBELS,
    RESERVE,
    RESOLVED,
    ROUND,
    SOVIET,
    TRACKS,
    UNKNOWN_BLOCK,
    UNKNOWN_CARD,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.revolutionary import flee_cost

_REBEL_GOAL = "Hold out: end with Morale and fled civilians at least equal to Soviet Prestige."
ABOUT = About(
    subtitle="Battle for Budapest, November 1956",
    credit="After the game by Brian Train and Dávid Turczi, published by Mighty Boards.",
    fidelity=(
        "A reconstruction, not the printed game. The round, the Soviet's options, combat "
        "and Morale follow its player aid exactly. The map, units, cards, numbers, "
        "the Revolutionaries' actions and the final score are ours; the rules mark each."
    ),
    cover="cover",
    order_heading="This round",
    card_heading="Headline",
    factions=(
        FactionStyle(
            SOVIET,
            "Soviet",
            "Soviet",
            "#c23a32",
            "emblem_soviet",
            "Crush the rising: end with Prestige above the Revolutionaries' score.",
        ),
        FactionStyle(
            REBELS[0],
            "Revolutionary",
            "Revolutionary",
            "#3f9a5c",
            "emblem_revolutionary",
            _REBEL_GOAL,
        ),
        FactionStyle(
            REBELS[1],
            "Second Revolutionary",
            "Second",
            "#d9b24a",
            "emblem_revolutionary_2",
            _REBEL_GOAL,
        ),
    ),
)
_TRACK_HELP = {
    MORALE: "The city's will. Below 19 the Revolutionaries draw fewer cards; at 0 they surrender.",
    PRESTIGE: "The Soviet's score. Momentum, atrocities and unresolved Headlines wear it down.",
    READINESS: "A roll at or under it hits an attacker; 3 or more under it kills one.",
    MOMENTUM: "Disabled Regiments and Broadcasts add it. Every 2 cost 1 Prestige each round.",
}


@lru_cache(maxsize=2048)
def stack(data: BudapestData, kind: str, n: int) -> Stack:
    soviet = data.stock_of.get(kind, kind) in ACTIVE_SOVIET or kind in data.tactics
    return Stack(
        kind,
        kind,
        n,
        wording.name_of(data, kind),
        SOVIET if soviet else REBELS[0],
        wording.help_of(data, kind),
    )


@lru_cache(maxsize=2048)
def card(data: BudapestData, card_id: str, resolved: bool = False) -> CardDisplay:
    if card_id not in data.headlines:
        text = CardText(wording.help_of(data, card_id))
        return CardDisplay(
            "",
            wording.name_of(data, card_id),
            f"cards/{'armour' if card_id in data.tactics else 'street'}",
            (),
            (text,),
        )
    news = data.headlines[card_id]
    demand = CardText(
        f"Soviet task: {wording.demand(data, news.condition)} Then spend any card, for 1 Prestige.",
        "resolve",
    )
    outcome = "Resolved." if resolved else f"If it is left unresolved: {wording.penalty(news)}."
    return CardDisplay(
        "", news.title, f"cards/{card_id}", (), (demand, CardText(outcome, shaded=True))
    )


def _stacks(data: BudapestData, view: Position, place: str) -> tuple[Stack, ...]:
    row = view.counts[place]
    return tuple(
        stack(data, kind, n)
        for kind, n in row.items()
        if n and (place not in data.board.by_id or kind in data.pieces)
    )


def display(data: BudapestData, view: Position) -> Display:
    day, news = data.rounds[view.tracks[ROUND] - 1], view.flags[HEADLINE]
    now = "Game over" if view.flags[WINNERS] else view.flags[PHASE].title()
    return Display(
        progress=f"Round {day.round} of {len(data.rounds)} · {day.date}, {day.time} · {now}",
        spaces={space.id: _space(data, view, space) for space in data.board.spaces},
        factions=_factions(data, view),
        supply=(RESERVE, "Reserve"),
        tracks_heading="The city",
        tracks=tuple(
            TrackDisplay(
                name,
                TRACKS[name].name,
                view.tracks[name],
                TRACKS[name].low,
                TRACKS[name].high,
                text,
            )
            for name, text in _TRACK_HELP.items()
        ),
        boxes=_boxes(data, view),
        cards=(card(data, news, bool(view.flags[RESOLVED])),) if news else (),
        deck_size=state.size(view, DECK),
        notices=_notices(data, view),
        verdict=_verdict(data, view),
    )


def _space(data: BudapestData, view: Position, space: Space) -> SpaceDisplay:
    sector = next(data.sectors[each] for each in data.sectors if each in space.traits)
    if (district := data.district_facts.get(space.id)) is None:
        text = f"The {sector.division} starts here. No Regiment comes back, and none can be harmed."
        return SpaceDisplay(
            space.name, f"Staging area · {sector.name}", (), _stacks(data, view, space.id), (), text
        )
    markers = [
        Marker(kind, kind, 1, wording.name_of(data, kind), wording.help_of(data, kind))
        for kind in state.held(view, space.id, OBSTACLES)
    ]
    if view.counts[space.id][GARRISON] and state.is_blocked(data, view, space):
        markers.append(
            Marker(
                "blocked",
                "blocked",
                1,
                "Garrison Blocked",
                "A revealed armed insurgent keeps it from lowering Morale.",
            )
        )
    facts = (("Ops to Flee", str(flee_cost(view, space))),)
    text = (
        f"Its objective is {district.objective}: a Garrison can be placed here."
        if district.objective
        else "It has no objective."
    )
    return SpaceDisplay(
        space.name,
        f"District {district.number} · {sector.name}",
        tuple(markers),
        _stacks(data, view, space.id),
        facts,
        text,
    )


def _factions(data: BudapestData, view: Position) -> tuple[FactionDisplay, ...]:
    scores, shown = state.scores(data, view), []
    for seat, score in scores.items():
        passed, cards = state.has_passed(view, seat), state.hand_size(view, seat)
        if seat == SOVIET:
            goal, measure, parts = scores[REBELS[0]] + 1, "Prestige", {"Prestige": score}
            supply = _stacks(data, view, GARRISONS)
        else:
            goal, measure, parts = (
                scores[SOVIET],
                "Morale + civilians fled",
                state.rebel_score(data, view),
            )
            reserve = state.size(view, RESERVE)
            supply = (stack(data, UNKNOWN_BLOCK, reserve),) if reserve else ()
        status = "Passed" if passed else f"{cards} card{'s' * (cards != 1)}"
        text = "It takes no more turns this round." if passed else "It takes turns until it passes."
        shown.append(
            FactionDisplay(
                seat,
                score,
                goal,
                measure,
                tuple(parts.items()),
                None,
                supply,
                status,
                not passed,
                text,
            )
        )
    return tuple(shown)


def _boxes(data: BudapestData, view: Position) -> tuple[BoxDisplay, ...]:
    def box(place: str, name: str, text: str = "", *, hand: bool = False) -> BoxDisplay:
        hidden = hand and view.counts[place][UNKNOWN_CARD] > 0
        return BoxDisplay(
            place, name, _stacks(data, view, place), text, hand, hidden, hide_empty=True
        )

    names = {style.id: style.name for style in ABOUT.factions}
    boxes = [
        box(HAND[seat], f"{names[seat]}'s hand", hand=True) for seat in state.scores(data, view)
    ]
    if view.flags[PHASE] == "tactics" and not view.counts[COMBAT_DECK][UNKNOWN_CARD]:
        text = "Those that you leave are drawn for their combat values."
        boxes.insert(0, box(COMBAT_DECK, "Tactics to choose from", text, hand=True))
    return (
        *boxes,
        box(PLAYED, "Tactics played", "They come back next round."),
        box(LOST, "Killed or arrested", "This round's. Every 2 cost 1 Morale."),
        box(FLED, "Fled", "Each scores its value for the Revolutionaries."),
    )


def _notices(data: BudapestData, view: Position) -> tuple[Notice, ...]:
    outlook = state.outlook(data, view)
    changes = [f"{TRACKS[name].name} {signed(by)}" for name, by in outlook.items() if by]
    garrisons = len(state.working_garrisons(data, view))
    text = f"{garrisons} Garrison{'s' * (garrisons != 1)} at work; every 3 cost 1 Morale."
    notices = [Notice("If the round ended now", ", ".join(changes) or "No change", text)]
    if state.is_night(data, view):
        notices.append(
            Notice(
                "Night",
                "No Recon or Assault",
                "Probes are weaker, and two civilians may flee.",
                "night",
            )
        )
    if news := state.headline(data, view):
        have, need = state.progress(data, view, news.condition), news.condition.at_least
        text = "The Soviet may resolve it." if have >= need else "The condition is not met yet."
        notices.append(
            Notice("Headline", f"{min(have, need)} of {need}", text, urgent=have >= need)
        )
    return tuple(notices)


def _verdict(data: BudapestData, view: Position) -> str:
    if not view.flags[WINNERS]:
        return ""
    scores = state.scores(data, view)
    surrendered = not view.tracks[MORALE] or state.armed_left(data, view) <= state.SURRENDER_AT
    how = "The city surrendered" if surrendered else "The city held out"
    return f"{how}. Soviet Prestige is {scores[SOVIET]}, against {scores[REBELS[0]]}."
