"""The table that sums up a study."""

from sandtable.cli.study.tally import StudyTally


def win_table(tally: StudyTally) -> str:
    rows = [("faction", "seat", "wins", "win rate", "95% interval", "mean score")]
    rows += [_row(tally, faction) for faction in tally.factions]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            f"{cell:{align}{width}}"
            for cell, align, width in zip(row, "<<>>>>", widths, strict=True)
        )
        for row in rows
    ]
    heading = f"{tally.game.title}, {tally.study.opening.title}: {tally.count()}"
    return "\n".join(
        [f"{heading}, {tally.cpu_seconds / tally.games:.2f} s of CPU each", "", *lines]
    )


def _row(tally: StudyTally, faction: str) -> tuple[str, str, str, str, str, str]:
    low, high = tally.interval(faction)
    return (
        faction,
        tally.study.seats[faction].who,
        str(tally.wins[faction]),
        f"{tally.rate(faction):.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{tally.mean_score(faction):.1f}",
    )
