"""Small turns of phrase that the games and the window share."""

MINUS = "\N{MINUS SIGN}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", MINUS) if number else "0"
