"""List, change, export or import your corrections to a game."""

import argparse
from pathlib import Path
from typing import Any

from sandtable.cli import arguments
from sandtable.cli.check import tell
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files import box
from sandtable.files.catalogue import correctable_class, game_ids
from sandtable.files.changes import changes, checks_of, values_of
from sandtable.files.own_corrections import keep_corrections, unread
from sandtable.files.reading import located, parse_object


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(game_ids()))
    add = parser.add_mutually_exclusive_group().add_argument
    add("--set", metavar="PLACE=VALUE", action="append", help="make a correction; VALUE is JSON")
    add("--undo", metavar="PLACE", action="append", help="take back a correction")
    add("--export", metavar="FILE", type=Path, help="write them all to one file")
    add("--import", metavar="FILE", type=Path, dest="source", help="show what a file would change")
    add("--places", action="store_true", help="list what can be corrected, with its value now")
    parser.add_argument("--yes", action="store_true", help="with --import, make the changes")


def run(args: argparse.Namespace) -> int:
    game = arguments.game_named(args.game)
    if correctable_class(game.id) is None:
        raise InputError(f"{game.title} takes no corrections.")
    if args.yes and not args.source:
        raise InputError("--yes goes only with --import.")
    tell(*unread(game))
    if args.export:
        box.export_corrections(game, args.export)
    elif args.places:
        _list_places(game)
    elif args.source:
        _change(game, box.imported(game, args.source), keep=args.yes)
    elif args.set:
        _change(game, box.corrected(game, dict(map(_assignment, args.set))))
    elif args.undo:
        _change(game, box.undone(game, *args.undo))
    else:
        lines = [f"{change} ({change.place})" for change in changes(game)]
        print("\n".join(lines) or f"{game.title} has no corrections.")
    return 0


def _assignment(text: str) -> tuple[str, Any]:
    place, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"--set {text[:60]}: write PLACE=VALUE; --places lists the places.")
    with located(f"--set {place[:200]}"):
        try:
            return place, parse_object(f'{{"value": {value}}}')["value"]
        except InputError as error:
            raise InputError('the value should be JSON, such as 2, true or "a title".') from error


def _change(game: Game, new: Game, *, keep: bool = True) -> None:
    found = changes(new, game.edition)
    if found and keep:
        keep_corrections(new)
    print("\n".join(map(str, found)) or "That changes nothing.")
    if found and not keep:
        print("Nothing has been changed yet. Add --yes to import these corrections.")


def _list_places(game: Game) -> None:
    facts = {f.place: (check, f) for check in checks_of(game) for f in check.facts}
    for place, (check, fact) in facts.items():
        name = fact.name or f"{check.title}, {fact.label}"
        print(f"{place}\t{fact.words(fact.read(values_of(game)))}\t{name}")
