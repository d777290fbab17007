"""Playing on the map: what is lit, and what clicks and drags there answer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from sandtable.core.decision import DONE, END_TURN, Decision, Option
from sandtable.ui.board.view import BoardView
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.gestures import DESTINATION, Answers, Drag, Pile, by_pile, by_space, repeated


class MapPlay(QObject):
    def __init__(
        self, controller: Controller, board: BoardView, say: Callable[[str], None]
    ) -> None:
        super().__init__(board)
        self._controller = controller
        self._board = board
        self._say = say
        self.drag: Drag | None = None
        """The drag under way, if there is one."""
        self._in_hand: tuple[Pile, Decision] | None = None
        board.space_clicked.connect(self.click_space)
        board.piece_clicked.connect(self.click_pile)
        board.drag_started.connect(self._pick_up)
        board.piece_dragged.connect(self._drop)
        board.drag_ended.connect(self.light)

    def light(self) -> None:
        """Light the answers to the pending Decision."""
        self.drag = None
        decision, asking = self._controller.seen, self._controller.asking
        spaces = by_space(asking) if asking else {}
        on_map = self._controller.display.spaces
        piles = [pile for pile in by_pile(asking) if pile.place in on_map] if asking else []
        chosen = [*decision.chosen, decision.place] if decision else []
        costs = {space: str(option.cost) for space, option in spaces.items() if option.cost}
        chosen = [space for space in dict.fromkeys(chosen) if space in on_map]
        self._board.light(list(spaces), piles, chosen, costs)

    def click_space(self, space: str) -> None:
        asking = self._controller.asking
        if asking and (option := by_space(asking).get(space)):
            self._controller.answer(*self._carry(space) or (option.id,))
        elif reason := self._why_not(space):
            self._say(reason)

    def click_pile(self, place: str, kind: str, whole: bool) -> None:
        controller, pile = self._controller, Pile(place, kind)
        options = by_pile(controller.asking).get(pile, []) if controller.asking else []
        if len(options) > 1:
            self._say("That piece can be used in more than one way: choose with the buttons below.")
        elif options and whole:
            self.repeat(options[0])
        elif options:
            controller.answer(options[0].id)
        elif place in controller.display.spaces:
            self.click_space(place)
        elif any(box.hand and box.id == place for box in controller.display.boxes):
            asking = controller.asking
            self._say(f"That card is no answer now. {asking.prompt if asking else ''}".strip())

    def repeat(self, option: Option) -> None:
        """Give an answer once for each piece in its pile, or for as long as it is offered."""
        controller, pile = self._controller, Pile(option.origin, option.piece)
        controller.answer(*repeated(controller.match.view(), option.id, self._count(pile)))
        if controller.asking and controller.asking.purpose == DESTINATION:
            self._in_hand = pile, controller.asking

    def _carry(self, target: str) -> Answers:
        """The answers that bring a whole Shift-clicked pile to the destination of its first."""
        if self._in_hand is None or self._in_hand[1] is not self._controller.asking:
            return ()
        pile = self._in_hand[0]
        return Drag(self._controller.match.view(), pile).answers(target, self._count(pile))

    def _why_not(self, space: str) -> str:
        controller, asking = self._controller, self._controller.asking
        if controller.aside:
            return "Press Esc to go back to the game." * (controller.aside.kind == "review")
        if controller.waiting:
            return controller.waiting
        if asking is None:
            return "A bot is playing: your turn will come." if controller.decision else ""
        name = controller.display.spaces[space].name
        if asking.why_not and (reason := asking.why_not(space)):
            return reason if name in reason else f"{name}: {reason}"
        if any(pile.place == space for pile in by_pile(asking)):
            return f"Click one of the lit pieces in {name}."
        if by_space(asking):
            return f"{name} cannot be chosen now. Choose a lit space."
        if asking.purpose == END_TURN:
            return "This turn's action is complete. End the turn, or undo to change it."
        if any(pile.place in controller.display.spaces for pile in by_pile(asking)):
            return f"Nothing in {name} can be chosen now. Choose a lit piece."
        return "First choose with the buttons under the map."

    def _pick_up(self, origin: str, kind: str) -> None:
        if self._controller.asking:
            drag = self.drag = Drag(self._controller.match.view(), Pile(origin, kind))
            costs = {to: str(route.cost) for to, route in drag.routes.items() if route.cost}
            self._board.light(list(drag.routes), [drag.pile], (), costs)

    def _drop(self, origin: str, kind: str, target: str) -> None:
        controller, drag, asking = self._controller, self.drag, self._controller.asking
        if drag is None or asking is None:
            return
        one = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
        if answers := drag.answers(target, 1 if one else self._count(drag.pile)):
            controller.answer(*answers)
        elif asking.kind == "turn":
            self._say("First choose an action with the buttons under the map.")
        elif asking.place in set(controller.display.spaces) - {origin, target} and asking.option(
            DONE
        ):
            here = controller.display.spaces[asking.place].name
            self._say(f"That piece cannot go there now. Finish in {here} first.")
        elif drag.routes:
            name = controller.display.spaces[target].name
            self._say(f"That piece cannot go to {name}. While you drag, its choices are lit.")
        else:
            self._say("That piece cannot be moved now.")

    def _count(self, pile: Pile) -> int:
        return self._controller.match.position.counts[pile.place].get(pile.kind, 1)
