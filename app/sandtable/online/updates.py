"""What one connection is told when a game changes."""

from collections.abc import Mapping
from dataclasses import replace

from sandtable.core.display import SpaceDisplay
from sandtable.online.going_back import earliest_alone
from sandtable.online.hosted import Guest
from sandtable.online.messages import Client, Company, Summary, Update
from sandtable.online.room import Room
from sandtable.session.frames import Frame, Status, Viewer


class Updates:
    """Remembers how much a connection has been sent, so that a slow one skips to the present."""

    def __init__(self, room: Room, guest: Guest, client: Client) -> None:
        self._room, self._guest, self._client = room, guest, client
        self._viewer: Viewer = None
        self._sent: tuple[Viewer, int] | None = None
        """Whose log was last sent, and how often it had been rewritten."""
        self._cursor = 0
        self._spaces: Mapping[str, SpaceDisplay] = {}
        self._chat: set[str] = set()
        self.changes = -1
        """The room's count of changes at the last Update."""

    @property
    def viewer(self) -> Viewer:
        """Of this player's factions, the one that is asked or was asked last."""
        factions, decision = self._guest.factions, self._room.match.decision
        if decision and decision.faction in factions:
            self._viewer = decision.faction
        elif self._viewer not in factions:
            self._viewer = factions[0] if factions else None
        return self._viewer

    def summary(self) -> Summary:
        room, own = self._room, self._guest.factions
        match, game, proposal = room.match, room.match.game, room.proposal
        awaited = (room.status().asked, *(proposal.waits_for if proposal else ()))
        return Summary(
            game.id,
            game.title,
            match.scenario,
            game.progress(game.view(match.position, None)),
            tuple(game.about.faction(faction).short for faction in own),
            any(faction in own for faction in awaited),
            match.over,
        )

    def next(self) -> Update:
        room, viewer, own = self._room, self.viewer, self._guest.factions
        session, status = room.session, room.status()
        status = replace(status, armed=tuple(each for each in status.armed if each in own))
        reader = viewer if session.game.secrets else None, room.rewritten + bool(status.result)
        whole = reader != self._sent
        since = status.cursor if self._sent is None else min(self._cursor, status.end)
        chat = [
            each
            for each in room.record.chat
            if each.key not in self._chat and (not each.to or {each.to, each.faction} & set(own))
        ]
        update = Update(
            status,
            viewer,
            since,
            session.log(viewer, 0 if whole else since),
            whole,
            self._company(status),
            chat,
            earliest_alone(room.match, own, room.record.first_cursor),
        )
        self._sent, self._cursor, self.changes = reader, status.cursor, room.changes
        self._chat = {each.key for each in room.record.chat}
        if self._client == "program":
            return replace(update, snapshot=session.snapshot(viewer))
        frame, before = self._own_frame(room.frame(viewer, since), status), self._spaces
        self._spaces = spaces = frame.display.spaces
        if not (whole_map := spaces.keys() != before.keys()):
            changed = {name: each for name, each in spaces.items() if each != before[name]}
            frame = replace(frame, display=replace(frame.display, spaces=changed))
        return replace(
            update,
            frame=frame,
            whole_map=whole_map,
            happenings=tuple(session.happenings(viewer, since)) if since < status.cursor else (),
            news=status.asked in own and session.has_news(viewer, own),
        )

    def _own_frame(self, frame: Frame, status: Status) -> Frame:
        """Undo goes to this player's own latest choice, whoever has played since."""
        own, history = self._guest.factions, self._room.match.history
        back = (
            () if frame.undo is None else range(frame.undo, self._room.record.first_cursor - 1, -1)
        )
        mine = (n for n in back if history[n].by == "person" and history[n].faction in own)
        return replace(
            frame,
            status=status,
            undo=next(mine, None),
            redo=frame.redo if own else None,
            restart=frame.restart if status.asked in own else None,
            held={faction: held for faction, held in frame.held.items() if faction in own},
        )

    def _company(self, status: Status) -> Company:
        room = self._room
        return Company(
            self._guest.factions,
            tuple(filter(room.is_present, status.seats)),
            sum(not guest.factions for guest, _ in room.connected),
            room.record.hints,
            room.proposal,
            room.notice,
            room.seconds_left(),
        )
