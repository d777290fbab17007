"""An owner's way through the checks of one game: where they are, and what they change."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from sandtable.bots.roster import make_bot
from sandtable.core.display import Display, SpaceDisplay
from sandtable.core.edition import SETUPS
from sandtable.core.errors import InputError
from sandtable.core.facts import Check, Fact, Trial
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.seats import TABLE, Seat
from sandtable.core.wording import capital, listed
from sandtable.files import box
from sandtable.files.catalogue import as_shipped, load_game
from sandtable.files.changes import checks_of, values_of
from sandtable.files.corrections import setup_data
from sandtable.files.matches import new_match
from sandtable.files.own_corrections import keep_corrections
from sandtable.files.saves import read_save
from sandtable.files.scenarios import read_scenario

_ANSWERS_A_SAMPLE = 150
"""Each position to try a bot on lies this many answers further into a game between bots."""
_SAMPLES = 4


class Topic(NamedTuple):
    name: str
    confirmed: int
    total: int


class GuidedPass:
    """Every change is checked and kept at once. A refusal is an InputError, and changes nothing."""

    def __init__(self, game_id: str) -> None:
        self.game = load_game(game_id)
        self.confirmed = box.confirmed_checks(game_id)
        self.with_stated = False
        self._sample = 0
        self._position: Position | None = None
        self.position_name = ""
        """What to call the position on which bots are tried."""
        todo = (check for check in self.checks if not self.is_done(check))
        self.check = next(todo, self.checks[0])

    @property
    def checks(self) -> list[Check]:
        """Those of one topic stand together."""
        shown = [check for check in checks_of(self.game) if self.with_stated or not check.stated]
        topics = [check.topic for check in shown]
        return sorted(shown, key=lambda check: topics.index(check.topic))

    def is_done(self, check: Check) -> bool:
        return check.spare or check.id in self.confirmed

    def topics(self) -> list[Topic]:
        by_name: dict[str, list[bool]] = {}
        for check in self.checks:
            if not check.spare:
                by_name.setdefault(check.topic, []).append(check.id in self.confirmed)
        return [Topic(name, sum(done), len(done)) for name, done in by_name.items()]

    def in_topic(self) -> list[Check]:
        return [check for check in self.checks if check.topic == self.check.topic]

    def go_to(self, check_id: str) -> None:
        checks = self.checks
        self.check = next((check for check in checks if check.id == check_id), checks[0])

    def open_topic(self, name: str) -> None:
        checks = [check for check in self.checks if check.topic == name]
        self.check = next((check for check in checks if not self.is_done(check)), checks[0])

    def step(self, by: int) -> None:
        ids = [check.id for check in self.checks]
        self.go_to(ids[(ids.index(self.check.id) + by) % len(ids)])

    def show_stated(self, shown: bool) -> None:
        self.with_stated = shown
        self.go_to(self.check.id)

    def confirm(self, *, whole_topic: bool = False) -> None:
        """Mark this step as matching the box, and go on to the next that is not."""
        ids = {check.id for check in (self.in_topic() if whole_topic else [self.check])}
        box.confirm_checks(self.game.id, ids)
        self.confirmed |= ids
        checks = self.checks
        at = [check.id for check in checks].index(self.check.id)
        onward = (check for check in (*checks[at:], *checks[:at]) if not self.is_done(check))
        self.check = next(onward, self.check)

    def unconfirm(self) -> None:
        box.confirm_checks(self.game.id, {self.check.id}, confirmed=False)
        self.confirmed.discard(self.check.id)

    def value(self, fact: Fact) -> Any:
        return fact.read(values_of(self.game))

    def ours(self, fact: Fact) -> Any:
        return fact.read(values_of(as_shipped(self.game)))

    def set_fact(self, fact: Fact, value: Any) -> None:
        self._make(lambda game: box.with_fact(game, fact, value))
        self._position = None

    def set_whole(self, value: Any) -> None:
        """Change the bot's card or priorities that this step is about."""
        self._make(lambda game: box.corrected(game, {self.check.place: value}))

    def undo(self, *places: str) -> None:
        self._make(lambda game: box.undone(game, *places))
        if places != (self.check.place,):
            self._position = None

    def adopt(self, game: Game) -> None:
        """Take another edition whole, such as one that has been imported."""
        self._keep(game)
        self._position = None

    def _make(self, change: Callable[[Game], Game]) -> None:
        """It starts from the data folder, which another window may have changed."""
        now = load_game(self.game.id)
        try:
            changed = change(now)
        except InputError as error:
            raise InputError(self._in_words(str(error))) from error
        self._keep(changed)

    def _keep(self, game: Game) -> None:
        keep_corrections(game)
        self.game = game
        self.go_to(self.check.id)

    def _in_words(self, refusal: str) -> str:
        """A refusal with names in place of the keys that a file would need."""
        place, _, reason = refusal.partition(": ")
        keys, spaces = place.split("."), self.game.board.by_id
        if keys[0] != SETUPS:
            return f"Sandtable cannot play that: {reason or refusal}"
        title = setup_data(self.game, keys[1])["title"]
        reason = capital(re.sub(r" \(\w+\)", "", reason))
        where = "".join(f" in {spaces[key].name}" for key in keys[2:] if key in spaces)
        return f"That does not fit the set-up of “{title}”{where}, so change that first. {reason}"

    def spaces(self) -> dict[str, SpaceDisplay]:
        """What the map shows: a set-up, the position that a bot is tried on, or nothing."""
        shown = self._display().spaces
        if self.check.sentences or self.check.scenario:
            return shown
        return {key: s._replace(markers=(), stacks=(), pile_label="") for key, s in shown.items()}

    def supply(self) -> str:
        """In a step about a set-up, the pieces that it leaves off the map."""
        if not self.check.scenario:
            return ""
        display = self._display()
        stacks = (stack for faction in display.factions for stack in faction.supply if stack.n)
        left = listed(dict.fromkeys(f"{stack.n} {stack.name}" for stack in stacks))
        return (
            f"{display.supply[1]} follows by itself: {left}."
            if display.supply[0] == "available" and left
            else ""
        )

    def _display(self) -> Display:
        game, check = self.game, self.check
        if check.sentences:
            position = self._trial_position()
        else:
            position = game.set_up(read_scenario(game, check.scenario or None).position, 0)
        return game.display(game.view(position, None))

    def trial(self, seed: int) -> Trial:
        return self.game.try_check(self.check, self._trial_position(), seed)

    def next_position(self) -> None:
        self._sample, self._position = self._sample + 1, None

    def use_save(self, path: Path) -> None:
        saved = read_save(path)
        if saved.game.id != self.game.id:
            raise InputError(f"{path.name} is a game of {saved.game.title}, not {self.game.title}.")
        data = saved.game.write(saved.position())
        self._position, self.position_name = self.game.read(self.game.fitted(data, ())), path.name

    def _trial_position(self) -> Position:
        if self._position is None:
            game, (seed, stage) = self.game, divmod(self._sample, _SAMPLES)
            match = new_match(game, None, seed, dict.fromkeys(game.factions, Seat(TABLE)))
            bot, answers = make_bot(game, TABLE), stage * _ANSWERS_A_SAMPLE
            while match.decision and (match.cursor < answers or match.decision.kind != "turn"):
                match.play_bot(bot)
            self._position = match.position.copy()
            self.position_name = game.progress(game.view(self._position, None))
        return self._position
