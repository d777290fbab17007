"""A game's data as an edition has it: the shipped files, with an owner's corrections applied."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from sandtable.core.edition import DATA_VERSION, HOUSE_RULES, SETUPS, SHIPPED, Edition
from sandtable.core.errors import InputError
from sandtable.core.facts import HouseRule
from sandtable.core.game import Game
from sandtable.files import differences
from sandtable.files.differences import Keys
from sandtable.files.locations import RESOURCES
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.validation import one_of, plain

Built = TypeVar("Built")
MAX_CORRECTIONS = 2_000
MAX_CHARACTERS = 200_000
"""In all of an edition's corrections, so that they fit in the first line of a save."""
_MAX_KEYS = 12
_MAX_PLACE = 200
_QUESTIONS = ("ask", "applies")
_EXPECTED = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotation marks",
    list: "a list in [ ]",
    dict: "an object in { }",
}


def shipped_file(resources: Path, edition: Edition, name: str) -> Path:
    """A superseded file is kept in `version-N/`, where N is the last version that had it."""
    kept = (resources / f"version-{n}" / name for n in range(edition.data_version, DATA_VERSION))
    return next(filter(Path.is_file, kept), resources / name)


@lru_cache(maxsize=64)
def shipped_data(path: Path) -> dict[str, Any]:
    """Shared: do not change it."""
    with located(path):
        return parse_object(read_text(path))


def shipped_scenarios(game: Game | type[Game]) -> dict[str, Path]:
    """By id, the default first."""
    paths = {path.stem.removeprefix("scenario-"): path for path in game.scenarios.glob("*.json")}
    order = sorted(paths, key=lambda name: (name != game.default_scenario, name))
    return {name: paths[name] for name in order}


def read_data(
    game_id: str, edition: Edition, name: str, build: Callable[[dict[str, Any]], Built]
) -> Built:
    """Build something from one of an edition's JSON files. A mistake is named by its place."""
    path, part = shipped_file(RESOURCES / game_id, edition, name), name.removesuffix(".json")
    if not (changes := edition.within(part)):
        with located(path):
            return build(shipped_data(path))
    data = _changed(shipped_data(path), changes, part)
    with inside(part, data):
        return build(data)


def setup_data(game: Game, scenario: str) -> dict[str, Any]:
    """One of the shipped scenarios, as the game's edition has it."""
    data, part = shipped_data(shipped_scenarios(game)[scenario]), f"{SETUPS}.{scenario}"
    if not game.edition.corrections:
        return data
    changes = game.edition.within(part)
    return game.fitted(_changed(data, changes, part), changes)


def _changed(data: dict[str, Any], changes: Mapping[str, Any], part: str) -> dict[str, Any]:
    for place, value in changes.items():
        data = differences.with_value(data, place.split("."), value, part)
    return data


@contextmanager
def inside(part: str, data: Any) -> Iterator[None]:
    """Begin the place in any InputError with a part's name, and name list entries by their ids."""
    try:
        yield
    except InputError as error:
        if not (found := re.fullmatch(r"([a-z][^,]*?): (.*)", str(error), re.DOTALL)):
            raise InputError(f"{part}: {error}") from error
        keys = []
        for key in found[1].split("."):
            held = differences.entries(data) or {}
            indexed = isinstance(data, list) and key.isdecimal() and int(key) < len(data)
            keys.append(list(held)[int(key)] if indexed and key not in held else key)
            data = held.get(keys[-1])
        raise InputError(f"{'.'.join([part, *keys])}: {found[2]}") from error


class Draft:
    """Corrections as they are being put together. No two overlap, and each changes something.

    It checks a correction's place and the kind of its value. Building the game checks the rest.
    """

    def __init__(self, game: Game | type[Game], edition: Edition = SHIPPED) -> None:
        self._game, self._version = game, edition.data_version
        self._values: dict[Keys, Any] = {}
        self._rules = {rule.id: rule for rule in game.house_rules}
        self._parts: dict[str, Any] = {}
        check_size(len(edition.corrections), sum(len(p) + len(v) for p, v in edition.corrections))
        for place, text in edition.corrections:
            with located(place[:_MAX_PLACE]):
                value = parse_object(f'{{"value": {text}}}')["value"]
            self.set(place, value)

    @property
    def edition(self) -> Edition:
        return Edition.of({".".join(keys): v for keys, v in self._values.items()}, self._version)

    def shipped(self, place: str) -> Any:
        part, *keys = place.split(".")
        return differences.value_at(self._part(part), keys)

    def allows(self, place: str) -> bool:
        part, _, rest = place.partition(".")
        pattern = self._game.correctable_places.get(part)
        return pattern is None or re.fullmatch(pattern, rest) is not None

    def update(self, values: Mapping[str, Any]) -> None:
        check_size(len(values), len(json.dumps(values)))
        for place, value in values.items():
            self.set(place, value)

    def set(self, place: str, value: Any) -> None:
        keys = self._keys(place)
        place = ".".join(keys)
        value = self._checked(keys, value)
        self._drop(keys)
        for length in range(2, len(keys)):
            if (above := keys[:length]) in self._values:
                whole, rest = self._values.pop(above), keys[length:]
                if differences.is_neighbour(keys) and len(rest) == 1:
                    raise InputError(f"{place}: this is also given in {'.'.join(above)}.")
                value = differences.with_value(whole, rest, value, ".".join(above))
                keys, place = above, ".".join(above)
                break
        if value != self.shipped(place):
            self._values[keys] = value

    def undo(self, place: str) -> None:
        """Go back to the shipped value at a place, and at all within it."""
        keys = self._keys(place)
        self._drop(keys)
        if any(keys[:length] in self._values for length in range(len(keys))):
            self.set(place, self.shipped(".".join(keys)))

    def _drop(self, keys: Keys) -> None:
        self._values = {at: v for at, v in self._values.items() if at[: len(keys)] != keys}

    def _part(self, part: str) -> Any:
        if part not in self._parts:
            self._parts[part] = self._read_part(part)
        return self._parts[part]

    def _read_part(self, part: str) -> Any:
        if part == HOUSE_RULES:
            return json.loads(json.dumps({name: r.shipped for name, r in self._rules.items()}))
        if part == SETUPS:
            return {name: shipped_data(p) for name, p in shipped_scenarios(self._game).items()}
        edition = Edition(data_version=self._version)
        return shipped_data(shipped_file(self._game.resources, edition, f"{part}.json"))

    def _keys(self, place: str) -> Keys:
        if len(place) > _MAX_PLACE or place.count(".") >= _MAX_KEYS or not place.isprintable():
            raise InputError(f"{place[:40]!r} is not a place in the game's data.")
        first, *rest = (key.strip() for key in place.split("."))
        files = [name.removesuffix(".json") for name in self._game.correctable]
        part = one_of(first, [*files, SETUPS, HOUSE_RULES], first, "part of the data")
        if not all(rest) or len(rest) < 1 + (part == SETUPS):
            raise InputError(f"{place}: a correction must name something inside {part}.")
        if part in (HOUSE_RULES, SETUPS):
            noun = "scenario" if part == SETUPS else "house rule"
            first = one_of(rest[0], self._part(part), f"{part}.{rest[0]}", noun)
            rest = [first, *map(plain, rest[1:])]
        if part == HOUSE_RULES and len(rest) > 1:
            raise InputError(f"{place}: there is nothing inside a house rule.")
        keys = (part, *differences.spelled(self._part(part), rest))
        if not self.allows(".".join(keys)):
            raise InputError(f"{place}: this part of the game cannot be corrected.")
        return keys

    def _checked(self, keys: Keys, value: Any) -> Any:
        place = ".".join(keys)
        kind = type(self.shipped(place))
        if kind in _EXPECTED and type(value) is not kind and (value is not None or kind is bool):
            try:
                value = TypeAdapter(kind).validate_python(
                    value, strict=isinstance(value, bool) or None
                )
            except ValidationError:
                if (
                    kind is not str or keys[-1] not in _QUESTIONS or not isinstance(value, dict)
                ):  # a bot's question may be either
                    raise InputError(f"{place}: this should be {_EXPECTED[kind]}.") from None
        if isinstance(value, str) and re.search(r"[\x00-\x1f\x7f]", value):
            raise InputError(f"{place}: this should be one line of text, with no control codes.")
        if keys[0] == HOUSE_RULES:
            return _house_value(self._rules[keys[1]], value, place)
        return value


def check_size(count: int, characters: int) -> None:
    if count > MAX_CORRECTIONS:
        raise InputError(f"there are more than the limit of {MAX_CORRECTIONS:,} corrections.")
    if characters > MAX_CHARACTERS:
        raise InputError(f"the corrections are past the limit of {MAX_CHARACTERS:,} characters.")


def _house_value(rule: HouseRule[Any], value: Any, place: str) -> Any:
    if value is None:
        raise InputError(f"{place}: a house rule needs a value.")
    if rule.kind == "number" and not rule.low <= value <= rule.high:
        raise InputError(f"{place}: this should be from {rule.low} to {rule.high}.")
    if rule.kind == "choice":
        return one_of(str(value), rule.choices, place, "choice")
    if rule.kind not in ("several", "order"):
        return value
    chosen = [one_of(str(each), rule.choices, place, "choice") for each in value]
    if rule.kind == "order":
        if sorted(chosen) != sorted(rule.choices):
            raise InputError(f"{place}: this should name each of {', '.join(rule.choices)} once.")
        return chosen
    if len(set(chosen)) < rule.low:
        raise InputError(f"{place}: at least {rule.low} must be chosen.")
    return [each for each in rule.choices if each in chosen]


@lru_cache(maxsize=32)
def build_game(kind: type[Game], edition: Edition) -> Game:
    """A corrected game is checked whole, so that no fault is left to be found in play."""
    if not edition.corrections:
        return kind(edition)
    if (tidy := Draft(kind, edition).edition) != edition:
        return build_game(kind, tidy)
    game = kind(edition)
    game.check_corrections()
    for scenario in shipped_scenarios(game):
        data = setup_data(game, scenario)
        with inside(f"{SETUPS}.{scenario}", data):
            game.set_up(game.read(data), 0)
    return game
