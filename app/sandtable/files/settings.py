"""The choices about the window that outlast a sitting."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, field_validator

from sandtable.core.errors import InputError
from sandtable.files.locations import data_folder
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.validation import parse, plain
from sandtable.files.writing import write_atomically, writing

VERSION = 1


class Settings(BaseModel):
    version: int = VERSION
    theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, Field(ge=100, le=200)] = 100
    """Per cent."""
    animation_ms: Annotated[int, Field(ge=0, le=2000)] = 260
    bot_speed: str = "Normal"
    geometry: str = ""
    """The window's place, size and state, as Qt writes them, in Base64."""
    game: str = ""
    folder: str = ""

    @field_validator("theme", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return plain(word) if isinstance(word, str) else word

    solo_seats: dict[str, str] = {}
    """By game, the faction that was last played alone."""


def read_settings() -> Settings:
    """A damaged or newer file is refused, never started afresh, so that it can still be mended."""
    if not _path().exists():
        return Settings()
    with located(_path()):
        data = parse_object(read_text(_path()))
        if isinstance(version := data.get("version"), int) and version > VERSION:
            raise InputError(
                f"these settings have format version {version}, from a newer Sandtable."
            )
        return parse(Settings, data)


def write_settings(settings: Settings) -> None:
    with writing(_path()):
        data_folder().mkdir(parents=True, exist_ok=True)
    write_atomically(_path(), json.dumps(settings.model_dump(), indent=1).encode())


def _path() -> Path:
    return data_folder() / "settings.json"
