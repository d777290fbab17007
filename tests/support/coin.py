"""Small positions of a COIN game, and all that a turn changes in one."""

from typing import ClassVar

from sandtable.coin.eligibility import next_status_of
from sandtable.core.commands import SetFlag
from tests.support.play import Play, counts_in


def spaces_data(rows, markers):
    """Counts by space and kind in the file format, which sets Support and markers apart."""
    return {
        space: {
            "support": row.pop("support", 0),
            "markers": {kind: row.pop(kind) for kind in markers if kind in row},
            "pieces": row,
        }
        for space, row in rows.items()
    }


class CoinPlay(Play):
    boxes: ClassVar[tuple[str, ...]] = ()
    """The boxes whose changes count."""

    @property
    def turn_over(self):
        """Whether the step that the match began with has ended."""
        return self.match.step_start > 0 or self.match.over

    def play_turn(self, answers):
        """Give answers that must take the first turn exactly to its end."""
        for answer in answers.split():
            assert not self.turn_over, f"the turn ended before {answer}"
            self.play(answer)
        assert self.turn_over, (self.decision.prompt, sorted(self.options))
        return self

    def changes(self, position=None):
        """All that differs from the start. Available and the spare markers follow from it."""
        game, old, new = self.match.game, self.match.start, position or self.position
        found = {"tracks": {name: new.tracks[name] - old.tracks[name] for name in game.tracks}}
        for place in (*game.board.by_id, *self.boxes):
            found[place] = {k: n - old.counts[place][k] for k, n in new.counts[place].items()}
            found[place]["support"] = new.tracks.get(place, 0) - old.tracks.get(place, 0)
        found = {place: {k: n for k, n in row.items() if n} for place, row in found.items()}
        return {place: row for place, row in found.items() if row}

    def settled_eligibility(self):
        """Each `faction=status` that has been fixed for the next card."""
        commands = [command for beat in self.match.history for command in beat.commands]
        return {
            f"{faction}={command.new}"
            for faction in self.match.game.factions
            for command in commands
            if isinstance(command, SetFlag)
            and command.name == next_status_of(faction)
            and command.new
        }

    def check(self, case, opening=""):
        """Play a case of a table to the end of its step, and compare all that it changed."""
        self.play_turn(f"{opening} {case['play']}")
        starts = [index for index, beat in enumerate(self.match.history) if beat.option is None]
        end = self.match.position_at(starts[1]) if starts[1:] else self.position
        assert self.changes(end) == counts_in(case["then"], self.short)
        assert self.settled_eligibility() == set(case["next"].split())
