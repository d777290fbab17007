"""A view of Nights of Fire in the terms of the window."""

from functools import lru_cache

from sandtable.core.board import Space
from sandtable.core.display import (
    About,
    BoxDisplay,
    Display,
    FactionDisplay,
    FactionStyle,
    Notice,
    Race,
    RaceSide,
    SpaceDisplay,
    Stack,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.core.wording import counted, signed
from sandtable.games.budapest import cards, forecast, state, wording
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
    ROUND,
    SOVIET,
    TRACKS,
    UNKNOWN_BLOCK,
    UNKNOWN_CARD,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.house_rules import SOVIET_WINS_TIES
from sandtable.games.budapest.legend import BLOCKED, legend, marker
from sandtable.games.budapest.revolutionary import flee_cost

_REBEL_GOAL = "End the game with Morale plus fled civilians at least equal to Soviet Prestige."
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
            "End the game with more Prestige than Morale plus fled civilians.",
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
    MORALE: (
        "The Revolutionaries score Morale and the civilians who have fled. Garrisons and losses "
        "lower Morale. Below 19 they draw fewer cards, and at 0 they surrender."
    ),
    PRESTIGE: (
        "The Soviet scores Prestige. Momentum, some unresolved Headlines and killing the unarmed "
        "in an Assault lower it. Resolving a Headline raises it by 1."
    ),
    READINESS: (
        "After an Attack the Soviet rolls a die. A roll of this number or less hits an attacker, "
        "and a roll that is 3 or more below it kills one."
    ),
    MOMENTUM: (
        "It rises when a Regiment is Disabled or a Radio Team Broadcasts. "
        "At the end of a round, the Soviet loses 1 Prestige for every 2 Momentum."
    ),
}
_RACE_HELP = (
    "The scores are compared only when the game ends. The higher wins, and a tie goes to the "
    "{}. It ends early if Prestige or Morale is 0, or if no more than 6 armed "
    "insurgents are left. A moon marks a night round."
)


@lru_cache(maxsize=2048)
def stack(data: BudapestData, kind: str, n: int) -> Stack:
    soviet = data.stock_of.get(kind, kind) in ACTIVE_SOVIET or kind in data.tactics
    civilian, printed = data.civilians.get(kind), data.printed_values.get(kind)
    return Stack(
        kind,
        kind,
        n,
        wording.name_of(data, kind),
        SOVIET if soviet else REBELS[0],
        wording.help_of(data, kind),
        label=str(civilian.value) if civilian and civilian.value != printed else "",
    )


def _stacks(data: BudapestData, view: Position, place: str) -> tuple[Stack, ...]:
    row = view.counts[place]
    return tuple(
        stack(data, kind, n)
        for kind, n in row.items()
        if n and (place not in data.board.by_id or kind in data.pieces)
    )


def display(data: BudapestData, view: Position) -> Display:
    day = data.rounds[view.tracks[ROUND] - 1]
    causes = [] if view.flags[WINNERS] else forecast.causes(data, view)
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
        cards=(cards.current_headline(data, view),) if view.flags[HEADLINE] else (),
        deck_size=state.size(view, DECK),
        notices=_notices(data, view, causes),
        race=_race(data, view, causes),
        legend=legend(data),
        map_variant="night" * day.night,
        verdict=_verdict(data, view),
    )


def _space(data: BudapestData, view: Position, space: Space) -> SpaceDisplay:
    sector = next(data.sectors[each] for each in data.sectors if each in space.traits)
    if (district := data.district_facts.get(space.id)) is None:
        text = f"The {sector.division} starts here, where it cannot be harmed. It cannot come back."
        return SpaceDisplay(
            space.name, f"Staging area · {sector.name}", (), _stacks(data, view, space.id), (), text
        )
    markers = [marker(data, kind) for kind in state.held(view, space.id, OBSTACLES)]
    if view.counts[space.id][GARRISON] and state.is_blocked(data, view, space):
        markers.append(BLOCKED)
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
        passed, held = state.has_passed(view, seat), state.hand_size(view, seat)
        if seat == SOVIET:
            measure, parts = "Prestige", {"Prestige": score}
            supply = _stacks(data, view, GARRISONS)
        else:
            fled, morale = state.rebel_score(data, view).values()
            measure = "Morale + civilians fled"
            parts = {"The value of fled civilians": fled, "Morale": morale}
            reserve = state.size(view, RESERVE)
            supply = (stack(data, UNKNOWN_BLOCK, reserve),) if reserve else ()
        status = "Passed" if passed else counted(held, "card")
        text = "It takes no more turns this round." if passed else "It takes turns until it passes."
        shown.append(
            FactionDisplay(
                seat,
                score,
                0,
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


def _race(data: BudapestData, view: Position, causes: list[forecast.Cause]) -> Race:
    fled, morale = state.rebel_score(data, view).values()
    prestige, now = view.tracks[PRESTIGE], view.tracks[ROUND]
    sides = (
        RaceSide(
            SOVIET,
            (("Prestige", prestige),),
            forecast.change(causes, PRESTIGE),
            _TRACK_HELP[PRESTIGE],
        ),
        RaceSide(
            REBELS[0],
            (("Morale", morale), ("civilians fled", fled)),
            forecast.change(causes, MORALE),
            _TRACK_HELP[MORALE],
        ),
    )
    lead, left = prestige - morale - fled, len(data.rounds) - now + 1
    on_a_tie = "Soviet" if data.house[SOVIET_WINS_TIES] else "Revolutionaries"
    if lead > 0:
        standing = f"The Soviet leads by {lead}, but Prestige falls as the fighting goes on."
    elif lead:
        standing = f"The Revolutionaries lead by {-lead}, but Garrisons and losses lower Morale."
    else:
        standing = f"The scores are level, and a tie goes to the {on_a_tie}."
    time = f"{left} rounds are left." if left > 1 else "This is the last round."
    note = "The game is over." if view.flags[WINNERS] else f"{standing} {time}"
    rounds = tuple("night" * each.night for each in data.rounds)
    span = max(TRACKS[PRESTIGE].high, morale + fled)
    return Race(sides, span, rounds, now, note, _RACE_HELP.format(on_a_tie), (MORALE, PRESTIGE))


def _boxes(data: BudapestData, view: Position) -> tuple[BoxDisplay, ...]:
    night = state.is_night(data, view)

    def box(place: str, name: str, text: str = "", *, hand: bool = False) -> BoxDisplay:
        hidden = hand and view.counts[place][UNKNOWN_CARD] > 0
        stacks = _stacks(data, view, place)
        faces = tuple(
            cards.face(data, each.kind, night=night) for each in stacks if hand and not hidden
        )
        if place == HAND[SOVIET] and view.flags[PHASE] == "tactics":
            # The cards that it is choosing from need the room.
            faces = tuple(each._replace(lines=()) for each in faces)
        return BoxDisplay(place, name, stacks, text, hand, hidden, hide_empty=True, faces=faces)

    names = {style.id: style.name for style in ABOUT.factions}
    boxes = [
        box(HAND[seat], f"{names[seat]}'s hand", hand=True) for seat in state.scores(data, view)
    ]
    if view.flags[PHASE] == "tactics" and not view.counts[COMBAT_DECK][UNKNOWN_CARD]:
        text = (
            "Each Probe or Assault draws one of the cards that you leave, for the hits at its foot."
        )
        boxes.insert(0, box(COMBAT_DECK, "Tactics to choose from", text, hand=True))
    return (
        *boxes,
        box(PLAYED, "Tactics played", "The Soviet can choose them again next round."),
        box(
            LOST,
            "Killed or arrested",
            "At the end of this round, Morale falls by 1 for every 2 that are here.",
        ),
        box(FLED, "Civilians fled", "The Revolutionaries score the number on each."),
    )


def _notices(
    data: BudapestData, view: Position, causes: list[forecast.Cause]
) -> tuple[Notice, ...]:
    if view.flags[WINNERS]:
        return ()
    totals = {track: forecast.change(causes, track) for track in (MORALE, PRESTIGE)}
    title = ", ".join(f"{TRACKS[track].name} {signed(by)}" for track, by in totals.items() if by)
    lines = [f"{TRACKS[each.track].name} {signed(each.by)} for {each.what}." for each in causes]
    notices = [Notice("If the round ended now", title or "No change", "\n".join(lines))]
    if state.is_night(data, view):
        text = f"Probes are weaker, and {data.values.flee_limit_night} civilians may flee."
        notices.append(Notice("Night", "No Recon or Assault", text, "night"))
    return tuple(notices)


def _verdict(data: BudapestData, view: Position) -> str:
    if not view.flags[WINNERS]:
        return ""
    scores = state.scores(data, view)
    surrendered = not view.tracks[MORALE] or state.armed_left(data, view) <= state.SURRENDER_AT
    how = "The city surrendered" if surrendered else "The city held out"
    return (
        f"{how}. The Soviet scores {scores[SOVIET]}, and the Revolutionaries {scores[REBELS[0]]}."
    )
