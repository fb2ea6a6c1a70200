"""What the lobby allows. docs/friends.md states each of these."""

MOST_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND, MESSAGE_BURST = 40, 80
SECONDS_A_GUESS, FREE_GUESSES = 3.0, 5
SECONDS_TO_JOIN = 10.0
MOST_CONNECTIONS, MOST_CONNECTIONS_A_GUEST = 256, 3
MOST_GUESTS, LONGEST_NAME = 64, 16
MOST_TABLES, MOST_TABLES_OF_AGENTS, MOST_QUEUES = 16, 4, 24
MOST_LEARNERS = 16


class Allowance:
    """A token bucket: `burst` at once, and then `a_second`."""

    def __init__(self, a_second: float, burst: int, now: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = float(burst), now

    def left(self, now: float) -> float:
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        return self._left

    def spend(self, now: float) -> bool:
        """Gives whether there was one to spend."""
        if allowed := self.left(now) >= 1:
            self._left -= 1
        return allowed
