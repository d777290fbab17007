"""Editions made from edited copies of the shipped files."""

import json

from sandtable.core.edition import SHIPPED, Edition
from sandtable.core.match import Match
from sandtable.files.catalogue import load_game
from sandtable.files.corrections import Draft
from sandtable.files.differences import differences
from sandtable.files.locations import RESOURCES
from sandtable.files.own_corrections import corrections_folder


def shipped(game_id, name):
    return json.loads((RESOURCES / game_id / name).read_text(encoding="utf-8"))


def edition_from(game_id, **documents):
    draft = Draft(load_game(game_id, SHIPPED))
    for part, data in documents.items():
        for keys, value in differences(draft.shipped(part), data):
            draft.set(".".join((part, *keys)), value)
    return draft.edition


def game_with(game_id, values):
    return load_game(game_id, Edition.of(values))


def put_whole_file(game_id, original, change):
    """Put an edited copy of a shipped file among the corrections, as the first release asked."""
    data = json.loads(original.read_text(encoding="utf-8"))
    change(data)
    (folder := corrections_folder(game_id)).mkdir(parents=True, exist_ok=True)
    (path := folder / original.name).write_text(json.dumps(data), encoding="utf-8-sig")
    return path


def under(play, values):
    """The same small position again, in a game with these corrections."""
    old = play.match
    game = game_with(old.game.id, values)
    manual = old.manual_chance
    return type(play)(Match(game, old.start, old.chance, seats=old.seats, manual_chance=manual))


def ruled(play, **rules):
    return under(play, {f"house_rules.{name}": value for name, value in rules.items()})
