"""Answers, going back, talking and changing seats, in a hosted game."""

import time
from contextlib import closing
from random import Random

import pytest

from sandtable.core.decision import INTERRUPT
from sandtable.core.seats import Seat
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.online import limits
from sandtable.online.hosted import add_hosted, read_hosted
from sandtable.online.invitation import read_invitation
from sandtable.online.joined import join, joined_games, look_in
from sandtable.online.messages import Ping
from tests.support.online import WAIT, last_words, put_online
from tests.ui.player import gandhi, liberty, turn_with


@pytest.fixture
def table(address, wire):
    """The wires of the seat that is asked first and of the three others, and the invitations."""
    match = gandhi()
    seats, first = put_online(match, address), match.decision.faction
    wires = {faction: wire(seats[faction], name=faction.title()) for faction in match.seats}
    for each in wires.values():
        each.now()
    return wires.pop(first), list(wires.values()), seats


def until(condition) -> None:
    deadline = time.monotonic() + WAIT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.03)


def test_a_late_repeated_or_out_of_turn_answer_changes_nothing(table, wire):
    first, others, seats = table
    start = first.now().status
    assert others[0].answer("pass").refusal == "Another seat is being asked."
    assert "no seat" in wire(seats[None]).answer("pass").refusal
    assert first.answer("nonsense").refusal
    assert first.submit("reseat", seats={"raj": ["random", ""]}).refusal
    assert first.submit(
        "move_pieces", origin="delhi", kind="troop", target="sind", whole=True
    ).refusal
    assert first.now().status == start
    assert not first.answer("pass", revision=start.revision).refusal
    passed = first.now().status
    assert passed.cursor > start.cursor
    assert first.answer("done", revision=start.revision).late
    assert others[0].now().status == passed


def test_ones_own_choice_is_undone_alone_and_anothers_needs_everyone(table):
    first, others, _ = table
    start = first.now().status.cursor
    first.answer("pass")
    first.submit("seek", cursor=start)
    assert first.now().status.cursor == start
    first.pass_the_turn()
    moved = first.now().status.cursor
    first.submit("seek", cursor=start)
    proposal = first.now().company.proposal
    assert proposal.sentence.startswith(
        f"{first.update.company.yours[0].title()} asks to take back"
    )
    others[0].call("consent", proposal.number, False)
    assert (first.now().company.proposal, first.update.status.cursor) == (None, moved)
    assert first.update.company.notice.endswith("would rather not go back.")
    first.submit("seek", cursor=start)
    for other in others:
        assert first.now().status.cursor == moved
        other.call("consent", first.update.company.proposal.number, True)
    assert first.now().status.cursor == start
    assert first.update.company.notice.startswith("Everyone has agreed")


def test_a_roll_cannot_be_taken_back_alone(address, wire):
    match = liberty()
    while not (match.history and match.history[-1].faction == "chance"):
        before, asked = match.cursor, match.decision
        match.choose((asked.option("op:battle") or asked.options[0]).id)
    seat = wire(put_online(match, address)[asked.faction])
    seat.submit("seek", cursor=before)
    assert seat.now().status.cursor == match.cursor
    assert len(seat.update.company.proposal.waits_for) == 3


def test_chat_reaches_whom_it_is_for_once_and_is_kept(table, wire):
    first, (second, third, _), seats = table
    watcher, to = wire(seats[None]), second.update.company.yours[0]
    for _ in range(2):
        first.call("say", "a", "", "<b>Hello</b>\x1b")
    first.call("say", "b", to, "Just for you")
    assert first.call("say", "c", "", "x" * (limits.LONGEST_CHAT + 1)).refusal
    assert [said.text for said in wire(seats[to]).now().chat] == ["<b>Hello</b>", "Just for you"]
    for outsider in (third, watcher):
        outsider.now()
        assert "".join(outsider.received).count("Hello") == 1
        assert "Just for you" not in "".join(outsider.received)
    first.call("ping", "delhi")
    while not isinstance(heard := third.read(), Ping):
        pass
    assert heard.space == "delhi"


def test_a_new_invitation_cancels_the_old_and_a_bot_can_take_the_seat(table, wire):
    first, _, seats = table
    faction, start = first.update.company.yours[0], first.now().status.cursor
    host = wire(seats[None], host_key=read_hosted(seats[None].game).host_key)
    host.call("give_seat", faction, "human")
    assert "has cancelled your invitation" in last_words(first.socket)[0]
    assert "does not know this invitation" in last_words(wire(seats[faction]).socket)[0]
    link = next(link for own, link in host.call("invitations").result if own == [faction])
    assert wire(read_invitation(link)).now().company.yours == (faction,)
    host.call("give_seat", faction, "table")
    until(lambda: host.now().status.asked != faction)
    assert host.update.status.cursor > start
    assert host.update.status.seats[faction] == Seat("table")
    log = [entry.line.text for entry in wire(seats[None]).now().log]
    assert f"The host has given {load_game('gandhi').called(faction)} to a bot." in log


@pytest.mark.parametrize("allowed", [True, False])
@pytest.mark.parametrize(
    ("call", "note"), [("hint", "for a hint"), ("threats", "what the others are threatening")]
)
def test_hints_are_the_hosts_choice_and_are_noted_in_the_log(address, wire, call, note, allowed):
    match = turn_with("pass")
    seats = put_online(match, address, hints=allowed)
    reply = wire(seats[match.decision.faction], name="Ann").call(call, [2, None])
    log = [entry.line.text for entry in wire(seats[None]).now().log]
    assert (bool(reply.result), f"Ann has asked {note}." in log) == (allowed, allowed)
    assert ("turned hints off" in reply.refusal) != allowed


def test_the_note_of_a_hint_cannot_be_undone_alone(table, wire):
    first, _, seats = table
    start = first.now()
    first.answer(next(o.id for o in start.frame.prompt.options if o.id.startswith("op:")))
    assert first.call("hint", [2, None]).result
    first.submit("seek", cursor=start.status.cursor)
    assert first.now().status.cursor == start.status.cursor
    log = [entry.line.text for entry in wire(seats[None]).now().log]
    assert sum("has asked for a hint" in text for text in log) == 1


def test_two_players_review_their_turns_at_once(address, wire):
    match, random = gandhi(), Random(1)
    while match.cursor < 80:
        match.choose(random.choice(match.decision.options).id)
    seats = put_online(match, address)
    wires = {faction: wire(seats[faction]) for faction in match.seats}
    listed = [(each, each.call("turns", [faction]).result) for faction, each in wires.items()]
    ratings = [each.call("rate", turns[0], [2, None]) for each, turns in listed if turns]
    assert len(ratings) > 1
    assert not any(each.refusal for each in ratings)


def at_an_interrupt():
    match = liberty()
    for faction in match.seats:
        match.armed.add(faction)
    while match.decision.purpose != INTERRUPT:
        match.choose((match.decision.option("pass") or match.decision.options[-1]).id)
    return match


def test_a_dropped_connection_does_not_cost_the_chance_to_interrupt(address, wire):
    seats = put_online(match := at_an_interrupt(), address)
    holder = wire(seats[match.decision.faction])
    other = wire(next(seats[each] for each in match.seats if each != match.decision.faction))
    until(lambda: 0 < (other.now().company.seconds_left or 0) <= limits.INTERRUPT_SECONDS)
    holder.socket.close()
    until(lambda: other.now().company.seconds_left > 3600)


def test_a_chance_to_interrupt_runs_out_by_itself(address, wire, monkeypatch):
    monkeypatch.setattr(limits, "INTERRUPT_SECONDS", 0.2)
    seats = put_online(match := at_an_interrupt(), address)
    holder = wire(seats[match.decision.faction])
    until(lambda: holder.now().company.seconds_left)
    assert holder.update.company.seconds_left > 3600
    wire(next(seats[faction] for faction in match.seats if faction != match.decision.faction))
    until(lambda: holder.now().status.cursor > match.cursor)
    assert '"seconds_left":0.' in "".join(holder.received)


def test_a_game_that_nobody_is_at_leaves_memory(table, server):
    first, others, _ = table
    assert len(server.server.games) == 1
    for each in (first, *others):
        each.socket.close()
    until(lambda: not server.server.games)


def test_the_list_of_games_learns_whose_turn_it_is(table):
    first, _, seats = table
    faction = first.update.company.yours[0]
    with closing(join(seats[faction], "Ann")):
        assert joined_games()[0].summary.waits_for_you
    first.pass_the_turn()
    assert look_in() == {}
    assert not joined_games()[0].summary.waits_for_you


def test_a_programs_question_is_the_same_after_the_game_has_left_memory(address, wire, server):
    match, random = new_match(load_game("budapest"), seed=5, interactive=True), Random(5)
    match.programs = set(match.seats)
    while [option.id for option in match.decision.options] != ["done"]:
        match.choose(random.choice(match.decision.options).id)
    hosted = add_hosted(match, address, hints=True, first_cursor=0)
    for guest in hosted.guests:
        guest.program = True
    hosted.keep()
    assert (
        wire(hosted.invitation(hosted.guests[0]), client="program").now().status.cursor
        == match.cursor
    )
