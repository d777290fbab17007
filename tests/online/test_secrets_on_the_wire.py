"""What a seat is sent, over whole games, holds nothing that the seat may not know."""

import json
import re
from random import Random

import pytest

from sandtable.core.history import lines_of
from sandtable.core.log import seen_by
from sandtable.core.position import HIDDEN
from sandtable.core.seats import Seat
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save
from sandtable.online import limits
from sandtable.online.dealing import taken_online
from sandtable.online.hosted import read_hosted
from sandtable.online.messages import Update, from_server
from tests.support.online import put_online
from tests.ui.player import shortest

SEED = 0x5EC2E7_5EC2E7_5EC2E7_5EC2E7


def play_to_the_end(person, random: Random) -> None:
    """At random, and asking on the way for all that a window can ask for."""
    update = person.now()
    while update.status.result is None:
        if update.status.asked not in update.company.yours:
            person.read()
        else:
            prompt = update.frame.prompt
            option = (random.random() < 0.5 and prompt.option("done")) or random.choice(
                prompt.options
            )
            option = option.id
            if random.random() < 0.05:
                person.call("preview", option, False)
                person.call("scene", random.randint(0, update.status.cursor), 0)
                for name in ("card_states", "recap", "review", "branches", "whole_game"):
                    person.call(name)
            assert not person.answer(option, revision=update.status.revision).refusal
        update = person.update


def before_the_end(wire) -> list[tuple[str, Update]]:
    """Each message, with the latest Update when it came."""
    wire.now()
    messages, latest = [], None
    for text in wire.received:
        if isinstance(message := from_server().validate_json(text), Update):
            latest = message.after(latest)
        if latest and latest.status.result:
            return messages
        messages.append((text, latest))
    raise AssertionError("The game has not ended.")


@pytest.mark.parametrize("game_id", game_ids())
def test_no_secret_is_in_the_bytes_of_a_whole_game(game_id, address, wire, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)
    game = load_game(game_id)
    faction, *others = game.factions
    match = shortest(game_id, SEED, seats=dict.fromkeys(others, Seat("table")))
    invitations = put_online(match, address)
    person, watcher = wire(invitations[faction]), wire(invitations[None], client="program")
    watcher.now()
    play_to_the_end(person, Random(2))
    (saved := tmp_path / "whole.sandtable").write_text(watcher.call("whole_game").result, "utf-8")
    truth = open_save(saved)
    assert truth.over and truth.chance.seed == SEED
    hosted, lines = read_hosted(invitations[None].game), list(lines_of(truth.history))
    tokens = [hosted.host_key, *(guest.token for guest in hosted.guests)]
    for client, seat in ((person, faction), (watcher, None)):
        messages = before_the_end(client)
        everything = "".join(text for text, _ in messages)
        assert not [
            each for each in (str(SEED), *tokens, str(tmp_path.parent)) if each in everything
        ]
        allowed = {each.text for each in seen_by(lines, seat) if each.style != "reason"}
        barred = {each.text for each in lines if each.secret or each.style == "reason"} - allowed
        sent = set(re.findall(r'"((?:[^"\\]|\\.)*)"', everything))
        assert barred and not {json.dumps(each, ensure_ascii=False)[1:-1] for each in barred} & sent
        assert len(messages) > 5
        for text, update in Random(1).sample(messages, min(25, len(messages))):
            if update and '"kind":"update"' in text:
                check_the_position(truth, seat, update, text)


def check_the_position(truth, seat, update: Update, text: str) -> None:
    """It is just what the seat's own view gives, and names no card that the seat has yet to see."""
    game, real = truth.game, truth.position_at(update.status.cursor)
    view = game.view(real, seat)
    if update.frame:
        assert update.frame.display == game.display(view)
        assert update.frame.prompt is None or not game.secrets or update.status.asked == seat
    else:
        assert update.snapshot.position == json.loads(json.dumps(game.write(view)))
    if not game.secrets:
        hidden = {
            card
            for zone, cards in real.zones.items()
            for card, seen in zip(cards, view.zones[zone], strict=True)
            if seen == HIDDEN
        }
        titles = [card.title for card in game.cards() if card.id in hidden]
        shown = {card.title for card in game.cards() if card.id not in hidden}
        assert not [each for each in set(titles) - shown if f'"{each}","' in text]


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_in_progress_gets_new_secrets_and_keeps_what_is_known(game_id):
    game, random = load_game(game_id), Random(3)
    old = new_match(game, seed=1, interactive=True)
    while old.cursor < 60 or old.chosen_since(old.step_start):
        old.choose(random.choice(old.decision.options).id)
    new, before = taken_online(old, SEED), old.position_at(old.step_start)
    after = new.position_at(new.step_start)
    assert new.chance.seed == SEED
    for faction in old.seats:
        assert game.view(after, faction) == game.view(before, faction)
    if any(HIDDEN in cards for cards in game.view(before, None).zones.values()):
        assert after.zones != before.zones
