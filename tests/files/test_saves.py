import errno
import json
import os
from pathlib import Path
from random import Random

import pytest

from sandtable.core.chance import Chance
from sandtable.core.errors import InputError
from sandtable.core.match import OUTDATED, Match
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.reading import MAX_BYTES
from sandtable.files.saves import open_save, read_save, save
from tests.files.mutation import mutate_bytes, mutate_value
from tests.files.playing import WHOLE_GAME, facts, play, played

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sandtable"


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")


@pytest.mark.parametrize("scenario", ["main", "short"])
@pytest.mark.parametrize("interactive", [False, True])
def test_a_game_saved_at_any_decision_opens_at_that_decision(path, scenario, interactive):
    match = new_match(load_game("gandhi"), scenario, 1, interactive=interactive)
    for _ in range(60):
        save(match, path)
        opened = open_save(path, interactive=interactive)
        assert facts(opened) == facts(match)
        assert opened.decision.options == match.decision.options
        assert facts(play(opened, 1)) == facts(play(match, 1))


def test_after_open_undo_reaches_the_first_move_and_redo_the_last(path):
    match = played(WHOLE_GAME)
    save(match, path)
    assert path.stat().st_size < MAX_BYTES / 10
    opened = open_save(path)
    while opened.last_choice() is not None:
        opened.undo()
    assert opened.position == played(0).position
    while opened.next_choice() is not None:
        opened.redo()
    assert facts(opened) == facts(match)
    assert opened.result == match.result


def test_the_redo_tail_the_seats_and_scripted_dice_are_kept(path):
    first = played(0)
    seats = {"raj": Seat("human", "Zoë\u2028\ud800"), "league": Seat("random")}
    match = play(Match(first.game, first.start, Chance(2**63, (6, 1)), seats=seats), 30)
    match.undo()
    match.undo()
    save(match, path)
    assert facts(open_save(path)) == facts(match)


def test_a_save_made_under_other_rules_opens_whole(path):
    match = played(40)
    save(match, path)
    header, *entries, mark = records(path)
    for entry in entries:
        entry["option"] = entry["option"] and f"once:{entry['option']}"
    for entry in entries[match.step_start :]:
        entry["commands"] = [
            *entry.get("commands", []),
            {"do": "move", "kind": "troop", "n": 1, "from": "out_of_play", "to": "available"},
            {"do": "move", "kind": "troop", "n": 1, "from": "available", "to": "out_of_play"},
        ]
    write(path, [header, *entries, mark])
    opened = open_save(path)
    assert (opened.position, opened.log()) == (match.position, match.log())
    assert opened.decision.purpose == OUTDATED
    assert play(opened, WHOLE_GAME).over


@pytest.mark.parametrize("game", ["", "-liberty", "-budapest", "-empires", "-turkestan"])
def test_a_version_1_file_still_opens(game):
    saved = read_save(FIXTURES / f"version-1{game}.sandtable")
    written = saved.game.write(saved.position())
    expected = json.loads((FIXTURES / f"version-1{game}.position.json").read_bytes())
    assert saved.game.read(expected).counts == saved.position().counts
    assert {key: written[key] for key in expected} == expected
    assert play(saved.match(), WHOLE_GAME).over


def test_a_newer_version_is_refused_by_name(path):
    write(path, [{"format": "sandtable-save", "version": 3, "unheard of": []}])
    with pytest.raises(InputError, match="format version 3, from a newer Sandtable"):
        open_save(path)


def test_a_save_that_an_editor_has_touched_reads_the_same(path):
    match = played(60)
    save(match, path)
    text = path.read_text(encoding="utf-8").replace('"east_bengal"', '"East Bengal"')
    path.write_text(text.replace("\n", "\n\n").rstrip(), encoding="utf-16", newline="\r\n")
    assert facts(open_save(path)) == facts(match)


def test_a_truncated_save_is_refused_wherever_it_ends(path):
    save(played(20), path)
    data = path.read_bytes()
    line_ends = [at + 1 for at, byte in enumerate(data[:-1]) if byte == ord("\n")]
    for size in [*line_ends, *range(40, len(data) - 1, 211), len(data) - 2]:
        path.write_bytes(data[:size])
        with pytest.raises(InputError, match="cut short"):
            open_save(path)


MOVE = {"do": "move", "kind": "troop", "n": 1, "from": "out_of_play", "to": "delhi"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"commands": [MOVE | {"to": "dehli"}]}, "did you mean delhi"),
        ({"commands": [MOVE | {"n": 99}]}, "does not hold 99 troop"),
        ({"commands": [MOVE | {"becomes": "league_base"}]}, ""),
        ({"commands": [{"do": "track", "name": "unity", "old": 77, "new": 1}]}, "not at 77"),
        ({"commands": [{"do": "flag", "name": "winners", "old": "", "new": "me"}]}, "faction"),
        ({"commands": [{"do": "run"}]}, "commands"),
        ({"faction": "mughals"}, "faction"),
        ({"log": [{"text": "Here", "spaces": ["atlantis"]}]}, "atlantis"),
    ],
)
def test_a_fact_that_does_not_fit_is_refused_with_its_line(path, change, message):
    save(played(20), path)
    *lines, mark = records(path)
    write(path, [*lines, {"option": "done"} | change, mark | {"cursor": mark["cursor"] + 1}])
    with pytest.raises(InputError, match=f"game.sandtable: line {len(lines) + 1}: .*{message}"):
        open_save(path)


def test_an_impossible_position_in_a_finished_step_is_refused_with_its_line(path):
    save(played(60), path)
    lines = records(path)
    lines[2]["commands"] = [*lines[2].get("commands", []), MOVE | {"becomes": "sepoy"}]
    write(path, lines)
    with pytest.raises(InputError, match=r"line 3: .*Troops"):
        open_save(path)


def test_a_flag_that_means_nothing_to_the_game_is_refused(path):
    match = played(0)
    save(match, path)
    *lines, mark = records(path)
    old = match.position.flags["status:raj"]
    flag = {"do": "flag", "name": "status:raj", "old": old, "new": "asleep"}
    lines[-1]["commands"] = [*lines[-1].get("commands", []), flag]
    write(path, [*lines, mark])
    with pytest.raises(InputError, match="line"):
        open_save(path)


@pytest.mark.parametrize("seats", [{"mughals": {"who": "human"}}, {"raj": {"who": "oracle"}}])
def test_an_unknown_seat_is_refused(path, seats):
    save(played(1), path)
    header, *rest = records(path)
    write(path, [header | {"seats": seats}, *rest])
    with pytest.raises(InputError, match="line 1: seats"):
        open_save(path)


@pytest.mark.parametrize("cursor", [0, 9999])
def test_a_cursor_that_is_not_at_a_choice_is_refused(path, cursor):
    save(played(5), path)
    *lines, mark = records(path)
    write(path, [*lines, mark | {"cursor": cursor}])
    with pytest.raises(InputError, match=f"line {len(lines) + 1}: .*not at a choice"):
        open_save(path)


def test_a_full_disk_leaves_the_old_file_and_no_litter(path, monkeypatch):
    save(played(1), path)
    old = path.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save(played(9), path)
    assert path.read_bytes() == old
    assert list(path.parent.iterdir()) == [path]


def test_saving_where_no_file_can_go_says_why(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        save(played(0), tmp_path / "missing" / "game.sandtable")
    with pytest.raises(InputError, match="is a folder"):
        save(played(0), tmp_path)


def test_a_damaged_save_is_refused_or_can_be_shown_and_played(path):
    save(played(25), path)
    data, lines, random, refused = path.read_bytes(), records(path), Random(1), 0
    for _ in range(300):
        if random.random() < 0.2:
            path.write_bytes(mutate_bytes(data, random))
        else:
            write(path, mutate_value(lines, random))
        try:
            match = play(open_save(path), 3)
        except InputError:
            refused += 1
            continue
        while match.last_choice() is not None:
            match.undo()
        match.game.display(match.game.view(match.position, None))
    assert 0 < refused < 300
