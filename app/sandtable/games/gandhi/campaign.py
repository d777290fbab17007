"""The Campaign Round (section 6), a step for each phase. Redeploy's moves are in redeploy.py."""

from sandtable.coin import deck, eligibility, pieces, rounds
from sandtable.coin.components import ACTIVE_OPPOSITION, AVAILABLE, PieceGroup
from sandtable.coin.deck import DECK
from sandtable.coin.rounds import Phase
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import Where, among, has
from sandtable.core.board import Space
from sandtable.core.log import Line
from sandtable.core.wording import counted, listed
from sandtable.games.gandhi import redeploy, scoring
from sandtable.games.gandhi.actions import imperialism
from sandtable.games.gandhi.components import (
    ACTIVIST,
    CUBE,
    FACTIONS,
    GANDHI,
    GUERRILLA,
    JAIL,
    LEAGUE,
    LEAGUE_BASE,
    NAMES,
    NONVIOLENT,
    PIECES_OF,
    PROTEST,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    REVOLUTIONARIES_BASE,
    SEPOY,
    STRIKE,
    TROOP,
    UNITY,
    UNREST,
    VICEROY,
)
from sandtable.games.gandhi.factions import reinforce
from sandtable.games.gandhi.house_rules import STRIKES_A_STEP
from sandtable.games.gandhi.state import (
    CITY,
    NO_RAJ_CONTROL,
    NOT_RAILWAY,
    PROVINCE,
    RAILWAY,
    RAJ_CONTROL,
    gandhi_is_jailed,
    in_crisis,
)
from sandtable.games.gandhi.turn import move_gandhi, unity

IMPERIALISM_SPACES = 4
JAIL_UPKEEP = BASE_INCOME = RELEASES_PER_SPACE = 2


def _as(turn: Turn, faction: str, source: str, title: str) -> Turn:
    return turn.for_faction(faction, ActionRun(f"phase:{source}", title, turn.run.rule))


def _say_scores(turn: Turn) -> None:
    each = (
        f"{NAMES[faction]} {score} of {scoring.THRESHOLDS[faction] + 1}"
        for faction, score in scoring.scores(turn.game, turn.position).items()
    )
    turn.say(f"The scores, out of what each needs to win, are: {listed(each)}.", rule="7.2")


async def final_scoring(turn: Turn) -> None:
    turn.table.log(Line("Final scoring", "action", rule="7.3"))
    _say_scores(turn)
    rounds.end_game(turn, scoring.winners_at_end(turn.game, turn.position))


async def victory_check(turn: Turn) -> None:
    rounds.begin(turn, "Campaign Round")
    turn.announce()
    _say_scores(turn)
    if winners := scoring.winners_at_check(
        turn.game, turn.position, last_round=not rounds.to_come(turn)
    ):
        rounds.end_game(turn, winners)
    turn.say("Nobody wins yet.")


def _strikes(turn: Turn, railway: Space) -> bool:
    cities = (space for space in turn.board.neighbours(railway) if space.kind == "city")
    return (
        turn.count(railway, PROTEST) > 0
        or turn.count(railway, ACTIVIST) > turn.count(railway, CUBE)
        or any(turn.meets(city, NO_RAJ_CONTROL) for city in cities)
    )


async def resources(turn: Turn) -> None:
    turn.announce()
    railways = turn.find(RAILWAY)
    for railway in sorted(railways, key=lambda space: -space.value):
        if _strikes(turn, railway):
            turn.put(railway, "strike")
    if turn.keeps_resources(RAJ):
        income = sum(railway.value for railway in railways if not turn.count(railway, STRIKE))
        upkeep = JAIL_UPKEEP * turn.position.count(JAIL, ACTIVIST | GANDHI)
        turn.say(
            f"The Raj earns {counted(income, 'Resource')} from Railways without a Strike, "
            f"and pays {upkeep} for its prisoners.",
            rule="6.2",
        )
        turn.earn(RAJ, income - upkeep)
    if turn.keeps_resources(REVOLUTIONARIES):
        income = BASE_INCOME * scoring.parts(turn.game, turn.position)[REVOLUTIONARIES][1]
        turn.say(f"The Revolutionaries earn {income} Resources from their Bases.", rule="6.2")
        turn.earn(REVOLUTIONARIES, income)


async def support(turn: Turn) -> None:
    turn.announce()
    await _imperialism(_as(turn, RAJ, "imperialism", "Imperialism"))
    chosen: list[str] = []
    for faction in NONVIOLENT:
        await _constructive_programme(
            _as(turn, faction, "programme", "Constructive Programme"), chosen
        )
    await _found_base(_as(turn, LEAGUE, "base", "Pakistan Movement"), LEAGUE_BASE)
    await _found_base(_as(turn, REVOLUTIONARIES, "base", "Secret Societies"), REVOLUTIONARIES_BASE)
    if not rounds.to_come(turn):
        await final_scoring(turn)


async def _imperialism(turn: Turn) -> None:
    turn.announce()
    chosen = turn.run.selected
    turn.run.terms = imperialism.terms(turn)
    await imperialism.allot(
        turn, less=len(turn.find(has(STRIKE))) // turn.game.house[STRIKES_A_STEP]
    )
    where = (
        ~among(chosen, "have been selected already")
        & RAJ_CONTROL
        & has(TROOP)
        & has(SEPOY)
        & Where(
            "have Unrest or a Muslim State to remove, or Support that can rise",
            lambda _, space: imperialism.steps(turn, space),
        ).explained_by(imperialism.affordable(turn))
    )
    while len(chosen) < IMPERIALISM_SPACES:
        prompt = (
            f"Choose a space in which to buy Imperialism ({len(chosen) + 1} of up to "
            f"{IMPERIALISM_SPACES})."
        )
        if not (space := await turn.space(prompt, where, "select", done="Finish Imperialism")):
            break
        chosen.append(space.id)
        prompt = f"Choose a step of Imperialism in {space.name}."
        step = await turn.choose(prompt, imperialism.steps(turn, space), "imperialism", space)
        await imperialism.buy(turn, space, step)
    owed = RELEASES_PER_SPACE * len(chosen)
    await pieces.transfer(turn, ACTIVIST, owed, JAIL, AVAILABLE, at_least=owed)
    if gandhi_is_jailed(turn.position):
        prompt = "Release Gandhi into a space without Raj Control."
        space = await turn.space(prompt, NOT_RAILWAY & NO_RAJ_CONTROL, "place", pieces=GANDHI)
        assert space is not None  # a Princely State never has Raj Control
        move_gandhi(turn, space.id)


async def _constructive_programme(turn: Turn, chosen: list[str]) -> None:
    where = (
        ~among(chosen, "have been selected already")
        & (CITY | PROVINCE)
        & has(PIECES_OF[turn.faction])
        & NO_RAJ_CONTROL
        & Where(
            "not be at Active Opposition already", lambda _, s: turn.can_shift(s, ACTIVE_OPPOSITION)
        )
    )
    announced = False
    while (left := unity(turn) - len(chosen)) > 0:
        turn.run.terms = (
            f"Congress and the League together may choose {counted(left, 'more space')}. "
            "Unity sets the limit."
        )
        prompt = "Choose a space to shift 2 levels toward Opposition."
        space = await turn.space(
            prompt, where, "shift", done="No more spaces", toward=ACTIVE_OPPOSITION, chosen=chosen
        )
        if space is None:
            return
        if not announced:
            turn.announce()
            announced = True
        chosen.append(space.id)
        turn.shift(space, ACTIVE_OPPOSITION, 2)


async def _found_base(turn: Turn, base: PieceGroup) -> None:
    room = Where("have room for a Base", lambda _, space: turn.can_put(space, base[0]))
    prompt = "You may place a Base in any space without Raj Control."
    if space := await turn.space(
        prompt, NO_RAJ_CONTROL & room, "place", done="No Base", pieces=base
    ):
        turn.announce()
        turn.put(space, base[0])


async def redeployment(turn: Turn) -> None:
    card = turn.game.deck[turn.position.zones[DECK][0]]
    turn.table.set_flag(VICEROY, card.id)
    turn.announce()
    turn.say(f"{card.title} is the new Viceroy. {card.texts['ability']}", rule="2.5")
    for faction in FACTIONS:
        await redeploy.MOVES[faction](_as(turn, faction, "redeploy", "Redeploy"))


async def reset(turn: Turn) -> None:
    turn.announce()
    for space in turn.board.spaces:
        turn.take(space, PROTEST | STRIKE)
        if not turn.count(space, GUERRILLA):
            turn.take(space, UNREST, 1)
        turn.flip(space, "guerrilla_active", "guerrilla_underground")
    for track in (UNITY, RESTRAINT):
        turn.set_track(track, rounds.to_come(turn))
    eligibility.renew(turn.table, FACTIONS, everyone=True)
    if in_crisis(turn.position):
        await reinforce(turn)
    await deck.advance(turn.game, turn.table)


PHASES = {
    "victory": Phase("Victory check", "6.1", victory_check),
    "resources": Phase("Resources", "6.2", resources),
    "support": Phase("Support", "6.3", support),
    "redeploy": Phase("Redeploy", "6.4", redeployment),
    "reset": Phase("Reset", "6.5", reset),
}
