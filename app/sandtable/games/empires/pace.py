"""Where the Allies should stand by now, if they are to reach par."""

from sandtable.core.position import Position
from sandtable.games.empires import state
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.state import SCRIPTED, THRESHOLD, TURN, US_ENTRY


def _turns_played(position: Position) -> int:
    return position.tracks[TURN] - (position.flags[state.STEP] != "end")


def points_due(data: EmpiresData, position: Position) -> int:
    if data.history.pace:
        return data.history.pace[_turns_played(position)]
    return data.history.par * _turns_played(position) // state.last_turn(position)


def us_entry_due(data: EmpiresData, position: Position) -> int | None:
    """After this turn's first news. None if the script does not say."""
    due, turn = data.history.us_pace, position.tracks[TURN]
    if not (position.tracks[SCRIPTED] and position.tracks[THRESHOLD] and turn <= len(due)):
        return None
    return due[turn - 1]


def entry_turn(data: EmpiresData, position: Position) -> float:
    """When the United States will enter the war, if US Entry rises as it usually does."""
    tracks, due = position.tracks, data.history.us_pace
    if tracks[state.US_AT_WAR]:
        return tracks[state.US_AT_WAR]
    lacking: float = tracks[THRESHOLD] - tracks[US_ENTRY]
    for turn in range(tracks[TURN], len(due)):
        rise = due[turn] - due[turn - 1]
        if 0 < lacking <= rise:
            return turn + lacking / rise
        lacking -= rise
    return max(len(due), tracks[TURN])


def against(value: int, due: int) -> str:
    if value == due:
        return "On pace"
    return f"{abs(value - due)} {'ahead of' if value > due else 'behind'} the pace"
