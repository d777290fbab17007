"""A lesson under way: the page that is open, and the match as it stands on that page."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import HUMAN, TABLE, Seat, terms_of
from sandtable.core.step import played_again
from sandtable.files.matches import fresh_seed
from sandtable.lessons.format import LessonStep
from sandtable.lessons.goals import Condition
from sandtable.lessons.lesson import Lesson, Page, PageState
from sandtable.lessons.script import Script


class LessonRun:
    """How far a page has got is read from the match's history, so Undo needs no care here.

    `match` is a new object after a move to another table.
    """

    def __init__(self, lesson: Lesson, names: Mapping[str, str] | None = None) -> None:
        self.lesson = lesson
        self.names = dict(names or {})
        self.index = 0
        self._begins: dict[int, int] = {}
        """The match's cursor at the opening of each page that has been played on this table."""
        self.match = self._lay_out(0)
        self._open(0)

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.index]

    @property
    def step(self) -> LessonStep:
        return self.page.step

    @property
    def last(self) -> bool:
        return self.index == len(self.lesson.pages) - 1

    @property
    def begin(self) -> int:
        """The match's cursor when this page opened."""
        return self._begins[self.index]

    @property
    def given(self) -> list[str]:
        """The answers given on this page."""
        beats = self.match.history[self.begin : self.match.cursor]
        return [beat.option for beat in beats if beat.option and beat.by != "auto"]

    @property
    def script(self) -> Script:
        """What is left of the page's moves or, while it is being followed, of its solution."""
        return self.step.script.after(self.given)

    @property
    def state(self) -> PageState:
        if self.step.goal is None:
            return PageState.DONE if self.script.finished else PageState.PLAYING
        if self._turn_end() is None:
            return PageState.PLAYING
        return PageState.DONE if all(met for _, met in self.checklist()) else PageState.MISSED

    @property
    def mover(self) -> str:
        """The faction that has a move to make on this page, if any has."""
        decision = self.match.decision
        return decision.faction if decision and self.state is PageState.PLAYING else ""

    def checklist(self) -> list[tuple[Condition, bool]]:
        """The parts of the goal, and whether each is met."""
        if not self.step.goal:
            return []
        position, used = self.match.game.write(self.judged()), self.given
        return [(each, each.holds(position, used)) for each in self.step.goal]

    def judged(self) -> Position:
        """The position that counts for a goal. The match may have run on into a scoring."""
        end = self._turn_end()
        return self.match.position if end is None else self.match.position_at(end)

    def admit(self, gesture: Sequence[str]) -> tuple[str, ...]:
        """Which to take of the legal answers that one click or drag gave."""
        if self.state is not PageState.PLAYING or self.step.watch:
            return ()
        return tuple(gesture) if self.step.goal is not None else self.script.admit(gesture)

    def rename(self, names: Mapping[str, str]) -> None:
        self.names = {faction: name for faction, name in names.items() if name}
        self.match.seats = self._seats()

    def show(self) -> None:
        """Give the author's next answer. A learner who went another way is first taken back."""
        if self.state is PageState.DONE:
            return
        if not self.script.ways:
            self.match.seek(self.begin)
            return
        wanted, decision = self.script.wanted, self.match.decision
        if not wanted:
            short = [each.text for each, met in self.checklist() if not met]
            raise self.fault(f"the solution stops short of {short[0] if short else 'the turn'!r}")
        if decision is None or decision.option(wanted[0]) is None:
            offered = ", ".join(option.id for option in decision.options) if decision else "none"
            raise self.fault(f"{wanted[0]} is not on offer after {self.given} (only {offered})")
        self.match.choose(wanted[0])

    def finish_page(self) -> None:
        while self.state is not PageState.DONE:
            self.show()

    def go_to(self, index: int) -> None:
        """Open a page at its beginning. Pages that are skipped are played the author's way."""
        pages = self.lesson.pages
        first = max(n for n in range(index + 1) if pages[n].layout)
        if first not in self._begins:
            self.match = self._lay_out(first)
            self._open(first)
        if index <= self.index:
            self._open(index)
            self.match.seek(self.begin)
        while self.index < index:
            self.finish_page()
            self._open(self.index + 1)
            self._begins[self.index] = self.match.cursor

    def undo_to(self, cursor: int) -> None:
        """Go back in the match, and to the page on which the answer at `cursor` was given."""
        while cursor < self.begin:
            self._open(self.index - 1)
        self.match.seek(self.begin if self.step.watch else cursor)

    def play_on(self, factions: Sequence[str]) -> Match:
        """The same game from here, with bots in the other seats.

        It is a new match, since who is a bot is part of the position from its start. What has
        been done so far in the running turn is played again in it.
        """
        game, form, old = self.lesson.game, self.lesson.form, self.match
        bot = Seat(TABLE if game.table_bot() else "random")
        seats = {f: seat if f in factions else bot for f, seat in old.seats.items()}
        level = form.difficulty or game.about.default_difficulty
        chance = Chance(fresh_seed())
        terms = terms_of(seats, game.teams, level)
        start = game.set_up(old.position_at(old.step_start), chance.seed, terms)
        history = played_again(game, start, old.history[old.step_start : old.cursor])
        return Match(
            game,
            start,
            chance,
            scenario=old.scenario,
            seats=seats,
            interactive=True,
            history=history,
        )

    def fault(self, complaint: str) -> InputError:
        return InputError(f"{self.lesson.path}: in the step {self.step.title!r}, {complaint}.")

    def _open(self, index: int) -> None:
        """A page's last answer runs on to the next question, so it is armed for the next page."""
        self.index = index
        following = takewhile(lambda page: not page.layout, self.lesson.pages[index + 1 :])
        self.match.armed = set(_armed_for(following))

    def _lay_out(self, index: int) -> Match:
        lesson = self.lesson
        layout = lesson.pages[index].layout
        assert layout is not None
        title, seats = lesson.form.title, self._seats()
        armed = _armed_for(lesson.pages[index:])
        match = Match(
            lesson.game, *layout, scenario=title, seats=seats, interactive=True, armed=armed
        )
        self._begins = {index: match.cursor}
        return match

    def _seats(self) -> dict[str, Seat]:
        return {f: Seat(HUMAN, self.names.get(f, "")) for f in self.lesson.game.factions}

    def _turn_end(self) -> int | None:
        """The cursor at which the turn that this page opened in was over, if it is."""
        match = self.match
        openings = (n for n in range(self.begin, match.cursor) if match.history[n].option is None)
        return next(openings, match.cursor if match.over else None)


def _armed_for(pages: Iterable[Page]) -> list[str]:
    """Who must be asked about a held card, for the first of these pages that has answers."""
    step = next((page.step for page in pages if not page.step.script.finished), None)
    return [step.armed] if step and step.armed else []


def play_through(lesson: Lesson) -> Match:
    """Play every page the author's way, and return the last table. Raises if one cannot be."""
    run = LessonRun(lesson)
    for index in range(len(lesson.pages)):
        run.go_to(index)
        before = run.match.position.copy()
        run.finish_page()
        for condition in run.step.goal or ():
            # A misspelt path reads as zero, which `at_most` would take for success.
            ends = map(lesson.game.write, (before, run.judged()))
            if condition.path and all(condition.value_in(end) is None for end in ends):
                raise run.fault(f"the position has no {condition.path}")
    return run.match
