"""What a nation's turn has achieved, and the battle that the Allies have most to fear from."""

from sandtable.core.position import Position
from sandtable.core.story import Aims
from sandtable.core.wording import counted, places
from sandtable.games.empires import odds, state
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.state import TURN, US_AT_WAR, US_ENTRY


def aims(data: EmpiresData, before: Position, after: Position, nation: str) -> Aims:
    found = {
        "war": "bring the United States into the war"
        * (after.tracks[US_AT_WAR] > before.tracks[US_AT_WAR])
    }
    for battle in odds.pending(data, after):
        old, new = (odds.wins_on(data, each, battle) for each in (before, after))
        found[battle.id] = f"raise the odds in “{battle.name}” from {old}0% to {new}0%" * (
            new > old
        )
    old, new = before.tracks[US_ENTRY], after.tracks[US_ENTRY]
    found["entry"] = f"raise US Entry from {old} to {new}" * (new > old)
    for name, factor in data.history.factors.items():
        later = [
            b for b in data.history.battles if name in b.factors and b.turn > after.tracks[TURN]
        ]
        change = state.is_true(after, factor.test) - state.is_true(before, factor.test)
        if later and change * factor.bonus > 0:
            found[name] = f"improve the odds in {counted(len(later), 'later battle')}"
            break
    sent = state.gifts(data, before, nation, "sent")
    gifts = state.gifts(data, after, nation, "sent").items()
    helped = [data.names[to] for to, n in gifts if n > sent.get(to, 0)]
    points = state.allied_total(after) - state.allied_total(before)
    return found | {
        "aid": f"send aid to {places(helped)}" * bool(helped),
        "points": f"score {counted(points, 'point')}" * (points > 0),
    }


def danger(data: EmpiresData, view: Position) -> str:
    losses = {
        each.id: (10 - odds.wins_on(data, view, each), odds.stake(view, each))
        for each in odds.pending(data, view)
    }
    if not losses:
        return ""
    worst = max(losses, key=lambda each: losses[each][0] * losses[each][1])
    chance, stake = losses[worst]
    return (
        f"The chance of losing “{data.battles[worst].name}” is still {chance}0%, "
        f"and it is worth {counted(stake, 'point')}."
    )
