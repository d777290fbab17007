"""What some options do beyond their data: Free France, the Poles and Bulgaria (section 6)."""

from sandtable.core.decision import Option
from sandtable.games.empires import state, wording
from sandtable.games.empires.house_rules import WARSAW_FALLS_AT
from sandtable.games.empires.legality import HOSTS
from sandtable.games.empires.referee import Referee

MOST_SHIPS = 30


def french_colonies(referee: Referee) -> list[str]:
    return [
        each
        for each in referee.data.world.colonies
        if state.holder(referee.position, each) == "france"
    ]


async def count_the_fleet(referee: Referee) -> int:
    """Forget any earlier fall's ships, and say how many there are now."""
    for fate in state.FLEET_FATES:
        referee.table.set_track(f"fleet:{fate}", 0)
    if referee.position.tracks[state.SCRIPTED]:
        return referee.data.history.french_ships
    prompt = "How many French ships are on your board?"
    return await referee.number(prompt, range(MOST_SHIPS + 1), "ships", faction="france")


async def found_free_france(referee: Referee) -> None:
    data = referee.data
    position = referee.position
    referee.set_fate("free_france", "")
    for enemy in state.enemies(position, "france"):
        if state.side(position, enemy) == "axis" and enemy != "free_france":
            referee.include(state.WARS, state.pair("free_france", enemy))
    referee.say("Free France fights on.", "free_france", rule="6.1")
    if not state.exists(position, "vichy"):
        for colony in french_colonies(referee):
            referee.hand(colony, "free_france")
        referee.add("fleet:free_france", await count_the_fleet(referee))
        return
    for colony in french_colonies(referee):
        name, needed = data.names[colony], data.world.colonies[colony]
        face = await referee.roll(f"for {name}: it joins Free France on {wording.or_less(needed)}")
        outcome = "joins" if face <= needed else "does not join"
        referee.say(f"{name} {outcome} Free France {wording.rolled(needed, face)}.", colony)
        referee.hand(colony, "free_france" if face <= needed else "vichy")
    for ship in range(1, await count_the_fleet(referee) + 1):
        face = await referee.roll(f"for French ship {ship}")
        fate = data.world.fleet[face - 1]
        referee.add(f"fleet:{fate}", 1)
        outcome = "is removed" if fate == "removed" else f"goes to {data.names[fate]}"
        referee.say(f"French ship {ship} {outcome} (it rolled {face}).")


async def choose_host(referee: Referee) -> None:
    options = [
        Option(nation, referee.data.names[nation], nation)
        for nation in HOSTS
        if state.exists(referee.position, nation)
    ]
    prompt = "Who will be host to the Free Poles? Click Britain or France."
    host = await referee.choose("space", prompt, options, "host")
    referee.table.set_flag(state.HOST, host)
    referee.say(
        f"Polish units that reach Romania will go to {referee.data.names[HOSTS[host]]}.",
        HOSTS[host],
        rule="6.2",
    )


async def fight_for_warsaw(referee: Referee) -> None:
    rebels = await referee.roll("for the number of rebels") + 5
    referee.say(f"{rebels} rebel infantry attack, ignoring the fortifications.", "warsaw")
    if referee.position.tracks[state.SCRIPTED]:
        needed = referee.data.house[WARSAW_FALLS_AT] - rebels
        face = await referee.roll(f"for the battle of Warsaw: the rebels need {needed} or more")
        referee.say(f"The rebels needed {needed} or more to win, and rolled {face}.")
        won = face >= needed
    else:
        prompt = (
            f"On your board, attack Warsaw with {rebels} infantry and no fortifications. Who wins?"
        )
        options = (Option("won", "The rebels"), Option("lost", "The Axis"))
        won = await referee.choose("choice", prompt, options, "battle", due=rebels) == "won"
    if won:
        referee.hand("warsaw", "poland")
    spent = rebels if won else 2 * rebels
    referee.add("polish_manpower_spent", spent)
    outcome = "takes the city" if won else "is crushed"
    referee.say(f"The rising {outcome}, at a cost of {spent} Manpower.", "warsaw", rule="6.3")


async def turn_bulgaria(referee: Referee) -> None:
    referee.table.set_flag("side:bulgaria", "allies")
    referee.end_wars("bulgaria")
    referee.say("Bulgaria changes sides.", "bulgaria", rule="6.7")
    if state.exists(referee.position, "germany"):
        referee.start_war("bulgaria", "germany")


def dissolve(referee: Referee, nation: str, heir: str, fate: str) -> None:
    """A nation leaves play, its wars end, and its land is another's."""
    referee.end_wars(nation)
    for territory in state.held_by(referee.data, referee.position, nation):
        referee.hand(territory, heir)
    referee.set_fate(nation, fate)
