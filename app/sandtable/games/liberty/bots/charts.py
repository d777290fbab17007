"""Each faction's flowchart."""

from sandtable.games.liberty.bots import british, french, indians, patriots
from sandtable.games.liberty.components import BRITISH, FRENCH, INDIANS, PATRIOTS

CHARTS = {
    BRITISH: british.FLOWCHART,
    PATRIOTS: patriots.FLOWCHART,
    FRENCH: french.FLOWCHART,
    INDIANS: indians.FLOWCHART,
}
