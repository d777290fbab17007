"""The picture on each option's card."""

from sandtable.games.empires.data_format import Policy

_SCENE_OF_KIND = {
    "aid": "convoy",
    "attack": "tanks",
    "attempt": "treaty",
    "declaration": "guns",
    "event": "rising",
    "policy": "treaty",
}
_SCENE_OF = {
    "britain_1": "strait",
    "britain_2": "strait",
    "britain_3": "landing",
    "britain_8": "blockade",
    "britain_9": "landing",
    "britain_11": "bombing",
    "france_10": "volunteers",
    "free_france_6": "railway",
    "poland_3": "volunteers",
    "poland_4": "railway",
    "poland_5": "rising",
    "russia_2": "tanks",
}
"""The options that their kind's picture does not suit."""


def picture_of(policy: Policy) -> str:
    return f"cards/{_SCENE_OF.get(policy.id) or _SCENE_OF_KIND[policy.kind]}"
