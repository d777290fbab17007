"""The world of 1939: Europe enlarged, over a strip of the rest. The borders are ours."""

from mapmaker.atlas import Atlas, Panel, Realm
from mapmaker.design import Legend, Tint

_EUROPE = Panel({-24: -200, -12: 0, 31: 770, 60: 1025, 84: 1225}, {66: 0, 59: 64, 42: 440, 29: 572})
_STRIP = Panel(
    {-175: -200, -126: 0, -66: 120, -20: 160, 72: 400, 146: 890, 170: 975, 180: 1225},
    {55: 572, 10: 762, -26: 830},
)
_EASTERN_GERMANY = [(14, 55), (17.9, 55), (17.4, 53.6), (15.9, 52.7), (16.5, 51.7), (18.6, 51)]
_EASTERN_GERMANY += [(18.7, 50.2), (18.2, 49.8), (14, 50.5)]
_EAST_PRUSSIA = [(19.2, 54.6), (20.6, 55.3), (22.7, 54.9), (22.7, 53.8), (20.4, 53.2), (19.2, 53.6)]
_EASTERN_POLAND = [(22.8, 53.9), (24.6, 54), (25.9, 55.2), (26.7, 55.7), (28.1, 55.6), (27, 53.6)]
_EASTERN_POLAND += [(27.6, 51.5), (26.2, 50), (26.2, 48.6), (24.8, 47.9), (22.7, 49.1)]
_EASTERN_POLAND += [(22.8, 50), (24, 50.6), (23.4, 52.2), (22.2, 52.7)]
_MANCHURIA = [(116, 50), (121, 54), (136, 49), (130, 41), (121, 38.5), (118, 41), (119, 45)]

WORLD = Atlas(
    size=(1025, 830),
    bleed=200,
    panels=(
        (
            _EUROPE,
            {
                "russia": Realm(
                    "Russia",
                    (835, 185),
                    "Russia, Belarus, Georgia, Armenia, Azerbaijan, Kazakhstan, Turkmenistan, "
                    "Uzbekistan, Kyrgyzstan, Tajikistan",
                    anchor=(-26, 10),
                ),
                "ukraine": Realm("Ukraine", (775, 283), "Ukraine"),
                "britain": Realm("Britain", (187, 196), "United Kingdom", anchor=(0, -16)),
                "ireland": Realm("Ireland", (70, 192), "Ireland"),
                "france": Realm("France", (262, 325), "France", markers=2, shelf="right"),
                "vichy": Realm(
                    "Vichy",
                    (262, 364),
                    "France",
                    [(0.6, 42), (0.4, 45), (1, 46.6), (6.5, 46.4), (8, 45), (8, 42)],
                    shelf="right",
                ),
                "french_channel_coast": Realm(
                    "Channel coast",
                    (110, 279),
                    "France",
                    [(-6, 47.9), (-1, 48.2), (1.3, 49.1), (3.2, 50.4), (2.5, 52), (-6, 50)],
                    shelf="left",
                ),
                "french_atlantic_coast": Realm(
                    "Atlantic coast",
                    (148, 355),
                    "France",
                    [(-6, 47.9), (-1, 48.2), (-0.3, 47), (0.4, 45), (0.6, 42), (-6, 42)],
                    shelf="left",
                ),
                "french_south_coast": Realm(
                    "Mediterranean\ncoast",
                    (310, 437),
                    "France",
                    [(1.8, 42), (2.4, 43.7), (4.5, 44.3), (8, 44.4), (8, 42)],
                ),
                "spain": Realm("Spain", (150, 452), "Spain"),
                "portugal": Realm("Portugal", (36, 463), "Portugal"),
                "netherlands": Realm("Nether-\nlands", (283, 183), "Netherlands", shelf="above"),
                "belgium": Realm("Belgium", (306, 250), "Belgium", shelf="right"),
                "denmark": Realm("Denmark", (326, 126), "Denmark", shelf="left"),
                "norway": Realm("Norway", (370, 46), "Norway", shelf="right"),
                "sweden": Realm("Sweden", (478, 76), "Sweden"),
                "finland": Realm("Finland", (682, 32), "Finland", shelf="right"),
                "estonia": Realm("Estonia", (678, 70), "Estonia", shelf="right"),
                "latvia": Realm("Latvia", (672, 111), "Latvia", shelf="right"),
                "lithuania": Realm("Lithuania", (640, 140), "Lithuania", shelf="right"),
                "poland": Realm("Poland", (584, 243), "Poland", markers=2, anchor=(-24, -12)),
                "eastern_poland": Realm("Eastern\nPoland", (672, 226), more=[_EASTERN_POLAND]),
                "germany": Realm(
                    "Germany",
                    (410, 256),
                    "Germany, Austria, Czechia, Slovakia",
                    more=[_EASTERN_GERMANY, _EAST_PRUSSIA],
                    markers=2,
                    anchor=(-6, -22),
                ),
                "switzerland": Realm("Switzerland", (378, 333), "Switzerland", shelf="right"),
                "italy": Realm("Italy", (420, 388), "Italy, Albania, Libya"),
                "hungary": Realm("Hungary", (560, 326), "Hungary", shelf="left"),
                "romania": Realm("Romania", (652, 366), "Romania"),
                "iasi": Realm(
                    "Iasi",
                    (692, 333),
                    "Romania",
                    [(25.6, 48.5), (26, 46.2), (28.6, 45.8), (28.6, 48.5)],
                    shelf="left",
                ),
                "bessarabia": Realm("Bessarabia", (783, 352), "Moldova"),
                "yugoslavia": Realm(
                    "Yugoslavia",
                    (553, 381),
                    "Slovenia, Croatia, Bosnia and Herz., Serbia, Montenegro, Kosovo, Macedonia",
                    markers=2,
                ),
                "bulgaria": Realm("Bulgaria", (664, 421), "Bulgaria", shelf="right"),
                "greece": Realm("Greece", (598, 468), "Greece"),
                "turkey": Realm("Turkey", (790, 466), "Turkey", shelf="right"),
                "syria": Realm("Syria", (838, 507), "Syria, Lebanon", shelf="left"),
                "iraq": Realm("Iraq", (882, 526), "Iraq"),
                "persia": Realm("Persia", (968, 520), "Iran"),
                "morocco": Realm("Morocco", (100, 536), "Morocco", shelf="right"),
                "algeria": Realm("Algeria", (268, 528), "Algeria"),
                "tunisia": Realm("Tunisia", (388, 512), "Tunisia"),
                "suez": Realm(
                    "Suez",
                    (766, 556),
                    "Egypt",
                    [(29.5, 32), (35, 32), (35, 28), (29.5, 28)],
                    markers=2,
                    shelf="right",
                ),
                "london": Realm("London", (200, 230), markers=2, shelf="right"),
                "paris": Realm("Paris", (262, 290), markers=2, shelf="right"),
                "berlin": Realm("Berlin", (452, 207), markers=2),
                "warsaw": Realm("Warsaw", (590, 214), markers=2, shelf="above"),
                "gibraltar": Realm(
                    "Gibraltar", (150, 503), markers=2, shelf="right", town=(-5.35, 36.14)
                ),
            },
        ),
        (
            _STRIP,
            {
                "usa": Realm(
                    "United States",
                    (58, 636),
                    "United States of America",
                    [(-126, 24), (-126, 50), (-60, 50), (-60, 24)],
                    anchor=(40, -12),
                ),
                "french_west_africa": Realm(
                    "French\nWest Africa",
                    (186, 728),
                    "Mauritania, Senegal, Mali, Guinea, Côte d'Ivoire, Burkina Faso, Benin, Niger",
                    shelf="left",
                ),
                "french_equatorial_africa": Realm(
                    "French\nEquatorial Africa",
                    (318, 742),
                    "Chad, Central African Rep., Cameroon, Gabon",
                    shelf="right",
                ),
                "free_france": Realm("Free France", (190, 796), "Congo", anchor=(0, -9)),
                "china_nationalist": Realm(
                    "Nationalist\nChina", (628, 682), "China", shelf="left", anchor=(0, -16)
                ),
                "xing": Realm(
                    "Xing", (488, 628), "China", [(70, 36), (70, 50), (96, 50), (95, 39), (90, 36)]
                ),
                "tibet": Realm(
                    "Tibet", (508, 670), "China", [(70, 36), (90, 36), (99, 32), (98, 27), (70, 27)]
                ),
                "china_communist": Realm(
                    "Communist\nChina",
                    (622, 647),
                    "China",
                    [(99, 36), (100, 40.5), (112, 40.5), (112.5, 34), (104, 33.5)],
                    shelf="left",
                    anchor=(38, 0),
                ),
                "mongolia": Realm("Mongolia", (606, 606), "Mongolia", markers=2, shelf="right"),
                "japan": Realm(
                    "Japan",
                    (868, 662),
                    "Japan, North Korea, South Korea, Taiwan",
                    markers=2,
                    more=[_MANCHURIA],
                    anchor=(-30, -4),
                ),
                "peking": Realm(
                    "Peking",
                    (702, 636),
                    "China",
                    [(112, 41), (118, 42), (124, 38), (122, 33), (112.5, 34)],
                ),
                "china_coast": Realm(
                    "Chinese coast",
                    (775, 694),
                    "China",
                    [(108, 17), (108, 23), (115, 25), (119, 31.5), (124, 31.5), (124, 17)],
                    shelf="right",
                ),
                "burma_road": Realm("Burma Road", (516, 722), "Myanmar", shelf="left"),
                "siam": Realm("Siam", (572, 750), "Thailand", shelf="left"),
                "indochina": Realm(
                    "Indo-China", (690, 738), "Vietnam, Laos, Cambodia", shelf="right"
                ),
                "east_indies": Realm("East Indies", (640, 808), "Indonesia", shelf="left"),
                "new_caledonia": Realm("New Caledonia", (930, 792), "New Caledonia", shelf="above"),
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
        (818, 10, 198, 132),
        (
            (("allied", "Allied"), ("axis", "Axis"), ("war", "At war")),
            (("free_french", "Free French"), ("vichy_ground", "Vichy"), ("aid", "Aid")),
        ),
    ),
)
