"""What the search bot weighs. A name that starts with `_` is never shown to a player."""

from sandtable.core.position import Position
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    BARRICADE,
    DISABLED,
    FLED,
    FLIGHTS,
    GARRISON,
    HAND,
    LOST,
    MOMENTUM,
    MORALE,
    PHASE,
    PRESTIGE,
    READINESS,
    REBELS,
    REGIMENT,
    RESERVE,
    ROUND,
    RUBBLE,
    SEATS,
    SOVIET,
    UNAVAILABLE,
    UP,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.rounds import HIGH_MORALE

_ARMED_FEATURE = "Armed insurgents"


def stage(data: BudapestData, position: Position) -> tuple[float, ...]:
    """The first round, the middle one and the last."""
    along = 2 * (position.tracks[ROUND] - 1) / max(1, len(data.rounds) - 1)
    return max(0, 1 - along), 1 - abs(1 - along), max(0, along - 1)


def features(data: BudapestData, position: Position) -> dict[str, float]:
    tracks, outlook = position.tracks, state.outlook(data, position)
    found = _in_the_city(data, position) | _in_hand(data, position)
    last = tracks[ROUND] == len(data.rounds)
    morale = max(0, tracks[MORALE] + outlook[MORALE] * (not last))
    prestige = max(0, tracks[PRESTIGE] + outlook[PRESTIGE])
    fled = sum(data.civilians[kind].value * n for kind, n in position.counts[FLED].items())
    armed, news = found[_ARMED_FEATURE], state.headline(data, position)
    lead = prestige - fled - morale * (armed > state.SURRENDER_AT)
    return found | {
        "_two Revolutionaries": tracks[SEATS] - 1,
        "_night": state.is_night(data, position),
        "_night next": state.is_night(data, position, 1),
        "Morale after this round": morale,
        "Prestige after this round": prestige,
        "Value of the fled": fled,
        "_lead at the end": max(-3, min(lead, 3)) * last,
        "_lead if it ends early": max(-5, min(lead, 5)) * (min(morale, prestige, armed - 6) <= 0),
        "_high Morale": morale >= HIGH_MORALE,
        "_low Morale": min(morale, 6),
        "_low Prestige": min(prestige, 6),
        "_near surrender": min(armed, state.SURRENDER_AT + 5),
        "Readiness": tracks[READINESS],
        "_odd Momentum": tracks[MOMENTUM] % 2,
        "_odd loss": state.size(position, LOST) % 2,
        "_escapes this round": tracks[FLIGHTS],
        "_Headline open": news is not None,
        "_Headline short by": (
            min(3, max(0, news.condition.at_least - state.progress(data, position, news.condition)))
            if news
            else 0
        ),
        "Insurgents in reserve": state.size(position, RESERVE),
        "Unavailable Tactics cards": state.size(position, UNAVAILABLE),
    }


def _in_the_city(data: BudapestData, position: Position) -> dict[str, float]:
    """One pass with plain sums, since this is called for every turn that is tried."""
    armed = unarmed = wounded = revealed = exposed = lurking = radios = 0
    civilians = escorted = cheap = hunted = regiments = disabled = 0
    garrisons = working = down = blockable = open_objectives = manned = barricades = rubble = 0
    blocks, civilian_kinds = data.blocks, data.civilians
    for space in data.districts:
        row, objective = position.counts[space.id], "objective" in space.traits
        here = shown = guns = value = ambushers = 0
        for kind, n in row.items():
            if not n:
                continue
            if block := blocks.get(kind):
                here += n
                guns += n * block.type.armed
                shown += n * (block.revealed and block.type.armed)
                wounded += n * block.wounded
                revealed += n * block.revealed
                exposed += n * (block.revealed and row[REGIMENT] > 0)
                ambushers += n * (block.type.icon == "ambush" and not block.revealed)
                radios += n * (block.type.icon == "radio" and objective)
            elif kind in civilian_kinds:
                value += n * civilian_kinds[kind].value
        armed += guns
        unarmed += here - guns
        tanks, post = row[REGIMENT], row[GARRISON]
        any_post = post + row[DISABLED[GARRISON]]
        lurking += min(ambushers, tanks)
        civilians += value
        escorted += value * (here > 0)
        cheap += value * (here > 0 and space.value + tanks + post <= 3)
        hunted += value * (tanks > 0 and not shown)
        regiments += tanks
        disabled += row[DISABLED[REGIMENT]]
        garrisons += any_post
        down += any_post - post
        working += post and not shown
        blockable += any_post and guns > 0
        open_objectives += objective and not any_post and tanks + row[DISABLED[REGIMENT]] > 0
        manned += guns > 0 and tanks > 0
        barricades += row[BARRICADE]
        rubble += row[RUBBLE]
    return {
        _ARMED_FEATURE: armed,
        "Unarmed insurgents": unarmed,
        "Wounded insurgents": wounded,
        "Revealed insurgents": revealed,
        "Revealed insurgents beside a Regiment": exposed,
        "_ambushes ready": lurking,
        "_Radio Teams at an objective": radios,
        "_value of civilians": civilians,
        "_value of civilians with an insurgent": escorted,
        "_value of civilians who could flee cheaply": cheap,
        "_value of civilians open to arrest": hunted,
        "Active Regiments in the city": regiments,
        "Disabled Regiments": disabled,
        "Garrisons": garrisons,
        "Disabled Garrisons": down,
        "Garrisons at work": working,
        "Garrisons with an armed insurgent beside them": blockable,
        "Objectives ready for a Garrison": open_objectives,
        "_districts where Regiments face guns": manned,
        "_Tactics cards to be lost": (down + disabled) // 3,
        "Barricades": barricades,
        "Rubble": rubble,
    }


def _in_hand(data: BudapestData, position: Position) -> dict[str, float]:
    """Cards count apart once their seat has passed, since they must then wait a round."""
    playing = position.flags[PHASE] != "adjustment"
    soviet = playing and not state.has_passed(position, SOVIET)
    rebel = playing and not all(state.has_passed(position, f) for f in state.rebels(position))
    found: dict[str, float] = {
        "_the Soviet may still act": soviet,
        "_the Revolutionaries may still act": rebel,
        "_the Soviet is up": position.flags[UP] == SOVIET,
        "_before the draw": position.flags[PHASE] == "draw",
        "_before Tactics": position.flags[PHASE] in ("draw", "tactics"),
    }

    def add(name: str, n: float) -> None:
        found[name] = found.get(name, 0) + n

    for card, n in position.counts[HAND[SOVIET]].items():
        if n and card in data.tactics:
            add("_Tactics cards to play" if soviet else "_Tactics cards kept", 1)
            add("_Tactics cards with no reply to fear", soviet and not rebel)
            add(
                "_combat value held back", data.tactics[card].assault + data.tactics[card].probe_day
            )
            for order in data.tactics[card].options if soviet else ():
                add(f"_{order} orders to play", 1)
    for seat in REBELS:
        for card, n in position.counts[HAND[seat]].items():
            if n and card in data.rebel_cards:
                add("_ops to play" if rebel else "_ops kept", n * data.rebel_cards[card].ops)
                add(
                    "_ops with no reply to fear",
                    n * data.rebel_cards[card].ops * (rebel and not soviet),
                )
                found[f"_a {data.rebel_cards[card].icon} card in hand"] = 1
    return found
