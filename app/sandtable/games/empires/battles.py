"""The battles of the scripted war: drawing them, and fighting them (section 7.1)."""

from sandtable.core.position import Position
from sandtable.core.wording import capital, counted
from sandtable.games.empires import reporting, state, wording
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.data_format import Battle
from sandtable.games.empires.odds import is_decisive, pending, stake, sways_america, wins_on
from sandtable.games.empires.referee import AXIS, Referee
from sandtable.games.empires.state import ARMIES, BATTLES, DECISIVE, TURN


async def announce(referee: Referee) -> None:
    """Draw this turn's battles, and which of them is decisive."""
    data, position, table = referee.data, referee.position, referee.table
    found = [
        battle
        for battle in data.history.battles
        if battle.turn == position.tracks[TURN]
        and state.can_receive(position, battle.army)
        and state.is_true(position, battle.needs)
        and await referee.happens(f"Is there a battle this turn: {battle.name}?", battle.chance)
    ]
    if not found:
        return
    names = {each.id: each.name for each in found}
    table.set_flag(BATTLES, " ".join(sorted(names)))
    table.set_flag(ARMIES, " ".join(sorted(each.army for each in found)))
    referee.include(DECISIVE, await referee.draw("Which battle is decisive?", names))
    if not referee.title:
        referee.begin("Battles ahead", "news", "7.1")
        referee.proclaim()
    for battle in found:
        referee.say(forecast(data, position, battle), battle.place)


def forecast(data: EmpiresData, position: Position, battle: Battle) -> str:
    kind = "the decisive battle" if is_decisive(position, battle) else "a battle"
    army = data.names[battle.army]
    return f"{battle.name}: {army} will fight {kind}, for {stake(position, battle)} points."


def outcome(data: EmpiresData, position: Position, battle: Battle) -> str:
    """Of a battle that has been fought."""
    if not state.listed(position, state.WON, battle.id):
        return f"{battle.name}: a defeat for {data.names[battle.army]}"
    points = counted(stake(position, battle), "point")
    return f"{battle.name}: a victory for {data.names[battle.army]}, worth {points}"


async def fight(referee: Referee) -> None:
    data, position = referee.data, referee.position
    if not (battles := pending(data, position)):
        return
    referee.begin("Battles", "news", "7.1")
    referee.proclaim()
    for battle in battles:
        needed = wins_on(data, position, battle)
        face = await referee.roll(f"for {battle.name}: it is won on {wording.or_less(needed)}")
        referee.include(state.WON if face <= needed else state.LOST, battle.id)
        told = capital(outcome(data, position, battle))
        referee.say(f"{told} {wording.rolled(needed, face)}.", battle.place, rule="7.1")
        if face <= needed:
            await _reward(referee, battle)
    referee.table.set_flag(BATTLES, "")
    referee.table.set_flag(ARMIES, "")


async def _reward(referee: Referee, battle: Battle) -> None:
    referee.score(battle.scorer or battle.army, stake(referee.position, battle))
    if battle.prize:
        referee.say(battle.prize, battle.place)
    if sways_america(referee.position, battle):
        referee.shift_us_entry(1, AXIS)
    await reporting.apply(referee, battle.reports)
