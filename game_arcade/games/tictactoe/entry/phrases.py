"""What the agents and the coach say."""

from game_arcade.core.message import Phrase

COUNTS_LINES = Phrase("tictactoe.how.counts_lines", "Counts open lines · no look-ahead")
SOLVED = Phrase("tictactoe.how.solved", "Solved exactly")
LOOKED_UP = Phrase("tictactoe.how.looked_up", "Looked up in its table")
NEVER_SEEN = Phrase("tictactoe.how.never_seen", "It has never seen this position")
TREE_SEARCH = Phrase(
    "tictactoe.how.tree_search",
    "Tree search · {count:,} random game",
    "Tree search · {count:,} random games",
)
NETWORK_SEARCH = Phrase(
    "tictactoe.how.network_search",
    "Network and search · {count:,} position",
    "Network and search · {count:,} positions",
)
THREAT_SEARCH = Phrase(
    "tictactoe.how.threat_search",
    "Threat search · {count:,} position",
    "Threat search · {count:,} positions",
)
EVENS_OUT = Phrase("tictactoe.how.evens_out", "Looks for the most even position")
OPENS_FREELY = Phrase("tictactoe.how.opens_freely", "Varies its opening, with no values")
MISSES_WIN = Phrase("tictactoe.reason.misses_win", "misses a win")
ALLOWS_LINE = Phrase("tictactoe.reason.allows_line", "lets {mark} complete a line")
ALLOWS_FORK = Phrase("tictactoe.reason.allows_fork", "allows a fork")
MISSES_FORK = Phrase("tictactoe.reason.misses_fork", "misses a fork")
