"""Eastern North America, for Liberty or Death.

The sheet is pinned so that the small northern Colonies have room for armies, and the South swings
west to fit a landscape window. The borders are bent so that spaces touch as board.json says.
A line that ends at the coast or the limit overshoots it.
"""

from mapmaker.design import Caption, City, Design, Inset, Legend, Pinned, Place, Region, Tint

PINS: dict[Place, tuple[float, float]] = {
    (-71.2, 46.8): (850, 50),  # Quebec City
    (-73.6, 45.5): (735, 85),  # Montreal
    (-76.3, 44.1): (605, 125),  # Cataraqui
    (-79.0, 43.2): (478, 140),  # Niagara
    (-83.0, 42.3): (320, 125),  # Detroit
    (-87.6, 41.8): (150, 70),  # the foot of Lake Michigan
    (-80.0, 48.0): (500, -70),  # north of Lake Huron
    (-80.0, 40.4): (405, 270),  # Fort Pitt
    (-89.1, 37.0): (10, 280),  # the mouth of the Ohio
    (-67.0, 44.8): (1090, 70),  # Passamaquoddy Bay
    (-70.8, 42.9): (958, 180),  # Newburyport
    (-73.3, 42.75): (780, 195),  # Bennington
    (-71.05, 42.35): (948, 240),  # Boston
    (-69.95, 41.67): (1040, 345),  # Cape Cod
    (-73.5, 42.05): (778, 295),  # the Berkshires
    (-71.3, 41.5): (945, 388),  # Newport
    (-73.65, 41.0): (795, 408),  # Greenwich
    (-71.9, 41.05): (925, 430),  # Montauk
    (-74.0, 40.65): (772, 448),  # New York City
    (-74.7, 41.35): (675, 330),  # the upper Delaware
    (-74.1, 39.75): (755, 522),  # Barnegat
    (-75.15, 39.95): (618, 440),  # Philadelphia
    (-75.55, 39.55): (612, 470),  # the head of Delaware Bay
    (-74.95, 38.95): (690, 560),  # Cape May
    (-75.1, 38.78): (644, 556),  # Cape Henlopen
    (-76.05, 39.5): (570, 474),  # the head of the Chesapeake
    (-77.05, 38.85): (500, 490),  # the Potomac
    (-76.0, 37.1): (584, 606),  # Cape Charles
    (-75.35, 37.9): (622, 588),  # Chincoteague
    (-80.0, 37.3): (350, 450),  # the Blue Ridge
    (-82.5, 35.6): (235, 490),  # the Great Smokies
    (-75.5, 35.25): (550, 712),  # Cape Hatteras
    (-78.0, 33.9): (440, 705),  # Cape Fear
    (-79.9, 32.75): (355, 722),  # Charles Town
    (-80.9, 32.05): (285, 742),  # Savannah
    (-81.45, 30.7): (215, 780),  # the St Marys
    (-80.55, 28.45): (195, 890),  # Cape Canaveral
    (-82.7, 28.6): (72, 845),  # Florida's Gulf coast
    (-84.1, 30.1): (66, 748),  # Apalachee Bay
    (-87.2, 30.35): (-40, 660),  # Pensacola
    (-68.0, 36.0): (930, 790),  # the open Atlantic
}

LIMIT: list[Place] = [
    (-70.23, 43.17),
    (-70.47, 43.65),
    (-71.07, 43.96),
    (-70.62, 45.75),
    (-70.89, 47.58),
    (-72.97, 48.05),
    (-75.92, 47.37),
    (-78.92, 46.12),
    (-80.89, 44.65),
    (-82.44, 42.91),
    (-82.82, 41.36),
    (-82.64, 40.04),
    (-85.06, 39.04),
    (-87.01, 37.82),
    (-87.74, 36.13),
    (-87.67, 34.26),
    (-86.96, 32.46),
    (-85.87, 30.60),
    (-84.44, 28.80),
    (-82.72, 27.34),
    (-77.14, 30.18),
    (-73.34, 35.78),
    (-72.37, 39.74),
    (-68.85, 40.72),
    (-68.56, 42.77),
]

BOSTON, NEW_YORK, PHILADELPHIA = (-70.62, 42.13), (-73.90, 40.42), (-75.44, 39.67)
NORFOLK, CHARLES_TOWN, SAVANNAH = (-75.60, 36.10), (-78.54, 32.96), (-80.80, 31.54)
QUEBEC_CITY = (-71.56, 45.41)

BORDERS: list[list[Place]] = [
    # Quebec
    [(-81.76, 44.37), (-80.61, 43.12), (-79.25, 42.73)],
    [(-79.25, 42.73), (-77.60, 43.68), (-76.19, 44.11), (-74.74, 44.40), (-73.29, 44.02)],
    [(-73.29, 44.02), QUEBEC_CITY, (-70.48, 47.74)],
    # New England
    [(-73.29, 44.02), (-73.32, 43.19), (-73.41, 42.72)],
    [(-73.41, 42.72), (-72.21, 42.74), (-71.22, 42.71), (-70.54, 42.94)],
    [(-73.41, 42.72), (-73.52, 42.36), (-73.61, 42.01)],
    [(-73.61, 42.01), (-72.46, 42.00), (-71.39, 42.01), BOSTON, (-69.18, 42.09)],
    [
        (-73.61, 42.01),
        (-73.66, 41.53),
        (-73.61, 41.12),
        (-73.47, 40.96),
        (-72.84, 41.03),
        (-71.48, 41.31),
    ],
    # The middle Colonies
    [(-79.25, 42.73), (-78.75, 42.16), (-78.75, 41.63)],
    [(-78.75, 41.63), (-76.53, 41.91), (-75.22, 41.85), (-74.90, 41.54), (-74.76, 41.28)],
    [(-74.76, 41.28), (-74.41, 41.19), (-74.17, 41.04), (-74.16, 40.65), NEW_YORK],
    [(-74.76, 41.28), (-74.89, 40.93), (-74.92, 40.55), PHILADELPHIA],
    [PHILADELPHIA, (-75.40, 39.26), (-75.18, 39.06), (-74.84, 38.63)],
    [(-78.75, 41.63), (-79.98, 40.68), (-80.21, 39.79), (-80.22, 39.02)],
    [(-80.22, 39.02), (-78.41, 39.73), (-77.02, 39.77), (-76.16, 39.65), PHILADELPHIA],
    [(-80.22, 39.02), (-80.48, 38.36), (-80.58, 37.68)],
    [
        (-80.58, 37.68),
        (-79.30, 37.59),
        (-78.14, 37.77),
        (-77.05, 38.09),
        (-76.34, 37.75),
        (-76.26, 37.22),
    ],
    # The South
    [(-80.58, 37.68), (-81.30, 37.00), (-81.76, 36.44)],
    [(-81.76, 36.44), (-83.79, 36.21), (-85.86, 35.89), (-88.37, 36.00)],
    [(-81.76, 36.44), (-82.17, 35.72)],
    [(-82.17, 35.72), (-80.02, 35.72), (-78.00, 35.90), (-76.65, 35.97), NORFOLK],
    [(-82.17, 35.72), (-82.88, 34.97), (-83.18, 34.16)],
    [(-83.18, 34.16), (-81.66, 34.20), (-80.52, 34.09), (-79.60, 33.54), CHARLES_TOWN],
    [(-83.18, 34.16), (-83.66, 33.46)],
    [(-83.66, 33.46), (-82.48, 32.97), (-81.68, 32.47), SAVANNAH],
    [(-83.66, 33.46), (-84.49, 32.65), (-84.73, 31.70), (-84.43, 30.94)],
    [(-84.43, 30.94), (-83.22, 30.93), (-82.10, 30.89), (-81.23, 30.71)],
    [(-84.43, 30.94), (-85.44, 30.99), (-86.47, 30.91)],
]

REGIONS = {
    "quebec": Region("Quebec", (-76.46, 46.43)),
    "northwest": Region("Northwest", (-83.48, 38.71)),
    "southwest": Region("Southwest", (-85.25, 35.02)),
    "florida": Region("Florida", (-82.73, 30.28)),
    "new_hampshire": Region("New Hampshire", (-72.13, 43.56)),
    "massachusetts": Region("Massachusetts", (-72.41, 42.63), shelf=3),
    "connecticut_rhode_island": Region("Connecticut-\nRhode Island", (-72.49, 41.86), shelf=3),
    "new_york": Region("New York", (-74.97, 43.02), shelf=4),
    "new_jersey": Region("New\nJersey", (-74.53, 40.81), pieces_at=(-74.54, 40.02)),
    "pennsylvania": Region("Pennsylvania", (-77.05, 41.54), shelf=4),
    "maryland_delaware": Region("Maryland-\nDelaware", (-79.16, 38.91), pieces_at=(-77.59, 38.93)),
    "virginia": Region("Virginia", (-79.93, 36.74), pieces_at=(-78.05, 36.94)),
    "north_carolina": Region("North\nCarolina", (-80.37, 35.13), pieces_at=(-78.13, 34.97)),
    "south_carolina": Region("South\nCarolina", (-81.57, 33.69), pieces_at=(-80.87, 33.00)),
    "georgia": Region("Georgia", (-83.61, 32.53), pieces_at=(-82.80, 31.82)),
    "west_indies": Region("West Indies", (-66.4, 23.6), shelf=4, pieces_at=(-73, 14.8)),
}

LEGEND = Legend(
    "NORTH AMERICA",
    "Colonies & Indian Reserves, 1775\N{EN DASH}1783",
    box=(14, 14, 268, 203),
    columns=[
        [
            ("colony|virginia|new_york", "Colony"),
            ("indian_reserve", "Indian Reserve"),
            ("population", "Population"),
            ("slot", "Fort or Village"),
            ("propaganda", "Propaganda"),
            ("raid", "Raid"),
            ("blockade", "Blockade"),
        ],
        [
            ("british_control", "British Control"),
            ("rebellion_control", "Rebellion Control"),
            ("active_support", "Active Support"),
            ("passive_support", "Passive Support"),
            ("passive_opposition", "Passive Opposition"),
            ("active_opposition", "Active Opposition"),
            ("squadron", "Squadron"),
        ],
    ],
)

WHEAT, ROSE, STRAW = (
    Tint("#f6e2a4", "#d9a22f"),
    Tint("#f5d9bd", "#d38d62"),
    Tint("#eee2c0", "#bfa066"),
)

AMERICA = Design(
    size=(1060, 860),
    bleed=100,
    projection=Pinned(PINS),
    countries=["United States of America", "Canada"],
    limit=LIMIT,
    relief=0.6,
    frontiers=False,
    borders=BORDERS,
    regions=REGIONS,
    cities={
        "quebec_city": City(QUEBEC_CITY, radius=41, plate="above", plate_shift=-28),
        "boston": City(BOSTON, radius=48, plate="above", plate_shift=4),
        "new_york_city": City(NEW_YORK, radius=50, plate_shift=66),
        "philadelphia": City(PHILADELPHIA, radius=48, plate="above", plate_shift=-57),
        "norfolk": City(NORFOLK, plate_shift=25),
        "charles_town": City(CHARLES_TOWN, plate_shift=26),
        "savannah": City(SAVANNAH, radius=44, plate_shift=22),
    },
    insets={"west_indies": Inset((716, 680, 270, 162), centre=(-72.3, 17.6), degrees_wide=27)},
    tints={
        "colony": WHEAT,
        **dict.fromkeys(["massachusetts", "pennsylvania", "virginia", "south_carolina"], ROSE),
        **dict.fromkeys(["new_york", "maryland_delaware"], STRAW),
        "indian_reserve": Tint("#d3dfb6", "#7fa36b", hatched=True),
        "west_indies": Tint("#f6e2a4", "#58402b"),
        "city": Tint("#fdf6e3", "#e0cb9f"),
    },
    italic_kinds=["indian_reserve", "west_indies"],
    captions=[
        Caption("Atlantic\nOcean", (-73.57, 38.66), "sea", 23),
        Caption("MAINE", (-69.51, 44.78), size=11, angle=-20),
    ],
    legend=LEGEND,
    compass=(-70.86, 39.46),
)
