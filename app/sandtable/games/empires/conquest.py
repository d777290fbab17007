"""Nations and territories changing hands, and the fall and freeing of France (6.1)."""

from sandtable.core.decision import DONE, Option
from sandtable.games.empires import policies, procedures, state
from sandtable.games.empires.data import FACTIONS
from sandtable.games.empires.referee import Referee


async def conquer(referee: Referee, nation: str, by: str) -> None:
    data = referee.data
    position = referee.position
    referee.set_fate(nation, by)
    referee.say(f"{data.names[nation]} is conquered by {data.names[by]}.", nation)
    for territory in state.held_by(data, position, nation):
        ceded = (nation, territory) == ("poland", "eastern_poland")
        if ceded and state.taken(position, "russia_1") and state.exists(position, "russia"):
            referee.hand(territory, "russia")
        elif territory not in data.overseas:
            referee.hand(territory, by)
    if nation not in FACTIONS:
        referee.end_wars(nation)
    if nation in ("russia", "japan"):
        referee.date("limited_war", False)
    if nation == "france":
        await _after_the_fall(referee)


async def set_up_vichy(referee: Referee) -> None:
    data = referee.data
    referee.set_fate("france", "germany")
    referee.set_fate("vichy", "")
    referee.date("vichy_declared")
    referee.say("France falls, and Vichy is a neutral nation.", "france", "vichy", rule="6.1")
    for territory in state.held_by(data, referee.position, "france"):
        if territory not in data.overseas:
            referee.hand(
                territory, "vichy" if data.territories[territory].vichy_zone else "germany"
            )
    if not await _after_the_fall(referee):
        for colony in procedures.french_colonies(referee):
            referee.hand(colony, "vichy")
        referee.add("fleet:vichy", await procedures.count_the_fleet(referee))


async def _after_the_fall(referee: Referee) -> bool:
    """Whether the Free French are established at once."""
    position, policy = referee.position, referee.data.policies["france_10"]
    if position.flags[state.HOST] == "france":
        referee.table.set_flag(state.HOST, "britain")
        referee.say("Britain takes over as host of the Free Poles.", "london", rule="6.2")
    refusal = Option(DONE, "Not now")
    if state.exists(position, "vichy"):
        loss = "Vichy gets every colony and ship, and you cannot choose this later."
        refusal = Option(DONE, "No, never", leaves=loss)
    options = (policies.offer(position, policy)._replace(label="Yes, fight on"), refusal)
    prompt = "France has fallen. Will you establish the Free French?"
    france = Referee(referee.data, referee.table, "france")
    france.begin("The fall of France", referee.source, "6.1")
    if await france.choose("confirm", prompt, options, "free_french") == DONE:
        return False
    await policies.take(referee, policy)
    return True


async def liberate(referee: Referee, nation: str) -> None:
    data = referee.data
    position = referee.position
    conqueror = state.fate(position, nation)
    referee.set_fate(nation, "")
    referee.say(f"{data.names[nation]} is freed.", nation)
    for territory in state.held_by(data, position, conqueror):
        if data.territories[territory].owner == nation:
            referee.hand(territory, nation)
    if nation == "france":
        for government in ("free_france", "vichy"):
            procedures.dissolve(referee, government, "france", state.ABSENT)
        referee.date("taken:france_10", False)


async def capture(referee: Referee, territory: str, by: str) -> None:
    loser = state.holder(referee.position, territory)
    referee.hand(territory, by)
    if (territory, loser) == ("peking", "japan") and by.startswith("china_"):
        await policies.fire(referee, f"{by}_4")


async def land(referee: Referee, territory: str) -> None:
    referee.hand(territory, "britain")
    await policies.fire(referee, "britain_9")
