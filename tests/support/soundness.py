"""Checks of what must hold at every Decision of any game."""

import json
import re

from sandtable.core.history import step_ends
from sandtable.core.step import Step
from sandtable.files.matches import new_match
from tests.support.random_play import decisions, random_match


def _words_of(decision):
    yield from (decision.prompt, decision.title, decision.terms)
    for option in decision.options:
        yield from (option.label, option.note, option.leaves)


class Inspector:
    def __init__(self, game, raw_words):
        """`raw_words` is a pattern for the game's one-word ids, which no text may show."""
        self.game = game
        self._raw_id = re.compile(rf"[a-z]_[a-z]|[a-z]:[a-z\d]|[{{}}#]|\b({raw_words})\b|  ")

    def check_words(self, texts):
        assert [text for text in texts if text and self._raw_id.search(text)] == []

    def check(self, decision, position):
        assert self.game.violations(position) == []
        ids = [option.id for option in decision.options]
        assert len(set(ids)) == len(ids) > 0, decision.prompt
        self.check_words(_words_of(decision))

    def check_refusals(self, decision):
        if decision.why_not:
            reasons = {space: decision.why_not(space) for space in self.game.board.by_id}
            offered = {option.space for option in decision.options} - {""}
            assert {space for space, reason in reasons.items() if not reason} == offered
            self.check_words(reasons.values())
        for option in decision.barred() if decision.barred else ():
            assert option.note
            self.check_words([option.note])
            assert decision.option(option.id) is None

    def play_game(self, scenario, seed, *, refusals):
        """Play at random with every check, then undo it all and redo it all."""
        match = new_match(self.game, scenario, seed, interactive=seed % 2 == 1)
        for decision in decisions(match):
            self.check(decision, match.position)
            if refusals:
                self.check_refusals(decision)
        self.check_words(line.text for line in match.log())
        end = match.position.copy()
        assert self.game.violations(end) == []
        match.seek(0)
        assert match.position == match.start
        match.seek(len(match.history))
        assert match.position == end
        return match

    def positions(self, scenarios, seeds):
        """The position after each step of a few games."""
        matches = [random_match(name, seed, self.game) for name in scenarios for seed in seeds]
        return [position for match in matches for position in step_ends(match.start, match.history)]

    def reread(self, position):
        return self.game.read(json.loads(json.dumps(self.game.write(position))))

    def play_event(self, data, faction, random):
        """Have a faction play out each side of the top card that is open to it, and say which."""
        alone = {"eligible": [faction], "acted": {}, "eligible_next": {}, "discards": []}
        start, played = self.game.read(data | alone), set()
        for side in ("unshaded", "shaded"):
            step = Step(self.game, start.copy())
            if step.decision.option(f"event:{side}"):
                played.add(side)
                step.answer(f"event:{side}")
                self._play_out(step, random)
        return played

    def _play_out(self, step, random):
        for _ in range(100):
            if decision := step.decision:
                self.check(decision, step.position)
                self.check_refusals(decision)
                step.answer(random.choice(decision.options).id)
        assert (step.decision, self.game.violations(step.position)) == (None, [])
        self.check_words(line.text for line in step.take()[1])
