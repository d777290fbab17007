"""A COIN position as JSON, both ways. docs/files.md describes the keys."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sandtable.coin import eligibility
from sandtable.coin.components import AVAILABLE, MARKERS
from sandtable.coin.deck import DECK, DISCARDS, UNUSED, Recipe, recipe_followed
from sandtable.coin.eligibility import ACTIONS, ELIGIBLE, INELIGIBLE, PASS
from sandtable.coin.game import DIFFICULTY, NON_PLAYERS, PHASE, SOLO, TEAMS, CoinGame
from sandtable.coin.sides import teams_in
from sandtable.core.chance import ROLLS
from sandtable.core.errors import InputError
from sandtable.core.position import HIDDEN, Position
from sandtable.core.seats import Terms
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.validation import Form, plain, resolve, resolve_keys


def _no_truth_value(value: object) -> object:
    return str(value) if isinstance(value, bool) else value


Whole = Annotated[int, BeforeValidator(_no_truth_value)]
Count = Annotated[Whole, Field(ge=0, le=1_000_000)]


class SpaceForm(Form):
    pieces: dict[str, Count] = Field(default_factory=dict)
    markers: dict[str, Count] = Field(default_factory=dict)
    support: Whole = 0
    control: Any = None


class RecipeForm(Form):
    campaigns: Annotated[Whole, Field(ge=1, le=100)]
    events_per_campaign: Annotated[Whole, Field(ge=1, le=1000)]
    campaign_card_among_last: Count


class PositionForm(Form):
    game: str
    title: str = ""
    note: str | list[str] = ""
    spaces: dict[str, SpaceForm] = Field(default_factory=dict)
    boxes: dict[str, dict[str, Count]] = Field(default_factory=dict)
    tracks: dict[str, Whole] = Field(default_factory=dict)
    eligible: list[str] | None = None
    acted: dict[str, str] = Field(default_factory=dict)
    eligible_next: dict[str, bool] = Field(default_factory=dict)
    phase: str | None = None
    deck: list[Count] = Field(default_factory=list)
    discards: list[Count] = Field(default_factory=list)
    deck_recipe: RecipeForm | None = None
    rolls: Count = 0
    non_players: list[str] = Field(default_factory=list)
    teams: list[list[str]] = Field(default_factory=list)
    solo: list[str] = Field(default_factory=list)
    difficulty: str = ""
    winners: list[str] = Field(default_factory=list)
    drawn: bool = False
    scores: Any = None
    face_down: Any = None


def read(game: CoinGame, form: PositionForm) -> Position:
    """Build the parts of a position that every COIN game has. The caller checks the whole."""
    if plain(form.game) != game.id:
        raise InputError(f"game: this is not a position of {game.title}.")
    places = [*game.board.by_id, *game.boxes, MARKERS]
    position = Position({place: dict.fromkeys(game.kinds, 0) for place in places})
    position.tracks = dict.fromkeys(game.board.by_id, 0) | {ROLLS: form.rolls}
    position.tracks |= {name: track.start for name, track in game.tracks.items()}
    position.tracks |= resolve_keys(form.tracks, game.tracks, "tracks", "track")
    position.flags[PHASE] = resolve(form.phase or game.phases[0], game.phases, "phase", "phase")
    position.flags[WINNERS] = (
        " ".join(_factions(game, form.winners, "winners")) or DRAWN * form.drawn
    )
    _read_pieces(game, form, position)
    _read_eligibility(game, form, position)
    _read_cards(game, form, position)
    terms = Terms(
        _factions(game, form.non_players, "non_players"),
        tuple(_factions(game, team, "teams") for team in form.teams),
        _factions(game, form.solo, "solo"),
        form.difficulty,
    )
    set_terms(game, position, terms)
    return position


def set_terms(game: CoinGame, position: Position, terms: Terms) -> None:
    allowed = {frozenset(team) for team in game.teams}
    if not all(frozenset(team) in allowed for team in terms.teams):
        pairs = " or ".join(" and ".join(team) for team in game.teams)
        raise InputError(f"teams: the factions that may win together are {pairs}.")
    levels = [level.id for level in game.about.difficulties]
    difficulty = terms.difficulty and resolve(terms.difficulty, levels, "difficulty", "level")
    position.flags[NON_PLAYERS] = " ".join(_factions(game, terms.non_players, "non_players"))
    position.flags[TEAMS] = " ".join(dict.fromkeys("+".join(team) for team in terms.teams))
    position.flags[SOLO] = " ".join(terms.solo)
    position.flags[DIFFICULTY] = difficulty


def _factions(game: CoinGame, words: Iterable[str], where: str) -> tuple[str, ...]:
    named = {resolve(word, game.factions, where, "faction") for word in words}
    return tuple(faction for faction in game.factions if faction in named)


def _read_pieces(game: CoinGame, form: PositionForm, position: Position) -> None:
    pieces = [kind.id for kind in game.kinds.values() if kind.faction]
    markers = [kind.id for kind in game.kinds.values() if not kind.faction]
    for space_id, space in resolve_keys(form.spaces, game.board.by_id, "spaces", "space").items():
        row = position.counts[space_id]
        row |= resolve_keys(space.pieces, pieces, f"spaces.{space_id}.pieces", "piece")
        row |= resolve_keys(space.markers, markers, f"spaces.{space_id}.markers", "marker")
        position.tracks[space_id] = space.support
    boxes = resolve_keys(form.boxes, game.boxes, "boxes", "box")
    for box, contents in boxes.items():
        position.counts[box] |= resolve_keys(contents, game.kinds, f"boxes.{box}", "piece")
    # Markers are never listed off the map, and the Available box need not be.
    for stock, total in game.forces.items():
        home = game.kinds[stock].home
        sides = tuple(kind.id for kind in game.kinds.values() if kind.stock == stock)
        rest = total - sum(position.count(place, sides) for place in position.counts)
        if home == MARKERS or AVAILABLE not in boxes:
            position.counts[home][stock] = max(0, rest)


def _read_eligibility(game: CoinGame, form: PositionForm, position: Position) -> None:
    listed = game.factions if form.eligible is None else _factions(game, form.eligible, "eligible")
    acted = resolve_keys(form.acted, game.factions, "acted", "faction")
    later = resolve_keys(form.eligible_next, game.factions, "eligible_next", "faction")
    for faction in game.factions:
        status = ELIGIBLE if faction in listed else INELIGIBLE
        if faction in acted:
            status = resolve(acted[faction], (PASS, *ACTIONS), f"acted.{faction}", "action")
        position.flags[eligibility.status_of(faction)] = status
        settled = {None: "", True: ELIGIBLE, False: INELIGIBLE}[later.get(faction)]
        position.flags[eligibility.next_status_of(faction)] = settled
    if len(eligibility.actions_taken(position, game.factions)) > eligibility.MOST_ACTIONS:
        raise InputError("acted: at most two factions act on a card.")


def _read_cards(game: CoinGame, form: PositionForm, position: Position) -> None:
    seen: set[str] = set()
    for zone, numbers in ((DECK, form.deck), (DISCARDS, form.discards)):
        position.zones[zone] = tuple(map(str, numbers))
        for card in position.zones[zone]:
            if card not in game.deck:
                raise InputError(f"{zone}: there is no card {card}.")
            if card in seen:
                raise InputError(f"{zone}: card {card} is there twice.")
            seen.add(card)
    position.zones[UNUSED] = tuple(card for card in game.deck if card not in seen)
    recipe = game.recipe
    if given := form.deck_recipe:
        recipe = Recipe(*(getattr(given, name) for name in Recipe._fields))
        if fault := recipe.fault(game):
            raise InputError(fault)
    position.tracks |= (recipe_followed(game, position, recipe) if seen else recipe)._asdict()


def write(game: CoinGame, position: Position) -> dict[str, Any]:
    """The keys that every COIN game has. Those that hold only their default are left out."""
    flags, deck = position.flags, position.zones[DECK]
    statuses = {faction: flags[eligibility.status_of(faction)] for faction in game.factions}
    later = {faction: flags[eligibility.next_status_of(faction)] for faction in game.factions}
    recipe = Recipe.of(position)
    optional = {
        "acted": {f: status for f, status in statuses.items() if status in (PASS, *ACTIONS)},
        "eligible_next": {f: status == ELIGIBLE for f, status in later.items() if status},
        "face_down": deck.count(HIDDEN),
        "discards": [int(card) for card in position.zones[DISCARDS]],
        "deck_recipe": recipe._asdict() if recipe.events_per_campaign else None,
        "rolls": position.tracks[ROLLS],
        "non_players": flags[NON_PLAYERS].split(),
        "teams": teams_in(position),
        "solo": flags[SOLO].split(),
        "difficulty": flags[DIFFICULTY],
        "winners": flags[WINNERS].removeprefix(DRAWN).split(),
        "drawn": flags[WINNERS] == DRAWN,
    }
    return {
        "game": game.id,
        "spaces": {space: _write_space(game, position, space) for space in game.board.by_id},
        "boxes": {box: {k: n for k, n in position.counts[box].items() if n} for box in game.boxes},
        "tracks": {name: position.tracks[name] for name in game.tracks},
        "phase": flags[PHASE],
        "eligible": [faction for faction, status in statuses.items() if status in (ELIGIBLE, PASS)],
        "deck": [int(card) for card in deck if card != HIDDEN],
        "scores": game.scores(position),
    } | {key: value for key, value in optional.items() if value}


def _write_space(game: CoinGame, position: Position, space_id: str) -> dict[str, Any]:
    contents = {
        "pieces": _held(game, position, space_id, pieces=True),
        "markers": _held(game, position, space_id, pieces=False),
        "support": position.tracks[space_id],
    }
    control = game.control(position, game.board[space_id])
    return {key: value for key, value in contents.items() if value} | {"control": control}


def _held(game: CoinGame, position: Position, place: str, *, pieces: bool) -> dict[str, int]:
    row = position.counts[place]
    return {kind: n for kind, n in row.items() if n and bool(game.kinds[kind].faction) == pieces}
