"""Probe, Assault and the two kinds of counterattack (section 7)."""

from sandtable.core.board import Space
from sandtable.core.wording import counted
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
from sandtable.games.budapest.house_rules import UNARMED_PRESTIGE
from sandtable.games.budapest.turn import BudapestTurn
from sandtable.games.budapest.wording import name_of

RUBBLE_AT = 3


def hit(turn: BudapestTurn, space: Space, kind: str, *, kills: bool = False) -> bool:
    """Wound a revealed insurgent or kill a wounded one. True if it died."""
    block = turn.data.blocks[kind]
    if block.wounded or kills:
        turn.move(space.id, LOST, kind, block.type.id)
        turn.say(f"The {block.type.name} in {space.name} {block.are} killed.", space)
        return True
    turn.move(space.id, space.id, kind, block._replace(wounded=True).id)
    turn.say(f"The {block.type.name} in {space.name} {block.are} wounded.", space)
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
        turn.say("The Soviet has no card to draw, so the attack has no hits.")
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
    turn.say(f"It draws {card.name}, which gives {counted(value, 'hit')}.")
    return value


async def attack(turn: BudapestTurn, space: Space, *, assault: bool) -> bool:
    """A Regiment's Probe or Assault. True if a counterattack Disabled it."""
    data = turn.data
    value = await _combat_value(turn, assault=assault)
    cover = min(1, turn.count(space, (RUBBLE, BARRICADE)))
    if cover and value:
        shelter = "Barricade" if turn.count(space, (BARRICADE,)) else "Rubble"
        turn.say(f"The {shelter} stops 1 hit, which leaves {value - cover}.", space)
    atrocity = False
    for left in range(value - cover, 0, -1):
        if shown := list(state.held(turn.position, space.id, data.revealed)):
            kind = await _victim(
                turn,
                space,
                shown,
                f"Choose an insurgent to hit. You have {counted(left, 'hit')} left.",
            )
        elif assault and turn.count(space, data.hidden):
            kind = await reveal_at_random(turn, space)
        else:
            break
        atrocity |= hit(turn, space, kind) and not data.blocks[kind].type.armed
    if assault and atrocity and (lost := data.house[UNARMED_PRESTIGE]):
        turn.adjust(PRESTIGE, -lost, "because the Assault killed an unarmed insurgent")
    if value >= RUBBLE_AT and not turn.count(space, (RUBBLE,)):
        turn.move(MARKERS, space.id, RUBBLE)
        turn.say(f"The attack leaves Rubble in {space.name}.", space)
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
    prompt = f"You may play a Counterattack card to Disable the Regiment in {space.name}."
    if not defenders:
        prompt = f"You cannot counterattack: no insurgent in {space.name} has that icon."
    elif not cards:
        prompt = f"You cannot counterattack in {space.name}: you hold no Counterattack card."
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
    turn.say(f"Plays {name_of(data, card)}.")
    turn.reveal(*chosen)
    turn.disable(space, REGIMENT)
    return True


async def return_fire(turn: BudapestTurn, space: Space, attackers: list[str]) -> None:
    """The Soviet counterattack that follows a Revolutionary Attack (7.5)."""
    soviet = turn.doing("return_fire", "Soviet counterattack", "7.5", SOVIET)
    soviet.announce()
    readiness = turn.position.tracks[READINESS]
    roll = await turn.table.roll(
        f"Roll a die for the Soviet counterattack. It hits on {readiness} or less."
    )
    kills = roll + 3 <= readiness
    outcome = "kills an attacker" if kills else "hits" if roll <= readiness else "misses"
    needed = readiness - 3 * kills
    soviet.say(
        f"The Soviet counterattack {outcome}: it needed {needed} or less, and rolled {roll}.", space
    )
    if roll <= readiness:
        prompt = f"Choose the attacker to {'kill' if kills else 'hit'}."
        hit(
            soviet,
            space,
            await _victim(soviet, space, list(dict.fromkeys(attackers)), prompt),
            kills=kills,
        )
        soviet.adjust(READINESS, -1, "because the Soviet counterattack hit")
    else:
        soviet.adjust(READINESS, 1, "because the Soviet counterattack missed")
