"""Draws a study's win rates and scores. Importing this needs the `plot` extra.

It uses a Figure and never pyplot, which would look for a window system and load Qt.
"""

import io
import textwrap
import warnings
from collections import Counter
from typing import Any

from matplotlib import font_manager, rc_context
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from sandtable.cli.study.tally import StudyTally
from sandtable.core.display import FactionStyle
from sandtable.files.locations import RESOURCES

_PAPER, _INK, _FADED, _RULE = "#fbf6e8", "#33261b", "#75624a", "#e2d8bf"
_SERIF = ["EB Garamond", "DejaVu Serif"]
_LOOK: Any = {
    "font.family": ["Source Sans 3", "DejaVu Sans"],
    "font.size": 11,
    "text.color": _INK,
    "text.parse_math": False,  # a title may hold dollar signs
    "text.usetex": False,
    "xtick.labelcolor": _FADED,
    "savefig.facecolor": _PAPER,
}
# In inches, so that a row is as high for seven factions as for two.
_WIDTH, _MARGIN, _HEAD, _ROW, _FOOT = 10.0, 0.45, 1.6, 0.66, 0.6
_MOST_BARS = 40


def picture(tally: StudyTally, kind: str) -> bytes:
    """`kind` is png, svg or pdf."""
    for font in sorted((RESOURCES / "fonts").glob("*.ttf")):
        font_manager.fontManager.addfont(font)
    data = io.BytesIO()
    with rc_context(_LOOK), warnings.catch_warnings():
        # A letter that the fonts lack shows as a box, which says as much as the warning does.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        draw(tally).savefig(data, format=kind, dpi=160)
    return data.getvalue()


def draw(tally: StudyTally) -> Figure:
    known = {style.id: style for style in tally.game.about.factions}
    styles = [known[faction] for faction in tally.factions]
    height = _HEAD + _ROW * len(styles) + _FOOT
    figure = Figure((_WIDTH, height), facecolor=_PAPER)
    inches = figure.dpi_scale_trans
    title = textwrap.shorten(
        f"{tally.game.title}: {tally.study.opening.title}", 72, placeholder="…"
    )
    figure.text(_MARGIN, height - 0.6, title, transform=inches, size=22, family=_SERIF)
    figure.text(_MARGIN, height - 0.88, _terms(tally), transform=inches, color=_FADED)
    for row, style in enumerate(styles):
        middle, who = height - _HEAD - _ROW * (row + 0.5), tally.study.seats[style.id].who
        figure.text(_MARGIN, middle + 0.01, style.name, transform=inches, size=12, weight="bold")
        figure.text(_MARGIN, middle - 0.17, f"{who} bot", transform=inches, size=10, color=_FADED)
    _win_rates(_panel(figure, 2.85, 3.5, "Win rate, with its 95% interval"), tally, styles)
    _scores(_panel(figure, 6.85, 2.7, "Final scores, with their mean"), tally, styles)
    return figure


def _terms(tally: StudyTally) -> str:
    study = tally.study
    terms = [tally.count()]
    terms += [switch.name for switch in tally.game.about.switches if switch.id in study.options]
    if study.effort and study.effort.positions:
        terms.append(f"searches of {study.effort.positions} positions a turn")
    if study.effort and study.effort.seconds:
        terms.append(f"searches of {study.effort.seconds:g} s a turn")
    return "  ·  ".join(terms)


def _panel(figure: Figure, left: float, width: float, heading: str) -> Axes:
    """Row n is centred on y = n, counting down the page."""
    height = figure.get_figheight()
    rows = height - _HEAD - _FOOT
    axes = figure.add_axes((left / _WIDTH, _FOOT / height, width / _WIDTH, rows / height))
    axes.set_title(heading, loc="left", size=11, weight="bold", pad=9)
    axes.set_ylim(rows / _ROW - 0.5, -0.5)
    axes.set_yticks([])
    axes.set_facecolor(_PAPER)
    axes.set_axisbelow(True)
    axes.grid(axis="x", color=_RULE, linewidth=0.8)
    axes.tick_params(length=0, pad=6, labelsize=10)
    axes.spines[:].set_visible(False)
    return axes


def _win_rates(axes: Axes, tally: StudyTally, styles: list[FactionStyle]) -> None:
    for row, style in enumerate(styles):
        rate, (low, high) = tally.rate(style.id), tally.interval(style.id)
        axes.barh(row, rate, height=0.52, **_fill(style))
        axes.plot([low, high], [row, row], "|-", color=_INK, lw=1.2, ms=8, mew=1.2, clip_on=False)
        _label(axes, f"{rate:.0%}", (0, row), -8, weight="bold", size=13)
    axes.set_xlim(0, min(1, 1.05 * max(tally.interval(style.id)[1] for style in styles)))
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _scores(axes: Axes, tally: StudyTally, styles: list[FactionStyle]) -> None:
    every = [score for counts in tally.scores.values() for score in counts]
    least, most = min(every), max(every)
    span = (most - least) // _MOST_BARS + 1
    for row, style in enumerate(styles):
        bars: Counter[float] = Counter()
        for score, games in tally.scores[style.id].items():
            bars[score // span * span + (span - 1) / 2] += games
        floor, tallest, mean = row + 0.26, max(bars.values()), tally.mean_score(style.id)
        heights = [-0.56 * games / tallest for games in bars.values()]
        axes.bar(list(bars), heights, 0.8 * span, floor, **_fill(style))
        axes.axhline(floor, color=_FADED, linewidth=0.6)
        axes.plot(mean, floor + 0.11, "^", color=_INK, markersize=5, clip_on=False)
        _label(axes, f"{mean:.1f}".replace("-", "−"), (mean, floor + 0.15), 6, size=9)
    axes.set_xlim(least - span, most + span)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))


def _fill(style: FactionStyle) -> dict[str, Any]:
    """With a darker edge, or a white faction would vanish into the paper."""
    red, green, blue = (0.65 * part for part in to_rgb(style.colour))
    return {"facecolor": style.colour, "edgecolor": (red, green, blue), "linewidth": 0.6}


def _label(axes: Axes, text: str, at: tuple[float, float], shift: int, **font: Any) -> None:
    """`shift` points to the right or left of a place, and over the grid."""
    axes.annotate(
        text,
        at,
        (shift, 0),
        textcoords="offset points",
        ha="left" if shift > 0 else "right",
        va="center",
        annotation_clip=False,
        bbox={"facecolor": _PAPER, "linewidth": 0, "pad": 0},
        **font,
    )
