"""Reads a table of test cases from a text file."""

from collections import defaultdict


def read_cases(path):
    """Blank lines part the cases. A case's first line is its `title`; the rest are `key text`.

    Lines with one key are joined, and a key that is left out reads as empty.
    """
    lines = [x for x in path.read_text(encoding="utf-8").splitlines() if not x.startswith("#")]
    cases = []
    for block in filter(str.strip, "\n".join(lines).split("\n\n")):
        title, *rest = block.strip().splitlines()
        case = defaultdict(str, title=title)
        for line in rest:
            key, _, text = line.partition(" ")
            assert key in {"dice", "given", "play", "then", "next"}, line
            case[key] += f" {text}"
        cases.append(case)
    return cases
