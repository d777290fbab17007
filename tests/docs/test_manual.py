import json

import pytest

from sandtable.core.errors import InputError
from tests.docs.examples import PAGES, examples
from tests.docs.running import run_example

EXAMPLES = [example for page in PAGES for example in examples(page)]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_an_example_works(example):
    run_example(example)


def test_each_kind_of_example_is_found():
    assert {example.language for example in EXAMPLES} >= {"sh", "json", "python"}


@pytest.mark.parametrize(
    "text",
    [
        "```sh\nsandtable simulate chess\n```",
        "```\n$ sandtable simulate gandhi \\\n  --no-such-flag | head\n```",
        "Run `sandtable simulate gandhi\n--scenario lost`.",
        "```sh\npython tools/lost.py\n```",
        "```python\nimport sandtable.lost\n```",
        '```json\n{"cmd": "new", "game": "gandhi"}\n{"cmd": "choose", "option": "lost"}\n```',
        '```json\n{"game": "gandhi", "spaces": {"lost": {}}}\n```',
        '```json\n{"faction": "raj", "chapters": 1}\n```',
        '```json\n{"ok": true, "decision": {}}\n```',
        '```json\n{"title": }\n```',
    ],
)
def test_a_broken_example_fails(tmp_path, text):
    (page := tmp_path / "page.md").write_text(text, encoding="utf-8")
    [example] = examples(page)
    failures = (AssertionError, InputError, json.JSONDecodeError)
    with pytest.raises((*failures, pytest.skip.Exception)) as caught:
        run_example(example)
    assert isinstance(caught.value, failures)


def test_a_page_can_excuse_a_block(tmp_path):
    text = "<!-- not run: it is a sketch -->\n\n```python\nimport lost\n```"
    (page := tmp_path / "page.md").write_text(text, encoding="utf-8")
    [example] = examples(page)
    with pytest.raises(pytest.skip.Exception, match=r"page\.md:4: it is a sketch"):
        run_example(example)
