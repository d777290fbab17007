"""Levant: the galleys of Venice and Genoa vie for the ports of the East."""

from sandtable.kit import (
    DONE,
    About,
    Board,
    Decision,
    FactionStyle,
    Line,
    Move,
    Option,
    Piece,
    SimpleGame,
    Space,
    Table,
    Track,
)

VENICE, GENOA = "venice", "genoa"
RIVAL = {VENICE: GENOA, GENOA: VENICE}
GALLEY = {VENICE: "venetian_galley", GENOA: "genoese_galley"}
WIND = "wind"
GOAL = "Have more ducats after six rounds. A port pays whoever has more galleys in it."

LANES = [
    {"genoa", "messina"},
    {"genoa", "tunis"},
    {"venice", "messina"},
    {"venice", "ragusa"},
    {"tunis", "messina"},
    {"tunis", "alexandria"},
    {"ragusa", "messina"},
    {"ragusa", "constantinople"},
    {"messina", "candia"},
    {"candia", "constantinople"},
    {"candia", "alexandria"},
    {"candia", "acre"},
]


def port(name: str, ducats: int, at: tuple[float, float]) -> Space:
    here = name.lower()
    near = tuple(there for lane in LANES if here in lane for there in lane - {here})
    return Space(here, name, "Port", near, ducats, at=at)


SEA = Board(
    [
        port("Genoa", 0, at=(0, 1)),
        port("Venice", 0, at=(10, 0)),
        port("Tunis", 1, at=(2, 22)),
        port("Ragusa", 1, at=(19, 5)),
        port("Messina", 2, at=(11, 13)),
        port("Candia", 2, at=(23, 16)),
        port("Constantinople", 3, at=(31, 3)),
        port("Alexandria", 3, at=(24, 27)),
        port("Acre", 5, at=(35, 20)),
    ]
)


class Levant(SimpleGame):
    id = "levant"
    title = "Levant"
    about = About(
        subtitle="Venice against Genoa, 1256–1270",
        credit="An example of a game from outside Sandtable.",
        fidelity="A ten-minute game of our own. Only the ports and the rivalry are history.",
        cover="",
        factions=(
            FactionStyle(VENICE, "Venice", "Venice", "#a82a2a", GALLEY[VENICE], GOAL),
            FactionStyle(GENOA, "Genoa", "Genoa", "#2b5590", GALLEY[GENOA], GOAL),
        ),
        order_heading="This round",
    )
    board = SEA
    pieces = (
        Piece(GALLEY[VENICE], VENICE, "Venetian galley", "Venetian galleys"),
        Piece(GALLEY[GENOA], GENOA, "Genoese galley", "Genoese galleys"),
    )
    tracks = (Track(WIND, "Wind", 0, 4, "The voyages that are left in this turn."),)
    rounds = 6
    measure = "A point a ducat"

    async def turn(self, table: Table, faction: str) -> None:
        """Roll for the wind, sail while it lasts, and trade."""
        die = await table.roll("Roll for the wind.")
        wind = 2 + (die - 1) // 2
        table.log(Line(f"Rolls {die}: wind for {wind} voyages", "action", faction, rule="2"))
        table.set_track(WIND, wind)
        while wind and await sail(table, faction):
            wind -= 1
            table.set_track(WIND, wind)
        table.set_track(WIND, 0)
        trade(table, faction)


async def sail(table: Table, faction: str) -> bool:
    """Take one galley along one lane. False if the faction would sooner stay in port."""
    galley, counts = GALLEY[faction], table.position.counts
    fleet = [
        Option(f"from:{port.id}", f"Sail from {port.name}", piece=galley, origin=port.id)
        for port in SEA.spaces
        if counts[port.id][galley]
    ]
    options = [*fleet, Option(DONE, "Drop anchor")]
    prompt = "Sail a galley, or drop anchor and trade."
    chosen = await Decision(faction, "piece", prompt, options, purpose="move", rule="2")
    if chosen.id == DONE:
        return False

    here = SEA[chosen.origin]
    there = await Decision(
        faction,
        "space",
        f"Where does the galley sail from {here.name}?",
        [Option(port.id, port.name, space=port.id) for port in SEA.neighbours(here)],
        # These three tell the window which piece is in hand, so that it can be dragged.
        purpose="destination",
        place=here.id,
        pieces=(galley,),
        rule="2",
    )
    table.do(Move(here.id, there.id, galley, galley, 1))
    table.log(Line(f"Sails from {here.name} to {there.label}.", spaces=(here.id, there.id)))
    return True


def trade(table: Table, faction: str) -> None:
    """Each port where the faction has more galleys than its rival pays it."""
    for port in SEA.spaces:
        galleys = table.position.counts[port.id]
        if port.value and galleys[GALLEY[faction]] > galleys[GALLEY[RIVAL[faction]]]:
            table.set_track(faction, table.position.tracks[faction] + port.value)
            ducats = "1 ducat" if port.value == 1 else f"{port.value} ducats"
            table.log(Line(f"{port.name} pays {ducats}.", spaces=(port.id,), rule="3"))
