"""The recap, the things shown as they happen, and the summaries of rounds."""

from collections import Counter
from random import Random

import pytest

from sandtable.core.chance import Chance
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.session.local import LocalSession
from sandtable.session.story.changes import Scene, effects_on, score_causes
from tests.support.gandhi import gandhi


def solo(game_id, seed=1, person=None):
    game = load_game(game_id)
    person = person or game.factions[1]
    seats = {faction: Seat("table") for faction in game.factions if faction != person}
    return new_match(game, None, seed, seats, interactive=True), person


def waits(match, person, until=450):
    """Play on, and yield whenever the person is asked."""
    bot, random = match.game.table_bot(), Random(1)
    while not match.over and match.cursor < until:
        if match.decision.faction == person:
            yield
            match.choose(random.choice(match.decision.options).id)
        else:
            match.play_bot(bot)


def all_bots(game_id, seed=1):
    game = load_game(game_id)
    match = new_match(
        game, None, seed, dict.fromkeys(game.factions, Seat("table")), interactive=True
    )
    bot = game.table_bot()
    while not match.over:
        match.play_bot(bot)
    return match


@pytest.mark.parametrize("game_id", game_ids())
def test_a_recaps_changes_of_score_add_up_to_the_real_change(game_id):
    match, person = solo(game_id)
    session, game, changed = LocalSession(match), match.game, 0
    for _ in waits(match, person):
        if not session.has_news(person, (person,)):
            continue
        recap, told = session.recap(person, (person,)), Counter()
        for cause in (cause for episode in recap.episodes for cause in episode.causes):
            told.update(dict(cause.changes))
        left_off = game.scores(game.view(match.position_at(session.last_turn((person,))), person))
        now = game.scores(game.view(match.position, person))
        assert {each.faction: each.new for each in recap.scores} == now
        for faction, old, new in recap.scores:
            assert told[faction] == new - old
            changed += old != new
        if not any(
            entry.faction == "chance" for entry in match.history[session.last_turn((person,)) :][:1]
        ):
            assert {each.faction: each.old for each in recap.scores} == left_off
    assert changed


def test_a_recap_names_the_turn_what_it_did_to_you_and_where_the_score_changed():
    game = gandhi("punjab: 2 troop, 2 guerrilla_active, unrest", turn="raj", interactive=True)
    game.match.seats["raj"] = Seat("random")
    for option in ("op:assault", "punjab"):
        game.match.choose(option, "bot")
    while game.match.decision.faction == "raj":
        game.match.choose(game.match.decision.options[-1].id, "bot")
    [episode] = LocalSession(game.match).recap(None, ("revolutionaries",)).episodes
    assert (episode.faction, episode.title, episode.spaces) == ("raj", "Assault", ("punjab",))
    assert "You lost 2 Active Guerrillas in Punjab." in episode.sentences
    assert ("The Raj gains Control of {}", ("punjab",), (("raj", 2),)) in episode.causes


def test_pieces_that_turn_over_are_not_told_as_coming_and_going():
    texts = ("punjab: 3 guerrilla_underground, sepoy", "punjab: 3 guerrilla_active, 3 sepoy")
    before, after = (gandhi(text).match.position for text in texts)
    story = load_game("gandhi").story
    assert story.piece_changes(before, after, ()) == [
        "The map now has 2 more Sepoys.",
        "3 Guerrillas turned Active.",
    ]
    assert story.piece_changes(after, before, ("raj",)) == ["3 Guerrillas went Underground."]


def test_a_leader_is_named_and_not_counted():
    game = load_game("gandhi")
    old, new = (
        game.display(gandhi(text).match.position) for text in ("sind: gandhi", "punjab: gandhi")
    )
    assert effects_on(game, ("congress",), old, new) == [
        "You have Gandhi in Punjab instead of in Sind."
    ]


def test_a_gain_in_one_space_is_told_apart_from_a_loss_in_another():
    positions = (
        gandhi(text).match for text in ("punjab: troop; delhi: troop", "sind: troop; delhi: troop")
    )
    old, new = (Scene(each.position, each.game.display(each.position)) for each in positions)
    assert set(score_causes(load_game("gandhi"), old, new)) == {
        ("The Raj loses Control of {}", ("punjab",), (("raj", -2),)),
        ("The Raj gains Control of {}", ("sind",), (("raj", 1),)),
    }


@pytest.mark.parametrize("game_id", [each for each in game_ids() if load_game(each).secrets])
def test_a_recap_quotes_nothing_that_is_another_seats_secret(game_id):
    match, person = solo(game_id)
    session, secrets = LocalSession(match), 0
    for _ in waits(match, person):
        if session.has_news(person, (person,)):
            told = repr(session.recap(person, (person,))) + repr(session.happenings(person, 0))
            public = {entry.line.text for entry in session.log(person)}
            hidden = {line.text for line in match.log() if line.secret} - public
            assert not [text for text in hidden if repr(text) in told]
            secrets = len(hidden)
    assert secrets


def test_a_recap_is_the_same_whichever_hidden_block_the_other_seat_moved():
    from tests.games.budapest.harness import budapest

    recaps = []
    for block in ("soldiers", "radio_team"):
        text = f"obuda: {block}; hand_soviet: patrol; hand_revolutionary: medic_1, radio_1"
        start = budapest(text, up="").match
        match = Match(start.game, start.start, Chance(1), interactive=True)
        for option in ("move", f"obuda:{block}", "rozsadomb", "card:medic_1"):
            match.choose(option, "bot")
        recaps.append(LocalSession(match).recap("soviet", ("soviet",)))
    assert recaps[0] == recaps[1]
    assert recaps[0].episodes[-1].spaces


@pytest.mark.parametrize("game_id", game_ids())
def test_every_round_but_the_last_has_a_summary_whose_changes_add_up(game_id):
    match = all_bots(game_id)
    session, game = LocalSession(match), match.game
    ends = [each.cursor for each in session.happenings(None, 0) if each.ends_round]
    headings = [entry for entry in session.log(None) if entry.line.style == "card"]
    assert ends
    for end in ends[:4]:
        summary = session.round_summary(None, end)
        assert summary.title == [e.line.text for e in headings if e.cursor <= end][-1]
        old, new = (game.scores(match.position_at(at)) for at in (summary.phases[0].start, end))
        told = Counter()
        for cause in (cause for phase in summary.phases for cause in phase.causes):
            told.update(dict(cause.changes))
        assert (
            {f: old[f] + told[f] for f in old} == new == {f.id: f.score for f in summary.standings}
        )


def test_the_treaty_and_a_faction_over_its_line_are_turning_points():
    match = all_bots("liberty")
    points = [each for each in LocalSession(match).happenings(None, 0) if each.turning_point]
    [treaty] = [each for each in points if "Treaty of Alliance" in each.turning_point]
    around = (match.opening_before(treaty.cursor), treaty.cursor)
    assert [match.position_at(at).tracks["treaty_of_alliance"] for at in around] == [0, 1]
    game = gandhi("punjab: 2 troop")
    before, after = game.match.position, game.match.position.copy()
    story, scores = game.match.game.story, game.match.game.scores
    for space in game.match.game.board.spaces:
        after.tracks[space.id] = -2 if space.value and space.kind != "railway" else 0
    assert scores(before)["congress"] <= 20 < scores(after)["congress"]
    assert any(
        "Congress over the victory line" in each for each in story.turning_points(before, after)
    )
    assert story.turning_points(after, after) == []


def test_an_event_is_told_with_its_card_and_a_roll_with_its_die():
    game = gandhi(turn="raj", card=3).play("event:shaded")
    event, roll = LocalSession(game.match).happenings(None, 0)[:2]
    assert (event.event.faction, event.event.card.id, event.event.option) == (
        "raj",
        "3",
        "event:shaded",
    )
    [face] = [int(entry.option) for entry in game.match.history if entry.faction == "chance"][:1]
    assert roll.roll.faces == (face,)
    assert str(face) in roll.roll.line.text


@pytest.mark.parametrize("game_id", ["gandhi", "liberty"])
def test_the_cards_that_may_come_include_all_that_do_and_give_none_away(game_id):
    match, person = solo(game_id)
    list(waits(match, person, 200))
    states, zones = LocalSession(match).card_states(person), match.position.zones
    assert {states[card] for card in zones["discards"]} == {"played"}
    assert {states[card] for card in zones["deck"][:2]} == {"in_play"}
    assert {states[card] for card in zones["deck"][2:]} == {"may_come"}
    events = [card for card in zones["unused"] if match.game.deck[card].order]
    assert {states[card] for card in events} == {"may_come"}


@pytest.mark.parametrize("game_id", [each for each in game_ids() if load_game(each).secrets])
def test_the_bots_reasons_are_shown_when_only_bots_play(game_id):
    match = all_bots(game_id)
    match.seek(match.last_choice())

    def reasons():
        return [entry for entry in LocalSession(match).log(None) if entry.line.style == "reason"]

    assert reasons()
    match.seats[match.game.factions[0]] = Seat()
    assert not reasons()
