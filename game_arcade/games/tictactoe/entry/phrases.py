"""What the agents and the coach say."""

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase

COUNTS_LINES = Phrase("tictactoe.how.counts_lines", "Counts open lines, and does not look ahead")
SOLVED = Phrase("tictactoe.how.solved", "Solved exactly")
LOOKED_UP = Phrase("tictactoe.how.looked_up", "Looked up in its table")
NEVER_SEEN = Phrase("tictactoe.how.never_seen", "It has never seen this position")
TREE_SEARCH = Phrase(
    "tictactoe.how.tree_search",
    "Plays out {count:,} random game",
    "Plays out {count:,} random games",
)
NETWORK_SEARCH = Phrase(
    "tictactoe.how.network_search",
    "Looks at {count:,} position",
    "Looks at {count:,} positions",
)
THREAT_SEARCH = Phrase(
    "tictactoe.how.threat_search",
    "Follows threats through {count:,} position",
    "Follows threats through {count:,} positions",
)
EVENS_OUT = Phrase("tictactoe.how.evens_out", "Looks for the most even position")
OPENS_FREELY = Phrase("tictactoe.how.opens_freely", "Varies its opening, with no values")
MISSES_WIN = Phrase("tictactoe.reason.misses_win", "misses a win")
ALLOWS_LINE = Phrase("tictactoe.reason.allows_line", "lets {mark} complete a line")
ALLOWS_FORK = Phrase("tictactoe.reason.allows_fork", "allows a fork")
MISSES_FORK = Phrase("tictactoe.reason.misses_fork", "misses a fork")
MISSES_FORCED_WIN = Phrase("tictactoe.reason.misses_forced_win", "lets a forced win slip")
ALLOWS_FORCED_WIN = Phrase("tictactoe.reason.allows_forced_win", "gives {mark} a forced win")
IGNORES_LINE = Phrase(
    "tictactoe.reason.ignores_line",
    "does not block a line in which {mark} has {count} mark",
    "does not block a line in which {mark} has {count} marks",
)
BUILDS_LESS = Phrase(
    "tictactoe.reason.builds_less",
    "gives you {own} in a line, where the better cell gives you {better}",
)
FEWER_LINES = Phrase(
    "tictactoe.reason.fewer_lines",
    "lies on {count} line that can still be won, where the better cell lies on {better}",
    "lies on {count} lines that can still be won, where the better cell lies on {better}",
)
SHARE_FALLS = Phrase(
    "tictactoe.cost.share_falls", "Your prospects fall from {before:.0%} to {after:.0%}."
)
RESULT_FALLS = {
    (1, 0): Phrase("tictactoe.cost.win_to_draw", "A win becomes a draw."),
    (1, -1): Phrase("tictactoe.cost.win_to_loss", "A win becomes a loss."),
    (0, -1): Phrase("tictactoe.cost.draw_to_loss", "A draw becomes a loss."),
}
HABITS = {
    phrase.id: habit
    for habit, phrases in {
        tr("Overlooking your own wins"): (MISSES_WIN, MISSES_FORK, MISSES_FORCED_WIN),
        tr("Overlooking the other side's threats"): (
            ALLOWS_LINE,
            ALLOWS_FORK,
            ALLOWS_FORCED_WIN,
            IGNORES_LINE,
        ),
        tr("Playing away from the action"): (BUILDS_LESS, FEWER_LINES),
    }.items()
    for phrase in phrases
}
