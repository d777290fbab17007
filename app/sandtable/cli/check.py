"""Validate a scenario, a save or corrections, and print the position or corrections as JSON."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from sandtable.core.edition import SHIPPED
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files import own_corrections
from sandtable.files.catalogue import correctable_class, game_ids, load_game
from sandtable.files.corrections_file import corrections_text, is_corrections, parse_corrections
from sandtable.files.reading import located, parse_object
from sandtable.files.save_format import is_save
from sandtable.files.saves import parse_save, read_save_or_other
from sandtable.files.scenarios import game_id_of
from sandtable.files.validation import resolve
from sandtable.files.whole_files import original_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(args: argparse.Namespace) -> int:
    with located(args.file):
        text = read_save_or_other(args.file)
        if is_save(text):
            saved = parse_save(text)
            tell(saved.note)
            print(json.dumps(saved.game.write(saved.position())))
            return 0
        data = parse_object(text)
    if game := _corrected_by(args.file, data):
        print(corrections_text(game.id, game.edition.within()), end="")
        return 0
    with located(args.file):
        game_id = game_id_of(data)
    game = load_game(game_id)
    with located(args.file):
        print(json.dumps(game.write(game.read(data))))
    return 0


def tell(*notes: str) -> None:
    """Say what is worth knowing but is no fault, apart from the command's output."""
    for note in filter(None, notes):
        print(f"sandtable: {note}", file=sys.stderr)


def _corrected_by(path: Path, data: dict[str, Any]) -> Game | None:
    """The game that a file of corrections gives. None for a scenario."""
    original = None if is_corrections(data) else original_of(data)
    if not (original or is_corrections(data)):
        return None
    with located(path):
        named = original[0] if original else parse_corrections(data).game
        game_id = resolve(named, game_ids(), "game", "game")
        if (kind := correctable_class(game_id)) is None:
            raise InputError(f"the game {game_id!r} takes no corrections.")
    in_use = path.name in (own_corrections.OWN, *kind.correctable)
    if in_use and path.resolve().parent == own_corrections.corrections_folder(game_id).resolve():
        tell(*own_corrections.unread(game := load_game(game_id)))
        return game
    if original:
        edition, notes = own_corrections.read_whole_files(kind, {original[1]: path})
        tell(*notes)
        return load_game(game_id, edition)
    with located(path):
        return own_corrections.with_corrections(kind, SHIPPED, data)
