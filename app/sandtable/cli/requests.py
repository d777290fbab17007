"""The requests of the engine protocol."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from sandtable.core.errors import InputError
from sandtable.files.validation import Form, parse, resolve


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


_REQUESTS: dict[str, type[Request]] = {
    model.__name__.lower().removesuffix("request"): model
    for model in (New, Load, Choose, BotRequest, Undo, Redo, ViewRequest, Save, Open)
}


def read_request(data: Mapping[str, Any]) -> Request:
    fields = dict(data)
    if not isinstance(name := fields.pop("cmd", None), str):
        raise InputError(f'A request needs a "cmd", one of {", ".join(_REQUESTS)}.')
    return parse(_REQUESTS[resolve(name, _REQUESTS, "cmd", "command")], fields)
