"""The lines of play that were left by going back and playing differently."""

from collections.abc import Iterator, Sequence

from sandtable.core.history import HistoryEntry


class Branch:
    """A line of play, held as its last entry and a link to the line before that."""

    __slots__ = ("before", "continuations", "last", "length")

    def __init__(self, before: "Branch | None" = None, last: HistoryEntry | None = None) -> None:
        self.before = before
        self.last = last
        self.length: int = before.length + 1 if before else 0
        self.continuations: dict[HistoryEntry, Branch] = {}

    def history(self) -> list[HistoryEntry]:
        entries, branch = [], self
        while branch.before and branch.last:
            entries.append(branch.last)
            branch = branch.before
        return entries[::-1]


class Branches:
    """Oldest first. They share their beginnings, so keeping one costs only what is new in it."""

    def __init__(self) -> None:
        self._start = Branch()
        self._ends: dict[Branch, None] = {}
        self._latest: list[tuple[HistoryEntry, Branch]] = []
        """The line that was kept last, from which the next one will probably differ little."""

    def __len__(self) -> int:
        return len(self._ends)

    def __iter__(self) -> Iterator[Branch]:
        return iter(self._ends)

    def keep(self, history: Sequence[HistoryEntry]) -> None:
        """Keep a line, unless it is only the start of another. It replaces any that starts it."""
        latest = self._latest
        # A history changes only at its end, so all before an entry that is the same is the same.
        shared = min(len(latest), len(history))
        while shared and latest[shared - 1][0] is not history[shared - 1]:
            shared -= 1
        del latest[shared:]
        branch = latest[-1][1] if latest else self._start
        for entry in history[shared:]:
            if (longer := branch.continuations.get(entry)) is None:
                longer = branch.continuations[entry] = Branch(branch, entry)
                self._ends.pop(branch, None)
                self._ends[longer] = None
            latest.append((entry, branch := longer))

    def holds(self, history: Sequence[HistoryEntry]) -> bool:
        """Whether a line of play is one of these, or the start of one."""
        branch = self._start
        for entry in history:
            if (longer := branch.continuations.get(entry)) is None:
                return False
            branch = longer
        return True

    def remove(self, branch: Branch) -> None:
        del self._ends[branch]
        self._latest = []
        while branch.before and branch.last and not branch.continuations:
            del branch.before.continuations[branch.last]
            branch = branch.before

    def differences(self, skip: int = 0) -> Iterator[tuple[int, list[HistoryEntry]]]:
        """For each line, how much it shares with the one before, and its entries after that.

        The oldest `skip` lines are left out.
        """
        previous = [self._start]
        for branch in list(self._ends)[skip:]:
            new = []
            while branch.before and branch not in previous[branch.length : branch.length + 1]:
                new.append(branch)
                branch = branch.before
            previous[branch.length + 1 :] = reversed(new)
            yield branch.length, [each.last for each in reversed(new) if each.last]
