"""An invitation: one line of text that says where a game is, and gives a seat in it."""

import re
from ipaddress import ip_address
from typing import NamedTuple

from sandtable.core.errors import InputError

_ADDRESS = re.compile(r"(?:\[([0-9A-Fa-f:.]+)\]|([A-Za-z0-9._-]{1,253})):([0-9]{1,5})")
_LINK = re.compile(r"sandtable://([^/\s]+)/([0-9a-f]{64})/([0-9a-f]{16})/([0-9a-f]{32})(?!\w)")
_LONGEST = 2000
DEFAULT_PORT = 7437


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_address(text: str, *, any_port: bool = False) -> Address:
    """With `any_port`, port 0 is allowed, and stands for whichever one is free."""
    found = _ADDRESS.fullmatch(text.strip())
    lowest = 0 if any_port else 1
    if not (found and lowest <= int(found[3]) <= 65535 and _is_a_host(found[1] or found[2])):
        raise InputError(
            f"{text[:60]!r} is not an address; write HOST:PORT, as in 192.168.1.20:{DEFAULT_PORT}, "
            "with a port from 1 to 65535."
        )
    return Address(found[1] or found[2], int(found[3]))


def _is_a_host(host: str) -> bool:
    """A name, or a whole IP address."""
    try:
        ip_address(host)
    except ValueError:
        return ":" not in host and bool(host.strip("0123456789."))
    return True


class Invitation(NamedTuple):
    address: Address
    fingerprint: str
    """The SHA-256 of the only certificate that the host may show."""
    game: str
    """The host's id for this one game."""
    token: str

    @property
    def link(self) -> str:
        return f"sandtable://{self.address}/{self.fingerprint}/{self.game}/{self.token}"

    def __repr__(self) -> str:
        """Without the token, which must stay out of logs and fault reports."""
        return f"Invitation({self.address}, {self.game})"


def read_invitation(text: str) -> Invitation:
    """It may stand among other words, or have been broken over lines, as in a letter."""
    tries = (text, "".join(text.split())) if len(text) <= _LONGEST else ()
    if (found := next(filter(None, map(_LINK.search, tries)), None)) is None:
        raise InputError(
            "That is not a whole invitation; copy all of it, from sandtable:// to the end."
        )
    return Invitation(read_address(found[1]), found[2], found[3], found[4])
