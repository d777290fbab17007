"""What Liberty or Death adds to the words of a COIN turn: Casualties, Leaders and Blockades."""

from collections.abc import Callable
from functools import lru_cache

from sandtable.coin import pieces
from sandtable.coin.components import AVAILABLE, PieceGroup, resources_of
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import among, has
from sandtable.core.board import Space
from sandtable.core.commands import Move
from sandtable.core.log import Line
from sandtable.games.liberty.components import (
    BLOCKADE,
    BRITISH,
    CASUALTIES,
    CBC,
    CRC,
    CUBE,
    FACTIONS,
    FNI,
    FORT,
    FRENCH,
    KINDS,
    OTHER_SIDE_OF,
    PIECES_OF,
    WEST_INDIES,
)
from sandtable.games.liberty.state import (
    BLOCKADED,
    CITY,
    allied,
    leader_of,
    place_of,
    squadrons,
)

_SQUADRON = PieceGroup("Squadron", "blockade")
_OWNERS = {kind: faction for faction, kinds in PIECES_OF.items() for kind in kinds}
_MOVED = "moved "
"""Starts a note of a move that a Leader might follow: the faction, from where and to where."""


@lru_cache(maxsize=1024)
def _routes(notes: frozenset[str]) -> list[tuple[str, dict[str, list[str]]]]:
    """For each faction that has moved, where its pieces went from each place."""
    routes: dict[str, dict[str, list[str]]] = {}
    for note in sorted(notes):
        _, faction, src, dst = note.split()
        routes.setdefault(faction, {}).setdefault(src, []).append(dst)
    return [(faction, routes[faction]) for faction in FACTIONS if faction in routes]


class LibertyTurn(Turn):
    removes_unreplaced = True

    def may_recall(self, kind: str) -> bool:
        own_action = self.run.source.startswith(("op:", "sa:", "event:"))
        return own_action and not kind.endswith("regular") and not self.is_non_player()

    def can_pay(self, cost: int) -> bool:
        """Every faction keeps Resources."""
        return self.run.free or cost <= self.position.tracks[resources_of(self.faction)]

    def control_line(self, space: Space, old: str | None, new: str | None) -> Line:
        now = f"under {new.title()} Control" if new else "Uncontrolled"
        return self.detail(f"{space.name} is now {now}.", space, "1.7")

    def move(self, src: str, dst: str, kind: str, n: int = 1, becomes: str = "") -> None:
        """Only cubes lie in Casualties. Forts count as Casualties, and are Available at once."""
        if dst != CASUALTIES:
            Turn.move(self, src, dst, kind, n, becomes)
        else:
            Turn.move(self, src, dst if kind in CUBE else AVAILABLE, kind, n, becomes)
            self._count_casualties(src, kind, n)
        if src != dst and kind in _OWNERS:
            self.notes.add(f"{_MOVED}{_OWNERS[kind]} {src} {dst}")

    def _count_casualties(self, src: str, kind: str, n: int) -> None:
        if kind in CUBE or kind in FORT:
            track = CBC if KINDS[kind].faction == BRITISH else CRC
            self.table.set_track(track, self.position.tracks[track] + n)
        if kind in FORT:
            self.say("The Fort counts as a Casualty.", self.board.by_id.get(src), "1.6.4")

    def _narrate(self, move: Move, spaces: tuple[str, ...]) -> None:
        """The marker is a Blockade only on a City, and a Squadron anywhere else (1.9)."""
        if move.kind != "blockade" or any(self.board[space].kind == "city" for space in spaces):
            return super()._narrate(move, spaces)
        route = f"from {self.game.place_names[move.src]} to {self.game.place_names[move.dst]}"
        text, many = f"Moved {_SQUADRON.some(move.n)} {route}.", f"Moved # Squadrons {route}."
        return self.table.log(Line(text, "detail", self.faction, spaces, many=many, n=move.n))

    async def settle(self) -> None:
        """Leaders may go with their pieces, and must not be left without any (1.10)."""
        moves = self.notes and [note for note in self.notes if note.startswith(_MOVED)]
        if not moves:
            return
        self.notes.difference_update(moves)
        for faction, routes in _routes(frozenset(moves)):
            if not (leader := leader_of(self.position, faction)):
                continue
            place = place_of(self.position, leader)
            here = self.board.by_id.get(place)
            if here and not self.count(here, PIECES_OF[faction]):
                await self._rescue(leader, here, routes.get(place, []))
            elif place in routes and self.run.source.startswith(("op:", "event:", "stroke")):
                await self._lead(leader, place, routes[place])

    def _owner_of(self, leader: str) -> Turn:
        return self.for_faction(KINDS[leader].faction, ActionRun("leader", "Leader", "1.10"))

    async def _rescue(self, leader: str, here: Space, paths: list[str]) -> None:
        owner = self._owner_of(leader)
        prompt = (
            f"{KINDS[leader].name} has none of your pieces with him {self.game.at(here)}. "
            "Move him to a space that has some."
        )
        space = await owner.space(
            prompt,
            has(PIECES_OF[owner.faction]),
            "rescue",
            done="Move him to Available",
            pieces=(leader,),
            place=here,
            chosen=paths,
        )
        self.move(here.id, space.id if space else AVAILABLE, leader)

    async def _lead(self, leader: str, place: str, paths: list[str]) -> None:
        if f"led {leader}" in self.notes:
            return
        owner, name, here = self._owner_of(leader), KINDS[leader].name, self.board.by_id.get(place)
        prompt = (
            f"{name} may {'go along with' if here else 'join'} the pieces that just moved. "
            "Choose where."
        )
        where = among(paths, "be one that those pieces went to") & has(PIECES_OF[owner.faction])
        if space := await owner.space(
            prompt, where, "follow", done=f"{name} stays", pieces=(leader,), place=here
        ):
            self.move(place, space.id, leader)
            self.notes.add(f"led {leader}")


def on_behalf(turn: Turn, faction: str) -> Turn:
    """The same action, with another faction making the choices."""
    return turn if faction == turn.faction else turn.for_faction(faction, turn.run)


def leads(turn: Turn, leader: str, space: Space | None = None) -> bool:
    """Whether a Leader is in a space or, with none named, is his faction's current one."""
    if space:
        return turn.position.counts[space.id][leader] > 0
    return leader_of(turn.position, KINDS[leader].faction) == leader


def activate(turn: Turn, space: Space, group: PieceGroup, n: int = UNLIMITED) -> int:
    return turn.flip(space, group[0], OTHER_SIDE_OF[group[0]], n)


def hide(turn: Turn, space: Space, group: PieceGroup) -> int:
    return turn.flip(space, OTHER_SIDE_OF[group[0]], group[0])


def placeable(turn: Turn, space: Space, kind: str, wanted: int) -> int:
    """How many of these it could place. The map is searched only if too few are Available."""
    if wanted <= turn.can_put(space, kind):
        return wanted
    return min(wanted, pieces.obtainable(turn, space, kind))


def priced(terms: str) -> Callable[[Turn], str]:
    """What a Command says that it costs."""
    return lambda turn: "This costs nothing." if turn.run.free else terms


def can_afford(turn: Turn, faction: str, cost: int = 1) -> bool:
    return turn.run.free or turn.position.tracks[resources_of(faction)] >= cost


def charge(turn: Turn, faction: str, cost: int = 1) -> None:
    """An ally's share of a Command's cost."""
    if not turn.run.free:
        turn.earn(faction, -cost)


async def raise_fni(turn: Turn, levels: int = 1) -> None:
    """The French put a Squadron on a City for each level, while they have any (1.9)."""
    for _ in range(levels):
        if not (allied(turn.position) and squadrons(turn.position)):
            return
        french = on_behalf(turn, FRENCH)
        city = await french.space("Choose a City to Blockade.", CITY, "blockade", pieces=BLOCKADE)
        assert city is not None
        turn.move(WEST_INDIES, city.id, "blockade")
        turn.adjust(FNI, 1)


async def lower_fni(turn: Turn, levels: int = 1, by: str = BRITISH) -> None:
    """The British send a Blockade back to the West Indies for each level (1.9)."""
    for _ in range(min(levels, turn.position.tracks[FNI])):
        chooser, prompt = on_behalf(turn, by), "Choose a Blockade to lift."
        city = await chooser.space(prompt, BLOCKADED, "lift", pieces=BLOCKADE)
        assert city is not None
        turn.move(city.id, WEST_INDIES, "blockade")
        turn.adjust(FNI, -1)


async def rearrange_blockades(turn: Turn, only: Space | None = None, *, must: bool = False) -> None:
    """The French may move each Blockade, or each at one City, once."""
    french = on_behalf(turn, FRENCH)
    unmoved = [
        city.id
        for city, _ in pieces.present(turn, [only] if only else turn.find(CITY), BLOCKADE)
        for _ in range(turn.count(city, BLOCKADE))
    ]
    while unmoved:
        origin = await french.space(
            "Choose a Blockade to move to another City.",
            among(unmoved, "have a Blockade that has not moved"),
            "unblockade",
            done="" if must else "Leave them",
            pieces=BLOCKADE,
        )
        if origin is None:
            return
        elsewhere = CITY & ~among([origin.id], "be the City that the Blockade is already at")
        city = await french.space(
            "Choose the City to Blockade.", elsewhere, "blockade", pieces=BLOCKADE, place=origin
        )
        assert city is not None
        turn.move(origin.id, city.id, "blockade")
        unmoved.remove(origin.id)
        must = False
