"""Habits that give the answers of deep searches the best odds: a softmax over each question."""

from array import array
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping

import numpy as np

from sandtable.bots.habits import cues_of, situation, topic_of
from sandtable.bots.network import features_of_space, state_of
from sandtable.core.decision import CHANCE, Decision
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.step import Step
from sandtable.files.weights import HabitWeights

from .descent import Adam
from .selfplay import Episode

_STEPS, _RATE = 90, 0.12
_RIDGE, _RIDGE_AT_THE_START = 2.0, 25.0
"""The first question of a turn has many more features to be misled by."""
_MOST_OF_A_TOPIC = 4000
"""The newest questions of one kind are enough."""
_LEAST = 0.03
"""A weight that moves a score by less than this is left out of the file."""


class Examples:
    """Questions, their options, and the options' cues. Equal cues are kept once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._topics = Counter[str]()
        self._cues: dict[Hashable, int] = {}
        self.weights: dict[tuple[str, str, str], int] = {}
        """The place of each, by its topic, part and feature."""
        self.ridges = array("f")
        self.term_cue, self.term_weight, self.term_value = array("i"), array("i"), array("f")
        self.use_option, self.use_cue = array("i"), array("i")
        self.firsts, self.chosen = array("i"), array("i")
        """For each question, the places of its first option and of its answer."""
        self.options = 0

    def add(self, decision: Decision, position: Position, answers: list[str], answer: str) -> None:
        game = self._game
        self._topics[topic := topic_of(game, decision, position)] += 1
        if self._topics[topic] > _MOST_OF_A_TOPIC:
            return
        ridge = _RIDGE_AT_THE_START if decision.kind == "turn" else _RIDGE
        general = situation(game, decision, position, answers)
        self.firsts.append(self.options)
        for option, cues in zip(decision.options, cues_of(game, decision), strict=True):
            if option.id == answer:
                self.chosen.append(self.options)
            for part, space in cues:
                state = state_of(position, space) if space else None
                if (key := (topic, part, state or len(self.firsts))) not in self._cues:
                    features = features_of_space(game, position, state) if state else general
                    self._add_cue(key, features, ridge)
                self.use_option.append(self.options)
                self.use_cue.append(self._cues[key])
            self.options += 1

    def _add_cue(
        self, key: tuple[str, str, Hashable], features: Mapping[str, float], ridge: float
    ) -> None:
        cue = self._cues[key] = len(self._cues)
        for name, value in features.items():
            if value:
                place = self.weights.setdefault((key[0], key[1], name), len(self.weights))
                if place == len(self.ridges):
                    self.ridges.append(ridge)
                self.term_cue.append(cue)
                self.term_weight.append(place)
                self.term_value.append(value)


def questions(game: Game, episode: Episode) -> Iterator[tuple[Decision, Position, list[str], str]]:
    position = episode.start.copy()
    for played in episode.steps:
        if played.taught:
            step, answers = Step(game, position.copy()), list[str]()
            step.go_unread()
            for answer in played.taught:
                decision = step.decision
                assert decision is not None
                real = decision.faction != CHANCE and decision.kind != "interrupt"
                if real and len(decision.options) > 1:
                    yield decision, step.position, answers, answer
                answers.append(answer)
                step.answer(answer)
        for command in played.commands:
            command.apply(position)


def fit(game: Game, newest_first: Iterable[Episode]) -> HabitWeights:
    examples = Examples(game)
    for episode in newest_first:
        for question in questions(game, episode):
            examples.add(*question)
    if not examples.firsts:
        return {}
    habits: HabitWeights = {}
    for (topic, part, name), weight in zip(examples.weights, _descend(examples), strict=True):
        if weight:
            habits.setdefault(topic, {}).setdefault(part, {})[name] = round(float(weight), 3)
    return dict(sorted(habits.items()))


def _descend(examples: Examples) -> np.ndarray:
    cue, weight, option, used, firsts, chosen = (
        np.array(each, np.intp)
        for each in (
            examples.term_cue,
            examples.term_weight,
            examples.use_option,
            examples.use_cue,
            examples.firsts,
            examples.chosen,
        )
    )
    count, value = len(examples.weights), np.array(examples.term_value, float)
    scale = np.sqrt(np.bincount(weight, value**2) / np.bincount(weight)).clip(1)
    value /= scale[weight]
    sizes, ridges = np.diff(firsts, append=examples.options), np.array(examples.ridges)
    found = {"weights": np.zeros(count)}
    adam = Adam(found)
    for number in range(_STEPS):
        cues = np.bincount(cue, found["weights"][weight] * value, used.max() + 1)
        powers = np.exp(np.bincount(option, cues[used]).clip(-40, 40))
        errors = powers / np.repeat(np.add.reduceat(powers, firsts), sizes)
        errors[chosen] -= 1
        slope = np.bincount(weight, np.bincount(used, errors[option])[cue] * value, count)
        adam.step({"weights": slope + ridges * found["weights"]}, _RATE * (1 - number / _STEPS))
    return np.where(abs(found["weights"]) < _LEAST, 0, found["weights"] / scale)
