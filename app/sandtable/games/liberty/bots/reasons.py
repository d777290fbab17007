"""A bot's reason for a choice, which keeps its two parts so that more can be put between them."""


class Reason(str):
    """`Rally in Boston: most Population`."""

    what: str
    why: str


def because(what: str, why: str) -> Reason:
    reason = Reason(f"{what}: {why}")
    reason.what, reason.why = what, why
    return reason
