"""Playing on the map: what is lit, and what clicks and drags there answer."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.session.frames import Prompt
from sandtable.session.piles import DESTINATION, Pile, by_pile, by_space
from sandtable.ui.board.view import BoardView
from sandtable.ui.play.controller import Controller


class MapPlay(QObject):
    def __init__(
        self, controller: Controller, board: BoardView, say: Callable[[str], None]
    ) -> None:
        super().__init__(board)
        self._controller = controller
        self._board = board
        self._say = say
        self.drag: Pile | None = None
        """The pile that is being dragged, if one is."""
        self._in_hand: tuple[Pile, int] | None = None
        """A Shift-clicked pile, and the revision at which its destination is asked for."""
        self._destinations: Future[dict[str, int]] = Future()
        board.space_clicked.connect(self.click_space)
        board.piece_clicked.connect(self.click_pile)
        board.drag_started.connect(self._pick_up)
        board.piece_dragged.connect(self._drop)
        board.drag_ended.connect(self.light)

    def light(self) -> None:
        """Light the answers to the pending Decision."""
        self.drag = None
        prompt, asking = self._controller.seen, self._controller.asking
        spaces = by_space(asking.options) if asking else {}
        on_map = self._controller.display.spaces
        piles = [pile for pile in by_pile(asking.options) if pile.place in on_map] if asking else []
        chosen = [*prompt.chosen, prompt.place] if prompt else []
        costs = {space: str(option.cost) for space, option in spaces.items() if option.cost}
        chosen = [space for space in dict.fromkeys(chosen) if space in on_map]
        self._board.light(list(spaces), piles, chosen, costs)

    def click_space(self, space: str) -> None:
        controller, asking, held = self._controller, self._controller.asking, self._in_hand
        option = by_space(asking.options).get(space) if asking else None
        if option and held and held[1] == controller.status.revision:
            route = controller.session.route(controller.viewer, held[0], space, None)
            controller.ask(route, lambda answers: controller.answer(*answers or (space,)))
        elif option:
            controller.answer(option.id)
        elif asking:
            reason = controller.session.why_not(controller.viewer, space)
            controller.ask(reason, lambda words: self._say(self._why_not(asking, space, words)))
        elif sentence := self._why_nothing_is_asked():
            self._say(sentence)

    def click_pile(self, place: str, kind: str, whole: bool) -> None:
        controller, pile = self._controller, Pile(place, kind)
        options = by_pile(controller.asking.options).get(pile, []) if controller.asking else []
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
            self._say(f"That card is no answer now. {asking.text if asking else ''}".strip())

    def repeat(self, option: Option) -> None:
        """Give an answer once for each piece in its pile, or for as long as it is offered."""
        controller, pile = self._controller, Pile(option.origin, option.piece)

        def give(answers: tuple[str, ...]) -> None:
            controller.answer(*answers)
            if controller.asking and controller.asking.purpose == DESTINATION:
                self._in_hand = pile, controller.status.revision

        controller.ask(controller.session.repeats(controller.viewer, option.id), give)

    def _why_nothing_is_asked(self) -> str:
        controller = self._controller
        if controller.mode:
            return "Press Esc to go back to the game." * (controller.mode.kind == "review")
        return controller.waiting or "A bot is playing: your turn will come." * (
            not controller.over
        )

    def _why_not(self, asking: Prompt, space: str, reason: str) -> str:
        controller = self._controller
        name = controller.display.spaces[space].name
        if reason:
            return reason if name in reason else f"{name}: {reason}"
        if any(pile.place == space for pile in by_pile(asking.options)):
            return f"Click one of the lit pieces in {name}."
        if by_space(asking.options):
            return f"{name} cannot be chosen now. Choose a lit space."
        if asking.purpose == END_TURN:
            return "This turn's action is complete. End the turn, or undo to change it."
        if any(pile.place in controller.display.spaces for pile in by_pile(asking.options)):
            return f"Nothing in {name} can be chosen now. Choose a lit piece."
        return "First choose with the buttons under the map."

    def _pick_up(self, origin: str, kind: str) -> None:
        controller, pile = self._controller, Pile(origin, kind)

        def light(costs: dict[str, int]) -> None:
            if self.drag == pile:
                badges = {target: str(cost) for target, cost in costs.items() if cost}
                self._board.light(list(costs), [pile], (), badges)

        if controller.asking:
            self.drag = pile
            self._destinations = controller.session.destinations(controller.viewer, pile)
            controller.ask(self._destinations, light)

    def _drop(self, origin: str, kind: str, target: str) -> None:
        controller, pile, asking = self._controller, self.drag, self._controller.asking
        if pile is None or asking is None:
            return
        destinations = self._destinations

        def move(answers: tuple[str, ...]) -> None:
            if answers:
                controller.answer(*answers)
            else:
                controller.ask(destinations, partial(self._refuse_drop, asking, origin, target))

        one = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
        controller.ask(
            controller.session.route(controller.viewer, pile, target, 1 if one else None), move
        )

    def _refuse_drop(
        self, asking: Prompt, origin: str, target: str, others: dict[str, int]
    ) -> None:
        spaces = self._controller.display.spaces
        if asking.kind == "turn":
            self._say("First choose an action with the buttons under the map.")
        elif asking.place in set(spaces) - {origin, target} and asking.option(DONE):
            self._say(
                f"That piece cannot go there now. Finish in {spaces[asking.place].name} first."
            )
        elif others:
            name = spaces[target].name
            self._say(f"That piece cannot go to {name}. While you drag, its choices are lit.")
        else:
            self._say("That piece cannot be moved now.")
