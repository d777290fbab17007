"""A bot's reason for a choice, which keeps its two parts so that more can be put between them."""


class Reason(str):
    """`Rallies in Boston: it has the highest Population.`"""

    what: str
    why: str


def because(what: str, why: str) -> Reason:
    reason = Reason(f"{what}: {why}." if why else f"{what}.")
    reason.what, reason.why = what, why
    return reason
