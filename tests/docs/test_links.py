"""Every relative link in the manual leads to a file, and to a heading if it names one."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from sandtable.files.manual import anchor_of
from tests.docs.examples import PAGES, ROOT

_FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
_CODE = re.compile(r"`[^`]*`")
_TARGET = re.compile(r"\]\(([^)\s]+)[^)]*\)")
_HEADING = re.compile(r"^#+ +(.+?) *$", re.MULTILINE)


def prose(page: Path) -> str:
    return _FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """As GitHub makes them: a heading that comes again gets a number."""
    slugs = Counter(anchor_of(_TARGET.sub("", title)) for title in _HEADING.findall(prose(page)))
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}


def broken_links(page: Path) -> list[str]:
    broken = []
    for link in _TARGET.findall(_CODE.sub("", prose(page))):
        if (url := urlsplit(link)).scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        heading = unquote(url.fragment) if target.suffix == ".md" else ""
        if not target.exists() or (heading and heading not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_only_broken_links_are_named(tmp_path):
    (tmp_path / "other.md").write_text("# 9 It's `here`\n## Twice\n## Twice\n", encoding="utf-8")
    sound = ["other.md#9-its-here", "other.md#twice-1", "#top", "https://example.org/lost"]
    broken = ["lost.md", "lost.png", "other.md#twice-2", "#comment"]
    links = " ".join(f"[a\nlink]({link})" for link in sound + broken)
    text = f"# Top\n{links} `[code](lost)`\n```sh\n# comment\n[code](lost)\n```\n"
    (page := tmp_path / "page.md").write_text(text, encoding="utf-8")
    assert broken_links(page) == broken
