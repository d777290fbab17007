"""What a player is told when a foreign power, or von Kaufmann, first comes onto the map."""

from sandtable.games.turkestan.components import BRITISH, KAUFMANN, PERSIA

INTRODUCTIONS = {
    PERSIA: (
        "Persia sends an army",
        "The Shah's purple units start in Meshed. They fight for the side that last drew the "
        "Persian marker. They stay near Meshed, and never enter a fortress or port.",
    ),
    "afghanistan": (
        "Afghanistan joins the war",
        "Russia's advance has alarmed the Amir. His black units start in Herat and fight for the "
        "Khanates. They stand still whenever the Great Game index falls too low.",
    ),
    BRITISH: (
        "Britain joins the war",
        "Britain fears for India. Its red brigades, as strong as Russian infantry, start in Kabul "
        "and fight for the Khanates. They stand still whenever the Great Game index falls too low.",
    ),
    KAUFMANN: (
        "Von Kaufmann takes command",
        "Russia occupies four fortresses, so a Governor-General arrives. Russians in his hex fight "
        "one column better, and Russia puts a fourth marker in the pool for free.",
    ),
}
"""A title and a text for each."""
