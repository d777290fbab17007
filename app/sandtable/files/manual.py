"""The players' pages of the manual, made ready for the Help menu."""

import re
from typing import NamedTuple

from sandtable.files.locations import MANUAL
from sandtable.files.reading import read_text

CONTENTS = "README.md"
_PICTURE = re.compile(r"^!\[[^\]]*\]\([^)]*\)\n+", re.MULTILINE)
_LINK = re.compile(r"\[([^\]]+)\]\(([^)#]*)[^)]*\)")


class Page(NamedTuple):
    file: str
    title: str
    text: str
    """Markdown, which links only to other pages."""


def read_manual() -> list[Page]:
    """The page of contents, and then the pages in the order in which it lists them."""
    linked = (link[2] for link in _LINK.finditer(read_text(MANUAL / CONTENTS)))
    files = list(dict.fromkeys([CONTENTS, *(file for file in linked if "/" not in file)]))
    return [_page(file, files) for file in files]


def anchor_of(heading: str) -> str:
    """What follows the # in a link to this heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _page(file: str, files: list[str]) -> Page:
    """The pictures and the developers' pages are not shipped, so links to them become text."""
    text = _PICTURE.sub("", read_text(MANUAL / file))
    text = _LINK.sub(lambda link: link[0] if link[2] in ("", *files) else link[1], text)
    return Page(file, text.partition("\n")[0].removeprefix("# "), text)
