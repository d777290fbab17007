"""What the prompt bar says."""

from sandtable.core.decision import CHANCE, DONE
from sandtable.session.frames import Prompt
from sandtable.session.piles import DESTINATION, MOVE, by_pile, by_space, next_spaces
from sandtable.ui.play.controller import Controller


def headline(controller: Controller) -> tuple[str, str]:
    """The small heading, and the sentence."""
    status, prompt = controller.status, controller.seen
    if controller.mode:
        return controller.mode.heading, controller.mode.sentence
    if controller.over:
        return "The game is over", controller.display.verdict
    if controller.waiting:
        return "" if controller.awaited else "Lesson", controller.waiting
    if prompt and prompt.faction == CHANCE:
        return f"At your table  ·  {prompt.title}", prompt.text
    name = controller.game.about.faction(status.asked).name
    if prompt and controller.asking:
        who = status.seats[prompt.faction].name
        parts = ("For the bot" if controller.overruling else who, name, prompt.title)
        return "  ·  ".join(filter(None, parts)), prompt.text
    # The title of the turn itself speaks to the seat whose turn it is.
    title = prompt.title if prompt and "turn" not in (prompt.kind, prompt.source) else ""
    if controller.elsewhere:
        return "  ·  ".join(filter(None, (name, title))), controller.elsewhere
    thinking = controller.thinking
    parts = (name, title, "Thinking" if thinking else "Paused" * controller.paused)
    kicker = "  ·  ".join(filter(None, parts))
    log = reversed(controller.session.log(controller.viewer, status.turn_start))
    told = next((entry.line.text for entry in log if entry.line.style != "card"), "")
    if thinking and not told:
        return kicker, "The bot is thinking…"
    return kicker, told or ("The bots are paused." if controller.paused else "The bot is choosing…")


def directions(prompt: Prompt, controller: Controller, counted: bool) -> str:
    """How to give the answers that have no button. `counted` buttons have figures beside them."""
    if (done := prompt.option(DONE)) and done.leaves:
        return f"If you stop here: {done.leaves}" if len(prompt.options) > 1 else done.leaves
    if prompt.faction == CHANCE:
        if prompt.kind == "die":
            return f"Click or type the number on your die, from 1 to {len(prompt.options)}."
        return "Choose what you drew from the list above."
    if prompt.must:
        return "The pieces ringed in red must move."
    if next_spaces(prompt):
        return "Carry on here, or click the next space."
    return _how_to_choose(prompt, controller, counted)


def _how_to_choose(prompt: Prompt, controller: Controller, counted: bool) -> str:
    piles = by_pile(prompt.options)
    places = {pile.place for pile in piles}
    if places & controller.display.spaces.keys():
        if prompt.kind == "space" and prompt.purpose == DESTINATION:
            return "Click a lit space."
        if prompt.purpose == MOVE:
            return "Drag a group, or click a lit piece."
        spaces = controller.display.spaces
        stacks = ((at, each) for at in places & spaces.keys() for each in spaces[at].stacks)
        several = any(each.n > 1 and (at, each.kind) in piles for at, each in stacks)
        return f"Click a lit piece{', or Shift-click for all like it' * several}."
    if any(box.hand and box.id in places for box in controller.display.boxes):
        return "Click a lit card at the right, or a button."
    if by_space(prompt.options):
        if prompt.invites_a_drag:
            return "Click a lit space, or drag pieces to where they should go."
        return "Click a lit space."
    if counted:
        return "Click a number to take several."
    return "Click for one piece, or Shift-click for as many as are allowed." * bool(places)
