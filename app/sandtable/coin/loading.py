"""Reading a COIN game's board and cards."""

import json
from collections.abc import Collection, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from sandtable.coin.components import SHADED, UNSHADED, Card
from sandtable.core.board import Board, Space
from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.files import corrections
from sandtable.files.locations import RESOURCES
from sandtable.files.validation import Form, parse, resolve, resolve_keys

_Number = Annotated[int, Field(ge=0, le=99)]


class _BoardSpaceForm(Form):
    id: str
    name: str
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


def _read_json(game_id: str, name: str) -> Any:
    return json.loads((RESOURCES / game_id / name).read_text(encoding="utf-8"))


def read_board(game_id: str, edition: Edition) -> BoardAndForces:
    """The board and the piece counts. A correction may change all but which spaces there are."""
    shipped = _read_json(game_id, "board.json")
    kinds = {space["id"]: space["kind"] for space in shipped["spaces"]}

    def build(data: dict[str, Any]) -> BoardAndForces:
        form = parse(_BoardForm, data)
        spaces = [_space(space, kinds) for space in form.spaces]
        _check_all_there("spaces", [space.id for space in spaces], kinds)
        forces: dict[str, int] = {}
        for part, counts in (("forces", form.forces), ("markers", form.markers)):
            named = resolve_keys(counts, shipped[part], part, "piece")
            _check_all_there(part, list(named), shipped[part])
            forces |= named
        return BoardAndForces(Board(spaces), forces)

    return corrections.read_data(game_id, edition, "board.json", build)


def _check_all_there(where: str, given: list[str], expected: Collection[str]) -> None:
    for name in expected:
        if given.count(name) != 1:
            raise InputError(f"{where}: {name} should be there once.")


def _space(form: _BoardSpaceForm, kinds: Mapping[str, str]) -> Space:
    space_id = resolve(form.id, kinds, "spaces", "space")
    where = f"spaces.{space_id}"
    adjacent = (resolve(other, kinds, f"{where}.adjacent", "space") for other in form.adjacent)
    return Space(
        space_id,
        form.name,
        resolve(form.kind, set(kinds.values()), f"{where}.kind", "kind of space"),
        tuple(dict.fromkeys(adjacent)),
        form.population or form.econ,
        form.base_slots,
        frozenset(["muslim"] * form.muslim),
    )


def read_cards(game_id: str, *parts: str) -> dict[str, Card]:
    """The cards in these parts of cards.json, by id."""
    listed = _read_json(game_id, "cards.json")
    return {card.id: card for part in parts for card in map(_card, listed[part])}


def _card(facts: dict[str, Any]) -> Card:
    """An Event has an order and one or two sides; any other card has an `ability`."""
    texts: dict[str, str] = {s: facts[s] for s in (UNSHADED, SHADED, "ability") if s in facts}
    order, rulings = tuple(facts.get("order", ())), facts.get("rulings", {})
    period, icons = facts.get("period", ""), facts.get("icons", {})
    number, title = str(facts["number"]), facts["title"]
    notes = facts.get("history", ""), facts.get("non_players", "")
    return Card(number, title, facts["art"], order, texts, rulings, period, icons, *notes)
