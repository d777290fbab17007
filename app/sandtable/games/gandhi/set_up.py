"""Reading a position, dealing the deck, and Gandhi's first step onto the map (2.1)."""

from collections.abc import Mapping
from random import Random
from typing import Any, Final, Literal

from sandtable.coin import position_format, sequence
from sandtable.coin.components import AVAILABLE
from sandtable.coin.deck import DECK, DISCARDS, UNUSED, Recipe
from sandtable.coin.game import PHASE, CoinGame
from sandtable.coin.position_format import Count, PositionForm, RecipeForm
from sandtable.coin.turn import Turn
from sandtable.core.chance import digest
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.files.validation import parse
from sandtable.games.gandhi import campaign
from sandtable.games.gandhi.components import GANDHI, VICEROY
from sandtable.games.gandhi.state import NOT_RAILWAY
from sandtable.games.gandhi.turn import move_gandhi

CARD_PHASE: Final = "card"
SETUP_PHASE: Final = "setup"
_RANGES = {"event_cards": (1, 72), "campaign_cards": (73, 79)}
"""The cards that a recipe may deal from, as first and last number. Each is also a flag."""


class _RecipeForm(RecipeForm):
    event_cards: tuple[Count, Count] = _RANGES["event_cards"]
    campaign_cards: tuple[Count, Count] = _RANGES["campaign_cards"]
    viceroy: Literal["random_unused"] = "random_unused"


class _GandhiForm(PositionForm):
    deck_recipe: _RecipeForm | None = None
    viceroy: Count | None = None


def read(game: CoinGame, data: Mapping[str, Any]) -> Position:
    form = parse(_GandhiForm, data)
    position = position_format.read(game, form)
    viceroy = position.flags[VICEROY] = str(form.viceroy or "")
    if viceroy and viceroy not in game.scoring_cards:
        raise InputError("viceroy: this should be a Campaign card, from 73 to 79.")
    for name, (low, high) in _RANGES.items():
        first, last = getattr(form.deck_recipe, name, (low, high))
        if not low <= first <= last <= high:
            raise InputError(
                f"deck_recipe.{name}: these should be two numbers from {low} to {high}."
            )
        position.flags[name] = (
            "" if _dealt(position) or (first, last) == (low, high) else f"{first} {last}"
        )
    if form.phase is None and position.counts[AVAILABLE]["gandhi"]:
        position.flags[PHASE] = SETUP_PHASE
    if faults := game.violations(position) or _shortages(position):
        raise InputError(faults[0])
    return position


def write(game: CoinGame, position: Position) -> dict[str, Any]:
    data = position_format.write(game, position)
    data["viceroy"] = int(position.flags[VICEROY]) if position.flags[VICEROY] else None
    for name in _RANGES:
        if position.flags[name]:
            data["deck_recipe"][name] = [int(number) for number in position.flags[name].split()]
    return data


def phase_faults(game: CoinGame, position: Position) -> list[str]:
    """The ways in which the phase disagrees with the pieces and cards."""
    phase, faults = position.flags[PHASE], []
    if position.counts[AVAILABLE]["gandhi"] != (phase == SETUP_PHASE):
        faults.append("Gandhi is in Available exactly while the phase is setup.")
    if phase in campaign.PHASES and set(position.zones[DECK][:1]).isdisjoint(game.scoring_cards):
        faults.append(f"phase: in the {phase} phase the deck must start with a Campaign card.")
    if position.flags[VICEROY] not in ("", *game.scoring_cards):
        faults.append("viceroy: this should be a Campaign card, from 73 to 79.")
    elif position.flags[VICEROY] in position.zones[DECK][1:]:
        faults.append("viceroy: that card is also in the deck.")
    return faults


def _dealt(position: Position) -> bool:
    return bool(position.zones[DECK] or position.zones[DISCARDS])


def _pool(position: Position, name: str) -> list[str]:
    first, last = map(int, position.flags[name].split() or _RANGES[name])
    return [str(n) for n in range(first, last + 1) if str(n) != position.flags[VICEROY]]


def _shortages(position: Position) -> list[str]:
    recipe = Recipe.of(position)
    needs = {
        "event_cards": recipe.campaigns * recipe.events_per_campaign,
        "campaign_cards": recipe.campaigns + (not position.flags[VICEROY]),
    }
    return [
        f"deck_recipe: it takes {need} {name.replace('_', ' ')}, which is more than there are."
        for name, need in needs.items()
        if not _dealt(position) and need > len(_pool(position, name))
    ]


def deal(game: CoinGame, position: Position, seed: int) -> None:
    """Stack the deck and draw the first Viceroy, unless the position has its own."""
    if _dealt(position):
        return
    random, campaigns = Random(digest(seed, "deal")), _pool(position, "campaign_cards")
    deck = Recipe.of(position).deal(_pool(position, "event_cards"), campaigns, random)
    position.zones[DECK] = tuple(deck)
    position.zones[UNUSED] = tuple(card for card in game.deck if card not in deck)
    if not position.flags[VICEROY]:
        position.flags[VICEROY] = random.choice([card for card in campaigns if card not in deck])
    position.flags |= dict.fromkeys(_RANGES, "")


async def place_gandhi(turn: Turn) -> None:
    prompt = "Choose where Gandhi begins, with an Activist and a Protest."
    space = await turn.space(prompt, NOT_RAILWAY, "place", pieces=GANDHI)
    assert space is not None
    turn.announce()
    move_gandhi(turn, space.id)
    turn.put(space, "congress_activist")
    turn.put(space, "protest")
    turn.table.set_flag(PHASE, CARD_PHASE)
    await sequence.confirm_end(turn)
