"""The engine protocol for a program that has a seat in a hosted game."""

import time
from contextlib import suppress
from pathlib import Path

from sandtable.cli import requests
from sandtable.cli.replies import Reply, reply_from
from sandtable.core.errors import InputError
from sandtable.files.validation import resolve
from sandtable.online.invitation import read_invitation
from sandtable.online.remote import PATIENCE, RemoteSession

_SLICE_SECONDS = 0.5
"""Waiting is done in pieces, since on Windows Ctrl+C does not break into it."""


class JoinedSeat:
    def __init__(self, request: requests.Join) -> None:
        self._session = RemoteSession(read_invitation(request.invitation), "program", request.name)
        self._told = self._session.status()
        """As of the last reply."""

    def close(self) -> None:
        self._session.close()

    def handle(self, request: requests.Request) -> Reply:
        session, since = self._session, self._told.cursor
        if isinstance(request, requests.Wait):
            self._wait(request.seconds)
        elif isinstance(request, requests.ViewRequest):
            faction = resolve(request.faction, self._told.seats, "faction", "faction")
            if faction not in session.company.yours:
                raise InputError("In a game on a network, you can view only your own faction.")
            session.catch_up()
            since = 0
        elif isinstance(request, requests.Save):
            session.catch_up()
            session.save(Path(request.path))
        elif isinstance(request, requests.Consent):
            if (proposal := session.company.proposal) is None:
                raise InputError("Nobody has asked to go back.")
            session.wait_for(session.consent(proposal.number, request.agree))
        else:
            self._change(request)
        session.take_news()
        return self.reply(since)

    def reply(self, since: int) -> Reply:
        session = self._session
        reply, self._told = reply_from(session, since, session.viewer), session.status()
        if proposal := session.company.proposal:
            reply["proposal"] = {"text": proposal.sentence, "waits_for": list(proposal.waits_for)}
        return reply

    def _change(self, request: requests.Request) -> None:
        """A choice is for the question in the last reply, if that was put to this seat."""
        session, status = self._session, self._told
        if not (isinstance(request, requests.Choose) and status.asked in session.company.yours):
            session.catch_up()
            status = session.status()
        change = requests.change_for(session, request)
        session.wait_for(session.submit(session.viewer, status.revision, change))

    def _wait(self, seconds: float) -> None:
        session, deadline = self._session, time.monotonic() + seconds
        with suppress(InputError):  # the connection may yet come back in time
            session.catch_up(min(PATIENCE, max(seconds, 1)))
        while True:
            session.take_news()
            if session.dropped and session.dropped.for_good:
                raise InputError(session.dropped.sentence)
            status, company, left = session.status(), session.company, deadline - time.monotonic()
            awaited = (status.asked, *(company.proposal.waits_for if company.proposal else ()))
            wanted = not session.dropped and any(faction in company.yours for faction in awaited)
            if wanted or status.result or left <= 0:
                return
            session.take_news(min(left, _SLICE_SECONDS))
