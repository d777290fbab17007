"""What a corrected board.json must keep to, beyond its form, for the game to play to its end."""

from typing import Any, get_args

from sandtable.core.board import Board
from sandtable.core.errors import InputError
from sandtable.files.validation import MAX_NAME, check_all_there, check_ids, check_joined
from sandtable.games.budapest import components as the
from sandtable.games.budapest.data_format import BudapestFile, Order, read_board

_RESERVED = (
    *the.DISABLED,
    *the.DISABLED.values(),
    *the.OBSTACLES,
    the.UNKNOWN_BLOCK,
    the.UNKNOWN_WOUNDED,
    the.UNKNOWN_CARD,
    the.UNKNOWN_CIVILIAN,
    "done",
    "pass",
)


def read_corrected(shipped: BudapestFile, data: dict[str, Any]) -> tuple[BudapestFile, Board]:
    form, board = read_board(data)
    for key in ("sectors", "districts", "staging_areas", "soviet_units"):
        given, ours = ([each.id for each in getattr(file, key)] for file in (form, shipped))
        check_all_there(key, given, ours)
    _check_city(form, board)
    _check_pieces_and_cards(form)
    last = the.TRACKS[the.ROUND].high
    if [each.round for each in form.rounds] != list(range(1, last + 1))[: len(form.rounds)]:
        raise InputError(f"rounds: these should be numbered from 1, and go up to {last} at most.")
    for key in ("insurgent_steps", "defy_cost"):
        if getattr(form.values, key) < 1:
            raise InputError(f"values.{key}: this should be at least 1.")
    return form, board


def _check_city(form: BudapestFile, board: Board) -> None:
    sector_of = {district.id: district.sector for district in form.districts}
    for district in form.districts:
        if district.id in district.adjacent or len({*district.adjacent}) < len(district.adjacent):
            raise InputError(f"districts.{district.id}.adjacent: name each other district once.")
    check_joined(board, list(sector_of), "districts")
    check_all_there(
        "staging_areas", [a.sector for a in form.staging_areas], [s.id for s in form.sectors]
    )
    for area in form.staging_areas:
        if {sector_of[district] for district in area.enters} != {area.sector}:
            raise InputError(
                f"staging_areas.{area.id}.enters: {area.name} should lead to at least one "
                "district, and only to those of its own sector."
            )


def _check_pieces_and_cards(form: BudapestFile) -> None:
    taken = [*_RESERVED]
    for key in ("insurgents", "civilians", "revolutionary_deck", "tactics_cards", "headlines"):
        ids = [each.id for each in getattr(form, key)]
        check_ids(key, ids, taken)
        taken += [name + state for name in ids for state in ("", "_revealed", "_wounded")]
    for key in (
        "sectors",
        "districts",
        "staging_areas",
        "insurgents",
        "tactics_cards",
        "headlines",
    ):
        for each in getattr(form, key):
            word = "title" if key == "headlines" else "name"
            if not 0 < len(getattr(each, word).strip()) <= MAX_NAME:
                raise InputError(
                    f"{key}.{each.id}.{word}: this should have from 1 to {MAX_NAME} characters."
                )
    for card in form.tactics_cards:
        if not 1 <= len(card.options) <= 4:
            raise InputError(f"tactics_cards.{card.id}.options: there should be from 1 to 4.")
    check_all_there("table_bot.option_weights", form.table_bot.option_weights, get_args(Order))
