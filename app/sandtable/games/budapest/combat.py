"""Probe, Assault and the two kinds of counterattack (section 7)."""

from sandtable.core.board import Space
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    BARRICADE,
    COMBAT_DECK,
    DISCARDS,
    DRAWN,
    HAND,
    LOST,
    MARKERS,
    PRESTIGE,
    READINESS,
    REGIMENT,
    RUBBLE,
    SOVIET,
)
from sandtable.games.budapest.turn import BudapestTurn
from sandtable.games.budapest.wording import name_of

RUBBLE_AT = 3


def hit(turn: BudapestTurn, space: Space, kind: str, *, kills: bool = False) -> bool:
    """Wound a revealed insurgent or kill a wounded one. True if it died."""
    block = turn.data.blocks[kind]
    if block.wounded or kills:
        turn.move(space.id, LOST, kind, block.type.id)
        turn.say(f"Killed in {space.name}: {block.type.name}.", space)
        return True
    turn.move(space.id, space.id, kind, block._replace(wounded=True).id)
    turn.say(f"Wounded in {space.name}: {block.type.name}.", space)
    return False


async def reveal_at_random(turn: BudapestTurn, space: Space) -> str:
    prompt = f"Reveal a hidden insurgent in {space.name} at random."
    return turn.reveal(space, await turn.draw(prompt, space.id, turn.data.hidden))


async def _victim(turn: BudapestTurn, space: Space, kinds: list[str], prompt: str) -> str:
    """All the candidates are face up, so a sole one need not be asked for."""
    if len(kinds) == 1:
        return kinds[0]
    chosen = await turn.piece(prompt, [(space, kind) for kind in kinds], "hit", place=space.id)
    assert chosen is not None
    return chosen[1]


async def _combat_value(turn: BudapestTurn, *, assault: bool) -> int:
    data = turn.data
    if not state.size(turn.position, COMBAT_DECK):
        turn.move_all(DRAWN, COMBAT_DECK)
    if not state.size(turn.position, COMBAT_DECK):
        turn.say("There is no combat card to draw.")
        return 0
    card = data.tactics[await turn.draw("Draw a combat card.", COMBAT_DECK, data.tactics)]
    turn.move(COMBAT_DECK, DRAWN, card.id)
    value = (
        card.assault
        if assault
        else card.probe_night
        if state.is_night(data, turn.position)
        else card.probe_day
    )
    turn.say(f"Drew {card.name}, for a value of {value}.")
    return value


async def attack(turn: BudapestTurn, space: Space, *, assault: bool) -> bool:
    """A Regiment's Probe or Assault. True if a counterattack Disabled it."""
    data = turn.data
    value = await _combat_value(turn, assault=assault)
    cover = min(1, turn.count(space, (RUBBLE, BARRICADE)))
    if cover and value:
        turn.say(f"Cover lowers it to {value - cover}.", space)
    atrocity = False
    for left in range(value - cover, 0, -1):
        if shown := list(state.held(turn.position, space.id, data.revealed)):
            kind = await _victim(turn, space, shown, f"Choose an insurgent to hit ({left} to go).")
        elif assault and turn.count(space, data.hidden):
            kind = await reveal_at_random(turn, space)
        else:
            break
        atrocity |= hit(turn, space, kind) and not data.blocks[kind].type.armed
    if assault and atrocity:
        turn.adjust(PRESTIGE, -1, "for killing the unarmed")
    if value >= RUBBLE_AT and not turn.count(space, (RUBBLE,)):
        turn.move(MARKERS, space.id, RUBBLE)
        turn.say(f"{space.name} is left in Rubble.", space)
    if turn.count(space, data.any_insurgent):
        for rebel in state.rebels(turn.position):
            if await _counterattack(
                turn.doing("counterattack", "Counterattack", "7.4", rebel), space
            ):
                return True
    return False


async def _counterattack(turn: BudapestTurn, space: Space) -> bool:
    """A seat with cards is asked even if it can only decline, or the Soviet would learn that."""
    data = turn.data
    if not turn.hand:
        return False
    defenders = list(state.held(turn.position, space.id, data.defenders))
    cards = [
        card for card in turn.hand if defenders and data.rebel_cards[card].icon == "counterattack"
    ]
    prompt = f"You may counterattack in {space.name}, with a Counterattack card and block."
    if not (
        card := await turn.card(prompt, cards, "counterattack", "No counterattack", place=space.id)
    ):
        return False
    chosen = await turn.piece(
        "Choose who counterattacks.", [(space, k) for k in defenders], "actor"
    )
    assert chosen is not None
    turn.announce()
    turn.move(HAND[turn.faction], DISCARDS, card)
    turn.say(f"Played {name_of(data, card)}.")
    turn.reveal(*chosen)
    turn.disable(space, REGIMENT)
    return True


async def return_fire(turn: BudapestTurn, space: Space, attackers: list[str]) -> None:
    """The Soviet counterattack that follows a Revolutionary Attack (7.5)."""
    soviet = turn.doing("return_fire", "Soviet counterattack", "7.5", SOVIET)
    soviet.announce()
    readiness = turn.position.tracks[READINESS]
    roll = await turn.table.roll("Roll a die against Readiness.")
    soviet.say(f"Rolled {roll} against Readiness {readiness}.")
    if roll <= readiness:
        kills = roll + 3 <= readiness
        prompt = f"Choose the attacker to {'kill' if kills else 'hit'}."
        hit(
            soviet,
            space,
            await _victim(soviet, space, list(dict.fromkeys(attackers)), prompt),
            kills=kills,
        )
    soviet.adjust(READINESS, -1 if roll <= readiness else 1)
