"""What a click or a drag on the table means, in answers to Decisions."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sandtable.core.commands import Move
from sandtable.core.decision import DONE, Decision, Option
from sandtable.core.step import Step
from sandtable.core.view import View

Answers = tuple[str, ...]

_LONGEST_ROUTE = 5


class Pile(NamedTuple):
    """The pieces of one kind in one space or box."""

    place: str
    kind: str


def by_space(decision: Decision) -> dict[str, Option]:
    return {option.space: option for option in decision.options if option.space}


def by_pile(decision: Decision) -> dict[Pile, list[Option]]:
    piles: dict[Pile, list[Option]] = {}
    for option in decision.options:
        if option.origin and option.piece and not option.space:
            piles.setdefault(Pile(option.origin, option.piece), []).append(option)
    return piles


def repeated(view: View, option: str, at_most: int) -> Answers:
    """One answer, as many times as the same question goes on offering it."""
    step, asked = view.trial(), view.decision
    count = 0
    while count < at_most and (now := step.decision) and now.option(option):
        if not _same_action(now, asked) or (now.purpose, now.place) != (asked.purpose, asked.place):
            break
        step.answer(option)
        count += 1
    return (option,) * max(1, count)


class Drag:
    """The ways in which a pile can be sent somewhere, found by trying answers on a copy.

    A route may close the space being resolved, select the origin or the destination, and pick the
    piece. It never ends the action, rolls a die or answers for another seat.
    """

    def __init__(self, view: View, pile: Pile) -> None:
        self.pile = pile
        self._view = view
        self.routes = self._search((), "")
        """By destination, the answers that move one piece there."""

    def answers(self, target: str, count: int) -> Answers:
        """The answers that move up to `count` pieces to `target`; none if it is out of reach."""
        answers = self.routes.get(target, ())
        while answers and self._moved(answers, target) < count:
            longer = self._search(answers, target).get(target)
            if longer is None:
                break
            answers = longer
        return answers

    def _search(self, played: Answers, bound_for: str) -> dict[str, Answers]:
        """Breadth first, so that each route found is a shortest one."""
        routes: dict[str, Answers] = {}
        start = self._trial(played)[0].decision
        queue: deque[tuple[Answers, str, Decision | None]] = deque([((), bound_for, start)])
        while queue:
            path, target, decision = queue.popleft()
            if decision is None or not _same_action(decision, self._view.decision):
                continue
            for option, aim in self._worth_trying(decision, path, target, opening=not played):
                if aim in routes:
                    continue
                route = (*played, *path, option.id)
                step, moves = self._trial(route)
                if sent := [move.dst for move in moves if self._is_ours(move)]:
                    if aim in ("", sent[0]) and sent[0] in self._view.game.board.by_id:
                        routes.setdefault(sent[0], route)
                elif (option.id == DONE or not moves) and len(path) + 1 < _LONGEST_ROUTE:
                    queue.append(((*path, option.id), aim, step.decision))
        return routes

    def _worth_trying(
        self, decision: Decision, path: Answers, target: str, *, opening: bool
    ) -> Iterator[tuple[Option, str]]:
        """Each option that may lie on a route, with the destination that it commits to."""
        origin = self.pile.place
        for option in decision.options:
            if option.id == DONE:
                if opening and decision.place and set(path) <= {DONE}:
                    yield option, target
            elif option.space == origin:
                if opening and origin not in path and not target:
                    yield option, target
            elif option.space:
                if target in ("", option.space) and option.space not in path:
                    yield option, option.space
            elif (option.origin, option.piece) == self.pile and (
                not target or option.target in ("", target)
            ):
                yield option, option.target or target

    def _trial(self, answers: Sequence[str]) -> tuple[Step, list[Move]]:
        """The step after these answers, and the moves that the last of them made."""
        step = self._view.trial()
        for answer in answers:
            step.take()
            step.answer(answer)
        return step, [command for command in step.take()[0] if isinstance(command, Move)]

    def _moved(self, answers: Answers, target: str) -> int:
        step = self._view.trial()
        step.take()
        for answer in answers:
            step.answer(answer)
        moves = (command for command in step.take()[0] if isinstance(command, Move))
        return sum(move.n for move in moves if self._is_ours(move) and move.dst == target)

    def _is_ours(self, move: Move) -> bool:
        return (move.src, move.kind) == self.pile and move.dst != move.src


def _same_action(decision: Decision, first: Decision) -> bool:
    return (decision.faction, decision.source) == (first.faction, first.source)
