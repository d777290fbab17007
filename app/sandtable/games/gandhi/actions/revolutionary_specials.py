"""Aid, Infiltrate and Assassinate (4.5)."""

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.turn import Turn, labelled, shared_option
from sandtable.coin.where import has
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.core.wording import counted
from sandtable.games.gandhi.components import (
    ACTIVE_GUERRILLA,
    ACTIVIST,
    GUERRILLA,
    KINDS,
    NONVIOLENT,
    PROTEST,
    REVOLUTIONARIES,
    REVOLUTIONARIES_BASE,
    SEPOY,
    UNDERGROUND,
    UNITY,
    adversaries_of,
)
from sandtable.games.gandhi.house_rules import HIDING_COST
from sandtable.games.gandhi.state import NO_RAJ_CONTROL, in_crisis


async def _aid_in(turn: Turn, space: Space) -> None:
    gain = 0 if space.kind == "railway" else space.value
    price = 0 if turn.run.prepaid else turn.game.house[HIDING_COST]
    options = []
    if turn.count(space, UNDERGROUND):
        options.append(
            shared_option(
                "activate",
                f"Activate one, gain {counted(gain, 'Resource')}",
                piece="guerrilla_active",
            )
        )
    if turn.count(space, ACTIVE_GUERRILLA) and turn.can_pay(price):
        options.append(
            shared_option("hide", "Turn all Underground", piece=UNDERGROUND[0], cost=price)
        )
    prompt = f"Choose the Aid that your Guerrillas get {turn.game.at(space)}."
    if (await turn.choose(prompt, options, "aid", space)).id == "activate":
        turn.flip(space, "guerrilla_underground", "guerrilla_active", 1)
        turn.earn(REVOLUTIONARIES, gain)
    else:
        turn.pay(price, space)
        turn.flip(space, "guerrilla_active", "guerrilla_underground")


AID = Activity(
    "sa:aid",
    "Aid",
    "4.5.1",
    "In up to 3 spaces, Activate a Guerrilla to gain Resources, "
    "or pay 1 to turn all there Underground.",
    "Choose a space with Guerrillas for Aid.",
    where=lambda turn: has(GUERRILLA),
    each=_aid_in,
    cost=lambda turn, space: 0 if turn.count(space, UNDERGROUND) else turn.game.house[HIDING_COST],
    terms=lambda turn: "Choose up to 3 spaces.",
    most=lambda turn: 3,
)

_CONVERTS = SEPOY | ACTIVIST | PROTEST


def _infiltrate_options(turn: Turn, space: Space) -> list[Option]:
    options = []
    if pieces.can_place(turn, space, GUERRILLA):
        for _, kind in pieces.present(turn, [space], _CONVERTS):
            label = f"Replace {KINDS[kind].one}"
            if kind in PROTEST:
                options.append(shared_option("replace:protest", label, piece=kind))
            else:
                options.append(labelled(turn.offer(space.id, kind, KINDS[kind].home), label))
    unwatched = in_crisis(turn.position) and turn.meets(space, NO_RAJ_CONTROL)
    if unwatched and pieces.can_place(turn, space, REVOLUTIONARIES_BASE):
        options.append(shared_option("base", "Place a Base", piece=REVOLUTIONARIES_BASE[0]))
    return options


async def _infiltrate_in(turn: Turn, space: Space) -> None:
    prompt = f"Choose what a Guerrilla replaces {turn.game.at(space)}."
    option = await turn.choose(prompt, _infiltrate_options(turn, space), "infiltrate", space)
    if option.id == "base":
        await pieces.place(turn, space, REVOLUTIONARIES_BASE, promised=True)
    else:
        turn.take(space, (option.piece,), 1)
        await pieces.place(turn, space, GUERRILLA, promised=True)


INFILTRATE = Activity(
    "sa:infiltrate",
    "Infiltrate",
    "4.5.2",
    "Replace a Sepoy, an Activist or a Protest with a Guerrilla. In a Crisis, "
    "you may place a Base instead.",
    "Choose a space with an Underground Guerrilla to Infiltrate.",
    where=lambda turn: (
        has(UNDERGROUND)
        & turn.wherever(
            "have a Sepoy, Activist or Protest that you can replace", _infiltrate_options
        )
    ),
    each=_infiltrate_in,
    terms=lambda turn: "Choose 1 space. It costs nothing.",
    most=lambda turn: 1,
    goes_with=("op:rally", "op:march"),
)

_VICTIMS = adversaries_of(REVOLUTIONARIES)


async def _assassinate_in(turn: Turn, space: Space) -> None:
    turn.flip(space, "guerrilla_underground", "guerrilla_active", 1)
    [(_, victim)] = await pieces.remove(turn, _VICTIMS, 1, space)
    if KINDS[victim].faction in NONVIOLENT:
        turn.adjust(UNITY, -1)


ASSASSINATE = Activity(
    "sa:assassinate",
    "Assassinate",
    "4.5.3",
    "Activate a Guerrilla to remove any one adversary piece in its space, but not Gandhi.",
    "Choose a space with an Underground Guerrilla and a target.",
    where=lambda turn: has(UNDERGROUND) & has(_VICTIMS).said("have an adversary other than Gandhi"),
    each=_assassinate_in,
    terms=lambda turn: "Choose 1 space. It costs nothing.",
    most=lambda turn: 1,
    goes_with=("op:attack", "op:unrest"),
)
