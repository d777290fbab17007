"""Finds the examples in the manual: fenced blocks, and whole commands in the prose."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELLS = ("", "sh", "bash", "shell", "console")

_BLOCK = re.compile(
    r"(?:<!-- not run: (?P<excuse>[^\n]+?) -->\s*)?"
    r"^ *```(?P<language>\w*)\n(?P<text>.*?)^ *```",
    re.MULTILINE | re.DOTALL,
)
_INLINE = re.compile(r"`((?:sandtable|python tools/dev\.py run)\s[^`]+)`")
_PLACEHOLDER = re.compile(r"\b[A-Z]+\b|\[|\.\.\.|…")


class Example(NamedTuple):
    page: Path
    line: int
    language: str
    text: str
    """A block or, for the shell, one command."""
    excuse: str = ""
    """From a `<!-- not run: WHY -->` before the block."""

    def __str__(self) -> str:
        return f"{self.page.name}:{self.line}"


def examples(page: Path) -> Iterator[Example]:
    source = page.read_text(encoding="utf-8")
    for block in _BLOCK.finditer(source):
        line, excuse = _line(source, block.start("text")), block["excuse"] or ""
        text = textwrap.dedent(block["text"])
        if block["language"] not in SHELLS:
            yield Example(page, line, block["language"], text, excuse)
            continue
        for command in re.finditer(r"^(?:\$ )?([^#\s](?:\\\n|.)*)", text, re.MULTILINE):
            at = line + text.count("\n", 0, command.start())
            yield Example(page, at, "sh", command[1].replace("\\\n", " "), excuse)
    prose = _BLOCK.sub(lambda block: "\n" * block[0].count("\n"), source)
    for span in _INLINE.finditer(prose):
        command = " ".join(span[1].split())
        # With fewer words, it only names a subcommand or a flag.
        whole = len(command.replace("python tools/dev.py run", "sandtable").split()) > 2
        if whole and not _PLACEHOLDER.search(command):
            yield Example(page, _line(prose, span.start()), "sh", command)


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
