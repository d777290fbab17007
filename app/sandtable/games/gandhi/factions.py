"""A faction's turn: what each may do, and what follows at its end (2.3, 1.4.5, 6.8)."""

from dataclasses import replace
from functools import lru_cache

from sandtable.coin import pieces, sequence
from sandtable.coin.activity import Activity
from sandtable.coin.components import resources_of
from sandtable.coin.game import CoinGame
from sandtable.coin.sequence import Deal, Repertoire
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import has
from sandtable.core.decision import Option
from sandtable.core.wording import counted
from sandtable.files.changes import reworded
from sandtable.games.gandhi import house_rules
from sandtable.games.gandhi.actions import (
    nonviolent_operations as nonviolent,
)
from sandtable.games.gandhi.actions import (
    nonviolent_specials,
    raj_operations,
    raj_specials,
    revolutionary_operations,
    revolutionary_specials,
)
from sandtable.games.gandhi.components import (
    CONGRESS,
    CUBE,
    LEAGUE,
    NAMES,
    OUT_OF_PLAY,
    PROTEST,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    TRACKS,
)
from sandtable.games.gandhi.state import NOT_RAILWAY, protests_available
from sandtable.games.gandhi.turn import CRISIS_BEGAN, GANDHI_ARRESTED

_PASS_INCOME = {RAJ: house_rules.RAJ_PASS.shipped, REVOLUTIONARIES: 1}
_OTHER_PURSE = {RAJ: REVOLUTIONARIES, REVOLUTIONARIES: RAJ}
GIVE = "give"
_GAVE = "gave Resources"
BACKLASH_PROTESTS = 2


async def _pass_for_resources(turn: Turn) -> None:
    income = _PASS_INCOME | {RAJ: turn.game.house[house_rules.RAJ_PASS]}
    turn.earn(turn.faction, income[turn.faction])


async def _pass_for_an_activist(turn: Turn) -> None:
    await nonviolent.bring_in_activist(
        turn.for_faction(turn.faction, ActionRun("pass", "Pass", "2.3.3"))
    )


def _most_to_give(turn: Turn) -> int:
    other, tracks = _OTHER_PURSE[turn.faction], turn.position.tracks
    if _GAVE in turn.notes or not (turn.keeps_resources() and turn.keeps_resources(other)):
        return 0
    purse = resources_of(other)
    return min(tracks[resources_of(turn.faction)], TRACKS[purse].high - tracks[purse])


def _offer_gift(turn: Turn) -> Option | None:
    note = f"Give Resources to {NAMES[_OTHER_PURSE[turn.faction]]}, then take your turn."
    return Option(GIVE, "Give Resources", note=note, rule="1.5") if _most_to_give(turn) else None


async def _give(turn: Turn) -> None:
    other = _OTHER_PURSE[turn.faction]
    giver = turn.for_faction(turn.faction, ActionRun("give", "Gift of Resources", "1.5"))
    prompt = f"How many Resources do you give {NAMES[other]}?"
    amount = await giver.number(prompt, range(1, _most_to_give(turn) + 1), "give")
    turn.notes.add(_GAVE)
    giver.announce()
    giver.earn(turn.faction, -amount)
    giver.earn(other, amount)


_GIFT = Deal(_offer_gift, _give)
_NONVIOLENT_OPERATIONS = (
    nonviolent.DEMONSTRATE,
    nonviolent.CIVIL_DISOBEDIENCE,
    nonviolent.NON_COOPERATION,
)
_NONVIOLENT_PASS = (
    "Move an Activist from Out of Play to Available. If it is the other faction's, "
    "Unity rises by 1."
)

REPERTOIRES = {
    RAJ: Repertoire(
        (
            raj_operations.DEPLOY,
            raj_operations.GARRISON,
            raj_operations.SWEEP,
            raj_operations.ASSAULT,
        ),
        (raj_specials.TREATY, raj_specials.GOVERN, raj_specials.MARTIAL_LAW),
        _pass_for_resources,
        f"Gain {_PASS_INCOME[RAJ]} Resources.",
        _GIFT,
    ),
    CONGRESS: Repertoire(
        (nonviolent.CONGRESS_RALLY, *_NONVIOLENT_OPERATIONS),
        (
            nonviolent_specials.CONGRESS_NEGOTIATE,
            nonviolent_specials.SATYAGRAHA,
            nonviolent_specials.CONGRESS_PERSUADE,
        ),
        _pass_for_an_activist,
        _NONVIOLENT_PASS,
    ),
    LEAGUE: Repertoire(
        (nonviolent.LEAGUE_RALLY, *_NONVIOLENT_OPERATIONS),
        (
            nonviolent_specials.LEAGUE_NEGOTIATE,
            nonviolent_specials.LEAGUE_INFILTRATE,
            nonviolent_specials.LEAGUE_PERSUADE,
        ),
        _pass_for_an_activist,
        _NONVIOLENT_PASS,
    ),
    REVOLUTIONARIES: Repertoire(
        (
            revolutionary_operations.RALLY,
            revolutionary_operations.MARCH,
            revolutionary_operations.ATTACK,
            revolutionary_operations.STIR_UNREST,
        ),
        (
            revolutionary_specials.AID,
            revolutionary_specials.INFILTRATE,
            revolutionary_specials.ASSASSINATE,
        ),
        _pass_for_resources,
        f"Gain {_PASS_INCOME[REVOLUTIONARIES]} Resource.",
        _GIFT,
    ),
}


@lru_cache(maxsize=32)
def repertoires(game: CoinGame) -> dict[str, Repertoire]:
    """What each faction can do under a game's house rules."""
    if not game.house.changed:
        return REPERTOIRES
    ruled = {
        faction: replace(
            own,
            operations=[_ruled(game, faction, each) for each in own.operations],
            specials=[_ruled(game, faction, each) for each in own.specials],
            deal=own.deal if game.house[house_rules.GIFTS] else None,
        )
        for faction, own in REPERTOIRES.items()
    }
    income = counted(game.house[house_rules.RAJ_PASS], "Resource")
    return ruled | {RAJ: replace(ruled[RAJ], passing_summary=f"Gain {income}.")}


def _ruled(game: CoinGame, faction: str, activity: Activity) -> Activity:
    activity = replace(activity, summary=reworded(game, activity.summary).strip())
    if allowing := house_rules.GOES_WITH.get((faction, activity.id)):
        names = allowing.operations(game.house[allowing.others])
        operations = tuple(f"op:{name}" for name in names)
        apart = operations if activity.apart_from else ()
        activity = replace(activity, goes_with=operations, apart_from=apart)
    limit = house_rules.MOST_SPACES.get((faction, activity.id))
    if limit and (most := game.house[limit]) != limit.shipped:
        unused = " that your Operation does not use" * bool(activity.apart_from)
        terms = f"Choose {'up to ' * (most > 1)}{counted(most, 'space')}{unused}."
        activity = replace(activity, most=lambda turn: most, terms=lambda turn: terms)
    return activity


async def take_turn(turn: Turn) -> None:
    await sequence.take_turn(turn, repertoires(turn.game)[turn.faction])
    if GANDHI_ARRESTED in turn.notes:
        await _backlash(
            turn.for_faction(CONGRESS, ActionRun("backlash", "Outcry at Gandhi's arrest", "1.4.5"))
        )
    if CRISIS_BEGAN in turn.notes:
        await reinforce(turn)


async def _backlash(turn: Turn) -> None:
    turn.announce()
    turn.adjust(RESTRAINT, -1)
    for left in range(min(BACKLASH_PROTESTS, protests_available(turn.game, turn.position)), 0, -1):
        prompt = (
            f"Gandhi's arrest lets you start {counted(left, 'more Protest')}, "
            "anywhere but on a Railway."
        )
        where = NOT_RAILWAY & ~has(PROTEST)
        space = await turn.space(prompt, where, "place", done="No more Protests", pieces=PROTEST)
        if space is None:
            return
        turn.put(space, "protest")


async def reinforce(turn: Turn) -> None:
    """The Raj's answer to a new Crisis."""
    if turn.position.count(OUT_OF_PLAY, CUBE):
        raj = turn.for_faction(RAJ, ActionRun("crisis", "Crisis reinforcements", "6.8"))
        raj.announce()
        most = await raj.roll(
            "for the cubes that come from Out of Play",
            lambda n: f"The Raj may bring in up to {CUBE.some(n)} from Out of Play",
        )
        await pieces.spread(raj, CUBE, most, optional=True, boxes={OUT_OF_PLAY: most})
