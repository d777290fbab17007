"""The headlines of the scripted war: which come when, and which have come (section 4.2)."""

from sandtable.core.position import Position
from sandtable.games.empires import reporting, state
from sandtable.games.empires.data import EmpiresData
from sandtable.games.empires.data_format import News
from sandtable.games.empires.referee import Referee
from sandtable.games.empires.state import NEWS, STEP, STEPS, TURN


def so_far(data: EmpiresData, position: Position) -> list[tuple[int, News]]:
    """Each headline that has come, with its turn, in order."""
    if data.news or not position.tracks[state.SCRIPTED]:
        return [(turn, data.news[name]) for turn, name in state.headlines(position)]
    now = position.tracks[TURN], STEPS.index(position.flags[STEP])
    return [(n.turn, n) for n in data.history.script if (n.turn, STEPS.index(n.when)) < now]


def in_full(news: News) -> str:
    return f"{news.headline}. {news.text}" if news.headline else news.text


async def publish(referee: Referee, when: str) -> None:
    position, turn = referee.position, referee.position.tracks[TURN]
    told = {name for _, name in state.headlines(position)}
    american = {}
    for news in referee.data.history.script:
        last = news.until or news.turn
        if news.when != when or not news.turn <= turn <= last or news.id in told:
            continue
        if not state.is_true(position, news.needs):
            continue
        if news.american:
            american[news.id] = news.headline
        elif turn == last or await referee.happens(f"Is it now: {news.headline}?", news.chance):
            await _print(referee, news)
    if american and not position.tracks[state.US_AT_WAR]:
        drawn = await referee.draw("What is the news from America?", american)
        await _print(referee, referee.data.news[drawn])


async def _print(referee: Referee, news: News) -> None:
    """The first thing that happens in a step gives the log its heading."""
    position = referee.position
    first = not referee.title
    if first:
        referee.begin(news.headline or "News", "news", "4.2")
        referee.proclaim()
    if news.id:
        entry = f"{position.tracks[TURN]}:{news.id}"
        referee.table.set_flag(NEWS, f"{position.flags[NEWS]} {entry}".strip())
    referee.say(news.text if first else in_full(news))
    await reporting.apply(referee, news.reports)
