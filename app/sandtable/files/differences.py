"""Places in JSON data: reading one, changing one, and finding where two documents differ.

A place is a list of keys. An entry of a list is named by its id if it has one, and otherwise by its
index from 0. In a list of neighbours the key is a neighbour, and its value is true or false.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from sandtable.core.errors import InputError
from sandtable.files.validation import plain, resolve

BORDERS = "adjacent"
"""The key of a list of neighbours in which every change is made both ways."""
_NEIGHBOURS = (BORDERS, "enters")
_IDS = ("id", "number", "round")
_REMARKS = frozenset(
    ("note", "basis", "basis_of_counts", "drawing", "history", "lon", "lat", "towns", "junctions")
) | {"art", "bridges", "control", "scores"}
"""Keys that have no part in play."""
Keys = tuple[str, ...]


def entries(node: Any) -> dict[str, Any] | None:
    """What an object or a list holds, by key. None for anything else."""
    if isinstance(node, dict):
        return node
    if not isinstance(node, list):
        return None
    return _by_id(node) or {str(index): entry for index, entry in enumerate(node)}


def _by_id(node: list[Any]) -> dict[str, Any]:
    """Empty unless every entry has an id of its own."""
    for name in _IDS:
        if all(isinstance(entry, dict) and name in entry for entry in node):
            found = {plain(str(entry[name])): entry for entry in node}
            return found if len(found) == len(node) else {}
    return {}


def is_neighbour(keys: Sequence[str]) -> bool:
    return len(keys) > 1 and keys[-2] in _NEIGHBOURS


def value_at(node: Any, keys: Sequence[str]) -> Any:
    """None if there is nothing there."""
    if is_neighbour(keys):
        near = value_at(node, keys[:-1])
        return isinstance(near, list) and keys[-1] in near
    for key in keys:
        node = (entries(list(node) if isinstance(node, str) else node) or {}).get(key)
    return node


def spelled(node: Any, keys: Sequence[str]) -> Keys:
    """A place with its keys as the data spells them, and a border's two sides in order."""
    tidy = []
    for key in keys:
        inside = entries(node) or {}
        tidy.append(plain(key) if key not in inside and plain(key) in inside else key)
        node = inside.get(tidy[-1])
    if is_neighbour(tidy):
        tidy[-1] = plain(tidy[-1])
        if tidy[-2] == BORDERS and len(tidy) > 2:
            tidy[-3], tidy[-1] = sorted((tidy[-3], tidy[-1]))
    return tuple(tidy)


def with_value(node: Any, keys: Sequence[str], value: Any, where: str) -> Any:
    """A changed copy, which shares all else with the original. `where` names the original."""
    if not is_neighbour(keys):
        return _with_value(node, keys, value, where)
    sides = [(keys[:-1], keys[-1])]
    if keys[-2] == BORDERS and len(keys) > 2:
        sides.append(((*keys[:-3], keys[-1], BORDERS), keys[-3]))
    for place, other in sides:
        near = value_at(node, place)
        near = [each for each in near if each != other] if isinstance(near, list) else []
        node = _with_value(node, place, near + [other] * bool(value), where)
    return node


def _with_value(node: Any, keys: Sequence[str], value: Any, where: str) -> Any:
    if not keys:
        return value
    if isinstance(node, str) and isinstance(value, str) and len(value) == 1 and keys[0].isdecimal():
        return "".join(_with_value(list(node), keys, value, where))  # one sign in a row of a map
    key, *rest = keys
    here = f"{where}.{key}"
    inside = entries({} if node is None else node)
    if inside is None:
        raise InputError(f"{here}: there is nothing inside {where}.")
    if isinstance(node, list) and (rest or not isinstance(value, dict)):
        key = resolve(key, inside, here, "entry")
    inside = inside | {key: _with_value(inside.get(key), rest, value, here)}
    if inside[key] is None:
        del inside[key]
    return list(inside.values()) if isinstance(node, list) else inside


def differences(old: Any, new: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """The changes that make `old` into `new`, apart from remarks, each as narrow as it can be."""
    if keys and keys[-1] in _NEIGHBOURS and _is_words(old) and _is_words(new):
        now = [plain(each) for each in new]
        changed = [each for each in dict.fromkeys([*old, *now]) if (each in old) != (each in now)]
        yield from (((*keys, each), each in now) for each in changed)
    elif (pair := _alike(old, new)) is not None:
        before, after = pair
        for key in before | after:
            if key not in _REMARKS:
                yield from differences(before.get(key), after.get(key), (*keys, key))
    elif old != new and not _respelled(old, new, keys):
        yield keys, new


def _respelled(old: Any, new: Any, keys: Keys) -> bool:
    """Whether `new` is the same id, typed with capitals or spaces."""
    is_word = isinstance(new, str) or (bool(keys) and keys[-1] in _IDS)
    return is_word and plain(str(new)) == str(old)


def _is_words(node: Any) -> bool:
    return isinstance(node, list) and all(isinstance(each, str) for each in node)


def _alike(old: Any, new: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """The entries of two objects, or of two lists, if they can be compared one by one."""
    if isinstance(old, dict) and isinstance(new, dict):
        after = {
            plain(key) if key not in old and plain(key) in old else key: new[key] for key in new
        }
        simple = len(after) == len(new) and all(key and "." not in key for key in after)
        return (old, after) if simple else None
    if isinstance(old, list) and isinstance(new, list):
        before, after = _by_id(old), _by_id(new)
        in_order = list(after) == [key for key in before if key in after]
        return (before, after) if before and after and in_order else None
    return None
