"""The requests of the engine protocol."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from sandtable.bots.effort import Effort
from sandtable.core.errors import InputError
from sandtable.files.validation import Form, parse, resolve
from sandtable.session import requests as changes
from sandtable.session.frames import REFEREE
from sandtable.session.interface import Session


class Request(Form):
    model_config = ConfigDict(strict=True)


class New(Request):
    game: str
    scenario: str | None = None
    seed: int | None = None
    non_players: list[str] | None = None
    options: list[str] | None = None


class Load(Request):
    position: dict[str, Any]
    seed: int | None = None
    dice: list[Annotated[int, Field(ge=1, le=10)]] | None = None
    non_players: list[str] | None = None


class Choose(Request):
    option: str


class BotRequest(Request):
    who: str
    budget: Annotated[int, Field(ge=1)] | None = None
    think: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None


class Undo(Request):
    pass


class Redo(Request):
    pass


class ViewRequest(Request):
    faction: str


class Save(Request):
    path: str


class Open(Request):
    path: str


class Join(Request):
    invitation: str = Field(repr=False)
    name: str = ""


class Wait(Request):
    seconds: Annotated[float, Field(ge=0, le=1e6, allow_inf_nan=False)]


class Consent(Request):
    agree: bool


_REQUESTS: dict[str, type[Request]] = {
    model.__name__.lower().removesuffix("request"): model
    for model in (
        New,
        Load,
        Choose,
        BotRequest,
        Undo,
        Redo,
        ViewRequest,
        Save,
        Open,
        Join,
        Wait,
        Consent,
    )
}


def read_request(data: Mapping[str, Any]) -> Request:
    fields = dict(data)
    if not isinstance(name := fields.pop("cmd", None), str):
        raise InputError(f'A request needs a "cmd", one of {", ".join(_REQUESTS)}.')
    return parse(_REQUESTS[resolve(name, _REQUESTS, "cmd", "command")], fields)


def change_for(session: Session, request: Request) -> changes.Request:
    """What a `choose`, `bot`, `undo` or `redo` asks of a session."""
    if isinstance(request, Choose):
        return changes.Answer((request.option,))
    if isinstance(request, BotRequest):
        limited = request.budget or request.think
        return changes.AskBot(
            request.who, Effort(request.budget, request.think) if limited else None
        )
    now, undo = session.snapshot(REFEREE), isinstance(request, Undo)
    if (cursor := now.undo if undo else now.redo) is None:
        raise InputError(f"There is nothing to {'undo' if undo else 'redo'}.")
    return changes.Seek(cursor)
