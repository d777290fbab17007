"""The world of 1939: Europe enlarged, over a strip of the rest. The borders are ours."""

from mapmaker.atlas import Atlas, Panel, Realm
from mapmaker.design import Legend, Tint

_EUROPE = Panel({-24: -200, -12: 0, 31: 770, 60: 1025, 84: 1225}, {66: 0, 59: 51, 42: 352, 29: 458})
_STRIP = Panel(
    {-175: -200, -126: 0, -66: 120, -20: 160, 72: 400, 146: 890, 170: 975, 180: 1225},
    {55: 458, 10: 610, -26: 664},
)
_EASTERN_GERMANY = [(14, 55), (17.9, 55), (17.4, 53.6), (15.9, 52.7), (16.5, 51.7), (18.6, 51)]
_EASTERN_GERMANY += [(18.7, 50.2), (18.2, 49.8), (14, 50.5)]
_EAST_PRUSSIA = [(19.2, 54.6), (20.6, 55.3), (22.7, 54.9), (22.7, 53.8), (20.4, 53.2), (19.2, 53.6)]
_EASTERN_POLAND = [(22.8, 53.9), (24.6, 54), (25.9, 55.2), (26.7, 55.7), (28.1, 55.6), (27, 53.6)]
_EASTERN_POLAND += [(27.6, 51.5), (26.2, 50), (26.2, 48.6), (24.8, 47.9), (22.7, 49.1)]
_EASTERN_POLAND += [(22.8, 50), (24, 50.6), (23.4, 52.2), (22.2, 52.7)]
_MANCHURIA = [(116, 50), (121, 54), (136, 49), (130, 41), (121, 38.5), (118, 41), (119, 45)]

WORLD = Atlas(
    size=(1025, 664),
    bleed=200,
    panels=(
        (
            _EUROPE,
            {
                "russia": Realm(
                    "Russia",
                    (835, 165),
                    "Russia, Belarus, Georgia, Armenia, Azerbaijan, Kazakhstan, Turkmenistan, "
                    "Uzbekistan, Kyrgyzstan, Tajikistan",
                    anchor=(-26, 10),
                ),
                "ukraine": Realm("Ukraine", (775, 226), "Ukraine"),
                "britain": Realm("Britain", (187, 157), "United Kingdom", anchor=(0, -16)),
                "ireland": Realm("Ireland", (70, 154), "Ireland"),
                "france": Realm("France", (262, 260), "France", markers=2, shelf="right"),
                "vichy": Realm(
                    "Vichy",
                    (262, 291),
                    "France",
                    [(0.6, 42), (0.4, 45), (1, 46.6), (6.5, 46.4), (8, 45), (8, 42)],
                    shelf="right",
                ),
                "french_channel_coast": Realm(
                    "Channel coast",
                    (110, 223),
                    "France",
                    [(-6, 47.9), (-1, 48.2), (1.3, 49.1), (3.2, 50.4), (2.5, 52), (-6, 50)],
                    shelf="left",
                ),
                "french_atlantic_coast": Realm(
                    "Atlantic coast",
                    (148, 284),
                    "France",
                    [(-6, 47.9), (-1, 48.2), (-0.3, 47), (0.4, 45), (0.6, 42), (-6, 42)],
                    shelf="left",
                ),
                "french_south_coast": Realm(
                    "Mediterranean\ncoast",
                    (310, 350),
                    "France",
                    [(1.8, 42), (2.4, 43.7), (4.5, 44.3), (8, 44.4), (8, 42)],
                ),
                "spain": Realm("Spain", (150, 362), "Spain"),
                "portugal": Realm("Portugal", (36, 370), "Portugal"),
                "netherlands": Realm("Nether-\nlands", (283, 146), "Netherlands", shelf="above"),
                "belgium": Realm("Belgium", (306, 200), "Belgium", shelf="right"),
                "denmark": Realm("Denmark", (326, 101), "Denmark", shelf="left"),
                "norway": Realm("Norway", (370, 37), "Norway", shelf="right"),
                "sweden": Realm("Sweden", (478, 61), "Sweden"),
                "finland": Realm("Finland", (682, 26), "Finland", shelf="right"),
                "estonia": Realm("Estonia", (678, 56), "Estonia", shelf="right"),
                "latvia": Realm("Latvia", (672, 89), "Latvia", shelf="right"),
                "lithuania": Realm("Lithuania", (640, 112), "Lithuania", shelf="right"),
                "poland": Realm("Poland", (584, 194), "Poland", markers=2, anchor=(-24, -12)),
                "eastern_poland": Realm("Eastern\nPoland", (672, 181), more=[_EASTERN_POLAND]),
                "germany": Realm(
                    "Germany",
                    (410, 205),
                    "Germany, Austria, Czechia, Slovakia",
                    more=[_EASTERN_GERMANY, _EAST_PRUSSIA],
                    markers=2,
                    anchor=(-6, -22),
                ),
                "switzerland": Realm("Switzerland", (378, 266), "Switzerland", shelf="right"),
                "italy": Realm("Italy", (420, 310), "Italy, Albania, Libya"),
                "hungary": Realm("Hungary", (560, 261), "Hungary", shelf="left"),
                "romania": Realm("Romania", (652, 293), "Romania"),
                "iasi": Realm(
                    "Iasi",
                    (692, 266),
                    "Romania",
                    [(25.6, 48.5), (26, 46.2), (28.6, 45.8), (28.6, 48.5)],
                    shelf="left",
                ),
                "bessarabia": Realm("Bessarabia", (783, 282), "Moldova"),
                "yugoslavia": Realm(
                    "Yugoslavia",
                    (553, 305),
                    "Slovenia, Croatia, Bosnia and Herz., Serbia, Montenegro, Kosovo, Macedonia",
                    markers=2,
                ),
                "bulgaria": Realm("Bulgaria", (664, 337), "Bulgaria", shelf="right"),
                "greece": Realm("Greece", (598, 374), "Greece"),
                "turkey": Realm("Turkey", (790, 373), "Turkey", shelf="right"),
                "syria": Realm("Syria", (838, 406), "Syria, Lebanon", shelf="left"),
                "iraq": Realm("Iraq", (882, 421), "Iraq"),
                "persia": Realm("Persia", (968, 416), "Iran"),
                "morocco": Realm("Morocco", (100, 429), "Morocco", shelf="right"),
                "algeria": Realm("Algeria", (268, 422), "Algeria"),
                "tunisia": Realm("Tunisia", (388, 410), "Tunisia"),
                "suez": Realm(
                    "Suez",
                    (766, 445),
                    "Egypt",
                    [(29.5, 32), (35, 32), (35, 28), (29.5, 28)],
                    markers=2,
                    shelf="right",
                ),
                "london": Realm("London", (200, 194), markers=2, shelf="right"),
                "paris": Realm("Paris", (262, 232), markers=2, shelf="right"),
                "berlin": Realm("Berlin", (452, 166), markers=2),
                "warsaw": Realm("Warsaw", (590, 171), markers=2, shelf="above"),
                "gibraltar": Realm(
                    "Gibraltar", (150, 402), markers=2, shelf="right", town=(-5.35, 36.14)
                ),
            },
        ),
        (
            _STRIP,
            {
                "usa": Realm(
                    "United States",
                    (58, 509),
                    "United States of America",
                    [(-126, 24), (-126, 50), (-60, 50), (-60, 24)],
                    anchor=(40, -12),
                ),
                "french_west_africa": Realm(
                    "French\nWest Africa",
                    (186, 582),
                    "Mauritania, Senegal, Mali, Guinea, Côte d'Ivoire, Burkina Faso, Benin, Niger",
                    shelf="left",
                ),
                "french_equatorial_africa": Realm(
                    "French\nEquatorial Africa",
                    (318, 594),
                    "Chad, Central African Rep., Cameroon, Gabon",
                    shelf="right",
                ),
                "free_france": Realm("Free France", (190, 637), "Congo", anchor=(0, -9)),
                "china_nationalist": Realm(
                    "Nationalist\nChina", (628, 546), "China", shelf="left", anchor=(0, -16)
                ),
                "xing": Realm(
                    "Xing", (488, 502), "China", [(70, 36), (70, 50), (96, 50), (95, 39), (90, 36)]
                ),
                "tibet": Realm(
                    "Tibet", (508, 536), "China", [(70, 36), (90, 36), (99, 32), (98, 27), (70, 27)]
                ),
                "china_communist": Realm(
                    "Communist\nChina",
                    (622, 518),
                    "China",
                    [(99, 36), (100, 40.5), (112, 40.5), (112.5, 34), (104, 33.5)],
                    shelf="left",
                    anchor=(38, 0),
                ),
                "mongolia": Realm("Mongolia", (606, 485), "Mongolia", markers=2, shelf="right"),
                "japan": Realm(
                    "Japan",
                    (868, 530),
                    "Japan, North Korea, South Korea, Taiwan",
                    markers=2,
                    more=[_MANCHURIA],
                    anchor=(-30, -4),
                ),
                "peking": Realm(
                    "Peking",
                    (702, 509),
                    "China",
                    [(112, 41), (118, 42), (124, 38), (122, 33), (112.5, 34)],
                ),
                "china_coast": Realm(
                    "Chinese coast",
                    (775, 555),
                    "China",
                    [(108, 17), (108, 23), (115, 25), (119, 31.5), (124, 31.5), (124, 17)],
                    shelf="right",
                ),
                "burma_road": Realm("Burma Road", (516, 578), "Myanmar", shelf="left"),
                "siam": Realm("Siam", (572, 600), "Thailand", shelf="left"),
                "indochina": Realm(
                    "Indo-China", (690, 590), "Vietnam, Laos, Cambodia", shelf="right"
                ),
                "east_indies": Realm("East Indies", (640, 646), "Indonesia", shelf="left"),
                "new_caledonia": Realm("New Caledonia", (930, 634), "New Caledonia", shelf="above"),
            },
        ),
    ),
    tints={
        "allied": Tint("#a5bcd0", "#58402b"),
        "axis": Tint("#daa491", "#58402b"),
        "vichy_ground": Tint("#cab4c6", "#58402b"),
        "free_french": Tint("#9fcebd", "#58402b"),
    },
    legend=Legend(
        "THE WORLD",
        "at war, from 1939",
        (822, 6, 198, 124),
        (
            (("allied", "Allied"), ("axis", "Axis"), ("war", "At war")),
            (("free_french", "Free French"), ("vichy_ground", "Vichy"), ("aid", "Aid")),
        ),
    ),
)
