"""What a server allows. docs/players/online.md states these."""

MESSAGE_BYTES = 16_000
"""Of one message to the server."""
REPLY_BYTES = 64_000_000
"""Of one message from it. The largest is a finished game's save."""
MESSAGES_A_SECOND = 50
MESSAGES_AT_ONCE = 200
"""So many may come in a burst, after a quiet spell."""
UNANSWERED = 500
"""The requests of one connection that may be waiting for their replies."""
CONNECTIONS = 1000
CONNECTIONS_A_SEAT = 8
WATCHERS = 50
"""The connections of one game's watchers."""
STRANGERS = 200
"""The connections that have yet to present a token. Past this, the oldest is dropped."""
TOKEN_SECONDS = 10.0
IDLE_SECONDS = 300.0
"""A game in which nothing happens for so long is put out of memory."""
LONGEST_NAME = 40
LONGEST_CHAT = 500
CHAT_KEPT = 200
"""The latest messages of a game."""
THINKING_POSITIONS = 4000
THINKING_SECONDS = 10.0
INTERRUPT_SECONDS = 60.0
"""The time in which a connected player must play an armed card, or let the chance go by."""
ABSENT_INTERRUPT_SECONDS = 24 * 3600.0


class Allowance:
    """Counts messages against a steady rate, with some to spare for a burst."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left, self._counted_at = at_once, 0.0

    def spend(self, now: float) -> float:
        """Count one message. Returns the seconds by which it has come too soon, or 0."""
        earned = (now - self._counted_at) * self._a_second
        self._left, self._counted_at = min(self._at_once, self._left + earned) - 1, now
        return max(0.0, -self._left / self._a_second)
