"""What a corrected board.json must keep to, beyond its form, for the game to play to its end."""

import re
from collections.abc import Iterable
from typing import Any

from sandtable.core.errors import InputError
from sandtable.files.validation import MAX_NAME, check_all_there, parse, resolve_keys
from sandtable.games.turkestan.components import KHANATES, RUSSIA
from sandtable.games.turkestan.data_format import TurkestanFile

_DIE_FACES = 6


def read_corrected(shipped: TurkestanFile, data: dict[str, Any]) -> TurkestanFile:
    form = parse(TurkestanFile, data)
    for key in ("terrain", "unit_types", "incidents", "outfitting"):
        check_all_there(key, getattr(form, key), getattr(shipped, key))
    _check_map(form, shipped)
    _check_same("places", form.places, shipped.places, ("kind", "hex", "home"))
    _check_same("sub_commands", form.sub_commands, shipped.sub_commands, ("group",))
    _check_units(form, shipped)
    _check_table(form)
    return form


def _check_same(where: str, given: Iterable[Any], ours: Iterable[Any], keys: Iterable[str]) -> None:
    """The rules name these, and the map shows them."""
    by_id = {each.id: each for each in ours}
    check_all_there(where, (each.id for each in given), by_id)
    for each in given:
        _check_name(f"{where}.{each.id}", each.name)
        for key in keys:
            if getattr(each, key) != (was := getattr(by_id[each.id], key)):
                raise InputError(f"{where}.{each.id}.{key}: this should be {was}.")


def _check_name(where: str, name: str) -> None:
    if not 0 < len(name.strip()) <= MAX_NAME:
        raise InputError(f"{where}.name: this should have from 1 to {MAX_NAME} characters.")


def _check_map(form: TurkestanFile, shipped: TurkestanFile) -> None:
    for name, ours in shipped.terrain.items():
        if form.terrain[name].sign != ours.sign:
            raise InputError(f"terrain.{name}.sign: this should be {ours.sign}.")
        if bool(form.terrain[name].cost) != bool(ours.cost):
            raise InputError(
                f"terrain.{name}.cost: this should be {'at least 1' if ours.cost else 'null'}."
            )
    on_land = {each.sign: bool(each.cost) for each in shipped.terrain.values()}
    if len(form.rows) != len(shipped.rows):
        raise InputError(f"rows: there should be {len(shipped.rows)}.")
    for number, (row, was) in enumerate(zip(form.rows, shipped.rows, strict=True)):
        if [on_land.get(sign) for sign in row] != [on_land[sign] for sign in was]:
            raise InputError(
                f"rows.{number}: this should have {len(was)} signs of terrain, "
                "with the sea where it was."
            )
    land = {
        f"{column:02}{row:02}"
        for row, signs in enumerate(form.rows, 1)
        for column, sign in enumerate(signs, 1)
        if on_land[sign]
    }
    for name, hexes in form.rivers.items():
        for at in hexes:
            if at not in land:
                raise InputError(f"rivers.{name[:40]}: {at[:40]!r} is not a land hex.")
    if form.route != shipped.route:
        raise InputError("route: the railroad's route is painted on the map, and cannot change.")


def _check_units(form: TurkestanFile, shipped: TurkestanFile) -> None:
    for name, kind in form.unit_types.items():
        _check_name(f"unit_types.{name}", kind.name)
        was = shipped.unit_types[name]
        for key in ("strength", "move"):
            if bool(getattr(kind, key)) != bool(getattr(was, key)):
                limit = "at least 1" if getattr(was, key) else "0"
                raise InputError(f"unit_types.{name}.{key}: this should be {limit}.")
    raised = {
        "russian": set(shipped.outfitting[RUSSIA].costs),
        "khanate": set(shipped.outfitting[KHANATES].costs),
        "intervention": set(shipped.unit_types) - {"leader", "garrison"},
    }
    for sub in form.sub_commands:
        where, builds = f"sub_commands.{sub.id}.units", sub.id == "caucasus"
        if ("engineer" in sub.units) != builds:
            raise InputError(f"{where}: Caucasus, and no other, should have an engineer.")
        kinds = sorted(raised[sub.group])
        sub.units = resolve_keys(sub.units, kinds, where, "kind of unit for this sub-command")
    for side, outfitting in form.outfitting.items():
        check_all_there(
            f"outfitting.{side}.costs", outfitting.costs, shipped.outfitting[side].costs
        )


def _check_table(form: TurkestanFile) -> None:
    ratios = [re.fullmatch(r"([1-9][0-9]?):([1-9][0-9]?)", column) for column in form.columns]
    odds = [int(found[1]) / int(found[2]) for found in ratios if found]
    if not odds or len(odds) < len(ratios) or odds != sorted(set(odds)):
        raise InputError("columns: these should be ratios such as 3:2, from the lowest up.")
    if [len(row) for row in form.results] != [len(odds)] * _DIE_FACES:
        raise InputError(
            f"results: there should be {_DIE_FACES} rows, each with {len(odds)} results."
        )
