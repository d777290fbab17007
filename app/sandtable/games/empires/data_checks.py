"""What a corrected board.json must keep to, beyond its form, for the game to play to its end."""

from typing import Any

from sandtable.core.errors import InputError
from sandtable.files.validation import MAX_NAME, check_all_there, one_of, parse, resolve
from sandtable.games.empires.data_format import HistoryFile, WorldFile, read_world

_DIE_FACES = 10
_MOST = 9_999


def read_corrected(shipped: WorldFile, data: dict[str, Any]) -> WorldFile:
    """The options and the script name every nation and territory, and the map shows them."""
    world = read_world(data)
    for key in ("nations", "territories"):
        given = getattr(world, key)
        check_all_there(key, (each.id for each in given), (e.id for e in getattr(shipped, key)))
        for each in given:
            if not 0 < len(each.name.strip()) <= MAX_NAME:
                raise InputError(
                    f"{key}.{each.id}.name: this should have from 1 to {MAX_NAME} characters."
                )
    ours = {nation.id: nation for nation in shipped.nations}
    for nation in world.nations:
        was = ours[nation.id]
        if nation.absent != was.absent or (nation.side != was.side and was.side != "neutral"):
            raise InputError(
                f"nations.{nation.id}: the rules need its side and its start as they are."
            )
    present = [name for name, nation in ours.items() if not nation.absent]
    for each in world.territories:
        resolve(each.owner, present, f"territories.{each.id}.owner", "nation at the start")
        each.home = each.home and resolve(
            each.home, present, f"territories.{each.id}.home", "nation"
        )
    world.start_wars = [_war(war, present) for war in world.start_wars]
    territories = [each.id for each in world.territories]
    world.pact = [
        resolve(name, [*present, *territories], "pact", "nation or territory")
        for name in world.pact
    ]
    if major := [name for name in world.pact if name in ours and ours[name].side != "neutral"]:
        raise InputError(f"pact: {major[0]} is not a neutral.")
    world.fleet = [
        one_of(fate, dict.fromkeys(shipped.fleet), "fleet", "fate") for fate in world.fleet
    ]
    check_all_there("colonies", world.colonies, shipped.colonies)
    for name, roll in world.colonies.items():
        if not 0 <= roll <= _DIE_FACES:
            raise InputError(f"colonies.{name}: this should be from 0 to {_DIE_FACES}.")
    return world


def _war(war: tuple[str, str], nations: list[str]) -> tuple[str, str]:
    one, other = (resolve(name, nations, "start_wars", "nation at the start") for name in war)
    if one == other:
        raise InputError(f"start_wars: {one} cannot be at war with itself.")
    return one, other


def read_corrected_history(shipped: HistoryFile, data: dict[str, Any]) -> HistoryFile:
    history = parse(HistoryFile, data)
    check_all_there("allowance", history.allowance, shipped.allowance)
    figures = {f"allowance.{nation}": n for nation, n in history.allowance.items()}
    for place, figure in (figures | {"par": history.par}).items():
        if not (place == "par") <= figure <= _MOST:
            raise InputError(f"{place}: this should be from {int(place == 'par')} to {_MOST:,}.")
    return history
