"""Small turns of phrase that the games and the window share."""

from collections.abc import Iterable

MINUS = "\N{MINUS SIGN}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def some(names: Iterable[str]) -> str:
    """The first two that differ: `A`, `A and B`, or `A, B and others`."""
    first, *rest = dict.fromkeys(names)
    if len(rest) > 1:
        return f"{first}, {rest[0]} and others"
    return " and ".join([first, *rest])


def listed(things: Iterable[str], most: int | None = None) -> str:
    """`A, B and C` or, if there are too many by two or more, `A, B and 3 more`."""
    names = list(things)
    if most is not None and len(names) > most + 1:
        names[most:] = [f"{len(names) - most} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def places(names: Iterable[str]) -> str:
    """`A, B and C` or, of more than three, `A, B and 4 other spaces`."""
    found = list(names)
    if len(found) > 3:
        found[2:] = [f"{len(found) - 2} other spaces"]
    return listed(found)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", MINUS) if number else "0"


def counted(number: int, noun: str) -> str:
    """`1 Resource` or `2 Resources`."""
    return f"{number} {noun}{'s' * (number != 1)}"
