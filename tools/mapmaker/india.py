"""British India, for Gandhi.

The borders are those of the 1930s, simplified and bent so that spaces touch as board.json says.
A line that ends at the coast or the frontier overshoots it.
"""

from mapmaker.design import Caption, City, Conic, Design, Legend, Place, Region, Route, Tint, Town

DELHI, CALCUTTA, BOMBAY = (77.2, 28.75), (89.05, 20.85), (71.5, 18.5)
MADRAS, KARACHI = (81.45, 13.0), (66.2, 24.3)
SILIGURI, DALTONGANJ, MANMAD = (88.2, 26.3), (83.3, 23.5), (76.1, 19.8)
HOSPET, SUKKUR, AHMEDABAD, CUTTACK = (76.4, 15.2), (68.9, 27.75), (73.1, 23.4), (85.5, 20.1)

# Stretches where a Railway is the border.
SUTLEJ: list[Place] = [DELHI, (75.2, 28.8), (73.4, 29.0), (72, 28.5), (71.0, 28.2)]
THAR: list[Place] = [(70.95, 27.0), (71.0, 25.9), (71.4, 24.7)]
JUMNA: list[Place] = [DELHI, (77.7, 27.3), (78.3, 26.3)]
GANGES: list[Place] = [(78.3, 26.3), (79.3, 25.7), (80.4, 25.2), (81.7, 25.0), (82.9, 24.7)]
NARBADA: list[Place] = [(76.1, 21.5), (77, 22.3), (78.6, 22.7), (80, 23), (81.6, 23), DALTONGANJ]
DECCAN: list[Place] = [MANMAD, (76.6, 18.4), (76.6, 16.6), HOSPET]
PENNAR: list[Place] = [HOSPET, (77.6, 14.8), (78.4, 14.1), (78.9, 13.2)]
BENGAL: list[Place] = [CALCUTTA, (89.3, 23), (89.4, 24.3), (89.15, 25.6), SILIGURI]

BORDERS: list[list[Place]] = [
    [(66.2, 24.6), (66.3, 25.9), (66.4, 27.2), (67.3, 28.5), (69.4, 28.9)],
    [(69.4, 28.9), (69.6, 29.6), (69.9, 30.4)],
    [(69.9, 30.4), (69, 30.7), (68, 31.7), (67.6, 32.4)],
    [(69.9, 30.4), (71.4, 30.9), (72.3, 32), (73, 32.9), (73.8, 33.4)],
    [(73.8, 33.4), (74, 34.6), (73.7, 35.6), (73.9, 37.6)],
    [(73.8, 33.4), (74.8, 32.6), (75.8, 32.5), (76.8, 32.7), (78, 32.4), (79.2, 32.1)],
    [(69.4, 28.9), SUTLEJ[-1]],
    [SUTLEJ[-1], THAR[0]],
    [THAR[-1], (69.8, 24.3), (68.7, 24.1), (67.9, 23.4)],
    [DELHI, (77.4, 29.8), (77.8, 31.0), (79.2, 31.6)],
    [JUMNA[-1], (76.8, 25.7), (75.6, 24.9), (74.8, 24.2), (74.4, 23.2)],
    [THAR[-1], (72.4, 24.8), (73.5, 24.4), (74.4, 23.2)],
    [(74.4, 23.2), (74.4, 21.9)],
    [(74.4, 21.9), (73.4, 21.2), (72.3, 20.8)],
    [(74.4, 21.9), NARBADA[0]],
    [GANGES[-1], DALTONGANJ],
    [GANGES[-1], (83.3, 25.3), (83.7, 26), (83.7, 27.9)],
    [DALTONGANJ, (83.1, 22.8), (83.3, 22.1)],
    [(83.3, 22.1), (85, 22.2), (86.0, 22)],
    [(86.0, 22), (86.0, 23.4), (86.4, 24.6), (87.1, 25.5), SILIGURI],
    [SILIGURI, (87.9, 26.9)],
    [(86.0, 22), (86.6, 21.4), (87.4, 20.9)],
    [(90, 27.2), (90, 26.1), (90.5, 25.5), (91.9, 25.2), (92.6, 24.2), (92.7, 22.8), (93.1, 21.8)],
    [(83.3, 22.1), (82.4, 21.3), (82.1, 20), (81.9, 19)],
    [(80.8, 18.5), (81.9, 19)],
    [(81.9, 19), (82.8, 18.8), (83.9, 19.0), (85.3, 18.6)],
    [(76.9, 20.4), (77.9, 20.1), (79.3, 19.9), (80.3, 19.3), (80.8, 18.5)],
    [NARBADA[0], (76.6, 21.0), (76.9, 20.4)],
    [(76.9, 20.4), MANMAD],
    [(80.8, 18.5), (79.9, 17.7), (78.9, 16.8), (77.8, 16.25), HOSPET],
    [HOSPET, (75.2, 14.8), (74.9, 13.9)],
    [(74.9, 13.9), (73.9, 13.7)],
    [(74.9, 13.9), (75.3, 12.6), (76.4, 11.7), (77.9, 11.9), PENNAR[-1]],
    [PENNAR[-1], MADRAS],
    *(SUTLEJ, THAR, JUMNA, GANGES, NARBADA, DECCAN, PENNAR, BENGAL),
]

ROUTES = {
    "rail_calcutta_siliguri": Route(BENGAL, badge=0.56),
    "rail_bombay_manmad": Route([BOMBAY, (73.2, 19.5), (74.6, 19.8), MANMAD], badge=0.76),
    "rail_manmad_hospet": Route(DECCAN),
    "rail_hospet_madras": Route([*PENNAR, MADRAS]),
    "rail_delhi_daltonganj": Route([*JUMNA, *GANGES[1:], DALTONGANJ]),
    "rail_calcutta_daltonganj": Route(
        [CALCUTTA, (87.7, 22.55), (86, 22.65), (84.6, 23), DALTONGANJ]
    ),
    "rail_delhi_sukkur": Route([*SUTLEJ, (69.9, 28.15), SUKKUR], badge=0.42),
    "rail_manmad_daltonganj": Route([MANMAD, (75.75, 20.7), *NARBADA]),
    "rail_karachi_sukkur": Route([KARACHI, (67.1, 25.7), (67.15, 26.8), (67.8, 27.6), SUKKUR], 0.8),
    "rail_sukkur_ahmedabad": Route([SUKKUR, (70.1, 27.4), *THAR, (72.4, 24.2), AHMEDABAD]),
    "rail_ahmedabad_manmad": Route([AHMEDABAD, (73.4, 22.2), (73.9, 21.5), (75.1, 21.0), MANMAD]),
    "rail_calcutta_cuttack": Route(
        [CALCUTTA, (87.6, 21.85), (86.75, 21.6), (86.4, 20.6), CUTTACK], 0.3
    ),
    "rail_cuttack_madras": Route(
        [CUTTACK, (84.6, 19.2), (83.2, 17.8), (82, 16.6), (80.2, 15.7), (80.05, 14.6), MADRAS],
        badge=0.3,
    ),
}

REGIONS = {
    "punjab": Region("Punjab", (74.3, 32.1), shelf=3, pieces_at=(73.2, 30.3)),
    "northwest_frontier": Region("Northwest\nFrontier", (71.7, 33.9), pieces_at=(70.3, 31.8)),
    "baluchistan": Region("Baluchistan", (64.9, 28.6)),
    "sind": Region("Sind", (69.1, 27.0)),
    "united_provinces": Region("United\nProvinces", (80.1, 28.0), 2, pieces_at=(81.2, 26.4)),
    "bihar": Region("Bihar", (85.4, 26.25), pieces_at=(84.9, 24.6)),
    "west_bengal": Region("West\nBengal", (87.9, 25.1), 1, pieces_at=(87.6, 23.6)),
    "east_bengal": Region("East\nBengal", (91.1, 24.75), shelf=1),
    "assam": Region("Assam", (93.0, 26.6), pieces_at=(93.5, 25.2)),
    "central_provinces": Region("Central Provinces", (79.9, 21.9), shelf=3),
    "bombay_presidency": Region("Bombay\nPresidency", (74.65, 18.55), 1, pieces_at=(74.8, 16.6)),
    "madras_presidency": Region("Madras\nPresidency", (78.1, 11.2), pieces_at=(77.7, 9.6)),
    "coastal_andhra": Region("Coastal\nAndhra", (80.85, 17.35), 1, pieces_at=(78.9, 15.6)),
    "jammu_kashmir": Region("Jammu &\nKashmir", (75.55, 35.25)),
    "rajputana": Region("Rajputana", (74.1, 27.7), shelf=3),
    "gujarat": Region("Gujarat", (71.3, 23.7), pieces_at=(71.1, 22.0)),
    "central_india_agency": Region("Central India\nAgency", (77.5, 24.6), pieces_at=(80.9, 24.1)),
    "orissa": Region("Orissa", (84.5, 21.65), pieces_at=(83.7, 20.1)),
    "hyderabad": Region("Hyderabad", (78.55, 19.2)),
    "mysore": Region("Mysore", (76.45, 14.3)),
}

LEGEND = Legend(
    "BRITISH INDIA",
    "Provinces, States & Railways, 1917\N{EN DASH}1947",
    box=(14, 650, 258, 221),
    columns=[
        [
            ("province", "Province"),
            ("princely_state", "Princely State"),
            ("province+muslim", "Muslim space"),
            ("population", "Population"),
            ("slot", "Room for Base"),
            ("econ", "Railway Econ"),
            ("town", "Junction"),
            ("raj_control", "Raj Control"),
        ],
        [
            ("active_support", "Active Support"),
            ("passive_support", "Passive Support"),
            ("passive_opposition", "Passive Opposition"),
            ("active_opposition", "Active Opposition"),
            ("protest", "Protest"),
            ("unrest", "Unrest"),
            ("strike", "Strike"),
            ("muslim_state", "Muslim State"),
        ],
    ],
)

INDIA = Design(
    size=(1060, 885),
    bleed=90,
    projection=Conic(
        meridian=79,
        parallels=(14, 30),
        widen={60: 0.62, 64: 0.75, 67: 1.1, 84: 1.05, 87: 1.25, 91: 1.25, 93.5: 0.8, 98: 0.62},
        heighten={6: 0.85, 11: 0.9, 14: 1, 31: 1, 34: 0.76, 38: 0.66},
    ),
    countries=["India", "Pakistan", "Bangladesh", "Siachen Glacier"],
    borders=BORDERS,
    regions=REGIONS,
    cities={
        "delhi": City(DELHI, radius=44, plate="above"),
        "calcutta": City(CALCUTTA),
        "bombay": City(BOMBAY),
        "madras": City(MADRAS),
        "karachi": City(KARACHI),
    },
    routes=ROUTES,
    towns={
        "Siliguri": Town(SILIGURI, (23, -4)),
        "Daltonganj": Town(DALTONGANJ, (31, -4)),
        "Manmad": Town(MANMAD, (27, 3)),
        "Hospet": Town(HOSPET, (-22, -5)),
        "Sukkur": Town(SUKKUR, (3, -17)),
        "Ahmedabad": Town(AHMEDABAD, (27, -10)),
        "Cuttack": Town(CUTTACK, (19, 12)),
    },
    tints={
        "province": Tint("#f3d7bf", "#cf8672"),
        "province+muslim": Tint("#d8e2ba", "#7fa36b", hatched=True),
        "princely_state": Tint("#f6e2a4", "#d9a22f"),
        "princely_state+muslim": Tint("#f0e2a6", "#d0a534", hatched=True),
        "city": Tint("#fdf6e3", "#e0cb9f"),
        "city+muslim": Tint("#eef2d8", "#b4c995", hatched=True),
    },
    italic_kinds=["princely_state"],
    captions=[
        Caption("Arabian\nSea", (65.4, 16.9), "sea", 23),
        Caption("Bay of\nBengal", (89.3, 14.6), "sea", 23),
        Caption("AFGHANISTAN", (64.9, 34.2), angle=-8),
        Caption("PERSIA", (61.2, 26.55), size=10, angle=-72),
        Caption("TIBET", (88.5, 33.6), size=16),
        Caption("CHINA", (82.5, 37.2)),
        Caption("NEPAL", (83.9, 28.2), size=11.5, angle=20),
        Caption("BURMA", (94.8, 20.6)),
        Caption("CEYLON", (80.75, 8.15), size=8),
    ],
    legend=LEGEND,
    compass=(87.3, 9.9),
)
