"""The words in which a COIN rule looks at the position, asks and changes things.

Every change here writes its own log line, and does as much as supply and stacking allow.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, ClassVar

from sandtable.coin.components import LEVELS, resources_of
from sandtable.coin.game import NON_PLAYERS, UNLIMITED, CoinGame
from sandtable.coin.where import Where
from sandtable.core.board import Space
from sandtable.core.commands import Move
from sandtable.core.decision import DONE, Decision, Figures, Kind, Option, answers_itself
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.core.tracks import TrackLimits
from sandtable.core.wording import capital, counted

_COST, _ORIGIN, _PIECE = attrgetter("cost"), attrgetter("origin"), attrgetter("piece")

shared_option = lru_cache(maxsize=4096)(Option)
"""An `Option` that is shared with its like. Looking one up is far quicker than making it."""


class Tally(Counter[Any]):
    """A Counter without the two methods written in Python that most of its time would go to."""

    __init__ = dict.__init__
    __missing__ = ().count  # type: ignore[assignment]  # 0 for any key


@dataclass(slots=True)
class ActionRun:
    """One Operation, Special Activity, Event or phase as it is carried out."""

    source: str
    title: str
    rule: str = ""
    free: bool = False
    most: int = UNLIMITED
    """The most spaces that it may select."""
    terms: str = ""
    selected: list[str] = field(default_factory=list)
    paid: int = 0
    prepaid: bool = False
    """Whether selecting the current space cost anything."""
    spent_out: bool = False
    """Whether a faction that keeps no Resources may spend no more."""
    begun: bool = False
    """Whether its opening step is past."""
    moves: int = 0
    within: Where | None = None
    """Where it is confined to, when an Event grants it."""
    operation: "ActionRun | None" = None
    """For a Special Activity, the Operation that it goes with, once that has begun."""
    over: bool = False
    tally: Counter[object] = field(default_factory=Tally)
    """Whatever else its rule must count from space to space."""


class Turn:
    """One faction at the table, for the length of a step."""

    sending_verbs: ClassVar[dict[str, str]] = {}
    """By box, the word for removing a piece to it, where the game has one: `Arrest`."""
    removes_unreplaced = False
    """Whether a piece that is to be replaced goes even when nothing can take its place."""

    def __init__(self, game: CoinGame, table: Table, faction: str, run: ActionRun) -> None:
        self.game = game
        self.table = table
        self.position = table.position
        self.board = game.board
        self.faction = faction
        self.run = run
        self.notes: set[str] = set()
        """What has happened in this turn that a later rule in it needs to know."""
        self.sheets: list[Callable[[], Figures]] = []
        """The last of these goes with every Decision for the rest of the step."""

    def for_faction(self, faction: str, run: ActionRun) -> "Turn":
        """Another faction's say, or another action, within this step."""
        other = type(self)(self.game, self.table, faction, run)
        other.notes, other.sheets = self.notes, self.sheets
        return other

    # Looking

    def count(self, space: Space, kinds: tuple[str, ...]) -> int:
        row, total = self.position.counts[space.id], 0
        for kind in kinds:  # as in `Position.count`, which is too hot to go through another call
            total += row[kind]
        return total

    def level(self, space: Space) -> int:
        return self.position.tracks[space.id]

    def meets(self, space: Space, where: Where) -> bool:
        return bool(where.test(self.position, space))

    def find(self, where: Where) -> list[Space]:
        return where.filter(self.position, self.board.spaces)

    def finds(self, where: Where) -> bool:
        return where.first(self.position, self.board.spaces) is not None

    def wherever(self, must: str, could: Callable[["Turn", Space], object]) -> Where:
        """The condition that this turn could do something in a space."""
        return Where(
            must,
            lambda position, space: could(self, space),
            lambda position, spaces: [space for space in spaces if could(self, space)],
        )

    def is_non_player(self, faction: str = "") -> bool:
        return (faction or self.faction) in self.position.flags[NON_PLAYERS].split()

    def keeps_resources(self, faction: str = "") -> bool:
        return resources_of(faction or self.faction) in self.position.tracks

    def may_recall(self, kind: str) -> bool:
        """Whether it may take its own pieces off the map to place them, when none is Available."""
        return False

    def can_pay(self, cost: int) -> bool:
        if not cost or self.run.free:
            return True
        track = resources_of(self.faction)
        if track not in self.position.tracks:
            return False
        if self.keeps_resources():
            return self.position.tracks[track] >= cost
        return not self.run.spent_out

    # Asking

    def question(
        self,
        kind: Kind,
        prompt: str,
        options: Sequence[Option],
        purpose: str,
        place: Space | None = None,
        pieces: tuple[str, ...] = (),
        toward: int | None = None,
        chosen: Iterable[str] | None = None,
    ) -> Decision:
        """A Decision for this faction, which waits to be answered even if it has one option."""
        run, paid = self.run, self.run.paid
        if not self.keeps_resources():
            paid = 0
            if any(map(_COST, options)):
                options = [at_cost(option, 0) for option in options]
        # Keywords would double the cost of this, the commonest object of a search.
        decision = Decision(
            self.faction,
            kind,
            prompt,
            options,
            run.source,
            purpose,
            run.title,
            pieces,
            place.id if place else "",
            tuple(run.selected if chosen is None else chosen),
            toward,
            run.terms,
            paid,
        )
        decision.rule, decision.is_read = run.rule, self.table.is_read
        if self.sheets and decision.is_read:
            decision.sheet = self.sheets[-1]
        return decision

    def ask(
        self,
        kind: Kind,
        prompt: str,
        options: Sequence[Option],
        purpose: str,
        *,
        place: Space | None = None,
        pieces: tuple[str, ...] = (),
        toward: int | None = None,
        chosen: Iterable[str] | None = None,
        where: Where | None = None,
        barred: Callable[[], Sequence[Option]] | None = None,
        order: Sequence[str] = (),
        always: bool = False,
    ) -> Awaitable[Option]:
        """Put a Decision to this faction. With `always`, even a sole option waits to be chosen."""
        if not always and answers_itself(options):
            return _given(self._priced(options[0]))
        decision = self.question(kind, prompt, options, purpose, place, pieces, toward, chosen)
        if decision.is_read:
            decision.why_not = partial(self.why_not, where) if where else None
            decision.barred, decision.order = barred, order
        return decision

    def _priced(self, option: Option) -> Option:
        return at_cost(option, 0) if option.cost and not self.keeps_resources() else option

    def why_not(self, where: Where, space_id: str) -> str | None:
        unmet = where.unmet(self.position, self.board[space_id])
        return (
            unmet
            and f"You cannot choose {self.game.place_names[space_id]}: the space must {unmet}."
        )

    def choose(
        self, prompt: str, options: Sequence[Option], purpose: str, place: Space | None = None
    ) -> Awaitable[Option]:
        kind: Kind = "piece" if any(map(_ORIGIN, options)) else "choice"
        return self.ask(kind, prompt, options, purpose, place=place)

    async def confirm(self, prompt: str, yes: Option, no: str, place: Space | None = None) -> bool:
        """Offer one optional thing. The id of `yes` is also the Decision's purpose."""
        options = (yes, shared_option(DONE, no))
        return (await self.ask("confirm", prompt, options, yes.id, place=place)).id == yes.id

    async def number(
        self, prompt: str, numbers: Iterable[int], purpose: str, place: Space | None = None
    ) -> int:
        options = [shared_option(str(n), str(n)) for n in numbers]
        return int((await self.ask("number", prompt, options, purpose, place=place)).id)

    async def space(
        self,
        prompt: str,
        where: Where,
        purpose: str,
        *,
        done: str = "",
        pieces: tuple[str, ...] = (),
        toward: int | None = None,
        chosen: Iterable[str] | None = None,
        place: Space | None = None,
    ) -> Space | None:
        """Choose one space. None if there is none, or if the option labelled `done` is taken."""
        options = self.table.work_out(partial(self._space_options, where, done))
        if not options:
            return None
        if answers_itself(options):
            return self.board.by_id[options[0].space]
        decision = self.question("space", prompt, options, purpose, place, pieces, toward, chosen)
        if decision.is_read:
            decision.why_not = partial(self.why_not, where)
        return self.board.by_id.get((await decision).space)

    def _space_options(self, where: Where, done: str) -> list[Option]:
        if self.table.offers_one_space:
            first = where.first(self.position, self.board.spaces)
            spaces = [first] if first else []
        else:
            spaces = where.filter(self.position, self.board.spaces)
        known = self.game.space_options
        options = [known[space.id] for space in spaces]
        if options and done:
            options.append(shared_option(DONE, done))
        return options

    def offer(self, origin: str, kind: str, target: str = "", cost: int = 0) -> Option:
        """The Option that stands for one piece where it now is."""
        return _offer(self.game, origin, kind, target, cost)

    async def piece(
        self,
        prompt: str,
        offers: Sequence[Option],
        purpose: str,
        *,
        done: str | Option = "",
        place: Space | None = None,
        up_to: int = 0,
        must: Sequence[str] = (),
        usual_end: bool = False,
    ) -> Option | None:
        """Choose one piece. None if there is none, or if the option labelled `done` is taken."""
        if not offers:
            return None
        if not done and answers_itself(offers):
            return self._priced(offers[0])
        pieces = tuple(dict.fromkeys(map(_PIECE, offers)))
        if done:
            offers = [*offers, shared_option(DONE, done) if isinstance(done, str) else done]
        decision = self.question("piece", prompt, offers, purpose, place, pieces)
        decision.up_to, decision.must, decision.usual_end = up_to, must, usual_end
        option = await decision
        return None if option.id == DONE else option

    async def roll(
        self,
        what_for: str,
        outcome: Callable[[int], str],
        space: Space | None = None,
        sides: int = 6,
    ) -> int:
        """Roll for a number. `outcome` says what each face means, as a sentence with no stop."""
        face = await self.table.roll(f"Roll a die {what_for}.", sides)
        self.say(f"{outcome(face)}: the die rolled {face}.", space)
        return face

    async def roll_against(
        self, what_for: str, needed: int, success: str, failure: str, space: Space | None = None
    ) -> int:
        """Roll for `needed` or less. The face if it succeeds, and 0 if it fails."""
        face = await self.table.roll(f"Roll a die {what_for}. It needs {needed} or less.")
        outcome = success if face <= needed else failure
        self.say(f"{outcome}: it needed {needed} or less, and rolled {face}.", space)
        return face if face <= needed else 0

    # Changing

    def announce(self, title: str = "") -> None:
        if self.table.is_read:
            self.table.log(
                Line(title or self.run.title, "action", self.faction, rule=self.run.rule)
            )

    def say(self, text: str, space: Space | None = None, rule: str = "") -> None:
        if self.table.is_read:
            self.table.log(self.detail(text, space, rule))

    def detail(self, text: str, space: Space | None = None, rule: str = "") -> Line:
        return Line(text, "detail", self.faction, (space.id,) if space else (), rule)

    def move(self, src: str, dst: str, kind: str, n: int = 1, becomes: str = "") -> None:
        """Move pieces that are there to where they fit. Off the map they turn face down."""
        move, spaces, ids = _route(self.game, src, dst, kind, becomes, n)
        self.run.moves += 1
        if not self.table.is_read:
            self.table.do(move)
            return
        game, position = self.game, self.position
        before = [game.control(position, space) for space in spaces]
        self.table.do(move)
        self._narrate(move, ids)
        for space, old in zip(spaces, before, strict=True):
            if (new := game.control(position, space)) != old:
                tell = partial(self.control_line, space)
                self.table.log_change(("control", space.id), old, new, tell)

    def _narrate(self, move: Move, spaces: tuple[str, ...]) -> None:
        self.table.log(_narration(self.game, self.faction, move, spaces))

    def control_line(self, space: Space, old: str | None, new: str | None) -> Line:
        return self.detail(f"Control of {space.name} changes.", space)

    def can_put(self, space: Space, kind: str, box: str = "") -> int:
        """How many of a kind could come from a box, by default the kind's own, into a space."""
        facts = self.game.kinds[kind]
        stock = self.position.counts[box or facts.home][facts.stock]
        return stock and min(stock, self.game.room(self.position, space, kind))

    def put(self, space: Space, kind: str, n: int = 1, box: str = "") -> int:
        """Place up to `n`, and say how many that was."""
        if n := min(n, self.can_put(space, kind, box)):
            facts = self.game.kinds[kind]
            self.move(box or facts.home, space.id, facts.stock, n, kind)
        return n

    def take(self, space: Space, kinds: tuple[str, ...], n: int = UNLIMITED, to: str = "") -> int:
        """Remove up to `n`, by default all, in the order of `kinds`, and say how many that was."""
        left = n
        for kind in kinds:
            if taken := min(left, self.position.counts[space.id][kind]):
                self.move(space.id, to or self.game.kinds[kind].home, kind, taken)
                left -= taken
        return n - left

    def flip(self, space: Space, kind: str, becomes: str, n: int = UNLIMITED) -> int:
        if n := min(n, self.position.counts[space.id][kind]):
            self.move(space.id, space.id, kind, n, becomes)
        return n

    def can_shift(self, space: Space, toward: int) -> bool:
        return (
            space.kind not in self.game.always_neutral and self.position.tracks[space.id] != toward
        )

    def shift(self, space: Space, toward: int, levels: int = 1) -> None:
        if self.can_shift(space, toward):
            old = self.level(space)
            new = min(toward, old + levels) if toward > old else max(toward, old - levels)
            self.table.set_track(space.id, new)
            if self.table.is_read:
                self.table.log_change(space.id, old, new, partial(self._shift_line, space))

    def _shift_line(self, space: Space, old: int, new: int) -> Line:
        return self.detail(f"{space.name} shifts from {LEVELS[old]} to {LEVELS[new]}.", space)

    def set_level(self, space: Space, level: int) -> None:
        self.shift(space, level, len(LEVELS))

    def adjust(self, name: str, by: int) -> None:
        self.set_track(name, self.position.tracks[name] + by)

    def set_track(self, name: str, value: int) -> None:
        """Move a track's marker; what would go past an end is lost."""
        track, old = self.game.tracks[name], self.position.tracks[name]
        if (new := track.clamp(value)) != old:
            self.table.set_track(name, new)
            if self.table.is_read:
                self.table.log_change(name, old, new, partial(self._track_line, track))

    def _track_line(self, track: TrackLimits, old: int, new: int) -> Line:
        verb = "rose" if new > old else "fell"
        return self.detail(f"{track.name} {verb} from {old} to {new}.", rule=track.rule)

    def earn(self, faction: str, amount: int) -> None:
        """Add to a faction's Resources, or take from them, if it keeps any."""
        if self.keeps_resources(faction):
            self.adjust(resources_of(faction), amount)

    def pay(self, cost: int, space: Space | None = None) -> None:
        if not cost or self.run.free:
            return
        self.run.paid += cost
        if self.keeps_resources():
            track = resources_of(self.faction)
            self.table.set_track(track, left := self.position.tracks[track] - cost)
            if self.table.is_read:
                self.table.log(self._payment_line(cost, left, space))

    def _payment_line(self, cost: int, left: int, space: Space | None) -> Line:
        who = capital(self.game.names[self.faction])
        paid = f"{who} paid {counted(cost, 'Resource')}"
        if self.table.net_changes is None:
            return self.detail(f"{paid}, leaving {left}.", space)
        # A brief log is read space by space, so what is left would seem to jump about.
        return self.detail(f"{paid}.", space)._replace(many=f"{who} paid # Resources.", n=cost)

    async def settle(self) -> None:
        """Ask what must be asked after pieces have moved, before anything else is done."""

    async def after_paid_space(self, cost: int) -> None:
        """What follows a space of an Operation that cost something, when more could follow."""


async def _given(option: Option) -> Option:
    return option


# These depend on no position, and a search asks for the same ones thousands of times.


@lru_cache(maxsize=1024)
def at_cost(option: Option, cost: int) -> Option:
    return option._replace(cost=cost)


@lru_cache(maxsize=1024)
def labelled(option: Option, label: str) -> Option:
    return option._replace(label=label)


@lru_cache(maxsize=2048)
def _offer(game: CoinGame, origin: str, kind: str, target: str, cost: int) -> Option:
    label = f"{game.kinds[kind].name} from {game.place_names[origin]}"
    return Option(f"{origin}:{kind}", label, "", kind, origin, target, cost)


@lru_cache(maxsize=2048)
def _route(
    game: CoinGame, src: str, dst: str, kind: str, becomes: str, n: int
) -> tuple[Move, tuple[Space, ...], tuple[str, ...]]:
    """The command for a move, and the spaces that it touches, with their ids."""
    on_map = game.board.by_id
    ids = tuple(place for place in dict.fromkeys((src, dst)) if place in on_map)
    becomes = becomes or (kind if dst in on_map else game.kinds[kind].stock)
    return Move(src, dst, kind, becomes, n), tuple(on_map[place] for place in ids), ids


@lru_cache(maxsize=2048)
def _narration(game: CoinGame, faction: str, move: Move, spaces: tuple[str, ...]) -> Line:
    names, kinds = game.place_names, game.kinds
    kind = kinds[move.kind]
    if move.src == move.dst:
        verb = "Activated #" if kinds[move.becomes].reverse_of else "Turned # Underground"
        frame = f"{verb} {game.at(game.board[move.dst])}."
    elif move.src == kind.home and spaces:
        kind, frame = kinds[move.becomes], f"Placed # {game.at(game.board[move.dst])}."
    elif move.dst == kind.home and spaces:
        frame = f"Removed # from {names[move.src]}."
    else:
        frame = f"Moved # from {names[move.src]} to {names[move.dst]}."
    text, many = frame.replace("#", kind.some(move.n)), frame.replace("#", f"# {kind.plural}")
    return Line(text, "detail", faction, spaces, "", many, move.n)
