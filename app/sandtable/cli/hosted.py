"""List the hosted games with their invitations, or give a seat in one to someone else."""

import argparse
from contextlib import closing
from typing import TYPE_CHECKING

from sandtable.cli.host import print_invitations
from sandtable.core.errors import InputError
from sandtable.files.catalogue import load_game
from sandtable.files.game_list import peek
from sandtable.files.saves import WHO
from sandtable.files.validation import one_of

if TYPE_CHECKING:
    from sandtable.online.hosted import HostedGame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", nargs="?", help="one game, as the list names it")
    parser.add_argument(
        "--seat",
        metavar="F=WHO",
        action="append",
        default=[],
        help="give a seat to a bot or, with `human`, a new invitation; F may be `watchers`",
    )


def run(args: argparse.Namespace) -> int:
    from sandtable.online.hosted import hosted_ids, read_hosted

    if args.seat and not args.id:
        raise InputError("--seat needs the ID of a game; `sandtable hosted` lists them.")
    ids = [one_of(args.id, hosted_ids(), args.id, "hosted game")] if args.id else hosted_ids()
    for game_id in ids:
        if args.seat and (hosted := read_hosted(game_id)):
            _give_seats(hosted, args.seat)
        if hosted := read_hosted(game_id):
            saved = peek(hosted.save_path)
            game = load_game(saved.game)
            print(f"{game_id}: {game.title}, {'finished' if saved.over else saved.progress}")
            print_invitations(game, hosted, as_json=False)
    return 0


def _give_seats(hosted: "HostedGame", assignments: list[str]) -> None:
    from sandtable.online.remote import RemoteSession
    from sandtable.online.server import running_server

    if (address := running_server()) is None:
        raise InputError("Seats can be changed only while `sandtable serve` is running.")
    invitation = hosted.invitation(hosted.guests[-1])._replace(address=address)
    with closing(RemoteSession(invitation, "program", host_key=hosted.host_key)) as session:
        for assignment in assignments:
            faction, _, who = assignment.partition("=")
            where = f"--seat {assignment}"
            faction = one_of(faction, (*session.status().seats, "watchers"), where, "faction")
            who = one_of(who, WHO, where, "player")
            session.wait_for(session.give_seat(faction.replace("watchers", ""), who))
