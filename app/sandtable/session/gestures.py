"""What a click or a drag on the table means, in answers to Decisions."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from sandtable.core.commands import Move, SetTrack
from sandtable.core.decision import CHANCE, DONE, END_TURN, INTERRUPT, SELECT, Decision, Option
from sandtable.core.match import OUTDATED
from sandtable.core.step import Step
from sandtable.core.view import View
from sandtable.session.piles import DESTINATION, MOVE, Pile, by_space

Answers = tuple[str, ...]

_LONGEST_ROUTE = 5


def invites_a_drag(view: View) -> bool:
    """Whether selecting a space now leads on to moving pieces, going by the first one offered."""
    step = view.trial()
    step.answer(next(iter(by_space(view.decision.options).values())).id)
    return step.decision is not None and step.decision.purpose == MOVE


def following(view: View) -> Decision | None:
    """The choice of the next space, if that is what `done` leads straight to."""
    step, now = view.trial(), view.decision
    if now.purpose == END_TURN:
        return None
    step.answer(DONE)
    asked = step.decision
    return asked if asked and (asked.faction, asked.purpose) == (now.faction, SELECT) else None


def needs_no_asking(decision: Decision) -> bool:
    """Whether a question has one answer, and stopping at it would give the player nothing.

    A turn is still begun and ended by hand. So is giving up a move for want of anywhere to go.
    """
    if len(decision.options) > 1 or decision.faction == CHANCE or decision.kind == "turn":
        return False
    if decision.purpose == DESTINATION and not decision.options[0].space:
        return False
    return decision.purpose not in (END_TURN, INTERRUPT, OUTDATED)


def tried(view: View, answers: Answers, *, skipping: bool) -> Step:
    """A trial of some answers and, if `skipping`, of the sole answers that follow them."""
    step = view.trial()
    step.take()
    for answer in answers:
        step.answer(answer)
    while (asked := step.decision) and asked.faction == view.decision.faction:
        only = asked.options[0].id
        if not needs_no_asking(asked) or not (only == DONE or (skipping and not asked.sheet)):
            break
        step.answer(only)
    return step


def achieves_nothing(view: View, answers: Answers) -> bool:
    """Whether the space that these answers choose is done with at once, and nothing gained."""
    step = tried(view, answers[:-1], skipping=False)
    asked = step.decision
    option = asked.option(answers[-1]) if asked and asked.purpose == SELECT else None
    if asked is None or option is None or not option.space:
        return False
    step.take()
    step.answer(option.id)
    while (now := step.decision) and now.place and [each.id for each in now.options] == [DONE]:
        step.answer(DONE)
    commands = step.take()[0]
    only_spent = all(
        isinstance(each, SetTrack) and each.name != option.space and each.new < each.old
        for each in commands
    )
    goes_on = now and (now.place or now.faction != asked.faction or now.kind == "piece")
    return not goes_on and only_spent and not _counts_later(step, option.space)


def _counts_later(step: Step, space: str) -> bool:
    """Whether the action comes back to a space as it ends, as Garrison does for its Assault."""
    if (now := step.decision) and now.purpose == SELECT and now.option(DONE):
        step.answer(DONE)
    moved = any(isinstance(each, Move) and each.src == space for each in step.take()[0])
    now = step.decision
    return moved or bool(
        now and now.purpose != SELECT and (now.option(space) or now.place == space)
    )


def repeated(view: View, option: str) -> Answers:
    """One answer, once for each piece in its pile, while the same question goes on offering it."""
    step, asked, count = view.trial(), view.decision, 0
    offered = asked.option(option)
    at_most = _size(view, Pile(offered.origin, offered.piece)) if offered else 0
    while count < at_most and (now := step.decision) and now.option(option):
        if not _same_action(now, asked) or (now.purpose, now.place) != (asked.purpose, asked.place):
            break
        step.answer(option)
        count += 1
    return (option,) * max(1, count)


class Route(NamedTuple):
    """Answers that lead toward `target`, which is empty while they commit to none."""

    answers: Answers = ()
    target: str = ""
    cost: int = 0
    moved: int = 0
    """The pieces that have arrived."""


class Drag:
    """The ways in which a pile can be sent somewhere, found by trying answers on a copy.

    A route may close the space being resolved, select the origin or the destination, and pick the
    piece. It never ends the action, rolls a die or answers for another seat.
    """

    def __init__(self, view: View, pile: Pile) -> None:
        self.pile = pile
        self._view = view
        self.routes = self._search(Route())
        """By destination, the shortest way to move a piece there."""

    @property
    def costs(self) -> dict[str, int]:
        return {target: route.cost for target, route in self.routes.items()}

    def answers(self, target: str, count: int | None) -> Answers:
        """The answers that move `count` pieces, or all, to `target`; none if it is out of reach."""
        count = _size(self._view, self.pile) if count is None else count
        route = self.routes.get(target)
        while route and route.moved < count and (longer := self._search(route).get(target)):
            route = longer
        return route.answers if route else ()

    def _search(self, start: Route) -> dict[str, Route]:
        found: dict[str, Route] = {}
        queue = deque([(start, self._trial(start))])
        while queue:
            route, reached = queue.popleft()
            decision, path = reached.decision, route.answers[len(start.answers) :]
            if decision is None or not self._is_on_the_way(decision):
                continue
            unspent = [reached]  # a trial is costly, so the first option goes on with this one
            for option, target in self._worth_trying(decision, route, path):
                if target in found:
                    continue
                answers = (*route.answers, option.id)
                longer = Route(answers, target, route.cost + option.cost, route.moved)
                if option.space and self._asks_where_to(decision):
                    found[target] = longer._replace(moved=route.moved + 1)
                    continue
                step = unspent.pop() if unspent else self._trial(route)
                moves = _moves_of(step, option)
                if ours := [move for move in moves if self._is_ours(move)]:
                    if target in ("", ours[0].dst):
                        moved = route.moved + sum(move.n for move in ours)
                        found.setdefault(
                            ours[0].dst, longer._replace(target=ours[0].dst, moved=moved)
                        )
                elif (option.id == DONE or not moves) and len(path) + 1 < _LONGEST_ROUTE:
                    queue.append((longer, step))
        return found

    def _worth_trying(
        self, decision: Decision, route: Route, path: Answers
    ) -> Iterator[tuple[Option, str]]:
        """Each option that may lie on a route, with the destination that it commits to.

        `path` is the part of the route since the last piece arrived.
        """
        origin, target = self.pile.place, route.target
        for option in decision.options:
            if option.id == DONE:
                # Only the picking of pieces is closed: other questions are the player's to decline.
                if not route.answers and decision.place and decision.kind == "piece":
                    yield option, target
            elif option.space == origin:
                if not target and origin not in path:
                    yield option, target
            elif option.space:
                if target in ("", option.space) and option.space not in path:
                    yield option, option.space
            elif (option.origin, option.piece) == self.pile and (
                not target or option.target in ("", target)
            ):
                yield option, option.target or target

    def _is_on_the_way(self, decision: Decision) -> bool:
        """Picking a piece may begin an action of its own, which then asks where it goes."""
        first = self._view.decision
        in_hand = decision.faction == first.faction and self._asks_where_to(decision)
        return in_hand or _same_action(decision, first)

    def _asks_where_to(self, decision: Decision) -> bool:
        """Whether one of our pieces is in hand, so that every space offered would take it."""
        in_hand = (decision.place, decision.pieces) == (self.pile.place, (self.pile.kind,))
        return in_hand and decision.purpose == DESTINATION

    def _trial(self, route: Route) -> Step:
        step = self._view.trial()
        for answer in route.answers:
            step.answer(answer)
        return step

    def _is_ours(self, move: Move) -> bool:
        on_the_map = move.dst in self._view.game.board.by_id
        return (move.src, move.kind) == self.pile and move.dst != move.src and on_the_map


def _size(view: View, pile: Pile) -> int:
    return view.position.counts[pile.place].get(pile.kind, 1)


def _moves_of(step: Step, option: Option) -> list[Move]:
    step.take()
    step.answer(option.id)
    return [command for command in step.take()[0] if isinstance(command, Move)]


def _same_action(decision: Decision, first: Decision) -> bool:
    return (decision.faction, decision.source) == (first.faction, first.source)
