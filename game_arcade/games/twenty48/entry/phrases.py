"""What the agents and the coach say."""

from game_arcade.core.message import Phrase

LOOKS_AHEAD = Phrase(
    "2048.how.looks_ahead",
    "N-tuple network · {count} move ahead",
    "N-tuple network · {count} moves ahead",
)
RISKS_LOSING = Phrase("2048.reason.risks_losing", "a {chance:.0%} chance of losing next move")
LEAVES_CORNER = Phrase("2048.reason.leaves_corner", "takes the largest tile out of its corner")
