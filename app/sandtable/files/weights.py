"""The weights by which the search bot judges a game's positions."""

from sandtable.core.game import Game
from sandtable.files.corrections import shipped_file
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.validation import Form, parse

NAME = "weights.json"
ALWAYS = "_always"
"""A feature that is 1 in every position of every game."""


class Calibration(Form):
    """Corrects the chances that are shown, and not the search. Each has a figure for each stage."""

    sharpness: list[float]
    """The factor on every side's strength."""
    lead: list[float]
    """What is then added for a side that does not play by the rules for the game's own bots.

    Where there is a lone player, it is added for that side only.
    """
    games: int = 0
    """How many it was fitted to."""


class NetworkWeights(Form):
    """A small neural network. A row of weights that stops early goes on with zeros."""

    spaces: dict[str, list[float]]
    """By a feature of one space, a weight for each of the units that read a space."""
    sums: list[list[float]]
    """For each of those units, added up over the map, a weight for each hidden unit."""
    features: dict[str, list[float]]
    """By a feature of the position, a weight for each hidden unit."""
    linear_units: int
    """How many of the first hidden units may fall below zero."""
    sides: dict[str, list[list[float]]]
    """By a side's first faction and then by circumstance, a weight for each hidden unit."""
    without_imminent_wins: bool = False
    """Whether it tells who wins if no victory check ends the game before the next turn."""


HabitWeights = dict[str, dict[str, dict[str, float]]]
"""By the kind of question, by an option's part in it, and by feature."""


class SoloWeights(Form):
    """For a lone person whose terms of victory are harder than the bots'."""

    note: str = ""
    calibration: Calibration | None = None
    network: NetworkWeights | None = None


class Weights(Form):
    note: str = ""
    calibration: Calibration | None = None
    features: dict[str, dict[str, list[float]]]
    """By feature and by a side's first faction, a weight for each stage of the game."""
    network: NetworkWeights | None = None
    """What it gives is added to the weighted sum of `features`."""
    habits: HabitWeights | None = None
    solo: SoloWeights | None = None
    among_players: "Weights | None" = None
    """These take the place of all the above where no faction plays by the rules for table bots."""

    def for_a_lone_player(self) -> "Weights":
        if self.solo is None:
            return self
        parts = {"calibration": self.solo.calibration, "network": self.solo.network or self.network}
        return self.model_copy(update=parts)


def read_weights(game: Game) -> Weights | None:
    """None for a game that has none."""
    if not (path := shipped_file(game.resources, game.edition, NAME)).is_file():
        return None
    with located(path):
        return parse(Weights, parse_object(read_text(path)))
