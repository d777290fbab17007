"""The games that this data folder hosts: a folder each, with a save and who is invited."""

import secrets
from hmac import compare_digest
from pathlib import Path

from pydantic import BaseModel, Field

from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.seats import people_of
from sandtable.files.locations import data_folder
from sandtable.files.reading import located
from sandtable.files.records import read_versioned, write_record
from sandtable.files.saves import SUFFIX, dump
from sandtable.files.validation import parse
from sandtable.files.writing import write_atomically, writing
from sandtable.online.certificate import fingerprint
from sandtable.online.invitation import Address, Invitation, read_address
from sandtable.online.messages import Chat

_VERSION = 1
_RECORD = "guests.json"


def new_token() -> str:
    return secrets.token_hex(16)


def same_token(given: str, kept: str) -> bool:
    return compare_digest(given.encode(errors="replace"), kept.encode())


class Guest(BaseModel):
    """Whoever holds one invitation."""

    factions: tuple[str, ...]
    """The watchers have none."""
    token: str = Field(default_factory=new_token, repr=False)
    program: bool = False
    """Whether it was last used by a program, which is asked what the engine would ask."""
    chat_read: str = ""
    """The key of the latest message that they have read."""


class HostedGame(BaseModel):
    version: int = _VERSION
    id: str
    address: str
    """Where the players reach the server."""
    host_key: str = Field(default_factory=new_token, repr=False)
    guests: list[Guest]
    hints: bool = True
    first_cursor: int = 0
    """Play cannot go back past this, since the cards before it may be known."""
    turnings_back: int = 0
    """How often play has done anything but go forward. With the cursor, it makes the revision."""
    deadline: tuple[int, float] | None = None
    """The revision at which an armed card is asked about, and the time at which that ends."""
    chat: list[Chat] = []

    @property
    def save_path(self) -> Path:
        return hosted_folder() / self.id / f"game{SUFFIX}"

    def guest_with(self, token: str) -> Guest | None:
        return next((each for each in self.guests if same_token(token, each.token)), None)

    def invitation(self, guest: Guest) -> Invitation:
        mark = fingerprint(hosted_folder())
        return Invitation(read_address(self.address), mark, self.id, guest.token)

    def keep(self) -> None:
        write_record(hosted_folder() / self.id / _RECORD, self, private=True)


def hosted_folder() -> Path:
    """Only this user may look into it."""
    folder = data_folder() / "hosted"
    with writing(folder):
        folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def hosted_ids() -> list[str]:
    return sorted(path.parent.name for path in hosted_folder().glob(f"*/{_RECORD}"))


def read_hosted(game_id: str) -> HostedGame | None:
    """The id may have come over the network, so it is only compared with the folders' names."""
    folder = next((each for each in hosted_folder().iterdir() if each.name == game_id), None)
    if folder is None or not (path := folder / _RECORD).is_file():
        return None
    with located(path):
        return parse(HostedGame, read_versioned(path, _VERSION))


def add_hosted(match: Match, address: Address, *, hints: bool, first_cursor: int) -> HostedGame:
    """A server that is running finds the game when its first player comes."""
    if match.manual_chance:
        raise InputError("A game that uses real dice and cards cannot be played over a network.")
    guests = [Guest(factions=each) for each in (*people_of(match.seats), ())]
    game = HostedGame(
        id=secrets.token_hex(8),
        address=str(address),
        guests=guests,
        hints=hints,
        first_cursor=first_cursor,
    )
    with writing(game.save_path):
        game.save_path.parent.mkdir(0o700)
    write_atomically(game.save_path, dump(match, autosave=True), private=True)
    game.keep()
    return game
