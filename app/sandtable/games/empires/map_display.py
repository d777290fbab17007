"""The world map in the terms of the window: colours, markers, wars and aid."""

from collections.abc import Iterator
from functools import lru_cache

from sandtable.core.display import Link, Marker, SpaceDisplay
from sandtable.core.position import Position
from sandtable.core.wording import capital, listed
from sandtable.games.empires import odds, state, wording
from sandtable.games.empires.data import PARTISANS, EmpiresData
from sandtable.games.empires.legality import HOSTS

_SIDES = {"allies": "Allied", "axis": "Axis", "neutral": "Neutral"}
_TINTS = {"allies": "#2f74c9", "axis": "#b3382c", "neutral": ""}
_OWN_TINTS = {"vichy": "#8a5fb0", "free_france": "#1fa29a"}
_STAND_INS = {"vichy": "france", "xing": "china_communist"}
"""Whose ground a nation's place is while it is absent or merged."""
_STRAITS = {"suez": "britain_1", "gibraltar": "britain_2"}
WAR_COLOUR, AID_COLOUR = "#8f1d14", "#12703a"
_SIGNS = {
    "blockade": ("Blockade", "The arms trade with the United States has stopped."),
    "closed": ("Closed", "Britain's enemies cannot pass unless their side holds it."),
    "partisans": ("Partisans", "Partisans are fighting here."),
    "rail_cut": ("Railways cut", "No unit may move by rail here until the raider's next turn."),
    "border_war": ("Border war", "It ends when either side has lost 10 resources."),
    "bombed": ("Cities bombed", "Each hit may cost 1 Manpower, up to a city's fortification."),
    "poland": ("Free Poles", "The government in exile and its units are here."),
    "russia": ("Soviet garrison", "Soviet troops may enter and defend it."),
}
LEGEND = (
    Marker("war", "war", 1, "A red line", "The two nations that it joins are at war."),
    Marker(
        "aid", "aid", 1, "A green arrow", "This many resources are sent, or were sent last turn."
    ),
    Marker("battle", "battle", 1, "A battle", "It is fought at the end of this turn."),
    Marker(
        "held", "germany", 1, "A nation's badge", "That nation has conquered or taken the place."
    ),
    *(Marker(sign, sign, 1, *words) for sign, words in _SIGNS.items()),
)


def _signs(view: Position) -> Iterator[tuple[str, str]]:
    """Each place that has a sign on it, with the sign."""
    tracks, host = view.tracks, view.flags[state.HOST]
    for place, sign, shown in (
        ("germany", "blockade", state.taken(view, "britain_8")),
        ("berlin", "bombed", state.taken(view, "britain_11")),
        *((strait, "closed", state.taken(view, policy)) for strait, policy in _STRAITS.items()),
        ("yugoslavia", "partisans", tracks[PARTISANS]),
        ("warsaw", "partisans", tracks["warsaw_partisans"]),
        ("france", "rail_cut", tracks["rail_cut_france"]),
        ("poland", "rail_cut", tracks["rail_cut_poland"]),
        ("japan", "border_war", tracks["limited_war"]),
        ("mongolia", "russia", state.taken(view, "russia_7")),
        (HOSTS.get(host, ""), "poland", host),
    ):
        if shown:
            yield place, sign


def _master(data: EmpiresData, view: Position, place: str) -> str:
    """The nation whose colour a place has, if any."""
    if place in data.territories:
        return state.holder(view, place)
    fate = state.fate(view, place)
    if fate in (state.ABSENT, state.MERGED):
        return _master(data, view, _STAND_INS[place]) if place in _STAND_INS else ""
    return fate or place


def _tint(view: Position, master: str) -> str:
    if not master or (master == "usa" and not view.tracks[state.US_AT_WAR]):
        return ""
    return _OWN_TINTS.get(master) or _TINTS[state.side(view, master)]


def wars_of(data: EmpiresData, view: Position, nation: str) -> str:
    enemies = listed(data.names[each] for each in state.enemies(view, nation))
    return f"It is at war with {enemies}." if enemies else "It is not at war."


def standing(data: EmpiresData, view: Position, nation: str) -> str:
    fate = state.fate(view, nation)
    if fate in data.nations:
        return f"Conquered by {data.names[fate]}"
    if nation == "usa" and not view.tracks[state.US_AT_WAR]:
        return "Not yet at war"
    return {state.ABSENT: "Not in play", state.MERGED: "Merged"}.get(
        fate, _SIDES[state.side(view, nation)]
    )


def spaces(data: EmpiresData, view: Position) -> dict[str, SpaceDisplay]:
    markers: dict[str, list[Marker]] = {place: [] for place in (*data.nations, *data.territories)}
    masters = {place: _master(data, view, place) for place in markers}
    for place, master in masters.items():
        owner = data.territories[place].owner if place in data.territories else place
        if (
            master
            and master != owner
            and (place in data.territories or state.conquered(view, place))
        ):
            markers[place].append(Marker("held", master, 1, f"Held by {data.names[master]}"))
    for place, sign in _signs(view):
        markers[place].append(Marker(sign, sign, 1, *_SIGNS[sign]))
    for battle in odds.pending(data, view):
        chance = f"{odds.wins_on(data, view, battle)}0%"
        text = f"The chance that {data.names[battle.army]} wins it this turn is {chance}."
        markers[battle.place].append(Marker(battle.id, "battle", 1, battle.name, text))
    return {
        place: _describe(data, view, place, tuple(markers[place]), _tint(view, master))
        for place, master in masters.items()
    }


def _describe(
    data: EmpiresData, view: Position, place: str, markers: tuple[Marker, ...], tint: str
) -> SpaceDisplay:
    if place not in data.nations:
        return _territory(data, place, state.holder(view, place), markers, tint)
    name, facts = wording.heading(data.names[place]), (("State", standing(data, view, place)),)
    return SpaceDisplay(name, "Nation", markers, (), facts, wars_of(data, view, place), tint=tint)


@lru_cache(maxsize=256)
def _territory(
    data: EmpiresData, place: str, holder: str, markers: tuple[Marker, ...], tint: str
) -> SpaceDisplay:
    notes = ["The Pact gives it to Russia."] * (place in data.world.pact)
    if place in data.world.colonies:
        notes.append(
            f"After Vichy it is Free French on a roll of {data.world.colonies[place]} or less."
        )
    name, held = wording.heading(data.names[place]), (("Held by", capital(data.names[holder])),)
    subtitle = f"Territory of {data.names[data.territories[place].owner]}"
    return SpaceDisplay(name, subtitle, markers, (), held, " ".join(notes), tint=tint)


def links(data: EmpiresData, view: Position) -> tuple[Link, ...]:
    """The wars between nations that are in play, and this turn's aid or else last turn's."""
    fought = [
        Link(a, b, WAR_COLOUR)
        for a, b in state.wars(view)
        if state.exists(view, a) and state.exists(view, b)
    ]
    for giver, to in data.routes:
        due = state.STEPS.index(view.flags[state.STEP]) < state.STEPS.index(giver)
        amount = view.tracks[f"last:{giver}:{to}"] if due else state.in_transit(view, giver, to)
        if amount and state.can_receive(view, to):
            place = "yugoslavia" if to == PARTISANS else to
            fought.append(Link(giver, place, AID_COLOUR, str(amount)))
    return tuple(fought)
