import pytest

from sandtable.core.errors import InputError
from sandtable.files.reading import MAX_BYTES, parse_object, read_text


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "été.json"
    path.write_text('{\n"title": "Swarāj"}\n', encoding=encoding, newline=newline)
    assert read_text(path) == '{\n"title": "Swarāj"}\n'


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not text"),
        (b"name,score\n", "not a JSON object"),
        (b"[1, 2]", "not a JSON object"),
        (b'{"title": "Ma', "cut short"),
        (b'{"a": [1,\n', "cut short"),
        (b'{"a": 1,\n "b" 2}', "line 2, column 6"),
        (b'{"a": 1, "a": 2}', "'a' is given twice"),
        (b'{"a": NaN}', "NaN is not a number"),
        (b'{"a": 1e999}', "1e999 is not a number"),
        (b'{"a": ' + b"9" * 5000 + b"}", "20 digits"),
        (b'{"a": ' + b"[" * 64 + b"]" * 64 + b"}", "64 levels"),
        (b'{"a": [' + b"1," * 200_000 + b"1]}", "200,000 values"),
        (b'{"a": ' + b"[" * 100_000, "64 levels"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, message):
    path = tmp_path / "bad.json"
    path.write_bytes(data)
    with pytest.raises(InputError, match=message):
        parse_object(read_text(path))


def test_nesting_up_to_the_limit_is_read():
    assert parse_object('{"a": ' + "[" * 63 + "]" * 63 + ', "b": "[[[["}')["b"] == "[[[["


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    path = tmp_path / "big.json"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit"):
        read_text(path)


def test_a_folder_and_a_missing_file_are_told_apart(tmp_path):
    with pytest.raises(InputError, match="folder"):
        read_text(tmp_path)
    with pytest.raises(InputError, match="no such file"):
        read_text(tmp_path / "missing")
