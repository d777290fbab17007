"""Playing on the map: what is lit, and what clicks and drags there answer."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from sandtable.core.decision import DONE, END_TURN, SELECT, Option
from sandtable.session.frames import Prompt
from sandtable.session.piles import DESTINATION, Pile, by_pile, by_space, next_spaces
from sandtable.ui.panels.centre import Centre
from sandtable.ui.panels.tips import space_tip
from sandtable.ui.play.controller import Controller


def _only_piece(asking: Prompt, space: str) -> Option | None:
    """The answer that a click on a space means, if just one kind of piece is lit there."""
    lit = [o for pile, each in by_pile(asking.options).items() if pile.place == space for o in each]
    return lit[0] if len(lit) == 1 else None


class MapPlay(QObject):
    def __init__(self, controller: Controller, centre: Centre, say: Callable[[str], None]) -> None:
        super().__init__(board := centre.board)
        self._controller = controller
        self._board, self._prompt = board, centre.prompt
        self._say = say
        self.drag: Pile | None = None
        """The pile that is being dragged, if one is."""
        self.lit_spaces: list[str] = []
        self._in_hand: tuple[Pile, int] | None = None
        """A Shift-clicked pile, and the revision at which its destination is asked for."""
        self._warned: tuple[str, int] | None = None
        """A space where the action would do nothing, and the revision at which that was said."""
        self._destinations: Future[dict[str, int]] = Future()
        board.space_clicked.connect(self.click_space)
        board.piece_clicked.connect(self.click_pile)
        board.drag_started.connect(self._pick_up)
        board.piece_dragged.connect(self._drop)
        board.drag_ended.connect(self.light)
        centre.prompt.counted.connect(self.repeat)
        if not controller.local:
            board.hovered.connect(self._ask_ahead)

    def light(self) -> None:
        """Light the answers to the pending Decision.

        The spaces that could come next are lit too, unless they would outshine lit pieces.
        """
        self.drag = None
        prompt, asking = self._controller.seen, self._controller.asking
        on_map = self._controller.display.spaces
        piles = [pile for pile in by_pile(asking.options) if pile.place in on_map] if asking else []
        spaces = by_space(asking.options) if asking else {}
        if asking and not piles:
            spaces |= next_spaces(asking)
        chosen = [*prompt.chosen, prompt.place] if prompt else []
        costs = {space: str(option.cost) for space, option in spaces.items() if option.cost}
        chosen = [space for space in dict.fromkeys(chosen) if space in on_map]
        self.lit_spaces = list(spaces)
        self._board.light(self.lit_spaces, piles, chosen, costs)
        due = by_pile(each for each in asking.options if each.id in asking.must) if asking else {}
        self._board.ring_pieces(list(due))

    def click_space(self, space: str, *, on_a_piece: bool = False) -> None:
        controller, asking, held = self._controller, self._controller.asking, self._in_hand
        option = by_space(asking.options).get(space) if asking else None
        if option and held and held[1] == controller.status.revision:
            route = controller.session.route(controller.viewer, held[0], space, None)
            controller.ask(route, lambda answers: controller.answer(*answers or (space,)))
        elif asking and option and asking.purpose == SELECT:
            self._select(asking, option, (option.id,))
        elif option:
            controller.answer(option.id)
        elif asking and asking.following and (option := next_spaces(asking).get(space)):
            self._select(asking.following, option, (DONE, option.id))
        elif asking and not on_a_piece and (option := _only_piece(asking, space)):
            controller.answer(option.id)
        elif asking and asking.cards:
            name = controller.display.spaces[space].name
            if not self._prompt.cards.show_space(space, name):
                self._say(f"None of your options concerns {name}.")
        elif asking:
            reason = controller.session.why_not(controller.viewer, space)
            controller.ask(reason, lambda words: self._say(self._why_not(asking, space, words)))
        elif sentence := self._why_nothing_is_asked():
            self._say(sentence)

    def click_pile(self, place: str, kind: str, whole: bool) -> None:
        controller, asking, pile = self._controller, self._controller.asking, Pile(place, kind)
        piles = by_pile(asking.options) if asking else {}
        options = piles.get(pile, [])
        if len(options) > 1:
            self._say("That piece can be used in more than one way. Choose with the buttons below.")
        elif options and whole:
            self.repeat(options[0])
        elif options:
            controller.answer(options[0].id)
        elif asking and place in next_spaces(asking) and any(p.place == place for p in piles):
            self._say(self._why_not(asking, place, ""))  # a slip must not finish the space
        elif place in controller.display.spaces:
            self.click_space(place, on_a_piece=True)
        elif any(box.hand and box.id == place for box in controller.display.boxes):
            why = asking.text if asking else self._why_nothing_is_asked()
            self._say(f"You cannot play that card now. {why}".strip())

    def repeat(self, option: Option, most: int | None = None) -> None:
        """Give an answer once for each piece in its pile, or for as long as it is offered."""
        controller, pile = self._controller, Pile(option.origin, option.piece)

        def hold() -> None:
            if controller.asking and controller.asking.purpose == DESTINATION:
                self._in_hand = pile, controller.status.revision

        repeats = controller.session.repeats(controller.viewer, option.id)
        controller.ask(repeats, lambda answers: controller.answer(*answers[:most], then=hold))

    def _ask_ahead(self, space: str, kind: str) -> None:
        """Put to a distant host the question that a hover card, a click or a drag here needs."""
        controller, asking = self._controller, self._controller.asking
        if asking is None or not space:
            return
        session, viewer = controller.session, controller.viewer
        if self.drag:
            if space in self._drop_targets():
                session.route(viewer, self.drag, space, self._board.carried)
            return
        space_tip(controller, space, kind)  # asks for the preview before the card is due
        if any(stack.kind == kind for stack in controller.display.spaces[space].stacks):
            session.destinations(viewer, Pile(space, kind))
        if asking.purpose == SELECT and (option := by_space(asking.options).get(space)):
            session.achieves_nothing(viewer, (option.id,))
        elif option := next_spaces(asking).get(space):
            session.achieves_nothing(viewer, (DONE, option.id))

    def _drop_targets(self) -> dict[str, int]:
        known = self._destinations
        return known.result() if known.done() and not known.exception() else {}

    def _select(self, prompt: Prompt, option: Option, answers: tuple[str, ...]) -> None:
        """Choose a space for an action. If it would do nothing there, the first click says so."""
        controller = self._controller
        click = option.space, controller.status.revision

        def go_on(idle: bool) -> None:
            if not idle or self._warned == click:
                controller.answer(*answers)
                return
            self._warned, name = click, controller.display.spaces[option.space].name
            price = f", and would cost {option.cost}" * bool(option.cost)
            self._say(
                f"{prompt.title} would change nothing in {name}{price}. "
                "Click it again to choose it anyway."
            )

        controller.ask(controller.session.achieves_nothing(controller.viewer, answers), go_on)

    def _why_nothing_is_asked(self) -> str:
        controller = self._controller
        if controller.mode:
            return "Press Esc to go back to the game." * (controller.mode.kind == "review")
        bot = "A bot is playing now. Wait for your turn." * (not controller.over)
        return controller.waiting or controller.elsewhere or bot

    def _why_not(self, asking: Prompt, space: str, reason: str) -> str:
        controller = self._controller
        name = controller.display.spaces[space].name
        if reason:
            return reason if name in reason else f"{name}: {reason}"
        if any(pile.place == space for pile in by_pile(asking.options)):
            return f"Click one of the lit pieces in {name}."
        if by_space(asking.options) or (next_spaces(asking) and space != asking.place):
            return f"You cannot choose {name} now."
        if asking.purpose == END_TURN:
            return "You have finished your action. End your turn, or undo to change it."
        if any(pile.place in controller.display.spaces for pile in by_pile(asking.options)):
            return f"You cannot choose anything in {name} now. Choose a lit piece."
        return "First choose one of the buttons under the map."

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
        if self.drag and self._controller.asking:
            one = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
            self._move(self.drag, target, 1 if one else self._board.carried)

    def _move(self, pile: Pile, target: str, count: int | None, most: int = 0) -> None:
        """Move pieces as a drag does, and then offer to move another number, up to `most`."""
        controller, asking, destinations = (
            self._controller,
            self._controller.asking,
            self._destinations,
        )
        before, had = controller.status.cursor, self._size(pile)
        if asking is None:
            return

        def recount(moved: int, most: int, count: int) -> None:
            if count != moved:
                controller.go_to(before, partial(self._move, pile, target, count, most))

        def offer() -> None:
            moved, now = had - self._size(pile), controller.asking
            limit = most or (moved if count is None or moved < count else had)
            ours = now is not None and now.faction == asking.faction
            if ours and limit > 1 and not controller.session.warning(before):
                self._prompt.offer_recount(moved, limit, partial(recount, moved, limit))

        def move(answers: tuple[str, ...]) -> None:
            if answers:
                controller.answer(*answers, then=offer)
            else:
                controller.ask(destinations, partial(self._refuse_drop, asking, pile.place, target))

        controller.ask(controller.session.route(controller.viewer, pile, target, count), move)

    def _size(self, pile: Pile) -> int:
        stacks = self._controller.display.spaces[pile.place].stacks
        return sum(stack.n for stack in stacks if stack.kind == pile.kind)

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
            self._say(f"That piece cannot go to {name}. Drop it on a space that lights up.")
        else:
            self._say("You cannot move that piece now.")
