"""Open the window on a seat in a hosted game."""

import argparse

from sandtable.cli import window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="the invitation")
    parser.add_argument("--name", default="", help="what the other players will call you")
    window.add_screenshot(parser)


def run(args: argparse.Namespace) -> int:
    from sandtable.online.invitation import read_invitation
    from sandtable.online.joined import join

    session = join(read_invitation(args.link), args.name, remember=not args.screenshot)
    return window.show(None, args.screenshot, joined=session)
