"""Reading and writing a position, and stacking the deck."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, Final

from pydantic import Field

from sandtable.coin import position_format
from sandtable.coin.components import AVAILABLE
from sandtable.coin.deck import DECK, DISCARDS, UNUSED, Recipe
from sandtable.coin.game import PHASE, CoinGame
from sandtable.coin.position_format import Count, PositionForm, RecipeForm
from sandtable.core.chance import digest
from sandtable.core.errors import InputError
from sandtable.core.position import Position
from sandtable.files.validation import Form, parse, plain, resolve
from sandtable.games.liberty import strokes, winter
from sandtable.games.liberty.components import (
    FNI,
    KINDS,
    OUT_OF_PLAY,
    STROKES,
    SUCCESSION,
    TREATY_CARD,
)
from sandtable.games.liberty.state import allied
from sandtable.games.liberty.strokes import STROKE
from sandtable.games.liberty.winter import RELEASES, VICTORY_CHECKS

FIRST_YEAR: Final = "first_year"
PERIOD_EVENTS: Final = "period_events"
_LATEST_START: Final = 1790


def period_of(game: CoinGame, year: int) -> str:
    periods = sorted({card.period for card in game.deck.values() if card.order})
    return periods[min(max(year - 1775, 0) // 2, len(periods) - 1)]


class _Campaign(Form):
    year: Annotated[int, Field(ge=1775)]
    period: str = ""


class _Recipe(Form):
    campaigns: Annotated[list[_Campaign], Field(min_length=1, max_length=8)]
    events_per_campaign: Annotated[int, Field(ge=1, le=96)] = 10
    winter_quarters_among_last: Annotated[int, Field(ge=1, le=97)] = 5


class _Release(Form):
    british_regular: Count = 0
    tory: Count = 0


class _Extras(Form):
    deck_recipe: _Recipe | None = None
    brilliant_strokes: list[Count] = Field(default_factory=list)
    british_release: list[_Release] = Field(default_factory=list)
    stroke: str | Count = ""
    first_year: Annotated[int, Field(ge=1775, le=_LATEST_START)] = 1776
    period_events: bool = False
    victory_checks: bool = True


class _LibertyForm(_Extras, PositionForm):
    """The same keys as other COIN games, but for the shape of the recipe."""


def read(game: CoinGame, data: Mapping[str, Any]) -> Position:
    form = parse(_LibertyForm, data)
    shared = PositionForm.model_construct(
        **{name: getattr(form, name) for name in PositionForm.model_fields}
    )
    year = form.first_year
    if recipe := form.deck_recipe:
        year = recipe.campaigns[0].year
        _check_years(game, recipe)
        shared.deck_recipe = RecipeForm(
            campaigns=len(recipe.campaigns),
            events_per_campaign=recipe.events_per_campaign,
            campaign_card_among_last=recipe.winter_quarters_among_last - 1,
        )
    position = position_format.read(game, shared)
    position.tracks |= {
        FIRST_YEAR: year,
        PERIOD_EVENTS: int(form.period_events),
        VICTORY_CHECKS: int(form.victory_checks),
    }
    held = {
        resolve(str(card), strokes.OWNERS, STROKES, "Brilliant Stroke")
        for card in form.brilliant_strokes
    }
    position.flags[STROKES] = " ".join(sorted(held))
    # A card that is being played may have left the hand already.
    states = ("", strokes.DECLINED, strokes.PLAYED, *strokes.OWNERS)
    position.flags[STROKE] = resolve(str(form.stroke), states, STROKE, "state or card")
    position.flags[RELEASES] = " ".join(
        f"{r.british_regular}+{r.tory}" for r in form.british_release
    )
    if AVAILABLE not in map(plain, form.boxes):
        _retire_spare_leaders(position)
    if faults := game.violations(position):
        raise InputError(faults[0])
    if form.period_events:
        deal(game, position.copy(), 0)  # which refuses a recipe that the periods cannot fill
    return position


def _check_years(game: CoinGame, recipe: _Recipe) -> None:
    if recipe.campaigns[0].year > _LATEST_START:
        raise InputError(f"deck_recipe.campaigns.0.year: this should be {_LATEST_START} at most.")
    for number, campaign in enumerate(recipe.campaigns):
        year, where = recipe.campaigns[0].year + number, f"deck_recipe.campaigns.{number}"
        if campaign.year != year:
            raise InputError(f"{where}.year: each Campaign is a year, so this should be {year}.")
        if campaign.period not in ("", period_of(game, year)):
            raise InputError(f"{where}.period: {year} is in {period_of(game, year)}.")


def _retire_spare_leaders(position: Position) -> None:
    """Of the Leaders that a file does not mention, only a faction's first is Available."""
    available = position.counts[AVAILABLE]
    for line in SUCCESSION.values():
        placed = any(
            row[each]
            for place, row in position.counts.items()
            for each in line
            if place not in (AVAILABLE, OUT_OF_PLAY)
        )
        for leader in [each for each in line if available[each]][int(not placed) :]:
            available[leader], position.counts[OUT_OF_PLAY][leader] = 0, 1


def write(game: CoinGame, position: Position) -> dict[str, Any]:
    data, flags, tracks = position_format.write(game, position), position.flags, position.tracks
    data[STROKES] = [int(card) for card in flags[STROKES].split()]
    data[RELEASES] = [
        dict(zip(("british_regular", "tory"), map(int, each.split("+")), strict=True))
        for each in flags[RELEASES].split()
    ]
    if shared := data.get("deck_recipe"):
        years = range(tracks[FIRST_YEAR], tracks[FIRST_YEAR] + shared["campaigns"])
        data["deck_recipe"] = {
            "campaigns": [{"year": year, "period": period_of(game, year)} for year in years],
            "events_per_campaign": shared["events_per_campaign"],
            "winter_quarters_among_last": shared["campaign_card_among_last"] + 1,
        }
    else:
        data[FIRST_YEAR] = tracks[FIRST_YEAR]
    optional = {STROKE: flags[STROKE], PERIOD_EVENTS: bool(tracks[PERIOD_EVENTS])}
    data |= {key: value for key, value in optional.items() if value}
    return data if tracks[VICTORY_CHECKS] else data | {VICTORY_CHECKS: False}


def faults(game: CoinGame, position: Position) -> list[str]:
    found = []
    blockades = sum(position.counts[city.id]["blockade"] for city in game.cities)
    if position.tracks[FNI] != blockades:
        found.append(f"tracks.fni: this should be the number of Blockades on Cities, {blockades}.")
    if allied(position) and TREATY_CARD in position.flags[STROKES].split():
        found.append(
            "brilliant_strokes: the Treaty of Alliance has been played, so is not in hand."
        )
    for line in SUCCESSION.values():
        serving = [KINDS[each].name for each in line if not position.counts[OUT_OF_PLAY][each]]
        if len(serving) > 1:
            found.append(f"Only one of {' and '.join(serving)} can be in play.")
    phase, top = position.flags[PHASE], position.zones[DECK][:1]
    if phase in winter.PHASES and not set(top).intersection(game.scoring_cards):
        found.append(f"phase: in the {phase} phase the deck must start with Winter Quarters.")
    return found


def deal(game: CoinGame, position: Position, seed: int) -> None:
    """Stack the deck, unless the position has its own."""
    if position.zones[DECK] or position.zones[DISCARDS]:
        return
    random, recipe = Random(digest(seed, "deal")), Recipe.of(position)
    deck: list[str] = []
    for number in range(recipe.campaigns):
        events = [card for card in game.deck if game.deck[card].order and card not in deck]
        if position.tracks[PERIOD_EVENTS]:
            period = period_of(game, position.tracks[FIRST_YEAR] + number)
            events = [card for card in events if game.deck[card].period == period]
            if len(events) < recipe.events_per_campaign:
                raise InputError(
                    f"deck_recipe: there are too few Events of {period} for this deck."
                )
        winters = [card for card in game.scoring_cards if card not in deck]
        deck += recipe._replace(campaigns=1).deal(events, winters, random)
    position.zones[DECK] = tuple(deck)
    position.zones[UNUSED] = tuple(card for card in game.deck if card not in deck)
