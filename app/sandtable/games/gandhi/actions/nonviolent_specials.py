"""Negotiate, Satyagraha, Persuade and the League's Infiltrate (4.3, 4.4)."""

from dataclasses import replace

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import ACTIVE_SUPPORT, AVAILABLE, PASSIVE_SUPPORT
from sandtable.coin.turn import Turn, labelled, shared_option
from sandtable.coin.where import Where, has
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.games.gandhi.components import (
    ACTIVIST,
    ACTIVIST_OF,
    CONGRESS,
    CONGRESS_ACTIVIST,
    GANDHI,
    GUERRILLA,
    KINDS,
    LEAGUE,
    LEAGUE_ACTIVIST,
    LEAGUE_BASE,
    MUSLIM_STATE,
    NONVIOLENT,
    PIECES_OF,
    PROTEST,
    RAJ,
    RESTRAINT,
    SEPOY,
    TRACKS,
    UNDERGROUND,
    UNITY,
    UNREST,
)
from sandtable.games.gandhi.house_rules import INFILTRATE_UNITY
from sandtable.games.gandhi.state import (
    NO_RAJ_CONTROL,
    NOT_RAILWAY,
    activists_are_active,
    gandhi_is_jailed,
    in_crisis,
    targets,
)
from sandtable.games.gandhi.turn import can_become_state, make_muslim_state, move_gandhi, restraint

_CHANGES = "be one where this would change something"
_REFUSED = "the Raj kept Gandhi in Jail"


def _outnumbers(turn: Turn, space: Space, more: str, fewer: str) -> bool:
    return turn.count(space, PIECES_OF[more]) > turn.count(space, PIECES_OF[fewer])


# Negotiate


def _concessions(turn: Turn, space: Space) -> list[Option]:
    """What the Raj may grant for a faction's Negotiation."""
    options = []
    if turn.faction == LEAGUE:
        ready = turn.level(space) < 0 and _outnumbers(turn, space, LEAGUE, CONGRESS)
        if ready and can_become_state(turn, space):
            label = "Make it a Muslim State"
            options.append(shared_option("muslim_state", label, piece="muslim_state"))
        return options
    if turn.count(space, MUSLIM_STATE) and _outnumbers(turn, space, CONGRESS, LEAGUE):
        options.append(
            shared_option("remove:muslim_state", "Remove the Muslim State", piece="muslim_state")
        )
    if gandhi_is_jailed(turn.position):
        options.append(shared_option("release", "Roll for Gandhi's release", piece="gandhi"))
    return options


def _negotiate_where(turn: Turn) -> Where:
    calming = PROTEST | UNREST if turn.faction == LEAGUE else PROTEST
    changes = Where(
        _CHANGES,
        lambda _, space: (
            restraint(turn) < TRACKS[RESTRAINT].high
            or turn.can_shift(space, ACTIVE_SUPPORT)
            or turn.count(space, calming)
            or _concessions(turn, space)
        ),
    )
    return NOT_RAILWAY & has(ACTIVIST_OF[turn.faction]) & NO_RAJ_CONTROL & changes


async def _congress_negotiates_in(turn: Turn, space: Space) -> None:
    turn.take(space, PROTEST)
    turn.adjust(RESTRAINT, 1)
    turn.shift(space, ACTIVE_SUPPORT)
    if not (options := _concessions(turn, space)):
        return
    options.append(shared_option(DONE, "Ask for nothing"))
    option = await turn.choose(
        "You may ask the Raj for one thing in return.", options, "negotiate", space
    )
    if option.id == "remove:muslim_state":
        turn.take(space, MUSLIM_STATE)
    elif option.id == "release":
        free = await turn.roll_against(
            "for Gandhi's release",
            restraint(turn),
            "The plea for Gandhi's release succeeds",
            "The plea for Gandhi's release fails",
            space,
        )
        if free and (
            to := await turn.space(
                "Gandhi is free: choose his space.", NOT_RAILWAY, "place", pieces=GANDHI
            )
        ):
            move_gandhi(turn, to.id)


async def _league_negotiates_in(turn: Turn, space: Space) -> None:
    turn.take(space, PROTEST)
    turn.adjust(RESTRAINT, 1)
    options = [
        *_concessions(turn, space),
        shared_option("shift", "Shift toward Support, remove Unrest"),
    ]
    option = await turn.choose(
        f"Choose what the Negotiation brings about in {space.name}.", options, "negotiate", space
    )
    if option.id == "muslim_state":
        turn.set_level(space, PASSIVE_SUPPORT)
        await make_muslim_state(turn, space)
    else:
        turn.shift(space, ACTIVE_SUPPORT)
        turn.take(space, UNREST, 1)


CONGRESS_NEGOTIATE = Activity(
    "sa:negotiate",
    "Negotiate",
    "4.3.1",
    "Shift a space toward Support and raise Restraint. In return, "
    "remove a Muslim State or try to free Gandhi.",
    "Choose a space to Negotiate in.",
    where=_negotiate_where,
    each=_congress_negotiates_in,
    terms=lambda turn: "Choose 1 space that your Operation does not use.",
    most=lambda turn: 1,
    goes_with=("op:rally", "op:demonstrate", "op:civil_disobedience"),
    apart_from=("op:rally", "op:demonstrate", "op:civil_disobedience"),
)
LEAGUE_NEGOTIATE = replace(
    CONGRESS_NEGOTIATE,
    rule="4.4.1",
    summary="Raise Restraint. Then make a Province with Opposition a Muslim State at Passive "
    "Support, or remove Unrest.",
    each=_league_negotiates_in,
)


# Satyagraha


async def _raj_lets_gandhi_go(turn: Turn) -> bool:
    if not gandhi_is_jailed(turn.position):
        return True
    raj = turn.for_faction(RAJ, turn.run)
    prompt = "Congress asks you to release Gandhi from Jail for Satyagraha."
    options = (shared_option("agree", "Release him", piece="gandhi"), shared_option(DONE, "Refuse"))
    if (await raj.ask("consent", prompt, options, "free_gandhi")).id != DONE:
        return True
    turn.notes.add(_REFUSED)
    raj.announce("Refuses to release Gandhi")
    return False


def _satyagraha_options(turn: Turn, space: Space) -> list[Option]:
    options = []
    if pieces.can_place(turn, space, CONGRESS_ACTIVIST):
        options.append(shared_option("activist", "Place an Activist", piece="congress_activist"))
    if there := [KINDS[kind].one for kind in PROTEST | UNREST if turn.count(space, (kind,))]:
        options.append(shared_option("calm", f"Remove {' and '.join(there)}"))
    return options


async def _satyagraha_in(turn: Turn, space: Space) -> None:
    stays = turn.count(space, GANDHI)
    move_gandhi(turn, space.id)
    if not (options := _satyagraha_options(turn, space)):
        return
    if not stays and not turn.count(space, PROTEST | UNREST):
        options.append(shared_option(DONE, "Nothing more"))
    prompt = f"Choose what Gandhi does {turn.game.at(space)}."
    option = await turn.choose(prompt, options, "satyagraha", space)
    if option.id == "activist":
        await pieces.place(turn, space, CONGRESS_ACTIVIST, promised=True)
    elif option.id == "calm":
        turn.take(space, UNREST, 1)
        turn.take(space, PROTEST)


SATYAGRAHA = Activity(
    "sa:satyagraha",
    "Satyagraha",
    "4.3.2",
    "Move Gandhi to any space. There he adds an Activist, "
    "or removes the Protest and an Unrest marker.",
    "Choose where Gandhi goes.",
    where=lambda turn: Where(
        _CHANGES, lambda _, s: not turn.count(s, GANDHI) or _satyagraha_options(turn, s)
    ),
    each=_satyagraha_in,
    terms=lambda turn: "Choose 1 space. It costs nothing.",
    most=lambda turn: 1,
    refused=lambda turn: "The Raj has refused to release Gandhi." * (_REFUSED in turn.notes),
    consent=_raj_lets_gandhi_go,
)


# Persuade


def _persuade_options(turn: Turn, space: Space) -> list[Option]:
    options = [
        labelled(turn.offer(space.id, kind, AVAILABLE), f"Remove {KINDS[kind].one}")
        for kind in targets(turn.game, turn.position, space, turn.faction)
        if kind != "gandhi"
    ]
    if turn.count(space, UNDERGROUND) and activists_are_active(turn.position, space):
        options.append(shared_option("activate", "Activate Guerrillas", piece="guerrilla_active"))
    return options


async def _persuade_in(turn: Turn, space: Space) -> None:
    prompt = f"Choose whom to Persuade {turn.game.at(space)}."
    option = await turn.choose(prompt, _persuade_options(turn, space), "persuade", space)
    if option.origin:
        turn.take(space, (option.piece,), 1)
        turn.run.tally["nonviolent"] += KINDS[option.piece].faction in NONVIOLENT
    else:
        turn.flip(space, "guerrilla_underground", "guerrilla_active", turn.count(space, ACTIVIST))


async def _count_the_cost_to_unity(turn: Turn) -> None:
    if turn.run.tally["nonviolent"]:
        turn.adjust(UNITY, -1)


CONGRESS_PERSUADE = Activity(
    "sa:persuade",
    "Persuade",
    "4.3.3",
    "In up to 2 spaces with your Activists, remove an Active adversary or Activate Guerrillas.",
    "Choose a space to Persuade in.",
    where=lambda turn: (
        has(ACTIVIST_OF[turn.faction])
        & turn.wherever(
            "have an Active adversary to remove, "
            "or Guerrillas that your Active Activists can Activate",
            _persuade_options,
        )
    ),
    each=_persuade_in,
    terms=lambda turn: "Choose up to 2 spaces.",
    most=lambda turn: 2,
    closing=_count_the_cost_to_unity,
)
LEAGUE_PERSUADE = replace(CONGRESS_PERSUADE, rule="4.4.3")


# Infiltrate

_CONVERTS = SEPOY | GUERRILLA | CONGRESS_ACTIVIST


def _infiltrate_options(turn: Turn, space: Space) -> list[Option]:
    options = []
    if pieces.can_place(turn, space, LEAGUE_ACTIVIST):
        options += [
            labelled(turn.offer(space.id, kind, AVAILABLE), f"Replace {KINDS[kind].one}")
            for _, kind in pieces.present(turn, [space], _CONVERTS)
        ]
    stronghold = turn.count(space, LEAGUE_BASE) and turn.meets(space, NO_RAJ_CONTROL)
    if in_crisis(turn.position) and stronghold and can_become_state(turn, space):
        options.append(shared_option("muslim_state", "Place a Muslim State", piece="muslim_state"))
    return options


async def _infiltrate_in(turn: Turn, space: Space) -> None:
    prompt = f"Choose the piece that joins the League {turn.game.at(space)}."
    option = await turn.choose(prompt, _infiltrate_options(turn, space), "infiltrate", space)
    if not option.origin:
        await make_muslim_state(turn, space)
        return
    turn.take(space, (option.piece,), 1)
    await pieces.place(turn, space, LEAGUE_ACTIVIST, promised=True)
    if option.piece in CONGRESS_ACTIVIST and (lost := turn.game.house[INFILTRATE_UNITY]):
        turn.adjust(UNITY, -lost)


LEAGUE_INFILTRATE = Activity(
    "sa:infiltrate",
    "Infiltrate",
    "4.4.2",
    "Replace a Sepoy, Guerrilla or Congress Activist with your Activist. In a Crisis, "
    "you may place a Muslim State instead.",
    "Choose a space to Infiltrate.",
    where=lambda turn: (
        has(PIECES_OF[LEAGUE])
        & turn.wherever(
            "have a Sepoy, Guerrilla or Congress Activist that you can replace", _infiltrate_options
        )
    ),
    each=_infiltrate_in,
    terms=lambda turn: "Choose 1 space. It costs nothing.",
    most=lambda turn: 1,
)
