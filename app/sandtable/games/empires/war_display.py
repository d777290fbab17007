"""The course of the war in the terms of the window: headlines, battles, and the pace to par."""

from sandtable.core.display import CardDisplay, CardText, Gauge, Prospect
from sandtable.core.position import Position
from sandtable.core.wording import counted, signed
from sandtable.games.empires import news, odds, pace, state
from sandtable.games.empires.data import PARTISANS, EmpiresData
from sandtable.games.empires.data_format import Battle, News
from sandtable.games.empires.state import SCRIPTED, THRESHOLD, TURN, US_AT_WAR, US_ENTRY


def headline_card(item: News, date: str = "") -> CardDisplay:
    text = " ".join(filter(None, (date and f"{date}.", item.text * bool(item.headline))))
    title = item.headline or item.text.removesuffix(".")
    return CardDisplay("", title, f"cards/{item.art}", (), (CardText(text),), history=item.history)


def front_page(data: EmpiresData, view: Position) -> tuple[CardDisplay, ...]:
    """The latest headline of the war, and under it this turn's news from America."""
    told = news.so_far(data, view)
    latest = next(((turn, item) for turn, item in reversed(told) if not item.american), None)
    if latest is None:
        return ()
    card = headline_card(latest[1], state.date(latest[0]))
    american = (
        CardText(
            f"{item.headline}: US\xa0Entry\xa0{signed(item.reports[0][1])}.",
            shaded=True,
        )
        for turn, item in told
        if item.american and turn == view.tracks[TURN]
    )
    return (card._replace(texts=(*card.texts, *american)),)


def prospects(data: EmpiresData, view: Position) -> tuple[Prospect, ...]:
    battles = sorted(odds.pending(data, view), key=lambda each: -odds.stake(view, each))
    return tuple(_prospect(data, view, each) for each in battles)


def _prospect(data: EmpiresData, view: Position, battle: Battle) -> Prospect:
    held, decisive = odds.resources(data, view, battle.army), odds.is_decisive(view, battle)
    terms = [
        ("The chance to begin with", f"{signed(10 * battle.base)}%"),
        (f"{counted(held, 'resource')} kept or received", f"{signed(held // battle.step * 10)}%"),
    ]
    for factor in (data.history.factors[name] for name in battle.factors):
        applies, bonus = state.is_true(view, factor.test), f"{signed(factor.bonus)}0%"
        terms.append((factor.name, bonus if applies else f"would be {bonus}"))
    notes = (
        f"It is fought at the end of this turn by {data.names[battle.army]}.",
        "The chance is never below 10% or above 90%.",
        f"It is decisive, so it is worth {odds.DECISIVE_TIMES} times its usual points." * decisive,
        "A win also raises US Entry by 1." * odds.sways_america(view, battle),
        battle.prize and f"If it is won: {battle.prize}",
    )
    return Prospect(
        battle.name,
        "partisans" if battle.army == PARTISANS else battle.army,
        battle.place,
        odds.wins_on(data, view, battle),
        f"{odds.stake(view, battle)} points{', decisive' * decisive}",
        f"+10% per {battle.step} resources",
        tuple(terms),
        " ".join(filter(None, notes)),
        decisive,
    )


def gauges(data: EmpiresData, view: Position) -> tuple[Gauge, ...]:
    entry = _us_entry(data, view)
    if not view.tracks[SCRIPTED]:
        return (entry,)
    total, due, par = state.allied_total(view), pace.points_due(data, view), data.history.par
    text = (
        f"The Allies win if they have {par} points after the last turn. That is called par. "
        f"In a game that just reaches par they have about {due} by now, which the white line marks."
    )
    verdict = pace.against(total, due)
    return entry, Gauge("Points", total, par, due, verdict, _briefly(verdict), text)


def _us_entry(data: EmpiresData, view: Position) -> Gauge:
    tracks = view.tracks
    value, goal, due = tracks[US_ENTRY], tracks[THRESHOLD], pace.us_entry_due(data, view)
    text = f"The United States enters the war when US Entry reaches {goal}."
    if not goal:
        text = "Click the United States on the map to report that it has entered the war."
    elif tracks[SCRIPTED]:
        text += (
            f" The Allies score {state.POINTS_A_TURN_EARLY} points for each turn by which that is "
            f"before turn {state.HISTORICAL_ENTRY}."
        )
        text += " From then on, every battle is 10% easier." * bool(data.battles)
    if tracks[US_AT_WAR]:
        verdict, due = f"At war since turn {tracks[US_AT_WAR]}", None
        if bonus := state.early_entry_bonus(view) * tracks[SCRIPTED]:
            verdict += f", which scored {bonus} points"
    elif due is None:
        verdict = f"{max(0, goal - value)} short of war" if goal else "Still neutral"
    else:
        likely = round(pace.entry_turn(data, view))
        verdict = f"{pace.against(value, due)}, likely to enter on turn {likely}"
        text += f" The white line marks {due}, where it stands by now in a game that reaches par."
    return Gauge("US Entry", value, goal, due, verdict, _briefly(verdict), text, "usa", US_ENTRY)


def _briefly(verdict: str) -> str:
    return verdict.split(",")[0].removesuffix(" the pace").removesuffix(" of")
