"""The choices about the window that outlast a sitting."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, field_validator

from sandtable.files.locations import data_folder
from sandtable.files.records import read_record, write_record
from sandtable.files.validation import plain

VERSION = 1
StopKind = Literal["rounds", "turning_points", "events", "dice"]


class Settings(BaseModel):
    version: int = VERSION
    theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, Field(ge=100, le=200)] = 100
    """Per cent."""
    animation_ms: Annotated[int, Field(ge=0, le=2000)] = 260
    bot_speed: str = "Normal"
    thinking_seconds: Annotated[int, Field(ge=1, le=10)] = 2
    """How long the Hard search bot may think about a turn."""
    stop_for: tuple[StopKind, ...] = ("rounds", "turning_points")
    """What play waits at, until Continue is pressed."""
    geometry: str = ""
    """The window's place, size and state, as Qt writes them, in Base64."""
    game: str = ""
    folder: str = ""
    solo_seats: dict[str, str] = {}
    """By game, the faction that was last played alone."""
    tips: bool = True
    tips_seen: dict[str, tuple[str, ...]] = {}
    """By game, the tips that are not to be shown again."""
    name: str = ""
    """What the user was last called in a game over a network."""

    @field_validator("theme", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return plain(word) if isinstance(word, str) else word


def read_settings() -> Settings:
    return read_record(_path(), Settings, VERSION, "these settings have")


def write_settings(settings: Settings) -> None:
    write_record(_path(), settings)


def _path() -> Path:
    return data_folder() / "settings.json"
