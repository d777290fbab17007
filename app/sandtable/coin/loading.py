"""Reading a COIN game's board and cards."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from sandtable.coin.components import SHADED, UNSHADED, Card
from sandtable.core.board import Board, Space
from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files import corrections
from sandtable.files.validation import (
    MAX_NAME,
    Form,
    Name,
    check_all_there,
    check_joined,
    one_of,
    parse,
    plain,
    resolve,
    resolve_keys,
)

_Number = Annotated[int, Field(ge=0, le=99)]
_REGIONS = frozenset({"province", "princely_state"})
"""The kinds of space that a correction may exchange."""
ICONS = ("sword", "musket")


class _BoardSpaceForm(Form):
    id: str
    name: Name
    kind: str
    adjacent: list[str]
    population: _Number = 0
    econ: _Number = 0
    base_slots: _Number = 0
    muslim: bool = False
    lon: Any = None
    lat: Any = None
    towns: Any = None
    basis: Any = None


class _BoardForm(Form):
    game: str
    spaces: list[_BoardSpaceForm]
    forces: dict[str, _Number]
    markers: dict[str, _Number]
    note: Any = None
    junctions: Any = None
    basis_of_counts: Any = None
    drawing: Any = None


class BoardAndForces(NamedTuple):
    board: Board
    forces: dict[str, int]


def read_board(game_id: str, edition: Edition) -> BoardAndForces:
    """The board and the piece counts. A correction may change all but which spaces there are."""
    shipped = corrections.read_data(game_id, edition._replace(corrections=()), "board.json", dict)
    kinds = {space["id"]: space["kind"] for space in shipped["spaces"]}

    def build(data: dict[str, Any]) -> BoardAndForces:
        form = parse(_BoardForm, data)
        spaces = [_space(space, kinds) for space in form.spaces]
        check_all_there("spaces", [space.id for space in spaces], kinds)
        forces: dict[str, int] = {}
        for part, counts in (("forces", form.forces), ("markers", form.markers)):
            named = resolve_keys(counts, shipped[part], part, "piece")
            check_all_there(part, list(named), shipped[part])
            forces |= named
        board = Board(spaces)
        if edition.corrections:
            _check_map(board, shipped["spaces"])
        return BoardAndForces(board, forces)

    return corrections.read_data(game_id, edition, "board.json", build)


def _check_map(board: Board, shipped: list[dict[str, Any]]) -> None:
    """The rules take for granted which spaces are Cities or lines, and that all are joined."""
    for was in shipped:
        space = board[was["id"]]
        if space.kind != was["kind"] and not {space.kind, was["kind"]} <= _REGIONS:
            raise InputError(f"spaces.{space.id}.kind: this should be {was['kind']}.")
        if space.adjacent and not was["adjacent"]:
            raise InputError(f"spaces.{space.id}.adjacent: this space can border nothing.")
    for kind in _REGIONS.intersection(was["kind"] for was in shipped):
        if sum(space.kind == kind for space in board.spaces) < 2:
            raise InputError(f"spaces: at least 2 spaces should have the kind {kind}.")
    check_joined(board, [was["id"] for was in shipped if was["adjacent"]], "spaces")


def _space(form: _BoardSpaceForm, kinds: Mapping[str, str]) -> Space:
    space_id = resolve(form.id, kinds, "spaces", "space")
    where = f"spaces.{space_id}"
    adjacent = [resolve(other, kinds, f"{where}.adjacent", "space") for other in form.adjacent]
    if space_id in adjacent:
        raise InputError(f"{where}.adjacent: a space cannot be next to itself.")
    return Space(
        space_id,
        form.name,
        resolve(form.kind, set(kinds.values()), f"{where}.kind", "kind of space"),
        tuple(dict.fromkeys(adjacent)),
        form.population or form.econ,
        form.base_slots,
        frozenset(["muslim"] * form.muslim),
    )


def read_cards(game: Game, *parts: str) -> dict[str, Card]:
    """The cards in these parts of cards.json, by id."""

    def build(data: dict[str, Any]) -> dict[str, Card]:
        for part in parts if game.edition.corrections else ():
            for facts in data[part]:
                _check_card(game, facts, part)
        return {card.id: _spelled(card) for part in parts for card in map(_card, data[part])}

    return corrections.read_data(game.id, game.edition, "cards.json", build)


def _check_card(game: Game, facts: dict[str, Any], part: str) -> None:
    where = f"{part}.{facts['number']}"
    if not 0 < len(facts.get("title", "").strip()) <= MAX_NAME:
        raise InputError(f"{where}.title: this should have from 1 to {MAX_NAME} characters.")
    if part != "events":
        if "order" in facts or "icons" in facts:
            raise InputError(f"{where}: only an Event has an order of factions, or icons.")
        return
    order = [
        one_of(str(f), game.factions, f"{where}.order", "faction") for f in facts.get("order", ())
    ]
    check_all_there(f"{where}.order", order, game.factions)
    if not isinstance(icons := facts.get("icons", {}), dict):
        raise InputError(f"{where}.icons: this should be an object in {{ }}.")
    for faction, icon in resolve_keys(icons, game.factions, f"{where}.icons", "faction").items():
        one_of(str(icon), ICONS, f"{where}.icons.{faction}", "icon")


def _spelled(card: Card) -> Card:
    icons = {plain(faction): plain(icon) for faction, icon in card.icons.items()}
    return card._replace(order=tuple(map(plain, card.order)), icons=icons)


def _card(facts: dict[str, Any]) -> Card:
    """An Event has an order and one or two sides; any other card has an `ability`."""
    texts: dict[str, str] = {s: facts[s] for s in (UNSHADED, SHADED, "ability") if s in facts}
    order, rulings = tuple(facts.get("order", ())), facts.get("rulings", {})
    period, icons = facts.get("period", ""), facts.get("icons", {})
    number, title = str(facts["number"]), facts["title"]
    notes = facts.get("history", ""), facts.get("non_players", "")
    return Card(number, title, facts["art"], order, texts, rulings, period, icons, *notes)
