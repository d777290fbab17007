"""Player aids: a page for each faction with its goal, actions and costs."""

from functools import partial
from typing import Annotated

from pydantic import Field

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.changes import changes, reworded
from sandtable.files.reading import located
from sandtable.files.records import read_versioned
from sandtable.files.validation import Form, parse, resolve_keys

VERSION = 1


class Action(Form):
    id: str
    """The option that chooses it."""
    name: str
    cost: str
    where: str
    effect: str


class Group(Form):
    heading: str
    note: str = ""
    where_heading: str = "Spaces"
    actions: list[Action]


class Aid(Form):
    plan: str
    """How to go about winning. The goal itself comes from the game."""
    groups: list[Group]
    notes: dict[str, str] = Field(default_factory=dict)


class _Aids(Form):
    version: Annotated[int, Field(ge=1)]
    notes: dict[str, str] = Field(default_factory=dict)
    """For the foot of every faction's page."""
    factions: dict[str, Aid]


def read_aids(game: Game) -> dict[str, Aid]:
    """By faction, in the game's order."""
    path = game.resources / "aids.json"
    if not path.exists():
        raise InputError(f"{game.title} has no player aids.")
    with located(path):
        form = parse(_Aids, read_versioned(path, VERSION))
        aids: dict[str, Aid] = resolve_keys(form.factions, game.factions, "factions", "faction")
        if missing := [faction for faction in game.factions if faction not in aids]:
            raise InputError(f"factions.{missing[0]}: this is missing.")
    for aid in aids.values():
        aid.notes |= form.notes
        if game.edition.corrections:
            _correct(game, aid)
    return {faction: aids[faction] for faction in game.factions}


def _correct(game: Game, aid: Aid) -> None:
    say = partial(reworded, game)
    aid.plan, aid.notes = say(aid.plan), {title: say(text) for title, text in aid.notes.items()}
    for group in aid.groups:
        group.note = say(group.note)
        for each in group.actions:
            each.cost, each.where, each.effect = map(say, (each.cost, each.where, each.effect))
    ruled = [f"{c}." for c in changes(game) if c.fact and c.fact.rule and not c.fact.spaces]
    if ruled:
        aid.notes["Your corrections"] = " ".join(ruled)
