"""A position of Gandhi in the terms of the window, with the help for each thing on the table."""

from collections.abc import Mapping
from functools import cache

from sandtable.coin import rounds
from sandtable.coin.components import AVAILABLE, LEVEL_MARKERS, LEVELS, Card, resources_of
from sandtable.coin.deck import DECK, FACE_UP
from sandtable.coin.display import (
    acting,
    card_display,
    card_number,
    next_round,
    spaces_shown,
    standing,
)
from sandtable.coin.game import NON_PLAYERS, PHASE, CoinGame
from sandtable.core.board import Space
from sandtable.core.display import (
    About,
    BoxDisplay,
    CardDisplay,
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
from sandtable.games.gandhi import help_texts as help_
from sandtable.games.gandhi import scoring, state
from sandtable.games.gandhi.campaign import PHASES
from sandtable.games.gandhi.components import (
    ACTIVIST,
    BOXES,
    CONGRESS,
    CUBE,
    FACTIONS,
    JAIL,
    KINDS,
    LEAGUE,
    NAMES,
    OUT_OF_PLAY,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    TRACKS,
    UNITY,
    VICEROY,
)

ABOUT = About(
    subtitle="The Decolonization of British India, 1917–1947",
    credit="Designed by Bruce Mansfield for Volko Ruhnke's COIN series; published by GMT Games.",
    fidelity=(
        "Rebuilt from the published Playbook, whose whole tutorial game it plays. The cards are "
        "complete; the board, the piece counts, parts of the set-ups and some rules are our "
        "reconstruction, and the rules reference marks each."
    ),
    cover="cover",
    factions=(
        FactionStyle(RAJ, "British Raj", "Raj", "#c23a32", "emblem_raj", help_.GOALS[RAJ]),
        FactionStyle(
            CONGRESS, "Congress", "Congress", "#ee8a1f", "emblem_congress", help_.GOALS[CONGRESS]
        ),
        FactionStyle(
            LEAGUE, "Muslim League", "League", "#2c9152", "emblem_league", help_.GOALS[LEAGUE]
        ),
        FactionStyle(
            REVOLUTIONARIES,
            "Revolutionaries",
            "Revolutionaries",
            "#b9bccb",
            "emblem_revolutionaries",
            help_.GOALS[REVOLUTIONARIES],
        ),
    ),
    difficulties=(scoring.EASY, scoring.STANDARD, scoring.HARD),
    default_difficulty=scoring.STANDARD.id,
)

_PIECES = [kind.id for kind in KINDS.values() if kind.faction]
_MARKERS = [kind.id for kind in KINDS.values() if not kind.faction]
_MEASURES = {
    RAJ: "Support + Control",
    CONGRESS: "Opposition",
    LEAGUE: "Muslim Opposition + States",
    REVOLUTIONARIES: "Unrest + Bases",
}


def _name(kind_id: str, n: int) -> str:
    return KINDS[kind_id].name if n == 1 else KINDS[kind_id].plural


@cache
def stack(kind_id: str, n: int, active: bool = False) -> Stack:
    kind = KINDS[kind_id]
    art = f"{kind_id}_active" if active else kind_id
    name = _name(kind_id, n)
    if kind_id == "guerrilla_underground":
        name = f"Underground {name}"
    name = f"Active {name}" if active else name
    return Stack(kind_id, art, n, name, kind.faction, help_.THINGS[art], kind.base)


def card_displays(deck: Mapping[str, Card]) -> dict[str, CardDisplay]:
    return {c.id: card_display(c, "" if c.order else "Campaign Round: ") for c in deck.values()}


def display(game: CoinGame, view: Position) -> Display:
    deck = view.zones[DECK]
    return Display(
        progress=progress(game, view),
        spaces=spaces_shown(game, view, _space),
        factions=_factions(game, view),
        supply=(AVAILABLE, BOXES[AVAILABLE]),
        tracks_heading="State of India",
        tracks=_tracks(game, view),
        boxes=tuple(
            BoxDisplay(box, BOXES[box], _stacks(view, box), help_.BOXES[box])
            for box in (JAIL, OUT_OF_PLAY)
        ),
        cards=tuple(game.card_displays[card] for card in deck[:FACE_UP]),
        deck_size=len(deck[FACE_UP:]),
        notices=_notices(game, view),
        verdict=_verdict(game, view),
        acting=acting(game, view),
    )


def progress(game: CoinGame, view: Position) -> str:
    total, phase = view.tracks["campaigns"], view.flags[PHASE]
    now = f"Card {card_number(game, view)}"
    if view.flags[WINNERS]:
        now = "Game over"
    elif phase in PHASES:
        now = f"Campaign Round: {PHASES[phase].title}"
    elif phase == "setup":
        now = "Set-up"
    return (
        f"Campaign {min(rounds.played(game, view) + 1, total)} of {total} · {now}" if total else now
    )


def _stacks(view: Position, place: str, active: bool = False) -> tuple[Stack, ...]:
    row = view.counts[place]
    return tuple(
        stack(kind, row[kind], active and kind in ACTIVIST) for kind in _PIECES if row[kind]
    )


@cache
def _marker(marker_id: str, name: str, n: int = 1) -> Marker:
    return Marker(marker_id, marker_id, n, name, help_.THINGS[marker_id])


def _space(view: Position, space: Space) -> SpaceDisplay:
    row, markers, facts = view.counts[space.id], [], []
    if space.kind == "railway":
        sort, subtitle = "railway", f"Railway · Econ {space.value}"
        facts.append(
            ("Income", "none, because of the Strike" if row["strike"] else str(space.value))
        )
    else:
        sort = "state" if state.is_state(view, space) else space.kind
        name = "Muslim State" if row["muslim_state"] else space.kind.replace("_", " ").title()
        muslim = " · Muslim" * ("muslim" in space.traits)
        subtitle = f"{name} · Population {space.value}{muslim}"
        level = LEVELS[view.tracks[space.id]]
        markers.append(_marker(LEVEL_MARKERS[view.tracks[space.id]], level))
        facts.append(("Level", level))
        if state.raj_controls(view, space):
            markers.append(_marker("raj_control", "Raj Control"))
        if sort != "state":
            facts.append(("Raj Control", "yes" if state.raj_controls(view, space) else "no"))
        cubes, others = view.count(space.id, CUBE), state.active_non_raj(view, space)
        facts += [("Cubes", str(cubes)), ("Active adversaries", str(others))]
        facts.append(("Room for Bases", str(state.room(view, space, "league_base"))))
    markers += [
        _marker(kind, "Unrest" if kind == "unrest" else KINDS[kind].name, row[kind])
        for kind in _MARKERS
        if row[kind]
    ]
    stacks = _stacks(view, space.id, state.activists_are_active(view, space))
    return SpaceDisplay(
        space.name, subtitle, tuple(markers), stacks, tuple(facts), help_.SPACES[sort]
    )


def _factions(game: CoinGame, view: Position) -> tuple[FactionDisplay, ...]:
    available, shown = _stacks(view, AVAILABLE), []
    for faction, values in scoring.parts(game, view).items():
        keeps = resources_of(faction) in TRACKS and faction not in view.flags[NON_PLAYERS].split()
        shown.append(
            FactionDisplay(
                faction,
                sum(values),
                scoring.THRESHOLDS[faction] + 1,
                _MEASURES[faction],
                tuple(zip(scoring.PART_NAMES[faction], values, strict=True)),
                view.tracks[resources_of(faction)] if keeps else None,
                tuple(
                    each._replace(name=_name(each.kind, each.n))
                    for each in available
                    if each.faction == faction
                ),
                *standing(game, view, faction),
            )
        )
    return tuple(shown)


def _tracks(game: CoinGame, view: Position) -> tuple[TrackDisplay, ...]:
    numbered = tuple(
        TrackDisplay(
            name,
            TRACKS[name].name,
            view.tracks[name],
            TRACKS[name].low,
            TRACKS[name].high,
            help_.TRACKS[name],
        )
        for name in (UNITY, RESTRAINT)
    )
    protests = TrackDisplay(
        "protests",
        "Protests left",
        state.protests_available(game, view),
        0,
        game.forces["protest"],
        help_.TRACKS["protests"],
        "protest",
        state.protests_on_map(game, view),
    )
    return (*numbered, protests)


def _notices(game: CoinGame, view: Position) -> tuple[Notice, ...]:
    notices = []
    if viceroy := game.deck.get(view.flags[VICEROY]):
        notices.append(Notice("Viceroy", viceroy.title, viceroy.texts["ability"], "emblem_raj"))
    notices.append(
        next_round(
            game,
            view,
            "Campaign Round",
            "Its phases are Victory, Resources, Support, Redeploy and Reset.",
        )
    )
    if state.in_crisis(view):
        notices.append(
            Notice("Crisis", "Unity and Restraint are 1", help_.CRISIS, "unrest", urgent=True)
        )
    return tuple(notices)


def _verdict(game: CoinGame, view: Position) -> str:
    winners = tuple(view.flags[WINNERS].split())
    if not winners:
        return ""
    margins = scoring.margins(game, view)
    margin = min(margins[faction] for faction in winners)
    who = " and ".join(NAMES[faction] for faction in winners)
    if view.flags[PHASE] == "victory":
        return f"At the victory check, the score of {who} was {margin} above the victory threshold."
    verdict = f"The last Campaign is over, and the win goes to {who} with a margin of {margin:+}."
    leader, best = scoring.standings(game, view)[0]
    if leader != winners:
        return (
            f"{verdict} On Hard you must also pass your threshold, "
            f"so your margin of {best:+} was not enough."
        )
    tied = [f for f in FACTIONS if margins[f] == margin and f not in winners]
    return (
        f"{verdict} Ties go to the Revolutionaries, then the League, then Congress."
        if tied
        else verdict
    )
