"""A position of Empires of History in the terms of the window: all that lies beside the map."""

from collections import Counter
from collections.abc import Iterator

from sandtable.core.display import (
    About,
    CardDisplay,
    CardText,
    Display,
    FactionDisplay,
    FactionStyle,
    Notice,
    SpaceDisplay,
    TrackDisplay,
)
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.core.wording import counted, listed, signed
from sandtable.games.empires import map_display, odds, offers, sequence, state, war_display, wording
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import Policy
from sandtable.games.empires.pictures import picture_of
from sandtable.games.empires.state import SCRIPTED, STEP, STEPS, TURN, US_ENTRY

_STYLES = (
    (
        "Britain",
        "Britain",
        "#b9494a",
        "Share your resources between your own battles and your allies'.",
    ),
    ("France", "France", "#4f7fd1", "Help while you can, and fight on when you fall."),
    (
        "Free France",
        "Free France",
        "#1fa29a",
        "After France falls, cut its railways and defy Vichy.",
    ),
    ("Poland", "Poland", "#d9738c", "Get an army into exile, and raise Warsaw."),
    ("Russia", "Russia", "#c23a32", "Decide on the Pact, and then hold off Germany."),
    (
        "Nationalist China",
        "Nationalists",
        "#4a62c4",
        "Win battles with British aid, and cooperate with Britain.",
    ),
    (
        "Communist China",
        "Communists",
        "#d9a431",
        "Win battles with Russian aid. All seven win together.",
    ),
)
ABOUT = About(
    subtitle="The Allies' politics in the Second World War",
    credit="After the Allies' political options booklet of The Empires of History: WWII.",
    fidelity=(
        "A referee for the politics, not the whole war game. All 58 options follow the booklet. "
        "The US Entry scale, the order of the turn, the scripted war and the scores are ours."
    ),
    cover="cover",
    factions=tuple(
        FactionStyle(faction, name, short, colour, faction, aim)
        for faction, (name, short, colour, aim) in zip(FACTIONS, _STYLES, strict=True)
    ),
    order_heading="This turn",
    card_heading="Latest news",
)
_SHORT = {style.id: style.short for style in ABOUT.factions}
_LATEST_SHIFTS = 12


def card(data: EmpiresData, policy: Policy) -> CardDisplay:
    terms = (
        wording.attempt_terms(policy, policy.success),
        wording.us_entry_terms(policy),
        wording.points(policy),
        offers.bearing(data, policy.id),
    )
    return CardDisplay(
        "",
        f"{_SHORT[policy.nation]} {policy.number}: {policy.name}",
        picture_of(policy),
        (policy.nation,),
        (
            CardText(policy.text, note=wording.readings(policy)),
            CardText(" ".join(filter(None, terms)), shaded=True),
        ),
    )


def progress(view: Position) -> str:
    number = view.tracks[TURN]
    return f"Turn {number} of {state.last_turn(view)} · {state.date(number)}"


def display(data: EmpiresData, view: Position) -> Display:
    now = view.flags[STEP]
    swayed = _points_from_us_entry(data, view)
    sheets = {nation: _sheet(data, view, nation) for nation in FACTIONS}
    return Display(
        progress=progress(view),
        spaces=_spaces(data, view, sheets),
        factions=tuple(
            _faction(data, view, n, sheets[n], swayed[n]) for n in STEPS if n in FACTIONS
        ),
        supply=("", ""),
        tracks_heading="The United States",
        tracks=(_us_entry(data, view),),
        boxes=(),
        cards=war_display.front_page(data, view),
        deck_size=0,
        notices=tuple(_notices(view)),
        verdict=_verdict(data, view),
        links=map_display.links(data, view),
        briefs=(sheets[now],) if now in FACTIONS and not view.tracks[SCRIPTED] else (),
        legend=map_display.LEGEND,
        gauges=war_display.gauges(data, view),
        prospects_heading="Battles this turn",
        prospects=war_display.prospects(data, view),
    )


def _spaces(
    data: EmpiresData, view: Position, sheets: dict[str, Notice]
) -> dict[str, SpaceDisplay]:
    """The map, on which each Ally tells its whole sheet."""
    spaces = map_display.spaces(data, view)
    return spaces | {each: spaces[each]._replace(help=sheets[each].text) for each in FACTIONS}


def _points_from_us_entry(data: EmpiresData, view: Position) -> Counter[str]:
    points = Counter[str]()
    for shift in state.us_history(view):
        if shift.cause in data.policies:
            points[data.policies[shift.cause].nation] += state.POINTS_A_SHIFT * shift.by
    return points


def _faction(
    data: EmpiresData, view: Position, nation: str, sheet: Notice, swayed: int
) -> FactionDisplay:
    score, funds = view.tracks[f"points:{nation}"], state.funds(data, view, nation)
    victories = (data.battles[each] for each in view.flags[state.WON].split())
    won = sum(odds.stake(view, each) for each in victories if (each.scorer or each.army) == nation)
    parts = {"Points from battles": won} if data.battles and view.tracks[SCRIPTED] else {}
    parts |= {
        "Points from US Entry": swayed,
        "Points from options" if parts else "Points from options and aid": score - swayed - won,
    }
    place = STEPS.index(nation) - STEPS.index(view.flags[STEP])
    in_play = sequence.takes_a_step(data, view, nation)
    if funds is None or not in_play:
        means = map_display.standing(data, view, nation)
    else:
        means = f"{funds} to spend" if data.history.allowance[nation] else "Relies on aid"
    return FactionDisplay(
        nation,
        score,
        0,
        means,
        tuple(parts.items()),
        None,
        (),
        "Out" if not in_play else "Done" if place < 0 else "Later" if place else "Now",
        in_play and place >= 0,
        sheet.text,
    )


def _us_entry(data: EmpiresData, view: Position) -> TrackDisplay:
    shifts, value = state.us_history(view), view.tracks[US_ENTRY]
    lines = [
        f"Turn {shift.turn}: {signed(shift.by)}, "
        + (
            data.policies[shift.cause].name
            if shift.cause in data.policies
            else "the news of the war"
        )
        for shift in shifts[-_LATEST_SHIFTS:]
    ]
    return TrackDisplay(
        US_ENTRY,
        "US Entry",
        value,
        state.LOWEST_ENTRY,
        state.HIGHEST_ENTRY,
        "\n".join(["How near the United States is to war.", *lines]),
    )


def _notices(view: Position) -> Iterator[Notice]:
    if state.arms_trade(view) and not view.tracks[SCRIPTED]:
        text = "Germany and the United States each gain 5 resources a turn."
        yield Notice("Arms trade", "Not yet blockaded", text, "usa")


def _sheet(data: EmpiresData, view: Position, nation: str) -> Notice:
    """One nation's politics as they stand."""
    tracks = view.tracks
    lines = [map_display.wars_of(data, view, nation)]
    lasting = (each for each in data.policies_of[nation] if each.uses == "once")
    if in_force := [each.label for each in lasting if state.taken(view, each.id)]:
        lines.append(f"It has chosen {listed(f'“{label}”' for label in in_force)}.")
    if gifts := state.gifts(data, view, nation, "sent"):
        aid = listed(f"{n} to {data.names[to]}" for to, n in gifts.items())
        lines.append(f"As aid, it has sent {aid}.")
    if spent := tracks[f"spent:{nation}"]:
        lines.append(f"It has spent {counted(spent, 'resource')} this turn.")
    lines += _particulars(data, view, nation)
    name = wording.heading(data.names[nation])
    return Notice("Nation sheet", name, "\n".join(lines), nation)


def _particulars(data: EmpiresData, view: Position, nation: str) -> Iterator[str]:
    tracks = view.tracks
    counters: tuple[str, ...] = ()
    if nation == "russia":
        if not tracks[SCRIPTED]:
            ceiling = state.russian_ceiling(view)
            yield f"It may produce up to {ceiling}." if ceiling else "Its production has no limit."
        if state.taken(view, "russia_1") and tracks[TURN] <= 12:
            yield "Under the Pact, Russia cannot declare war on Germany until turn 13."
        counters = ("border_losses_russia", "border_losses_japan") * bool(tracks["limited_war"])
    elif nation == "poland" and (host := view.flags[state.HOST]):
        yield f"{data.names[host]} is the host of the Free Poles."
        counters = ("free_polish_units", "free_polish_max", "polish_manpower_spent")
    elif nation == "britain" and state.taken(view, "britain_11"):
        counters = ("german_manpower_lost",)
    elif nation.endswith("france"):
        fleet = [(fate, tracks[f"fleet:{fate}"]) for fate in state.FLEET_FATES]
        if ships := [f"{n} {data.names.get(fate, fate)}" for fate, n in fleet if n]:
            yield f"The fleet: {', '.join(ships)}."
    yield from (f"{state.COUNTERS[name]}: {tracks[name]}." for name in counters)


def _verdict(data: EmpiresData, view: Position) -> str:
    if not (winners := view.flags[WINNERS]):
        return ""
    outcome = "The Allies have not won." if winners == DRAWN else "The Allies win together."
    if not view.tracks[SCRIPTED]:
        return outcome
    return (
        f"{outcome} They scored {state.allied_total(view)} points, and needed {data.history.par}."
    )
